// `q lines a b`: lines of named numbers and words.
import type { Random } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Reader } from "@grid/grid-io/internal/reader";
import { plural } from "@grid/grid-io/internal/text";
import { type Bounds, boundsGiven, fix } from "../bounds";
import { findBroken } from "../check";
import { contentOf, repeatsIn, withContent } from "../fill";
import type { Kind } from "../language/builder";
import { readLoneTerm } from "../language/read-terms";
import { choose } from "../making/choose-numbers";
import { addDetails, detailOfCells } from "../order";
import { readNamed, readTable } from "../read";
import type { Change, Detail, Fill, Lines, Making, Name, Part, Rule, Shape } from "../shape";
import { approach, FEW_VALUES, plainValueOf } from "../shrinking/approach";
import { keptLines } from "../shrinking/cut";
import { shrinkWords } from "../shrinking/listed-words";
import { overwrite, range, selectCells } from "../shrinking/select-cells";
import { focus, type Shrinker } from "../shrinking/shrinker";
import { type Alphabet, type Cells, createTable, type Table, writeRows } from "../table";
import { sizeBy, type Term, type Values, ZERO } from "../term";
import { varyList } from "../varying/lists";
import { clamp, plus, type Whole } from "../whole";
import { codesOf, detailOfWord, resizeWord } from "../words";

/** Past this many, lines repeat earlier ones. */
const MOST_DIFFERENT = 2000;
/** The words of a column have about this many symbols at most in all cases together, however long each may be. */
const MOST_SYMBOLS = 1_000_000;

/** A table with a column for each field. That of a word holds its lengths. */
export interface Rows extends Table {
  /** By column, the text in each line. It is empty for a number. */
  readonly words: readonly string[][];
  /** Set in a draft, which has no lines yet. */
  readonly leastWeight?: number;
}

export class List implements Part<Rows>, Lines {
  readonly fields: Name[] = [];
  /** Set once a rule sorts its lines. */
  isSorted = false;

  constructor(
    private readonly shape: Shape,
    readonly length: Term,
  ) {}

  get sizes(): Term[] {
    return [this.length];
  }

  get names(): string[] {
    return this.fields.map(({ name }) => name);
  }

  /** The columns of words. */
  private get alphabets(): [col: number, Alphabet][] {
    return this.fields.flatMap(({ word }, col) => (word ? [[col, word.alphabet]] : []));
  }

  /** Those that hold in each of its lines. */
  ownOf(rules: readonly Rule[] = this.shape.rules): Rule[] {
    return rules.filter(({ list }) => list === this);
  }

  private sizeIn(values: Values): Size {
    return { rows: sizeBy(this.length, values), cols: this.fields.length };
  }

  /** Copies one line's numbers into `line`. */
  readLine({ cols, cells }: Table, row: number, line: Record<string, Whole>): Values {
    for (let col = 0; col < cols; col++) line[this.fields[col].name] = cells[row * cols + col];
    return line;
  }

  writeLine({ cols, cells }: Table, row: number, line: Values): void {
    for (let col = 0; col < cols; col++) cells[row * cols + col] = line[this.fields[col].name];
  }

  /** A copy that has these lines, in this order. */
  select(old: Rows, rows: readonly number[]): Rows {
    const table = createTable({ rows: rows.length, cols: old.cols });
    selectCells(old.cells, old.cols, { rows, cols: range(0, old.cols) }, table.cells);
    const words = old.words.map((texts, col) =>
      this.fields[col].word ? rows.map((row) => texts[row]) : [],
    );
    return { ...table, words };
  }

  *valuesIn(fill: Fill): Generator<Values> {
    const table = contentOf(this, fill);
    const line = { ...fill.values };
    for (let row = 0; row < table.rows; row++) yield this.readLine(table, row, line);
  }

  weigh(values: Values, content?: Rows): number {
    if (content?.leastWeight !== undefined) return content.leastWeight;
    const { rows, cols } = this.sizeIn(values);
    let weight = rows * cols;
    for (const [col] of this.alphabets) {
      if (!content) weight += rows * (Number(values[this.fields[col].name] ?? 1) - 1);
      else
        for (let row = 0; row < content.rows; row++)
          weight += Number(content.cells[row * cols + col]) - 1;
    }
    return weight;
  }

  /** A rule such as `len(s) = m` can make its words long. */
  draft({ least }: Bounds): Rows {
    return { rows: 0, cols: 0, cells: [], words: [], leastWeight: this.weigh(least) };
  }

  describe(values: Values): string {
    return plural(sizeBy(this.length, values), "line");
  }

  read(reader: Reader, values: Values): Rows {
    const { fields, alphabets, shape } = this;
    const line = { ...values };
    const words = fields.map((): string[] => []);
    const table = readTable(reader, { ...this.sizeIn(values), noun: "line" }, () => {
      const found = readNamed(reader, shape, fields, line);
      alphabets.forEach(([col], at) => words[col].push(found.words[at]));
      return found.numbers;
    });
    return { ...table, words };
  }

  write(table: Rows): string {
    const { alphabets } = this;
    if (alphabets.length === 0) return writeRows(table);
    let row = 0;
    return writeRows(table, (cells) => {
      const texts: (Whole | string)[] = [...cells];
      for (const [col] of alphabets) texts[col] = table.words[col][row];
      row++;
      return texts.join(" ");
    });
  }

