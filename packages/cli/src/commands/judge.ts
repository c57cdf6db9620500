import { LANGUAGES } from "@grid/runner";
import type { Command } from "commander";
import { judge } from "../run/judge";
import { appliesToBuiltIn, JUDGE_FLAGS, type JudgeFlags } from "./judge-flags";
import { addProblemCommand } from "./problem-command";
import { settleBuiltIn, settleFolder } from "./settle";
import { OUT, readSolution, SANDBOX, SOLUTION_OPERAND, takeSolution } from "./solution-words";

export function addJudge(program: Command): void {
  const command = addProblemCommand<JudgeFlags>(program, {
    name: "judge",
    description: "test your own solution, in any language, and shrink a failure",
    operands: Object.fromEntries([SOLUTION_OPERAND]),
    flags: [...JUDGE_FLAGS, OUT, SANDBOX],
    appliesTo: appliesToBuiltIn,
    help: `A source file is compiled and run as a contest would, in any of these languages:
${LANGUAGES.map(({ title }) => title).join(", ")}.
A command runs in this folder, without a shell.

Verdicts: AC accepted, WA wrong answer, TLE too slow, MLE too much memory,
OLE too much output, RE crashed, ILE idle while the judge waits for a move,
CE does not compile.

Examples:
  grid judge maze solution.py
  grid judge coloring --colors 3 solution.cpp
  grid judge gamejam --tests my-tests --verbose -- ./solution
  grid judge ./rooms solution.py`,
    async run(problem, words, flags) {
      await judge(settleBuiltIn(problem, flags), readSolution(words));
    },
    async runFolder(folder, words, flags) {
      await judge(settleFolder(folder, flags, words), readSolution(words));
    },
  });
  command.usage("[options] <problem> <file | -- command...>");
  takeSolution(command, "grid judge maze");
}
