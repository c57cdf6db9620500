// What an output is held to: a sample's answer, the reference's, a checker alone, or nothing.
import { escapeControls } from "@grid/grid-io/internal/text";
import type { Failure } from "../judging";
import type { Fault } from "../answer";
import { blame, blaming } from "./blame";
import { comparesWithNothing, ignoresAnswers } from "./checker-alone";
import { findDifference, type Sides } from "./compare";
import type { Case, Parts } from "./parts";
import { Reference } from "./reference";

const LONGEST_REASON = 500;
/** The most cases that are made to see a checker want some output. */
const SPARE_CASES = 20;

const SIDES = {
  reference: ["the two programs", "yours", "the reference"],
  sample: ["the solution and the sample", "yours", "the sample's answer"],
  referenceOnSample: ["the two", "the reference", "the answer"],
  secondAnswer: ["the test's answers", "this one", "the first"],
} satisfies Record<string, Sides>;

export type Mistake = Fault &
  Pick<Failure, "line" | "column" | "expectedLine" | "expectedColumn" | "said">;

/** How an output can be checked. With no answer, the checker decides alone. */
export interface Key {
  readonly answer?: string;
  /** Set if the answer came with a sample. */
  readonly isGiven?: boolean;
}

/** What a checker or a validator said may quote any output. */
export function toOneLine(said = ""): string {
  return escapeControls(said.trim().replace(/\s+/g, " ").slice(0, LONGEST_REASON));
}

export class Answers {
  readonly reference: Reference;
  private readonly given = new Map<Case, string>();
  private aloneness?: Promise<boolean>;

  /** `generate` makes cases apart from the search's. */
  constructor(
    private readonly parts: Parts,
    private readonly generate: (count: number) => AsyncIterable<Case>,
  ) {
    this.reference = new Reference(parts);
  }

  /** Takes a sample's answer as right, and gives the reference's mistake on it, if it makes one. */
  async give(input: Case, answer: string): Promise<Mistake | undefined> {
    this.given.set(input, answer);
    const { text } = input;
    const { check } = this.parts;
    const output = await this.reference.answer(input);
    const said = check && (await blaming("bad-checker", text, check(text, answer, answer)));
    if (said !== undefined) {
      const message = "the checker rejects a sample's own answer, so one of the two is wrong";
      throw blame("bad-checker", message, text, said);
    }
    if (output === undefined) return undefined;
    return this.findMistake(input, output, { answer }, "referenceOnSample");
  }

  /** Gives nothing if no output for this input can be checked. `mayWait` allows a slow reference. */
  async keyTo(input: Case, mayWait = true): Promise<Key | undefined> {
    const { reference, given } = this;
    if (given.has(input)) return { answer: given.get(input), isGiven: true };
    if (!this.parts.reference) return (await this.checksAlone(input)) ? {} : undefined;
    if (!mayWait && !reference.reach.isEasy(input.bulk)) return undefined;
    const answer = await reference.answer(input);
    return answer === undefined ? undefined : { answer };
  }

  /** Whether there is a checker that needs no answer. Ask only once all samples are given. */
  checksAlone(first: Case): Promise<boolean> {
    const {
      given,
      parts: { check },
    } = this;
    if (!check) return Promise.resolve(false);
    return (this.aloneness ??=
      given.size > 0
        ? ignoresAnswers(check, given)
        : comparesWithNothing(check, first, this.generate(SPARE_CASES)).then((does) => !does));
  }

  async findMistake(
    { text }: Case,
    output: string,
    { answer, isGiven }: Key,
    between: keyof typeof SIDES = isGiven ? "sample" : "reference",
  ): Promise<Mistake | undefined> {
    const { check, tolerance } = this.parts;
    if (!check) return findDifference(output, answer ?? "", { sides: SIDES[between], tolerance });
    // The checker has accepted the answer already.
    if (output === answer) return undefined;
    const said = await blaming("bad-checker", text, check(text, output, answer ?? ""));
    if (said === undefined) return undefined;
    const reason = toOneLine(said);
    const message = `the checker rejects the output${reason && `: ${reason}`}`;
    return { rule: "checker", message, said };
  }
}
