// Runs the library examples, whose notation is in support/examples.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { blocks } from "./support/examples";
import { exportsOf, ROOT } from "./support/packages";
import { runExample } from "./support/run-example";

it.each(blocks.filter((block) => block.language === "ts"))("$place", runExample);

it("documents every error code", () => {
  const manual = readFileSync(join(ROOT, "apps/docs/input.md"), "utf8");
  const { declaration } = exportsOf("grid-io").find(({ name }) => name === "GridErrorCode");
  const codes = declaration.type.types
    .filter(ts.isLiteralTypeNode)
    .map((code) => code.literal.text);
  expect(codes).toContain("line-numbers");
  expect(manual.match(/(?<=^### `)[a-z-]+(?=`$)/gm)).toEqual(codes);
});
