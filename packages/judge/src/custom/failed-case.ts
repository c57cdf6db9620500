// In which of an input's test cases two outputs part. An output does not say where a case's lines
// end, so a case is named only where the expected output's form shows that, and with the reason.
import { type Fill, measureLists, showCase } from "@grid/shapes";
import { linesOf } from "../answer";
import { asLetters, asWords, type Disagreement, findDifferences } from "./output-grids";

/** A longer output is not searched. */
const LONGEST_OUTPUT = 4_000_000;
/** As in `Case #3:`, `Test case 3` or `#3`. */
const LABEL = /^\s*(\p{L}[\p{L} ]*#?|#) ?(\d+)\b/u;

export interface Attribution {
  /** Counted from 0. */
  readonly index: number;
  /** How it is known, as a clause. */
  readonly reason: string;
}

/** One way to share the expected lines out: how many each case has. */
interface Division {
  readonly counts: readonly number[];
  readonly reason: string;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Gives the line in which they part, unless the two may only break their lines differently. */
function findPartingLine(
  ours: readonly string[],
  theirs: readonly string[],
  isSame: Disagreement["isSame"],
): number | undefined {
  for (const [at, line] of theirs.entries()) {
    if (at === ours.length) return at;
    const [words, wanted] = [ours[at], line].map(asWords);
    const [difference] = findDifferences([words], [wanted], isSame);
    if (!difference) continue;
    const haveBoth = difference.col < Math.min(words.length, wanted.length);
    return haveBoth || ours.length === theirs.length ? at : undefined;
  }
  return undefined;
}

function divideByLabels(lines: readonly string[], cases: number): Division | undefined {
  const opening = LABEL.exec(lines[0])?.[1];
  if (!opening) return undefined;
  const counts: number[] = [];
  for (const line of lines) {
    const [, words, number] = LABEL.exec(line) ?? [];
    if (words === opening && Number(number) !== counts.push(0)) return undefined;
    counts[counts.length - 1]++;
  }
  const reason = "the expected output numbers its cases";
  return counts.length === cases ? { counts, reason } : undefined;
}

/** The ways in which the lines may answer to those of a list, or to the rows of a grid. */
function divideBySizes(lines: readonly string[], cases: readonly Fill[]): Division[] {
  const [lists, grids] = [cases.map(measureLists), cases.map(showCase)];
  const width = asWords(lines[0]).length;
  const byLists = lists[0].flatMap((_, list) => {
    const counts = lists.map((lengths) => lengths[list]);
    const fits =
      sum(counts) === lines.length && lines.every((one) => asWords(one).length === width);
    const reason = "the expected output has a line for each line of a list";
    return fits ? { counts, reason } : [];
  });
  const byGrids = grids[0].flatMap((_, grid) => {
    const counts = grids.map((figures) => figures[grid].rows);
    if (sum(counts) !== lines.length) return [];
    const widths = grids.flatMap((figures, at) => Array(counts[at]).fill(figures[grid].cols));
    const fits = [asWords, asLetters].some((split) =>
      lines.every((line, at) => split(line).length === widths[at]),
    );
    return fits ? { counts, reason: "the expected output has a grid for each case" } : [];
  });
  return [...byLists, ...byGrids];
}

function caseAt(line: number, { counts }: Pick<Division, "counts">): number {
  let end = 0;
  return counts.findIndex((count) => (end += count) > line);
}

function attribute(
  line: number,
  lines: readonly string[],
  cases: readonly Fill[],
): Attribution | undefined {
  const labeled = divideByLabels(lines, cases.length);
  if (labeled) return { index: caseAt(line, labeled), reason: labeled.reason };

  const share = lines.length / cases.length;
  const even = {
    counts: cases.map(() => share),
    reason: "the expected output has a line for each case",
  };
  const bySizes = divideBySizes(lines, cases);
  // Answers of unequal length often add up to a multiple, so a larger share can only cast doubt.
  const [likeliest] = share === 1 ? [even] : bySizes;
  if (likeliest) {
    const index = caseAt(line, likeliest);
    const rivals = Number.isInteger(share) ? [even, ...bySizes] : bySizes;
    const agree = rivals.every((rival) => caseAt(line, rival) === index);
    return agree ? { index, reason: likeliest.reason } : undefined;
  }

  // However the lines are shared out, the outer ones belong to the outer cases, if those print any.
  const mayPrintNothing = share < 1 || cases.some((fill) => measureLists(fill).includes(0));
  if (mayPrintNothing) return undefined;
  if (line === 0) return { index: 0, reason: "this is the first line of the expected output" };
  const isLast = line === lines.length - 1;
  return isLast
    ? { index: cases.length - 1, reason: "this is the last line of the expected output" }
    : undefined;
}

export function findFailedCase(
  cases: readonly Fill[],
  { output, expected, isSame }: Disagreement,
): Attribution | undefined {
  if (cases.length < 2 || Math.max(output.length, expected.length) > LONGEST_OUTPUT)
    return undefined;
  const [ours, theirs] = [output, expected].map((text) => [...linesOf(text)].filter(Boolean));
  const line = findPartingLine(ours, theirs, isSame);
  return line === undefined ? undefined : attribute(line, theirs, cases);
}
