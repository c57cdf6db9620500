// Finds each language's tools, and tries them before they are trusted with anyone's code.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { DEFAULT_MEGABYTES } from "@grid/judge/internal";
import { Trouble, UsageError } from "../../errors";
import { findProgram } from "../processes/find-program";
import type { Runner } from "../processes/runner";
import type { Workspace } from "../workspace";
import { type Recipe, stepsFor, type Toolchain, wordsOf } from "./commands";
import { compile, compileLimits, toCommand } from "./compile";
import type { Language, Tool } from "./language";

/** Flags for which the last one counts, so the user's are given again after ours. */
const OVERRIDING = /^--?(?:O|std=|ansi$|[DU]ONLINE_JUDGE)/;
const LONGEST_COMPLAINT = 200;

function adviceFor({ title, install, tools }: Language): string {
  const variable = Object.values(tools).find((tool) => tool.variable)?.variable;
  return `to judge ${title}, install ${install}${variable ? `, or set ${variable} to yours` : ""}`;
}

/** The commands that could be this tool, as words that start it from any folder. */
function findCandidates({ names, variable }: Tool, language: Language): string[][] {
  const chosen = variable && process.env[variable]?.trim();
  // The variable may hold a path with blanks in it, or a command such as "ccache g++".
  const commands = chosen
    ? [findProgram(chosen) ? [chosen] : wordsOf(chosen)]
    : names.map((name) => [name]);
  const found = commands.filter(([name]) => findProgram(name));
  if (found.length > 0)
    return found.map(([name, ...args]) => [/[\\/]/.test(name) ? resolve(name) : name, ...args]);
  const missing = chosen ? `"${chosen}", which ${variable} names,` : names[0];
  throw new UsageError(`${missing} was not found; ${adviceFor(language)}`);
}

/** Every choice of tools and of linking, the likeliest first. */
function listToolchains(language: Language): Toolchain[] {
  let toolchains: Toolchain[] = (language.linking ?? [""]).map((linking) => ({
    linking: wordsOf(linking),
  }));
  for (const [name, tool] of Object.entries(language.tools)) {
    const rest = toolchains;
    toolchains = findCandidates(tool, language).flatMap((words) => {
      const flags = words.filter((word) => OVERRIDING.test(word));
      return rest.map((toolchain) => ({ flags, ...toolchain, [name]: words }));
    });
  }
  return toolchains;
}

export class Toolbox {
  private readonly toolchains = new Map<Language, Promise<Toolchain | Trouble>>();
  private readonly sanitizers = new Map<Language, Promise<boolean>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly runner: Runner,
  ) {}

  /** Throws a `UsageError` if a tool is missing, and `Trouble` if those that are there do not work. */
  async toolchainFor(language: Language): Promise<Toolchain> {
    const found = await once(this.toolchains, language, () => this.choose(language));
    if (found instanceof Trouble) throw found;
    return found;
  }

  async hasSanitizers(language: Language): Promise<boolean> {
    if (!language.sanitizes) return false;
    const toolchain = await this.toolchainFor(language);
    const attempt = async (): Promise<boolean> =>
      !(await this.findComplaint({ language, toolchain, purpose: "sanitizers" }));
    return once(this.sanitizers, language, attempt);
  }

  private async choose(language: Language): Promise<Toolchain | Trouble> {
    let first: string | undefined;
    for (const candidate of listToolchains(language)) {
      const toolchain = await this.locate(candidate, language);
      const complaint = await this.findComplaint({ language, toolchain });
      if (!complaint) return toolchain;
      first ??= complaint;
    }
    return new Trouble(`${first}; ${adviceFor(language)}`);
  }

  private async locate(toolchain: Toolchain, language: Language): Promise<Toolchain> {
    const located = { ...toolchain };
    for (const [name, { locate }] of Object.entries(language.tools)) {
      // The user's own arguments may be meant for either the shim or the tool.
      if (!locate || toolchain[name].length > 1) continue;
      const command = { words: [...toolchain[name], ...locate], env: process.env, cwd: "." };
      const { output } = await this.runner.run(command, "", compileLimits({ language }));
      if (output.trim() && findProgram(output.trim())) located[name] = [output.trim()];
    }
    return located;
  }

  /** Builds and runs the language's sample, and says what went wrong. */
  private async findComplaint(
    trial: Pick<Recipe, "language" | "toolchain" | "purpose">,
  ): Promise<string | undefined> {
    const { sample, extensions, standards } = trial.language;
    if (!sample) return undefined;
    const build = this.workspace.newFolder();
    const source = join(build, `Main${extensions[0]}`);
    writeFileSync(source, sample);
    const parts = [{ path: source, shownAs: source, isCompiled: true }];
    const recipe = { ...trial, parts, main: "Main", build, megabytes: DEFAULT_MEGABYTES };
    const built = await compile(recipe, this.runner);
    const isBuilt = "language" in built;
    const steps = stepsFor({ ...recipe, standard: standards?.[0] });
    const { rejection, output, stderrHead } = isBuilt
      ? await this.runner.run(toCommand(steps.run), "", compileLimits(recipe))
      : built;
    if (!rejection && output.trim() === "ok") return undefined;
    const said = (stderrHead || output).replace(/\s+/g, " ").trim().slice(0, LONGEST_COMPLAINT);
    const [tool] = (isBuilt && !steps.run.words[0].startsWith(build) ? steps.run : steps.compile)
      .words;
    return `${tool} does not work, even on a one-line program${said && `: "${said}"`}`;
  }
}

/** Does the work once for each language, unless it throws, as it does on a full disk. */
function once<Value>(
  known: Map<Language, Promise<Value>>,
  language: Language,
  work: () => Promise<Value>,
): Promise<Value> {
  const result = known.get(language) ?? work();
  known.set(language, result);
  result.catch(() => known.delete(language));
  return result;
}
