// Runs a recipe's steps.
import { cpSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { Limits } from "@grid/judge/internal/launcher";
import { Trouble } from "../errors";
import type { Command, Runner } from "../processes/runner";
import type { ProcessRun } from "../processes/supervise";
import { share } from "../sandbox/share";
import { type Recipe, stepsFor } from "./commands";

const COMPILE = { seconds: 30, megabytes: 2048 };
/** What GCC and Clang say when the machine has failed one of their own helpers. */
const MACHINE_FAULT =
  /^[^\n|]*(?:No space left on device|Disk quota exceeded|signal terminated program|unable to execute command: Killed).*/m;

/** These would make a run unlike a contest's: PYTHONUNBUFFERED, for one, hides a missing flush. */
const UNLIKE_A_CONTEST = /^(NODE_OPTIONS|NODE_EXTRA_CA_CERTS|PYTHON(?!USERBASE$).+)$/;

function inheritVariables(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !UNLIKE_A_CONTEST.test(name));
  // The program runs in another folder than the one that these start from.
  const folders = process.env.PYTHONPATH ? process.env.PYTHONPATH.split(delimiter) : undefined;
  const PYTHONPATH = folders?.map((folder) => resolve(folder)).join(delimiter);
  return { ...Object.fromEntries(kept), PYTHONPATH };
}

/** In the sandbox, only the compiler can write to the build's folder. */
export function toCommand(recipe: Recipe, step: "compile" | "run"): Command {
  const { words, variables } = stepsFor(recipe)[step];
  const { view, build } = recipe;
  const env = { ONLINE_JUDGE: "true", ...variables };
  if (!view) return { words, env: { ...inheritVariables(), ...env } };
  const sight = step === "compile" ? { writes: build } : { reads: [...view.reads, build] };
  return { words, env, view: { ...view, ...sight } };
}

export function compileLimits({ language }: Pick<Recipe, "language">): Limits {
  return { ...COMPILE, seconds: language.compileSeconds ?? COMPILE.seconds, margin: 1 };
}

/** Each build gets its own copy of the sample's cache, since a shared one would hold others' code. */
function furnish(
  { language: { cacheVariable }, build, sampleBuild }: Recipe,
  { env }: Command,
): void {
  if (cacheVariable) {
    const cache = (env[cacheVariable] = join(build, "cache"));
    if (sampleBuild) cpSync(join(sampleBuild, "cache"), cache, { recursive: true });
  }
  share(build);
}

/**
 * Paths in a variable such as CXX are relative to the user's folder. Other tools must not read
 * that folder's settings, as Go would.
 */
export function folderToCompileIn({ language, build }: Recipe): string {
  return Object.values(language.tools).some(({ variable }) => variable) ? "." : build;
}

async function compileOnce(recipe: Recipe, runner: Runner): Promise<ProcessRun> {
  const command = toCommand(recipe, "compile");
  if (recipe.view) furnish(recipe, command);
  const cwd = folderToCompileIn(recipe);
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
