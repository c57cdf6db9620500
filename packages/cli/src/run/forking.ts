// When `grid stress` may fork a started interpreter, and how it makes sure of what that found.
import { isGridError } from "@grid/grid-io";
import { detailsOf } from "@grid/grid-io/internal/text";
import {
  type Failure,
  Interrupted,
  type Outcome,
  type Rules,
  type Run,
  runJudge,
  type Session,
} from "@grid/judge/internal";
import type { Workshop } from "@grid/runner";

/** A shape's last cases are its largest, and their time is the point. */
const LARGEST = 10;
/** A mistake that depends on chance, or on the order of a set, may need several tries. */
const TRIES = { most: 20, seconds: 2 };

const UNCONFIRMED = "There was no time to confirm this failure in a fresh process.";

/** What went wrong does not go wrong in fresh processes. */
export interface Unrepeated {
  /** The input on which it did, if that is known. */
  readonly input?: string;
}

const isForked = (run: Run): boolean => "isForked" in run && run.isForked === true;

const endsAlike = (a: Run, b: Run): boolean =>
  a.rejection ? a.rejection.rule === b.rejection?.rule : !b.rejection && a.output === b.output;

/** The input is read anew, so that the problem's own programs run on it again. */
async function testAgain(
  rules: Rules,
  text: string,
  launch: () => Promise<Run>,
  repeats?: Failure,
): Promise<Failure | undefined> {
  const input = rules.parse(text);
  if (await rules.objectTo?.(input)) return undefined;
  if (repeats?.isAnswerGiven) await rules.takeAnswer?.(input, repeats.expected ?? "");
  return rules.test(input, launch, { seed: 0, isShrinking: false, repeats });
}

class ForkedSearch {
  /** The judge's own runs of the shrunk case, which are fresh. */
  private readonly reruns: Run[] = [];

  constructor(
    private readonly session: Session,
    private readonly rules: Rules,
    private readonly parents: Workshop["parents"],
  ) {}

  async search(): Promise<Outcome> {
    const { session, parents, reruns } = this;
    let [begun, isRerunning] = [0, false];
    return runJudge({
      ...session,
      async launch(input, limits) {
        const run = await session.launch(input, limits);
        if (isRerunning) reruns.push(run);
        return run;
      },
      onProgress(progress) {
        isRerunning = progress.stage === "rerunning";
        parents.areOn =
          progress.stage === "testing" ? progress.total - begun++ > LARGEST : !isRerunning;
        session.onProgress?.(progress);
      },
    }).finally(() => (parents.areOn = false));
  }

  /** The solution must do the same afresh, and for a wrong answer, the other programs must then agree. */
  async isConfirmed(failure: Failure, text: string): Promise<boolean> {
    const [run] = failure.runs;
    if (isForked(run) && !(await this.isRepeated(run, text))) return false;
    if (failure.verdict !== "WA") return true;
    return Boolean(await testAgain(this.rules, text, async () => run, failure));
  }

  /** For an error that blames one of the problem's own programs on this input. */
  async recurs(code: string, text: string): Promise<boolean> {
    try {
      await testAgain(this.rules, text, () => this.launch(text));
      return false;
    } catch (error) {
      if (!isGridError(error)) throw error;
      return error.code === code;
    }
  }

  private launch(text: string): Promise<Run> {
    return this.session.launch(text, { ...this.session.limits, margin: 1 });
  }

  private async isRepeated(run: Run, text: string): Promise<boolean> {
    if (this.reruns.some((again) => endsAlike(run, again))) return true;
    const until = Date.now() + TRIES.seconds * 1000;
    for (let tries = 0; tries < TRIES.most && Date.now() < until; tries++)
      if (endsAlike(run, await this.launch(text))) return true;
    return false;
  }
}

async function confirm(search: ForkedSearch, outcome: Outcome): Promise<Outcome | Unrepeated> {
  const { failure, report } = outcome;
  if (!failure || !report.failure) return outcome;
  const { input } = report.failure;
  try {
    return (await search.isConfirmed(failure, input)) ? outcome : { input };
  } catch (error) {
    if (isGridError(error)) return { input };
    if (!(error instanceof Interrupted)) throw error;
    return { ...outcome, report: { ...report, notes: [...report.notes, UNCONFIRMED] } };
  }
}

/** Like `runJudge`, with parents for all but the largest cases. */
export async function runForking(
  session: Session,
  rules: Rules,
  { parents }: Workshop,
): Promise<Outcome | Unrepeated> {
  const search = new ForkedSearch(session, rules, parents);
  try {
    const outcome = await search.search();
    return parents.haveForked ? await confirm(search, outcome) : outcome;
  } catch (error) {
    if (!parents.haveForked || !isGridError(error)) throw error;
    const { input } = detailsOf(error);
    // A generator's fault is in a seed, which only the search can run again.
    if (error.code === "bad-generator") return {};
    if (input === undefined || (await search.recurs(error.code, input))) throw error;
    return { input };
  }
}
