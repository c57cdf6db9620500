import type { Direction, Position } from "@grid/grid-io";
import {
  describePosition,
  DIRECTION_NAMES,
  indexOf,
  samePosition,
} from "@grid/grid-io/internal/geometry";
import { plural, quote } from "@grid/grid-io/internal/text";
import {
  BLANK,
  byDirection,
  type Cell,
  createLine,
  FAULT_INK,
  type Glyph,
  type LegendEntry,
  LINE_SAMPLE,
  markAt,
  type Panel,
  START,
  type Step,
} from "@grid/picture";
import { cellFor, drawCells } from "./draw-cells";
import { type Maze, STONE } from "./maze";
import { createReferee, type Referee } from "./referee";

const LINE = /* @__PURE__ */ createLine(5);
const BLOCKED = /* @__PURE__ */ byDirection((across, down) => ({
  ink: FAULT_INK,
  x: 9.5 + 9 * across,
  y: 9.5 + 9 * down,
  path: "l5 5m0-5-5 5",
}));
const ONE_LEFT: Glyph = {
  ink: { name: "one", level: 2, paint: `fill="none" stroke="#1f2937"` },
  x: 20,
  y: 18,
  path: "l1-1v5.5",
};
/** Filled, so that it hides the 1 that came before it. */
const NONE_LEFT: Glyph = {
  ink: { name: "zero", level: 3, paint: `fill="#fff" stroke="#1f2937"` },
  x: 18.8,
  y: 19.7,
  path: "a2 3 0 1 0 4 0a2 3 0 1 0-4 0",
};
/** The fault's frame, left open at the corner that holds the durability. */
const OPEN_FAULT: Glyph = { ink: FAULT_INK, x: 22.5, y: 14.5, path: "v-13h-21v21h15", flag: "!" };

const MOST_LISTED_MOVES = 10;
const VISITED_FILL = "#afd7ff";

interface Move {
  readonly direction: Direction;
  readonly from: Position;
  readonly to: Position;
  /** The durability of `from` afterward. */
  readonly left: number;
  readonly status: Referee["status"];
}

export interface WalkRecord {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly end: Position;
  readonly status: Referee["status"];
  /** What was given as the next move, and is not one. */
  readonly badMove?: string;
  /** Whether the walk went wrong at its end, as it does in a collapse or with a bad move. */
  readonly hasFault: boolean;
}

export function recordWalk(
  maze: Maze,
  start: Position,
  attempts: string,
  { badMove, mustFinish = false }: { badMove?: string; mustFinish?: boolean } = {},
): WalkRecord {
  const referee = createReferee(maze, start);
  const moves = Array.from(attempts as Iterable<Direction>, (direction): Move => {
    const from = referee.position;
    referee.step(direction);
    const { position: to, status } = referee;
    return { direction, from, to, left: referee.durability(from), status };
  });
  const { position: end, status } = referee;
  const hasFault =
    status === "collapsed" || badMove !== undefined || (mustFinish && status === "walking");
  return { start, moves, end, status, badMove, hasFault };
}

const isBlocked = ({ from, to }: Move): boolean => samePosition(from, to);

/** The rule that a collapse broke, which its last attempt tells. */
export function explainCollapse(wasBlocked: boolean, cell: Position): string {
  return wasBlocked
    ? `was blocked on the second attempt from ${describePosition(cell)}`
    : `stepped onto ${describePosition(cell)}, which two attempts had spent`;
}

export function describeWalk({ start, moves, end, status }: WalkRecord): string {
  if (moves.length === 0) return `The walker starts at ${describePosition(start)}.`;
  const outcome = {
    walking: `is at ${describePosition(end)}`,
    reached: "reaches the goal",
    collapsed: `collapses at ${describePosition(end)}`,
  }[status];
  const count = `${plural(moves.length, "move")}, ${moves.filter(isBlocked).length} of them blocked`;
  return `From ${describePosition(start)} the walker ${outcome} after ${count}.`;
}

function stepFor(move: Move): Step {
  const { direction, from, to, left, status } = move;
  const name = DIRECTION_NAMES[direction];
  const marks = [
    markAt(from, (isBlocked(move) ? BLOCKED : LINE)[direction]),
    markAt(from, left === 1 ? ONE_LEFT : NONE_LEFT),
  ];
  if (status === "collapsed") marks.push(markAt(to, OPEN_FAULT));
  const cost = {
    walking: `${isBlocked(move) ? "this cell" : "the cell behind"} has ${left} left`,
    reached: "this is the goal",
    collapsed: isBlocked(move)
      ? "that was the second attempt from this cell, so it collapses"
      : "this cell has no durability left, so it collapses",
  }[status];
  const action = isBlocked(move) ? `tried ${name} and was blocked` : `moved ${name} to here`;
  return { position: to, marks, note: `${action}; ${cost}` };
}

