// Dropping lines can stop at 9 cells where 4 would do. So a small input is also tried against
// lighter ones: itself with a line gone and a few things changed, and others that are wholly new.
import { createRandom, type Random } from "@grid/grid-io/internal/generators";
import { findBreach } from "../check";
import { isLoneNumber, isSize, namesWhere, placesIn } from "../fill";
import { hashText } from "../hash";
import { Input } from "../input";
import { everydayStyle } from "../making/everyday";
import { completeInput, draftInput } from "../making/generate";
import { findSpace, type Space } from "../making/space";
import { weigh } from "../order";
import type { Fill } from "../shape";
import { plus } from "../whole";
import { countLines, cutFill } from "./cut";
import type { Shrinker } from "./shrinker";

/** Only an input that is offered costs a run. Most tries give one that is invalid, heavy or known. */
const MOST = { tries: 900, offers: 140 };
/** This many repeats in a row show that hardly any lighter input is left. */
const MOST_REPEATS = 75;

/** So many drafts in a row that are no lighter show the same. */
const MOST_MISSES = 150;

const pick = <Item>(items: readonly Item[], random: Random): Item | undefined =>
  items.length > 0 ? items[random(items.length)] : undefined;

/** Moves a number by one, or changes a part's content in place. */
function disturb(fill: Fill, random: Random): Fill {
  const { block, values, contents } = fill;
  const name = random(3) === 0 && pick(namesWhere(block, isLoneNumber), random);
  if (name)
    return { ...fill, values: { ...values, [name]: plus(values[name], random(2) ? 1 : -1) } };
  const part = pick(
    block.parts.filter((other) => other.disturb),
    random,
  );
  part?.disturb?.(contents[block.parts.indexOf(part)], random);
  return fill;
}

function vary(fill: Fill, random: Random): Fill | undefined {
  const place = pick(placesIn(fill), random);
  if (place) {
    const inner = vary(place.get(fill), random);
    return inner && place.put(fill, inner);
  }
  const size = pick(namesWhere(fill.block, isSize), random);
  if (!size) return undefined;
  const [rows, cols] = [0, 1].map(() => random(Math.max(1, countLines(fill, size))));
  let varied = cutFill(fill, { size, amount: 1, start: { rows, cols }, movesNumbers: true });
  for (let changes = random(4); varied && changes > 0; changes--) varied = disturb(varied, random);
  return varied;
}

/** New inputs that are lighter than `weight`, for as long as they are easy to come by. */
function* invent(space: Space, weight: number, random: Random): Generator<Fill, undefined> {
  for (let misses = 0; misses < MOST_MISSES; misses++) {
    const draft = draftInput(space, everydayStyle(space, random(70) / 100, random), random);
    if (!draft || draft.bulk.weight >= weight) continue;
    misses = 0;
    yield completeInput(draft).fill;
  }
}

export async function searchSmaller(shrinker: Shrinker<Input>): Promise<void> {
  const { fill, text, bulk } = shrinker.input;
  const random = createRandom(hashText(text) >>> 0);
  const { shape } = fill.block;
  if (bulk.weight <= weigh(shape.root, shape.bounds.least)) return;
  const invented = invent(findSpace(shape), bulk.weight, random);
  const offered = new Set<string>();
  for (let tries = 0, repeats = 0; tries < MOST.tries; tries++) {
    if (offered.size >= MOST.offers || repeats >= MOST_REPEATS) return;
    const lighter = tries % 2 === 0 ? vary(fill, random) : invented.next().value;
    if (!lighter || findBreach(lighter)) continue;
    const candidate = new Input(lighter);
    if (candidate.bulk.weight >= bulk.weight) continue;
    repeats = offered.has(candidate.text) ? repeats + 1 : 0;
    offered.add(candidate.text);
    if (repeats === 0 && (await shrinker.offer(candidate))) return;
  }
}
