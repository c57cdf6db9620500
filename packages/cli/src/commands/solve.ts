import type { Command } from "commander";
import { STRICT } from "../flags";
import { Source } from "../io/source";
import type { CommonFlags } from "../problem";
import { addProblemCommand, FILE_OPERAND } from "./problem-command";

export function addSolve(program: Command): void {
  addProblemCommand<CommonFlags>(program, {
    name: "solve",
    description: "read a contest input and print the contest output",
    operands: FILE_OPERAND,
    flags: [STRICT],
    help: `For the maze this is a whole submission: the first line says whether it is run 1 or run 2.

Examples:
  grid solve gamejam match.in
  grid solve coloring --colors 3 < grid.in
  grid solve coloring --fill --seed 1 seats.txt
  grid solve maze drawn.txt --wall '+-|' --floor ' ' --goal E
  grid solve maze digits.csv --wall 1 --floor 0 --goal 1,1
  grid solve maze arena.map --goal 4,10`,
    run: (problem, [file], flags) => problem.solve(new Source(file), flags),
  });
}
