// `n x m chars .#` and `n x m ints 0..9`: a grid of symbols or of numbers.
import { isGridError } from "@grid/grid-io";
import type { Random } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Reader } from "@grid/grid-io/internal/reader";
import { labelOf, narrowAlphabet, readAlphabet, readRow, writeCells } from "../alphabet";
import { type Bounds, boundsGiven } from "../bounds";
import { contentOf, isSize, namesWhere, withContent } from "../fill";
import { hashLines } from "../hash";
import type { Builder, Kind } from "../language/builder";
import { readLoneTerm, STAR } from "../language/read-terms";
import type { Statement } from "../language/statement";
import { paint } from "../making/paint";
import { detailOfCells } from "../order";
import { readTable } from "../read";
import type { Change, Cutting, Detail, Figure, Fill, Making, Move, Part } from "../shape";
import { cutFill, cutRanges, cutTable, keepRules, keptCells, ownSizes } from "../shrinking/cut";
import { around, overwrite, selectLine } from "../shrinking/select-cells";
import { type Cut, focus, type Shrinker } from "../shrinking/shrinker";
import { simplifyCells } from "../shrinking/simplify-cells";
import { squeeze } from "../spacing";
import { type Alphabet, type Cells, createTable, type Table } from "../table";
import { namesIn, ONE, sizeBy, type Term, type Values } from "../term";
import { holds, toValueSet, type ValueSet } from "../value-set";
import { varyGrid } from "../varying/grids";
import { minus, plus } from "../whole";

export const AXES = ["rows", "cols"] as const;
/** The side of the window that is tried around a fault. */
const WINDOW = 20;
const CROSS = /×|\\times/;

/** Cells that a rule holds to some values. */
export interface Pin {
  readonly text: string;
  readonly values: ValueSet;
  cellsIn(fill: Fill): Iterable<number>;
  /** Set if they are a position: its names, as in `r,c`. */
  readonly position?: string;
  /** Whether it has a cell for each line of a list. */
  readonly isListed?: boolean;
  readonly isBorder?: boolean;
}

/** A name for how many cells hold some values. */
export interface Count {
  readonly name: string;
  readonly values: ValueSet;
}

export class Grid implements Part<Table> {
  /** The rules about its cells enter themselves in these two. */
  readonly pins: Pin[] = [];
  readonly counts: Count[] = [];

  constructor(
    readonly rows: Term,
    readonly cols: Term,
    readonly alphabet: Alphabet,
  ) {}

  get sizes(): Term[] {
    return [this.rows, this.cols];
  }

  /** How many lines at each edge a border takes. */
  get inset(): number {
    return this.pins.some(({ isBorder }) => isBorder) ? 1 : 0;
  }

  alphabetIn(values: Values): Alphabet {
    return narrowAlphabet(this.alphabet, values);
  }

  sizeIn(values: Values): Size {
    return { rows: sizeBy(this.rows, values), cols: sizeBy(this.cols, values) };
  }

  /** The counts that allow only a few cells. Their values are not painted, but placed. */
  rareCounts({ values, bounds }: Making): Count[] {
    const few = Math.max(1, this.weigh(values) / 3);
    return this.counts.filter(({ name }) => bounds.most[name] <= few);
  }

  rareValues(making: Making): ValueSet {
    return toValueSet(this.rareCounts(making).flatMap(({ values }) => values));
  }

  weigh(values: Values): number {
    return sizeBy(this.rows, values) * sizeBy(this.cols, values);
  }

  describe(values: Values): string {
    return `${sizeBy(this.rows, values)} x ${sizeBy(this.cols, values)}`;
  }

  show({ rows, cols, cells }: Table, fill: Fill): Figure {
    const { alphabet, pins } = this;
    return {
      rows,
      cols,
      labelAt: (cell) => labelOf(alphabet, cells[cell]),
      plainLabel: labelOf(alphabet, alphabet.plain),
      positions: pins.flatMap(({ position, cellsIn, isListed = false }) =>
        position ? { name: position, cells: cellsIn(fill), isListed } : [],
      ),
    };
  }

