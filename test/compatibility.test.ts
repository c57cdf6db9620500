// Each folder in `compatibility` holds a program, commands and stored files from one release, and a
// record of what that release did with them. They stand for what users have: never edit them.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, describe, expect, it } from "vitest";
import { createScratch, outcomeOf } from "./compatibility/run.mjs";
import { GRID, ROOT } from "./support/packages";

const FOLDER = join(import.meta.dirname, "compatibility");

/** Where a record differs from today in a way that the promise allows: its text, and today's. */
const ALLOWED_CHANGES = [
  // A sheet may gain columns at its end.
  [",first fault\r\n", ",first fault,small ok\r\n"],
  // A wrong result was corrected: a submission that was not judged had zero cases passed.
  ["park.txt,,,0,1,1\n", "park.txt,,,,,\n"],
];

/** Parts of a program's results that recorded a refusal, of what is now accepted. */
const LIFTED_REFUSALS = ["threeColors"];

function asOfToday(outcome) {
  const stdout = ALLOWED_CHANGES.reduce(
    (text, [old, now]) => text?.replace(old, now),
    outcome.stdout,
  );
  return stdout === undefined ? outcome : { ...outcome, stdout };
}

describe.each(readdirSync(FOLDER).filter((name) => /^\d/.test(name)))("from %s", (release) => {
  const program = join(FOLDER, release, "program.ts");
  const record = JSON.parse(
    readFileSync(join(FOLDER, release, "record.json"), "utf8"),
    (key, value) =>
      LIFTED_REFUSALS.includes(key) && value.code === "invalid-argument" ? undefined : value,
  );
  const scratch = createScratch(release, GRID);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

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

  it.each(Object.entries(record.commands))("%s", (command, outcome) => {
    expect(outcomeOf(command, scratch)).toMatchObject(asOfToday(outcome));
  });
});
