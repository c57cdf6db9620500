import { MAX_CELLS } from "@grid/grid-io/internal/reader";
import type { Command } from "commander";
import { UsageError } from "../errors";
import { SEED, wholeNumber } from "../flags";
import { writeOutput } from "../io/output";
import type { GenerateFlags } from "../problem";
import { PROBLEMS } from "../problems";
import { addProblemCommand } from "./problem-command";

type Flags = Partial<GenerateFlags> & { readonly size: number; readonly seed: number };

export function addGenerate(program: Command): void {
  const side = wholeNumber(1, MAX_CELLS);
  addProblemCommand<Flags>(program, {
    name: "generate",
    description: "print a contest input; a seed gives the same one in every release",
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
${PROBLEMS.map(({ name, families }) => `  ${name.padEnd(10)}${families.join(", ")}`).join("\n")}

Examples:
  grid generate maze --size 100 --family braided --seed 7
  grid generate coloring --rows 3 --cols 8 --colors 3 --family impossible`,
    run(problem, _operands, flags) {
      if ((flags.rows === undefined) !== (flags.cols === undefined)) {
        throw new UsageError("give --rows and --cols together, or --size for both");
      }
      const { size, rows = size, cols = size } = flags;
      writeOutput(problem.generate({ ...flags, rows, cols }));
    },
  });
}
