// Each folder in `compatibility` holds a program, commands and stored files from one release, and a
// record of what that release did with them. They stand for what users have: never edit them.
// The commands start many processes, so they are among the slow tests.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { RELEASES } from "./compatibility/run.mjs";
import { ROOT } from "./support/packages";

const FOLDER = join(import.meta.dirname, "compatibility");

/** Parts of a program's results that recorded a refusal, of what is now accepted. */
const LIFTED_REFUSALS = ["threeColors"];

describe.each(RELEASES)("from %s", (release) => {
  const program = join(FOLDER, release, "program.ts");
  const record = JSON.parse(
    readFileSync(join(FOLDER, release, "record.json"), "utf8"),
    (key, value) =>
      LIFTED_REFUSALS.includes(key) && value.code === "invalid-argument" ? undefined : value,
  );

  it("a program still type-checks", () => {
    const compiled = ts.createProgram([program], {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      lib: ["lib.es2022.d.ts"],
      types: [],
      skipLibCheck: true,
      paths: { "@grid/*": [join(ROOT, "packages/*/dist/index.d.ts")] },
    });
    const errors = ts.getPreEmitDiagnostics(compiled, compiled.getSourceFile(program));
    expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, "\n"))).toEqual(
      [],
    );
  });

  // Results and JSON may gain fields, so these match objects and do not equal them.
  it.each(Object.entries(record.program))(
    "its %s gives the same results",
    async (name, results) => {
      const part = (await import(program))[name];
      expect(JSON.parse(JSON.stringify(await part()))).toMatchObject(results);
    },
  );
});
