// Names the numbers of a layout as a statement would.
import type { Piece } from "./piece";
import { isSizeIn } from "./sizes";

/** Neither has t, which counts cases, or x, which stands between sizes. */
const FOR_SIZES = "nmkqprs";
const FOR_VALUES = "abcdefghijuvwyz";
/** On a line as short as `n m k`, the numbers beside a size are named like sizes. */
const LONGEST_HEADER = 3;

/** Gives the names of each piece's columns. */
export function nameColumns(pieces: readonly Piece[]): string[][] {
  const taken = new Set<string>();
  function take(letters: string): string {
    const name = [...letters].find((letter) => !taken.has(letter)) ?? `a${taken.size}`;
    taken.add(name);
    return name;
  }
  return pieces.map(({ columns, givesSizes }, piece) => {
    const areSizes = Array.from({ length: columns }, (_, column) =>
      isSizeIn({ pieces }, { piece, column }),
    );
    const isLone = givesSizes && columns === 1;
    const isHeader = areSizes.includes(true) && columns <= LONGEST_HEADER;
    // A number that comes late and alone tends to count queries.
    if (isLone && isHeader && piece > 0 && !pieces[piece - 1].givesSizes)
      return [take(`q${FOR_SIZES}`)];
    if (isLone && !isHeader && pieces.length > 1 && pieces.some(({ sizes }) => sizes.length > 0))
      return [take(`k${FOR_VALUES}`)];
    const isAll = isLone && pieces.length === 1;
    return areSizes.map((isSize) => take(isSize || isHeader || isAll ? FOR_SIZES : FOR_VALUES));
  });
}
