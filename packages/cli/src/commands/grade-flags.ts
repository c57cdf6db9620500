import { UsageError } from "@grid/runner";
import { type Flag, oneOf } from "../flags";
import { SYSTEMS } from "../grade/learning-systems";
import type { JudgeFlags } from "./judge-flags";

export interface GradeFlags extends JudgeFlags {
  readonly from?: string;
  readonly points?: readonly (readonly [group: string, points: number])[];
  readonly csv?: string;
}

function points(text: string): [string, number] {
  const [, group, number] = /^([^=]+)=(\d{0,9}\.?\d{1,9})$/s.exec(text) ?? [];
  if (group) return [group, Number(number)];
  throw new UsageError(
    "Expected a group and its points, such as small=30. Repeat --points for each group.",
  );
}

export const GRADE_FLAGS: readonly Flag[] = [
  {
    usage: "--from <system>",
    help: "moodle or canvas: give each student of that system's download one row",
    parse: oneOf(Object.keys(SYSTEMS)),
  },
  {
    usage: "--points <group=N>",
    help: "for passing all of small, medium, large or a subfolder of --tests; may be repeated",
    parse: points,
    repeats: true,
  },
  {
    usage: "--no-sandbox",
    help: "run the submissions as yourself, with your files and the network",
  },
  { usage: "--csv <file>", help: "also write the table for a spreadsheet" },
  { usage: "--out <dir>", help: "write each student's report there, with the shrunk failure" },
];
