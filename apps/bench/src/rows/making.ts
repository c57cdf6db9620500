import type { Making } from "../making-probe";
import { probe } from "../programs";
import { Table } from "../table";

const SIZE = 200_000;
/** Enough for several kinds of tree, and of order. Scaling takes fewer, since its cases are slow. */
const CASES = { costs: 8, scaling: 3 };

const LAYOUTS = Object.entries({
  tree: "n; n-1 lines u v; tree(n, u, v)",
  permutation: "n; p: 1 x n ints 1..n; distinct(p)",
});

const make = (layout: string, size: number, cases: number): Making =>
  probe("making", `${layout}; n = ${size}`, `${cases}`);

function benchCosts(): void {
  const table = new Table(`Making ${CASES.costs} cases of 200,000`, ["Input", "Measure", "Result"]);
  for (const [name, layout] of LAYOUTS) {
    const { milliseconds, bytes } = make(layout, SIZE, CASES.costs);
    table.add([name, "The slowest case"], Math.max(...milliseconds), 1000, " ms");
    table.add([name, "The process's peak memory"], bytes / 1e6, 200, " MB");
  }
}

function benchScaling(): void {
  const table = new Table(`Making ${CASES.scaling} cases of ten times the size`, [
    "Input",
    "2,000,000",
    "200,000",
    "Ratio",
  ]);
  for (const [name, layout] of LAYOUTS) {
    const [large, usual] = [10 * SIZE, SIZE].map((size) =>
      make(layout, size, CASES.scaling).milliseconds.reduce((a, b) => a + b),
    );
    table.addRatio([name], large, usual, 15);
  }
}

export function benchMaking(): void {
  benchCosts();
  benchScaling();
}
