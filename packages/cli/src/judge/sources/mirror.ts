import { mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    // A folder may be closed to us, a link may lead nowhere, and Windows lets only some users link to a file.
    return undefined;
  }
}

export function tryToLink(real: string | Buffer, link: string): void {
  attempt(() => symlinkSync(real, link, statSync(real).isDirectory() ? "junction" : "file"));
}

/**
 * Makes a twin of `folder` below `root`, in which every name but those `leftOut` is a link to the real
 * one. The folders above get twins too, so a copy placed there finds all that the original does.
 */
export function mirror(folder: string, leftOut: readonly string[], root: string): string {
  const [parent, own] = [dirname(folder), basename(folder)];
  const twin = parent === folder ? root : join(mirror(parent, [own], root), own);
  mkdirSync(twin, { recursive: true });
  for (const name of attempt(() => readdirSync(folder)) ?? []) {
    if (!leftOut.includes(name)) tryToLink(join(folder, name), join(twin, name));
  }
  return twin;
}
