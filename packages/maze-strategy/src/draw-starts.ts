// How our walker fares from every start.
import type { Position } from "@grid/grid-io";
import { describePosition, indexOf, positionOf } from "@grid/grid-io/internal/geometry";
import { plural } from "@grid/grid-io/internal/text";
import { type Cell, createHeatScale, type Panel, type Scene, type Spot } from "@grid/picture";
import { cellFor } from "./draw-cells";
import { explainCollapse } from "./draw-walk";
import { isStart, type Maze } from "./maze";
import { createReferee } from "./referee";
import { verifyAllStarts } from "./verify-all-starts";
import { createWalker } from "./walker";
import { findWorstStart } from "./worst-start";

const FAILING_CELL: Cell = { fill: "#f5c2f0", label: "X" };
/** Finding the rule that a start breaks takes its whole walk. */
const MOST_EXPLAINED = 40;

function explainFailure(maze: Maze, start: Position): Spot {
  const [referee, walker] = [createReferee(maze, start), createWalker()];
  let blocked = false;
  while (referee.status === "walking") ({ blocked } = referee.step(walker.next(referee.observe())));
  const reason = explainCollapse(blocked, referee.position);
  const text = `From ${describePosition(start)}: move ${referee.moves} ${reason}`;
  return { text, panel: 0, position: start };
}

/**
 * Sums up all starts, with a spot for the first that fail or else for the longest walk. It adds a
 * heat map to the maze's own panel, or without one tints the failing starts there.
 */
export function drawStarts(maze: Maze, own: Panel, hasHeatMap: boolean): Omit<Scene, "title"> {
  const { rows, cols, cells } = maze;
  const { moves, failures } = verifyAllStarts(maze);
  const scale = createHeatScale(moves, "move count");
  const fails = (index: number): boolean => moves[index] < 0 && isStart(cells[index]);
  const cellAt = (index: number): Cell => {
    if (!isStart(cells[index])) return cellFor(cells[index]);
    return fails(index) ? FAILING_CELL : scale.cellFor(moves[index]);
  };

  const spots: Spot[] = [];
  for (let index = 0; index < cells.length && spots.length < MOST_EXPLAINED; index++) {
    if (fails(index)) spots.push(explainFailure(maze, positionOf(index, cols)));
  }
  const worst = failures === 0 && findWorstStart(maze, moves);
  if (worst) {
    const length = plural(moves[indexOf(worst, cols)], "move");
    const text = `Go to the longest walk: ${length} from ${describePosition(worst)}`;
    spots.push({ text, panel: 0, position: worst });
  }
  const cut = failures > MOST_EXPLAINED ? ` The first ${MOST_EXPLAINED} are listed.` : "";
  const caption = [
    failures > 0
      ? `With these stones, our walker fails from ${plural(failures, "start")}.${cut}`
      : `Every start reaches the goal, in at most ${plural(scale.most, "move")}.`,
  ];
  const { fill } = FAILING_CELL;
  const cell = hasHeatMap ? FAILING_CELL : { fill, label: "" };
  const legend = failures > 0 ? [{ cell, meaning: "failing start" }] : [];
  if (!hasHeatMap) {
    const tinted = (index: number): Cell => ({
      ...own.cellAt(index),
      ...(fails(index) && { fill }),
    });
    return { caption, spots, legend, panels: [{ ...own, cellAt: tinted }] };
  }
  const labelLength = `${scale.most}`.length;
  const heatMap = { title: "Moves from each start", rows, cols, cellAt, labelLength };
  return { caption, spots, legend: [...scale.legend.slice(1), ...legend], panels: [own, heatMap] };
}
