// A shape is a tree. A block is parts in order, with names and rules, and a part may repeat a block of
// its own. An input is the same tree, filled in. Nothing outside a kind's file knows of that kind.
import type { Random } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Reader } from "@grid/grid-io/internal/reader";
import type { Bounds, Limit } from "./bounds";
import type { Style } from "./making/style";
import type { Shrinker } from "./shrinking/shrinker";
import type { Alphabet, Cells } from "./table";
import type { Term, Values } from "./term";
import type { Whole } from "./whole";

export interface Shape {
  readonly root: Block;
  /** These three hold those of every block. */
  readonly parts: readonly Part[];
  readonly names: readonly Name[];
  /** Those that are written, and then those that go without saying. */
  readonly rules: readonly Rule[];
  readonly totals: Total[];
  /** What the rules say of each name. A list that may be empty limits only its own. */
  readonly bounds: Bounds;
}

/** A sum over all cases. Inputs are made within these two rules, though they need not follow them. */
export interface Total {
  readonly name: string;
  /** No one case has more than the total may be. This lifts the default caps. */
  readonly whole: Rule;
  /** No case has more than an equal share of it. */
  readonly share: Rule;
}

export interface Block {
  readonly shape: Shape;
  readonly parts: Part[];
  readonly names: Name[];
  readonly rules: Rule[];
  /** They take their turns in order, once all the parts have their contents. */
  readonly menders: Mender[];
}

/** A block, filled in. In a draft only the numbers are, and whatever a part's `draft` gave. */
export interface Fill {
  readonly block: Block;
  /** The numbers that stand once in it, or in a block around it. */
  readonly values: Values;
  /** One for each part. */
  readonly contents: readonly unknown[];
  /** Where it begins in the text that it was read from. */
  readonly offset?: number;
}

export interface Name {
  readonly name: string;
  /**
   * The first three are sizes: of a grid, of a list, and of how often a block stands. A `measured`
   * one is not written in the input, but worked out from it.
   */
  role: "side" | "length" | "repeats" | "number" | "measured";
  /** Set if it has a value in each line of a list. */
  readonly list?: Lines;
  /** Set if it is the length of a word. */
  readonly word?: { readonly name: string; readonly alphabet: Alphabet };
  readonly measure?: (fill: Fill) => Whole;
  /** For half of a position: its grid, its axis, and its value in the first row or column. */
  position?: { readonly grid: Part; readonly axis: keyof Size; readonly origin: Whole };
}

/** A part as the rules about its lines see it. */
export interface Lines {
  readonly length: Term;
  /** The fill's values, with those of each line in turn. One object may be reused. */
  valuesIn(fill: Fill): Iterable<Values>;
}

/**
 * A piece of an input's text, such as a grid. `Content` is what it holds apart from named numbers.
 * It must have five methods. The others make for better names, pictures and shrinking.
 */
export interface Part<Content = unknown> {
  /** How many cells and numbers it has. With no content, that is the least that these values allow. */
  weigh(values: Values, content?: Content): number;
  /** Takes its lines from the reader, and adds its own numbers to `values`. */
  read(reader: Reader, values: Record<string, Whole>): Content;
  /** Its lines, each with its end. */
  write(content: Content, values: Values): string;
  make(making: Making, drafted?: Content): Content;
  /** A copy that fits the new values, as like the old as can be. Gives nothing if it would have to grow much. */
  cut(content: Content, change: Change): Content | undefined;

