import type { Command } from "commander";
import { fromFolder } from "../custom/task";
import { SEED } from "../flags";
import { grade } from "../grade";
import { GRADE_FLAGS, type GradeFlags } from "../grade/flags";
import { JUDGE_FLAGS } from "../judge/flags";
import { builtIn } from "../judge/plan";
import { addProblemCommand } from "./problem-command";
import { drawSeed, SECRET_SEED } from "./secret-seed";

const withSeed = (flags: GradeFlags): GradeFlags => ({ ...flags, seed: flags.seed ?? drawSeed() });

export function addGrade(program: Command): void {
  addProblemCommand<GradeFlags>(program, {
    name: "grade",
    description: "judge a class's submissions on every case, and print a table",
    operands: {
      "<paths...>":
        "folders or zips, in which each file or folder is one submission; or source files",
    },
    flags: [...GRADE_FLAGS, ...JUDGE_FLAGS.map((flag) => (flag === SEED ? SECRET_SEED : flag))],
    help: `Each submission is built and run in a sandbox, which needs Linux and bubblewrap.

Exits with status 0 once the grading is done, whatever the grades, and with 2 if a
missing or broken tool, a full disk or a folder's checker kept one from being judged.
Ctrl-C keeps the rows that are finished.

Examples:
  grid grade coloring download.zip --from moodle --points small=40 --points large=60 --csv grades.csv --out feedback
  grid grade maze submissions/ --csv grades.csv
  grid grade gamejam submissions/ --time-limit python=5 --out feedback
  grid grade ./rooms submissions/`,
    run: (problem, paths, flags) => grade(builtIn(problem, flags), paths, withSeed(flags)),
    runFolder: (folder, paths, flags) =>
      grade(fromFolder(folder, flags), paths, withSeed(flags), folder),
  });
}
