// The exported validators state the rules a second time. These tests hold them to the libraries.
import { spawnSync } from "node:child_process";
import { generateColoring, parseColoring } from "@grid/four-coloring";
import { generateMatch, parseMatch } from "@grid/gamejam-sim";
import { createRandom } from "@grid/grid-io/internal/generators";
import { decodeText } from "@grid/grid-io/internal/reader";
import { checkColoring, checkResult, checkStones } from "@grid/judge/internal";
import { formatMaze, parseMaze, placeStones } from "@grid/maze-strategy";
import { describe, expect, it } from "vitest";
import { withCommands } from "../../src/problems";
import { rulesOf, variantNamed } from "../../../../test/support/variants";
import { compile, packageOf, prepare, readFeedback, testsOf, validate } from "./support";
import { encode, pick, randomMaze, spoil, TRIALS } from "./trials";

function coloringKit(colors) {
  return {
    letters: "ABCD",
    generate: (random) =>
      generateColoring({ rows: 1 + random(4), cols: 1 + random(4), colors, seed: random(1e9) }),
    parse: (text) => parseColoring(text, { strict: true, colors }),
    outputs: (grid, answer) => [answer, answer, answer, "IMPOSSIBLE\n"],
    check: (grid, output) => checkColoring(grid, output, colors),
    rules: ["format", "not-impossible", "outside-palette", "same-as-neighbor", "unchanged"],
    bounds: [
      [500, 500],
      [501, 1],
      [1, 501],
      [0, 0],
    ].map(([rows, cols]) => `${rows} ${cols}\n${`${"A".repeat(cols)}\n`.repeat(rows)}`),
  };
}

const KITS = {
  maze: {
    letters: ".#GS",
    generate: randomMaze,
    parse: (text) => parseMaze(text, { strict: true }),
    outputs: (maze) => [formatMaze(placeStones(maze))],
    check: checkStones,
    rules: ["changed-cell", "format"],
    bounds: [1, 100, 101].map((n) => `1\n${n}\nG${`${".".repeat(n)}\n`.repeat(n).slice(1)}`),
  },
  gamejam: {
    letters: "1234UDLR",
    generate: (random) => generateMatch({ size: 3 + random(3) ** 3, seed: random(1e9) }),
    parse: (text) => parseMatch(text, { strict: true }),
    outputs: (match, answer) => [
      answer,
      answer,
      ...["goorm ", "player\t ", "tie ", "player 0", "goorm -"].map((start) =>
        answer.replace(/\D+/, start),
      ),
    ],
    check: checkResult,
    rules: ["format", "wrong-result"],
    bounds: [2, 200, 201].map(
      (n) => `${n}\n1 1\n2 1\n1D${`${Array(n).fill("1R").join(" ")}\n`.repeat(n).slice(2)}`,
    ),
  },
  coloring: coloringKit(4),
  "coloring-3": coloringKit(3),
};

describe.each(Object.keys(KITS))("the validators of %s", (variant) => {
  const kit = KITS[variant];
  const judging = rulesOf(variant);
  const { problem, options } = variantNamed(variant);
  const solve = (input) => withCommands(problem).solve(input, options).output;
  const validateInput = (text) => spawnSync(compile(variant, "input"), { input: text }).status;

  function isValid(text) {
    try {
      const input = kit.parse(text);
      return judging.format(input) === text && !judging.objectTo?.(input);
    } catch (error) {
      if (!error.code) throw error;
      return false;
    }
  }

  it("accept just the inputs that the strict reader and the judge do", () => {
    const random = createRandom(1);
    const texts = Array.from({ length: TRIALS }, () =>
      spoil(random, judging.format(kit.generate(random)), kit.letters),
    );
    const zeros = texts.slice(0, 50).map((text) => text.replace(/\b(?=\d+\D*$)/, "0"));
    for (const text of [...texts, ...zeros, ...kit.bounds, ""])
      expect(validateInput(text), JSON.stringify(text.slice(0, 300))).toBe(isValid(text) ? 42 : 43);
    expect(texts.filter(isValid).length / TRIALS).toBeCloseTo(0.5, 0);
    expect(kit.bounds.filter(isValid)).toHaveLength(1);
  });

  it("accept every exported test, and its answer", async () => {
    for (const { path, input, answer } of testsOf(await packageOf(variant))) {
      expect(validateInput(input), path).toBe(42);
      if (answer)
        expect(validate(variant, { input, answer, output: answer }).status, path).toBe(42);
    }
  });

  it("name the rule that the judge names", () => {
    const random = createRandom(2);
    const seen = new Set();
    for (let trial = 0; trial < TRIALS; trial++) {
      const given = kit.generate(random);
      const answer = problem.isInteractive ? "" : `${Buffer.from(solve(given))}`;
      const text = spoil(random, pick(random, kit.outputs(given, answer)), kit.letters);
      const output = encode(random, text);
      const rule = kit.check(given, decodeText(output))?.rule;
      seen.add(rule);
      expect(
        validate(variant, { input: judging.format(given), answer, output }),
        JSON.stringify([judging.format(given), output.toString("latin1")]),
      ).toMatchObject({ status: rule ? 43 : 42, rule });
    }
    expect([...seen].sort()).toEqual([...kit.rules, undefined]);
  });

  it.each(["yes", "yes ''", "yes ' ' | tr -d '\\n'", "cat /dev/zero", "true"])(
    "reject the output of %s",
    async (command) => {
      const [{ input, answer }] = testsOf(await packageOf(variant));
      const script = `${command} | "$@"`;
      const args = ["-c", script, "sh", compile(variant, "output"), ...prepare({ input, answer })];
      expect(spawnSync("sh", args).status).toBe(43);
      expect(readFeedback().rule).toBe(command === "true" ? "format" : "output-limit");
    },
  );
});
