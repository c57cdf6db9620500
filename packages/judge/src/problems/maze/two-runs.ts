import type { Position } from "@grid/grid-io";
import { describePosition } from "@grid/grid-io/internal/geometry";
import { formatMaze, type Maze } from "@grid/maze-strategy";
import { isStart, STONE, withoutStones } from "@grid/maze-strategy/internal";
import type { Failure, Judging, Launch, Rejection, Run, Trial } from "../../judging";
import { checkStones } from "./check";
import { createDecoy } from "./decoy";
import { drawRunOne, drawRunTwo } from "./draw";
import { aimStarts, chooseStarts, type MazeCase } from "./starts";
import { WalkDialogue } from "./dialogue";

export interface MazeOptions {
  /** How many starts to try in each maze. */
  readonly starts?: number | "all";
  /** The only start to try. */
  readonly start?: Position;
}

/** The failing start, the farthest and two suspects at most: a shrinking step must be cheap. */
const STARTS_WHILE_SHRINKING = 4;

const NO_STONES =
  "Run 1 placed no stones here. They are all that it can tell run 2: a file or a variable is of no use, because run 1 is given another maze in between.";

/** A user's test may have stones, which are not part of run 1's input. */
export const formatRunOne = (maze: Maze): string =>
  formatMaze(withoutStones(maze), { header: true });

/** While shrinking, the extra process is spared a solution that does use its stones. */
const needsDecoy = (marked: Maze, trial: Trial): boolean =>
  !trial.isShrinking || !marked.cells.includes(STONE);

export interface WalkFailure extends Failure {
  readonly moves: number;
}

async function testWalk(
  marked: Maze,
  start: Position,
  launch: Launch,
  first: Run,
): Promise<WalkFailure | undefined> {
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
    hint:
      rejection.position && dialogue.isOver && !marked.cells.includes(STONE)
        ? NO_STONES
        : undefined,
    draw: (title) => drawRunTwo(dialogue, title),
  };
}

export function testBothRuns({
  starts: count,
  start: only,
}: MazeOptions): Judging<MazeCase>["test"] {
  function startsFor(input: MazeCase, marked: Maze, trial: Trial): Position[] {
    const { seed, isShrinking, repeats } = trial;
    if (repeats) return repeats.start ? [repeats.start] : [];
    const { aimedStarts } = input;
    if (isShrinking)
      return aimStarts(marked, input).slice(0, aimedStarts ?? STARTS_WHILE_SHRINKING);
    if (only) return [only];
    if (aimedStarts && count === undefined) return aimStarts(marked).slice(0, aimedStarts);
    return chooseStarts(marked, { count, seed });
  }
  return async (input, launch, trial) => {
    const run = await launch(formatRunOne(input));
    const marked = run.rejection ?? checkStones(input, run.output);
    if ("rule" in marked) {
      const message = `in run 1, ${marked.message}`;
      const draw: Failure["draw"] = (title) => drawRunOne(input, run, title);
      return { verdict: "WA", ...marked, message, runs: [run], draw };
    }
    // Its outcome is not judged, since it is no part of this case.
    if (needsDecoy(marked, trial)) await launch(formatRunOne(createDecoy(input)));
    const starts = startsFor(input, marked, trial);
    for (const start of starts) {
      const failure = await testWalk(marked, start, launch, run);
      if (failure) return failure;
    }
    trial.onCoverage?.({ tried: starts.length, total: marked.cells.filter(isStart).length });
    return undefined;
  };
}
