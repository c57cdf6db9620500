import type { Position } from "@grid/grid-io";
import { describePosition, positionOf } from "@grid/grid-io/internal/geometry";
import { type Maze, verifyAllStarts } from "@grid/maze-strategy";
import { isStart, STONE } from "@grid/maze-strategy/internal";
import { formatTable } from "../../io/table";
import type { Analysis } from "../commands";

const MOST_LISTED = { json: 1000, text: 10 };

export function analyzeMaze(maze: Maze): Analysis {
  const { rows, cols, cells } = maze;
  const { ok, failures, moves } = verifyAllStarts(maze);
  const failingStarts: Position[] = [];
  let [starts, stones, total, worst] = [0, 0, 0, -1];
  for (let index = 0; index < cells.length; index++) {
    if (!isStart(cells[index])) continue;
    starts++;
    if (cells[index] === STONE) stones++;
    if (moves[index] >= 0) {
      total += moves[index];
      if (worst < 0 || moves[index] > moves[worst]) worst = index;
    } else if (failingStarts.length < MOST_LISTED.json) {
      failingStarts.push(positionOf(index, cols));
    }
  }
  // The move figures cover the starts that reach the goal, and are null if none does.
  const figures =
    worst < 0
      ? { worstMoves: null, meanMoves: null, worstStart: null }
      : {
          worstMoves: moves[worst],
          meanMoves: total / (starts - failures),
          worstStart: positionOf(worst, cols),
        };

  const { worstMoves, meanMoves, worstStart } = figures;
  const listed = failingStarts.slice(0, MOST_LISTED.text).map(describePosition);
  if (failures > listed.length) listed.push(`and ${failures - listed.length} more`);
  const text = formatTable([
    ["Size", `${rows} x ${cols}`],
    ["Starts", starts],
    ["Stones", stones],
    ["Worst moves", worstStart ? `${worstMoves}, from ${describePosition(worstStart)}` : "none"],
    ["Mean moves", meanMoves?.toFixed(2) ?? "none"],
    ["Failing starts", failures],
    ...listed.map((line) => ["", line] as const),
  ]);
  const json = { ok, rows, cols, starts, stones, ...figures, failures, failingStarts };
  return { ok, text, json };
}
