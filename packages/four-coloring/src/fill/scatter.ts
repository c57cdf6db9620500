// What a seed does to a filled plan. Seeded output is promised for good, so no number here, nor the
// order of any draw, may change.
import { createRandom, type Random } from "@grid/grid-io/internal/generators";
import { type Canvas, lowestOf } from "./canvas";

const SWEEPS = 2;
/** Three colors begin as a checkerboard, and leave a cell little choice. */
const SWEEPS_FOR_THREE = 24;
/** So evening them out can get stuck, and is tried again after one more sweep. */
const ROUNDS_FOR_THREE = 16;
/** Evening out stops after this many cells in a row that could not help. */
const PATIENCE = 500;
const MOST_TRIES_PER_CELL = 8;

/**
 * A fill draws four numbers a cell, and the generators' source would take half of its time. This is
 * a counter through the lowbias32 hash. Its bias, at most `bound` in 2³², is too small to see.
 */
export function createQuickRandom(seed: number): Random {
  const state = Int32Array.of(createRandom(seed)(2 ** 32));
  return (bound) => {
    let bits = (state[0] += 0x9e3779b9 | 0) | 0;
    bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    return (((bits ^ (bits >>> 16)) >>> 0) * 2 ** -32 * bound) | 0;
  };
}

/** Shuffles a filled canvas, and evens out its letters. */
export function scatter(canvas: Canvas, colors: number, random: Random): void {
  mix(canvas, colors === 3 ? SWEEPS_FOR_THREE : SWEEPS);
  const rounds = colors === 3 ? ROUNDS_FOR_THREE : 1;
  for (let round = 1; ; round++) {
    const uses = evenOut(canvas, random).subarray(0, colors);
    if (round === rounds || Math.max(...uses) - Math.min(...uses) <= 1) return;
    mix(canvas, 1);
  }
}

/**
 * Random choices still show the order in which they were made, faintly. Choosing each cell again
 * among its finished neighbors (Glauber dynamics) wears that away.
 */
function mix(canvas: Canvas, sweeps: number): void {
  const { free } = canvas;
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (let at = 0; at < free.length; at++) canvas.paint(free[at]);
  }
}

/** Moves random cells to rarer colors, and gives each color's count. The fixed letters count too. */
function evenOut(canvas: Canvas, random: Random): Int32Array {
  const { cells, free } = canvas;
  const uses = new Int32Array(32);
  for (let cell = 0; cell < cells.length; cell++) uses[cells[cell]]++;
  let triesLeft = free.length && MOST_TRIES_PER_CELL * free.length + PATIENCE;
  for (let idle = 0; idle < PATIENCE && triesLeft > 0; idle++, triesLeft--) {
    const cell = free[random(free.length)];
    const old = cells[cell];
    let rarest = 0;
    let fewest = uses[old] - 2;
    for (let rest = canvas.optionsAt(cell); rest !== 0; rest &= rest - 1) {
      const color = lowestOf(rest);
      if (uses[color] > fewest) continue;
      rarest = (uses[color] === fewest ? rarest : 0) | (1 << color);
      fewest = uses[color];
    }
    if (rarest === 0) continue;
    canvas.paint(cell, rarest);
    uses[old]--;
    uses[cells[cell]]++;
    idle = 0;
  }
  return uses;
}
