// Makes one input in two steps. The numbers come first: they are cheap, and say how large it will be.
import { createRandom, type Random } from "@grid/grid-io/internal/generators";
import type { Bounds } from "../bounds";
import { type Bulk, measure } from "../instance";
import {
  createTable,
  type GridPart,
  type Instance,
  isSize,
  loneNumbersOf,
  type ListPart,
  type Shape,
  type Table,
  tablesOf,
  type Test,
  TESTS,
  variablesWhere,
} from "../shape";
import { evaluate } from "../term";
import { intersect, sizeOf, toValueSet, valueAt } from "../value-set";
import { choose, raiseTogether, weighLeast, type Wish, within } from "./choose-numbers";
import { enforce, type Preferences } from "./enforce";
import { paint } from "./paint";
import type { Space } from "./space";
import type { Style } from "./styles";

/** The weight that only the extreme of a bound goes past. */
const USUAL_WEIGHT = 1_000_100;
/** Past this many, test cases and the lines of a list repeat earlier ones. */
const MOST_DIFFERENT = { tests: 100, lines: 2000 };

export interface Draft extends Bulk {
  readonly style: Style;
  readonly seed: number;
  /** For each test case, bounds in which its numbers are fixed. */
  readonly tests: readonly { readonly bounds: Bounds; readonly values: readonly number[] }[];
}

/** The bounds with the raised sizes at their most. If together they would pass the reader's limits, they go less far. */
function raise(
  { shape, bounds, heaviest }: Space,
  raised: readonly number[],
): { bounds: Bounds; weight: number } {
  const free = raiseTogether(shape, bounds, raised, 4 * heaviest);
  const weight =
    raised.length === 1 || weighLeast(shape, free) <= heaviest ? heaviest : USUAL_WEIGHT;
  return { bounds: raiseTogether(shape, bounds, raised, weight), weight };
}

export function draftInstance(space: Space, style: Style, random: Random): Draft | undefined {
  if (space.withoutLines && !style.raised && random(10) === 0)
    return draftInstance(space.withoutLines, style, random);
  const { shape } = space;
  const { bounds, weight } = style.raised
    ? raise(space, style.raised)
    : { bounds: space.bounds, weight: USUAL_WEIGHT };
  const numbers = loneNumbersOf(shape);
  const order = [...variablesWhere(shape, isSize), ...numbers];
  // Rules about a list count here too, so that its lines can be made.
  const pick = (from: Bounds, indices: number[]): Bounds | undefined =>
    choose(shape.rules, from, indices, within(shape, weight, style.wish(random)));
  const counted = pick(bounds, [TESTS]);
  if (!counted || counted.least[TESTS] > space.heaviest) return undefined;
  const tests: Draft["tests"][number][] = [];
  for (let at = 0; at < counted.least[TESTS]; at++) {
    const fixed =
      at < MOST_DIFFERENT.tests ? (pick(counted, order) ?? tests[0]?.bounds) : undefined;
    if (!fixed && at === 0) return undefined;
    tests.push(
      fixed ? { bounds: fixed, values: fixed.least } : tests[random(MOST_DIFFERENT.tests)],
    );
  }
  const bulk = measure(shape, tests);
  return bulk.weight > space.heaviest
    ? undefined
    : { ...bulk, style, tests, seed: random(2 ** 32) };
}

function fillList(
  shape: Shape,
  index: number,
  { rows, cols, cells }: Table,
  bounds: Bounds,
  wish: Wish,
  random: Random,
): void {
  const { variables } = shape.parts[index] as ListPart;
  const rules = shape.rules.filter(({ list }) => list === index);
  for (let row = 0; row < rows; row++) {
    const line = row < MOST_DIFFERENT.lines ? choose(rules, bounds, variables, wish) : undefined;
    const earlier = line || row === 0 ? 0 : random(row) * cols;
    for (let col = 0; col < cols; col++)
      cells[row * cols + col] = line ? line.least[variables[col]] : cells[earlier + col];
  }
}

function fillGrid(
  shape: Shape,
  test: Test,
  index: number,
  bounds: Bounds,
  style: Style,
  random: Random,
): void {
  const table = test.tables[index];
  const {
    cols,
    cells: { length },
  } = table;
  const isRare = (count: number): boolean => bounds.most[count] <= Math.max(1, length / 3);
  const counts = variablesWhere(shape, ({ part }) => part === index);
  const rare = toValueSet(
    counts.filter(isRare).flatMap((count) => shape.variables[count].counted ?? []),
  );
  const inset = Number(
    index === shape.firstGrid && shape.rules.some(({ kind }) => kind === "border"),
  );
  paint(table, shape.parts[index] as GridPart, style.look(random), { rare, inset }, random);

  const preferences: Preferences = {
    countWish(count, least, most, now) {
      if (!isRare(count)) return now;
      if (style.counts === "most") return most;
      return style.counts ? least : least + random(most - least + 1);
    },
    *spots() {
      if (style.counts === "corners") yield* [inset * (cols + 1), length - 1 - inset * (cols + 1)];
      for (let tries = 0; tries < 3 * length; tries++) yield random(length);
    },
    // No rare value is painted, and chance alone would seldom put one under a position.
    cellWish(allowed) {
      const wanted = intersect(allowed, rare);
      if (wanted.length === 0 || random(2) === 0) return undefined;
      return valueAt(wanted, random(Math.min(sizeOf(wanted), 2 ** 32)));
    },
  };
  enforce(shape, test, index, bounds, preferences);
}

/** The result must still be checked, since rules about cells can clash with the numbers. */
export function completeInstance(shape: Shape, { style, seed, tests }: Draft): Instance {
  const random = createRandom(seed);
  const made = new Map<object, Test>();
  for (const draft of new Set(tests)) {
    const { bounds, values } = draft;
    const tables: Table[] = [];
    for (const [index, part] of tablesOf(shape)) {
      tables[index] = createTable(part, evaluate(part.rows, values), evaluate(part.cols, values));
      if (part.kind === "list")
        fillList(shape, index, tables[index], bounds, style.wish(random), random);
    }
    const test = { values, tables };
    // The lists are first, because their lines may hold positions.
    for (const [index, { kind }] of tablesOf(shape))
      if (kind === "grid") fillGrid(shape, test, index, bounds, style, random);
    made.set(draft, test);
  }
  return { style: style.name, tests: tests.map((draft) => made.get(draft) as Test) };
}
