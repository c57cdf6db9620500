import { mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Launcher } from "@grid/judge/internal/launcher";
import { tooMuchMemory } from "../processes/meter";
import { withStack } from "../processes/start";
import type { ProcessRun } from "../processes/supervise";
import { share } from "../sandbox/share";
import type { Refusal, Solution } from "../solution";
import type { Workshop } from "../workshop";
import { formatStep, type Recipe, RUNTIME, stepsFor } from "./commands";
import { compile, compileLimits, toCommand } from "./compile";
import { describeException } from "./crash";
import { OwnNames } from "./own-names";
import { prepareSource, type SourceFile } from "./prepare";
import { describeFinding } from "./sanitizers";
import { watchForEdits } from "./watch";

const LONGEST_MESSAGE = 8192;

type Compile = (recipe: Recipe) => Promise<Recipe | ProcessRun>;

function describeRefusal({ rejection }: ProcessRun, recipe: Recipe, name: string): string {
  const { seconds, megabytes } = compileLimits(recipe);
  if (rejection?.verdict === "TLE") return `compiling took longer than its limit of ${seconds} s`;
  if (rejection?.verdict === "MLE")
    return `compiling needed more than its limit of ${megabytes} MB`;
  if (rejection?.verdict === "OLE") return "compiling wrote more than the limit on files";
  return `${name} does not compile`;
}

function launcherFor(
  recipe: Recipe,
  names: OwnNames,
  { parents }: Workshop,
  text = "",
): Solution["launch"] {
  const { language } = recipe;
  const { parent } = language;
  const forking = parent && {
    file: join(RUNTIME, parent.file),
    isHashing: parent.hashing.test(text),
  };
  const launch = parents.launcherFor(toCommand(recipe, "run"), forking);
  return async (input, limits, { observer, ...args } = {}) => {
    const run = await launch(args, input, limits, observer);
    const stderrTail = names.restore(run.stderrTail);
    if (run.rejection?.verdict === "RE" && language.outOfMemory?.test(run.stderrEnd))
      return { ...run, stderrTail, rejection: tooMuchMemory(limits) };
    const found =
      recipe.purpose === "sanitizers"
        ? { cause: describeFinding(run.stderrEnd, names.nameFile) }
        : describeException(run, [language], names.nameFile);
    const [cause, causeLine] = [found.cause, found.causeLine].map(
      (text) => text && names.restore(text),
    );
    return { ...run, stderrTail, cause, causeLine };
  };
}

async function buildChecked(
  plain: Recipe,
  make: Compile,
  names: OwnNames,
  workshop: Workshop,
): Promise<Launcher | undefined> {
  const { toolbox, newFolder } = workshop;
  if (!(await toolbox.hasSanitizers(plain.language))) return undefined;
  const recipe = { ...plain, build: newFolder(), purpose: "sanitizers" } as const;
  const built = await make(recipe);
  return "language" in built ? launcherFor(built, names, workshop) : undefined;
}

/** Compiles a source file outside its folder. A tool that is missing or broken throws. */
export async function buildSource(
  file: SourceFile,
  workshop: Workshop,
): Promise<Solution | Refusal> {
  const { language, shownAs, sealed } = file;
  const { toolbox, newFolder, runner, megabytes, encoding } = workshop;
  const build = newFolder();
  const { files, main, text, notes } = prepareSource(file, build, workshop);
  const tools = await toolbox.toolsFor(language);
  const view =
    tools.view && sealed ? { ...tools.view, reads: [...tools.view.reads, sealed] } : tools.view;
  if (view && sealed) share(sealed);
  const names = new OwnNames(files);
  const wanted = { language, ...tools, view, files, main, build, megabytes };
  // A sealed program is someone else's, which must leave nothing behind.
  const make: Compile = (recipe) =>
    sealed ? compile(recipe, runner) : toolbox.cache.compile(recipe);
  const recipe = await make(wanted);
  if (!("language" in recipe)) {
    // A draft that lies beside a whole program must not cost it its verdict.
    const headers = file.companions?.filter(({ isCompiled }) => !isCompiled) ?? [];
    const isAlone = headers.length === (file.companions?.length ?? 0);
    const alone = isAlone
      ? undefined
      : await buildSource({ ...file, companions: headers }, workshop);
    if (alone && "launch" in alone) return alone;
    const stderr = names.restore(recipe.output.slice(0, LONGEST_MESSAGE) + recipe.stderrHead);
    return {
      language,
      notes,
      message: describeRefusal(recipe, wanted, wanted.files.length > 1 ? "the program" : shownAs),
      stderr,
    };
  }

  const launch = launcherFor(recipe, names, workshop, text);
  const isReadEachTime = language.forDebugger === undefined && !sealed;
  const assertUnchanged = watchForEdits(isReadEachTime ? files : []);
  let checked: Promise<Launcher | undefined> | undefined;
  return {
    words: [shownAs],
    language,
    text,
    notes,
    launch: (...given) => launch(...given).finally(assertUnchanged),
    prepareChecked: () => (checked ??= buildChecked(recipe, make, names, workshop)),
    async aloneIn(folder) {
      if (sealed) return undefined;
      const kept = join(folder, "build");
      // Links do not belong in a folder that may be zipped, or searched for tests.
      const newFolder = (): string => mkdtempSync(join(tmpdir(), "grid-debug-"));
      const { files } = prepareSource(file, kept, { encoding, newFolder });
      // After Ctrl-C nothing more can be tried, and the failure must still be saved.
      const hasSanitizers = await toolbox.hasSanitizers(language).catch(() => false);
      const purpose = hasSanitizers ? "sanitizers" : "debugger";
      const { compile, run } = stepsFor({ ...recipe, files, build: kept, purpose });
      const alone = withStack(formatStep(run), megabytes);
      if (language.forDebugger === undefined) return alone;
      mkdirSync(kept, { recursive: true });
      return `${formatStep(compile)} && ${alone}`;
    },
  };
}
