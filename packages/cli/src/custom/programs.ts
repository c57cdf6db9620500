// The programs that a user's own problem comes with, as processes.
import { isUtf8 } from "node:buffer";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { GridError } from "@grid/grid-io";
import { locate, UNREADABLE } from "@grid/grid-io/internal/reader";
import { quote } from "@grid/grid-io/internal/text";
import {
  defineByShape,
  describeCrash,
  type Helpers,
  type Limits,
  Misbehaved,
  REFERENCE_TIME,
  type Rules,
  type Run,
} from "@grid/judge/internal";
import {
  type Language,
  languageOf,
  prepareProgram,
  type Solution,
  tryToRemove,
  UsageError,
  type Workshop,
} from "@grid/runner";
import { escapeLines } from "../io/output";
import type { CustomProblem } from "./problem";

const ROLES = ["reference", "checker", "validator"] as const;
/** A checker or a validator has at least this long, however short the solution's limit is. */
const LEAST_SECONDS = 20;
const LONGEST_QUOTE = 100;
/** As in testlib: a wrong answer, a wrong format, and a partial score. */
const CHECKER_REJECTS: unknown[] = [1, 2, 7];
const CHECKER_MUST =
  "It must take INPUT OUTPUT ANSWER, and exit with 0 to accept, or 1 or 2 to reject, whatever the output holds";
const CMS_CHECKER =
  "the checker seems to follow the CMS convention, which takes INPUT ANSWER OUTPUT, prints a score and always exits with 0, so it accepts anything";
const PRINTING_CHECKER =
  "the checker prints its rejection but exits with 0, so it accepts anything";
const REJECTING_WORD = /^(wrong|wa\b|incorrect|fail|reject|mismatch)/i;
const KATTIS_CHECKER =
  "It seems to follow the Kattis convention, which takes INPUT ANSWER FEEDBACK_DIR, reads the output from standard input and exits with 42 or 43";
const KATTIS_VERDICTS: unknown[] = [42, 43];
/** Such a checker may not get as far as its verdict, since its third argument is no folder. */
const KATTIS_FEEDBACK = /judgemessage\.txt|feedback_?dir/i;
/** The exit code with which a validator for a contest system keeps an input. */
const KATTIS_KEEPS = 42;

async function prepare(
  role: (typeof ROLES)[number],
  path: string,
  workshop: Workshop,
): Promise<Solution> {
  if (!existsSync(path))
    throw new UsageError(`cannot read the ${role}, ${path}: no such file or directory`);
  // A file's bare name must not be looked for on the PATH.
  const word = languageOf(path) ? path : resolve(path);
  const program = await prepareProgram([word], workshop).catch((error) => {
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

const printsScore = ({ rejection, output }: Run, score: number): boolean =>
  !rejection && output.trim() !== "" && Number(output) === score;

const printsRejection = (run: Run): boolean => !run.rejection && REJECTING_WORD.test(saidBy(run));

function checkWith(checker: Solution, limits: Limits, { newFolder }: Workshop): Helpers["check"] {
  function launch(...texts: string[]): Promise<Run> {
    const folder = newFolder();
    const args = ["input", "output", "answer"].map((name) => join(folder, name));
    args.forEach((path, at) => writeFileSync(path, texts[at]));
    return checker.launch("", limits, { args }).finally(() => tryToRemove(folder));
  }
  return async (input, output, answer) => {
    const run = await launch(input, output, answer);
    const isOwn = output === answer;
    // Looked for on every output, since such a checker may crash on nonsense, and so seem to reject.
    if (!isOwn && printsScore(run, 0) && printsScore(await launch(input, answer, answer), 1))
      throw new GridError("bad-checker", `${CMS_CHECKER}. ${CHECKER_MUST}`);
    if (!isOwn && printsRejection(run) && !printsRejection(await launch(input, answer, answer)))
      throw new GridError("bad-checker", `${PRINTING_CHECKER}. ${CHECKER_MUST}`);
    const { rejection } = run;
    if (!rejection) return undefined;
    const isKattis =
      KATTIS_VERDICTS.includes(rejection.ending) || (isOwn && KATTIS_FEEDBACK.test(saidBy(run)));
    const hasThrown = run.cause !== undefined;
    if (CHECKER_REJECTS.includes(rejection.ending) && !hasThrown && !isKattis) return saidBy(run);
    const whose = isOwn ? "the reference's" : "the solution's";
    const crash = `${describeCrash("the checker", rejection)}, on ${whose} output ${quote(output, LONGEST_QUOTE)}`;
    throw new Misbehaved(
      [crash, ...(isKattis ? [KATTIS_CHECKER] : []), CHECKER_MUST].join(". "),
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

/** All bytes that cannot be read look alike, so a wrong output could match such an answer. */
function refuseUnreadable(run: Run): Run {
  const { rejection, output, outputBytes } = run;
  const offset = output.indexOf(UNREADABLE);
  if (rejection || offset < 0 || (outputBytes && isUtf8(outputBytes))) return run;
  const { line, column } = locate(output, offset);
  throw new GridError(
    "bad-reference",
    `the reference printed a byte that is not UTF-8, at line ${line}, column ${column}; make it print UTF-8, or name the encoding of its source with --encoding`,
  );
}

/** Compiles a problem's programs side by side. One that does not compile throws. */
export async function openCustom(
  problem: CustomProblem,
  secondsFor: (language?: Language) => number,
  workshop: Workshop,
): Promise<{ rules: Rules; hasCommand: boolean }> {
  const { megabytes } = workshop;
  const programs = await Promise.all(
    ROLES.map((role) => {
      const path = problem[role];
      return path === undefined ? undefined : prepare(role, path, workshop);
    }),
  );
  const [reference, checker, validator] = programs as [Solution, Solution?, Solution?];
  const limitsFor = ({ language }: Solution, least = 0): Limits => ({
    seconds: Math.max(least, REFERENCE_TIME * secondsFor(language)),
    megabytes,
    margin: 1,
  });
  const rules = defineByShape(problem.shape, {
    reference: (input) => reference.launch(input, limitsFor(reference)).then(refuseUnreadable),
    check: checker && checkWith(checker, limitsFor(checker, LEAST_SECONDS), workshop),
    validate: validator && validateWith(validator, limitsFor(validator, LEAST_SECONDS)),
  });
  return { rules, hasCommand: programs.some((program) => program && !program.language) };
}