  read(reader: Reader, values: Values): Table {
    const alphabet = this.alphabetIn(values);
    const layout = { ...this.sizeIn(values), values: alphabet.values, noun: "row" };
    return readTable(reader, layout, (row) => readRow(reader, alphabet, row, layout.cols));
  }

  write(table: Table): string {
    return writeCells(this.alphabet, table);
  }

  make(making: Making): Table {
    const [alphabet, { inset }] = [this.alphabetIn(making.values), this];
    const table = createTable(this.sizeIn(making.values), alphabet.values);
    paint(
      table,
      alphabet,
      {
        ...making.style.look,
        rare: this.rareValues(making),
        inset,
        numbers: Object.values(making.values),
      },
      making.random,
    );
    return table;
  }

  cut(old: Table, { values, start }: Change): Table | undefined {
    const table = cutTable(old, this.sizeIn(values), start, this.alphabet.values);
    if (table && this.alphabet.spans) squeeze(table.cells, this.alphabetIn(values).values);
    return table;
  }

  /** Without `at`, a number whose bound falls with the size may be a row or a column. The row is taken to come first. */
  *follow(fill: Fill, sized: Bounds, { start, movesNumbers }: Cutting): Generator<[string, Move]> {
    const { names, shape } = fill.block;
    const old = contentOf(this, fill);
    const kept = keptCells(old, this.sizeIn(sized.least), start);
    const axes = AXES.filter((axis) => kept && kept[axis].length < old[axis]);
    if (!kept || axes.length === 0) return;
    const sizes = Object.fromEntries(
      namesWhere(fill.block, isSize).map((name) => [name, fill.values[name]]),
    );
    const [before, after] = [
      boundsGiven(shape.rules, shape.bounds, sizes),
      boundsGiven(shape.rules, sized),
    ];
    for (const { name, role, list, position } of names) {
      const isGuessed = movesNumbers && before.most[name] !== after.most[name];
      if (role !== "number" || (position ? position.grid !== this : !isGuessed)) continue;
      const peers = namesWhere(
        fill.block,
        (other) => other.role === "number" && other.list === list,
      );
      const guess = { axis: axes[peers.indexOf(name) % axes.length], origin: before.least[name] };
      const { axis, origin } = position ?? guess;
      if (Number.isFinite(Number(origin)))
        yield [name, (value) => plus(origin, selectLine(minus(value, origin), kept[axis]))];
    }
  }

  private axesOf(size: string): (keyof Size)[] {
    return AXES.filter((axis) => namesIn(this[axis]).includes(size));
  }

  private withCells(fill: Fill, cells: Cells): Fill {
    return withContent(this, fill, { ...contentOf(this, fill), cells });
  }

  /** Tries the surroundings of the cell that matters alone, then all cells plain, then all but that one. */
  private async zoom(shrinker: Shrinker<Fill>): Promise<void> {
    const { input, spot: { row, col } = { row: 0, col: 0 } } = shrinker;
    const table = contentOf(this, input);
    let window: Fill | undefined = input;
    for (const size of ownSizes(input, this)) {
      const [axis] = this.axesOf(size);
      const middle = axis === "rows" ? row : col;
      const [first] = around(middle, WINDOW, table[axis]);
      const after = { from: first + WINDOW, amount: table[axis] - first - WINDOW };
      for (const { from, amount } of [after, { from: 0, amount: first }]) {
        const start = { rows: from, cols: from };
        if (window && amount > 0)
          window = cutFill(window, { size, amount, start, movesNumbers: true });
      }
    }
    if (await shrinker.offer(window)) return;
    const plain = table.cells.slice().fill(this.alphabetIn(input.values).plain);
    if (await shrinker.offer(this.withCells(input, plain))) return;
    const cell = row * table.cols + col;
    if (cell < plain.length)
      await shrinker.offer(this.withCells(input, overwrite(plain, [cell], table.cells[cell])));
  }

  /** Lines can be alike only where nothing but their cells tells them apart: in a grid under one line of its sizes. */
  private cutLines(fill: Fill, size: string, axis: keyof Size): Cut<Fill> {
    const cut = cutRanges(fill, size, { movesNumbers: true });
    const table = contentOf(this, fill);
    const { parts, names } = fill.block;
    const isAlone = parts.length === 2 && names.every(isSize) && table[axis] === cut.items.length;
    return isAlone ? { ...cut, items: hashLines(table.cells, table.cols)[axis] } : cut;
  }

