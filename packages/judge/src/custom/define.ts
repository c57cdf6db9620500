// Makes what the judge needs of a problem from whatever parts it has.
import { isGridError } from "@grid/grid-io";
import { findLongestSide, findSpace, type Input, shrinkInput, sideOf } from "@grid/shapes";
import type { Failure, Launch, Shrinker, Trial } from "../judging";
import type { Rules } from "../problem";
import { forOperator, type Note } from "../report/note";
import { groupBySide } from "../suites/size-groups";
import { Answers, type Key, toOneLine } from "./answers";
import { blame } from "./blame";
import { isSameWord } from "./compare";
import type { Case, Parts } from "./parts";
import { readCase, readSpaced } from "./read-case";
import { Search } from "./search";
import { showFailure } from "./show";
import { createSupply, findRefusal } from "./supply";
import { Vetting } from "./vetting";

export const CUSTOM_SECONDS = 2;
export const CUSTOM_CASES = 1000;

/** Whether a reference and a checker are sound should not depend on the search's seed. */
const SPARE_SEED = 0;
/** With no shape, a case is grouped as a square of as many characters, in a suite whose side goes up to this. */
const SHAPELESS_SIDE = 200;

const HINTS = {
  reference:
    "The reference can be wrong too, even if a contest accepted it. Work this case by hand to see which is right.",
  checker:
    "With no reference, the checker got an empty file as the answer. If it needs one, this verdict means nothing.",
  shape: "If the problem does not allow this input, the shape lacks a rule, or needs a validator.",
};
const CHECKER_NEEDS_ANSWER =
  "The checker needs an answer to compare with, so with no reference it can check only samples that have one.";
const PASSED_OVER =
  "While shrinking, the reference, the checker or the validator failed on some other inputs, which were passed over.";
const NEEDS_BLANK_LINES =
  "the solution passes this sample only with its blank lines, which a shape cannot say. Make it skip any that it meets, or use a generator in place of the shape";

