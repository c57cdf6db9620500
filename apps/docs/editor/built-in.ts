// What Judge and Run do on a built-in problem's page.
import { isGridError } from "@grid/grid-io";
import { wordError } from "@grid/grid-io/internal/text";
import {
  createReport,
  illustrate,
  type Launcher,
  type Rules,
  runCases,
  type Variant,
} from "@grid/judge/internal";
import { playgrounds } from "../playground/bridge";
import {
  conclude,
  judgeCases,
  LIMITS,
  type Result,
  SEED,
  type Terms,
  type Tools,
  toSession,
  Unfit,
} from "./attempt";
import { type Language, LANGUAGES, secondsFor } from "./languages";
import type { BrowserRun } from "./launch";

export interface Solution {
  readonly variant: Variant;
  readonly language: Language;
  readonly source: string;
}

function termsFor(
  { variant, language, source }: Solution,
  tools: Tools,
  options?: object,
): Omit<Terms, "cases"> & { judging: Rules } {
  return {
    judging: variant.problem.rules({ ...options, ...variant.options }),
    launch: tools.launcherFor(language, { source, problem: variant.problem.name }),
    limits: { ...LIMITS, seconds: secondsFor(variant, language) },
  };
}

export function judgeSuite(solution: Solution, tools: Tools): Promise<Result> {
  const terms = termsFor(solution, tools);
  const cases = terms.judging.suite(SEED);
  return judgeCases(LANGUAGES[solution.language].file, {
    ...terms,
    cases,
    onProgress: tools.onProgress,
  });
}

function refuse(reason: string): never {
  throw new Unfit(`The playground's input cannot be run: ${reason}.`);
}

function parseCase(rules: Rules, text: string): unknown {
  try {
    return rules.parse(text);
  } catch (error) {
    if (!isGridError(error)) throw error;
    return refuse(wordError(error));
  }
}

/** Judges the playground's input just as it is, with no shrinking. */
export async function tryPlayground(solution: Solution, tools: Tools): Promise<Result> {
  const found = playgrounds[solution.variant.problem.name]?.read();
  if (!found || "error" in found) refuse(found?.error ?? "it has not loaded");
  const terms = termsFor(solution, tools, found.options);
  const input = parseCase(terms.judging, found.input);
  const objection = await terms.judging.objectTo?.(input);
  if (objection) refuse(objection);

  const firstRuns: BrowserRun[] = [];
  const launch: Launcher = async (given, limits) => {
    const run = await terms.launch(given, limits);
    firstRuns[typeof given === "string" ? 0 : 1] ??= run;
    return run;
  };
  const cases = [{ name: "the playground's input", create: () => input }];
  const session = toSession({ ...terms, cases, launch });
  const judging = runCases(session).then(({ results, finding }) => {
    const report = createReport(session, results, finding && illustrate(finding));
    return { report, isTrial: true, runs: finding?.failure.runs ?? firstRuns };
  });
  return conclude(LANGUAGES[solution.language].file, session, judging);
}
