// Makes words. Mistakes hide in repeats and periods, which random letters of a whole alphabet never have.
import type { Random } from "@grid/grid-io/internal/generators";
import type { Making } from "../shape";
import type { Alphabet } from "../table";
import { pickValue, sizeOf, valueAt } from "../value-set";
import { wordOf } from "../words";
import { type Look, notableValues } from "./paint";

type Pattern = (length: number, pick: () => number, random: Random) => number[];

const scattered: Pattern = (length, pick) => Array.from({ length }, pick);

const repeating = (unit: readonly number[], length: number, shift = 0): number[] =>
  Array.from({ length }, (_, at) => unit[(at + shift) % unit.length]);

const PATTERNS: Record<string, Pattern> = {
  scattered,
  periodic: (length, pick, random) => repeating(scattered(1 + random(4), pick, random), length),
  runs(length, pick, random) {
    let code = pick();
    return Array.from({ length }, () => (random(3) === 0 ? (code = pick()) : code));
  },
  mirrored(length, pick, random) {
    const half = scattered((length + 1) >> 1, pick, random);
    return Array.from({ length }, (_, at) => half[Math.min(at, length - 1 - at)]);
  },
};

/** A shorter word is a piece of its model, often the first or the last. Any other repeats it, from some place on. */
function borrow(model: readonly number[], length: number, random: Random): number[] {
  const spare = model.length - length;
  const starts = spare > 0 ? [0, spare, random(spare + 1)] : [0, random(model.length)];
  return repeating(model, length, starts[random(starts.length)]);
}

/** The first few symbols, which other words of the input are likely to have too; or any few; or all. */
function choosePicker({ values }: Alphabet, random: Random): () => number {
  const pickAny = (): number => Number(pickValue(values, random));
  if (random(5) === 0) return pickAny;
  const length = Math.min(Number(sizeOf(values)), random(2) ? 2 : 2 + random(3));
  const isFirst = random(3) > 0;
  const few = Array.from({ length }, (_, rank) =>
    isFirst ? Number(valueAt(values, rank)) : pickAny(),
  );
  return () => few[random(length)];
}

/** Its words share their symbols, and some are made from earlier ones. */
function createFamily(alphabet: Alphabet, look: Look, random: Random): (length: number) => string {
  const { texture, ink, background } = look;
  if (ink === "any")
    return (length) => wordOf(Array.from({ length }, () => pickValue(alphabet.values, random)));
  const only = texture === "plain" ? background : texture === "full" ? ink : undefined;
  if (only !== undefined) {
    const notable = notableValues(alphabet);
    return (length) => wordOf([notable[only % notable.length]]).repeat(length);
  }
  const pick = choosePicker(alphabet, random);
  const patterns = [scattered, scattered, ...Object.values(PATTERNS)];
  const earlier: number[][] = [];
  return (length) => {
    const model = earlier.length > 0 && random(2) === 0 && earlier[random(earlier.length)];
    const codes = model
      ? borrow(model, length, random)
      : patterns[random(patterns.length)](length, pick, random);
    if (random(4) === 0) codes[random(length)] = pick();
    earlier.push(codes);
    return wordOf(codes);
  };
}

/** The words of each alphabet are one family. */
export function createWordMaker(look: Look, random: Random): Making["makeWord"] {
  const families = new Map<string, (length: number) => string>();
  return (alphabet, length) => {
    const family = families.get(alphabet.written) ?? createFamily(alphabet, look, random);
    families.set(alphabet.written, family);
    return family(length);
  };
}
