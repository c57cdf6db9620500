import { generateColoring } from "@grid/four-coloring";
import { generateMatch } from "@grid/gamejam-sim";
import { generateMaze } from "@grid/maze-strategy";
import { describe, expect, it } from "vitest";
import { shrink } from "../src/shrinking/shrink";
import { PROGRAMS } from "./programs";
import { findFailure, judgingOf, launchOf, sideOf } from "./programs/judging";

const LARGE = {
  maze: (family = "rubble", seed = 100) => generateMaze({ rows: 100, cols: 100, seed, family }),
  gamejam: (family = "random", seed = 700) => generateMatch({ size: 200, seed, family }),
  coloring: (family = "random") => generateColoring({ rows: 300, cols: 300, seed: 1, family }),
  "coloring-3": (family = "solvable") =>
    generateColoring({ rows: 300, cols: 300, seed: 1, family }),
};

/** Shrinks a large case, and counts the candidates that were built and the runs that were made. */
async function shrinkLarge(
  variant,
  mistake,
  recipe = [],
  { seconds, mostRuns = Infinity, ...options } = {},
) {
  const program = PROGRAMS[variant].wrong[mistake];
  const found = await findFailure(variant, program, [{ create: () => LARGE[variant](...recipe) }]);
  const judging = judgingOf(variant);
  const launch = launchOf(program, seconds);
  let [built, runs] = [0, 0];
  const shrunk = await shrink(
    { ...judging, format: (input) => (built++, judging.format(input)) },
    found,
    {
      launch: (input) => (runs++, launch(input)),
      seed: 1,
      mustStop: () => runs >= mostRuns,
      ...options,
    },
  );
  const side = sideOf(variant, judging.format(shrunk.input));
  return { ...shrunk, found, side, detail: judging.countDetail(shrunk.input), built, runs };
}

it.each([
  // The problem, the mistake, its message, the most side and detail left, and the family and seed.
  ["maze", "axis-of-any-parent", /collapsed|no durability/, 11, 12],
  ["maze", "never-turns-around", /was blocked/, 2, 1],
  ["maze", "forgets-its-heading", /no durability|was blocked/, 3, 2],
  ["maze", "overwrites-the-goal", /in run 1.*was the goal/, 2, 0],
  ["maze", "hands-the-maze-over", /collapsed|no durability/, 2, 2],
  ["maze", "gives-up-after-1000", /ended before move 1001/, 33, 750, "perfect"],
  ["maze", "loses-a-vertical-stone, bottom-right", /row 100, column 100/, 100, 4, "corners", 0],
  ["gamejam", "reads-one-digit", /expected/, 10, 1],
  ["gamejam", "reads-two-digits", /expected/, 100, 1],
  ["gamejam", "stops-only-on-landing", /expected/, 4, 3],
  ["gamejam", "shares-visited-cells", /expected/, 3, 1],
  ["gamejam", "caps-the-walk", /expected/, 101, 101, "tour"],
  ["gamejam", "negative-remainder", /threw|expected/, 3, 2],
  ["coloring", "ignores-above", /neighbor below/, 2, 0],
  ["coloring", "ignores-left", /right neighbor/, 2, 0],
  ["coloring", "may-keep-a-letter", /unchanged/, 1, 1],
  ["coloring", "assumes-a-square", /characters?, expected/, 2, 0, "thin"],
  ["coloring", "arrays-too-small", /has 256 rows/, 257, 0],
  ["coloring", "index-in-16-bits", /unchanged/, 300, 1],
  ["coloring-3", "never-backtracks", /has an answer/, 4, 3],
])(
  "shrinks a large case for %s, %s",
  async (variant, mistake, message, side, detail, ...recipe) => {
    const shrunk = await shrinkLarge(variant, mistake, recipe);
    expect(shrunk).toMatchObject({
      isSmaller: true,
      failure: { message: expect.stringMatching(message) },
    });
    expect(shrunk.side).toBeLessThanOrEqual(side);
    expect(shrunk.detail).toBeLessThanOrEqual(detail);
    // Hardly anything is built only to be passed over.
    expect(shrunk.built).toBeLessThan(4 * shrunk.runs + 10);

    const trial = { seed: 1, isShrinking: false, repeats: shrunk.failure };
    const again = await judgingOf(variant).test(
      shrunk.input,
      launchOf(PROGRAMS[variant].wrong[mistake]),
      trial,
    );
    expect(again.message).toBe(shrunk.failure.message);
  },
);

it("makes its deep cuts within the few runs that a slow language has time for", async () => {
  const shrunk = await shrinkLarge("gamejam", "reads-two-digits", ["laps"], { mostRuns: 100 });
  expect([shrunk.side, shrunk.detail]).toEqual([100, 1]);
});

it("keeps the best case so far when it is stopped", async () => {
  const untouched = await shrinkLarge("coloring", "arrays-too-small", [], { mostRuns: 0 });
  expect(untouched).toMatchObject({ isSmaller: false, stop: "interrupted", runs: 0 });
  expect(untouched.input).toBe(untouched.found.input);
  const begun = await shrinkLarge("coloring", "arrays-too-small", [], { mostRuns: 3 });
  expect(begun).toMatchObject({ isSmaller: true, stop: "interrupted", side: 300, detail: 0 });
});

describe("when shrinking could go on for long", () => {
  /** A case is a length. Each candidate keeps `share` of it, and fails. */
  async function countRuns({ share, seconds, verdict = "WA", persistence }, stops = []) {
    const failure = { verdict, runs: [] };
    let runs = 0;
    const judging = {
      format: (length) => `${length}`.padEnd(30),
      countDetail: (length) => length,
      test: async (_, launch) => (await launch(""), failure),
      shrink: (shrinker) => shrinker.offer(shrinker.input * share),
    };
    const launch = async () => ({ output: "", seconds: seconds(runs++) });
    const options = { launch, seed: 1, persistence, mustStop: () => runs >= 3000 };
    const { stop } = await shrink(judging, { input: 1e300, failure }, options);
    stops.push(stop);
    return runs;
  }
  const [quick, slowToStart] = [() => 0.002, () => 0.04];
  const quickToStart = (runs) => (runs === 0 ? 0.002 : 0.1);

  it("tells running out of time from having stopped helping", async () => {
    const stops = [];
    for (const share of [0.9, 0.9999]) await countRuns({ share, seconds: quick }, stops);
    expect(stops).toEqual(["out-of-work", undefined]);
  });

  it.each([
    ["stops soon if the gains are slight", { share: 0.9999, seconds: quick }, 500],
    ["is more patient with a slow start", { share: 0.99999, seconds: slowToStart }, 1000],
    ["gives a compiled solution about 4 s in all", { share: 0.9, seconds: quick }, 1000],
    ["counts the time that it really takes", { share: 0.9, seconds: quickToStart }, 41],
    ["gives it more if asked to", { share: 0.9, seconds: quick, persistence: 2 }, 2000],
    ["leaves a slow start to the clock", { share: 0.9, seconds: slowToStart }, 3000],
    ["leaves a timeout to the clock", { share: 0.9, seconds: quickToStart, verdict: "TLE" }, 3000],
  ])("%s", async (_, options, runs) => {
    expect(await countRuns(options)).toBe(runs);
  });
});
