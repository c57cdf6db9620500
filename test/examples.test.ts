// Runs the library examples, whose notation is in support/examples.ts.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { blocks } from "./support/examples";
import { exportsOf, LIBRARIES, ROOT } from "./support/packages";
import { faultOf } from "./support/text";

const require = createRequire(join(ROOT, "apps/docs/"));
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

it("documents every error code", () => {
  const manual = readFileSync(join(ROOT, "apps/docs/input.md"), "utf8");
  const { declaration } = exportsOf("grid-io").find(({ name }) => name === "GridErrorCode");
  const codes = declaration.type.types
    .filter(ts.isLiteralTypeNode)
    .map((code) => code.literal.text);
  expect(codes).toContain("line-numbers");
  expect(manual.match(/(?<=^### `)[a-z-]+(?=`$)/gm)).toEqual(codes);
});
