// What the page's button does: the search of `grid stress`, with both programs in workers.
import { isGridError } from "@grid/grid-io";
import { wordError } from "@grid/grid-io/internal/text";
import {
  admitSample,
  CUSTOM_SECONDS,
  defineCustom,
  parseShape,
  type Parts,
  REFERENCE_TIME,
} from "@grid/judge/internal";
import { judgeCases, LIMITS, type Result, SEED, type Tools, Unfit } from "../editor/attempt";
import { type Language, LANGUAGES } from "../editor/languages";
import { CannotBeJudged, DoesNotCompile } from "../editor/launch";
import { draftFor, LEADS } from "./preview";
import { isBlank, type Problem, type Settled, TRY_LANGUAGES, type TryLanguage } from "./problem";

const SAMPLE = { input: "the sample", answer: "the sample's answer" };

export const runsHere = (language: TryLanguage): language is Language => language in LANGUAGES;

const secondsFor = (language: Language): number =>
  Math.max(CUSTOM_SECONDS, LANGUAGES[language].leastSeconds);

/** A sample that no shape fits is still worth running. */
export function settle(problem: Problem): Settled {
  try {
    return { ...problem, shape: problem.shape ?? draftFor(problem.input).shape };
  } catch (error) {
    if (!isGridError(error)) throw error;
    return { ...problem, shape: "" };
  }
}

function assertRunsHere(language: TryLanguage): asserts language is Language {
  if (!runsHere(language))
    throw new Unfit(`${TRY_LANGUAGES[language].name} cannot run in a browser.`, {
      needsCommand: true,
    });
}

/** Its faults must never become the program's verdict. */
function blameReference(error: unknown, source: string): never {
  if (error instanceof DoesNotCompile) {
    const fault = { source, line: error.line, isSyntax: true };
    throw new Unfit(`The reference does not compile: ${error.message}.`, fault);
  }
  if (!(error instanceof CannotBeJudged)) throw error;
  const fault = { source, line: error.line, needsCommand: true };
  throw new Unfit(`The reference cannot be run here: ${error.message}.`, fault);
}

function referenceOf(
  { reference, referenceLanguage: language }: Settled,
  { launcherFor }: Tools,
): Parts["reference"] {
  if (isBlank(reference)) return undefined;
  assertRunsHere(language);
  const launch = launcherFor(language, { source: reference, isReference: true });
  const limits = { ...LIMITS, seconds: REFERENCE_TIME * CUSTOM_SECONDS, margin: 1 };
  return (input) => launch(input, limits).catch((error) => blameReference(error, reference));
}

function leading<Value>(lead: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw isGridError(error) ? new Unfit(`${lead}: ${wordError(error).split("\n", 1)[0]}.`) : error;
  }
}

function caveatFor({ shape, reference }: Settled): Result["caveat"] {
  if (isBlank(shape))
    return { headline: "Only the sample was run", advice: "A search needs a shape, in step 3." };
  if (!isBlank(reference)) return undefined;
  return {
    headline: "No crash or timeout was found",
    advice: "To find wrong answers too, add a reference in step 4.",
  };
}

export async function search(problem: Settled, tools: Tools): Promise<Result> {
  const { program, language, input, answer, shape } = problem;
  assertRunsHere(language);
  if (isBlank(program)) throw new Unfit("Paste your program first.");
  if (isBlank(input) && isBlank(shape))
    throw new Unfit("Paste a sample's input first, or write a shape.");
  const parsed = isBlank(shape) ? undefined : leading(LEADS.shape, () => parseShape(shape));
  const judging = defineCustom({ shape: parsed, reference: referenceOf(problem, tools) });
  if (parsed && !isBlank(input)) leading(LEADS.sample, () => judging.parse(input));
  const sample = { input, answer: isBlank(answer) ? undefined : answer };
  const admitted = isBlank(input) ? undefined : await admitSample(judging, sample, SAMPLE);
  const samples = admitted ? [{ name: SAMPLE.input, create: () => admitted }] : [];
  const result = await judgeCases("your program", {
    judging,
    cases: [...samples, ...judging.suite(SEED)],
    launch: tools.launcherFor(language, { source: program }),
    limits: { ...LIMITS, seconds: secondsFor(language) },
    onProgress: tools.onProgress,
  });
  return result.report.failure ? result : { ...result, caveat: caveatFor(problem) };
}
