import type { Command } from "commander";
import { EXIT_REJECTED } from "../errors";
import { JSON_OUTPUT, STRICT } from "../flags";
import { writeJson, writeOutput } from "../io/output";
import { Source } from "../io/source";
import type { Analysis, CommonFlags } from "../problem";
import { PROBLEMS } from "../problems";
import { addProblemCommand, FILE_OPERAND } from "./problem-command";

export function addAnalyze(program: Command): void {
  addProblemCommand<CommonFlags & { json?: boolean }>(program, {
    name: "analyze",
    description: "sum up the outcome of every start",
    problems: PROBLEMS.filter((problem) => problem.analyze),
    operands: FILE_OPERAND,
    flags: [STRICT, JSON_OUTPUT],
    help: `Exits with status 1 if a start fails.

Examples:
  grid analyze gamejam match.in --json
  grid analyze maze marked.txt --keep-stones`,
    run(problem, [file], flags) {
      const input = new Source(file).parse((bytes) => problem.parse(bytes, flags));
      const { ok, text, json } = problem.analyze?.(input, flags) as Analysis;
      if (!ok) process.exitCode = EXIT_REJECTED;
      if (flags.json) writeJson(json);
      else writeOutput(text);
    },
  });
}
