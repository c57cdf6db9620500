// Runs a recipe's steps.
import type { Limits } from "@grid/judge/internal";
import { Trouble } from "../../errors";
import type { Command, Runner } from "../processes/runner";
import type { ProcessRun } from "../processes/supervise";
import { type Recipe, type Step, stepsFor } from "./commands";

const COMPILE = { seconds: 30, megabytes: 2048 };
/** What GCC and Clang say when the machine has failed one of their own helpers. */
const MACHINE_FAULT =
  /^[^\n|]*(?:No space left on device|Disk quota exceeded|signal terminated program|unable to execute command: Killed).*/m;

/** The first two would make every start of Node slower, or unlike a contest's. */
export function toCommand({ words, variables }: Step): Command {
  const contest = { NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined, ONLINE_JUDGE: "true" };
  return { words, env: { ...process.env, ...contest, ...variables } };
}

export function compileLimits({ language }: Pick<Recipe, "language">): Limits {
  return { ...COMPILE, seconds: language.compileSeconds ?? COMPILE.seconds, margin: 1 };
}

async function compileOnce(recipe: Recipe, runner: Runner): Promise<ProcessRun> {
  const command = toCommand(stepsFor(recipe).compile);
  // Paths in a variable such as CXX are relative to the user's folder. Other tools must not read
  // that folder's settings, as Go would.
  const hasVariable = Object.values(recipe.language.tools).some(({ variable }) => variable);
  const cwd = hasVariable ? "." : recipe.build;
  const run = await runner.run({ ...command, cwd }, "", compileLimits(recipe));
  const ending = run.rejection?.ending;
  if (ending === "SIGKILL" || ending === "SIGTERM")
    throw new Trouble(`${command.words[0]} was ended from outside, by ${ending}`);
  const fault = ending && MACHINE_FAULT.exec(run.stderrEnd);
  if (fault) throw new Trouble(`${command.words[0]} could not finish: ${fault[0]}`);
  return run;
}

const firstErrorLine = ({ stderrHead }: ProcessRun): number =>
  Number(/:(\d+):\d+: (?:fatal )?error/.exec(stderrHead)?.[1] ?? 0);

/** Gives the recipe with the standard that worked, or else the run of the one that got furthest. */
export async function compile(recipe: Recipe, runner: Runner): Promise<Recipe | ProcessRun> {
  const { standard: known, language } = recipe;
  let furthest: ProcessRun | undefined;
  for (const standard of known || !language.standards ? [known] : language.standards) {
    const run = await compileOnce({ ...recipe, standard }, runner);
    if (!run.rejection) return { ...recipe, standard };
    if (!furthest || firstErrorLine(run) > firstErrorLine(furthest)) furthest = run;
    if (run.rejection.verdict !== "RE") break;
  }
  return furthest as ProcessRun;
}
