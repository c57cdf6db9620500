import type { Advice } from "../error-details";
import type { GridErrorCode } from "../errors";

/**
 * A cursor over the lines of a text as people save it. It knows no format. To look ahead, copy it.
 */
export interface Reader {
  readonly text: string;
  /** The letters that are cells. */
  readonly alphabet: string;
  /** The letter that each of some other characters stands for. */
  readonly legend: ReadonlyMap<string, string>;
  /** The characters of both. One that is a cell is never taken for part of a wrapper. */
  readonly named: string;
  /** Where the line starts in `text`, and where the next one does. */
  start: number;
  end: number;
  /** The line without its wrappers. */
  raw: string;
  /** The same in ASCII, a character for each. It is empty only at the end of the text. */
  line: string;
  /** The same as a row: with the legend's letters for what it names, spaces apart. */
  row: string;
  /** How many line ends lie before the line, and after it. */
  gap: number;
  nextGap: number;
  /** How many lines of Markdown fences have been passed. */
  fences: number;
  /** Matches what a `sep=` line named, if that is not a usual separator. */
  separator?: RegExp;
  /** Whether the lines are the elements of a JSON array. */
  inJson?: boolean;
  /** Whether the line is a first row with no header above it, and so may be meant as a title. */
  mayBeTitle?: boolean;
  /** Ends the message of an error that a blank cell may have caused. */
  blankHint?: string;
  /** What a format advises after an error about a cell. */
  advise?: (reader: Reader, code: GridErrorCode) => Advice | undefined;
}
