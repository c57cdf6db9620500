// Finds the examples in the READMEs, the manual and the doc comments.
//   ```ts       A statement followed by `// => VALUE` must equal it, or print it, and one followed by
//               `// throws CODE` must throw that GridError. A vitest file's tests must pass.
//   ```console  Each `$` line is run, and must print what follows it. `...` stands for any text.
// Blocks of `sh` set up a machine or need the reader's own files, and are not run.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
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
  return [...text.matchAll(/^```(ts|console)\n([^]*?)^```/gm)].map(
    ({ 1: language, 2: code, index }) => {
      const place = `${file}:${text.slice(0, index).split("\n").length}`;
      return { place, language, code, isComment: file.endsWith(".ts") };
    },
  );
});
