// The programs that a user's own problem comes with, as processes.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { GridError } from "@grid/grid-io";
import { quote } from "@grid/grid-io/internal/text";
import {
  describeCrash,
  type Helpers,
  type Limits,
  Misbehaved,
  REFERENCE_TIME,
  type Run,
  SHAPE_SECONDS,
} from "@grid/judge/internal";
import { UsageError } from "../errors";
import { escapeLines } from "../io/output";
import type { JudgeFlags } from "../judge/flags";
import { secondsFor } from "../judge/plan";
import { prepareProgram } from "../judge/read-command";
import type { Solution } from "../judge/solution";
import { languageOf } from "../judge/sources/languages";
import type { Workshop } from "../judge/workshop";
import { tryToRemove } from "../judge/workspace";

export interface ProgramFiles {
  readonly reference: string;
  readonly checker?: string;
  readonly validator?: string;
}

/** A checker or a validator has at least this long, however short the solution's limit is. */
const LEAST_SECONDS = 20;
const LONGEST_QUOTE = 100;
const CHECKER_REJECTS: unknown[] = [1, 2];
/** The exit code with which a validator for a contest system keeps an input. */
const KATTIS_KEEPS = 42;

async function prepare(
  role: keyof ProgramFiles,
  path: string,
  workshop: Workshop,
): Promise<Solution> {
  if (!existsSync(path))
    throw new UsageError(`cannot read the ${role}, ${path}: no such file or directory`);
  // A file's bare name must not be looked for on the PATH.
  const program = await prepareProgram([languageOf(path) ? path : resolve(path)], {
    ...workshop,
    entries: [],
  }).catch((error) => {
    throw error instanceof UsageError ? new UsageError(`the ${role}: ${error.message}`) : error;
  });
  if ("launch" in program) return program;
  throw new GridError(
    `bad-${role}`,
    escapeLines(
      `the ${role} cannot be run: ${program.message}\n\n${[program.stderr.trimEnd(), ...program.notes].join("\n\n")}`,
    ),
  );
}

const saidBy = ({ stderrTail, output }: Run): string => stderrTail.trim() || output.trim();

function checkWith(checker: Solution, limits: Limits, { workspace }: Workshop): Helpers["check"] {
  return async (...texts) => {
    const folder = workspace.newFolder();
    const args = ["input", "output", "answer"].map((name) => join(folder, name));
    args.forEach((path, at) => writeFileSync(path, texts[at]));
    const run = await checker.launch("", limits, { args }).finally(() => tryToRemove(folder));
    const { rejection } = run;
    if (!rejection) return undefined;
    const hasThrown = run.cause !== undefined;
    if (CHECKER_REJECTS.includes(rejection.ending) && !hasThrown) return saidBy(run);
    const expected =
      "It must exit with 0 to accept, or 1 or 2 to reject, whatever the output holds";
    const whose = texts[1] === texts[2] ? "the reference's" : "the solution's";
    throw new Misbehaved(
      `${describeCrash("the checker", rejection)}, on ${whose} output ${quote(texts[1], LONGEST_QUOTE)}. ${expected}`,
      saidBy(run),
    );
  };
}

/** A failed assertion is a usual way to refuse, so only a limit or another signal is the validator's own fault. */
function validateWith(validator: Solution, limits: Limits): Helpers["validate"] {
  return async (input) => {
    const run = await validator.launch(input, limits);
    const { rejection } = run;
    if (!rejection || rejection.ending === KATTIS_KEEPS) return undefined;
    if (typeof rejection.ending === "number" || rejection.ending === "SIGABRT") return saidBy(run);
    throw new Misbehaved(describeCrash("the validator", rejection), saidBy(run));
  };
}

/** Compiles them side by side. One that does not compile throws. */
export async function prepareHelpers(
  files: ProgramFiles,
  flags: JudgeFlags,
  workshop: Workshop,
): Promise<Helpers & { hasCommand: boolean }> {
  const { megabytes } = workshop;
  const programs = await Promise.all(
    (["reference", "checker", "validator"] as const).map((role) => {
      const path = files[role];
      return path === undefined ? undefined : prepare(role, path, workshop);
    }),
  );
  const [reference, checker, validator] = programs as [Solution, Solution?, Solution?];
  const limitsFor = ({ language }: Solution, least = 0): Limits => ({
    seconds: Math.max(least, REFERENCE_TIME * (secondsFor(flags, language) ?? SHAPE_SECONDS)),
    megabytes,
    margin: 1,
  });
  return {
    reference: (input) => reference.launch(input, limitsFor(reference)),
    check: checker && checkWith(checker, limitsFor(checker, LEAST_SECONDS), workshop),
    validate: validator && validateWith(validator, limitsFor(validator, LEAST_SECONDS)),
    hasCommand: programs.some((program) => program && !program.language),
  };
}
