#!/usr/bin/env node
import { describeError, EXIT_BAD_INPUT } from "./errors";
import { writeError } from "./io/output";
import { planQuickSolve } from "./quick-solve";

async function main(): Promise<void> {
  const solve = planQuickSolve(process.argv.slice(2));
  if (!solve) return (await import("./program")).runProgram();
  solve();
  // All output is written by now, so Node need not spend time on cleaning up.
  process.exit();
}

main().catch((error: unknown) => {
  writeError(`grid: ${describeError(error)}\n`);
  process.exitCode = EXIT_BAD_INPUT;
});
