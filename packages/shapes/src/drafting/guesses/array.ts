// Guesses about a grid of numbers: a range that ends at a name, `distinct` and `sorted`.
import { type Slot, valueOf, type Writing } from "../piece";
import { spanOf } from "../ranges";
import { type Bar, type Guess, sumOf, weighGuess } from "./guess";
import {
  areDistinct,
  countPairs,
  countValuesBetween,
  guessSorted,
  isProgression,
  type Sequence,
} from "./order";

interface ArrayGuesses {
  /** Its rule is a range of cells, such as `1..n`. */
  readonly range?: Guess;
  readonly guesses: readonly Guess[];
}

/** In the cells of the longest. Short examples of any array tend to be permutations, however many there are. */
const PERMUTATION: Bar = { offer: 3, write: 8 };
/** In the different values of the name that the largest cell equals. */
const NAMED_END: Bar = { offer: 1, write: 4 };
/** In pairs of cells that chance would make equal. */
const DISTINCT: Bar = { offer: 3, write: 30 };

/** The earlier number that no cell passes, and that cells reach at the most of its values. */
function findEnd(
  arrays: readonly Sequence[],
  { slots, readings }: Writing,
): { slot: Slot; reached: number } | undefined {
  const tops = arrays.map((cells) => spanOf(cells)[1]);
  const ends = slots.flatMap((slot) => {
    const values = readings.map((reading) => valueOf(slot, reading));
    if (!values.every((value, at) => tops[at] <= value)) return [];
    const reached = values.filter((value, at) => value === tops[at] && !isProgression(arrays[at]));
    return { slot, reached: new Set(reached).size };
  });
  return ends.sort((a, b) => b.reached - a.reached)[0];
}

const countChanceRepeats = (cells: Sequence): number =>
  isProgression(cells) ? 0 : countPairs(cells.length) / countValuesBetween(cells);

/** `cols` is the number that gives the length of an array, and is unset for any other grid. */
export function guessAboutCells(writing: Writing, cols: Slot | undefined): ArrayGuesses {
  const { blocks, label, spell } = writing;
  const arrays = blocks.map((lines) => lines.flatMap(({ numbers }) => numbers));
  const [least] = spanOf(arrays.flat());
  const differ = arrays.every(areDistinct);
  const rule = `distinct(${label})`;
  const runsFrom = (cells: Sequence): boolean =>
    cells.every((cell) => cell < Number(least) + cells.length);

  if (cols && differ && (least === 0 || least === 1) && arrays.every(runsFrom)) {
    const range = `${least}..${spell({ slot: cols, offset: least - 1 })}`;
    const [, longest] = spanOf(arrays.map((cells) => (isProgression(cells) ? 0 : cells.length)));
    const [guess] = weighGuess(rule, `${label} is a permutation`, Number(longest), PERMUTATION);
    return guess ? { range: { ...guess, rule: range }, guesses: [guess] } : { guesses: [] };
  }

  const end = least >= 0 ? findEnd(arrays, writing) : undefined;
  const name = end && spell({ slot: end.slot, offset: 0 });
  const range = `${least > 0 ? 1 : 0}..${name}`;
  const repeats = differ ? sumOf(arrays, countChanceRepeats) : 0;
  return {
    range: weighGuess(range, `no cell is above ${name}`, end?.reached ?? 0, NAMED_END)[0],
    guesses: [
      ...weighGuess(rule, `the cells of ${label} all differ`, repeats, DISTINCT),
      ...(cols ? guessSorted(label, arrays) : []),
    ],
  };
}
