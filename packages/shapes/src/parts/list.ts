// `q lines a b`: lines of named numbers. Its content is a table with a column for each name.
import type { Random } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Reader } from "@grid/grid-io/internal/reader";
import { plural } from "@grid/grid-io/internal/text";
import { boundsGiven } from "../bounds";
import { findBroken } from "../check";
import { contentOf, withContent } from "../fill";
import type { Kind } from "../language/builder";
import { readTerm } from "../language/read-terms";
import { choose } from "../making/choose-numbers";
import { detailOfCells } from "../order";
import { readNamed, readTable } from "../read";
import type { Change, Detail, Fill, Lines, Making, Part, Rule, Shape } from "../shape";
import { approach, FEW_VALUES, plainValueOf } from "../shrinking/approach";
import { cutTable } from "../shrinking/cut";
import { overwrite } from "../shrinking/select-cells";
import type { Shrinker } from "../shrinking/shrinker";
import { createTable, type Table, writeRows } from "../table";
import { sizeBy, type Term, type Values, ZERO } from "../term";
import { plus, type Whole } from "../whole";

/** Past this many, lines repeat earlier ones. */
const MOST_DIFFERENT = 2000;

class List implements Part<Table>, Lines {
  readonly names: string[] = [];

  constructor(
    private readonly shape: Shape,
    readonly length: Term,
  ) {}

  get sizes(): Term[] {
    return [this.length];
  }

  private get rules(): Rule[] {
    return this.shape.rules.filter(({ list }) => list === this);
  }

  private sizeIn(values: Values): Size {
    return { rows: sizeBy(this.length, values), cols: this.names.length };
  }

  *valuesIn(fill: Fill): Generator<Values> {
    const { cols, cells } = contentOf(this, fill);
    const line = { ...fill.values };
    for (let start = 0; start < cells.length; start += cols) {
      for (let col = 0; col < cols; col++) line[this.names[col]] = cells[start + col];
      yield line;
    }
  }

  weigh(values: Values): number {
    return sizeBy(this.length, values) * this.names.length;
  }

  describe(values: Values): string {
    return plural(sizeBy(this.length, values), "line");
  }

  read(reader: Reader, values: Values): Table {
    const line = { ...values };
    const layout = { ...this.sizeIn(values), noun: "line" };
    return readTable(reader, layout, () => readNamed(reader, this.shape, this.names, line));
  }

  write(table: Table): string {
    return writeRows(table);
  }

  make({ values, bounds, style, random }: Making): Table {
    const { names, rules } = this;
    const table = createTable(this.sizeIn(values));
    const { rows, cols, cells } = table;
    const wish = style.wish(random);
    for (let row = 0; row < rows; row++) {
      const line = row < MOST_DIFFERENT ? choose(rules, bounds, names, wish)?.least : undefined;
      const earlier = line || row === 0 ? 0 : random(row) * cols;
      for (let col = 0; col < cols; col++)
        cells[row * cols + col] = line ? line[names[col]] : cells[earlier + col];
    }
    return table;
  }

  /** Each line that is left then moves as little as it must to follow the rules again. */
  cut(old: Table, { values, start, moves, bounds: fixed }: Change): Table | undefined {
    const { names, rules } = this;
    const table = cutTable(old, this.sizeIn(values), start);
    if (!table) return undefined;
    const { cols, cells } = table;
    const bounds = boundsGiven(rules, fixed);
    const wishes = { ...values };
    for (let at = 0; at < cells.length; at += cols) {
      names.forEach(
        (name, col) => (wishes[name] = moves.get(name)?.(cells[at + col]) ?? cells[at + col]),
      );
      const line = findBroken(rules, wishes)
        ? choose(rules, bounds, names, (name) => wishes[name])?.least
        : wishes;
      if (!line) return undefined;
      names.forEach((name, col) => (cells[at + col] = line[name]));
    }
    return table;
  }

  async simplify(shrinker: Shrinker<Fill>): Promise<void> {
    const { cols, cells } = contentOf(this, shrinker.input);
    if (cells.length > FEW_VALUES) return;
    for (let at = 0; at < cells.length; at++) {
      const offer = (value: Whole): Promise<boolean> => {
        const table = contentOf(this, shrinker.input);
        const plainer = { ...table, cells: overwrite(table.cells, [at], value) };
        return shrinker.offer(withContent(this, shrinker.input, plainer));
      };
      await approach(cells[at], plainValueOf(this.shape, this.names[at % cols]), offer);
    }
  }

  detailOf({ cells }: Table): Detail {
    return detailOfCells(cells, 0);
  }

  disturb({ cells }: Table, random: Random): void {
    if (cells.length === 0) return;
    const at = random(cells.length);
    cells[at] = plus(cells[at], random(2) ? 1 : -1);
  }
}

export const list: Kind = {
  find: (text) => text.search(/\blines\b/),
  parse(statement, builder) {
    const length = readTerm(statement, builder.shape);
    builder.markSizes(statement, "length", length);
    statement.expect(/lines\b/, "the word lines");
    const part = new List(builder.shape, length);
    part.names.push(...builder.declareNumbers(statement, part));
    builder.addPart(part);
    builder.imply("no list has fewer than 0 lines", ZERO, length);
  },
};
