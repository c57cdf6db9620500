import type { Command } from "commander";
import { UsageError } from "../errors";
import { DEFAULT_MEGABYTES, JSON_OUTPUT, SEED, wholeNumber } from "../flags";
import type { JudgeFlags } from "../judge/judging";
import { addProblemCommand } from "./problem-command";

function secondsFrom(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d*\.?\d+$/.test(text) && value >= least && value <= 3600) return value;
    throw new UsageError(`Expected a number of seconds from ${least} to 3600.`);
  };
}

export function addJudge(program: Command): void {
  const command = addProblemCommand<JudgeFlags>(program, {
    name: "judge",
    description: "test your own solution, in any language, and shrink a failure",
    operands: { "<command...>": "how to run your solution, after --" },
    flags: [
      { usage: "--tests <dir>", help: "run the *.in files there instead of the built-in suite" },
      {
        usage: "--cases <N>",
        help: "run at most this many cases",
        parse: wholeNumber(1, 1_000_000),
      },
      SEED,
      {
        usage: "--time-limit <seconds>",
        help: "for each process (default: maze 5, gamejam 2, coloring 1)",
        parse: secondsFrom(0.001),
      },
      {
        usage: "--memory-limit <MB>",
        help: "for each process",
        parse: wholeNumber(1, 1_000_000),
        default: DEFAULT_MEGABYTES,
      },
      {
        usage: "--shrink-time <seconds>",
        help: "how long a failing case may be shrunk; 0 keeps it as it is",
        parse: secondsFrom(0),
        default: 15,
      },
      { usage: "--out <dir>", help: "where a failure is saved (default: a new temporary folder)" },
      JSON_OUTPUT,
    ],
    help: `The command runs in this folder, without a shell and without a sandbox.

Verdicts: AC accepted, WA wrong answer, TLE too slow, MLE too much memory,
OLE too much output, RE crashed, ILE idle while the judge waits for a move.

Examples:
  grid judge maze -- python3 solution.py
  grid judge coloring --colors 3 -- ./solution
  grid judge gamejam --tests my-tests -- java Main`,
    run: async (problem, argv, flags) => (await import("../judge")).judge(problem, argv, flags),
  });
  command.usage("[options] <problem> -- <command...>");
  command.showHelpAfterError(
    "Your command goes after --, as in: grid judge maze -- python3 solution.py",
  );
}
