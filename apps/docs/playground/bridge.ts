// How the rest of a page reaches its playground. This loads no library.
import type { Position } from "@grid/grid-io";
import type { ProblemName } from "@grid/judge";
import { shallowReactive } from "vue";

/** An input, with what a program did on it. */
export interface Case {
  readonly input: string;
  readonly colors?: number;
  /** What the program printed; for the maze, in run 1. */
  readonly output?: string;
  readonly start?: Position;
  /** The moves of run 2, such as `"ULR"`. */
  readonly moves?: string;
}

export interface PlaygroundHandle {
  /** The input as contest text, or why it cannot be read. */
  read(): Pick<Case, "input" | "colors" | "start"> | { error: string };
  /** Shows a case, as one edit that can be undone, and scrolls to it. */
  open(failure: Case): void;
}

export type { ProblemName };

/** Those that are mounted. */
export const playgrounds = shallowReactive<Partial<Record<ProblemName, PlaygroundHandle>>>({});
