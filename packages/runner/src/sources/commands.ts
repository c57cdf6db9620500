// Fills in the commands of the table of languages.
import { dirname, join } from "node:path";
import { commandLine } from "../shell";
import { IS_POSIX } from "../processes/platform";
import type { View } from "../sandbox/sandbox";
import type { Language } from "./language";
import type { ProgramFile } from "./prepare";
import { SANITIZERS } from "./sanitizers";

/** The words for each of a language's tools, and for `{flags}` and `{linking}`. */
export type Toolchain = Readonly<Record<string, readonly string[]>>;

export interface Recipe {
  readonly language: Language;
  readonly toolchain: Toolchain;
  readonly files: readonly ProgramFile[];
  readonly main?: string;
  readonly build: string;
  readonly megabytes: number;
  readonly standard?: string;
  /** Set if it is built and run in the sandbox. It shows the tools and the sources. */
  readonly view?: View;
  /** The folder in which the language's sample was built. */
  readonly sampleBuild?: string;
  /** Left out for the build that is judged. */
  readonly purpose?: "debugger" | "sanitizers";
}

export interface Step {
  readonly words: readonly string[];
  /** What it adds to the environment. */
  readonly variables: Readonly<Record<string, string>>;
}

/** Our own support files. */
export const RUNTIME = join(__dirname, "runtime");
/** What a runtime needs beside its heap, in MB. */
const RUNTIME_MEGABYTES = 64;
/** Somewhat less than the most stack that Node's first thread can have, in kB. */
const MOST_NATIVE_STACK: Partial<Record<string, number>> = { win32: 7500, darwin: 60_000 };

export const wordsOf = (text = ""): string[] => text.match(/\S+/g) ?? [];

/** Those that start the language's tools, with any flags of the user's. */
export const toolWords = ({ language, toolchain }: Recipe): string[] =>
  Object.keys(language.tools).flatMap((name) => toolchain[name]);

function sizesFor(megabytes: number): Record<string, number> {
  const stack = Math.min(1024, Math.ceil(megabytes / 2));
  return {
    heap: Math.max(8, megabytes - RUNTIME_MEGABYTES, Math.ceil(megabytes / 2)),
    // A small nursery keeps garbage from looking like memory in use.
    young: Math.ceil(megabytes / 16),
    stack,
    nativeStack: Math.min(1024 * stack, MOST_NATIVE_STACK[process.platform] ?? Infinity),
  };
}

function fillIn(template: string, values: Record<string, unknown>): Step {
  const words = wordsOf(template);
  const variables: Record<string, string> = {};
  for (let pair; (pair = /^([A-Z_]+)=(.*)/.exec(words[0])); words.shift())
    variables[pair[1]] = pair[2];
  const fillWord = (word: string): string | string[] => {
    const value = values[word.slice(1, -1)];
    if (word.startsWith("{") && Array.isArray(value)) return value;
    return word.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  };
  return { words: words.flatMap(fillWord), variables };
}

/** Fills in one of the language's commands. */
export function stepFor(template: string, recipe: Recipe): Step {
  const { language, toolchain, files, build, megabytes, purpose } = recipe;
  const headers = files.filter(({ path }) => language.modules?.headers?.test(path));
  const isSanitized = purpose === "sanitizers";
  const values = {
    ...recipe,
    ...toolchain,
    ...sizesFor(megabytes),
    source: files.filter(({ isCompiled }) => isCompiled).map(({ path }) => path),
    includes: [...new Set(headers.map(({ path }) => `-idirafter${dirname(path)}`))],
    program: join(build, IS_POSIX ? "solution" : "solution.exe"),
    runtime: RUNTIME,
    debug: wordsOf(isSanitized ? SANITIZERS.flags : purpose && language.forDebugger),
  };
  return fillIn(template, values);
}

export function stepsFor(recipe: Recipe): { compile: Step; run: Step } {
  const { language, purpose } = recipe;
  const options = purpose === "sanitizers" ? SANITIZERS.options : "";
  return {
    compile: stepFor(language.compile, recipe),
    run: stepFor(`${options} ${language.run}`, recipe),
  };
}

/** For a person to paste. Windows' shells have no such way to set a variable. */
export function formatStep({ words, variables }: Step): string {
  const settings = Object.entries(IS_POSIX ? variables : {}).map((pair) => pair.join("="));
  return commandLine([...settings, ...words]);
}
