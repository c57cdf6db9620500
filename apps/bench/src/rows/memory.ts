import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { probe, scratch } from "../programs";
import { Table } from "../table";
import { WORKLOADS } from "../workloads";

export function benchMemory(): void {
  const table = new Table("Peak extra memory at 4,000,000 cells", ["Family", "A cell"]);
  const file = join(scratch, "memory.in");
  WORKLOADS.forEach(({ name, create, bytesPerCell }, index) => {
    const { text, cells } = create(4_000_000);
    writeFileSync(file, text);
    table.add([name], probe<number>("memory", `${index}`, file) / cells, bytesPerCell, " B");
  });
}
