// The reference's answers. Each is worked out once, however many solutions need it.
import { blame, blaming, describeCrash } from "./blame";
import type { Case, Parts } from "./parts";
import { Reach } from "./reach";

/** A reference is often brute force, so it has this many times the solution's limit. */
export const REFERENCE_TIME = 3;

interface Answer {
  readonly output: string;
  readonly seconds: number;
}

/** Each method that gives an answer gives nothing if the reference is too slow, or if there is none. */
export class Reference {
  /** Whether any answer so far was more than blanks. */
  hasPrinted = false;
  hasFinished = false;
  readonly reach = new Reach();
  private readonly known = new WeakMap<Case, Promise<string | undefined>>();
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  /** The reference starts at once, but cases are given up in their order, however many run side by side. */
  answer(input: Case): Promise<string | undefined> {
    const { known, reach } = this;
    if (!this.parts.reference || known.has(input)) return Promise.resolve(known.get(input));
    const running = reach.isWorthTrying(input.bulk) ? this.run(input) : undefined;
    running?.catch(() => {});
    const turn = this.lastTurn.then(async () => {
      if (!running || !reach.isWorthTrying(input.bulk)) return undefined;
      const answer = await running;
      reach.note(input.bulk, answer?.seconds);
      return answer?.output;
    });
    this.lastTurn = turn.catch(() => {});
    known.set(input, turn);
    return turn;
  }

  /** For a case that is no part of the search, and so must not change how far that goes. */
  async answerAside(input: Case): Promise<string | undefined> {
    return (await this.run(input))?.output;
  }

  private async run({ text, fill, name }: Case): Promise<Answer | undefined> {
    const { reference, check, generate } = this.parts;
    const run = await reference?.(text);
    if (!run || run.rejection?.verdict === "TLE") return undefined;
    const { rejection, output, stderrTail } = run;
    if (rejection) {
      const otherwise =
        generate && name ? `the ${name} is at fault` : fill && "the shape is wrong or lacks a rule";
      const advice = otherwise
        ? `. If the problem allows this input, mend the reference. If not, ${otherwise}`
        : "";
      throw blame(
        "bad-reference",
        describeCrash("the reference", rejection) + advice,
        text,
        stderrTail,
      );
    }
    this.hasFinished = true;
    this.hasPrinted ||= output.trim() !== "";
    const objection = check && (await blaming("bad-checker", text, check(text, output, output)));
    if (objection === undefined) return run;
    const message = "the checker rejects the reference's own answer, so one of the two is wrong";
    throw blame("bad-checker", message, text, objection);
  }
}