  /** The terms that say how large it is. Shrinking lowers their names. */
  readonly sizes?: readonly Term[];
  readonly alphabet?: Alphabet;
  /** Set if its content is a list of this block's fills. */
  readonly body?: Block;
  /** Its size in words, such as `3 x 4`. */
  describe?(values: Values, content?: Content): string;
  show?(content: Content, fill: Fill): Figure;
  /** As much of its content as `weigh` needs. Gives nothing at a dead end. */
  draft?(bounds: Bounds, values: Values, drafting: Drafting): Content | undefined;
  /** Offers smaller sizes, for a part that knows better ways than to drop ranges of lines. */
  cutDown?(shrinker: Shrinker<Fill>): Promise<void>;
  /** Says where the numbers that point into it go in a cut. */
  follow?(before: Fill, after: Bounds, cutting: Cutting): Iterable<[name: string, Move]>;
  /** Offers plainer contents of the same size, as `detailOf` measures that. */
  simplify?(shrinker: Shrinker<Fill>): Promise<void>;
  detailOf?(content: Content): Detail;
  /** The quantities that it holds, which other numbers may meet, and which may cause work. */
  numbersIn?(content: Content): Cells;
  /** Gives the fill with one small change to its content, for a case that is nearly a sample. It may break any rule. */
  vary?(fill: Fill, random: Random): Fill;
  /** Makes one small change, in place. */
  disturb?(content: Content, random: Random): void;
}

/** A list's lines are settled before the pins that they point at, whose turn is 0, and counts. No later turn undoes an earlier one. */
export const TURNS = {
  makeEdges: -3,
  setLinesApart: -2,
  sortLines: -1,
  joinRegion: 1,
  setCellsApart: 2,
  sortCells: 3,
};

/** Changes contents in place so that a rule holds. It may fail, since the result is checked. */
export interface Mender {
  readonly turn?: number;
  /** For contents that were just made. */
  bringAbout(fill: Fill, making: Making): void;
  /** For contents that were just cut or simplified. It changes as little as it can, and nothing if the rule holds. */
  keep?(fill: Fill, change: Change): void;
  /** Offers smaller fills, for a rule that no plain cut would keep. */
  cutDown?(shrinker: Shrinker<Fill>): Promise<void>;
}

/** A rule about contents can be checked only on a whole fill, and one about numbers as soon as they are known. */
export type Check =
  | { readonly needsContents?: false; holds(values: Values): boolean }
  | { readonly needsContents: true; holds(values: Values, fill: Fill): boolean };

/** `list` is set if it holds in each line of one. */
export type Rule = Limit & Check & { readonly list?: Lines };

export interface Drafting {
  readonly random: Random;
  /** The most cells and numbers that the input may have. */
  readonly heaviest: number;
  /** Gives the bounds with those names fixed, or nothing at a dead end. */
  choose(bounds: Bounds, names: readonly string[]): Bounds | undefined;
}

export interface Making {
  readonly values: Values;
  /** What those leave to the other names. */
  readonly bounds: Bounds;
  readonly rules: readonly Rule[];
  readonly style: Style;
  readonly random: Random;
  /** The words of one fill resemble each other, in whichever parts they stand. */
  readonly makeWord: (alphabet: Alphabet, length: number) => string;
}

export interface Cutting {
  /** The size that falls, and by how much. If that is negative, lines are doubled instead. */
  readonly size: string;
  readonly amount: Whole;
  /** The values that other sizes should then have, and where some numbers go. */
  readonly others?: Values;
  readonly moves?: ReadonlyMap<string, Move>;
  /** The first row and the first column to go, in each part that loses any. */
  readonly start: Size;
  /** Whether numbers that are limited by the size follow the cells, as positions do. */
  readonly movesNumbers?: boolean;
}

export type Move = (value: Whole) => Whole;

/** A fill on its way to being smaller. */
export interface Change extends Pick<Cutting, "start"> {
  readonly before: Fill;
  /** The new numbers, and what they leave to the other names. */
  readonly values: Values;
  readonly bounds: Bounds;
  readonly moves: ReadonlyMap<string, Move>;
}

/** How many cells are not plain, and how far from plain all the values are. */
export interface Detail {
  readonly count: number;
  readonly distance: Whole;
}

/** A part as a picture shows it. */
export interface Figure extends Size {
  labelAt(cell: number): string;
  readonly plainLabel: string;
  readonly positions: readonly {
    readonly name: string;
    readonly cells: Iterable<number>;
    /** Whether it has a cell for each line of a list, in order. */
    readonly isListed: boolean;
  }[];
}
