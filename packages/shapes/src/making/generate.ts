// Makes one input in two steps. A draft has only the numbers: they are cheap, and say how large it will be.
import { createRandom, type Random } from "@grid/grid-io/internal/generators";
import { type Bounds, boundsGiven, fix, narrow } from "../bounds";
import { describeSize } from "../describe";
import { isLoneNumber, isSize, namesWhere, valuesOf } from "../fill";
import { Input } from "../input";
import { type Bulk, measureBulk, weigh } from "../order";
import type { Block, Drafting, Fill, Making } from "../shape";
import type { Values } from "../term";
import { bisect, clamp, type Whole } from "../whole";
import { choose } from "./choose-numbers";
import type { Space } from "./space";
import type { Style, Wish } from "./style";
import { createWordMaker } from "./words";

/** The weight that only the extreme of a bound goes past. */
const USUAL_WEIGHT = 1_000_100;

export interface Draft {
  readonly fill: Fill;
  readonly bulk: Bulk;
  readonly space: Space;
  readonly style: Style;
  readonly seed: number;
}

/** Lowers a wish until the input can stay within a weight, as far as the rules let it. */
function within({ shape }: Space, weight: number, wish: Wish): Wish {
  return (name, [least, most], bounds) => {
    const wanted = wish(name, [least, most], bounds);
    const fits = (value: Whole): boolean =>
      weigh(shape.root, { ...bounds.least, [name]: value }) <= weight;
    return wanted <= least || fits(wanted) ? wanted : bisect(least, wanted, fits);
  };
}

/** Raises some sizes together as far as they go, so that `n*m <= 10^6` gives a square. */
function raiseTogether(
  { shape, rules, bounds }: Space,
  sizes: readonly string[],
  weight: number,
): Bounds {
  const raise = (value: Whole): Bounds | undefined => {
    const raised = fix(bounds);
    for (const name of sizes)
      raised.least[name] = clamp(value, bounds.least[name], bounds.most[name]);
    return !narrow(rules, raised) && weigh(shape.root, raised.least) <= weight ? raised : undefined;
  };
  return raise(bisect(0, weight + 1, (value) => raise(value) !== undefined)) ?? bounds;
}

/** Sizes that would pass the reader's limits if all were at their most go much less far. */
function weightFor(space: Space, raised: readonly string[]): number {
  const { shape, heaviest } = space;
  const free = weigh(shape.root, raiseTogether(space, raised, 4 * heaviest).least);
  return raised.length === 1 || free <= heaviest ? heaviest : USUAL_WEIGHT;
}

export function draftFill(
  block: Block,
  open: Bounds,
  outer: Values,
  drafting: Drafting,
): Fill | undefined {
  const bounds = drafting.choose(open, [
    ...namesWhere(block, isSize),
    ...namesWhere(block, isLoneNumber),
  ]);
  if (!bounds) return undefined;
  const values = valuesOf(block, outer, bounds.least);
  const contents = block.parts.map((part) =>
    part.draft ? part.draft(bounds, values, drafting) : null,
  );
  return contents.includes(undefined) ? undefined : { block, values, contents };
}

export function draftInput(space: Space, style: Style, random: Random): Draft | undefined {
  const { raised } = style;
  if (space.withoutLines && !raised && random(10) === 0)
    return draftInput(space.withoutLines, style, random);
  const { shape, rules, heaviest } = space;
  const weight = raised ? weightFor(space, raised) : USUAL_WEIGHT;
  const bounds = raised ? raiseTogether(space, raised, weight) : space.bounds;
  const wish = within(space, weight, style.wish(random));
  // Rules about a list count here too, so that its lines can be made.
  const drafting: Drafting = {
    random,
    heaviest,
    choose: (open, names) => choose(rules, open, names, wish),
  };
  const fill = draftFill(shape.root, bounds, {}, drafting);
  if (!fill) return undefined;
  const bulk = measureBulk(fill);
  return bulk.weight > heaviest ? undefined : { fill, bulk, space, style, seed: random(2 ** 32) };
}

export function makeFill(
  { block, values, contents }: Fill,
  outer: Omit<Making, "values" | "makeWord">,
): Fill {
  const bounds = boundsGiven(outer.rules, outer.bounds, values);
  const making = {
    ...outer,
    values,
    bounds,
    makeWord: createWordMaker(outer.style.look, outer.random),
  };
  const fill = {
    block,
    values,
    contents: block.parts.map((part, at) => part.make(making, contents[at])),
  };
  for (const mender of block.menders) mender.bringAbout(fill, making);
  return fill;
}

/** The result must still be checked, since rules about cells can clash with the numbers. */
export function completeInput({ fill, space, style, seed }: Draft): Input {
  const { shape, bounds, rules } = space;
  const isPainted = shape.parts.some(({ alphabet }) => alphabet);
  const made = makeFill(fill, { bounds, rules, style, random: createRandom(seed) });
  return new Input(made, `${isPainted ? `${style.name}, ` : ""}${describeSize(made)}`);
}
