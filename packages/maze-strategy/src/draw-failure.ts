// The judge's pictures. Their title states the fault, so they have no caption.
import type { Picture, Position } from "@grid/grid-io";
import { indexOf, isInside, positionOf } from "@grid/grid-io/internal/geometry";
import { quote } from "@grid/grid-io/internal/text";
import {
  assertDrawable,
  createPicture,
  FAULT,
  fitToGrid,
  markAt,
  MISSING,
  type Panel,
  type Step,
} from "@grid/picture";
import { composeMaze } from "./draw";
import { CELL_LEGEND, drawCells } from "./draw-cells";
import { recordWalk } from "./draw-walk";
import { isStart, type Maze } from "./maze";

/** Says what is wrong with a cell of run 1's output, if anything. Either may be `MISSING`. */
function explainChange(was: number, now: number): string | undefined {
  if (was === now || (isStart(was) && isStart(now))) return undefined;
  const [old, printed] = [was, now].map((code) => quote(String.fromCharCode(code)));
  if (was === MISSING) return `the output has ${printed} here, outside the maze`;
  if (now === MISSING) return "the output has nothing here";
  return `this cell was ${old} and is now ${printed}`;
}

/** One row and one column more than the maze are enough to show that an output is too large. */
function drawOutput(maze: Maze, lines: string[]): Panel {
  const rows = maze.rows + Number(lines.length > maze.rows);
  const cols = maze.cols + Number(lines.some((line) => line.length > maze.cols));
  const output = fitToGrid(lines, { rows, cols });
  const steps: Step[] = [];
  output.cells.forEach((now, index) => {
    const position = positionOf(index, cols);
    const was = isInside(position, maze) ? maze.cells[indexOf(position, maze.cols)] : MISSING;
    const note = explainChange(was, now);
    if (note) steps.push({ position, note, marks: [] });
  });
  const marks = steps.map(({ position }) => markAt(position, FAULT));
  return { ...drawCells("Your output", output), marks, steps };
}

/** For a terminal: the output as it was printed, with a pointer beside each faulty row. */
function pointAtFaults({ steps = [], ...panel }: Panel): Panel {
  const rulerHeight = `${panel.cols}`.length;
  const aside = Array<string>(rulerHeight + panel.rows).fill("");
  for (const { position } of steps)
    aside[rulerHeight + position.row] ||= `! column ${position.col + 1}`;
  return { ...panel, marks: [], aside };
}

/** A maze whose run 1 failed, beside the lines that it printed, if any. */
export function drawFailedStones(
  maze: Maze,
  options: { readonly title: string; readonly lines: Iterable<string> },
): Picture {
  assertDrawable(maze, options);
  const lines: string[] = [];
  for (const line of options.lines) if (lines.push(line) > maze.rows) break;
  const own = drawCells("Maze", maze);
  const printed = lines.length > 0 ? [drawOutput(maze, lines)] : [];
  return createPicture({
    title: options.title,
    caption: [],
    panels: [own, ...printed],
    legend: [...CELL_LEGEND, ...printed.map(() => ({ glyph: FAULT, meaning: "fault" }))],
    opening: 1,
    plain: () => ({ panels: [own, ...printed.map(pointAtFaults)], legend: [] }),
  });
}

/** A run 2 that failed after these legal attempts. `badMove` is a line that was not a move. */
export function drawFailedWalk(
  marked: Maze,
  options: {
    readonly title: string;
    readonly start: Position;
    readonly attempts: string;
    readonly badMove?: string;
  },
): Picture {
  assertDrawable(marked, options);
  const { title, start, attempts, badMove } = options;
  const walk = recordWalk(marked, start, attempts, { badMove, mustFinish: true });
  return createPicture({ ...composeMaze(marked, { title, walk }), caption: [] });
}
