import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Variant, VARIANTS } from "@grid/judge/internal";
import { cutSolved, SOLUTION_EXTENSIONS } from "@grid/judge/internal/contest";
import { assetsOf } from "../problems";

/** Replaces each `<!--@solved: VARIANT-->` with the programs that `grid new --solved` writes. */
export function includeSolved(markdown: string): string {
  return markdown.replace(/^<!--@solved: (\S+)-->$/gm, (_, wanted: string) => {
    const folder = assetsOf(VARIANTS.find(({ name }) => name === wanted) as Variant);
    const blocks = SOLUTION_EXTENSIONS.map((extension) => {
      const name = `solution.${extension}`;
      const source = readFileSync(join(folder, name), "utf8");
      return `\`\`\`${extension} [${name}]\n${cutSolved(source)}\`\`\``;
    });
    return ["::: code-group", ...blocks, ":::"].join("\n");
  });
}
