import { existsSync } from "node:fs";
import { SHAPE_CASES, SHAPE_SECONDS } from "@grid/judge/internal";
import { UsageError } from "@grid/runner";
import type { Command } from "commander";
import { readShape } from "../custom/problem";
import type { Flag } from "../flags";
import { judge } from "../run/judge";
import { type JudgeFlags, judgeFlags } from "./judge-flags";
import { toOption } from "./problem-command";
import { settleCustom } from "./settle";
import { OUT, readSolution, SANDBOX, SOLUTION_OPERAND, takeSolution } from "./solution-words";

interface StressFlags extends JudgeFlags {
  readonly shape?: string;
  readonly against?: string;
  readonly checker?: string;
  readonly validator?: string;
}

const PROBLEM_FLAGS: readonly Flag[] = [
  { usage: "--shape <text>", help: "the input's layout and rules (required)" },
  {
    usage: "--against <file>",
    help: "the reference, a solution that you take to be right (required)",
  },
  {
    usage: "--checker <file>",
    help: "for many right answers: gets INPUT OUTPUT ANSWER, and exits 0 to accept, or 1 or 2 to reject",
  },
  {
    usage: "--validator <file>",
    help: "for promises that a shape cannot state: reads an input, and exits 0 or 42 to keep it",
  },
];

const HELP = `A shape is statements, set apart by ; or line ends:
  n m k               a line of whole numbers
  n x m chars .#AB    n rows of m characters; A..Z is a range
  n x m ints 0..6,9   n rows of m numbers
  q lines a b         q lines, each with those numbers
  t cases             first, if the rest repeats; or cases until 0 0, or cases until end
  2 <= n,m <= 1000    bounds; without any, a number is at least 1
  count A = 1         how many cells hold a symbol
  at r,c is .         what a cell holds, counted from 1
  border #            what the outer cells hold
  a,b != c,d          the two lists differ somewhere

Each program is a source file or an executable.

Examples:
  grid stress mine.py --against right.cpp --shape 'n m; n x m chars .#; n,m <= 1000'
  grid stress mine.py --against right.cpp --shape 'n; n x n ints 0..9' --tests failing.in`;

function stress(words: string[], flags: StressFlags): Promise<void> {
  const { shape, against, checker, validator } = flags;
  if (shape === undefined)
    throw new UsageError("stress needs --shape, such as --shape 'n m; n x m chars .#'");
  if (against === undefined)
    throw new UsageError("stress needs --against FILE, a solution that you take to be right");
  if (/^\S*[./]\w+$/.test(shape) && existsSync(shape))
    throw new UsageError(
      `--shape takes the text itself; to use that file, write --shape "$(cat ${shape})"`,
    );
  const given = Object.entries({ shape, against, checker, validator });
  const command = [
    "stress",
    ...given.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value])),
  ];
  const problem = { shape: readShape(shape, "--shape"), reference: against, checker, validator };
  return judge(settleCustom(problem, flags, { command, cases: SHAPE_CASES }), readSolution(words));
}

export function addStress(program: Command): void {
  const command = program
    .command("stress")
    .description(
      "find, shrink and draw an input on which two programs disagree, for any grid problem",
    )
    .usage("[options] --shape <text> --against <file> <file | -- command...>")
    .argument(...SOLUTION_OPERAND)
    .addHelpText("after", `\n${HELP}`)
    .action(stress);
  const shared = judgeFlags(
    `run this many cases, spread over all sizes (default: ${SHAPE_CASES})`,
    `${SHAPE_SECONDS}`,
  );
  for (const flag of [...PROBLEM_FLAGS, ...shared, OUT, SANDBOX])
    command.addOption(toOption(flag, flag.help));
  takeSolution(command, "grid stress --shape SHAPE --against right.cpp");
}
