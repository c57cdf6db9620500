// What the command adds to a problem's rules.
import type { Picture } from "@grid/grid-io";
import type { Size } from "@grid/grid-io/internal/geometry";
import type { Coverage, Failure } from "@grid/judge/internal";
import type { Flag } from "../flags";
import type { LineStream } from "../io/line-stream";

/** `grid grade` takes the flags of `judge`. */
export type CommandName =
  "solve" | "check" | "analyze" | "generate" | "render" | "judge" | "new" | "export";

export interface Answer {
  readonly output: string | Uint8Array;
  /** Why it is right, where that is not plain. */
  readonly explanation?: string;
}

export interface Analysis {
  readonly ok: boolean;
  readonly text: string;
  readonly json: object;
}

/** The flags of every command that reads an input. */
export interface ReadFlags {
  readonly strict?: boolean;
  readonly encoding?: string;
}

/** `Case` is a parsed input, and `Flags` are the values of the command's flags, its own among them. */
export interface ProblemCommands<Case = unknown, Flags = object> {
  /** For the help, as in `Title: what is to be done`. */
  readonly summary: string;
  /** Where it comes from, if that is known. */
  readonly source?: string;
  /** Its own flags, whose values are the options of its rules too. Problems that share a flag share the object. */
  readonly flags?: Partial<Record<CommandName, readonly Flag[]>>;
  /** Throws a `UsageError` for flags of `grid solve` that contradict each other. */
  assertSolvable?(flags: Flags): void;
  /** Stands in for the `parse` of its rules, if its flags change how an input is read. */
  read?(input: string | Uint8Array, flags: Flags): Case;
  /** A right output, for `grid solve` and for the tests of an exported package. */
  solve(input: Case, flags: Flags): Answer;
  /** What `grid check` says of an output with no fault. */
  readonly accepted: string;
  render(input: Case, title: string, flags: Flags): Picture;
  analyze?(input: Case, flags: Flags): Analysis;
  generate?(request: Size & { seed: number; family?: string }, flags: Flags): Case;
  /** The generator's families, for the help. The first is the default. */
  readonly families?: readonly string[];
  /** Its own flags, as they must be repeated to rerun a failure or the suite. */
  rerunFlags?(flags: Flags, failure?: Failure): string[];
  /** A sentence on how much of a user's own tests was tried, if its cases have parts. */
  describeCoverage?(coverage: Coverage): string;
  /** For an interactive problem. */
  readonly interaction?: {
    /** The most runs that one test can take in a contest system. */
    readonly passes: number;
    /** Plays the solution's side and gives true, unless the lines are a whole input instead. */
    play(lines: LineStream, write: (text: string) => void, flags: Flags): boolean;
  };
}
