import { GridError, isGridError } from "@grid/grid-io";
import { draftFrom } from "@grid/judge/internal";
import type { TestFile } from "../own-tests/find-tests";
import { readText } from "../own-tests";

/** Files that only lie around the samples are left out. */
export function draftFromFiles(
  files: readonly TestFile[],
  encoding?: string,
): ReturnType<typeof draftFrom> {
  const samples = files
    .filter(({ isDoubtful }) => !isDoubtful)
    .map((file) => ({
      name: file.path === "-" ? "standard input" : file.path,
      text: readText(file, encoding),
    }));
  try {
    return draftFrom(samples);
  } catch (error) {
    if (!isGridError(error) || error.code !== "no-layout") throw error;
    const advice =
      "For such an input, write a program that takes a seed as its argument and prints one random input, and give it to grid stress as --generator FILE";
    throw new GridError(error.code, `${error.message}\n${advice}.`);
  }
}
