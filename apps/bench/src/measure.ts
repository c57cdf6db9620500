import { readFileSync } from "node:fs";

export interface Timed<Result> {
  readonly milliseconds: number;
  readonly result: Result;
}

export function timeOnce<Result>(work: () => Result): Timed<Result> {
  const start = performance.now();
  const result = work();
  return { milliseconds: performance.now() - start, result };
}

function faster<Result>(a: Timed<Result>, b: Timed<Result>): Timed<Result> {
  return a.milliseconds <= b.milliseconds ? a : b;
}

const ROUNDS = 9;
/** Quick work is repeated for this long, so that the engine has optimized it. */
const LEAST_MILLISECONDS = 600;
/** Slow work gets fewer rounds. */
const MOST_MILLISECONDS = 3000;

/**
 * Runs two measurements in turn, so that a slow spell of the machine falls on both, and keeps the
 * fastest of each, since noise only ever adds time.
 */
export function race<A, B>(first: () => Timed<A>, second: () => Timed<B>): [Timed<A>, Timed<B>] {
  const start = performance.now();
  let best: [Timed<A>, Timed<B>] = [first(), second()];
  for (let round = 1; ; round++) {
    if (performance.now() - start > (round < ROUNDS ? MOST_MILLISECONDS : LEAST_MILLISECONDS))
      return best;
    best = [faster(best[0], first()), faster(best[1], second())];
  }
}

export function timed<Result>(work: () => Result): () => Timed<Result> {
  return () => timeOnce(work);
}

export function fastestOf<Result>(runs: number, work: () => Result): Timed<Result> {
  return Array.from({ length: runs }, timed(work)).reduce(faster);
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** On Linux `maxRSS` carries over from the parent process, so the kernel's own figure is read. */
export function peakBytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) * 1024;
}

export function assertSame(what: string, ours: ArrayLike<number>, theirs: ArrayLike<number>): void {
  for (let at = 0; at < Math.max(ours.length, theirs.length); at++) {
    if (ours[at] !== theirs[at]) throw new Error(`${what}: the results differ at index ${at}`);
  }
}
