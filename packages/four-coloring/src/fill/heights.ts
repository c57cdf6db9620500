// Give the cells heights that differ by 1 between neighbors, and their remainders mod 3 are a
// three-coloring. Without holes every three-coloring arises so, and a fixed letter only says what
// its cell's height is mod 6. Lowering a level surface until all is met finds one, if there is one.
import { type Canvas, FREE } from "./canvas";

/** The most cells to lower, beyond two for each cell of the plan. */
const STEPS = 4_000_000;

/** 0 and 1 in a checkerboard. */
function parityOf({ sides: [width] }: Canvas, cell: number): number {
  return (Math.floor(cell / width) + (cell % width) + 1) & 1;
}

/** A checkerboard of two neighboring heights, the upper of which is `top`. */
function levelSurface(canvas: Canvas, top: number): Int32Array {
  return new Int32Array(canvas.cells.length).map(
    (_, cell) => top - ((top + parityOf(canvas, cell)) & 1),
  );
}

/** Bellman and Ford's relaxation. It gives up on a surface that sinks to 0, or out of steps. */
function lower({ cells, sides }: Canvas, heights: Int32Array): boolean {
  let wave: number[] = [];
  const capAt = (cell: number, height: number): void => {
    // Steps of 2 keep the parity.
    while (cells[cell] < FREE && (height + 6) % 3 !== cells[cell]) height -= 2;
    if (cells[cell] > FREE || height >= heights[cell]) return;
    heights[cell] = height;
    wave.push(cell);
  };
  heights.forEach((height, cell) => capAt(cell, height));
  for (let steps = STEPS + 2 * cells.length; wave.length > 0;) {
    const lowered = wave;
    wave = [];
    for (const cell of lowered) {
      if (heights[cell] < 0 || steps-- === 0) return false;
      for (const side of sides) capAt(cell + side, heights[cell] + 1);
    }
  }
  return true;
}

/**
 * A color for each cell: a whole filling if heights give one, and otherwise a checkerboard. Where
 * the fixed letters allow, it leaves out the color `spare`.
 */
export function proposeColors(canvas: Canvas, spare: number): Uint8Array {
  const [width] = canvas.sides;
  // Without holes, a surface can fall by no more than the way across the plan.
  const top = 6 * Math.ceil((width + canvas.cells.length / width) / 6 + 1) + spare - 1;
  const heights = levelSurface(canvas, top);
  const surface = lower(canvas, heights) ? heights : levelSurface(canvas, top);
  return new Uint8Array(surface.map((height) => height % 3));
}
