import { expect } from "vitest";

// The default comparison lists a typed array's keys, which takes seconds on the largest grids.
expect.addEqualityTesters([
  (a, b) => {
    if (!ArrayBuffer.isView(a) || a.constructor !== b?.constructor) return undefined;
    return a.length === b.length && a.every((value, at) => value === b[at]);
  },
]);
