import { race, timed } from "../measure";
import { Table } from "../table";
import { WORKLOADS } from "../workloads";

export function benchScaling(): void {
  const table = new Table("Ten times the cells, from text in to answer out", [
    "Family",
    "1,000,000 cells",
    "100,000 cells",
    "Ratio",
  ]);
  for (const { name, create, answer } of WORKLOADS) {
    const [largeInput, smallInput] = [1_000_000, 100_000].map((cells) =>
      Buffer.from(create(cells).text),
    );
    const [large, small] = race(
      timed(() => answer(largeInput)),
      timed(() => answer(smallInput)),
    );
    table.addRatio([name], large.milliseconds, small.milliseconds, 20);
  }
}
