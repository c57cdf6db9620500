// The programs that a user's own problem comes with, as processes.
import { isUtf8 } from "node:buffer";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { GridError } from "@grid/grid-io";
import { locate, UNREADABLE } from "@grid/grid-io/internal/reader";
import { quote } from "@grid/grid-io/internal/text";
import {
  defineCustom,
  describeCrash,
  type Limits,
  Misbehaved,
  type Parts,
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
import { type CustomProblem, type Role, ROLES } from "./problem";

/** These have at least this many seconds, however short the solution's limit is. */
const LEAST_SECONDS = { reference: 0, checker: 20, validator: 20, generator: 10 };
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
/** GCC and Clang both say so in the line that names the header. */
const LACKS_TESTLIB = /testlib\.h\W+(No such file|file not found)/;

async function prepare(role: Role, path: string, workshop: Workshop): Promise<Solution> {
  if (!existsSync(path))
    throw new UsageError(`cannot read the ${role}, ${path}: no such file or directory`);
  // A file's bare name must not be looked for on the PATH.
  const word = languageOf(path) ? path : resolve(path);
  const program = await prepareProgram([word], workshop).catch((error) => {
    throw error instanceof UsageError ? new UsageError(`the ${role}: ${error.message}`) : error;
  });
  if ("launch" in program) return program;
  const advice = LACKS_TESTLIB.test(program.stderr)
    ? [
        `testlib.h is not part of the compiler. Get it from https://github.com/MikeMirzayanov/testlib, and put it beside ${path}.`,
      ]
    : [];
  throw new GridError(
    `bad-${role}`,
    escapeLines(
      `the ${role} cannot be run: ${program.message}\n\n${[program.stderr.trimEnd(), ...program.notes, ...advice].join("\n\n")}`,
    ),
  );
}

const saidBy = ({ stderrTail, output }: Run): string => stderrTail.trim() || output.trim();

const printsScore = ({ rejection, output }: Run, score: number): boolean =>
  !rejection && output.trim() !== "" && Number(output) === score;

const printsRejection = (run: Run): boolean => !run.rejection && REJECTING_WORD.test(saidBy(run));

function checkWith(checker: Solution, limits: Limits, { newFolder }: Workshop): Parts["check"] {
  function launch(...texts: string[]): Promise<Run> {
    const folder = newFolder();
    const files = ["input", "output", "answer"].map((name) => join(folder, name));
    files.forEach((path, at) => writeFileSync(path, texts[at]));
    return checker.launch("", limits, { files }).finally(() => tryToRemove(folder));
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
    const whose = isOwn ? "the right" : "the solution's";
    const alone = answer === "" ? ", with an empty ANSWER" : "";
    const crash = `${describeCrash("the checker", rejection)}, on ${whose} output ${quote(output, LONGEST_QUOTE)}${alone}`;
    throw new Misbehaved(
      [crash, ...(isKattis ? [KATTIS_CHECKER] : []), CHECKER_MUST].join(". "),
      saidBy(run),
    );
  };
}

/** A failed assertion is a usual way to refuse, so only a limit or another signal is the validator's own fault. */
function validateWith(validator: Solution, limits: Limits): Parts["validate"] {
  return async (input) => {
    const run = await validator.launch(input, limits);
    const { rejection } = run;
    if (!rejection || rejection.ending === KATTIS_KEEPS) return undefined;
    if (typeof rejection.ending === "number" || rejection.ending === "SIGABRT") return saidBy(run);
    throw new Misbehaved(describeCrash("the validator", rejection), saidBy(run));
  };
}

function generateWith(generator: Solution, limits: Limits): Parts["generate"] {
  return async (seed) => {
    const { rejection, output, stderrTail } = await generator.launch("", limits, {
      words: [`${seed}`],
    });
    if (rejection) throw new Misbehaved(describeCrash("", rejection).trim(), stderrTail);
    return output;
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
  function use<Part>(
    role: Role,
    wrap: (program: Solution, limits: Limits) => Part,
  ): Part | undefined {
    const program = programs[ROLES.indexOf(role)];
    const seconds = Math.max(LEAST_SECONDS[role], REFERENCE_TIME * secondsFor(program?.language));
    return program && wrap(program, { seconds, megabytes, margin: 1 });
  }
  const rules = defineCustom({
    shape: problem.shape,
    tolerance: problem.tolerance,
    reference: use(
      "reference",
      (program, limits) => (input: string) => program.launch(input, limits).then(refuseUnreadable),
    ),
    check: use("checker", (program, limits) => checkWith(program, limits, workshop)),
    validate: use("validator", validateWith),
    generate: use("generator", generateWith),
  });
  return { rules, hasCommand: programs.some((program) => program && !program.language) };
}
