import { readFileSync, statSync } from "node:fs";
import { attempt, UsageError } from "../errors";
import type { ProgramFile } from "./prepare";

/**
 * An interpreter reads its files for each run, so after an edit a verdict would be about two
 * programs. This gives a function that throws once one of them has changed.
 */
export function watchForEdits(files: readonly ProgramFile[]): () => void {
  const timeOf = (path: string): number | undefined => attempt(() => statSync(path).mtimeMs);
  const seen = files.map((file) => ({
    ...file,
    time: timeOf(file.path),
    bytes: readFileSync(file.path),
  }));
  return () => {
    for (const { path, shownAs, time, bytes } of seen) {
      if (timeOf(path) === time || attempt(() => readFileSync(path).equals(bytes))) continue;
      throw new UsageError(
        `${shownAs} changed while it was being run, so there is no verdict; run again`,
      );
    }
  };
}