  /** What a fill's numbers leave to its lines, with no more symbols than an input should have. */
  boundsFor({ values, bounds }: Making): Bounds {
    const own = fix(bounds);
    const counts = [this.length, ...repeatsIn(this.shape)].map((term) => sizeBy(term, values));
    const longest = Math.floor(
      MOST_SYMBOLS /
        Math.max(
          1,
          counts.reduce((a, b) => a * b),
        ),
    );
    for (const { name, word } of this.fields)
      if (word) own.most[name] = clamp(longest, own.least[name], own.most[name]);
    return own;
  }

  make(making: Making): Rows {
    const { values, style, random } = making;
    const { names, alphabets } = this;
    const [rules, bounds] = [this.ownOf(making.rules), this.boundsFor(making)];
    const table = { ...createTable(this.sizeIn(values)), words: names.map((): string[] => []) };
    const { rows, cols, cells, words } = table;
    const wish = style.wish(random);
    for (let row = 0; row < rows; row++) {
      const line = row < MOST_DIFFERENT ? choose(rules, bounds, names, wish)?.least : undefined;
      const earlier = line || row === 0 ? undefined : random(row);
      for (let col = 0; col < cols; col++)
        cells[row * cols + col] =
          earlier === undefined ? (line ?? bounds.least)[names[col]] : cells[earlier * cols + col];
      for (const [col, alphabet] of alphabets) {
        const length = Number(cells[row * cols + col]);
        words[col].push(
          earlier === undefined ? making.makeWord(alphabet, length) : words[col][earlier],
        );
      }
    }
    return table;
  }

  /** The nearest line to the wished one that follows the rules. */
  settle(
    rules: readonly Rule[],
    bounds: Bounds,
    wishes: Record<string, Whole>,
  ): Values | undefined {
    for (const { name } of this.fields)
      wishes[name] = clamp(wishes[name], bounds.least[name], bounds.most[name]);
    return findBroken(rules, wishes)
      ? choose(rules, bounds, this.names, (name) => wishes[name])?.least
      : wishes;
  }

  /** Each line that is left then moves as little as it must to follow the rules again. */
  cut(old: Rows, { values, start, moves, bounds: fixed }: Change): Rows | undefined {
    const { fields, alphabets } = this;
    const kept = keptLines(old.rows, sizeBy(this.length, values), start.rows);
    if (!kept) return undefined;
    const table = this.select(old, kept);
    const rules = this.ownOf();
    const bounds = boundsGiven(rules, fixed);
    const wishes = { ...values };
    for (let row = 0; row < table.rows; row++) {
      this.readLine(table, row, wishes);
      for (const { name } of fields) wishes[name] = moves.get(name)?.(wishes[name]) ?? wishes[name];
      const line = this.settle(rules, bounds, wishes);
      if (!line) return undefined;
      for (const [col, alphabet] of alphabets) {
        const [length, words] = [line[fields[col].name], table.words[col]];
        if (length !== table.cells[row * table.cols + col])
          words[row] = resizeWord(words[row], Number(length), start.cols, alphabet);
      }
      this.writeLine(table, row, line);
    }
    return table;
  }

  private withWords(fill: Fill, col: number, words: readonly string[]): Fill {
    const old = contentOf(this, fill);
    const table = this.select(old, range(0, old.rows));
    words.forEach((word, row) => {
      [table.words[col][row], table.cells[row * old.cols + col]] = [word, codesOf(word).length];
    });
    return withContent(this, fill, table);
  }

  async simplify(shrinker: Shrinker<Fill>): Promise<void> {
    const { cols, cells } = contentOf(this, shrinker.input);
    if (cells.length > FEW_VALUES) return;
    for (let at = 0; at < cells.length; at++) {
      const { name, word } = this.fields[at % cols];
      const offer = (value: Whole): Promise<boolean> => {
        const table = contentOf(this, shrinker.input);
        const plainer = { ...table, cells: overwrite(table.cells, [at], value) };
        return shrinker.offer(withContent(this, shrinker.input, plainer));
      };
      if (!word) await approach(cells[at], plainValueOf(this.shape, name), offer);
    }
    for (const [col, alphabet] of this.alphabets) {
      const words = focus<Fill, readonly string[]>(shrinker, {
        get: (fill) => contentOf(this, fill).words[col],
        put: (fill, texts) => this.withWords(fill, col, texts),
      });
      await shrinkWords(words, alphabet);
    }
  }

  detailOf({ cells, words }: Rows): Detail {
    const ofWords = this.alphabets.flatMap(([col, alphabet]) =>
      words[col].map((word) => detailOfWord(word, alphabet)),
    );
    return addDetails([detailOfCells(cells, 0), ...ofWords]);
  }

  numbersIn({ cells }: Rows): Cells {
    return cells;
  }

  vary(fill: Fill, random: Random): Fill {
    return varyList(this, fill, random);
  }

  disturb({ cols, cells }: Rows, random: Random): void {
    if (cells.length === 0) return;
    const at = random(cells.length);
    if (!this.fields[at % cols].word) cells[at] = plus(cells[at], random(2) ? 1 : -1);
  }
}

export const list: Kind = {
  find: (text) => text.search(/\blines\b/),
  parse(statement, builder) {
    const length = readLoneTerm(statement, builder);
    builder.markSizes("length", length);
    statement.expect(/lines\b/, "the word lines");
    const part = new List(builder.shape, length);
    part.fields.push(...builder.declareFields(statement, part));
    builder.addPart(part);
    builder.imply("no list has fewer than 0 lines", ZERO, length);
  },
};
