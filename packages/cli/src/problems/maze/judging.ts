import type { Position } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { createReferee, drawMaze, formatMaze, generateMaze, type Maze } from "@grid/maze-strategy";
import { readAnswer } from "../../answer";
import { UsageError } from "../../errors";
import type { Failure, Judging, Launch, Rejection, Run, Trial } from "../../judge/judging";
import { buildSuite, combine } from "../../judge/suite";
import { maze as problem, type MazeFlags } from ".";
import { EMPTY, STONE } from "./cells";
import { checkStones } from "./check";
import { type MazeCase, shrinkMaze } from "./shrink";
import { chooseStarts } from "./starts";
import { WalkDialogue } from "./walk-dialogue";

/** The failing start, the farthest and two more: a shrinking step must be cheap. */
const STARTS_WHILE_SHRINKING = 4;

/** A user's test may have stones, which are not part of run 1's input. */
function withoutStones(maze: Maze): Maze {
  return { ...maze, cells: maze.cells.map((cell) => (cell === STONE ? EMPTY : cell)) };
}

const format = (maze: Maze): string => formatMaze(withoutStones(maze), { header: true });

async function testWalk(
  marked: Maze,
  start: Position,
  launch: Launch,
  first: Run,
): Promise<Failure | undefined> {
  const dialogue = new WalkDialogue(marked, start);
  const run = await launch(dialogue);
  const unfinished = dialogue.unfinished();
  const rejection: Rejection | undefined =
    run.rejection ?? (unfinished && { ...unfinished, verdict: "WA" });
  if (!rejection) return undefined;
  const stage = rejection.verdict !== "WA" && dialogue.isOver ? ", after the closing line" : "";
  return {
    ...rejection,
    message: `in run 2 from ${describePosition(start)}${stage}, ${rejection.message}`,
    runs: [first, run],
    start,
    moves: dialogue.attempts.length,
    draw: (title) => drawMaze(marked, { title, start, attempts: dialogue.attempts }),
  };
}

export function createJudging(flags: MazeFlags & { tests?: string }): Judging<MazeCase> {
  if (flags.start && flags.tests === undefined) throw new UsageError("--start needs --tests");
  const startsFor = (input: MazeCase, marked: Maze, { seed, isShrinking }: Trial): Position[] => {
    if (isShrinking)
      return chooseStarts(marked, { count: STARTS_WHILE_SHRINKING, seed, first: input.suspect });
    return flags.start ? [flags.start] : chooseStarts(marked, { count: flags.starts, seed });
  };
  return {
    timeLimit: 5,
    rerunFlags: ({ start }) => (start ? ["--start", `${start.row + 1},${start.col + 1}`] : []),
    suite(seed) {
      // Stones go wrong where there is more than one way to the goal, and often in few such
      // mazes, so many mazes with a few starts each find more than the reverse.
      const looped = ["rubble", "braided", "rooms"];
      const recipes = [
        ...combine([2], ["open", "rubble"], 2),
        ...combine([3, 4, 5, 12, 31, 100], problem.families),
        ...combine([7, 9, 18, 60, 99], looped),
        ...combine([8, 14, 24, 45, 80], ["rubble", "braided"], 3),
      ];
      return buildSuite(recipes, seed, generateMaze);
    },
    admit(maze) {
      if (maze.rows !== maze.cols)
        throw new UsageError(
          `the maze is ${maze.rows} x ${maze.cols}, and the contest's format holds only squares`,
        );
      if (flags.start && createReferee(maze, flags.start).status === "reached") {
        throw new UsageError("--start is on the goal, expected an empty cell");
      }
    },
    format,
    async test(input, launch, trial) {
      const run = await launch(format(input));
      const marked = run.rejection ?? checkStones(input, readAnswer(run.output));
      if ("rule" in marked) {
        const draw: Failure["draw"] = (title) => drawMaze(withoutStones(input), { title });
        return {
          verdict: "WA",
          ...marked,
          message: `in run 1, ${marked.message}`,
          runs: [run],
          draw,
        };
      }
      for (const start of startsFor(input, marked, trial)) {
        const failure = await testWalk(marked, start, launch, run);
        if (failure) return failure;
      }
      return undefined;
    },
    shrink: shrinkMaze,
  };
}
