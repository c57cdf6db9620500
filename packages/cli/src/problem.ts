import type { Picture } from "@grid/grid-io";
import type { ProblemName } from "@grid/judge";
import type { Fault } from "@grid/judge/internal";
import type { Flag } from "./flags";
import type { Source } from "./io/source";

export type CommandName =
  "solve" | "check" | "analyze" | "generate" | "render" | "judge" | "grade" | "new" | "export";

export interface CommonFlags {
  readonly strict?: boolean;
}

export interface GenerateFlags {
  readonly rows: number;
  readonly cols: number;
  readonly seed: number;
  readonly family?: string;
}

export interface Analysis {
  readonly ok: boolean;
  readonly text: string;
  readonly json: object;
}

/**
 * All that the commands know about a problem. To add one, implement this and list it in
 * `problems/index.ts`. `Case` is a parsed input, and `Flags` are the values of its own `flags`.
 */
export interface Problem<Case = unknown, Flags = object> {
  readonly name: ProblemName;
  readonly summary: string;
  /** The generator's families, for the help. The first is the default. */
  readonly families: readonly string[];
  /** Its own flags. Problems that share a flag share the object. */
  readonly flags: Partial<Record<CommandName, readonly Flag[]>>;
  /** Set for a problem whose output alone cannot show that a solution is right. */
  readonly isInteractive?: boolean;

  parse(bytes: Uint8Array, flags: Flags & CommonFlags): Case;
  /** Behaves as a contest submission would. */
  solve(source: Source, flags: Flags & CommonFlags): void;
  /** Judges an answer by the rules, and gives its first fault. */
  check(input: Case, output: string, flags: Flags): Fault | undefined;
  /** What an answer with no fault has shown. */
  readonly accepted: string;
  analyze?(input: Case, flags: Flags): Analysis;
  /** Gives a contest input. */
  generate(flags: Flags & GenerateFlags): string;
  draw(input: Case, title: string, flags: Flags): Picture;
}
