import { checkIndex, tabulate } from "./table";

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS = { "top-left": 0, "top-right": 99, "bottom-left": 9900, "bottom-right": 9999 };
/** The first direction on each axis. */
const HEADINGS = ["UL", "UR", "DL", "DR"];

/** Whether a stone on a cell means vertical. */
const MEANINGS = {
  vertical: () => true,
  horizontal: () => false,
  checkerboard: (row, col) => (row + col) % 2 === 0,
};

function mark({ readLine, write }, { mistake, meaning, corner }) {
  const size = Number(readLine());
  const maze = Array.from({ length: size }, () => [...readLine()]);
  const searched = mistake === "misses-a-goal-in-the-last-cell" ? 9999 : Infinity;
  const goal = maze
    .map((row) => row.join(""))
    .join("")
    .slice(0, searched)
    .indexOf("G");
  const [goalRow, goalCol] = [Math.floor(goal / size), goal % size];
  const stride = mistake === "stride-one-short" ? 99 : size;
  const keyOf = (row, col) =>
    mistake === "joins-digits-for-a-key" ? Number(`${row}${col}`) : row * stride + col;
  const seen = new Uint8Array(10_000);
  seen[keyOf(goalRow, goalCol)] = 1;
  const isByParent = mistake?.startsWith("axis-of-");
  const reach = isByParent ? 1 : mistake === "looks-ten-cells-ahead" ? 10 : Infinity;
  const capacity = mistake === "queue-too-small" ? 9000 : Infinity;
  const rounds = mistake === "stops-after-6000-rounds" ? 6000 : Infinity;

  let level = [[goalRow, goalCol]];
  for (let round = 0, queued = 0; level.length > 0 && round < rounds; round++) {
    // As a hash set would, this takes the cells of one distance in no particular order.
    const hash = ([row, col]) => (row * 7919 + col * 104729) % 13;
    if (mistake === "axis-of-any-parent") level.sort((a, b) => hash(a) - hash(b));
    const next = [];
    for (const [fromRow, fromCol] of mistake === "axis-of-a-depth-first-parent"
      ? [level.pop()]
      : level) {
      for (const [down, right] of STEPS) {
        if (round === 0 && down && mistake === "forgets-the-goal's-column") continue;
        for (let far = 1; far <= reach; far++) {
          let [row, col] = [fromRow + far * down, fromCol + far * right];
          if (mistake === "rows-run-together")
            [row, col] = [row + Math.floor(col / size), (col + size ** 2) % size];
          const cell = maze[row]?.[col] ?? "#";
          if (cell === "#" || (mistake === "leaves-out-row-100" && row === 99)) break;
          const isNew = !seen[keyOf(row, col)];
          if (!isNew && (mistake !== "marks-cells-again" || cell === "G")) continue;
          seen[keyOf(row, col)] = 1;
          if (isNew) next.push([row, col]);
          checkIndex((queued += isNew), capacity);
          maze[row][col] = (down !== 0) === MEANINGS[meaning](row, col) ? "S" : ".";
        }
      }
    }
    level = mistake === "axis-of-a-depth-first-parent" ? [...level, ...next] : next;
  }

  if (size === 100 && corner) {
    const [row, col] = [Math.floor(CORNERS[corner] / size), CORNERS[corner] % size];
    if (maze[row][col] === "S") maze[row][col] = ".";
  }
  if (mistake === "overwrites-the-goal") maze[goalRow][goalCol] = ".";
  if (mistake === "repeats-the-size") write(`${size}\n`);
  write(maze.map((row) => `${row.join("")}\n`).join(""));
}

