// How other judges call a checker, and what they expect back. Each gives the exit status.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isGridError } from "@grid/grid-io";
import { escapeMarkup, quote } from "@grid/grid-io/internal/text";
import { type Fault, FORMAT } from "@grid/judge/internal";
import { describeError, UsageError, within } from "@grid/runner";
import { writeError } from "./io/output";
import { Source } from "./io/source";
import { type BuiltIn, parserOf } from "./problems";
import type { ReadFlags } from "./problems/commands";

export const TESTLIB = {
  ok: { status: 0, opening: "ok", outcome: "accepted" },
  wrong: { status: 1, opening: "wrong answer", outcome: "wrong-answer" },
  malformed: { status: 2, opening: "wrong output format", outcome: "presentation-error" },
  /** The checker's own failure. Our usual status for that, 2, would blame the solution. */
  fail: { status: 3, opening: "FAIL", outcome: "fail" },
};

/** Read from the words themselves, because parsing them can fail before it reaches this flag. */
export function asksForTestlib([command, ...words]: string[]): boolean {
  return command === "check" && / --protocol[ =]testlib /.test(` ${words.join(" ")} `);
}

class MissingOutput extends UsageError {}

/** A fault in the output is a result. Only a bad input, or a file that is not there, throws. */
export async function checkFiles(
  problem: BuiltIn,
  flags: ReadFlags,
  inputPath: string,
  outputPath: string,
): Promise<Fault | undefined> {
  if (inputPath === "-" && outputPath === "-") {
    throw new UsageError("INPUT and OUTPUT cannot both be standard input");
  }
  const input = new Source(inputPath, flags).parse(parserOf(problem, flags));
  let output: string;
  try {
    output = new Source(outputPath, flags).readText();
  } catch (error) {
    if (isGridError(error)) return { rule: FORMAT, message: error.message };
    if (outputPath === "-" || existsSync(outputPath)) throw error;
    throw new MissingOutput(describeError(error));
  }
  return problem.rules(flags).check(input, output);
}

/** Takes out the options that testlib's checkers accept. No rule depends on a test's set or group. */
function readTestlibArguments(words: string[]): { files: string[]; isXml: boolean } {
  const files: string[] = [];
  let isXml = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word === "--testset" || word === "--group") {
      if (++at === words.length) throw new UsageError(`${word} needs a value`);
    } else if (files.length === 4 && word.toLowerCase() === "-appes") isXml = true;
    else files.push(word);
  }
  refuseOptions(files);
  if (files.length < 3 || files.length > 4)
    throw new UsageError("expected INPUT OUTPUT ANSWER [REPORT [-appes]]");
  return { files, isXml };
}

/** Options pass through to a protocol, so a mistyped one would be taken for a file. */
function refuseOptions(files: string[]): void {
  const option = files.find((word) => /^-./.test(word) && !existsSync(word));
  if (option) throw new UsageError(`unknown option ${quote(option)}`);
}

function formatXmlReport(outcome: string, message: string): string {
  // The declared encoding is testlib's, and ASCII reads the same in it.
  const text = escapeMarkup(message).replace(/[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  return `<?xml version="1.0" encoding="windows-1251"?><result outcome = "${outcome}">${text}</result>\n`;
}

async function testlib(problem: BuiltIn, flags: ReadFlags, words: string[]): Promise<number> {
  const { files, isXml } = readTestlibArguments(words);
  const [input, output, , report] = files;
  const conclude = (result: keyof typeof TESTLIB, message: string): number => {
    const { status, opening, outcome } = TESTLIB[result];
    const line = `${opening} ${message}\n`;
    const text = isXml ? formatXmlReport(outcome, message) : line;
    if (report) within(`cannot write ${report}`, () => writeFileSync(report, text));
    writeError(line);
    return status;
  };
  let fault: Fault | undefined;
  try {
    fault = await checkFiles(problem, flags, input, output);
  } catch (error) {
    // The solution was to write that file, so its absence is the solution's fault.
    return conclude(error instanceof MissingOutput ? "malformed" : "fail", describeError(error));
  }
  if (!fault) return conclude("ok", problem.accepted);
  return conclude(fault.rule === FORMAT ? "malformed" : "wrong", fault.message);
}

/** Any further arguments, such as `case_sensitive`, are for a diff and change nothing here. */
async function kattis(problem: BuiltIn, flags: ReadFlags, words: string[]): Promise<number> {
  const files = words.slice(0, 3);
  refuseOptions(files);
  if (files.length !== 3) {
    throw new UsageError("expected INPUT ANSWER FEEDBACK_DIR, with the output on standard input");
  }
  const fault = await checkFiles(problem, flags, files[0], "-");
  const feedback = join(files[2], "judgemessage.txt");
  within(`cannot write ${feedback}`, () =>
    writeFileSync(feedback, `${fault?.message ?? problem.accepted}\n`),
  );
  return fault ? 43 : 42;
}

export const PROTOCOLS = { testlib, kattis };
