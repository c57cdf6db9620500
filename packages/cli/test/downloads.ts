// A class of 25, with every kind of submission, as Moodle and Canvas would pack it.
import { zipSync } from "fflate";
import { cp949 } from "./small-cases";

/** In a name, @@@@ stands for 크기 in CP949. `linkTo` makes a symbolic link. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    content.linkTo
      ? [Buffer.from(content.linkTo), { os: 3, attrs: 0o120777 << 16 }]
      : Buffer.from(content),
  ]);
  const zip = Buffer.from(zipSync(Object.fromEntries(entries)));
  for (let at; (at = zip.indexOf("@@@@")) >= 0;) cp949("크기").copy(zip, at);
  return zip;
}

/** A zip whose files each claim to be this large. */
export function claiming(bytes, files) {
  const zip = zipOf(files);
  for (let at = 0; (at = zip.indexOf("PK\x01\x02", at + 1)) > 0;) zip.writeUInt32LE(bytes, at + 24);
  return zip;
}

const PAINT_PY = `def paint(row, r):\n    return "".join("ABCD"[(r + c) % 2 * 2 + (old == "AC"[(r + c) % 2])] for c, old in enumerate(row))\n`;
const mainPy = (more = "") =>
  `n, m = map(int, input().split())\n${more}\nfor r in range(n):\n    print(paint(input(), r))\n`;
export const RIGHT_PY = PAINT_PY + mainPy();
const PAINT_C = `#include "paint.h"\nchar paint(char old, int odd) { char first = odd ? 'A' : 'C'; return first + (old == first); }\n`;
const MAIN_C = `#include <stdio.h>\n#include "paint.h"\nint main() { int n, m; char s[502]; scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) { scanf("%s", s); for (int c = 0; c < m; c++) s[c] = paint(s[c], (r + c) % 2); puts(s); } }\n`;
const PAINT_H = "char paint(char old, int odd);\n";
const PAINT_JAVA = `public class Paint { static char of(char old, int odd) { char first = odd > 0 ? 'A' : 'C'; return old == first ? ++first : first; }
  public static void main(String[] a) { System.out.println(of('A', 1)); } }`;
const MAIN_JAVA = `public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
  for (int r = 0; r < n; r++) { char[] s = in.next().toCharArray(); for (int c = 0; c < m; c++) s[c] = Paint.of(s[c], (r + c) % 2); System.out.println(s); } } }`;
const ONE = { "main.py": RIGHT_PY };

/** The name, the files, the score with 30, 30 and 40 points or else the reason, and any verdict but AC. */
export const CLASS = [
  ["Plain Python", ONE, 100],
  ["김민수", { "풀이.py": RIGHT_PY }, 100],
  ["@@@@", { "@@@@.py": cp949(`# 크기\n${RIGHT_PY}`) }, 100],
  ["=SUM(A1)", ONE, 100],
  ["Same Name", ONE, 100],
  ["Same Name", { "main.py": "print('B')" }, 0, "WA"],
  ["Small Only", { "a.py": PAINT_PY + mainPy("if max(n, m) > 10: n -= 1") }, 30, "WA"],
  ["Slow When Large", { "a.py": PAINT_PY + mainPy("while max(n, m) >= 250: pass") }, 60, "TLE"],
  ["Crashes", { "a.py": "from paint import *\nprint(paint(1, 0))", "paint.py": PAINT_PY }, 0, "RE"],
  ["No Semicolon", { "a.cpp": "int main() { return 0 }" }, 0, "CE"],
  [
    "Python Modules",
    {
      "run.py": `from paint import paint\n${mainPy()}`,
      "paint.py": cp949(`# 크기\n${PAINT_PY}if __name__ == "__main__": pass`),
    },
    100,
  ],
  ["C Files", { "main.c": MAIN_C, "paint.c": PAINT_C, "paint.h": PAINT_H }, 100],
  ["Java Files", { "Main.java": MAIN_JAVA, "Paint.java": PAINT_JAVA }, 100],
  [
    "CLion",
    {
      "hw.zip": zipOf({
        "hw/src/main.cpp": MAIN_C,
        "hw/src/paint.cpp": PAINT_C,
        "hw/include/paint.h": PAINT_H,
        "hw/cmake-build-debug/CMakeFiles/id.cpp": "int main() {}",
        "__MACOSX/hw/._main.cpp": "",
      }),
    },
    100,
  ],
  [
    "Eclipse",
    {
      "hw.zip": zipOf({
        "src/hw/Main.java": `package hw; ${MAIN_JAVA}`,
        "src/hw/Paint.java": `package hw; ${PAINT_JAVA}`,
        "src/module-info.java": "module hw {}",
        "src/hw/PaintTest.java": "import org.junit.*;",
      }),
    },
    100,
  ],
  [
    "PyCharm",
    {
      "hw.zip": zipOf({
        ...ONE,
        "test_main.py": "import main",
        "env/pyvenv.cfg": "",
        "env/bin/tool.py": "",
        "env/lib/site-packages/pip/a.py": "",
      }),
    },
    100,
  ],
  ["Zip In Zip", { "a.zip": zipOf({ "@@@@.zip": zipOf({ "build/test.py": RIGHT_PY }) }) }, 100],
  [
    "Two Copies",
    { "solution.py": RIGHT_PY, "solution (1).py": "print()" },
    /solution \(1\).py, solution.py.*--entry/,
  ],
  ["Essay", { "report.pdf": "", "photo.png": "" }, /only photo.png, report.pdf/],
  ["Typed Online", null, /text.html/],
  ["Cut Short", { "hw.zip": zipOf(ONE).subarray(0, 99) }, /hw(-1)?.zip: it is damaged/],
  ["Too Large", { "hw.zip": claiming(2 ** 31, ONE) }, /hw(-1)?.zip.*limit of 256 MB/],
  ["Understated", { "hw.zip": claiming(9, ONE) }, /main.py is damaged/],
  [
    "Too Deep",
    { "hw.zip": [1, 2, 3].reduce((inner) => zipOf({ "a.zip": inner }), zipOf(ONE)) },
    /more than 3 deep/,
  ],
  [
    "Odd Paths",
    {
      "hw.zip": zipOf({
        "../../../../out.py": "",
        up: { linkTo: "../../.." },
        "a.py": { linkTo: "/dev/zero" },
        "/up/main.py": RIGHT_PY,
      }),
    },
    100,
  ],
];

const pack = (namesOf) => zipOf(Object.fromEntries(CLASS.flatMap(namesOf)));

export const MOODLE = pack(([name, files], at) => {
  const folder = `${name}_${100 + at}_assignsubmission`;
  const own = Object.entries(files ?? {}).map(([file, content]) => [
    `${folder}_file${at % 2 ? "_" : ""}/${file}`,
    content,
  ]);
  return at % 5 === 0 || !files
    ? [...own, [`${folder}_onlinetext/onlinetext.html`, "<p>Done</p>"]]
    : own;
});

/** Every third is late, and every other has handed in files of the same names before. */
export const CANVAS = pack(([name, files], at) => {
  const start = `${name.replace(" ", "").toLowerCase()}_${at % 3 ? "" : "LATE_"}${100 + at}`;
  if (!files) return [[`${start}_text.html`, "<p>Done</p>"]];
  return Object.entries(files).map(([file, content], number) => [
    `${start}_${1000 + number}_${at % 2 ? file.replace(".", "-1.") : file}`,
    content,
  ]);
});
