// Makes what the judge needs of a problem from a shape and a reference.
import { GridError, isGridError } from "@grid/grid-io";
import { escapeControls, plural } from "@grid/grid-io/internal/text";
import {
  findLongestSide,
  findSpace,
  type Input,
  planInputs,
  readInput,
  type Shape,
  shrinkInput,
  sideOf,
  type Space,
} from "@grid/shapes";
import type { Fault } from "../answer";
import type { Failure, Launch } from "../judging";
import type { Rules } from "../problem";
import { forOperator } from "../report/note";
import { groupBySide } from "../suites/size-groups";
import { Answers, blame, blaming, type Helpers } from "./answers";
import { findDifference } from "./compare";
import { showFailure } from "./show";
import { Vetting } from "./vetting";

export const SHAPE_SECONDS = 2;
export const SHAPE_CASES = 1000;

/** A validator may refuse this many inputs at first. Each that it keeps earns it more, up to the most. */
const REFUSALS = { first: 120, earned: 40, most: 300 };

/** Whether a reference and a checker are sound should not depend on the search's seed. */
const SPARE_SEED = 0;

const LONGEST_REASON = 500;

const EITHER_IS_WRONG =
  "The reference can be wrong too, even if a contest accepted it. Work this case by hand to see which is right.";

/** What a checker or a validator said may quote any output. */
function toOneLine(said = ""): string {
  return escapeControls(said.trim().replace(/\s+/g, " ").slice(0, LONGEST_REASON));
}

function describeCaps({ bounds, capped }: Space): string[] {
  const caps = capped.map((name) => `${name} up to ${bounds.most[name]}`);
  return caps.length > 0
    ? [`Where the shape gives no upper bound, the cases take ${caps.join(", ")}.`]
    : [];
}

export function defineByShape(shape: Shape, helpers: Helpers): Rules<Input> {
  const space = findSpace(shape);
  const answers = new Answers(helpers);
  const notes = new Set<string>();

  async function findRefusal({ text }: Input): Promise<string | undefined> {
    return helpers.validate && blaming("bad-validator", text, helpers.validate(text));
  }

  /** Each suite has its own credit with the validator. */
  function createFilter(onRefusal?: () => void): (input: Input) => Promise<boolean> {
    let credit = REFUSALS.first;
    return async (input) => {
      const reason = await findRefusal(input);
      credit =
        reason === undefined ? Math.min(REFUSALS.most, credit + REFUSALS.earned) : credit - 1;
      if (reason !== undefined) onRefusal?.();
      if (credit > 0) return reason === undefined;
      const message =
        "the validator keeps almost none of the inputs that fit the shape. State more of the rules in the shape, or check the validator on this one";
      throw blame("bad-validator", message, input.text, reason);
    };
  }

  let refused = 0;
  let longestSide: number | undefined;
  const vetting = new Vetting(answers, helpers.check, async function* (count) {
    for (const { create } of planInputs(space, SPARE_SEED, count, createFilter())) {
      const input = await create();
      if (input) yield input;
    }
  });

  async function compare(
    input: Input,
    output: string,
    answer: string,
    whose?: string,
  ): Promise<(Fault & { line?: number }) | undefined> {
    if (!helpers.check) {
      const difference = findDifference(output, answer, whose);
      return difference && { rule: "different-output", ...difference };
    }
    // The checker has accepted the answer already.
    if (output === answer) return undefined;
    const { text } = input;
    const said = await blaming("bad-checker", text, helpers.check(text, output, answer));
    if (said === undefined) return undefined;
    const reason = toOneLine(said);
    return { rule: "checker", message: `the checker rejects the output${reason && `: ${reason}`}` };
  }

  async function test(
    input: Input,
    launch: Launch,
    isCounted: boolean,
  ): Promise<Failure | undefined> {
    const [expected, run] = await Promise.all([answers.to(input, isCounted), launch(input.text)]);
    const fault =
      expected === undefined
        ? undefined
        : (run.rejection ?? (await compare(input, run.output, expected)));
    if (!fault || expected === undefined) return undefined;
    const disagrees = !run.rejection && !helpers.check;
    const line = "line" in fault ? fault.line : undefined;
    return {
      verdict: "WA",
      ...fault,
      ...showFailure(input, disagrees ? { output: run.output, expected, line } : undefined),
      expected,
      hint: disagrees ? forOperator(EITHER_IS_WRONG) : undefined,
      runs: [run],
    };
  }

  return {
    timeLimit: SHAPE_SECONDS,
    parse: (input) => readInput(shape, input),
    format: ({ text }) => text,
    async objectTo(input) {
      const reason = await findRefusal(input);
      if (reason === undefined) vetting.addTest(input);
      return reason === undefined
        ? undefined
        : `the validator refuses it${reason.trim() && `: ${toOneLine(reason.trim().split("\n").at(-1))}`}`;
    },
    suite(seed, count = SHAPE_CASES) {
      for (const note of describeCaps(space)) notes.add(note);
      const planned = planInputs(
        space,
        seed,
        count,
        createFilter(() => refused++),
      );
      return planned.map(({ size, create }) => ({ name: size, create }));
    },
    groupOf: ({ fill }) => groupBySide(sideOf(fill), (longestSide ??= findLongestSide(space))),
    async prepare({ name, input }) {
      const [answer] = await Promise.all([answers.to(input, true), vetting.vet(input)]);
      return answer === undefined ? undefined : { name: input.name ?? name, input };
    },
    async check(input, output) {
      const answer = await answers.to(input, true);
      if (answer === undefined) return undefined;
      const fault = await compare(input, output, answer, "it");
      if (fault) {
        // The file is not to blame if the reference prints nothing at all.
        await vetting.listen(input);
        vetting.refuseSilence();
      } else if (output.trim() === "") vetting.allowSilence();
      return fault;
    },
    async test(input, launch, { isShrinking }) {
      if (!isShrinking) return test(input, launch, true);
      try {
        return (await findRefusal(input)) === undefined
          ? await test(input, launch, false)
          : undefined;
      } catch (error) {
        if (!isGridError(error)) throw error;
        // The failure that was found stands, since the problem's own programs had no trouble with it.
        notes.add(
          "While shrinking, the reference, the checker or the validator failed on some smaller inputs, which were passed over. The shape may lack a rule.",
        );
        return undefined;
      }
    },
    countDetail: ({ detail }) => detail.count,
    shrink: shrinkInput,
    conclude(hasPassed) {
      const refusals =
        hasPassed && refused > 0
          ? [`The validator refused ${plural(refused, "input")} on the way.`]
          : [];
      if (!answers.isEmpty) {
        vetting.refuseSilence();
        return [...answers.describeReach(hasPassed), ...refusals, ...notes];
      }
      if (helpers.validate && !answers.hasSkipped)
        throw new GridError(
          "bad-validator",
          "the validator keeps none of the inputs that fit the shape",
        );
      throw new GridError("bad-reference", "the reference is too slow for even the smallest cases");
    },
  };
}