export function drawWalk(maze: Maze, walk: WalkRecord): { panel: Panel; legend: LegendEntry[] } {
  const { start, moves, end, status, badMove, hasFault } = walk;
  const steps = moves.map(stepFor);
  if (hasFault && status !== "collapsed") {
    const fault = badMove === undefined ? "never came" : `is ${quote(badMove)}, not U, D, L or R`;
    const note = `move ${moves.length + 1} ${fault}`;
    steps.push({ position: end, note, marks: [markAt(end, OPEN_FAULT)] });
  }
  const marks = [markAt(start, START)];
  const legend = [
    { glyph: START, meaning: "start" },
    { glyph: LINE_SAMPLE, meaning: "walk" },
    { glyph: BLOCKED.R, meaning: "blocked attempt" },
    { glyph: ONE_LEFT, meaning: "durability left" },
  ];
  return {
    panel: { ...drawCells(steps.length > 0 ? "Walk" : "Maze", maze), marks, steps, home: start },
    legend: [
      ...legend.slice(0, steps.length > 0 ? undefined : 1),
      ...(hasFault ? [{ glyph: OPEN_FAULT, meaning: "fault" }] : []),
    ],
  };
}

function listMoves(maze: Maze, { moves, end, status, badMove, hasFault }: WalkRecord): string[] {
  const place = ({ row, col }: Position): string => `${row + 1},${col + 1}`;
  const rowFor = (number: number, from: Position, ...rest: string[]): string[] => {
    const hasStone = maze.cells[indexOf(from, maze.cols)] === STONE;
    return [`${number}`, place(from), hasStone ? "yes" : "no", ...rest];
  };
  const first = Math.max(0, moves.length - MOST_LISTED_MOVES);
  const rows = moves.slice(first).map((move, at) => {
    const result = isBlocked(move) ? "blocked" : `to ${place(move.to)}`;
    const flag = move.status === "collapsed" ? " !" : "";
    return rowFor(first + at + 1, move.from, move.direction, result + flag);
  });
  if (hasFault && status !== "collapsed")
    rows.push(rowFor(moves.length + 1, end, badMove === undefined ? "" : quote(badMove), "!"));
  if (rows.length === 0) return [];
  const table = [["Move", "From", "Stone", "Try", "Result"], ...rows];
  const widths = table[0].map((_, at) => Math.max(...table.map((row) => row[at].length)));
  const pad = (text: string, at: number): string =>
    at === 0 ? text.padStart(widths[at]) : text.padEnd(widths[at]);
  return table.map((row) => row.map(pad).join("  ").trimEnd());
}

/** For a terminal: the maze as in its input, but for the start and the fault, and the last moves. */
export function drawPlainWalk(maze: Maze, walk: WalkRecord): ReturnType<typeof drawWalk> {
  const { cols, cells } = maze;
  const visited = new Set(walk.moves.map(({ from }) => indexOf(from, cols)));
  const flagged = new Map<number, Cell>();
  const flag = (position: Position, label: string, fill: string, name: string): LegendEntry => {
    const index = indexOf(position, cols);
    flagged.set(index, { fill, label });
    const stone = cells[index] === STONE ? ", on a stone" : "";
    return { cell: { fill, label }, meaning: `${name}, at ${describePosition(position)}${stone}` };
  };
  const isBoth = walk.hasFault && samePosition(walk.start, walk.end);
  const legend = isBoth ? [] : [flag(walk.start, "@", "#86efac", "start")];
  if (walk.hasFault)
    legend.push(flag(walk.end, "!", "#ff8787", isBoth ? "start and fault" : "fault"));
  const cellAt = (index: number): Cell => {
    const cell = cellFor(cells[index]);
    const isShaded = cell === BLANK && visited.has(index);
    return flagged.get(index) ?? (isShaded ? { ...cell, fill: VISITED_FILL } : cell);
  };
  return { panel: { ...drawCells("Walk", maze), cellAt, aside: listMoves(maze, walk) }, legend };
}
