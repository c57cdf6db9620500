import { UsageError } from "@grid/runner";
import type { Command } from "commander";
import { checkFiles, PROTOCOLS } from "../checker-protocols";
import { EXIT_REJECTED } from "../exit-status";
import { oneOf } from "../flags";
import { ENCODING } from "../io/encoding";
import { writeJson, writeOutput } from "../io/output";
import type { ReadFlags } from "../problems/commands";
import { JSON_OUTPUT, STRICT } from "./common";
import { addProblemCommand } from "./problem-command";

interface CheckFlags extends ReadFlags {
  readonly json?: boolean;
  readonly protocol?: keyof typeof PROTOCOLS;
}

export function addCheck(program: Command): void {
  const command = addProblemCommand<CheckFlags>(program, {
    name: "check",
    description: "judge an output by the rules, and name the fault",
    operands: { "[files...]": "INPUT OUTPUT [ANSWER]; ANSWER is not needed, and is not read" },
    flags: [
      STRICT,
      ENCODING,
      JSON_OUTPUT,
      {
        usage: "--protocol <name>",
        help: "act as another judge's checker: testlib or kattis",
        parse: oneOf(Object.keys(PROTOCOLS)),
        conflicts: ["json"],
      },
    ],
    appliesTo: ({ usage }, problem) => !usage.startsWith("--protocol") || !problem.isInteractive,
    help: `For an interactive problem this checks only run 1. To test the rest, use grid judge.

Examples:
  grid check coloring grid.in grid.out
  ./solution < match.in | grid check gamejam match.in -
  grid check coloring --protocol testlib INPUT OUTPUT ANSWER [REPORT [-appes]]
  grid check coloring --protocol kattis INPUT ANSWER FEEDBACK_DIR [ARGS...] < OUTPUT`,
    async run(problem, files, flags) {
      if (flags.protocol) {
        if (problem.isInteractive) {
          const reason = "a check of run 1 alone would accept a program that never plays run 2";
          throw new UsageError(
            `--protocol is refused for ${problem.name}: ${reason}; use grid judge`,
          );
        }
        process.exitCode = await PROTOCOLS[flags.protocol](problem, flags, files);
        return;
      }
      if (files.length < 2 || files.length > 3)
        throw new UsageError("check takes INPUT OUTPUT [ANSWER]");
      const fault = await checkFiles(problem, flags, files[0], files[1]);
      if (fault) process.exitCode = EXIT_REJECTED;
      if (flags.json) writeJson({ ok: !fault, ...(fault ?? { message: problem.accepted }) });
      else writeOutput(fault ? `wrong answer: ${fault.message}\n` : `ok: ${problem.accepted}\n`);
    },
  });
  // The calling tool adds options of its own, which each protocol reads for itself.
  command.on("option:protocol", () => command.allowUnknownOption());
  command.usage("[options] <problem> <input> <output> [answer]");
}
