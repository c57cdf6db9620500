export interface Timed<Result> {
  readonly milliseconds: number;
  readonly result: Result;
}

export function timeOnce<Result>(work: () => Result): Timed<Result> {
  const start = performance.now();
  const result = work();
  return { milliseconds: performance.now() - start, result };
}

export const RUNS = 7;
/** Quick work is repeated for this long, so that the engine has optimized it. */
const LEAST_MILLISECONDS = 300;
/** Work this slow is not repeated. */
const MOST_MILLISECONDS = 3000;

/** The fastest of several runs, since noise only ever adds time. */
export function time<Result>(work: () => Result): Timed<Result> {
  let best = timeOnce(work);
  let spent = best.milliseconds;
  for (
    let runs = 1;
    spent < MOST_MILLISECONDS && (runs < RUNS || spent < LEAST_MILLISECONDS);
    runs++
  ) {
    const next = timeOnce(work);
    spent += next.milliseconds;
    if (next.milliseconds < best.milliseconds) best = next;
  }
  return best;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function assertSame(what: string, ours: ArrayLike<number>, theirs: ArrayLike<number>): void {
  for (let at = 0; at < Math.max(ours.length, theirs.length); at++) {
    if (ours[at] !== theirs[at]) throw new Error(`${what}: the results differ at index ${at}`);
  }
}
