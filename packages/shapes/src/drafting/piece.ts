// What the search knows of a kind of part. A layout is pieces in order, and each becomes one part.
import type { Whole } from "../whole";
import type { Guess } from "./guesses/guess";
import type { Form, Line, Sample } from "./samples";

/** A number that will get a name: the index of its piece, and its place on that piece's line. */
export interface Slot {
  readonly piece: number;
  readonly column: number;
}

/** A number plus an offset, or with no slot a constant. */
export interface Size {
  readonly slot?: Slot;
  readonly offset: number;
}

/** One case of a sample, as far as it has been read. */
export interface Reading {
  readonly sample: Sample;
  /** The index of each piece's first line, and last that of the next line. */
  readonly starts: readonly number[];
}

/** A layout in the making, and the first case of each sample as it reads them. */
export interface Prefix {
  readonly pieces: readonly Piece[];
  readonly readings: readonly Reading[];
}

/** What a piece is told, to write its statements. The layout is whole, and its readings are of every case. */
export interface Writing extends Prefix {
  /** Its lines in each reading. */
  readonly blocks: readonly (readonly Line[])[];
  /** The names of its columns. */
  readonly names: readonly string[];
  /** A name that is free for it, if a rule needs a label. */
  readonly label: string;
  /** The numbers on the lines before it. */
  readonly slots: readonly Slot[];

  spell(size: Size): string;
}

export interface Written {
  readonly statements: readonly string[];
  readonly rules?: readonly string[];
  readonly guesses?: readonly Guess[];
  readonly advice?: readonly string[];
}

export interface Piece {
  /** A whole number that grows with how seldom inputs have such a part, or how easily it fits by chance. */
  readonly cost: number;
  /** How many fields on each of its lines get a name. */
  readonly columns: number;
  /** Whether it has just one line, so that its numbers can be sizes. */
  readonly givesSizes?: boolean;
  readonly hasCells?: boolean;
  readonly sizes: readonly Size[];
  /** How many lines it takes next, or a negative number if it cannot stand there. */
  heightIn(reading: Reading): number;
  /** How many of the next lines in a row could be its own. */
  roomIn(reading: Reading): number;
  write(writing: Writing): Written;
}

/** Offers the pieces of one kind that may come next, the likelier first. The search tries each on every sample. */
export type Proposer = (prefix: Prefix) => Iterable<Piece>;

export const placeOf = ({ starts }: Reading): number => starts[starts.length - 1];

/** The next line, or the one `ahead` lines from it. */
export const lineOf = (reading: Reading, ahead = 0): Line | undefined =>
  reading.sample.lines[placeOf(reading) + ahead];

/** How many of the next lines in a row have a width. */
export function runOf(reading: Reading, form: Form, width: number): number {
  const fits = width > 0 && lineOf(reading)?.width[form] === width;
  return fits ? reading.sample.runs[form][placeOf(reading)] : 0;
}

export const valueOf = ({ piece, column }: Slot, { sample, starts }: Reading): Whole =>
  sample.lines[starts[piece]].numbers[column];
