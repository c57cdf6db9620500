import { expect, it } from "vitest";
import { SYSTEMS } from "../src/grade/learning-systems";
import { endsWithPath, findEntry } from "../src/judge/sources/find-entry";
import { folderWith } from "./support";

const C_MAIN = "int main() {}";
const GUARD = `if __name__ == "__main__": pass`;
const javaMain = (name, body = "") => `class ${name} { static void main(String[] a) { ${body} } }`;

/** The entry, then the files that are compiled with it. */
function find(files, entry = "none") {
  const isNamed = (name) => endsWithPath(name, entry);
  const { shownAs, companions } = findEntry(folderWith(files), { shownAs: "", isNamed });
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
      "lib/c.py": "",
      "lib/e.py": "",
    },
    "a.py",
  ],
  [{ "a.py": "", "b.py": GUARD }, "b.py"],
  [{ "a.js": `require("./lib/b")`, "lib/b.js": "" }, "a.js"],
  [
    { "A.java": javaMain("A"), "B.java": javaMain("B", "A.f();"), "C.java": "class C {}" },
    "B.java,A.java,C.java",
  ],
  [{ "A.java": javaMain("A"), "A (1).java": javaMain("A") }, "A (1).java", "A (1).java"],
])("finds the program in %j", (files, expected, entry) => {
  expect(find(files, entry)).toBe(expected);
});

it.each([
  [{ "a.py": "", "a (1).py": "" }, "(a (1).py, a.py) that could each"],
  [{ "A.java": javaMain("A"), "A (1).java": javaMain("A") }, "--entry"],
  [{ "a.py": "", "a.cpp": C_MAIN }, "(a.cpp, a.py)"],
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
    { student: "leekim", id: "12", late: true, ownName: "hw_1_2_a.py" },
  ],
  [
    "canvas",
    "de_la_cruz_12_345_hw-2024.c",
    { student: "de_la_cruz", late: false, ownName: "hw-2024.c" },
  ],
  ["canvas", "LATE_anon_aB3xZ_345_a.py", { student: "anon_aB3xZ", late: true, ownName: "a.py" }],
  ["canvas", "leekim_12_link.html", { id: "12", ownName: "link.html" }],
])("reads the %s name %s", (system, name, piece) => {
  expect(SYSTEMS[system]({ name })).toMatchObject(piece);
});
