// Keeps built programs from one command to the next.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { attempt } from "../errors";
import type { Runner } from "../processes/runner";
import type { ProcessRun } from "../processes/supervise";
import { type Recipe, stepFor, toolWords } from "../sources/commands";
import { compile } from "../sources/compile";
import { Fingerprinter, withoutFolder } from "./fingerprint";
import { digest, Store } from "./store";

/** A file's time can lag the clock by this much. */
const TICK_MS = 20;
/** With such a flag of the user's, a build reads files that no survey lists. The system's own libraries do not change. */
const READS_MORE = /^(@|-l(?!(m|pthread)$)|-Wl,|-Xlinker)/;

interface Entry {
  readonly standard?: string;
  readonly fingerprint: string;
  readonly files: readonly { name: string; mode: number; bytes: Uint8Array }[];
}

function readBuild(build: string): Entry["files"] {
  return readdirSync(build, { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const stats = statSync(join(build, name));
    return stats.isFile() ? { name, mode: stats.mode, bytes: readFileSync(join(build, name)) } : [];
  });
}

function writeBuild(build: string, files: Entry["files"]): void {
  for (const { name, mode, bytes } of files) {
    mkdirSync(dirname(join(build, name)), { recursive: true });
    writeFileSync(join(build, name), bytes, { mode });
  }
}

/** It needs no compiler, so an edited source begins to compile at once. The fingerprint has the last word. */
function keyFor(recipe: Recipe): string | undefined {
  const { language, files, build } = recipe;
  // A converted copy has a new path each time, which the program may hold.
  const isCopy = files.some(
    ({ path }) => path.startsWith(dirname(build)) && !path.startsWith(build),
  );
  if (isCopy || toolWords(recipe).some((word) => READS_MORE.test(word))) return undefined;
  const { words } = stepFor(language.compile, recipe);
  const command = words.map((word) => withoutFolder(word, recipe));
  return attempt(() => digest(...command, ...files.map(({ path }) => readFileSync(path))));
}

export class BuildCache {
  private store?: Promise<Store | undefined>;

  private readonly fingerprints: Fingerprinter;

  constructor(private readonly runner: Runner) {
    this.fingerprints = new Fingerprinter(runner);
  }

  /** Like `compile`. Nothing that is built in the sandbox is kept. */
  async compile(recipe: Recipe): Promise<Recipe | ProcessRun> {
    const key = recipe.language.cache && !recipe.view && keyFor(recipe);
    const store = key && (await (this.store ??= Store.open()));
    if (!key || !store) return compile(recipe, this.runner);
    return (
      (await this.restore(recipe, store.get(key))) ??
      this.compileAndKeep(recipe, (entry) => store.put(key, entry))
    );
  }

  private async restore(recipe: Recipe, stored?: Buffer): Promise<Recipe | undefined> {
    const entry: Entry | undefined = stored && attempt(() => deserialize(stored));
    if (!entry) return undefined;
    const built = { ...recipe, standard: entry.standard };
    if ((await this.fingerprints.take(built))?.digest !== entry.fingerprint) return undefined;
    writeBuild(recipe.build, entry.files);
    return built;
  }

  private async compileAndKeep(
    recipe: Recipe,
    keep: (entry: Buffer) => void,
  ): Promise<Recipe | ProcessRun> {
    const { runner, fingerprints } = this;
    const startedAt = Date.now() - TICK_MS;
    const likeliest = recipe.standard ?? recipe.language.standards?.[0];
    const [built, early] = await Promise.all([
      compile(recipe, runner),
      fingerprints.take({ ...recipe, standard: likeliest }),
    ]);
    if (!("language" in built)) return built;
    const { standard } = built;
    const fingerprint = standard === likeliest ? early : await fingerprints.take(built);
    // A file that was saved meanwhile may have reached the program and the fingerprint in two forms.
    if (fingerprint && fingerprint.changedAt() < startedAt) {
      const entry: Entry = {
        standard,
        fingerprint: fingerprint.digest,
        files: readBuild(built.build),
      };
      keep(serialize(entry));
    }
    return built;
  }
}
