import { createRequire } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { expect } from "vitest";
import { LIBRARIES, ROOT } from "./packages";
import { faultOf } from "./text";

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

/** Runs a library example, whose notation is in examples.ts. */
export async function runExample({ code, isComment = false }) {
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
}
