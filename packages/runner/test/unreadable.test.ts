import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readName } from "../src/files/entry";
import { languageOf } from "../src/sources/languages";
import { prepareSource } from "../src/sources/prepare";

function prepare(name, text, encoding?) {
  const newFolder = () => mkdtempSync(join(tmpdir(), "source-"));
  const path = join(newFolder(), name);
  writeFileSync(path, text, "latin1");
  const file = { path, shownAs: name, language: languageOf(name) };
  return prepareSource(file, newFolder(), { encoding, newFolder });
}

it.each([
  ["a.py", `x = 1\nprint("é" == "è")`, "line 2, column 8"],
  ["a.py", `print("# é")`, "line 1, column 10"],
  ["a.py", `x = 4 // é`, "line 1, column 10"],
  ["a.py", `x = """\n# é"""`, "line 2, column 3"],
  ["a.java", `class a { String s = "//é"; }`, "line 1, column 25"],
  ["a.go", "var s = `\n// é`", "line 2, column 4"],
])("refuses a byte that cannot be read in the code of %s, %#", (name, text, place) => {
  expect(() => prepare(name, text)).toThrow(new RegExp(`^${name}: ${place}: .*--encoding`));
  expect(prepare(name, text, "windows-1252").text).toBe(text);
});

it.each([
  ["a.py", `print("'") # l'été`],
  ["a.py", `"""été"""\ndef f():\r\n    '''été'''`],
  ["a.java", `/* "é\né */ class a { char c = '"'; } // é"`],
  ["a.rs", `fn f<'a>() {}\n// é`],
])("lets one stand in a comment of %s, %#", (name, text) => {
  expect(prepare(name, text).text).toContain("\ufffd");
});

it("spells out a long name within what a file system takes", () => {
  const { name } = readName(Buffer.from(`${"\xb0\xa1".repeat(50)}.hwp`, "latin1"));
  expect(name).toBe(`%${"B0A1".repeat(50)}.hwp`);
});
