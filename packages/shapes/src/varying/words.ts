import type { Random } from "@grid/grid-io/internal/generators";
import { pick } from "../making/lots";
import type { Alphabet } from "../table";
import { pickValue } from "../value-set";
import { codesOf, wordOf } from "../words";
import { flip, ofColumns, shift, swapCells, type TableChange } from "./tables";

/** Changes, adds, drops or moves symbols. A new one is mostly one that the word has. */
export function varyWord(word: string, { values }: Alphabet, random: Random): string {
  const codes = codesOf(word);
  const symbol = random(4) === 0 ? Number(pickValue(values, random)) : pick(codes, random);
  const asRow = (change: TableChange) => (): string =>
    wordOf(change({ rows: 1, cols: codes.length, cells: codes }, random).cells);
  const splice =
    (dropped: number, ...added: number[]) =>
    (): string => {
      codes.splice(random(codes.length + 1 - dropped), dropped, ...added);
      return wordOf(codes);
    };
  const changes = [
    splice(1, symbol),
    splice(1, symbol),
    splice(0, symbol),
    splice(1),
    ...[swapCells, ofColumns(flip), ofColumns(shift)].map(asRow),
  ];
  return pick(changes, random)() || word;
}
