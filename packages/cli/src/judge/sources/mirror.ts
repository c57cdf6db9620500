import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder } from "../../io/list-files";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    // A folder may be closed to us, and Windows lets only some users link to a file.
    return undefined;
  }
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
    const real = join(folder, name);
    if (!leftOut.includes(name))
      attempt(() => symlinkSync(real, join(twin, name), isFolder(real) ? "junction" : "file"));
  }
  return twin;
}
