// Makes words. Mistakes hide in repeats and periods, which random letters of a whole alphabet never have.
import type { Random } from "@grid/grid-io/internal/generators";
import type { Alphabet } from "../table";
import { pickValue, sizeOf, valueAt } from "../value-set";
import { codesOf, wordOf } from "../words";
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

/** The first few symbols, which other words of the input are likely to have too; or any few; or all. */
function choosePicker({ values }: Alphabet, random: Random): () => number {
  const pickAny = (): number => Number(pickValue(values, random));
  if (random(4) === 0) return pickAny;
  const length = Math.min(Number(sizeOf(values)), 2 + random(3));
  const isFirst = random(3) > 0;
  const few = Array.from({ length }, (_, rank) =>
    isFirst ? Number(valueAt(values, rank)) : pickAny(),
  );
  return () => few[random(length)];
}

/** Its words share their symbols, and some are made from earlier ones. */
export function createWordMaker(
  alphabet: Alphabet,
  look: Look,
  random: Random,
): (length: number) => string {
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
  const earlier: string[] = [];
  return (length) => {
    const model = earlier.length > 0 && random(3) === 0 && codesOf(earlier[random(earlier.length)]);
    const codes = model
      ? repeating(model, length, random(2) && random(model.length))
      : patterns[random(patterns.length)](length, pick, random);
    if (random(3) === 0) codes[random(length)] = pick();
    earlier.push(wordOf(codes));
    return earlier[earlier.length - 1];
  };
}
