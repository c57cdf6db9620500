import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseColoring } from "@grid/four-coloring";
import { parseMatch } from "@grid/gamejam-sim";
import {
  checkColoring,
  checkResult,
  checkStones,
  createJudging,
  DEFAULT_MEGABYTES,
} from "@grid/judge/internal";
import { createReferee, formatMaze, parseMaze, placeStones } from "@grid/maze-strategy";
import { expect, it } from "vitest";
import { readStatement, samplesOf } from "../src/statement";

const ASSETS = join(import.meta.dirname, "../assets");
const statementOf = (variant) => readStatement(join(ASSETS, variant, "statement.md"));
const strict = { strict: true };

it.each(readdirSync(ASSETS).filter((name) => existsSync(join(ASSETS, name, "statement.md"))))(
  "%s has a whole statement, with the judge's limits",
  (variant) => {
    const statement = statementOf(variant);
    const { timeLimit } = createJudging(variant.replace(/-\d+$/, ""));
    expect(statement).toMatch(
      /^# [^]*## (Input|Interaction)[^]*## Limits[^]*## Sample[^]*## Source/,
    );
    expect(statement).toMatch(new RegExp(`take ${timeLimit} seconds? and ${DEFAULT_MEGABYTES} MB`));
    // It is exported as LaTeX, where ASCII is all that every set-up can print.
    expect(statement).not.toMatch(/[^\n -~]|<!--/);
  },
);

it.each([
  ["gamejam", (input, output) => checkResult(parseMatch(input, strict), output)],
  ["coloring", (input, output) => checkColoring(parseColoring(input, strict), output, 4)],
  [
    "coloring-3",
    (input, output) => checkColoring(parseColoring(input, { ...strict, colors: 3 }), output, 3),
  ],
])("%s has right samples", (variant, check) => {
  const [inputs, outputs] = ["input", "output"].map((kind) =>
    samplesOf(statementOf(variant), kind),
  );
  expect(inputs).not.toEqual([]);
  inputs.forEach((input, index) => expect(check(input, outputs[index])).toBeUndefined());
});

it("has a sample walk that follows the rules, on stones that are not ours", () => {
  const [helper, walker] = samplesOf(statementOf("maze"), "interaction")[0].split("---\n");
  const side = (run, mark) => run.match(new RegExp(`(?<=^${mark}).*\n`, "gm"));
  const maze = parseMaze(side(helper, "<").join(""), strict);
  const stones = side(helper, ">").join("");
  expect(checkStones(maze, stones)).not.toHaveProperty("rule");
  expect(stones).not.toBe(formatMaze(placeStones(maze)));

  const [y, x] = side(walker, "<")[1].split(" ");
  const referee = createReferee(parseMaze(stones), { row: y - 1, col: x - 1 });
  const turns = side(walker, ">").map((move) => {
    const { row, col, stone } = referee.observe();
    referee.step(move.trim());
    return `<${row + 1} ${col + 1} ${Number(stone)}\n>${move}`;
  });
  expect(walker).toBe(`<2\n${turns.join("")}<0 0 0\n`);
  expect(referee.status).toBe("reached");
});
