// What takes too long for suites.test.ts: every program, and suites of other seeds.
import { describe, expect, it } from "vitest";
import { PROGRAMS } from "./programs";
import { findFailure, judgingOf } from "./programs/judging";

const SUITES = [1, 2].flatMap((seed) => Object.keys(PROGRAMS).map((variant) => [variant, seed]));

describe.each(SUITES)("the %s suite of seed %i", (variant, seed) => {
  const { right, wrong } = PROGRAMS[variant];
  const suite = judgingOf(variant)
    .suite(seed)
    .map(({ name, create }) => {
      const input = create();
      return { name, create: () => input };
    });

  it.each(Object.keys(right))("accepts %s", async (name) => {
    expect(await findFailure(variant, right[name], suite, seed)).toBeUndefined();
  });

  it.each(Object.keys(wrong))("catches %s", async (name) => {
    expect(await findFailure(variant, wrong[name], suite, seed)).toBeDefined();
  });
});
