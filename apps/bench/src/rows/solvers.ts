import { generateColoring, type Grid, recolor } from "@grid/four-coloring";
import { generateMaze, placeStones, runWalker, verifyAllStarts } from "@grid/maze-strategy";
import { assertSame, RUNS, time } from "../measure";
import { compile, compiler, run } from "../programs";
import { Table } from "../table";

export function benchSolvers(): void {
  const table = new Table("Solvers", ["Work", "Baseline", "Ours", "Theirs", "Ratio"]);
  const maze = generateMaze({ rows: 2048, cols: 2048, seed: 1, family: "rubble" });
  const placing = time(() => placeStones(maze));

  if (compiler) {
    const program = compile("baselines");
    const compare = (
      work: string,
      method: string,
      input: Grid,
      ours: { milliseconds: number; result: Grid },
      target: number,
    ): void => {
      const { stdout, stderr } = run(
        [program, method, `${input.rows}`, `${input.cols}`, `${RUNS}`],
        input.cells,
      );
      assertSame(work, ours.result.cells, stdout);
      table.addRatio([work, "C++ -O2"], ours.milliseconds, Number(stderr), target);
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
        time(() => recolor(grid, { method })),
        target,
      );
    }
    compare("`placeStones`, 2048², 25% walls", "stones", maze, placing, 1.5);
  }

  const verifying = time(() => verifyAllStarts(placing.result));
  const { ok, moves } = verifying.result;
  const farthest = moves.indexOf(moves.reduce((most, count) => Math.max(most, count)));
  const walk = runWalker(placing.result, {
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
