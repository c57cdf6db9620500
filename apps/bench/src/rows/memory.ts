import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, scratch } from "../programs";
import { Table } from "../table";
import { WORKLOADS } from "../workloads";

export function benchMemory(): void {
  const table = new Table("Peak extra memory at 4,000,000 cells", ["Family", "A cell"]);
  const file = join(scratch, "memory.in");
  WORKLOADS.forEach(({ name, create, bytesPerCell }, index) => {
    const { text, cells } = create(4_000_000);
    writeFileSync(file, text);
    const { stdout } = run([
      process.execPath,
      join(import.meta.dirname, "memory-probe.js"),
      `${index}`,
      file,
    ]);
    table.add([name], Number(stdout) / cells, bytesPerCell, " B");
  });
}
