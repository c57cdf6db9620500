import type { Board } from "@grid/gamejam-sim";

/** The baseline for `scoreAllStarts`: one plain game a start, with stamps instead of clearing. */
export function simulateEachStart({ size, counts, directions }: Board): Int32Array {
  const scores = new Int32Array(size * size);
  const stamps = new Int32Array(size * size).fill(-1);
  const rowSteps = new Int8Array(128);
  const colSteps = new Int8Array(128);
  rowSteps["U".charCodeAt(0)] = colSteps["L".charCodeAt(0)] = -1;
  rowSteps["D".charCodeAt(0)] = colSteps["R".charCodeAt(0)] = 1;
  for (let start = 0; start < scores.length; start++) {
    let row = Math.floor(start / size);
    let col = start % size;
    let score = 0;
    for (let at = start; stamps[at] !== start;) {
      const rowStep = rowSteps[directions[at]];
      const colStep = colSteps[directions[at]];
      for (let left = counts[at]; left > 0 && stamps[at] !== start; left--) {
        stamps[at] = start;
        score++;
        row += rowStep;
        col += colStep;
        if (row === size) row = 0;
        else if (row < 0) row = size - 1;
        if (col === size) col = 0;
        else if (col < 0) col = size - 1;
        at = row * size + col;
      }
    }
    scores[start] = score;
  }
  return scores;
}
