// Whose fault a timeout is, on made-up devices and clocks.
import { setImmediate } from "node:timers/promises";
import { Interrupted } from "@grid/judge/internal";
import { expect, test } from "vitest";
import { launchInWorker, TooBusy } from "../editor/launch";
import { watchClock } from "../editor/worker/watch-clock";

const LIMITS = { seconds: 60, megabytes: 512, margin: 1 };
const LIMIT_MS = 60_000;

async function until(isSo) {
  for (let turn = 0; turn < 100 && !isSo(); turn++) await setImmediate();
  expect(isSo()).toBe(true);
}

/**
 * Runs take `takes` limits each, and the measurements give `shares`. The last of either repeats.
 * `log` has a run as its number of limits allowed, and a measurement as "?".
 */
function deviceWith(takes, shares, stop = new AbortController()) {
  const next = (values) => (values.length > 1 ? values.shift() : values[0]);
  const log = [];
  /** For each entry of the log, how many runs were going on when it began. */
  const others = [];
  let running = 0;
  const note = (entry) => (log.push(entry), others.push(running));
  async function run(job, worker) {
    note(job.milliseconds / LIMIT_MS);
    const milliseconds = Math.min(next(takes) * LIMIT_MS, job.milliseconds);
    // Each run that starts beside others ends later than they do.
    for (let turns = ++running; turns > 0; turns--) await setImmediate();
    running--;
    const ending = milliseconds < job.milliseconds ? { kind: "exit", code: 0 } : { kind: "time" };
    const [stdout, stderr] = [new Uint8Array(), new Uint8Array()];
    const data = { stdout, stderr, end: { ending, milliseconds } };
    worker.dispatchEvent(new MessageEvent("message", { data }));
  }
  const workers = {
    async take() {
      const worker = new EventTarget();
      return Object.assign(worker, { postMessage: (job) => run(job, worker) });
    },
    giveBack() {},
    measureShare: async () => (note("?"), next(shares)),
  };
  const launcher = launchInWorker(workers, { problem: "", source: "" }, stop.signal);
  const launch = (limits) =>
    launcher("", { ...LIMITS, ...limits }).then(
      ({ rejection }) => rejection?.verdict ?? "AC",
      (error) => error.constructor,
    );
  return { launch, log, others };
}

test.each([
  ["a run in time", [0.9], [0.1], "AC", [1]],
  ["an endless loop", [Infinity], [1], "TLE", [1, "?", 1, "?"]],
  ["one stall", [9, 0.5], [0.1], "AC", [1, "?", 1]],
  ["a run that has half a processor", [1.8], [0.5], "AC", [1, "?", 2, "?"]],
  ["an endless loop that has half", [Infinity], [0.5], "TLE", [1, "?", 2, "?"]],
  ["a busy device", [3], [0.2], TooBusy, [1, "?", 1, "?", 1, "?"]],
  ["a load that comes during the repeat", [3], [1, 0.5, 0.2], TooBusy, [1, "?", 1, "?", 2, "?"]],
  ["a load that passes", [3, 3, 0.5], [0.2, 1], "AC", [1, "?", 1, "?", 1]],
  ["a slow run with time that it was not owed", [1.8], [0.5, 1], "TLE", [1, "?", 2, "?", 1, "?"]],
])("%s", async (_name, takes, shares, outcome, steps) => {
  const { launch, log } = deviceWith(takes, shares);
  expect([await launch(), log]).toEqual([outcome, steps]);
});

test("of runs side by side, one is repeated, alone", async () => {
  const { launch, log, others } = deviceWith([Infinity], [1]);
  expect(await Promise.all([launch(), launch(), launch()])).toEqual(["TLE", "TLE", "TLE"]);
  expect(log).toEqual([1, 1, 1, "?", 1, "?", "?", "?"]);
  expect(others).toEqual([0, 1, 2, 0, 0, 0, 0, 0]);
});

test("a new run waits for a repeat", async () => {
  const { launch, log, others } = deviceWith([9, 9, 0.5], [1]);
  const first = launch();
  await until(() => log.length >= 3);
  expect(await Promise.all([first, launch()])).toEqual(["TLE", "AC"]);
  expect([log, Math.max(...others)]).toEqual([[1, "?", 1, "?", 1], 0]);
});

test("shrinking repeats a timeout only if the device has become busy", async () => {
  const { launch, log } = deviceWith([Infinity], [1, 1, 1, 0.2]);
  const shrinking = { deadline: Date.now() + 100 * LIMIT_MS };
  await launch();
  log.length = 0;
  expect([await launch(shrinking), log]).toEqual(["TLE", [1, "?"]]);
  expect(await launch(shrinking)).toBe(TooBusy);
});

test("Stop does not wait for a measurement, and holds up no later run", async () => {
  const stop = new AbortController();
  const { launch, log } = deviceWith([Infinity], [new Promise(() => {})], stop);
  const outcomes = Promise.all([launch(), launch()]);
  await until(() => log.includes("?"));
  stop.abort();
  expect(await outcomes).toEqual([Interrupted, Interrupted]);
  expect(await deviceWith([0.5], [1]).launch()).toBe("AC");
});

test.each([
  [0.1, 0, 1],
  [0.1, 4, 0.5],
  [1, 0, 1],
  [1, 12, 0.25],
  [16, 0, 1],
])("a clock with steps of %f ms shows turns of 4 ms that are %i ms apart", (tick, away, share) => {
  let [reads, time] = [0, 0];
  const now = () => Math.floor((time += 0.01 + (++reads % 400 ? 0 : away)) / tick) * tick;
  expect(watchClock(now)).toBeCloseTo(share, 1);
});
