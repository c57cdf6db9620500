import type { Dialogue, Launcher, Limits, Note } from "@grid/judge/internal/launcher";
import type { Arguments } from "./processes/runner";
import type { Observer, ProcessRun } from "./processes/supervise";
import type { Language } from "./sources/language";

export interface LaunchOptions extends Arguments {
  readonly observer?: Observer;
}

/** A program that is ready to run. */
export interface Solution {
  /** What the user typed for it. */
  readonly words: readonly string[];
  /** Set if it was built from a source file. */
  readonly language?: Language;
  /** That file's text. */
  readonly text?: string;
  /** What to say if it fails. */
  readonly notes: readonly Note[];
  launch(input: string | Dialogue, limits: Limits, options?: LaunchOptions): Promise<ProcessRun>;
  /** Builds it again with sanitizers, if its compiler has them. */
  readonly prepareChecked?: () => Promise<Launcher | undefined>;
  /** A command line that runs it with no judge, and builds in `folder` if it must. A sandboxed one has none. */
  aloneIn(folder: string): Promise<string | undefined>;
}

/** A source file that does not compile. */
export interface Refusal {
  readonly language: Language;
  readonly message: string;
  readonly notes: readonly Note[];
  /** What the compiler said. */
  readonly stderr: string;
}
