import { expect, it } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findEntry } from "../src/sources/find-entry";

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
