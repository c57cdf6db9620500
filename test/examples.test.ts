// Runs the library examples, whose notation is in support/examples.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import ts from "typescript";
import { expect, it } from "vitest";
import { blocks, expectShownResults } from "./support/examples";
import { exportsOf, LIBRARIES, ROOT } from "./support/packages";
import { runExample } from "./support/run-example";

it.each(blocks.filter((block) => block.language === "js"))("$place", async ({ code }) => {
  let printed = "";
  await runExample(code, {
    console: { log: (...values) => (printed += `${format(...values)}\n`) },
  });
  expectShownResults(code, printed);
});

it.each(LIBRARIES)("the README of @grid/%s opens with a job of under ten lines", (name) => {
  const [first] = blocks.filter(({ place }) => place.startsWith(`packages/${name}/README.md`));
  expect(Number(first.place.split(":")[1])).toBeLessThan(7);
  expect(first.code.trimEnd().split("\n").length).toBeLessThan(10);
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
