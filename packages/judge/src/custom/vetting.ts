// Tries a problem's own programs before the search, since one that checks nothing accepts every solution.
import { GridError, isGridError } from "@grid/grid-io";
import { plural, quote } from "@grid/grid-io/internal/text";
import type { Answers } from "./answers";
import { Misbehaved } from "./blame";
import { NONSENSE } from "./checker-alone";
import type { Case, Parts } from "./parts";

/** The most cases that are made to see a reference print, and to see a checker reject. */
const SPARE_CASES = { reference: 200, checker: 20 };

interface Answered {
  readonly input: string;
  readonly answer: string;
}

export class Vetting {
  private readonly tests: Case[] = [];
  private vetted?: Promise<void>;
  private isSilenceRight = false;

  /** `generate` makes cases apart from the search's, so that a search of one small case is vetted as well as any. */
  constructor(
    private readonly parts: Parts,
    private readonly answers: Answers,
    private readonly generate: (count: number) => AsyncIterable<Case>,
  ) {}

  private get isSilent(): boolean {
    const { hasFinished, hasPrinted } = this.answers.reference;
    return hasFinished && !hasPrinted && !this.isSilenceRight;
  }

  /** A user's own test may be the one case on which the reference prints. */
  addTest(input: Case): void {
    this.tests.push(input);
  }

  /** For when an answer file says that there is nothing to print. */
  allowSilence(): void {
    this.isSilenceRight = true;
  }

  /** Only the first call does the work. Usually that is one run of the checker, on the case given. */
  vet(first: Case): Promise<void> {
    return (this.vetted ??= this.listen(first).then(() => this.vetChecker(first)));
  }

  /** Runs a reference that has printed nothing so far on more cases, until it does. */
  async listen(first: Case): Promise<void> {
    await this.answers.reference.answer(first);
    if (!this.isSilent) return;
    const cases = this.listAnswered(first, SPARE_CASES.reference);
    while (this.isSilent && !(await cases.next()).done);
  }

  /** Call this last, since the search may yet reach a case on which the reference prints. */
  refuseSilence(): void {
    if (!this.isSilent) return;
    throw new GridError(
      "bad-reference",
      "the reference never printed anything. It must write its answer to standard output, and not to a file. If printing nothing is right, give a test whose answer file is empty",
    );
  }

  private async vetChecker(first: Case): Promise<void> {
    const { check } = this.parts;
    if (!check) return;
    const fooled = new Set<string>();
    for await (const { input, answer } of this.listAnswered(first, SPARE_CASES.checker)) {
      try {
        for (const output of NONSENSE)
          if ((await check(input, output, answer)) !== undefined) return;
      } catch (error) {
        if (error instanceof Misbehaved) return;
        throw error;
      }
      fooled.add(input);
    }
    // One case may well have no wrong answer.
    if (fooled.size < 2) return;
    // It may only have lacked an answer to compare with.
    this.refuseSilence();
    throw new GridError(
      "bad-checker",
      `the checker accepts anything: it accepted ${NONSENSE.map((text) => quote(text.trim())).join(", ")} as the output of each of ${plural(fooled.size, "case")}. To reject, a program must exit with 1 or 2, whatever it prints, and a function must return a message`,
    );
  }

  /** The search's first case, the user's other tests, and then cases of all sizes. */
  private async *listAnswered(first: Case, count: number): AsyncGenerator<Answered> {
    const key = await this.answers.keyTo(first);
    if (key) yield { input: first.text, answer: key.answer ?? "" };
    yield* this.answerEach(this.tests.filter((test) => test !== first));
    yield* this.answerEach(this.generate(count));
  }

  /** A fault on one of these is left to the search, which may never run that case. A timeout ends them. */
  private async *answerEach(
    inputs: Iterable<Case> | AsyncIterable<Case>,
  ): AsyncGenerator<Answered> {
    try {
      for await (const input of inputs) {
        const answer = await this.findAnswer(input).catch(passOver);
        if (answer === undefined) return;
        if (answer !== null) yield { input: input.text, answer };
      }
    } catch (error) {
      passOver(error);
    }
  }

  private async findAnswer(input: Case): Promise<string | undefined> {
    if (this.parts.reference) return this.answers.reference.answerAside(input);
    const key = await this.answers.keyTo(input);
    return key && (key.answer ?? "");
  }
}

function passOver(error: unknown): null {
  if (isGridError(error)) return null;
  throw error;
}
