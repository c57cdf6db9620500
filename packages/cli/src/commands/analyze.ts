import { type Analysis, PROBLEMS } from "@grid/judge/internal";
import type { Command } from "commander";
import { EXIT_REJECTED } from "../exit-status";
import { writeJson, writeOutput } from "../io/output";
import { Source } from "../io/source";
import { FILE_OPERAND, JSON_OUTPUT, readInput, STRICT } from "./common";
import { addProblemCommand } from "./problem-command";

export function addAnalyze(program: Command): void {
  addProblemCommand<{ json?: boolean }>(program, {
    name: "analyze",
    description: "sum up the outcome of every start",
    problems: PROBLEMS.filter((problem) => problem.rules({}).analyze),
    operands: FILE_OPERAND,
    flags: [STRICT, JSON_OUTPUT],
    help: `Exits with status 1 if a start fails.

Examples:
  grid analyze gamejam match.in --json
  grid analyze maze marked.txt --keep-stones`,
    run(problem, [file], flags) {
      const rules = problem.rules(flags);
      const { ok, text, json } = rules.analyze?.(readInput(new Source(file), rules)) as Analysis;
      if (!ok) process.exitCode = EXIT_REJECTED;
      if (flags.json) writeJson(json);
      else writeOutput(text);
    },
  });
}
