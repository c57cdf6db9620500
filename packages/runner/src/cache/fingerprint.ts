// All that a build depends on, asked of the compiler anew each time. A list that was kept from the
// last build would miss a header that has since appeared earlier on the search path.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../errors";
import { findProgram } from "../processes/find-program";
import type { Runner } from "../processes/runner";
import { type Recipe, stepFor } from "../sources/commands";
import { compileLimits, folderToCompileIn, toCommand } from "../sources/compile";
import { digest } from "./store";

export interface Fingerprint {
  readonly digest: string;
  /** When the last of its files was changed, by `Date.now()`, as of this call. */
  changedAt(): number;
}

/** Each build has a folder of another name. */
export const withoutFolder = (text: string, { build }: Recipe): string =>
  text.replaceAll(build, "");

/** A tool may be a script that adds flags, and a word of the user's may name a library. */
function describeTools({ toolchain, language }: Recipe): string[] {
  return Object.keys(language.tools).flatMap((name) =>
    toolchain[name].map((word) => {
      const stats = attempt(() => statSync(findProgram(word) ?? word));
      return stats?.isFile() ? `${stats.size} ${stats.ctimeMs}` : "";
    }),
  );
}

async function ask(template: string, recipe: Recipe, runner: Runner): Promise<string | undefined> {
  const command = { ...toCommand(recipe, "compile"), words: stepFor(template, recipe).words };
  const cwd = folderToCompileIn(recipe);
  const run = await runner.run({ ...command, cwd }, "", compileLimits(recipe));
  return run.rejection ? undefined : run.output + run.stderrEnd;
}

/** Gives nothing if the compiler cannot tell. */
export async function takeFingerprint(
  recipe: Recipe,
  runner: Runner,
): Promise<Fingerprint | undefined> {
  const { cache } = recipe.language;
  if (!cache) return undefined;
  const [version, survey] = await Promise.all([
    ask(cache.version, recipe, runner),
    cache.survey ? ask(cache.survey.command, recipe, runner) : "",
  ]);
  const listed = survey ? cache.survey?.listFiles(survey) : [];
  if (version === undefined || survey === undefined || !listed) return undefined;
  const named = new Set([...recipe.files.map(({ path }) => path), ...listed]);
  const paths = [...named].map((path) => resolve(folderToCompileIn(recipe), path));
  // A `#line` may name a file that is not there.
  const contents = paths.map(
    (path) => attempt(() => statSync(path).isFile() && readFileSync(path)) || "",
  );
  const theirs = paths.filter((path) => !path.startsWith(recipe.build));
  return {
    digest: digest(version, withoutFolder(survey, recipe), ...describeTools(recipe), ...contents),
    changedAt: () => Math.max(...theirs.map((path) => attempt(() => statSync(path).ctimeMs) ?? 0)),
  };
}
