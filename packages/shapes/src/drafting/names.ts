// Names the numbers, words and grids of a layout as a statement would.
import type { Piece } from "./piece";
import { isSizeIn } from "./sizes";

/** Neither has t, which counts cases, or x, which stands between sizes. */
const FOR_SIZES = "nmkqprs";
const FOR_VALUES = "abcdefghijuvwyz";
const FOR_WORDS = `suvw${FOR_VALUES}`;
/** On a line as short as `n m k`, the numbers beside a size are named like sizes. */
const LONGEST_HEADER = 3;

/** The letters for each column of a piece, in the order that they are wanted. */
function chooseLetters(pieces: readonly Piece[], piece: number): string[] {
  const { columns, givesSizes } = pieces[piece];
  const areSizes = Array.from({ length: columns }, (_, column) =>
    isSizeIn({ pieces }, { piece, column }),
  );
  if (givesSizes && columns === 1) {
    if (pieces.length === 1) return [FOR_SIZES];
    // A size that stands alone after other data tends to count queries.
    if (areSizes[0])
      return [piece > 0 && !pieces[piece - 1].givesSizes ? `q${FOR_SIZES}` : FOR_SIZES];
    if (pieces.some(({ sizes }) => sizes.length > 0)) return [`k${FOR_VALUES}`];
  }
  const isHeader = areSizes.includes(true) && columns <= LONGEST_HEADER;
  return areSizes.map((isSize) => (isSize || isHeader ? FOR_SIZES : FOR_VALUES));
}

/** Gives the names of each piece's columns, and a label for it. `areWords` has a flag for each column. */
export function namePieces(
  pieces: readonly Piece[],
  areWords: readonly (readonly boolean[])[],
): { names: string[][]; labels: string[] } {
  const taken = new Set<string>();
  function take(letters: string): string {
    const name = [...letters].find((letter) => !taken.has(letter)) ?? `a${taken.size}`;
    taken.add(name);
    return name;
  }
  const names = pieces.map((_, piece) =>
    chooseLetters(pieces, piece).map((letters, column) =>
      take(areWords[piece][column] ? FOR_WORDS : letters),
    ),
  );
  return { names, labels: pieces.map(({ hasCells }) => (hasCells ? take(FOR_VALUES) : "")) };
}
