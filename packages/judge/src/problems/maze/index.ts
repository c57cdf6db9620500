import type { Position } from "@grid/grid-io";
import { describePosition, indexOf, isInside } from "@grid/grid-io/internal/geometry";
import { gridToBytes } from "@grid/grid-io/internal/text";
import { drawMaze, generateMaze, type Maze, parseMaze, placeStones } from "@grid/maze-strategy";
import { findWorstStart, isStart, MAZE_FAMILIES } from "@grid/maze-strategy/internal";
import type { Problem } from "../../problem";
import { analyzeMaze } from "./analyze";
import { checkStones } from "./check";
import { MAZE_FLAGS, type MazeOptions } from "./options";
import { readMaze } from "./read";
import { walkIfRunTwo } from "./run-two";
import { findDetail, shrinkMaze } from "./shrink";
import { FULL_SIDE, type MazeCase } from "./starts";
import { mazeSuite } from "./suite";
import { describeStarts, formatRunOne, testBothRuns } from "./two-runs";

function objectTo(input: Maze, { start }: MazeOptions): string | undefined {
  const { rows, cols, cells } = input;
  if (rows !== cols)
    return `the maze is ${rows} x ${cols}, and the contest's format holds only squares`;
  if (!start || (isInside(start, input) && isStart(cells[indexOf(start, cols)]))) return undefined;
  return `--start is at ${describePosition(start)}, which is not an empty cell of this maze`;
}

export const maze: Problem<MazeCase, MazeOptions> = {
  name: "maze",
  summary: "Maze Challenge: place stones that lead a blind walker to the goal",
  rank: 1,
  families: MAZE_FAMILIES,
  flags: MAZE_FLAGS,
  rules(options) {
    const marked = (input: Maze): Maze => (options.keepStones ? input : placeStones(input));
    return {
      timeLimit: 5,
      parse: (input, warn) => readMaze(input, options, warn),
      assertBounds: (text) => parseMaze(text, { strict: true }),
      objectTo: (input) => objectTo(input, options),
      answer: (input) => ({ output: gridToBytes(placeStones(input)) }),
      format: formatRunOne,
      check(input, output) {
        const result = checkStones(input, output);
        return "rule" in result ? result : undefined;
      },
      accepted:
        "the stones of run 1 are legal; only grid judge can tell whether they lead a walker to the goal",
      test: testBothRuns(options),
      describeCoverage: describeStarts,
      interaction: {
        // Run 1, the decoy, and `FEW_STARTS` in contest/starts.hpp.
        passes: 2 + 25,
        play: (lines, write) => walkIfRunTwo(lines, write, options),
      },
      suite: mazeSuite,
      sideOf: ({ rows }) => rows,
      longestSide: () => FULL_SIDE,
      countDetail: (input) => findDetail(input).length,
      shrink: shrinkMaze,
      rerunFlags: ({ start }: { start?: Position } = {}) =>
        start ? ["--start", `${start.row + 1},${start.col + 1}`] : [],
      draw(input, title) {
        const stones = marked(input);
        const { start = findWorstStart(stones), heatMap } = options;
        return drawMaze(stones, { title, start, heatMap });
      },
      generate: generateMaze,
      analyze: (input) => analyzeMaze(marked(input)),
    };
  },
};
