// Naive lists of all inputs that have a given number of cells.
import { range } from "./support";

/** A string holds symbols, and an array numbers. */
export function* gridsOf(rows, cols, values) {
  const gap = typeof values === "string" ? "" : " ";
  for (let code = 0; code < values.length ** (rows * cols); code++) {
    const valueAt = (cell) => values[Math.floor(code / values.length ** cell) % values.length];
    const rowAt = (row) => range(cols).map((col) => valueAt(row * cols + col));
    yield range(rows)
      .map((row) => `${rowAt(row).join(gap)}\n`)
      .join("");
  }
}

export const sidesOf = (cells) =>
  range(cells + 1).flatMap((rows) => (cells % rows === 0 ? [[rows, cells / rows]] : []));

/** Each grid under its sides, and under each of the texts that `between` gives for them. */
export const rectangles = (values, between = () => [""]) =>
  function* (cells) {
    for (const [n, m] of sidesOf(cells))
      for (const lines of between(n, m))
        for (const grid of gridsOf(n, m, values)) yield `${n} ${m}\n${lines}${grid}`;
  };

/** Every list of one or more rectangles, as `wrap` writes it. */
export function listsOfRectangles(values, wrap) {
  function* lists(cells) {
    if (cells === 0) yield [];
    for (let first = 1; first <= cells; first++)
      for (const text of rectangles(values)(first))
        for (const rest of lists(cells - first)) yield [text, ...rest];
  }
  return (cells) => [...lists(cells)].map((list) => wrap(list.join(""), list.length));
}

export const upTo = (most) => range(most).map((index) => index + 1);
