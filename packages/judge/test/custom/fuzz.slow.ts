import { expect, it } from "vitest";
import { findDisobedient } from "./obedience";
import { tryShapes } from "./random-shapes";
import { range, stopTheClock } from "./support";

stopTheClock();

it("gives valid inputs or a GridError for 1,000 random shapes", async () => {
  const outcomes = await tryShapes(range(1000));
  for (const outcome of ["valid", "bad-shape", "impossible-shape"])
    expect(outcomes[outcome]).toBeGreaterThan(100);
});

it("makes and shrinks only inputs that obey 40 random shapes, by a check in BigInt", async () => {
  const { broken, seen } = await findDisobedient(range(40));
  expect(broken).toEqual([]);
  expect(seen).toBeGreaterThan(1000);
});
