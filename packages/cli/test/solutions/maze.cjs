// Usage: maze.cjs [MISTAKE]. With no mistake this is right, and unlike the library's strategy: the
// stone's meaning alternates like a checkerboard, and sweeps go down or right first.
const { readFileSync, readSync, writeSync } = require("node:fs");

const mistake = process.argv[2];
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const flip = (row, col) => (mistake ? 0 : (row + col) % 2);

let unread = "";
function readLine() {
  const buffer = Buffer.alloc(65536);
  while (!unread.includes("\n")) {
    const count = readSync(0, buffer);
    if (count === 0) process.exit(3);
    unread += buffer.toString("latin1", 0, count);
  }
  const [line] = unread.split("\n", 1);
  unread = unread.slice(line.length + 1);
  return line;
}

function mark() {
  const maze = Array.from({ length: Number(readLine()) }, () => [...readLine()]);
  const goalRow = maze.findIndex((row) => row.includes("G"));
  const queue = [[goalRow, maze[goalRow].indexOf("G"), 0]];
  const seen = new Set([`${queue[0].slice(0, 2)}`]);
  const reach = mistake === "axis-of-any-parent" ? 1 : Infinity;
  // As a hash set would, this takes the cells of one distance in no particular order.
  const hash = ([row, col]) => (row * 7919 + col * 104729) % 13;
  const goal = queue[0];
  for (let distance = -1; queue.length > 0;) {
    if (reach === 1 && queue[0][2] > distance) queue.sort((a, b) => hash(a) - hash(b));
    const [fromRow, fromCol, reached] = queue.shift();
    distance = reached;
    for (const [down, right] of STEPS) {
      for (let far = 1; far <= reach; far++) {
        const [row, col] = [fromRow + far * down, fromCol + far * right];
        if ((maze[row]?.[col] ?? "#") === "#") break;
        if (seen.has(`${row},${col}`)) continue;
        seen.add(`${row},${col}`);
        queue.push([row, col, distance + 1]);
        if (Math.abs(down) !== flip(row, col)) maze[row][col] = "S";
      }
    }
  }
  if (mistake === "overwrites-the-goal") maze[goal[0]][goal[1]] = ".";
  writeSync(1, maze.map((row) => `${row.join("")}\n`).join(""));
}

function walk() {
  if (mistake === "reads-to-the-end") readFileSync(0);
  let last = {};
  let isBack = false;
  for (let moves = 0; moves < (mistake === "gives-up-after-1000" ? 1000 : Infinity); moves++) {
    const line = readLine();
    const [y, x, stone] = line.split(" ").map(Number);
    if (y <= 0) return;
    const isVertical = stone !== flip(y, x);
    const restarts = mistake === "forgets-its-heading" && line !== last.line;
    if (isVertical !== last.isVertical || restarts) isBack = false;
    else if (line === last.line && mistake !== "never-turns-around") isBack = !isBack;
    last = { isVertical, line };
    const letter = "RLDU"[2 * isVertical + isBack];
    writeSync(1, mistake === "forgets-the-newline" ? letter : `${letter}\n`);
  }
}

if (readLine() === "1") mark();
else walk();
