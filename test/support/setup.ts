import { statSync } from "node:fs";
import { expect } from "vitest";

// The default comparison lists a typed array's keys, which takes seconds on the largest grids.
expect.addEqualityTesters([
  (a, b) => {
    if (!ArrayBuffer.isView(a) || a.constructor !== b?.constructor) return undefined;
    return a.length === b.length && a.every((value, at) => value === b[at]);
  },
]);

// Node stops following links in `require` while its last stat was of a FIFO or a socket, which an
// earlier file in this worker may have left.
statSync(import.meta.dirname);