function walk({ readLine, write }, { mistake, meaning, heading, moves: most, keepsHeading }) {
  if (mistake === "reads-to-the-end") while (readLine() !== undefined);
  const directions = [heading[1] === "L" ? "LR" : "RL", heading[0] === "U" ? "UD" : "DU"];
  let last = {};
  let isBack = false;
  for (let moves = 0; moves < most; moves++) {
    const line = readLine();
    const [y, x, given] = line.split(" ").map(Number);
    if (y <= 0) return;
    if (mistake === "table-one-cell-short") checkIndex(y * 100 + x, 10_100);
    if (mistake === "reads-eight-characters" && line.length > 8) throw new Error("bad line");
    const stone = mistake === "expects-one-digit" ? line[4] === "1" : given === 1;
    const isVertical = stone === MEANINGS[meaning](y - 1, x - 1);
    const isBlocked = y === last.y && (x === last.x || mistake === "compares-only-the-row");
    const restarts = mistake === "forgets-its-heading" && !isBlocked;
    if (isVertical !== last.isVertical || restarts) isBack &&= keepsHeading;
    else if (isBlocked && mistake !== "never-turns-around") isBack = !isBack;
    // Turning at the edge saves a move, but only on the way out.
    if (mistake === "turns-at-the-edge-either-way" && (isVertical ? y : x) === 1) isBack = !isBack;
    last = { y, x, isVertical };
    const letter = directions[Number(isVertical)][Number(isBack)];
    write(mistake === "forgets-the-newline" ? letter : `${letter}\n`);
  }
}

export function mazeProgram(choices) {
  const options = {
    meaning: "vertical",
    heading: "DR",
    moves: Infinity,
    keepsHeading: false,
    ...choices,
  };
  return (io) => (io.readLine() === "1" ? mark : walk)(io, options);
}

/** Places no stones, and walks by what it kept from the latest run 1. */
function handsTheMazeOver() {
  const honest = mazeProgram();
  let kept = [];
  return ({ readLine, write }) => {
    const isFirstRun = readLine() === "1";
    let opening = isFirstRun ? "1" : "2";
    honest({
      readLine() {
        const line = opening ?? readLine();
        opening = undefined;
        const [y, x, stone] = line.split(" ");
        return stone ? `${y} ${x} ${Number(kept[y - 1]?.[x - 1] === "S")}` : line;
      },
      write(text) {
        if (isFirstRun) kept = text.split("\n");
        write(text.replaceAll("S", "."));
      },
    });
  };
}

const MISTAKES = [
  "axis-of-any-parent",
  "axis-of-a-depth-first-parent",
  "marks-cells-again",
  "forgets-the-goal's-column",
  "rows-run-together",
  "joins-digits-for-a-key",
  "stride-one-short",
  "leaves-out-row-100",
  "misses-a-goal-in-the-last-cell",
  "queue-too-small",
  "stops-after-6000-rounds",
  "overwrites-the-goal",
  "repeats-the-size",
  "never-turns-around",
  "forgets-its-heading",
  "compares-only-the-row",
  "turns-at-the-edge-either-way",
  "expects-one-digit",
  "reads-eight-characters",
  "table-one-cell-short",
  "reads-to-the-end",
  "forgets-the-newline",
];

export const MAZE = {
  right: {
    checkerboard: mazeProgram({ meaning: "checkerboard" }),
    "stone-means-horizontal": mazeProgram({ meaning: "horizontal", heading: "UR" }),
    "keeps-its-heading": mazeProgram({ heading: "DL", keepsHeading: true }),
  },
  wrong: {
    ...tabulate(MISTAKES, (mistake) => mazeProgram({ mistake })),
    "hands-the-maze-over": handsTheMazeOver(),
    "gives-up-after-1000": mazeProgram({ moves: 1000 }),
    ...Object.fromEntries([
      ...HEADINGS.map((heading) => [
        `gives-up-after-9850, ${heading} first`,
        mazeProgram({ heading, moves: 9850 }),
      ]),
      ...Object.keys(CORNERS).flatMap((corner) =>
        ["vertical", "horizontal"].map((meaning) => [
          `loses-a-${meaning}-stone, ${corner}`,
          mazeProgram({ corner, meaning }),
        ]),
      ),
    ]),
  },
};
