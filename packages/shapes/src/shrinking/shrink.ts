// Shrinks an input by its shape: first its sizes, then its cells and numbers.
import { findBreach } from "../check";
import { isLoneNumber, namesWhere, placesIn } from "../fill";
import { Input } from "../input";
import { compare } from "../order";
import type { Fill, Part } from "../shape";
import { approach, plainValueOf } from "./approach";
import { cutRanges, ownSizes, withNumber } from "./cut";
import { searchSmaller } from "./search";
import { focus, type Shrinker } from "./shrinker";

type Pass = (shrinker: Shrinker<Fill>) => Promise<void>;

/** The heaviest part goes first, since it slows every trial. */
const cutDown: Pass = async (shrinker) => {
  const { block, values } = shrinker.input;
  for (const mender of block.menders) await mender.cutDown?.(shrinker);
  const heaviestFirst = (a: Part, b: Part): number => b.weigh(values) - a.weigh(values);
  for (const part of [...block.parts].sort(heaviestFirst)) {
    if (part.cutDown) await part.cutDown(shrinker);
    else
      for (const size of ownSizes(shrinker.input, part))
        await shrinker.reduce((fill) => cutRanges(fill, size));
  }
};

const simplify: Pass = async (shrinker) => {
  const { block } = shrinker.input;
  for (const part of block.parts) await part.simplify?.(shrinker);
  // Under `len(s) = m`, a list's words may lose their ends or their beginnings.
  const hasListedWords = block.names.some(({ word, list }) => word && list);
  for (const cols of hasListedWords ? [Infinity, 0] : [0])
    for (const name of namesWhere(block, isLoneNumber))
      await approach(shrinker.input.values[name], plainValueOf(block.shape, name), (value) =>
        shrinker.offer(withNumber(shrinker.input, name, value, cols)),
      );
};

async function inEveryFill(shrinker: Shrinker<Fill>, pass: Pass): Promise<void> {
  await pass(shrinker);
  for (const place of placesIn(shrinker.input)) await inEveryFill(focus(shrinker, place), pass);
}

/** One pass, to be repeated while it helps. All that it offers is valid, and smaller than the input. */
export async function shrinkInput(shrinker: Shrinker<Input>): Promise<void> {
  const first = shrinker.input;
  const hasHelped = (): boolean => compare(shrinker.input, first) < 0;
  const root = focus<Input, Fill>(shrinker, {
    get: ({ fill }) => fill,
    put(input, fill) {
      const candidate = new Input(fill);
      return compare(candidate, input) < 0 && !findBreach(fill) ? candidate : undefined;
    },
  });
  await inEveryFill(root, cutDown);
  if (shrinker.isSmall && hasHelped()) return;
  await inEveryFill(root, simplify);
  if (shrinker.isSmall && !hasHelped()) await searchSmaller(shrinker);
}
