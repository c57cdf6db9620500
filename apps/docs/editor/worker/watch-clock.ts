/** Many of a scheduler's turns, and more than the period of a container's quota. */
const WATCH_MS = 250;
/** A scheduler takes a processor away for longer than this. */
const LEAST_GAP_MS = 0.5;
/** A browser may round its clock to steps as long as a frame. A longer step is never its doing. */
const LONGEST_TICK_MS = 17;

/**
 * Gives the share of the time for which this thread ran. A loop that only reads the clock sees it
 * jump just when the thread was set aside, so no earlier measurement is needed, on any device.
 */
export function watchClock(now: () => number): number {
  const steps: number[] = [];
  const start = now();
  let last = start;
  while (last - start < WATCH_MS) {
    const time = now();
    if (time > last) steps.push(time - last);
    last = time;
  }
  const tick = steps.reduce((least, step) => Math.min(least, step), LONGEST_TICK_MS);
  const longest = Math.max(LEAST_GAP_MS, 2.5 * tick);
  const lost = steps.reduce((sum, step) => (step > longest ? sum + step - tick : sum), 0);
  return 1 - lost / (last - start);
}
