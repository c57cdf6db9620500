// Finds the examples in the READMEs, the manual and the doc comments.
//   ```js       A program. It must print each `// => VALUE`, in order, as `console.log` does. A doc
//               comment's is first completed as on the site: `x; // => VALUE` prints x, and
//               `x; // throws CODE` prints the code of the error. See complete-example.ts.
//   ```console  Each `$` line is run, and must print what follows it. `...` stands for any text.
// Blocks of `sh` set up a machine or need the reader's own files, and are not run.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { expect } from "vitest";
import { completeExample } from "../../apps/docs/.vitepress/markdown/complete-example";
import { LIBRARIES, ROOT } from "./packages";

const filesIn = (folder, ending, recursive = false) =>
  readdirSync(join(ROOT, folder), { recursive })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const files = [
  ...[
    ".",
    "apps/docs",
    "apps/docs/problems",
    "apps/docs/solutions",
    ...[...LIBRARIES, "cli"].map((name) => `packages/${name}`),
  ].flatMap((folder) => filesIn(folder, ".md")),
  ...LIBRARIES.flatMap((name) => filesIn(`packages/${name}/src`, ".ts", true)),
];

export const blocks = files.flatMap((file) => {
  const raw = readFileSync(join(ROOT, file), "utf8");
  const text = file.endsWith(".ts") ? raw.replace(/^ *\* ?/gm, "") : raw;
  return [...text.matchAll(/^```(js|console)\n([^]*?)^```/gm)].map(
    ({ 1: language, 2: code, index }) => {
      const place = `${file}:${text.slice(0, index).split("\n").length}`;
      const isComment = file.endsWith(".ts");
      return {
        place,
        language,
        code: isComment ? completeExample(code, file.split("/")[1]) : code,
      };
    },
  );
});

/** An example must show a result, and print in full each one that it shows. */
export function expectShownResults(code, printed) {
  const values = code.match(/(?<=\/\/ => ).*/g) ?? [];
  expect(values, code).not.toEqual([]);
  expect(printed, code).not.toMatch(/\[(Object|Array)\]|more items?$/m);
  let rest = `\n${printed}`;
  for (const value of values) {
    const lines = `\n${format(new Function(`return ${value}`)())}\n`;
    expect(rest, code).toContain(lines);
    rest = rest.slice(rest.indexOf(lines) + lines.length - 1);
  }
}
