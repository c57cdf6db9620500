// All that a build depends on, asked of the compiler anew each time. A list that was kept from the
// last build would miss a header that has since appeared earlier on the search path.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "../errors";
import { findProgram } from "../processes/find-program";
import type { Runner } from "../processes/runner";
import { type Recipe, stepFor, type Toolchain, toolWords } from "../sources/commands";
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
function describeTools(recipe: Recipe): string[] {
  return toolWords(recipe).map((word) => {
    const stats = attempt(() => statSync(findProgram(word) ?? word));
    return stats?.isFile() ? `${stats.size} ${stats.ctimeMs}` : "";
  });
}

export class Fingerprinter {
  /** Some compilers take seconds to say it. */
  private readonly versions = new Map<Toolchain, Promise<string | undefined>>();

  constructor(private readonly runner: Runner) {}

  private async ask(template: string, recipe: Recipe): Promise<string | undefined> {
    const command = { ...toCommand(recipe, "compile"), words: stepFor(template, recipe).words };
    const cwd = folderToCompileIn(recipe);
    const run = await this.runner.run({ ...command, cwd }, "", compileLimits(recipe));
    return run.rejection ? undefined : run.output + run.stderrEnd;
  }

  /** Gives nothing if the compiler cannot tell. */
  async take(recipe: Recipe): Promise<Fingerprint | undefined> {
    const {
      language: { cache },
      toolchain,
    } = recipe;
    if (!cache) return undefined;
    if (!this.versions.has(toolchain))
      this.versions.set(toolchain, this.ask(cache.version, recipe));
    const [version, survey] = await Promise.all([
      this.versions.get(toolchain),
      cache.survey ? this.ask(cache.survey.command, recipe) : "",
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
      changedAt: () =>
        Math.max(...theirs.map((path) => attempt(() => statSync(path).ctimeMs) ?? 0)),
    };
  }
}
