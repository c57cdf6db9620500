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
  /** Whether it is worth saying of a layout, if the fullest sample has `most` cases. */
  suits(layout: readonly Piece[], most: number): boolean;
}

const ONCE: Repeat = {
  cost: 0,
  before: 0,
  after: 0,
  isOver: (_, count) => count === 1,
  suits: () => true,
};

const COUNTED: Repeat = {
  statement: "t cases",
  cost: 4,
  before: 1,
  after: 0,
  isOver: ({ lines }, count) => count === lines[0].numbers[0],
  // Cases of one line of numbers are a list.
  suits: (layout) => layout.length > 1 || !layout[0].givesSizes,
};

const UNTIL_END: Repeat = {
  statement: "cases until end",
  cost: 9,
  before: 0,
  after: 0,
  isOver: ({ lines }, _, at) => at === lines.length,
  suits: (_, most) => most > 1,
};

const until = (lastLine: string): Repeat => ({
  statement: `cases until ${lastLine}`,
  cost: 3,
  before: 0,
  after: 1,
  isOver: ({ lines }, _, at) => lines[at]?.text === lastLine,
  suits: (layout, most) => most > 1 || layout.some(({ sizes }) => sizes.length > 0),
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
