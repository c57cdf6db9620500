import type { Alphabet, Cells } from "../table";
import { nearest } from "../value-set";
import { approach, FEW_VALUES } from "./approach";
import { indicesWhere, overwrite } from "./select-cells";
import type { Shrinker } from "./shrinker";

/** Makes ranges of cells plain, and then brings those that are left nearer to that. */
export async function simplifyCells(
  shrinker: Shrinker<Cells>,
  { plain, values }: Alphabet,
): Promise<void> {
  const findDetail = (cells: Cells): Int32Array =>
    indicesWhere(cells.length, (cell) => cells[cell] !== plain);
  await shrinker.reduce((cells) => {
    const items = findDetail(cells);
    return { items, without: (from, to) => overwrite(cells, items.subarray(from, to), plain) };
  });
  const cells = shrinker.input;
  const detail = [...findDetail(cells).subarray(0, FEW_VALUES + 1)];
  if (detail.length > FEW_VALUES) return;
  // Equal values first fall together, in case it matters that they are equal.
  const held = new Set(detail.map((cell) => cells[cell]));
  const groups = [...held].map((value) => detail.filter((cell) => cells[cell] === value));
  for (const group of [...groups, ...detail.map((cell) => [cell])]) {
    await approach(shrinker.input[group[0]], plain, (wanted) =>
      shrinker.offer(overwrite(shrinker.input, group, nearest(values, wanted))),
    );
  }
}
