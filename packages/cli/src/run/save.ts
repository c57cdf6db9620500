import { mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode, UsageError, within } from "@grid/runner";

/** Finds a bad `--out` before the tests run, without creating anything. */
export function checkOutFolder(out: string): void {
  within(`cannot use --out ${out}`, () => {
    if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new UsageError("it is not a folder");
  });
}

/** An empty folder, so that nothing is overwritten and `--tests` finds one case in it. */
function claimFolder(out: string | undefined): string {
  if (out === undefined) return mkdtempSync(join(tmpdir(), "grid-failure-"));
  mkdirSync(out, { recursive: true });
  if (readdirSync(out).length === 0) return out;
  for (let number = 1; ; number++) {
    const folder = join(out, `failure-${number}`);
    try {
      mkdirSync(folder);
      return folder;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
}

/** Gives the folder that the files went to. */
export function saveFiles(
  out: string | undefined,
  files: Record<string, string | Uint8Array>,
): string {
  const folder = claimFolder(out);
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), content, { flag: "wx" });
  return folder;
}
