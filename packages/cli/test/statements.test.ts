import { checkStones, DEFAULT_MEGABYTES } from "@grid/judge/internal";
import { samplesOf } from "@grid/judge/internal/contest";
import { createReferee, formatMaze, parseMaze, placeStones } from "@grid/maze-strategy";
import { expect, it } from "vitest";
import { rulesOf, VARIANT_NAMES, variantNamed, statementOf } from "../../../test/support/variants";

const strict = { strict: true };

it.each(VARIANT_NAMES)("%s has a whole statement, with the judge's limits", (variant) => {
  const statement = statementOf(variant);
  const { timeLimit } = rulesOf(variant);
  expect(statement).toMatch(/^# [^]*## (Input|Interaction)[^]*## Limits[^]*## Sample[^]*## Source/);
  expect(statement).toMatch(new RegExp(`take ${timeLimit} seconds? and ${DEFAULT_MEGABYTES} MB`));
  // It is exported as LaTeX, where ASCII is all that every set-up can print.
  expect(statement).not.toMatch(/[^\n -~]|<!--/);
});

it.each(VARIANT_NAMES.filter((name) => !variantNamed(name).problem.isInteractive))(
  "%s has right samples",
  async (variant) => {
    const rules = rulesOf(variant);
    const [inputs, outputs] = ["input", "output"].map((kind) =>
      samplesOf(statementOf(variant), kind),
    );
    expect(inputs).not.toEqual([]);
    for (const [index, input] of inputs.entries()) {
      const given = rules.parse(input, { strict: true });
      expect(await rules.check(given, outputs[index])).toBeUndefined();
    }
  },
);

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
