// What takes too long for suites.test.ts: every program, and suites of other seeds.
import { describe, expect, it } from "vitest";
import { PROGRAMS } from "./programs";
import { findFailure, judgingOf } from "./programs/judging";

describe.each(Object.keys(PROGRAMS))("the %s suite of another seed", (variant) => {
  const SEED = 2;
  const { right, wrong } = PROGRAMS[variant];
  const suite = judgingOf(variant)
    .suite(SEED)
    .map(({ name, create }) => {
      const input = create();
      return { name, create: () => input };
    });

  it.each(Object.keys(right))("accepts %s", async (name) => {
    expect(await findFailure(variant, right[name], suite, SEED)).toBeUndefined();
  });

  it.each(Object.keys(wrong))("catches %s", async (name) => {
    expect(await findFailure(variant, wrong[name], suite, SEED)).toBeDefined();
  });
});