export function defineCustom(parts: Parts): Rules<Case> {
  const { shape, reference, check, tolerance } = parts;
  const space = shape && findSpace(shape);
  async function* makeSpare(count: number): AsyncGenerator<Case> {
    for (const { create } of createSupply(parts, space, { seed: SPARE_SEED, count })?.cases ?? []) {
      const input = await create();
      if (input) yield input;
    }
  }
  const answers = new Answers(parts, makeSpare);
  const vetting = new Vetting(parts, answers, makeSpare);
  const search = new Search(parts, space, answers.reference);
  const ownTests = new WeakSet<Case>();
  /** The samples that had blank lines, as they were written. */
  const spaced = new WeakMap<Case, Case>();
  const hasLookedForShorter = new WeakSet<Shrinker<Case>>();
  let longestSide: number | undefined;

  /** Names the part of the problem that may be at fault in place of the solution. */
  function hintAt(input: Case, key: Key | undefined, hasAnswered: boolean): Note | undefined {
    const hints = [
      hasAnswered && !check && !key?.isGiven && HINTS.reference,
      hasAnswered && key?.answer === undefined && HINTS.checker,
      input.fill && !ownTests.has(input) && !parts.validate && HINTS.shape,
    ].filter(Boolean);
    return hints.length > 0 ? forOperator(hints.join(" ")) : undefined;
  }

  /** A program that follows the statement must not be failed for what the shape has taken out. */
  async function refuseIfSpacingMatters(
    input: Case,
    key: Key | undefined,
    launch: Launch,
  ): Promise<void> {
    const written = spaced.get(input);
    if (!written) return;
    const { rejection, output } = await launch(written.text);
    if (rejection || (key && (await answers.findMistake(input, output, key)))) return;
    throw blame("bad-shape", NEEDS_BLANK_LINES, written.text);
  }

  async function test(input: Case, launch: Launch, trial: Trial): Promise<Failure | undefined> {
    // A crash or a timeout is shown without an answer, so shrinking one waits for no slow reference.
    const sought = (trial.shrinks ?? trial.repeats)?.verdict ?? "WA";
    const [key, run] = await Promise.all([
      answers.keyTo(input, sought === "WA"),
      launch(input.text),
    ]);
    const { output, rejection } = run;
    const mistake = key && !rejection ? await answers.findMistake(input, output, key) : undefined;
    const fault = rejection ?? mistake;
    if (!fault) {
      if (!trial.isShrinking && (key || !reference)) search.spread.note(key?.answer ?? output);
      return undefined;
    }
    await refuseIfSpacingMatters(input, key, launch);
    const expected = key?.answer;
    const isSame = (word: string, wanted: string): boolean => isSameWord(word, wanted, tolerance);
    const disagreement =
      mistake && !check
        ? { output, expected: expected ?? "", line: mistake.line, isSame }
        : undefined;
    return {
      verdict: "WA",
      ...fault,
      ...showFailure(input.fill && input, disagreement),
      expected,
      isAnswerGiven: key?.isGiven,
      hint: hintAt(input, key, !rejection),
      runs: [run],
    };
  }

  /** An input with no shape cannot be cut, but the generator may have a shorter one. */
  async function offerShorter(shrinker: Shrinker<Case>): Promise<void> {
    if (hasLookedForShorter.has(shrinker)) return;
    hasLookedForShorter.add(shrinker);
    for await (const other of search.supply?.after?.(shrinker.input) ?? []) {
      // To offer nothing gives the shrinker its turn to stop.
      const isShorter = other.text.length < shrinker.input.text.length;
      if (await shrinker.offer(isShorter ? other : undefined)) search.shortest = other.name;
    }
  }

  /** The failure that was found stands, since the problem's own programs had no trouble with it. */
  function passOver(error: unknown): undefined {
    if (!isGridError(error)) throw error;
    const { code, message } = error;
    if (code === "bad-generator")
      search.notes.add(
        `No more seeds were tried for a shorter input, since ${message.split("\n")[0]}.`,
      );
    else search.notes.add(shape ? `${PASSED_OVER} The shape may lack a rule.` : PASSED_OVER);
    return undefined;
  }

  return {
    timeLimit: CUSTOM_SECONDS,
    parse(source) {
      const input = readCase(source, shape);
      const written = shape && readSpaced(source);
      if (written) spaced.set(input, written);
      return input;
    },
    format: ({ text }) => text,
    async objectTo(input) {
      const reason = await findRefusal(parts, input);
      if (reason !== undefined)
        return `the validator refuses it${reason.trim() && `: ${toOneLine(reason.trim().split("\n").at(-1))}`}`;
      ownTests.add(input);
      vetting.addTest(input);
      if (input.fill) search.samples.push(input);
      return undefined;
    },
    async takeAnswer(input, answer) {
      if (answer.trim() === "") vetting.allowSilence();
      const mistake = await answers.give(input, answer);
      if (!mistake) return undefined;
      // That it prints nothing at all is the better explanation.
      await vetting.listen(input);
      vetting.refuseSilence();
      return mistake;
    },
    async check(input, output) {
      const key = await answers.keyTo(input);
      return key && answers.findMistake(input, output, key, "secondAnswer");
    },
    suite: (seed, count = CUSTOM_CASES) => search.plan(seed, count),
    makeUp: () => search.makeUp(),
    groupOf: ({ fill, text }) =>
      fill && space
        ? groupBySide(sideOf(fill), (longestSide ??= findLongestSide(space)))
        : groupBySide(Math.sqrt(text.length), SHAPELESS_SIDE),
    async prepare({ name, input }) {
      const [key] = await Promise.all([answers.keyTo(input), vetting.vet(input)]);
      search.note(input, key !== undefined);
      if (!key && check && !reference) search.notes.add(CHECKER_NEEDS_ANSWER);
      return { name: input.name ?? name, input, isUnchecked: !key };
    },
    async test(input, launch, trial) {
      if (!trial.isShrinking) return test(input, launch, trial);
      return findRefusal(parts, input)
        .then((reason) => (reason === undefined ? test(input, launch, trial) : undefined))
        .catch(passOver);
    },
    countDetail: (input) => (input.fill ? input.detail.count : 0),
    async shrink(shrinker) {
      if (!shape) return offerShorter(shrinker).catch(passOver);
      // Only a sample has an answer then, so no other input can be shown to be wrong.
      if (
        shrinker.failure.verdict === "WA" &&
        !reference &&
        !(await answers.checksAlone(shrinker.input))
      )
        return;
      return shrinkInput(shrinker as Shrinker<Input>);
    },
    conclude(hasPassed) {
      vetting.refuseSilence();
      return search.conclude(hasPassed);
    },
  };
}
