// `distinct(r, c)`: no two lines of a list agree in all of those names.
import { type Random, shuffle } from "@grid/grid-io/internal/generators";
import { type Bounds, boundsGiven, findBounds } from "../bounds";
import { contentOf, namesWhere } from "../fill";
import type { Builder } from "../language/builder";
import type { Rows } from "../parts/list";
import { type Change, type Fill, type Making, type Name, TURNS } from "../shape";
import { keptLines } from "../shrinking/cut";
import { range } from "../shrinking/select-cells";
import { squeeze } from "../spacing";
import {
  add,
  constant,
  multiply,
  named,
  namesIn,
  notNegative,
  ONE,
  subtract,
  type Term,
} from "../term";
import { pickValue, type Range, sizeOf } from "../value-set";
import { plus, times, type Whole } from "../whole";
import { wordOf } from "../words";
import type { Columns } from "./subjects";

/** With no more places than this for each line, they are all listed, since chance would be slow to find the last. */
const CROWDED = 4;
/** A repeated line first steps aside, which keeps it among the others. Then it goes anywhere, and at last the rules are asked where. */
const TRIES = { near: 3, anywhere: 12, most: 60 };
/** In a longer list, most places near a line are taken. */
const SHORT = 2000;
/** Longer words have more spellings than a list has lines. */
const LONGEST_COUNTED = 25;

function keyOf({ cols }: Columns, table: Rows, row: number): Whole | string {
  const textOf = (col: number): Whole | string =>
    table.words[col][row] ?? table.cells[row * table.cols + col];
  return cols.length === 1 ? textOf(cols[0]) : cols.map(textOf).join(" ");
}

function areDistinct(columns: Columns, table: Rows): boolean {
  return new Set(range(0, table.rows).map((row) => keyOf(columns, table, row))).size === table.rows;
}

/** Gives values for some numbers. `tries` is how often this line has asked. */
function createProposer(
  ranges: readonly Range[],
  rows: number,
  random: Random,
): (old: Whole[], tries: number) => Whole[] {
  const sizes = ranges.map((own) => Number(sizeOf([own])));
  const places = sizes.reduce((a, b) => a * b, 1);
  const near = rows <= SHORT ? TRIES.near : 0;
  if (places > CROWDED * rows)
    return (old, tries) =>
      ranges.map((own, at) =>
        tries < near ? plus(old[at], random(5) - 2) : pickValue([own], random),
      );
  const order = shuffle(range(0, places), random);
  let next = 0;
  return () => {
    let place = order[next++ % places];
    return ranges.map(([least], at) => {
      const value = plus(least, place % sizes[at]);
      place = Math.floor(place / sizes[at]);
      return value;
    });
  };
}

function bringAbout(columns: Columns, fill: Fill, making: Making): void {
  const { list, cols } = columns;
  const { random } = making;
  const table = contentOf(list, fill);
  const [rules, bounds] = [list.ownOf(making.rules), list.boundsFor(making)];
  const names = cols.map((col) => list.fields[col].name);
  const propose = createProposer(
    names.map((name) => [bounds.least[name], bounds.most[name]]),
    table.rows,
    random,
  );
  const line = { ...fill.values };
  const isKnown = (name: string): boolean => name in line || list.names.includes(name);
  const touched = rules.filter(
    (rule) => rule.names.some((name) => names.includes(name)) && rule.names.every(isKnown),
  );

  /** A word's number is its length, so it is spelled anew. */
  function move(row: number, tries: number): void {
    const old = list.readLine(table, row, line);
    propose(
      names.map((name) => old[name]),
      tries,
    ).forEach((value, at) => (line[names[at]] = value));
    const moved =
      tries < TRIES.anywhere
        ? touched.every((rule) => rule.needsContents || rule.holds(line)) && line
        : list.settle(rules, bounds, line);
    if (
      !moved ||
      list.fields.some(
        ({ name }) => moved[name] < bounds.least[name] || moved[name] > bounds.most[name],
      )
    )
      return;
    for (const [col, { name, word }] of list.fields.entries())
      if (word && (cols.includes(col) || moved[name] !== table.cells[row * table.cols + col]))
        table.words[col][row] = wordOf(
          Array.from({ length: Number(moved[name]) }, () =>
            pickValue(word.alphabet.values, random),
          ),
        );
    list.writeLine(table, row, moved);
  }

  const seen = new Set<Whole | string>();
  // Those that can stay come first, so that no place is listed in vain more than once.
  const repeated = range(0, table.rows).filter(
    (row) => seen.size === seen.add(keyOf(columns, table, row)).size,
  );
  for (const row of repeated) {
    for (let tries = 0; seen.has(keyOf(columns, table, row)); tries++) {
      if (tries > TRIES.most + Math.min(table.rows, seen.size)) return;
      move(row, tries);
    }
    seen.add(keyOf(columns, table, row));
  }
}

