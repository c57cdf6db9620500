import type { Random } from "@grid/grid-io/internal/generators";
import { contentOf, withContent } from "../fill";
import { pick } from "../making/lots";
import type { List } from "../parts/list";
import type { Fill } from "../shape";
import { range } from "../shrinking/select-cells";
import { codesOf } from "../words";
import { varyNumber } from "./numbers";
import { exchange, flip, type Reordering, shift } from "./tables";
import { varyWord } from "./words";

/** One line takes the place of another, so that it stands twice. */
const repeat: Reordering = (length, random) => {
  const [from, to] = [random(length), random(length)];
  return (line) => (line === to ? from : line);
};

/** Moves whole lines, or changes one number or word. That is also how an edge of a graph moves. */
export function varyList(list: List, fill: Fill, random: Random): Fill {
  const old = contentOf(list, fill);
  const lines = range(0, old.rows);
  if (old.rows === 0) return fill;
  if (random(4) === 0) {
    const sourceOf = pick([exchange, exchange, flip, shift, repeat], random)(old.rows, random);
    return withContent(list, fill, list.select(old, lines.map(sourceOf)));
  }
  const table = list.select(old, lines);
  const [row, col] = [random(old.rows), random(old.cols)];
  const [at, { word }] = [row * old.cols + col, list.fields[col]];
  if (word) {
    table.words[col][row] = varyWord(old.words[col][row], word.alphabet, random);
    table.cells[at] = codesOf(table.words[col][row]).length;
  } else table.cells[at] = varyNumber(old.cells[at], fill, random);
  return withContent(list, fill, table);
}
