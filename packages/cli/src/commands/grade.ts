import { UsageError } from "@grid/runner";
import type { Command } from "commander";
import { type Flag, oneOf, SEED } from "../flags";
import { grade } from "../grade";
import { SYSTEMS } from "../grade/learning-systems";
import type { GradeSettings } from "../grade/settings";
import type { BuiltIn } from "../problems";
import { appliesToBuiltIn, JUDGE_FLAGS, type JudgeFlags } from "./judge-flags";
import { addProblemCommand } from "./problem-command";
import { drawSeed, SECRET_SEED } from "./secret-seed";
import { settleBuiltIn, settleFolder } from "./settle";

interface GradeFlags extends JudgeFlags {
  readonly from?: string;
  readonly points?: readonly (readonly [group: string, points: number])[];
  readonly csv?: string;
}

function groupAndPoints(text: string): [string, number] {
  const [, group, number] = /^([^=]+)=(\d{0,9}\.?\d{1,9})$/s.exec(text) ?? [];
  if (group) return [group, Number(number)];
  throw new UsageError(
    "Expected a group and its points, such as small=30. Repeat --points for each group.",
  );
}

const GRADE_FLAGS: readonly Flag[] = [
  {
    usage: "--from <system>",
    help: "moodle or canvas: give each student of that system's download one row",
    parse: oneOf(Object.keys(SYSTEMS)),
  },
  {
    usage: "--points <group=N>",
    help: "for passing all of small, medium, large or a subfolder of --tests; may be repeated",
    parse: groupAndPoints,
    repeats: true,
  },
  {
    usage: "--no-sandbox",
    help: "run the submissions as yourself, with your files and the network",
  },
  { usage: "--csv <file>", help: "also write the table for a spreadsheet" },
  { usage: "--out <dir>", help: "write each student's report there, with the shrunk failure" },
];

const WAY_OUT =
  "To grade with no sandbox, give --no-sandbox; then a submission can do whatever you can.";

function settlePoints(given: NonNullable<GradeFlags["points"]>): Map<string, number> {
  const points = new Map<string, number>();
  for (const [group, worth] of given) {
    if (points.has(group)) throw new UsageError(`--points was given twice for ${group}`);
    points.set(group, worth);
  }
  return points;
}

/** A problem of the teacher's own is given as its folder. */
function settle(problem: BuiltIn | string, paths: string[], flags: GradeFlags): GradeSettings {
  const { tests, samples = [], from, points, csv, out } = flags;
  const isPublic = typeof problem !== "string";
  // Students rerun their own programs, and need no sandbox for that.
  const shared = { ...flags, seed: flags.seed ?? drawSeed(), sandbox: false };
  const secrets = [
    isPublic ? "" : problem,
    ...paths,
    ...(tests ?? []),
    ...samples,
    csv ?? "",
    out ?? "",
  ];
  const settings = isPublic ? settleBuiltIn(problem, shared) : settleFolder(problem, shared);
  // With no shape there are no sides, so a test's folder says more than its size does.
  const isShapeless = "samples" in settings.problem && !settings.problem.shape;
  return {
    ...settings,
    sandbox: flags.sandbox ? { secrets, wayOut: WAY_OUT } : undefined,
    paths,
    from,
    points: points && settlePoints(points),
    groupsByFolder: tests !== undefined || isShapeless,
    isPublic,
    csv,
  };
}

export function addGrade(program: Command): void {
  addProblemCommand<GradeFlags>(program, {
    name: "grade",
    description: "judge a class's submissions on every case, and print a table",
    operands: {
      "<paths...>":
        "folders or zips, in which each file or folder is one submission; or source files",
    },
    flags: [...GRADE_FLAGS, ...JUDGE_FLAGS.map((flag) => (flag === SEED ? SECRET_SEED : flag))],
    appliesTo: appliesToBuiltIn,
    help: `Each submission is built and run in a sandbox, which needs Linux and bubblewrap.

Exits with status 0 once the grading is done, whatever the grades, and with 2 if a
missing or broken tool, a full disk or a folder's checker kept one from being judged.
Ctrl-C keeps the rows that are finished.

Examples:
  grid grade coloring download.zip --from moodle --points small=40 --points large=60 --csv grades.csv --out feedback
  grid grade maze submissions/ --csv grades.csv
  grid grade gamejam submissions/ --time-limit python=5 --out feedback
  grid grade ./rooms submissions/`,
    run: (problem, paths, flags) => grade(settle(problem, paths, flags)),
    runFolder: (folder, paths, flags) => grade(settle(folder, paths, flags)),
  });
}
