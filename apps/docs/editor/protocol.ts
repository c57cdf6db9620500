// What the page and a worker that runs code say to each other.
import type { Dialogue } from "@grid/judge/internal";

export interface Job {
  readonly problem: string;
  readonly source: string;
  /** Whether JavaScript was written as an ES module. */
  readonly isModule?: boolean;
  /**
   * A static host cannot give a page shared memory, so a worker cannot wait for the page. It holds
   * a dialogue by itself, and the page checks the moves again afterward.
   */
  readonly input: string | Pick<Dialogue, "setup">;
  readonly milliseconds: number;
}

/** Stands for the keyword `import` in the JavaScript that a worker is given. */
export const IMPORT = "__import";
/** That JavaScript calls this with whatever it catches. */
export const CAUGHT = "__caught";
/** Every module has this member, so that JavaScript takes it in place of one that it never uses. */
export const ANY_MEMBER = "constructor";

/** Why the worker cut a run short. For `fault`, the page finds the same one in the output. */
type Cutoff = "time" | "output" | "idle" | "fault";

/** `line` is where the program was, counted from 1. */
export type Ending =
  | { readonly kind: "exit"; readonly code: number }
  | { readonly kind: "exception" | "syntax"; readonly message: string; readonly line?: number }
  // The browser cannot do what the program needs, which says nothing about the program.
  | { readonly kind: "obstacle"; readonly reason: string; readonly line?: number }
  | { readonly kind: Cutoff; readonly line?: number };

/** What a run has printed since the last message. The last one has the ending. */
export interface Printed {
  readonly stdout: Uint8Array;
  readonly stderr: Uint8Array;
  readonly end?: { readonly ending: Ending; readonly milliseconds: number };
}

/** A worker's first message. */
export interface Greeting {
  readonly error?: string;
}

export const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
] as const;

/** The page downloads these once, so a worker that had to be ended is replaced with no network. */
export type PythonFiles = Record<(typeof PYTHON_FILES)[number], ArrayBuffer>;
