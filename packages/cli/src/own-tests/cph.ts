// The file in which cph, an extension of VS Code, keeps a solution's tests.
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeText } from "@grid/grid-io/internal/reader";
import { isFolder, namesIn, UsageError, within } from "@grid/runner";
import type { TestFile } from "./find-tests";

/** The source's name, and a hash of its whole path. Older versions put a dot in front. */
const FILE_NAME = /^\.?(.+)_[\da-f]{32}\.prob$/s;

export const isCphFile = (path: string): boolean => path.endsWith(".prob");

/** A folder that has been moved has a file for each place, and the last one saved counts. */
export function findCphFile(folder: string, solution: string): string | undefined {
  const home = join(folder, ".cph");
  return (isFolder(home) ? namesIn(home) : [])
    .filter((name) => FILE_NAME.exec(name)?.[1] === basename(solution))
    .map((name) => join(home, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

/** cph begins a new test with both boxes blank, so a blank box is one that was not filled in. */
export function readCphTests(path: string): TestFile[] {
  const { tests } = within(`cannot read ${path}`, () =>
    Object(JSON.parse(decodeText(readFileSync(path)))),
  );
  const isTest = (test: unknown): test is { input: string; output?: string } => {
    const { input, output = "" } = Object(test) as Record<string, unknown>;
    return typeof input === "string" && typeof output === "string";
  };
  if (!Array.isArray(tests) || !tests.every(isTest))
    throw new UsageError(
      `cannot read ${path}: expected cph's list of tests, each with an input and an output`,
    );
  return tests.flatMap(({ input, output = "" }, at) => {
    if ((input + output).trim() === "") return [];
    const name = `cph's test ${at + 1}`;
    const answers = output.trim() ? [{ path: `the output of ${name}`, text: output }] : [];
    return { path: `${name} in ${path}`, text: input, name, answers, isDoubtful: false };
  });
}
