// Finds each language's tools, and tries them before they are trusted with anyone's code.
import { writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DEFAULT_MEGABYTES } from "@grid/judge/internal/launcher";
import { BuildCache } from "../cache/build-cache";
import { Trouble } from "../errors";
import { findProgram } from "../processes/find-program";
import type { Runner } from "../processes/runner";
import type { Sandbox, View } from "../sandbox/sandbox";
import { showCommand, showNeeds } from "../sandbox/tools";
import { type Recipe, RUNTIME, type Toolchain, wordsOf } from "./commands";
import { compileLimits, toCommand } from "./compile";
import type { Language, Tool } from "./language";

/** Flags for which the last one counts, so the user's are given again after ours. */
const OVERRIDING = /^--?(?:O|std=|ansi$|[DU]ONLINE_JUDGE)/;
/** A linker takes from a library only what the files before it need, so these are given again last. */
const LIBRARY = /^-l|\.(a|so|lib|dylib)$/;
const LONGEST_COMPLAINT = 200;
const ASKING = { seconds: 30, megabytes: DEFAULT_MEGABYTES, margin: 1 };

/** A language's tools, and what they need in the sandbox. */
type Tools = Pick<Recipe, "toolchain" | "view" | "sampleBuild">;

/** As a shell splits them, except that a backslash may be part of a path on Windows. */
function splitCommand(text: string): string[] {
  const words = text.match(/(?:"[^"]*"|'[^']*'|\\ |\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3"));
}

function adviceFor({ title, install, tools }: Language): string {
  const variable = Object.values(tools).find((tool) => tool.variable)?.variable;
  return `to judge ${title}, install ${install}${variable ? `, or set ${variable} to yours` : ""}`;
}

/** The commands that could be this tool, as words that start it from any folder. */
function findCandidates({ names, variable }: Tool, language: Language): string[][] {
  const chosen = variable && process.env[variable]?.trim();
  // The variable may hold a path with blanks in it, or a command such as "ccache g++".
  const commands = chosen
    ? [findProgram(chosen) ? [chosen] : splitCommand(chosen)]
    : names.map((name) => [name]);
  const found = commands.filter(([name]) => findProgram(name));
  if (found.length > 0)
    return found.map(([name, ...args]) => [/[\\/]/.test(name) ? resolve(name) : name, ...args]);
  const missing = chosen ? `"${chosen}", which ${variable} names,` : names[0];
  throw new Trouble(`${missing} was not found; ${adviceFor(language)}`);
}

/** Every choice of tools and of linking, the likeliest first. */
function listToolchains(language: Language): Toolchain[] {
  let toolchains: Toolchain[] = (language.linking ?? [""]).map((linking) => ({
    linking: wordsOf(linking),
  }));
  for (const [name, tool] of Object.entries(language.tools)) {
    const rest = toolchains;
    toolchains = findCandidates(tool, language).flatMap((words) =>
      rest.map((toolchain) => ({ ...toolchain, [name]: words })),
    );
  }
  return toolchains;
}

export class Toolbox {
  readonly cache: BuildCache;
  private readonly toolchains = new Map<Language, Promise<Tools | Trouble>>();
  private readonly sanitizers = new Map<Language, Promise<boolean>>();

  constructor(
    private readonly runner: Runner,
    /** Set if its tools, and what they build, run there. */
    readonly sandbox?: Sandbox,
  ) {
    this.cache = new BuildCache(runner);
  }

  /** Throws `Trouble` if a tool is missing, or if those that are there do not work. */
  async toolsFor(language: Language): Promise<Tools> {
    const found = await once(this.toolchains, language, () => this.choose(language));
    if (found instanceof Trouble) throw found;
    return found;
  }

  async hasSanitizers(language: Language): Promise<boolean> {
    if (!language.sanitizes) return false;
    const tools = await this.toolsFor(language);
    const attempt = async (): Promise<boolean> =>
      !(await this.findComplaint({
        language,
        ...tools,
        build: this.runner.newFolder(),
        purpose: "sanitizers",
      }));
    return once(this.sanitizers, language, attempt);
  }

  /** Gives a tool's words as they start it with no shim, and for the sandbox, a view that shows it. */
  async place(
    given: readonly string[],
    { locate, needs }: Omit<Tool, "names">,
    view?: View,
  ): Promise<{ words: readonly string[]; view?: View }> {
    const ask = async (args: readonly string[]): Promise<string[]> => {
      const command = { words: [given[0], ...args], env: process.env, cwd: "." };
      return (await this.runner.run(command, "", ASKING)).output.trim().split(/\r?\n/);
    };
    // The user's own arguments may be meant for either the shim or the tool.
    const [real] = locate && given.length === 1 ? await ask(locate) : [];
    const words = real && findProgram(real) ? [real] : given;
    if (!view) return { words };
    const needed = needs ? await ask(needs) : [];
    const installed = needed[0] && findProgram(join(needed[0], "bin", basename(given[0])));
    return showCommand([installed || words[0], ...words.slice(1)], showNeeds(needed, view));
  }

  private async choose(language: Language): Promise<Tools | Trouble> {
    const { sandbox } = this;
    let first: string | undefined;
    for (const candidate of listToolchains(language)) {
      const toolchain = { ...candidate };
      let view: View | undefined = sandbox && { sandbox, reads: [RUNTIME] };
      for (const [name, tool] of Object.entries(language.tools))
        ({ words: toolchain[name], view } = await this.place(candidate[name], tool, view));
      const given = Object.keys(language.tools).flatMap((name) => toolchain[name].slice(1));
      toolchain.flags = given.filter((word) => OVERRIDING.test(word));
      toolchain.linking = [...given.filter((word) => LIBRARY.test(word)), ...toolchain.linking];
      const build = this.runner.newFolder();
      const complaint = await this.findComplaint({ language, toolchain, view, build });
      if (!complaint) return { toolchain, view, sampleBuild: build };
      first ??= complaint;
    }
    return new Trouble(`${first}; ${adviceFor(language)}`);
  }

  /** Builds and runs the language's sample, and says what went wrong. */
  private async findComplaint(
    trial: Tools & Pick<Recipe, "language" | "build" | "purpose">,
  ): Promise<string | undefined> {
    const { sample, extensions } = trial.language;
    if (!sample) return undefined;
    const { build } = trial;
    const source = join(build, `Main${extensions[0]}`);
    writeFileSync(source, sample);
    const files = [{ path: source, shownAs: source, isCompiled: true }];
    const recipe = { ...trial, files, main: "Main", megabytes: DEFAULT_MEGABYTES };
    const built = await this.cache.compile(recipe);
    const isBuilt = "language" in built;
    const [compiler, program] = [toCommand(recipe, "compile"), toCommand(recipe, "run")];
    const { rejection, output, stderrHead } = isBuilt
      ? await this.runner.run(program, "", compileLimits(recipe))
      : built;
    if (!rejection && output.trim() === "ok") return undefined;
    const said = (stderrHead || output).replace(/\s+/g, " ").trim().slice(0, LONGEST_COMPLAINT);
    const [tool] = (isBuilt && !program.words[0].startsWith(build) ? program : compiler).words;
    const where = trial.view ? " in the sandbox" : "";
    return `${tool} does not work${where}, even on a one-line program${said && `: "${said}"`}`;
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
