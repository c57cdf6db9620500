// Inputs that are a few small changes away from a sample. A sample has what chance never makes,
// such as the word that a program looks for, and the changes carry that to where the mistake is.
import { isGridError } from "@grid/grid-io";
import type { Random } from "@grid/grid-io/internal/generators";
import { findBreach, valuesFor } from "../check";
import { describeSize } from "../describe";
import { everyFill, isLoneNumber, isSize, namesWhere, placesIn, writeFill } from "../fill";
import { Input } from "../input";
import { pick } from "../making/lots";
import type { Space } from "../making/space";
import { readInput } from "../read";
import type { Fill, Shape } from "../shape";
import { countLines, cutFill, keepRules, withNumber } from "../shrinking/cut";
import { max, type Whole } from "../whole";
import { varyNumber } from "./numbers";
import { trim } from "./trim";

const MOST_CHANGES = 3;
/** How many changes are tried for one input, since a rule may refuse any. */
const MOST_TRIES = 12;

type Change = (fill: Fill, random: Random) => Fill | undefined;

/** Drops a line or doubles one. That is most often at an edge, where loops go wrong. */
const resize: Change = (fill, random) => {
  const size = pick(namesWhere(fill.block, isSize), random);
  const last = Math.max(0, countLines(fill, size) - 1);
  const [rows, cols] = [0, 1].map(() => pick([0, last, random(last + 1)], random));
  const amount = random(2) ? 1 : -1;
  const start = { rows, cols };
  const resized = cutFill(fill, { size, amount, start, movesNumbers: random(2) === 0 });
  if (!resized || !findBreach(resized)) return resized;
  // A second change may mend it, as when a doubled edge moves to the new node.
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const mended = changeContents(resized, random);
    if (mended && !findBreach(mended)) return mended;
  }
  return undefined;
};

const changeNumber: Change = (fill, random) => {
  const name = pick(namesWhere(fill.block, isLoneNumber), random);
  return withNumber(fill, name, varyNumber(fill.values[name], fill, random), Infinity);
};

const changeContents: Change = (fill, random) => {
  const places = placesIn(fill);
  if (places.length > 0) {
    const place = pick(places, random);
    const inner = change(place.get(fill), random);
    return inner && place.put(fill, inner);
  }
  const parts = fill.block.parts.filter((part) => part.vary);
  const changed = parts.length > 0 ? pick(parts, random).vary?.(fill, random) : undefined;
  return changed && keepRules(changed, changed);
};

/** The result may break a rule, and the contents of `fill` may be changed on the way. */
function change(fill: Fill, random: Random): Fill | undefined {
  const { names } = fill.block;
  const changes = [
    ...Array<Change>(3).fill(changeContents),
    ...(names.some(isSize) ? [resize] : []),
    ...(names.some(isLoneNumber) ? [changeNumber] : []),
  ];
  return pick(changes, random)(fill, random);
}

/** The reader has the last word on a change, so that no kind of part has to be careful. */
function readIfValid(shape: Shape, text: string): Input | undefined {
  try {
    return readInput(shape, text);
  } catch (error) {
    if (isGridError(error)) return undefined;
    throw error;
  }
}

function findHighest(root: Fill, wanted: string): Whole {
  let highest: Whole = -Infinity;
  for (const fill of everyFill(root))
    for (const { name, list } of fill.block.names)
      if (name === wanted)
        for (const values of valuesFor({ list }, fill)) highest = max(highest, values[name]);
  return highest;
}

/** A name with no upper bound goes no higher than its cap, or than the sample has it. */
function keepsCaps({ capped, bounds }: Space, varied: Fill, start: Fill): boolean {
  return capped.every(
    (name) => findHighest(varied, name) <= max(bounds.most[name], findHighest(start, name)),
  );
}

export class Samples {
  /** The texts that changes begin from. One is missing if its sample cannot be made small. */
  private readonly starts = new Map<Input, string | undefined>();

  constructor(
    private readonly space: Space,
    private readonly all: readonly Input[],
  ) {}

  /** A valid input that is no sample, or nothing if this try led to none. */
  vary(random: Random): Input | undefined {
    const { all, starts } = this;
    if (all.length === 0) return undefined;
    const sample = pick(all, random);
    if (!starts.has(sample)) starts.set(sample, trim(sample)?.text);
    const { shape } = sample.fill.block;
    let text = starts.get(sample);
    let varied: Input | undefined;
    let wanted = 1 + random(MOST_CHANGES);
    for (let tries = 0; text !== undefined && wanted > 0 && tries < MOST_TRIES; tries++) {
      const changed = change(readInput(shape, text).fill, random);
      const next: Input | undefined = changed && readIfValid(shape, writeFill(changed));
      if (
        !next ||
        next.text === text ||
        !keepsCaps(this.space, next.fill, readInput(shape, text).fill)
      )
        continue;
      [varied, text] = [next, next.text];
      wanted--;
    }
    if (!varied || all.some((known) => known.text === text)) return undefined;
    // A sample's own name may be a path, which is not for a student to see.
    return new Input(varied.fill, `varied sample, ${describeSize(varied.fill)}`);
  }
}
