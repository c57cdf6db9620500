/** Prints Markdown as it goes, ready for the docs. A missed target fails the run. */
export class Table {
  constructor(title: string, columns: string[]) {
    console.log(`\n### ${title}\n`);
    this.print([...columns, "At most", "Met"]);
    this.print(Array<string>(columns.length + 2).fill("---"));
  }

  /** `value` is the last column, and is held to `target`. */
  add(cells: string[], value: number, target: number, unit: string): void {
    const isMet = value <= target;
    if (!isMet) process.exitCode = 1;
    this.print([...cells, `${round(value)}${unit}`, `${target}${unit}`, isMet ? "yes" : "**no**"]);
  }

  addRatio(names: string[], ours: number, baseline: number, target: number): void {
    this.add(
      [...names, `${round(ours)} ms`, `${round(baseline)} ms`],
      ours / baseline,
      target,
      "×",
    );
  }

  private print(cells: string[]): void {
    console.log(`| ${cells.join(" | ")} |`);
  }
}

function round(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(value < 1 ? 2 : 3));
}
