import { timeOnce } from "../measure";
import { compile, compiler, GRID, run, scratch } from "../programs";
import { Table } from "../table";

export function benchJudge(): void {
  if (!compiler) return console.log("\nSkipped the judge's rows, because g++ was not found.");
  const table = new Table("`grid judge` on a C++ solution, default suite", [
    "Problem",
    "Solution",
    "Verdict",
    "Time",
  ]);
  const solution = compile("solution");
  for (const problem of ["maze", "gamejam", "coloring"]) {
    for (const isWrong of [false, true]) {
      const command = [
        process.execPath,
        GRID,
        "judge",
        problem,
        "--json",
        "--out",
        scratch,
        "--",
        solution,
        problem,
      ];
      const { milliseconds, result } = timeOnce(() =>
        run(isWrong ? [...command, "wrong"] : command, "", Number(isWrong)),
      );
      const { verdict, passed, total } = JSON.parse(result.stdout.toString());
      const cells = [
        problem,
        isWrong ? "wrong on large cases" : "correct",
        `${verdict}, ${passed} of ${total} passed`,
      ];
      table.add(cells, milliseconds / 1000, isWrong ? 30 : 10, " s");
    }
  }
}
