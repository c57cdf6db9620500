// What the judge and a problem's own judging say to each other.
import type { Picture, Position } from "@grid/grid-io";
import type { Shrinker as InputShrinker } from "@grid/shapes";
import type { Fault } from "./answer";
import type { Note } from "./report/note";
import type { Verdict } from "./report/report";

export interface Rejection extends Fault {
  readonly verdict: Exclude<Verdict, "AC">;
  /** How a process ended, if that is the fault: its exit code, or the name of a signal. */
  readonly ending?: number | string;
}

/** The judge's side of an interactive run. */
export interface Dialogue {
  /** Plain data from which the problem can begin the same dialogue again. */
  readonly setup: unknown;
  readonly opening: string;
  /** Whether the solution has nothing more to say. */
  readonly isOver: boolean;
  /** Takes one line from the solution. A fault ends the run, after the text has been sent. */
  reply(line: string): { text?: string; fault?: Fault };
}

/** One process, from start to end. */
export interface Run {
  /** The first thing that went wrong. */
  readonly rejection?: Rejection;
  readonly output: string;
  /** The output as it was written, where that was not text. */
  readonly outputBytes?: Uint8Array;
  readonly stderrTail: string;
  /** How much it wrote there in all, where that was counted. */
  readonly stderrBytes?: number;
  /** What went wrong inside it, as a clause such as `it threw KeyError: 3, at a.py:7`. */
  readonly cause?: string;
  /** The line of standard error that says the same. */
  readonly causeLine?: string;
  /** The judge's lines begin with `<` and the solution's with `>`. */
  readonly transcript: () => string;
  /** The time that the solution is charged. */
  readonly seconds: number;
  /** Left out where memory was not measured. */
  readonly megabytes?: number;
}

/** Starts the solution afresh, with a whole input or a dialogue. */
export type Launch = (input: string | Dialogue) => Promise<Run>;

/** One of the test cases that an input holds. */
export interface FailedCase {
  /** Which one it is, and how that is known. */
  readonly sentence: string;
  /** Its lines in the input, counted from 1. */
  readonly first: number;
  readonly last: number;
}

/** What is worked out only for the failure that is reported. */
export interface Particulars {
  /** Set if the input holds several test cases, and it is known in which the outputs part. */
  readonly failedCase?: FailedCase;
  /** Set if the outputs are grids and nothing else. It draws the two, with no title. */
  readonly drawOutputs?: () => Picture;
}

export interface Failure extends Rejection {
  /** The runs that led here. The last one failed. */
  readonly runs: readonly Run[];
  /** Where the failing dialogue began, if the problem has such a cell. */
  readonly start?: Position;
  /** Set once the message ends with it. */
  readonly cause?: string;
  /** A likely cause that the message does not give. */
  readonly hint?: Note;
  /** A right output, from a reference or an answer file. */
  readonly expected?: string;
  /** Set if that came with the case, and so must be saved with it. */
  readonly isAnswerGiven?: boolean;
  /** Where the two outputs part, counted from 1: the line of the solution's, and that of the right one. */
  readonly line?: number;
  readonly expectedLine?: number;
  /** The same place within each of those lines. */
  readonly column?: number;
  readonly expectedColumn?: number;
  /** The checker's whole message, which `message` may cut. */
  readonly said?: string;
  /** The case's size in a few words, for when it is too large to show. */
  readonly summary?: string;
  /** Set for a user's own problem, whose input a terminal prints and does not draw. */
  readonly examine?: () => Particulars;
  /** Gives nothing for a case that has no grid. */
  readonly draw: (title: string) => Picture | undefined;
}

export interface Trial {
  readonly seed: number;
  /** Shrinking tries hundreds of candidates, so each may be tested less thoroughly. */
  readonly isShrinking: boolean;
  /** The failure that is being shrunk. */
  readonly shrinks?: Failure;
  /** An earlier failure on this very case. Only the runs that led to it are made. */
  readonly repeats?: Failure;
  /** Is told how much of a case that passed was tried, for a problem whose cases have parts. */
  readonly onCoverage?: (coverage: Coverage) => void;
}

export interface Coverage {
  readonly tried: number;
  readonly total: number;
}

export interface TestCase<Case> {
  readonly name: string;
  /** A shorter name, with no seed or secret folder in it. That of a suite's case is fit for a file. */
  readonly slug?: string;
  /** What it counts toward in a grade. */
  readonly group?: string;
  /**
   * Cases are made one at a time, because a small judge starts processes faster. Call this once for
   * each, in order. It gives nothing if the problem has run out of inputs.
   */
  readonly create: () => Case | Promise<Case | undefined>;
}

/** A failing case that is being made smaller. A candidate is taken if it fails in the same way. */
export interface Shrinker<Case> extends InputShrinker<Case> {
  readonly failure: Failure;
}

/** A case that has been made. */
export interface NamedCase<Case> {
  readonly name: string;
  readonly input: Case;
  /** Set if nothing can check its answer, so that only a crash or a limit fails it. */
  readonly isUnchecked?: boolean;
}

/** What is to be said of the cases as a whole. */
export interface Conclusion {
  /** Why a pass means little. A report leads with it. */
  readonly warning?: string;
  readonly notes: readonly string[];
}

/** What the run loop and the shrinker ask of a problem. */
export interface Judging<Case = unknown> {
  /** The contest input that the solution is given. */
  format(input: Case): string;
  /** Makes all the runs of one case. Most problems take this from `batch`. */
  test(input: Case, launch: Launch, trial: Trial): Promise<Failure | undefined>;
  /** How many cells are not plain. After its size, this is what makes a case hard to read. */
  countDetail(input: Case): number;
  /** One pass, which offers only valid contest inputs. It is repeated while it makes progress. */
  shrink(shrinker: Shrinker<Case>): Promise<void>;
  /** Readies a case, and may give it a better name. Throws a `GridError` if the problem's own programs are unsound. */
  prepare?(made: NamedCase<Case>): Promise<NamedCase<Case>>;
  /** Call this once all cases are prepared, until it gives none. It gives small ones for those that a reference could not finish. */
  makeUp?(): TestCase<Case>[];
  /** Throws a `GridError` if there was no case, or a reference finished none or never printed. */
  conclude?(hasPassed: boolean): Conclusion;
}
