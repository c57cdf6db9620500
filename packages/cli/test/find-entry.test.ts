import { expect, it } from "vitest";
import { SYSTEMS } from "../src/grade/learning-systems";
import { findEntry } from "../src/judge/sources/find-entry";
import { folderWith } from "./support";

const C_MAIN = "int main() {}";
const GUARD = `if __name__ == "__main__": pass`;
const javaMain = (name, body = "") => `class ${name} { static void main(String[] a) { ${body} } }`;

/** The entry, then the files that are compiled with it. */
function find(files, entry = "none") {
  const { shownAs, companions } = findEntry(folderWith(files), {
    shownAs: "",
    entries: entry.split(","),
    aliases: ["kim"],
  });
  return [shownAs, ...companions.flatMap((part) => (part.isCompiled ? part.shownAs : []))].join();
}

it.each([
  [{ "venv/build/test_a.py": "" }, "venv/build/test_a.py"],
  [{ "a.c": "" }, "a.c"],
  [
    { "a.c": `#include "b.c"\n${C_MAIN}`, "b.c": "", "c.c": "// int main() {}\nint main();" },
    "a.c,c.c",
  ],
  [{ "test.cpp": C_MAIN, "b.cpp": "" }, "test.cpp,b.cpp"],
  [{ "a.cpp": C_MAIN, "tests/b.cpp": C_MAIN, "Debug/c.cpp": C_MAIN }, "a.cpp"],
  [
    { "new/a.c": C_MAIN, "new/b.c": "", "old/a.c": C_MAIN, "old/b.c": "" },
    "new/a.c,new/b.c",
    "new/a.c",
  ],
  [{ "solve.py": "from util import solve", "util.py": GUARD }, "solve.py"],
  [
    {
      "a.py": "from lib import (b,\n c as d)",
      "lib/__init__.py": "",
      "lib/b.py": "from . import e",
      "lib/c.py": "1",
      "lib/e.py": "1",
    },
    "a.py",
  ],
  [{ "a.py": "A = 1", "b.py": GUARD }, "b.py"],
  [{ "test.py": "import b\ninput()", "b.py": "B = 1" }, "test.py"],
  [{ "a.js": `require("./lib")`, "lib/index.js": "1", "empty.js": "" }, "a.js"],
  [{ "a.cpp": C_MAIN, "b.c": "" }, "a.cpp,b.c"],
  [{ "a.py": "1", "b.py": "1" }, "b.py", "a.py,kim/b.py"],
  [{ "a.py": "1", "old/a.py": "1" }, "a.py", "a.py"],
  [{ "a.js": `require("./lib/b")`, "lib/b.js": "1" }, "a.js"],
  [
    { "A.java": javaMain("A"), "B.java": javaMain("B", "A.f();"), "C.java": "class C {}" },
    "B.java,A.java,C.java",
  ],
  [{ "A.java": javaMain("A"), "A (1).java": javaMain("A") }, "A (1).java", "A (1).java"],
])("finds the program in %j", (files, expected, entry) => {
  expect(find(files, entry)).toBe(expected);
});

it.each([
  [{ "a.py": GUARD, "a (1).py": "1" }, "(a (1).py, a.py) that could each"],
  [{ "A.java": javaMain("A"), "A (1).java": javaMain("A") }, "--entry"],
  [{ "a.py": "input()", "make.py": GUARD }, "(a.py, make.py)"],
  [{ "a.py": "1", "a.cpp": C_MAIN }, "(a.cpp, a.py)"],
  [{ "a.c": "", "b.c": "" }, "none has a main"],
  [{ "a.pdf": "" }, "only a.pdf"],
])("does not guess in %j", (files, message) => {
  expect(() => find(files)).toThrow(message);
});

it.each([
  [
    "moodle",
    "Kim Lee_12_assignsubmission_file_a_1.py",
    { student: "Kim Lee", id: "12", ownName: "a_1.py" },
  ],
  [
    "canvas",
    "leekim_LATE_12_345_hw_1_2_a-2.py",
    { student: "leekim", id: "12", late: true, ownName: "hw_1_2_a-2.py" },
  ],
  [
    "canvas",
    "de_la_cruz_12_345_hw-2024.c",
    { student: "de_la_cruz", late: false, ownName: "hw-2024.c" },
  ],
  ["canvas", "LATE_anon_aB3xZ_345_a.py", { student: "anon_aB3xZ", late: true, ownName: "a.py" }],
  ["canvas", "20260001_16_390_main.py", { student: "20260001", id: "16", ownName: "main.py" }],
  ["canvas", "kim_2_LATE_16_390_a.py", { student: "kim_2", id: "16", late: true }],
  ["canvas", "kim_16_390_20260001_a.py", { student: "kim", id: "16", ownName: "20260001_a.py" }],
  ["canvas", "leekim_12_link.html", { id: "12", ownName: "link.html" }],
])("reads the %s name %s", (system, name, piece) => {
  expect(SYSTEMS[system].read([{ name }])[0]).toMatchObject(piece);
});

it("tells digits in a student's name from digits in a file's, by the other attachments", () => {
  const names = ["lee_15_388_a.py", "team_2_16_390_a.py", "kim_17_391_2_a.py"];
  const pieces = SYSTEMS.canvas.read(names.map((name) => ({ name })));
  expect(pieces.map(({ student, id, ownName }) => [student, id, ownName])).toEqual([
    ["lee", "15", "a.py"],
    ["team_2", "16", "a.py"],
    ["kim", "17", "2_a.py"],
  ]);
});
