// GameJam boards that no family makes.
import { type Board, createBoard, type Direction, generateMatch } from "@grid/gamejam-sim";

interface Instruction {
  count: number;
  direction: Direction;
}

function square(size: number, at: (row: number, col: number) => Instruction): Instruction[][] {
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => at(row, col)),
  );
}

/** Every start scores N². */
export function fullTour(size: number): Board {
  return createBoard(
    square(size, (row, col) => ({ count: 1, direction: row + col === size - 1 ? "D" : "R" })),
  );
}

/** A family's directions, with counts of 1 to `most`. */
export function withCounts(family: string, most: number, size: number): Board {
  // Another seed, or each count would be tied to its direction.
  const { counts } = generateMatch({ size, seed: 2 }).board;
  const { board } = generateMatch({ size, seed: 1, family });
  return { ...board, counts: counts.map((count) => 1 + (count % most)) };
}

/**
 * The top half falls onto one path that winds through the bottom half, and whose counts add up to
 * `depth`, at most N³/5. A method that starts afresh past some depth plays a long game for each leaf.
 */
export function funnel(size: number, depth: number): Board {
  const half = size >> 1;
  const rows = square(size, (row) => ({ count: row < half ? half - row : size, direction: "D" }));
  const path: Instruction[] = [];
  for (let row = half; row < size; row++) {
    const isLeftward = (row - half) % 2 === 1;
    rows[row].forEach((_, step) => {
      const direction = step === size - 1 ? "D" : isLeftward ? "L" : "R";
      path.push(
        Object.assign(rows[row][isLeftward ? size - 1 - step : step], { count: 1, direction }),
      );
    });
  }
  // One step left is also N − 1 steps right. The path then ends on a lap, where the sum is exact.
  let total = path.length - 1;
  for (let at = path.length - size; total < depth; at--) {
    if (path[at].direction !== "L") continue;
    Object.assign(path[at], { count: size - 1, direction: "R" });
    total += size - 2;
  }
  path[path.length - 1 - (total - depth)].count = size;
  return createBoard(rows);
}
