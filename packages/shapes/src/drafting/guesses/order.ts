// Guesses about a sequence of numbers, which is an array or a column of a list.
import { minus, type Whole } from "../../whole";
import { spanOf } from "../ranges";
import { type Bar, type Guess, sumOf, weighGuess } from "./guess";

export type Sequence = readonly Whole[];

/** In rises. */
const SORTED: Bar = { offer: 5, write: 20 };

export const areDistinct = (values: readonly unknown[]): boolean =>
  new Set(values).size === values.length;

export const countPairs = (count: number): number => (count * (count - 1)) / 2;

/** From the least to the most. */
export function countValuesBetween(values: Sequence): number {
  const [least, most] = spanOf(values);
  return Number(minus(most, least)) + 1;
}

/** People type 1 2 3 4 5 whatever the rules are, so it shows nothing. */
export const isProgression = (values: Sequence): boolean =>
  values.every(
    (value, at) => at < 2 || minus(value, values[at - 1]) === minus(values[1], values[0]),
  );

export function guessSorted(name: string, sequences: readonly Sequence[]): Guess[] {
  const isSorted = (values: Sequence): boolean =>
    values.every((value, at) => at === 0 || values[at - 1] <= value);
  if (!sequences.every(isSorted)) return [];
  const rises = sumOf(sequences, (values) =>
    isProgression(values) ? 0 : new Set(values).size - 1,
  );
  return weighGuess(`sorted(${name})`, `${name} is sorted`, rises, SORTED);
}
