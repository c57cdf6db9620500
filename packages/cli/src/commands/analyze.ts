import type { Command } from "commander";
import { EXIT_REJECTED } from "../exit-status";
import { ENCODING } from "../io/encoding";
import { writeJson, writeOutput } from "../io/output";
import { Source } from "../io/source";
import { parserOf, PROBLEMS } from "../problems";
import type { Analysis, ReadFlags } from "../problems/commands";
import { FILE_OPERAND, JSON_OUTPUT, STRICT } from "./common";
import { addProblemCommand } from "./problem-command";

export function addAnalyze(program: Command): void {
  addProblemCommand<ReadFlags & { json?: boolean }>(program, {
    name: "analyze",
    description: "sum up the outcome of every start",
    problems: PROBLEMS.filter((problem) => problem.analyze),
    operands: FILE_OPERAND,
    flags: [STRICT, ENCODING, JSON_OUTPUT],
    help: `Exits with status 1 if a start fails.

Examples:
  grid analyze gamejam match.in --json
  grid analyze maze marked.txt --keep-stones`,
    run(problem, [file], flags) {
      const input = new Source(file, flags).parse(parserOf(problem, flags));
      const { ok, text, json } = problem.analyze?.(input, flags) as Analysis;
      if (!ok) process.exitCode = EXIT_REJECTED;
      if (flags.json) writeJson(json);
      else writeOutput(text);
    },
  });
}
