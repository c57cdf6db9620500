import { gridToBytes, plural } from "@grid/grid-io/internal/text";
import { drawMaze, generateMaze, type Maze, placeStones } from "@grid/maze-strategy";
import { findWorstStart, MAZE_FAMILIES } from "@grid/maze-strategy/internal";
import type { ProblemCommands } from "../commands";
import { analyzeMaze } from "./analyze";
import { MAZE_FLAGS, type MazeFlags } from "./flags";
import { readMaze } from "./read";
import { walkIfRunTwo } from "./run-two";

const withStones = (input: Maze, { keepStones }: MazeFlags): Maze =>
  keepStones ? input : placeStones(input);

export const maze: ProblemCommands<Maze, MazeFlags> = {
  summary: "Maze Challenge: place stones that lead a blind walker to the goal",
  flags: MAZE_FLAGS,
  read: readMaze,
  solve: (input) => ({ output: gridToBytes(placeStones(input)) }),
  accepted:
    "the stones of run 1 are legal; only grid judge can tell whether they lead a walker to the goal",
  render(input, title, flags) {
    const marked = withStones(input, flags);
    const { start = findWorstStart(marked), heatMap } = flags;
    return drawMaze(marked, { title, start, heatMap });
  },
  analyze: (input, flags) => analyzeMaze(withStones(input, flags)),
  generate: generateMaze,
  families: MAZE_FAMILIES,
  rerunFlags(_flags, failure) {
    const start = failure?.start;
    return start ? ["--start", `${start.row + 1},${start.col + 1}`] : [];
  },
  describeCoverage({ tried, total }) {
    const more = tried < total ? " To try them all, use --starts all." : "";
    return `Tried ${tried} of ${plural(total, "start")}.${more}`;
  },
  interaction: {
    // Run 1, the decoy, and `FEW_STARTS` in the judge's contest/starts.hpp.
    passes: 2 + 25,
    play: walkIfRunTwo,
  },
};
