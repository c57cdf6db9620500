// A shape describes a problem's input. This is what its text means, and what an input is made of.
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Term } from "./term";
import type { ValueSet } from "./value-set";

/** The variable that holds the number of test cases. Without `cases`, that is 1. */
export const TESTS = 0;

export interface Variable {
  readonly name: string;
  /**
   * A `side` is in the size of a grid, and a `length` in that of a list or of the whole input. A
   * `count` is not written in the input: it is how many cells of a grid hold certain values.
   */
  role: "side" | "length" | "number" | "count";
  /** The list in each of whose lines it stands, or the grid whose cells it counts. */
  readonly part?: number;
  readonly counted?: ValueSet;
  /** For half of a position: its axis, and its value in the first row or column. */
  position?: { readonly axis: keyof Size; readonly origin: number };
}

export interface LinePart {
  readonly kind: "line";
  readonly variables: readonly number[];
}

export interface GridPart {
  readonly kind: "grid";
  readonly rows: Term;
  readonly cols: Term;
  /** Whether its cells are characters, and not numbers. */
  readonly isText: boolean;
  readonly values: ValueSet;
  /** The value toward which cells shrink. */
  readonly plain: number;
  /** The values as the shape writes them. */
  readonly written: string;
}

/** A table with a column for each variable. */
export interface ListPart {
  readonly kind: "list";
  readonly rows: Term;
  readonly cols: Term;
  readonly variables: readonly number[];
}

export type Part = LinePart | GridPart | ListPart;

export type Condition =
  | { readonly kind: "not-negative"; readonly term: Term }
  /** Some term is not 0. */
  | { readonly kind: "differ"; readonly terms: readonly Term[] }
  /** These two are about the first grid, counted from 1. */
  | { readonly kind: "at"; readonly row: Term; readonly col: Term; readonly values: ValueSet }
  | { readonly kind: "border"; readonly values: ValueSet };

export type Rule = Condition & {
  /** How a message names it. */
  readonly text: string;
  readonly variables: readonly number[];
  /** The list in each of whose lines it holds. */
  readonly list?: number;
};

export interface Shape {
  /** How an input with several test cases says where they end: first, by a last line, or not at all. */
  readonly repeat?: "counted" | "end" | readonly number[];
  readonly variables: readonly Variable[];
  /** What one test case consists of, in order. */
  readonly parts: readonly Part[];
  /** The index of the first grid among the parts, or -1. */
  readonly firstGrid: number;
  /** Those that are written, and those that go without saying. */
  readonly rules: readonly Rule[];
}

export interface Table extends Size {
  readonly cells: Uint8Array | Float64Array;
}

/** One test case. */
export interface Test {
  /** By variable. Those of a list, and the counts, mean nothing here. */
  readonly values: readonly number[];
  /** By part. A line has none. */
  readonly tables: readonly Table[];
}

/** A whole input. */
export interface Instance {
  readonly tests: readonly Test[];
  /** How it was made, if it was generated. */
  readonly style?: string;
}

export function isSize({ role }: Variable): boolean {
  return role === "side" || role === "length";
}

/** The indices of the variables that pass a test. */
export function variablesWhere(shape: Shape, test: (variable: Variable) => boolean): number[] {
  return shape.variables.flatMap((variable, index) => (test(variable) ? index : []));
}

/** The numbers that stand once in a test case, and are no size. */
export function loneNumbersOf(shape: Shape): number[] {
  return variablesWhere(shape, ({ role, part }) => role === "number" && part === undefined);
}

/** The rules about a list hold in each of its lines, and so say nothing where it has none. */
export function rulesOutsideLists({ rules }: Shape): Rule[] {
  return rules.filter((rule) => rule.list === undefined);
}

export function isAboutTestsOnly({ variables }: Rule): boolean {
  return variables.length === 1 && variables[0] === TESTS;
}

/** One of an input's test cases, whose values tell how many there are now. */
export function testAt({ tests }: Instance, at: number): Test {
  return { ...tests[at], values: [tests.length, ...tests[at].values.slice(TESTS + 1)] };
}

/** The parts that have a table, each with its index. */
export function tablesOf({ parts }: Shape): [number, GridPart | ListPart][] {
  return parts.flatMap((part, index) => (part.kind === "line" ? [] : [[index, part]]));
}

export function createTable(part: GridPart | ListPart, rows: number, cols: number): Table {
  const fitsBytes =
    part.kind === "grid" && part.values.every(([least, most]) => least >= 0 && most < 256);
  return { rows, cols, cells: new (fitsBytes ? Uint8Array : Float64Array)(rows * cols) };
}
