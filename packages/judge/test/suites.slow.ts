// What takes too long for suites.test.ts: every program, on a suite of another seed. On the default
// suite, the command's export/protocol.slow.ts judges all but those that only run out of time.
import { describe, expect, it } from "vitest";
import { PROGRAMS } from "./programs";
import { findFailure, judgingOf } from "./programs/judging";

function suiteOf(variant, seed) {
  return judgingOf(variant)
    .suite(seed)
    .map(({ name, create }) => {
      const input = create();
      return { name, create: () => input };
    });
}

describe.each(Object.keys(PROGRAMS))("the %s suite of seed 2", (variant) => {
  const { right, wrong } = PROGRAMS[variant];
  const suite = suiteOf(variant, 2);

  it.each(Object.keys(right))("accepts %s", async (name) => {
    expect(await findFailure(variant, right[name], suite, 2)).toBeUndefined();
  });

  it.each(Object.keys(wrong))("catches %s", async (name) => {
    expect(await findFailure(variant, wrong[name], suite, 2)).toBeDefined();
  });
});

describe("the default coloring-3 suite", () => {
  const suite = suiteOf("coloring-3", 1);
  const tooSlow = Object.entries(PROGRAMS["coloring-3"].wrong).filter(([name]) =>
    name.startsWith("quadratic"),
  );

  it.each(tooSlow)("catches %s", async (_, program) => {
    expect(await findFailure("coloring-3", program, suite)).toBeDefined();
  });
});
