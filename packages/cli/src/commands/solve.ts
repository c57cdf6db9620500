import { within } from "@grid/runner";
import type { Command } from "commander";
import { ENCODING } from "../io/encoding";
import { LineStream } from "../io/line-stream";
import { writeError, writeOutput } from "../io/output";
import { Source } from "../io/source";
import { parserOf } from "../problems";
import type { ReadFlags } from "../problems/commands";
import { FILE_OPERAND, STRICT } from "./common";
import { addProblemCommand } from "./problem-command";

export function addSolve(program: Command): void {
  addProblemCommand<ReadFlags>(program, {
    name: "solve",
    description: "read a contest input and print the contest output",
    operands: FILE_OPERAND,
    flags: [STRICT, ENCODING],
    help: `For an interactive problem this is a whole submission: the first line says whether it is run 1 or run 2.

Examples:
  grid solve gamejam match.in
  grid solve coloring --colors 3 < grid.in
  grid solve coloring --fill --seed 1 seats.txt
  grid solve maze drawn.txt --wall '+-|' --floor ' ' --goal E
  grid solve maze digits.csv --wall 1 --floor 0 --goal 1,1
  grid solve maze arena.map --goal 4,10`,
    run(problem, [file], flags) {
      problem.assertSolvable?.(flags);
      const source = new Source(file, flags);
      const play = (): boolean | undefined =>
        problem.interaction?.play(new LineStream(source), writeOutput, flags);
      // What the lines take stays in the source, so it can still be read whole.
      if (within(source.name, play)) return;
      const input = source.parse(parserOf(problem, flags));
      const { output, explanation = "" } = problem.solve(input, flags);
      writeOutput(output);
      writeError(explanation);
    },
  });
}
