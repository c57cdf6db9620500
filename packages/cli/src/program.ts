import { describeError } from "@grid/runner";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { asksForTestlib, TESTLIB } from "./checker-protocols";
import { EXIT_BAD_INPUT } from "./exit-status";
import { escapeLines, writeError, writeOutput } from "./io/output";
import { PROBLEMS } from "./problems";

/** How every fault of usage or input is reported. */
const failure = asksForTestlib(process.argv.slice(2))
  ? TESTLIB.fail
  : { status: EXIT_BAD_INPUT, opening: "grid:" };

export type AddCommand = (program: Command) => void;

const program = new Command("grid")
  .description("Solve, check, draw and judge grid problems.")
  .version(version)
  .exitOverride()
  .configureOutput({
    writeOut: writeOutput,
    writeErr: writeError,
    outputError: (text, write) => write(escapeLines(text.replace(/^error:/, failure.opening))),
  })
  .addHelpText(
    "after",
    `
Problems:
${PROBLEMS.map(({ name, summary }) => `  ${name.padEnd(10)}${summary}`).join("\n")}

Examples:
  grid new maze solution.py
  grid judge maze solution.py
  grid stress main.py --against brute.py
  grid shape test > shape.txt
  grid grade maze submissions/ --csv grades.csv
  grid generate coloring --size 5 | grid solve coloring
  grid generate maze --size 9 | grid render maze
  grid judge --help

Exit status: 0 for success, 1 for a rejected answer, 2 for bad input or usage.`,
  );

export async function runProgram(commands: readonly AddCommand[]): Promise<void> {
  for (const add of commands) add(program);
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has printed the help, the version or the fault already.
    if (!(error instanceof CommanderError))
      writeError(`${failure.opening} ${describeError(error)}\n`);
    else if (error.exitCode === 0) return;
    process.exitCode = failure.status;
  }
}
