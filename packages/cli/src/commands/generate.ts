import { MAX_CELLS } from "@grid/grid-io/internal/reader";
import { UsageError } from "@grid/runner";
import type { Command } from "commander";
import { SEED, wholeNumber } from "../flags";
import { writeOutput } from "../io/output";
import { PROBLEMS } from "../problems";
import { addProblemCommand } from "./problem-command";

interface GenerateFlags {
  readonly size: number;
  readonly rows?: number;
  readonly cols?: number;
  readonly family?: string;
  readonly seed: number;
}

export function addGenerate(program: Command): void {
  const problems = PROBLEMS.filter((problem) => problem.generate);
  const side = wholeNumber(1, MAX_CELLS);
  addProblemCommand<GenerateFlags>(program, {
    name: "generate",
    description: "print a contest input; a seed gives the same one in every release",
    problems,
    flags: [
      {
        usage: "--size <N>",
        help: "the rows and the columns",
        parse: side,
        default: 10,
        conflicts: ["rows", "cols"],
      },
      { usage: "--rows <N>", help: "the rows, together with --cols", parse: side },
      { usage: "--cols <N>", help: "the columns, together with --rows", parse: side },
      { usage: "--family <name>", help: "the kind of input" },
      SEED,
    ],
    help: `Families, the default first:
${problems.map(({ name, families = [] }) => `  ${name.padEnd(10)}${families.join(", ")}`).join("\n")}

Examples:
  grid generate maze --size 100 --family braided --seed 7
  grid generate coloring --rows 3 --cols 8 --colors 3 --family impossible`,
    run(problem, _operands, flags) {
      if ((flags.rows === undefined) !== (flags.cols === undefined)) {
        throw new UsageError("give --rows and --cols together, or --size for both");
      }
      const { size, rows = size, cols = size, family, seed } = flags;
      const input = problem.generate?.({ rows, cols, family, seed }, flags);
      writeOutput(problem.rules(flags).format(input));
    },
  });
}
