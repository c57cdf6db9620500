// Runs the examples in the READMEs, the manual and the doc comments.
//   ```ts       A statement followed by `// => VALUE` must equal it, or print it, and one followed by
//               `// throws CODE` must throw that GridError. A vitest file's tests must pass.
//   ```console  Each `$` line is run, and must print what follows it. `...` stands for any text.
// Blocks of `sh` set up a machine or need the reader's own files, and are not run here.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import ts from "typescript";
import { afterAll, expect, it } from "vitest";
import { exportsOf, GRID, LIBRARIES, ROOT } from "./support/packages";
import { faultOf } from "./support/text";

const require = createRequire(join(ROOT, "apps/docs/"));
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

const blocks = files.flatMap((file) => {
  const raw = readFileSync(join(ROOT, file), "utf8");
  const text = file.endsWith(".ts") ? raw.replace(/^ *\* ?/gm, "") : raw;
  return [...text.matchAll(/^```(ts|console)\n([^]*?)^```/gm)].map(
    ({ 1: language, 2: code, index }) => {
      const place = `${file}:${text.slice(0, index).split("\n").length}`;
      return { place, language, code, isComment: file.endsWith(".ts") };
    },
  );
});

const AsyncFunction = (async () => {}).constructor;

function withAssertions(code) {
  const source = ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true);
  return source.statements
    .map((statement) => {
      const [, kind, expected] = /^ *\/\/ (=>|throws) (.*)/.exec(code.slice(statement.end)) ?? [];
      if (!kind) return statement.getText();
      const expression = statement.expression.getText().replace(/^console\.log/, "");
      if (kind === "=>") return `expect(${expression}).toEqual(${expected});`;
      return `expect(faultOf(() => ${expression}).split(" ")[0]).toBe("${expected}");`;
    })
    .join("\n");
}

it.each(blocks.filter((block) => block.language === "ts"))(
  "$place",
  async ({ code, isComment }) => {
    // Every result shown must be checked, and there must be one.
    expect.assertions(code.match(/\/\/ (=>|throws) /g)?.length ?? 1);
    const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
    const { outputText } = ts.transpileModule(withAssertions(code), { compilerOptions });
    // Doc comments leave out their imports.
    const imports = isComment ? LIBRARIES.map((name) => require(`@grid/${name}`)) : [];
    const tests = [];
    const load = (name) =>
      name === "vitest" ? { expect, test: (_, test) => tests.push(test) } : require(name);
    const scope = Object.assign({ expect, faultOf, require: load, exports: {} }, ...imports);
    await new AsyncFunction(...Object.keys(scope), outputText)(...Object.values(scope));
    for (const test of tests) await test();
  },
);

const scratch = mkdtempSync(join(tmpdir(), "grid-examples-"));
symlinkSync(GRID, join(scratch, "grid"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it.each(blocks.filter((block) => block.language === "console"))("$place", ({ code }) => {
  const cwd = mkdtempSync(join(scratch, "block-"));
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  const env = {
    ...process.env,
    PATH: scratch + delimiter + process.env.PATH,
    TMPDIR: scratch,
  };
  expect(code).toMatch(/^\$ /);
  for (const entry of code.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = entry.split("\n");
    const { stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], {
      cwd,
      env,
      encoding: "utf8",
    });
    const pieces = shown
      .join("\n")
      .trimEnd()
      .split("...")
      .map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
    expect(stdout.trimEnd(), command).toMatch(new RegExp(`^${pieces.join("[^]*")}$`));
  }
});

it("keeps the manual's picture as grid render draws it", () => {
  const out = join(scratch, "maze.svg");
  spawnSync(process.execPath, [
    GRID,
    "render",
    "maze",
    join(ROOT, "examples/maze.in"),
    "--heat-map",
    "--out",
    out,
  ]);
  expect(readFileSync(join(ROOT, "apps/docs/maze.svg"), "utf8")).toBe(readFileSync(out, "utf8"));
});

it("documents every error code", () => {
  const manual = readFileSync(join(ROOT, "apps/docs/input.md"), "utf8");
  const { declaration } = exportsOf("grid-io").find(({ name }) => name === "GridErrorCode");
  const codes = declaration.type.types
    .filter(ts.isLiteralTypeNode)
    .map((code) => code.literal.text);
  expect(codes).toContain("line-numbers");
  expect(manual.match(/(?<=^### `)[a-z-]+(?=`$)/gm)).toEqual(codes);
});
