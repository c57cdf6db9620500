import type { Command } from "commander";
import { fromFolder } from "../custom/task";
import { grade, type GradeFlags } from "../grade";
import { JUDGE_FLAGS } from "../judge/flags";
import { builtIn } from "../judge/plan";
import { addProblemCommand } from "./problem-command";

export function addGrade(program: Command): void {
  addProblemCommand<GradeFlags>(program, {
    name: "grade",
    description: "judge a class's submissions on every case, and print a table",
    operands: {
      "<paths...>": "source files, or folders in which each file or subfolder is one submission",
    },
    flags: [
      ...JUDGE_FLAGS,
      { usage: "--csv <file>", help: "also write the table for a spreadsheet" },
      {
        usage: "--out <dir>",
        help: "save each submission's shrunk failure and replay there, to hand back",
      },
    ],
    help: `There is no sandbox: a submission can do whatever you can. Run students' code in a
container or a virtual machine.

Exits with status 0 once the grading is done, whatever the grades, and with 2 if
a broken tool, a full disk or a folder's checker kept one from being judged.
Ctrl-C keeps the rows that are finished.

Examples:
  grid grade maze submissions/ --csv grades.csv
  grid grade coloring submissions/ --time-limit python=5 --out feedback
  grid grade ./rooms submissions/`,
    run: (problem, paths, flags) => grade(builtIn(problem, flags), paths, flags),
    runFolder: (folder, paths, flags) => grade(fromFolder(folder, flags), paths, flags),
  });
}
