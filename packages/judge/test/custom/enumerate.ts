// Naive lists of all inputs that have a given number of cells.

export const range = (length) => Array.from({ length }, (_, index) => index);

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
  function* sequences(cells) {
    if (cells === 0) yield [];
    for (let first = 1; first <= cells; first++)
      for (const text of rectangles(values)(first))
        for (const rest of sequences(cells - first)) yield [text, ...rest];
  }
  return (cells) => [...sequences(cells)].map((list) => wrap(list.join(""), list.length));
}

export const upTo = (most) => range(most).map((index) => index + 1);

/** Every list of that many of the items, with repeats. */
export function* tuplesOf(length, items) {
  if (length === 0) yield [];
  else
    for (const rest of tuplesOf(length - 1, items)) for (const item of items) yield [...rest, item];
}

/** Each row of the values, under each of the lines that `heads` gives for its length. */
export const singleRows = (valuesFor, heads = (n) => [n]) =>
  function* (n) {
    for (const head of heads(n))
      for (const row of gridsOf(1, n, valuesFor(n))) yield `${head}\n${row}`;
  };

/** Each list of lines of the values, under its length. */
export const lists = (width, values) =>
  function* (cells) {
    if (cells % width === 0)
      for (const lines of gridsOf(cells / width, width, values)) yield `${cells / width}\n${lines}`;
  };

/** One word for each way in which that many letters can be equal or differ. */
export function* patternsOf(length, start = "") {
  if (start.length === length) yield start;
  else
    for (const letter of "abcdefghijklmnopqrstuvwxyz".slice(0, new Set(start).size + 1))
      yield* patternsOf(length, start + letter);
}

/** Every way to cut a word into lines. */
export function* cutsOf(word) {
  yield [word];
  for (const length of upTo(word.length - 1))
    for (const rest of cutsOf(word.slice(length))) yield [word.slice(0, length), ...rest];
}
