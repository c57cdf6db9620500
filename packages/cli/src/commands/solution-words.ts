// What `grid judge` and `grid stress` share: a solution, given as a source file or as a command.
import { existsSync } from "node:fs";
import { findProgram, languageOf, UsageError } from "@grid/runner";
import type { Command } from "commander";
import type { Flag } from "../flags";
import { note } from "../io/output";

export const SOLUTION_OPERAND = [
  "<command...>",
  "a source file, a folder of them, or after -- the command that runs your solution",
] as const;

export const OUT: Flag = {
  usage: "--out <dir>",
  help: "where a failure is saved (default: a new temporary folder)",
};

export const SANDBOX: Flag = {
  usage: "--sandbox",
  help: "build and run each program as grid grade does, away from your files and the network",
};

/** PowerShell drops `--` before npm's shims, so on Windows a command's own flags arrive bare. */
const LOSES_DASHES = process.platform === "win32";

/** `before` is what an example has before the solution. */
export function takeSolution(command: Command, before: string): void {
  command.allowUnknownOption(LOSES_DASHES);
  command.showHelpAfterError(
    `Give a source file, as in: ${before} solution.py\nA command goes after --, as in: ${before} -- python3 -u solution.py`,
  );
}

/** Those that no program of the user's is likely to take. */
const OUR_FLAG =
  /^--(against|shape|generator|checker|samples|tolerance|tests|cases|time-limit)(=|$)/;

export function readSolution(words: string[]): string[] {
  const [first, ...rest] = words;
  if (LOSES_DASHES && !process.argv.includes("--")) {
    const stray = first.startsWith("-")
      ? first
      : languageOf(first) && rest.find((word) => word.startsWith("-"));
    if (stray) throw new UsageError(`unknown option '${stray}'`);
  }
  if (rest.length > 0 && languageOf(first) && existsSync(first) && !findProgram(first))
    throw new UsageError(
      `found ${rest[0]} after the source file ${first}; give one solution, with any flags before -- and a reference as --against FILE`,
    );
  const late = rest.find((word) => OUR_FLAG.test(word));
  if (late) note(`${late} stands after --, so it goes to your command and not to grid`);
  return words;
}
