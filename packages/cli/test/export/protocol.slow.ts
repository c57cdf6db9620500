// Plays the contest system: runs the judge's test programs on each exported package, by the format's
// protocol, and compares the verdicts with the judge's own.
import { closeSync, readSync, writeSync } from "node:fs";
import { judge } from "@grid/judge";
import { describe, expect, it } from "vitest";
import { PROGRAMS } from "../../../judge/test/programs";
import { launchOf } from "../../../judge/test/programs/judging";
import { maze as mazeCommands } from "../../src/problems/maze";
import { variantNamed } from "../../../../test/support/variants";
import { packageOf, readFeedback, startInteractor, testsOf, validate } from "./support";

const SECONDS = 60;
const verdictOf = (status) => ({ 42: "AC", 43: "WA" })[status] ?? `judge error ${status}`;

async function runBatch(variant, program, { input, answer }) {
  const { rejection, output } = await launchOf(program)(input);
  return rejection?.verdict ?? verdictOf(validate(variant, { input, answer, output }).status);
}

/** Whether the interactor has nothing to say until the program writes or exits. */
function isSilent(lines, moves) {
  if (lines[0] === "1") return lines.length === Number(lines[1]) + 2;
  if (lines.at(-1) === "0 0 0") return true;
  return lines.length === moves + 2 && /^[1-9]/.test(lines.at(-1));
}

async function runPass(program, pass) {
  const { movesOut, repliesIn, exited } = startInteractor(pass);
  const buffer = Buffer.alloc(1 << 16);
  const lines = [];
  let [unread, unended, moves, fault] = ["", "", 0, undefined];
  const stop = (verdict) => {
    fault ??= verdict;
    throw new Error(verdict);
  };
  try {
    await program({
      readLine() {
        // Both sides would wait forever, until the contest system stopped them.
        if (isSilent(lines, moves)) stop("ILE");
        while (!unread.includes("\n")) {
          const count = readSync(repliesIn, buffer);
          if (count === 0) return undefined;
          unread += buffer.toString("latin1", 0, count);
        }
        lines.push(unread.slice(0, unread.indexOf("\n")));
        unread = unread.slice(lines.at(-1).length + 1);
        return lines.at(-1);
      },
      write(text) {
        const written = (unended + text).split("\n");
        unended = written.pop();
        moves += written.filter((line) => line.trim()).length;
        writeSync(movesOut, text);
      },
    });
  } catch {
    fault ??= "RE";
  }
  closeSync(movesOut);
  const [status] = await exited;
  closeSync(repliesIn);
  const { rule, next, secret } = readFeedback();
  // A crash that follows a broken rule is not the first fault. One that cuts the output short is.
  const isFirst = fault === "ILE" || lines[0] === "1" || !rule || rule === "unfinished-walk";
  return { verdict: (isFirst && fault) || verdictOf(status), next, secret };
}

async function runPasses(_, program, { input }) {
  let pass = { input };
  for (let count = 0; count < mazeCommands.interaction.passes; count++) {
    const { verdict, next, secret } = await runPass(program, pass);
    if (verdict !== "AC" || !next) return verdict;
    pass = { input: next, secret };
  }
  return "too many passes";
}

describe.each(Object.keys(PROGRAMS))("the package of %s", async (variant) => {
  const { problem, options } = variantNamed(variant);
  const { right, wrong } = PROGRAMS[variant];
  const tests = testsOf(await packageOf(variant)).filter(({ path }) => path.includes("secret"));
  const run = variantNamed(variant).problem.isInteractive ? runPasses : runBatch;
  // The quadratic ones only run out of time, which is no validator's business, and are slow to do so.
  const programs = Object.entries({ ...right, ...wrong }).filter(
    ([name]) => !/^quadratic/.test(name),
  );

  it.each(programs)("gives the judge's verdict on: %s", async (name, program) => {
    const expected = await judge(problem.name, program, {
      ...options,
      timeLimit: SECONDS,
      shrinkTime: 0,
    });
    // A rejection comes soonest from the cases that the judge did not pass, so those go first.
    const isPassed = ({ path }) => Number(/\d+/.exec(path)[0]) <= expected.passed;
    let verdict = "AC";
    for (const test of tests.toSorted((a, b) => isPassed(a) - isPassed(b)))
      if (verdict === "AC") verdict = await run(variant, program, test);
    expect(verdict).toBe(expected.verdict);
    expect(verdict === "AC").toBe(name in right);
  });
});
