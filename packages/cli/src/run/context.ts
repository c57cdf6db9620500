import type { Rules, TestCase } from "@grid/judge/internal";
import { CAN_MEASURE, enclose, type Workshop } from "@grid/runner";
import { openCustom } from "../custom/programs";
import { note } from "../io/output";
import { readOwnTests } from "../own-tests";
import type { Settings } from "./settings";

/** All that the solutions of one command share. */
export interface Context<Asked extends Settings = Settings> {
  readonly settings: Asked;
  readonly workshop: Workshop;
  readonly rules: Rules;
  readonly cases: readonly TestCase<unknown>[];
  /** How many runs of a source file go side by side, given the problem's own programs. */
  readonly jobs: number;
  readonly notes: readonly string[];
  /** What a solution that passes was not tried on. */
  readonly leftOut: readonly string[];
}

const UNMEASURED =
  "Memory and idleness cannot be measured on this platform. The memory limit is not enforced, and a solution that waits without flushing gets TLE.";

export async function encloseIfAsked(workshop: Workshop, { sandbox }: Settings): Promise<Workshop> {
  if (!sandbox) return workshop;
  const enclosed = await enclose(workshop, sandbox.secrets, sandbox.wayOut);
  if (process.env.PYTHONPATH)
    note(
      "PYTHONPATH does not reach the sandbox; put its modules in a virtual environment, and name that in PYTHON",
    );
  return enclosed;
}

/** Builds the problem's own programs and lists the cases, so that their faults never become a verdict. */
export async function openContext<Asked extends Settings>(
  settings: Asked,
  workshop: Workshop,
): Promise<Context<Asked>> {
  const { problem, seed, mostCases } = settings;
  const { rules, hasCommand } =
    "suite" in problem
      ? { rules: problem, hasCommand: false }
      : await openCustom(problem, settings.secondsFor, workshop);
  const jobs = hasCommand ? settings.jobs.forCommands : settings.jobs.forSources;

  const notes = [...(CAN_MEASURE ? [] : [UNMEASURED]), ...settings.notes];
  const tests = await readOwnTests(settings, rules, (text) => notes.push(text));
  const size = settings.suiteSize(tests.length);
  const suite = size === 0 ? [] : rules.suite(seed, size);
  const all = [...tests, ...suite];
  const which = suite.length > 0 ? "The larger cases" : "The later tests";
  const leftOut =
    all.length > mostCases
      ? [`${which} were left out: --cases ran ${mostCases} of ${all.length}.`]
      : [];
  return { settings, workshop, rules, cases: all.slice(0, mostCases), jobs, notes, leftOut };
}
