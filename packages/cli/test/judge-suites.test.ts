import { parseColoring } from "@grid/four-coloring";
import { parseMatch, playMatch } from "@grid/gamejam-sim";
import { parseMaze } from "@grid/maze-strategy";
import { describe, expect, it } from "vitest";
import { PROBLEMS } from "../src/problems";
import { folderWith, grid, judge, solution } from "./support";

/** The longer side of a shrunk case, which must be a valid contest input. */
function sideOf(args, input) {
  if (args.startsWith("gamejam")) {
    const match = parseMatch(input, { strict: true });
    expect(playMatch(match).winner).not.toBe("tie");
    return match.board.size;
  }
  const { rows, cols } = (args.startsWith("maze") ? parseMaze : parseColoring)(input, {
    strict: true,
  });
  return Math.max(rows, cols);
}

describe("the default suites", () => {
  it.each([
    ["maze", solution("maze")],
    ["gamejam", solution("gamejam")],
    ["coloring", solution("coloring", "ABCD")],
    ["coloring --colors 3", solution("coloring", "ABC")],
  ])("accept a %s solution unlike ours", async (args, command) => {
    const report = await judge(args, command);
    expect(report).toMatchObject({ status: 0, verdict: "AC", passed: report.total, seed: 1 });
    expect(report).not.toHaveProperty("failure");
  });

  it.each([
    ["maze", ["axis-of-any-parent"], "WA", /collapsed|no durability/, 12],
    ["maze", ["never-turns-around"], "WA", /was blocked/, 2],
    ["maze", ["forgets-its-heading"], "WA", /no durability|was blocked/, 3],
    ["maze", ["overwrites-the-goal"], "WA", /in run 1.*was the goal/, 2],
    ["maze", ["gives-up-after-1000"], "WA", /ended before move 1001/, 46],
    ["gamejam", ["reads-one-digit"], "WA", /expected/, 11],
    ["gamejam", ["reads-two-digits"], "WA", /expected/, 101],
    ["gamejam", ["stops-only-on-landing"], "WA", /expected/, 4],
    ["gamejam", ["shares-visited-cells"], "WA", /expected/, 3],
    ["gamejam", ["caps-the-walk"], "WA", /expected/, 198],
    ["gamejam", ["negative-remainder"], /RE|WA/, /exit code 1|expected/, 3],
    ["coloring", ["ABCD", "ignores-above"], "WA", /neighbor below/, 2],
    ["coloring", ["ABCD", "ignores-left"], "WA", /right neighbor/, 2],
    ["coloring", ["ABCD", "may-keep-a-letter"], "WA", /unchanged/, 2],
    ["coloring", ["ABCD", "assumes-a-square"], "WA", /characters?, expected/, 2],
    ["coloring", ["ABCD", "arrays-too-small"], "WA", /has 256 rows/, 257],
    ["coloring --colors 3", ["ABC", "never-backtracks"], "WA", /has an answer/, 3],
  ])("catch %s %j, and shrink it", async (args, mistake, verdict, message, largestSide) => {
    const command = solution(args.split(" ")[0], ...mistake);
    // A large square loses its rows in the first few steps, but simplifying its cells takes minutes.
    const budget = largestSide > 20 && !args.startsWith("coloring") ? " --shrink-time 15" : "";
    const { status, failure, ...report } = await judge(args + budget, command);
    expect([status, report.verdict, failure.message]).toEqual([
      1,
      expect.stringMatching(verdict),
      expect.stringMatching(message),
    ]);
    expect(sideOf(args, failure.input)).toBeLessThanOrEqual(largestSide);
    // The printed command fails in the same way.
    const rerun = failure.rerun.slice("grid judge ".length).split(" -- ")[0];
    expect(await judge(`${rerun} --shrink-time 0`, command)).toMatchObject({
      verdict: report.verdict,
      failure: { rule: failure.rule, input: failure.input, shrunk: false },
    });
  });

  it.each([
    ["maze", 100],
    ["gamejam", 200],
    ["coloring", 500],
  ])("hold only valid %s inputs, and reach side %i in every family", async (name, largest) => {
    const problem = PROBLEMS.find((candidate) => candidate.name === name);
    const flags = { colors: 3, strict: true };
    const judging = await problem.loadJudging(flags);
    const reached = new Set();
    for (const { name: caseName, create } of judging.suite(7)) {
      if (sideOf(name, judging.format(create())) === largest) reached.add(caseName.split(" ")[0]);
    }
    expect(reached).toEqual(new Set(problem.families));
  });
});

describe("shrinking a large test", () => {
  it.each([
    ["coloring --size 500", ["ABCD", "ignores-above"], /^2 1\n/],
    ["gamejam --size 200", ["reads-one-digit"], /^1[0-2]\n/],
    ["maze --size 100 --seed 2", ["axis-of-any-parent"], /^1\n1?\d\n/],
  ])("takes %s with %j down to %s", async (recipe, mistake, header) => {
    const [problem] = recipe.split(" ");
    const cwd = folderWith({ "big.in": (await grid(`generate ${recipe}`)).stdout });
    const { failure } = await judge(`${problem} --tests .`, solution(problem, ...mistake), { cwd });
    expect(failure).toMatchObject({ shrunk: true, input: expect.stringMatching(header) });
  });

  it.each([
    ["0", []],
    ["0.001", [expect.stringContaining("Shrinking stopped after 0.001 s")]],
  ])("keeps the failure when --shrink-time is %s", async (seconds, notes) => {
    const input = (await grid("generate coloring --size 50")).stdout;
    const report = await judge(
      `coloring --tests . --shrink-time ${seconds}`,
      solution("coloring", "ABCD", "ignores-above"),
      { cwd: folderWith({ "big.in": input }) },
    );
    expect(report).toMatchObject({ verdict: "WA", notes, failure: { shrunk: false, input } });
  });
});
