import { time } from "../measure";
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
    const [large, small] = [1_000_000, 100_000].map((cells) => {
      const input = Buffer.from(create(cells).text);
      return time(() => answer(input)).milliseconds;
    });
    table.addRatio([name], large, small, 20);
  }
}
