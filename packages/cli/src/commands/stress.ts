import { existsSync } from "node:fs";
import { CUSTOM_CASES, CUSTOM_SECONDS } from "@grid/judge/internal";
import { UsageError } from "@grid/runner";
import type { Command } from "commander";
import { readProblemFolder } from "../custom/folder";
import { describeNextStep } from "../custom/next-step";
import { type CustomProblem, readShape } from "../custom/problem";
import { folderOfProgram, isSameFile, pathOfProgram } from "../custom/tested";
import { type Flag, keyOf, nameOf } from "../flags";
import { writeError, writeOutput } from "../io/output";
import { judge } from "../run/judge";
import { type JudgeFlags, judgeFlags } from "./judge-flags";
import { toOption } from "./problem-command";
import { settleStress } from "./settle";
import { OUT, readSolution, SANDBOX, SOLUTION_OPERAND, takeSolution } from "./solution-words";

interface StressFlags extends JudgeFlags {
  readonly shape?: string;
  readonly against?: string;
  readonly checker?: string;
  readonly validator?: string;
  readonly generator?: string;
}

const PROBLEM_FLAGS: readonly Flag[] = [
  { usage: "--shape <text>", help: "the input's layout and rules; with it, no folder is read" },
  {
    usage: "--against <file>",
    help: "the reference, a solution that you take to be right",
  },
  {
    usage: "--checker <file>",
    help: "for many right answers: gets INPUT OUTPUT ANSWER, and exits 0 to accept, or 1 or 2 to reject",
    conflicts: ["tolerance"],
  },
  {
    usage: "--validator <file>",
    help: "for promises that a shape cannot state: reads an input, and exits 0 or 42 to keep it",
  },
  {
    usage: "--generator <file>",
    help: "for inputs that a shape cannot describe: gets a seed as its argument, and prints an input",
  },
];

const HELP = `Give what you have. Samples are run first. A shape or a generator makes more inputs, to find
crashes and timeouts. A reference or a checker checks their answers too.

With no --shape, these are looked for beside the solution: samples in test, tests or .cph,
shape.txt, and the programs solution.*, checker.*, validator.* and generator.*.

A shape is statements, set apart by ; or line ends:
  n m k               a line of whole numbers
  n x m chars .#AB    n rows of m characters; A..Z is a range
  n x m ints 0..6,9   n rows of m numbers; the ends of a range may be terms, as in 1..n
  q lines a b         q lines, each with those numbers
  s,t chars a..z      these names, on a line or in a list, are words; of one symbol unless a rule has len(s)
  t cases             first, if the rest repeats; or cases until 0 0, or cases until end
  2 <= n,m <= 1000    bounds; without any, a number is at least 1
  count A = 1         how many cells hold a symbol
  at r,c is .         what a cell holds, counted from 1
  border #            what the outer cells hold
  a,b != c,d          the two lists differ somewhere
  region(".SE")       the cells with these symbols are joined by their sides
  a: 1 x n ints 1..n  a grid with a label; a: count 1 >= 1 is a rule for that grid alone
  distinct(a)         no two cells are equal; or for a list, distinct(r, c)
  sorted(a)           no row decreases; or for a list, sorted(x)
  tree(n, u, v)       the list's pairs are a tree on 1 to n; or graph, or connected
  sum(n) <= 10^5      a total over all cases; terms also have + - * % ( ) min max len

Each program is a source file or an executable.

Examples:
  grid stress main.py
  grid shape test > shape.txt
  grid stress main.py --against brute.py
  grid stress main.py --against brute.py --generator gen.py
  grid stress mine.py --against right.cpp --shape 'n m; n x m chars .#; n,m <= 1000'`;

const OWN_REFERENCE =
  "The reference is the program under test, so a wrong answer shows only on a sample.";

/** Gives the folder too, if that was read. */
function findProblem(
  solution: string[],
  flags: StressFlags,
): { problem: CustomProblem; folder?: string } {
  const { shape, against, checker, validator, generator, samples = [], tolerance } = flags;
  const given = { reference: against, checker, validator, generator, samples, tolerance };
  if (shape === undefined) {
    const folder = folderOfProgram(solution);
    const options = {
      given,
      solution,
      encoding: flags.encoding,
      isNamed: false,
      needsSamples: !flags.tests,
    };
    return { problem: readProblemFolder(folder, options), folder };
  }
  if (/^\S*[./]\w+$/.test(shape) && existsSync(shape))
    throw new UsageError(
      `--shape takes the text itself; to use that file, write --shape "$(cat ${shape})"`,
    );
  return { problem: { ...given, shape: readShape(shape, "--shape"), notes: [] } };
}

async function stress(words: string[], flags: StressFlags): Promise<void> {
  const solution = readSolution(words);
  const { problem, folder } = findProblem(solution, flags);
  const command = PROBLEM_FLAGS.flatMap((flag) => {
    const value: string | undefined = Reflect.get(flags, keyOf(flag));
    return value === undefined ? [] : [nameOf(flag), value];
  });
  const settings = settleStress(problem, flags, { command: ["stress", ...command], folder });
  const isOwnReference = isSameFile(problem.reference, pathOfProgram(solution));
  const notes = [...settings.notes, ...(isOwnReference ? [OWN_REFERENCE] : [])];
  const report = await judge({ ...settings, notes }, solution);
  const next = report && !flags.tests && describeNextStep(problem, settings, solution, report);
  if (next) (settings.isJson ? writeError : writeOutput)(`\n${next}\n`);
}

export function addStress(program: Command): void {
  const command = program
    .command("stress")
    .description(
      "run your own problem's samples, then find, shrink and draw an input on which a solution fails",
    )
    .usage("[options] <file | -- command...>")
    .argument(...SOLUTION_OPERAND)
    .addHelpText("after", `\n${HELP}`)
    .action(stress);
  const shared = judgeFlags(
    `make this many cases, spread over all sizes (default: ${CUSTOM_CASES})`,
    `${CUSTOM_SECONDS}`,
  );
  for (const flag of [...PROBLEM_FLAGS, ...shared, OUT, SANDBOX])
    command.addOption(toOption(flag, flag.help));
  takeSolution(command, "grid stress");
}
