import type { Direction, Position } from "@grid/grid-io";
import {
  describePosition,
  DIRECTION_NAMES,
  indexOf,
  isInside,
  neighborOf,
  OPPOSITE,
  positionOf,
} from "@grid/grid-io/internal/geometry";
import {
  BLANK,
  byDirection,
  type Cell,
  createLine,
  FAULT,
  type Glyph,
  type LegendEntry,
  LINE_INK,
  type Mark,
  markAt,
  type Panel,
  START,
  type Step,
} from "@grid/picture";
import type { Board } from "./board";
import { forEachStep } from "./play";

const LINE = /* @__PURE__ */ createLine(0);
/** From the middle of a cell to its side, and from the side behind to the middle. */
const LEAVE = /* @__PURE__ */ byDirection((across, down) => ({
  ink: LINE_INK,
  x: 12,
  y: 12,
  path: `l${12 * across} ${12 * down}`,
  joins: true,
}));
const ENTER = /* @__PURE__ */ byDirection((across, down) => ({
  ink: LINE_INK,
  x: 12 - 12 * across,
  y: 12 - 12 * down,
  path: `l${12 * across} ${12 * down}`,
}));
/** A bar along the side of a cell. */
const EDGE = /* @__PURE__ */ byDirection((across, down) => ({
  ink: { name: "edge", level: 2, paint: `stroke="#9a3412" stroke-width="2.5"` },
  x: 12 + 11 * across - 6 * down,
  y: 12 + 11 * down - 6 * across,
  path: `l${12 * down} ${12 * across}`,
}));
/** A short, thick stroke, since a picture can have 80,000 of these. */
const OBEYED: Glyph = {
  ink: {
    name: "obeyed",
    level: -1,
    paint: `stroke="#a3cbfd" stroke-width="16" stroke-linecap="round"`,
  },
  x: 10,
  y: 12,
  path: "h4",
};

export const gameLegend = (): LegendEntry[] => [
  { glyph: START, meaning: "start" },
  { glyph: OBEYED, meaning: "obeyed" },
  { glyph: { ink: LINE_INK, x: 1, y: 12, path: "h22" }, meaning: "passed over" },
  { glyph: EDGE.R, meaning: "around the edge" },
  { glyph: FAULT, meaning: "visited cell that ends the game" },
];

const OBEYED_IN_TEXT: Glyph = { ink: LINE_INK, x: 0, y: 0, path: "", suffix: "*" };

export const ORDER_LEGEND: LegendEntry[] = [
  { cell: { fill: "#ffffff", label: "1" }, meaning: "start, and so on in the order visited" },
  { glyph: OBEYED_IN_TEXT, meaning: "obeyed; the other numbers were passed over" },
  { glyph: FAULT, meaning: "visited cell that ends the game" },
];

function instructionAt({ counts, directions }: Board, index: number): string {
  return `${counts[index]}${String.fromCharCode(directions[index])}`;
}

export function drawBoard(title: string, board: Board): Panel {
  const { size } = board;
  const cellAt = (index: number): Cell => ({
    fill: BLANK.fill,
    label: instructionAt(board, index),
  });
  return { title, rows: size, cols: size, cellAt, labelLength: `${size}`.length + 1 };
}

export interface GameDrawing {
  readonly panel: Panel;
  readonly caption: string;
  readonly score: number;
  /** Where the first step goes. */
  readonly firstStop: Position;
  /** For a terminal: the cells numbered in the order visited. */
  readonly drawOrder: () => Panel;
}

export function drawGame(board: Board, name: string, start: Position): GameDrawing {
  const { size, counts } = board;
  const plain = drawBoard(name, board);
  const order = new Int32Array(counts.length);
  const obeyed = [indexOf(start, size)];
  const steps: Step[] = [];
  let taken = 0;
  forEachStep(board, start, (fromIndex, toIndex, code) => {
    const direction = String.fromCharCode(code) as Direction;
    const [from, to] = [positionOf(fromIndex, size), positionOf(toIndex, size)];
    order[fromIndex] = steps.length + 1;
    const source = obeyed[obeyed.length - 1];
    const wraps = !isInside(neighborOf(from, direction), plain);
    const collides = order[toIndex] > 0;

    const marks: Mark[] = [markAt(from, (wraps || collides ? LEAVE : LINE)[direction])];
    if (wraps) marks.push(markAt(from, EDGE[direction]), markAt(to, EDGE[OPPOSITE[direction]]));
    if (wraps && !collides) marks.push(markAt(to, ENTER[direction]));
    const way = `${DIRECTION_NAMES[direction]}${wraps ? " around the edge" : ""}`;
    const move = `${way}, ${++taken} of ${counts[source]} for ${instructionAt(board, source)},`;
    let note = `${name} moves ${move} and passes over this cell`;
    if (collides) {
      marks.push(markAt(to, FAULT));
      note = `${name} would move ${way} into this visited cell, so the game ends with score ${steps.length + 1}`;
    } else if (taken === counts[source]) {
      marks.push(markAt(to, OBEYED));
      note = `${name} moves ${move} and lands here, to obey ${instructionAt(board, toIndex)}`;
      obeyed.push(toIndex);
      taken = 0;
    }
    steps.push({ position: to, marks, note });
  });

  const score = steps.length;
  const collision = steps[score - 1].position;
  const title = `${name}: ${score}`;
  const marks = [markAt(start, OBEYED), markAt(start, START)];
  return {
    panel: { ...plain, title, marks, steps, home: start },
    caption: `From ${describePosition(start)}, ${name} scores ${score} and is stopped by ${describePosition(collision)}.`,
    score,
    firstStop: steps[0].position,
    drawOrder: () => ({
      ...plain,
      title,
      cellAt: (index) => (order[index] ? { fill: "#afd7ff", label: `${order[index]}` } : BLANK),
      marks: [
        ...obeyed.map((index) => markAt(positionOf(index, size), OBEYED_IN_TEXT)),
        markAt(collision, FAULT),
      ],
    }),
  };
}
