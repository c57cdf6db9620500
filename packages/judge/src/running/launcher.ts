// What the judge asks of whoever starts solutions: the command, a browser's worker, or a call.
import type { Dialogue, Rejection, Run } from "../judging";

export const MEGABYTE = 2 ** 20;
export const DEFAULT_MEGABYTES = 512;
const OUTPUT_MEGABYTES = 16;
const LONGEST_EXCEPTION = 200;

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
  /**
   * How far past a limit a run must go to be rejected. Shrinking asks for a margin, or it would
   * stop at a case that fails only half the time.
   */
  readonly margin: number;
  /** By `Date.now()`. A run that is still going then may be given up, with `Interrupted`. */
  readonly deadline?: number;
}

/** Starts the solution afresh, with a whole input or a dialogue, and holds it to the limits. */
export type Launcher = (input: string | Dialogue, limits: Limits) => Promise<Run>;

/** What a launcher throws for a run that was cut short, and so says nothing about the solution. */
export class Interrupted extends Error {}

export const IDLE: Rejection = {
  verdict: "ILE",
  rule: "idle",
  message:
    "the solution is idle while the judge waits for a move. Either it did not flush its " +
    "output, newline included, or it is reading to the end of its input, which stays open",
};

export function tooSlow({ seconds }: Limits): Rejection {
  const message = `the solution ran past the time limit of ${seconds} s`;
  return { verdict: "TLE", rule: "time", message };
}

export function threw(what: string): Rejection {
  const message = `the solution threw ${what.split("\n", 1)[0].slice(0, LONGEST_EXCEPTION)}`;
  return { verdict: "RE", rule: "exception", message };
}

export function checkExitCode(code: number): Rejection | undefined {
  if (code === 0) return undefined;
  const message = `the solution ended with exit code ${code}`;
  return { verdict: "RE", rule: "exit-code", message, ending: code };
}

export function outputMegabytes(input: string | Dialogue): number {
  // The answer to a user's own huge test is as long as its input.
  const inputBytes = typeof input === "string" ? input.length : 0;
  return Math.max(OUTPUT_MEGABYTES, Math.ceil((2 * inputBytes) / MEGABYTE));
}

export function checkOutputSize(bytes: number, input: string | Dialogue): Rejection | undefined {
  const megabytes = outputMegabytes(input);
  if (bytes <= megabytes * MEGABYTE) return undefined;
  const message = `the solution wrote more than the limit of ${megabytes} MB`;
  return { verdict: "OLE", rule: "output", message };
}
