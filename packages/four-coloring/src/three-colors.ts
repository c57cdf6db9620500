// With three colors each cell has two letters left, which makes the problem 2-SAT.
//
// A letter whose forced choices end without a clash can be kept for good: every free neighbor that
// it could have constrained has been colored too. So a clash always lies within one trial, and if
// both letters of one cell clash, there is no answer.
import type { Grid } from "@grid/grid-io";
import { A, THREE_LETTER_SUM } from "./palette";

const FREE = 0;
const FIRST_LIMIT = 64;
const LIMIT_GROWTH = 8;

/**
 * Gives an answer, or the index of a cell whose two letters both clash.
 *
 * A cell's letters are tried in turn, under a limit that grows geometrically. The work wasted on
 * one is then within a constant factor of the cells that the other colors for good, which makes the
 * whole search linear. Following one letter to its end first would be quadratic.
 *
 * This is one function because a contest-size run is over before the engine can optimize several.
 */
export function searchThreeColors({ cols, cells }: Grid): Uint8Array | number {
  const { length } = cells;
  const result = new Uint8Array(length);
  // The cells colored in this trial, in order, which is also the breadth-first queue.
  const trail = new Int32Array(length);

  for (let start = 0; start < length; start++) {
    let letter = cells[start] === A ? A + 1 : A;
    let limit = FIRST_LIMIT;
    let isLastChance = false;
    while (result[start] === FREE) {
      result[start] = letter;
      trail[0] = start;
      let head = 0;
      let tail = 1;
      let clashes = false;
      for (; head < tail && head < limit && !clashes; head++) {
        const cell = trail[head];
        const taken = result[cell];
        const col = cell % cols;
        // Left, right, above and below.
        for (let side = 0; side < 4; side++) {
          const neighbor = side < 2 ? cell + 2 * side - 1 : cell + (2 * side - 5) * cols;
          if (side < 2 ? col === side * (cols - 1) : neighbor < 0 || neighbor >= length) continue;
          if (result[neighbor] === taken) {
            clashes = true;
          } else if (result[neighbor] === FREE && cells[neighbor] !== taken) {
            result[neighbor] = THREE_LETTER_SUM - taken - cells[neighbor];
            trail[tail++] = neighbor;
          }
        }
      }
      if (head === tail && !clashes) break;
      if (clashes && isLastChance) return start;

      for (let at = 0; at < tail; at++) result[trail[at]] = FREE;
      letter = THREE_LETTER_SUM - letter - cells[start];
      isLastChance = clashes;
      limit = clashes ? length : Math.min(length, limit * LIMIT_GROWTH);
    }
  }
  return result;
}