/** A cut brings each number into its bounds alone, which may make lines equal. Renumbering keeps them apart. */
function keep(columns: Columns, fill: Fill, { before, start, bounds }: Change): void {
  const { list, cols } = columns;
  const [old, table] = [contentOf(list, before), contentOf(list, fill)];
  if (old === table || areDistinct(columns, table)) return;
  const kept = keptLines(old.rows, table.rows, start.rows);
  const { least, most } = boundsGiven(list.ownOf(), bounds);
  for (const col of kept ? cols : []) {
    const { name, word } = list.fields[col];
    if (word) continue;
    const values = (kept as number[]).map((row) => old.cells[row * old.cols + col]);
    squeeze(values, [[least[name], most[name]]]);
    values.forEach((value, row) => (table.cells[row * table.cols + col] = value));
  }
}

/** How many values a field may have: as a number, and as a term if rules such as `r <= h` give one. */
function measureRoom({ name, word }: Name, bounds: Bounds, { shape }: Builder): Term[] {
  const [least, most] = [bounds.least[name], bounds.most[name]];
  if (word) {
    if (most > LONGEST_COUNTED) return [];
    const size = sizeOf(word.alphabet.values);
    const spellings = range(Number(least), Number(most) + 1).map((length) =>
      Array<Whole>(length).fill(size).reduce(times),
    );
    return [constant(spellings.reduce(plus, 0))];
  }
  const own = namesWhere(shape, (other) => other.list !== undefined || other.role === "measured");
  const terms = shape.rules.flatMap(({ term, names }) =>
    term && names.includes(name) ? [term] : [],
  );
  const endsBy = (sign: number): Term[] =>
    terms
      .map((term) => add(term, multiply(constant(sign), named(name))))
      .filter((rest) => !namesIn(rest).some((other) => own.includes(other)));
  // `rest - name >= 0` gives the most, and `name + rest >= 0` the least with its sign turned.
  const [mosts, leasts] = [endsBy(1), endsBy(-1)];
  const fixed = Number.isFinite(Number(most)) ? [constant(sizeOf([[least, most]]))] : [];
  const byNames = (terms: Term[]): Term | undefined =>
    terms.find((term) => namesIn(term).length > 0) ?? terms[0];
  const [high, low] = [byNames(mosts), byNames(leasts) ?? constant(-least)];
  return [...(high ? [add(high, low, ONE)] : []), ...fixed];
}

/** What the bounds of the names say of how many lines there can be. */
function limitLength(text: string, { list, cols }: Columns, builder: Builder): void {
  const bounds = findBounds(builder.shape.names, builder.shape.rules);
  const rooms = cols.map((col) => measureRoom(list.fields[col], bounds, builder));
  if (rooms.some(({ length }) => length === 0)) return;
  // These only narrow the bounds, and only where there are lines. The rule itself is checked apart.
  for (const at of [0, -1]) {
    const room = rooms.map((own) => own.at(at) as Term).reduce(multiply);
    builder.addRule({
      ...notNegative(text, subtract(room, list.length)),
      list,
      isRoom: true,
      holds: () => true,
    });
  }
}

export function addDistinctLines(text: string, columns: Columns, builder: Builder): void {
  builder.addRule({
    text,
    names: [],
    needsContents: true,
    holds: (_, fill) => areDistinct(columns, contentOf(columns.list, fill)),
  });
  builder.whenBounded(() => limitLength(text, columns, builder));
  builder.block.menders.push({
    turn: TURNS.setLinesApart,
    bringAbout: (fill, making) => bringAbout(columns, fill, making),
    keep: (fill, change) => keep(columns, fill, change),
  });
}
