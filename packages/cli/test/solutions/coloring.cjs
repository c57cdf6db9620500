// Usage: coloring.cjs LETTERS [MISTAKE]. With no mistake this is right, and unlike the library: it
// prefers the last letter, and for three colors it propagates depth first.
const [letters, mistake] = process.argv.slice(2);
const [header, ...before] = require("node:fs")
  .readFileSync("/dev/stdin", "utf8")
  .trim()
  .split("\n");
let [rows, cols] = header.split(" ").map(Number);
if (mistake === "assumes-a-square") cols = rows;
if (mistake === "arrays-too-small") rows = Math.min(rows, 256);
const after = Array.from({ length: rows }, () => Array(cols));
const optionsAt = (row, col) =>
  [...letters]
    .reverse()
    .filter((letter) => letter !== before[row][col] || mistake === "may-keep-a-letter");

function greedy(row, col) {
  const above = mistake === "ignores-above" ? undefined : after[row - 1]?.[col];
  const left = mistake === "ignores-left" ? undefined : after[row][col - 1];
  return (after[row][col] = optionsAt(row, col).find(
    (letter) => letter !== above && letter !== left,
  ));
}

function propagate(startRow, startCol, startLetter) {
  const trail = [];
  const stack = [[startRow, startCol, startLetter]];
  while (stack.length > 0) {
    const [row, col, letter] = stack.pop();
    if (after[row][col] === letter) continue;
    if (after[row][col]) {
      for (const [r, c] of trail) after[r][c] = undefined;
      return false;
    }
    after[row][col] = letter;
    trail.push([row, col]);
    for (const [r, c] of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ]) {
      if (before[r]?.[c] && before[r][c] !== letter)
        stack.push([r, c, optionsAt(r, c).find((other) => other !== letter)]);
    }
  }
  return true;
}

const search = (row, col) =>
  after[row][col] || optionsAt(row, col).some((letter) => propagate(row, col, letter));
const settle = letters.length > 3 || mistake === "never-backtracks" ? greedy : search;
const isSolved = after.every((line, row) => [...line.keys()].every((col) => settle(row, col)));
console.log(isSolved ? after.map((line) => line.join("")).join("\n") : "IMPOSSIBLE");
