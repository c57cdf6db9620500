import { expect, it } from "vitest";
import { draftShape, judge } from "../src";

it.each([-1, 1.5, 2 ** 32, "1"])("refuses the seed %j even if no case is made", async (seed) => {
  const judged = judge({ samples: [{ input: "1\n" }] }, () => {}, { seed });
  await expect(judged).rejects.toMatchObject({ code: "invalid-argument" });
});

it("gives the place of a fault in a sample as fields", async () => {
  const problem = { shape: "a; b; a,b <= 5", samples: [{ input: "1\n9\n" }] };
  await expect(judge(problem, () => {})).rejects.toMatchObject({
    code: "broken-rule",
    message: expect.stringMatching(/^samples\[0\]\.input: line 2, column 1: found/),
    line: 2,
    column: 1,
  });
});

it("refuses to draft from more text than any reader takes", () => {
  expect(() => draftShape(["1\n", "1".repeat(2 ** 28 + 1)])).toThrow(
    expect.objectContaining({ code: "too-large", message: expect.stringContaining("inputs[1]") }),
  );
});
