// The ways in which a sample can hold its cases.
import type { Piece } from "./piece";
import type { Sample } from "./samples";

export interface Repeat {
  /** Unset if a sample is one case. */
  readonly statement?: string;
  readonly cost: number;
  /** How many lines come before the first case, and after the last. */
  readonly before: number;
  readonly after: number;
  /** Whether a sample's cases are over, once `count` of them have been read up to a line. */
  isOver(sample: Sample, count: number, at: number): boolean;
  /** What it costs on top with some pieces, if the fullest sample has `most` cases. It is infinite if it says nothing. */
  surcharge(pieces: readonly Piece[], most: number): number;
}

/** With no size in them, cases fit any lines that are alike. */
const UNSIZED_COST = 5;

const isSized = (pieces: readonly Piece[]): boolean => pieces.some(({ sizes }) => sizes.length > 0);

const ONCE: Repeat = {
  cost: 0,
  before: 0,
  after: 0,
  isOver: (_, count) => count === 1,
  surcharge: () => 0,
};

const COUNTED: Repeat = {
  statement: "t cases",
  cost: 4,
  before: 1,
  after: 0,
  isOver: ({ lines }, count) => count === lines[0].numbers[0],
  // Cases of one line are a list.
  surcharge: (pieces) => (pieces.length === 1 && pieces[0].givesSizes ? Infinity : 0),
};

const UNTIL_END: Repeat = {
  statement: "cases until end",
  cost: 9,
  before: 0,
  after: 0,
  isOver: ({ lines }, _, at) => at === lines.length,
  surcharge: (pieces, most) => (most === 1 ? Infinity : isSized(pieces) ? 0 : UNSIZED_COST),
};

const until = (lastLine: string): Repeat => ({
  statement: `cases until ${lastLine}`,
  cost: 3,
  before: 0,
  after: 1,
  isOver: ({ lines }, _, at) => lines[at]?.text === lastLine,
  surcharge: (pieces, most) => (isSized(pieces) ? 0 : most === 1 ? Infinity : UNSIZED_COST),
});

const LAST_LINE = /^(0|-1)(?: \1){0,7}$/;

/** Those that the first and last lines allow. Every sample has at least one case. */
export function proposeRepeats(samples: readonly Sample[]): Repeat[] {
  const lastOf = ({ lines }: Sample): string => lines[lines.length - 1].text;
  const last = lastOf(samples[0]);
  const isCounted = samples.every(
    ({ lines: [{ numbers }] }) => numbers.length === 1 && numbers[0] > 0,
  );
  const isClosed =
    LAST_LINE.test(last) &&
    samples.every((sample) => lastOf(sample) === last && sample.lines[0].text !== last);
  return [...(isCounted ? [COUNTED] : []), ...(isClosed ? [until(last)] : []), ONCE, UNTIL_END];
}
