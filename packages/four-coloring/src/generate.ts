import type { Grid } from "@grid/grid-io";
import { assertObject, assertSize, rejectArgument } from "@grid/grid-io/internal/arguments";
import { createRandom, pickFamily, type Random, shuffle } from "@grid/grid-io/internal/generators";
import type { Size } from "@grid/grid-io/internal/geometry";
import { doomedChains, doubleClash, lateClash } from "./generate-chains";
import { A, colorsOf } from "./palette";

type Family = (size: Size, colors: number, random: Random, seed: number) => Grid;

function fillWith({ rows, cols }: Size, pickColor: () => number): Grid {
  const cells = new Uint8Array(rows * cols);
  for (let index = 0; index < cells.length; index++) cells[index] = A + pickColor();
  return { rows, cols, cells };
}

const anyLetters: Family = (size, colors, random) => fillWith(size, () => random(colors));

const oneLetter: Family = (size, colors, random) => {
  const color = random(colors);
  return fillWith(size, () => color);
};

const thin: Family = ({ rows, cols }, colors, random, seed) => {
  const thickness = Math.min(1 + random(2), rows, cols);
  const isTall = rows === cols ? random(2) === 0 : rows > cols;
  return anyLetters(
    isTall ? { rows, cols: thickness } : { rows: thickness, cols },
    colors,
    random,
    seed,
  );
};

/** Draws an answer first, then gives every cell some other letter. */
const solvable: Family = ({ rows, cols }, colors, random) => {
  const answer = new Uint8Array(rows * cols);
  for (let index = 0; index < answer.length; index++) {
    const left = index % cols > 0 ? answer[index - 1] : -1;
    const above = index >= cols ? answer[index - cols] : -1;
    do answer[index] = random(colors);
    while (answer[index] === left || answer[index] === above);
  }
  return {
    rows,
    cols,
    cells: answer.map((color) => A + ((color + 1 + random(colors - 1)) % colors)),
  };
};

/** The smallest blocks with no answer, by palette. No grid that contains one has an answer. */
const DEAD_BLOCKS: Partial<Record<number, number[][]>> = {
  2: [[0, 0]],
  3: [
    [0, 1, 2],
    [2, 1, 0],
  ],
};

const impossible: Family = (size, colors, random, seed) => {
  const block = DEAD_BLOCKS[colors];
  if (!block) rejectArgument("colors", colors, "2 or 3: with more, no grid is impossible");
  const { rows, cols } = size;
  const [height, width] = [block.length, block[0].length];
  const fitsFlat = rows >= height && cols >= width;
  const fitsUpright = rows >= width && cols >= height;
  if (!fitsFlat && !fitsUpright) {
    const expected = `at least ${height} x ${width}: no smaller grid is impossible`;
    rejectArgument("the size", `${rows} x ${cols}`, expected);
  }
  const grid = solvable(size, colors, random, seed);
  const isFlat = fitsFlat && (!fitsUpright || random(2) === 0);
  const top = random(rows - (isFlat ? height : width) + 1);
  const left = random(cols - (isFlat ? width : height) + 1);
  const letters = shuffle([A, A + 1, A + 2].slice(0, colors), random);
  block.forEach((line, down) => {
    line.forEach((color, across) => {
      const [row, col] = isFlat ? [down, across] : [across, down];
      grid.cells[(top + row) * cols + left + col] = letters[color];
    });
  });
  return grid;
};

function ofThreeColors(design: (size: Size, seed: number) => Grid): Family {
  return (size, colors, _, seed) => {
    if (colors !== 3)
      rejectArgument("colors", colors, "3: only three colors make chains that clash");
    return design(size, seed);
  };
}

const FAMILIES = {
  random: anyLetters,
  "one-letter": oneLetter,
  thin,
  solvable,
  impossible,
  "late-clash": /* @__PURE__ */ ofThreeColors(lateClash),
  "double-clash": /* @__PURE__ */ ofThreeColors(doubleClash),
  "doomed-chains": /* @__PURE__ */ ofThreeColors(doomedChains),
};

/** The default comes first. */
export const COLORING_FAMILIES: readonly string[] = /* @__PURE__ */ Object.keys(FAMILIES);

/**
 * Generates a grid to color. The same arguments give the same grid in every release.
 *
 * | Family | Grid |
 * | --- | --- |
 * | `random` (default) | Any letters |
 * | `one-letter` | The same letter everywhere |
 * | `thin` | Any letters, with the shorter side cut down to 1 or 2 |
 * | `solvable` | Has an answer, which large random grids of three colors almost never do |
 * | `impossible` | Has none. Needs 2 colors and 1 × 2 cells, or 3 colors and 2 × 3, either way up |
 * | `late-clash` | Has an answer, but one letter of a corner cell clashes at the end of a chain through two thirds of the grid |
 * | `double-clash` | Has none, because that chain clashes at both ends. Needs 2 × 3 cells, either way up |
 * | `doomed-chains` | Has an answer, but in most cells one letter runs far and then clashes |
 *
 * The last three defeat searches that look only so far ahead, or that take quadratic time. They
 * need 3 colors, and are fixed designs: any 48 seeds in a row give them turned and mirrored every
 * way, with the letters in every order.
 *
 * Later releases may add families. Takes O(cells) time and memory, for up to 25 million cells.
 *
 * @throws {@link GridError} `unknown-family`, which lists the known ones, and `too-large` past 25
 * million cells. Any other bad argument, such as a size or palette that the family cannot use,
 * gives `invalid-argument`.
 * @example
 * ```js
 * const options = { rows: 4, cols: 6, seed: 1, colors: 3 };
 * const grid = generateColoring({ ...options, family: "solvable" });
 * toRows(grid); // => ["AACACC", "CAAACA", "BABABC", "BBCBCB"]
 * console.log(drawColoring(grid, { colors: 3 }).toText());
 * ```
 */
export function generateColoring(options: {
  /** The number of rows, at least 1. */
  readonly rows: number;
  /** The number of columns, at least 1. */
  readonly cols: number;
  /** Picks one input of the family: a whole number from 0 to 2³² − 1. */
  readonly seed: number;
  /** The kind of input: a name from the table above. The default is `random`. */
  readonly family?:
    | "random"
    | "one-letter"
    | "thin"
    | "solvable"
    | "impossible"
    | "late-clash"
    | "double-clash"
    | "doomed-chains"
    | (string & {});
  /**
   * How many letters there are, from `A` on: 2 to 26. The default is 4 for `random`, `one-letter`
   * and `thin`, and 3 for the others.
   */
  readonly colors?: number;
}): Grid {
  assertObject("options", options);
  assertSize(options);
  const family = pickFamily(FAMILIES, options.family ?? "random");
  const colors = colorsOf(options, [anyLetters, oneLetter, thin].includes(family) ? 4 : 3);
  return family(options, colors, createRandom(options.seed), options.seed);
}
