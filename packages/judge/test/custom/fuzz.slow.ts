import { expect, it } from "vitest";
import { composeProducts, findDisobedient } from "./obedience";
import { tryShapes } from "./random-shapes";
import { composeStructures } from "./random-structures";
import { range, stopTheClock } from "./support";

stopTheClock();

it("gives valid inputs or a GridError for 1,000 random shapes", async () => {
  const outcomes = await tryShapes(range(1000));
  for (const outcome of ["valid", "bad-shape", "impossible-shape"])
    expect(outcomes[outcome]).toBeGreaterThan(100);
});

it.each([
  [40, "products", composeProducts],
  [80, "structures", composeStructures],
])(
  "makes, varies and shrinks only inputs that obey %i random shapes of %s",
  async (shapes, _, compose) => {
    const { broken, seen } = await findDisobedient(compose, range(shapes));
    expect(broken).toEqual([]);
    expect(seen).toBeGreaterThan(1000);
  },
);
