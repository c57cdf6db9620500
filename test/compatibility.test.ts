// What the released manuals showed, and what users stored. CONTRIBUTING.md says when these may change.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatColoring, parseColoring, parsePlan } from "@grid/four-coloring";
import { formatMatch, parseMatch } from "@grid/gamejam-sim";
import { judge } from "@grid/judge";
import { formatMaze, parseMaze, runWalker } from "@grid/maze-strategy";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { ROOT } from "./support/packages";
import { runExample } from "./support/run-example";
import { faultOf } from "./support/text";

const PROGRAM = join(import.meta.dirname, "compatibility/program.ts");
const readStored = (name) => readFileSync(join(import.meta.dirname, "compatibility/stored", name));

/** Turns each statement that ends in `// => VALUE` or `// throws CODE` into an assertion. */
function withAssertions(code) {
  const source = ts.createSourceFile("program.ts", code, ts.ScriptTarget.Latest, true);
  return source.statements
    .map((statement) => {
      const [, kind, expected] = /^ *\/\/ (=>|throws) (.*)/.exec(code.slice(statement.end)) ?? [];
      if (!kind) return statement.getText();
      const expression = statement.expression.getText();
      if (kind === "=>") return `expect(${expression}).toEqual(${expected});`;
      return `expect(faultOf(() => ${expression}).split(" ")[0]).toBe("${expected}");`;
    })
    .join("\n");
}

describe("a program that follows the released manuals", () => {
  it("type-checks", () => {
    const compiled = ts.createProgram([PROGRAM], {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      lib: ["lib.es2022.d.ts"],
      types: [],
      skipLibCheck: true,
      paths: { "@grid/*": [join(ROOT, "packages/*/dist/index.d.ts")] },
    });
    const errors = ts.getPreEmitDiagnostics(compiled, compiled.getSourceFile(PROGRAM));
    expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, "\n"))).toEqual(
      [],
    );
  });

  it("gives the results that they show", async () => {
    const code = readFileSync(PROGRAM, "utf8");
    expect.assertions(code.match(/\/\/ (=>|throws) /g).length);
    await runExample(withAssertions(code), { expect, faultOf });
  });
});

it.each([
  ["0.1.0/maze.in", (bytes) => formatMaze(parseMaze(bytes), { header: true })],
  ["0.1.0/gamejam.in", (bytes) => formatMatch(parseMatch(bytes))],
  ["0.1.0/coloring.in", (bytes) => formatColoring(parseColoring(bytes), { header: true })],
  ["0.1.0/marked.txt", (bytes) => formatMaze(parseMaze(bytes))],
  ["0.2.0/plan.txt", (bytes) => formatColoring(parsePlan(bytes))],
])("reads all of %s", (name, rewrite) => {
  const bytes = readStored(name);
  expect(rewrite(bytes)).toBe(String(bytes));
});

it("walks a marked maze as 0.1.0 did", () => {
  const walk = runWalker(parseMaze(readStored("0.1.0/marked.txt")), { row: 2, col: 7 });
  expect(walk).toMatchObject({ status: "reached", moves: 22 });
});

const SHAPES = ["0.3.0", "0.4.0"].flatMap((release) =>
  Object.entries(JSON.parse(String(readStored(`${release}/shapes.json`)))),
);

// Each allows so few inputs that all of them become cases, in whatever order.
it.each(SHAPES)("the shape %j allows what it did", async (shape, allowed) => {
  const inputs = new Set();
  const echo = ({ readLine, write }) => {
    let input = "";
    for (let line = readLine(); line !== undefined; line = readLine()) input += `${line}\n`;
    inputs.add(input);
    write(input);
  };
  await judge({ shape, reference: echo }, echo, { cases: 50, timeLimit: 30 });
  expect([...inputs].sort()).toEqual(allowed);
});
