// Dropping lines can stop at 9 cells where 4 would do. So a small input is also tried against
// lighter ones: itself with a line gone and a few things changed, and others that are wholly new.
import { createRandom, type Random } from "@grid/grid-io/internal/generators";
import type { Shrinker } from "../../judging";
import { hashText } from "../../shrinking/hash";
import type { Bounds } from "../bounds";
import { completeInstance, draftInstance } from "../cases/generate";
import { findSpace } from "../cases/space";
import { everydayStyle } from "../cases/styles";
import { findFirstBreach, formatInstance, measure } from "../instance";
import {
  type Instance,
  isSize,
  loneNumbersOf,
  type Shape,
  tablesOf,
  type Test,
  testAt,
  TESTS,
  variablesWhere,
} from "../shape";
import { cutTest } from "./cut";

const TRIES = 300;
/** This many repeats in a row show that hardly any lighter input is left. */
const MOST_REPEATS = 25;

/** Swaps two cells, which keeps every count, copies one over another, or moves a number by one. */
function disturb(shape: Shape, test: Test, random: Random): Test {
  const numbers = loneNumbersOf(shape);
  const step = 2 * random(2) - 1;
  if (numbers.length > 0 && random(3) === 0) {
    const chosen = numbers[random(numbers.length)];
    return {
      ...test,
      values: test.values.map((value, index) => (index === chosen ? value + step : value)),
    };
  }
  const tables = tablesOf(shape);
  const [index, { kind }] = tables[random(tables.length)];
  const { cells } = test.tables[index];
  if (cells.length === 0) return test;
  const [a, b] = [random(cells.length), random(cells.length)];
  if (kind === "list") cells[a] += step;
  else [cells[a], cells[b]] = [cells[b], step > 0 ? cells[a] : cells[b]];
  return test;
}

function vary(
  shape: Shape,
  stated: Bounds,
  { tests }: Instance,
  random: Random,
): Instance | undefined {
  const sizes = variablesWhere(shape, isSize).filter((index) => index !== TESTS);
  if (sizes.length === 0 || tests.length === 0) return undefined;
  const at = random(tests.length);
  const size = sizes[random(sizes.length)];
  const [rows, cols] = [0, 1].map(() => random(Math.max(1, tests[at].values[size])));
  const whole = testAt({ tests }, at);
  let test = cutTest(shape, stated, whole, { size, amount: 1, rows, cols, movesNumbers: true });
  for (let changes = random(4); test && changes > 0; changes--) test = disturb(shape, test, random);
  return test && { tests: tests.map((old, index) => (index === at ? test : old)) };
}

export async function searchSmaller(
  shape: Shape,
  stated: Bounds,
  shrinker: Shrinker<Instance>,
): Promise<void> {
  const { input } = shrinker;
  const { weight } = measure(shape, input.tests);
  const random = createRandom(hashText(formatInstance(shape, input)) >>> 0);
  const space = findSpace(shape);
  function invent(): Instance | undefined {
    for (let tries = 0; tries < 20; tries++) {
      const draft = draftInstance(space, everydayStyle(space, random(70) / 100, random), random);
      if (draft && draft.weight < weight) return completeInstance(shape, draft);
    }
    return undefined;
  }
  const offered = new Set<string>();
  for (let tries = 0, repeats = 0; tries < TRIES && repeats < MOST_REPEATS; tries++) {
    const candidate = tries % 2 === 0 ? vary(shape, stated, input, random) : invent();
    if (
      !candidate ||
      measure(shape, candidate.tests).weight >= weight ||
      findFirstBreach(shape, candidate)
    )
      continue;
    const text = formatInstance(shape, candidate);
    const isNew = !offered.has(text);
    offered.add(text);
    repeats = isNew ? 0 : repeats + 1;
    if (isNew && (await shrinker.offer(candidate))) return;
  }
}
