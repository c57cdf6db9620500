import { assertInteger } from "@grid/grid-io/internal/arguments";
import { describePosition, indexOf, isInside } from "@grid/grid-io/internal/geometry";
import { type Maze, parseMaze } from "@grid/maze-strategy";
import { isStart } from "@grid/maze-strategy/internal";
import type { Problem } from "../../problem";
import { groupBySide } from "../../suites/size-groups";
import { checkStones } from "./check";
import { findDetail, shrinkMaze } from "./shrink";
import { FULL_SIDE, type MazeCase } from "./starts";
import { mazeSuite } from "./suite";
import { formatRunOne, type MazeOptions, testBothRuns } from "./two-runs";

function objectTo(input: Maze, { start }: MazeOptions): string | undefined {
  const { rows, cols, cells } = input;
  if (rows !== cols)
    return `the maze is ${rows} x ${cols}, and the contest's format holds only squares`;
  if (!start || (isInside(start, input) && isStart(cells[indexOf(start, cols)]))) return undefined;
  return `the start is at ${describePosition(start)}, which is not an empty cell of this maze`;
}

export const maze: Problem<MazeCase, MazeOptions> = {
  name: "maze",
  rank: 1,
  isInteractive: true,
  ownOptions: {
    starts(starts) {
      if (starts !== "all") assertInteger("starts", starts as number, 1, Number.MAX_SAFE_INTEGER);
    },
  },
  rules: (options) => ({
    timeLimit: 5,
    parse: parseMaze,
    objectTo: (input) => objectTo(input, options),
    check(input, output) {
      const result = checkStones(input, output);
      return "rule" in result ? result : undefined;
    },
    format: formatRunOne,
    test: testBothRuns(options),
    suite: mazeSuite,
    groupOf: ({ rows }) => groupBySide(rows, FULL_SIDE),
    countDetail: (input) => findDetail(input).length,
    shrink: shrinkMaze,
  }),
};
