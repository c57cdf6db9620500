import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cutSolved, SOLUTION_EXTENSIONS } from "../../../../packages/cli/src/starter";
import { ROOT } from "../../../../scripts/workspace.mjs";

/** Replaces each `<!--@solved: FOLDER-->` with the programs that `grid new --solved` writes. */
export function includeSolved(markdown: string): string {
  return markdown.replace(/^<!--@solved: (\S+)-->$/gm, (_, folder: string) => {
    const blocks = SOLUTION_EXTENSIONS.map((extension) => {
      const name = `solution.${extension}`;
      const source = readFileSync(join(ROOT, "packages/cli/assets", folder, name), "utf8");
      return `\`\`\`${extension} [${name}]\n${cutSolved(source)}\`\`\``;
    });
    return ["::: code-group", ...blocks, ":::"].join("\n");
  });
}