  async cutDown(shrinker: Shrinker<Fill>): Promise<void> {
    if (!shrinker.isSmall) await this.zoom(shrinker);
    const { names } = shrinker.input.block;
    for (const size of ownSizes(shrinker.input, this)) {
      const [axis, other] = this.axesOf(size);
      if (!other) await shrinker.reduce((fill) => this.cutLines(fill, size, axis));
      // Where one size is both sides, any columns may go with the rows.
      for (const cols of other ? (["same", "mirrored", "left", "right"] as const) : [])
        await shrinker.reduce((fill) => cutRanges(fill, size, { cols, movesNumbers: true }));
      if (names.some(({ role, position }) => role === "number" && !position))
        await shrinker.reduce((fill) => cutRanges(fill, size));
    }
  }

  simplify(shrinker: Shrinker<Fill>): Promise<void> {
    const cells = focus<Fill, Cells>(shrinker, {
      get: (fill) => contentOf(this, fill).cells,
      // Cells that a rule needs come back, or no range that held one could go.
      put: (fill, plainer) => keepRules(fill, this.withCells(fill, plainer)),
    });
    return simplifyCells(cells, this.alphabetIn(shrinker.input.values));
  }

  detailOf({ cells }: Table): Detail {
    return detailOfCells(cells, this.alphabet.plain);
  }

  numbersIn({ cells }: Table): Cells {
    return this.alphabet.isText ? [] : cells;
  }

  vary(fill: Fill, random: Random): Fill {
    return varyGrid(this, fill, random);
  }

  /** Swaps two cells, which keeps every count, or copies one over another. */
  disturb({ cells }: Table, random: Random): void {
    const [a, b] = [random(cells.length), random(cells.length)];
    [cells[a], cells[b]] = [cells[b], random(2) ? cells[a] : cells[b]];
  }
}

/** A `×` divides the two sizes, unless an `x` does. */
function readSides(statement: Statement, builder: Builder): [Term, Term] {
  const read = (divider: RegExp, timesSign?: RegExp): [Term, Term] => {
    statement.at = 0;
    const rows = readLoneTerm(statement, builder, { timesSign });
    statement.expect(divider, "an x between the rows and the columns");
    return [rows, readLoneTerm(statement, builder, { timesSign })];
  };
  try {
    return read(/x/);
  } catch (error) {
    if (!isGridError(error) || !CROSS.test(statement.text)) throw error;
    return read(CROSS, STAR);
  }
}

/** Cells whose range depends on names can leave it when those change. */
function keepWithinSpans(text: string, part: Grid, builder: Builder): void {
  for (const [least, most] of part.alphabet.spans ?? []) builder.imply(text, least, most);
  builder.addRule({
    text,
    names: [],
    needsContents: true,
    holds(values, fill) {
      const allowed = part.alphabetIn(values).values;
      for (const cell of contentOf(part, fill).cells) if (!holds(allowed, cell)) return false;
      return true;
    },
  });
}

export const grid: Kind = {
  find(text, { names }) {
    const at = text.search(/\b(?:chars|ints)\b/);
    // No line of numbers begins with a number or a known name, so that is best refused as a grid.
    const [, first] = /^(\w+)\s*(?:x\s|×)/.exec(text) ?? [];
    const isMistyped = /^\d/.test(first) || names.some(({ name }) => name === first);
    return at < 0 && isMistyped ? text.length : at;
  },
  parse(statement, builder) {
    const label = statement.takeLabel();
    if (label) builder.assertUnused(label, statement, 0);
    const sides = readSides(statement, builder);
    builder.markSizes("side", ...sides);
    const part = new Grid(...sides, readAlphabet(statement, builder));
    builder.addPart(part);
    if (label) builder.labels.set(label, part);
    if (part.alphabet.spans) keepWithinSpans(statement.written, part, builder);
    for (const side of sides) builder.imply("a side is never 0", ONE, side);
  },
};
