import { generateColoring, type Grid, recolor } from "@grid/four-coloring";
import { generateMaze, placeStones, runWalker, verifyAllStarts } from "@grid/maze-strategy";
import { assertSame, fastestOf, race, timed } from "../measure";
import { compile, compiler, run } from "../programs";
import { Table } from "../table";

/** The C++ side is a new process each round, and must be timed warm. Ours gets as many runs. */
const RUNS_A_ROUND = 3;

export function benchSolvers(): void {
  const table = new Table("Solvers", ["Work", "Baseline", "Ours", "Theirs", "Ratio"]);
  const maze = generateMaze({ rows: 2048, cols: 2048, seed: 1, family: "rubble" });

  if (compiler) {
    const program = compile("baselines");
    const compare = (
      work: string,
      method: string,
      input: Grid,
      solve: () => Grid,
      target: number,
    ): void => {
      const [ours, theirs] = race(
        () => fastestOf(RUNS_A_ROUND, solve),
        () => {
          const { stdout, stderr } = run(
            [program, method, `${input.rows}`, `${input.cols}`, `${RUNS_A_ROUND}`],
            input.cells,
          );
          return { milliseconds: Number(stderr), result: stdout };
        },
      );
      assertSame(work, ours.result.cells, theirs.result);
      table.addRatio([work, "C++ -O2"], ours.milliseconds, theirs.milliseconds, target);
    };
    const grid = generateColoring({ rows: 4096, cols: 4096, seed: 1 });
    for (const [method, target] of [
      ["smallest", 0.5],
      ["checkerboard", 1],
    ] as const) {
      compare(
        `\`recolor\`, ${method}, 4096²`,
        method,
        grid,
        () => recolor(grid, { method }),
        target,
      );
    }
    compare("`placeStones`, 2048², 25% walls", "stones", maze, () => placeStones(maze), 1.5);
  }

  const marked = placeStones(maze);
  const [verifying, placing] = race(
    timed(() => verifyAllStarts(marked)),
    timed(() => placeStones(maze)),
  );
  const { ok, moves } = verifying.result;
  const farthest = moves.indexOf(moves.reduce((most, count) => Math.max(most, count)));
  const walk = runWalker(marked, {
    row: Math.floor(farthest / maze.cols),
    col: farthest % maze.cols,
  });
  assertSame("verifyAllStarts", [Number(ok), moves[farthest]], [1, walk.moves]);
  table.addRatio(
    ["`verifyAllStarts`, same maze", "`placeStones`"],
    verifying.milliseconds,
    placing.milliseconds,
    3,
  );
  if (!compiler) console.log("\nSkipped the three C++ rows, because g++ was not found.");
}
