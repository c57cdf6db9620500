import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { folderWith, grid } from "./support";

const latin1 = (text) => Buffer.from(text, "latin1");
const ECHO = `process.stdout.write(require("fs").readFileSync(0, "utf8").split("\\n")[1] + "\\n")`;
const SLOW = "--time-limit 30 --shrink-time 0";

/** The same files in an encoding. */
function folderIn(encoding, files) {
  const encode = ([name, text]) => [name, Buffer.from(text, encoding)];
  return folderWith(Object.fromEntries(Object.entries(files).map(encode)));
}

const MATCH = "3\n1 1\n2 1\n1D\xa01R 1R\n1R 1R 1R\n1R 1R 1R\n";
const PROBLEM = { "p/solution.js": ECHO, "a.js": ECHO };

describe.each([
  ["solve coloring a", { a: "Entrée\n2 2\nA\xa0B\nB\xa0A\n" }, "a: line 3, column 2"],
  ["solve maze a --wall ¦ --floor ·", { a: "G·¦\n···\n" }, "a: line 1, column 2"],
  ["solve maze a --wall ¦", { a: "2\n¦ , G\n¦ , .\n" }, "a: line 2, column 1"],
  ["solve maze a", { a: "2\n2 2 0\n 2\xa01 1\n0 0 0\n" }, "a: line 3, column 3"],
  ["solve maze a --goal 1,1", { a: "type octile\nheight 1\nwidth\xa02\nmap\n..\n" }, "line 3"],
  ["analyze gamejam a", { a: MATCH }, "a: line 4, column 3"],
  ["render gamejam a", { a: MATCH }, "a: line 4, column 3"],
  ["render coloring a --answer b", { a: "AB", b: "B\xe9" }, "b: line 1, column 2"],
  ["check coloring a b", { a: "A\xa0B", b: "BA" }, "a: line 1, column 2"],
  [
    `judge coloring --tests a ${SLOW} b.js`,
    { a: "A\xa0B", "b.js": `console.log("BA")` },
    "a: line 1",
  ],
  [
    `judge ./p --cases 2 ${SLOW} a.js`,
    { ...PROBLEM, "p/shape.txt": "n; 1 x n chars é" },
    "shape.txt: line 1, column 16",
  ],
  [
    `grade ./p a.js --no-sandbox --seed 1 --tests t ${SLOW}`,
    { ...PROBLEM, "p/shape.txt": "n; 1 x n chars é", "t/1.in": "1\né\n", "t/1.out": "é\n" },
    "shape.txt: line 1",
  ],
])("grid %s, on files in Latin-1", (words, files, place) => {
  const run = async (encoding, flag = "") => {
    const { status, stdout, stderr } = await grid(words + flag, { cwd: folderIn(encoding, files) });
    // Figures of time and memory differ from run to run.
    return { status, stderr, stdout: words.includes(SLOW) ? /\bAC\b/.test(stdout) : stdout };
  };

  it("does with --encoding what it does on UTF-8", async () => {
    const [named, plain] = await Promise.all([run("latin1", " --encoding latin1"), run("utf8")]);
    expect(named).toEqual(plain);
    expect(named.stdout || named.stderr.includes("not ASCII")).toBeTruthy();
  });

  it("names the place and the flag without it", async () => {
    const { status, stderr } = await run("latin1");
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`${place}.*--encoding.*\\[bad-encoding\\]\n$`));
  });
});

it("does not take a row that it cannot read for a title", async () => {
  const input = latin1("\xa1\xe1\xa1\xe1\xa1\xe1\n.G.\n");
  expect((await grid("solve maze --wall ■", { input })).stderr).toContain("[bad-encoding]");
  expect((await grid("solve maze --wall ■ --encoding cp949", { input })).stdout).toBe("###\n.G.\n");
});

it("plays run 2 in UTF-16 that has no mark", async () => {
  const input = Buffer.from("2\r\n2 2 0\r\n0 0 0\r\n", "utf16le");
  expect((await grid("solve maze --encoding utf-16le", { input })).stdout).toBe("L\n");
});

it("lets a mark win over the flag, and refuses it in strict reading", async () => {
  const input = "\ufeff1 1\nA\n";
  expect((await grid("solve coloring --encoding latin1", { input })).stdout).toBe("B\n");
  const { stderr } = await grid("solve coloring --encoding latin1 --strict", { input });
  expect(stderr).toContain("[not-strict]");
});

it("gives a verdict on an output that cannot be read", async () => {
  const cwd = folderWith({
    a: "A",
    b: latin1("\xe9"),
    "b.js": "process.stdout.write(Buffer.of(233))",
  });
  expect(await grid("check coloring a b", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^wrong answer: line 1, column 1: .*--encoding/),
  });
  expect((await grid("check coloring --protocol testlib a b a", { cwd })).status).toBe(2);
  expect((await grid(`judge coloring --tests a ${SLOW} b.js`, { cwd })).stdout).toMatch(/^WA/);
});

it("refuses a reference whose output cannot be read, which any other such output would match", async () => {
  const prints = (byte) => `process.stdout.write(Buffer.of(${byte}))`;
  const cwd = folderWith({ "a.js": prints(232), "b.js": prints(233) });
  expect(
    await grid(`stress a.js --against b.js --shape n --cases 2 ${SLOW}`, { cwd }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line 1, column 1.*--encoding.*\[bad-reference\]/),
  });
});

it("grades sources of both kinds by a shape and tests in UTF-8", async () => {
  const source = `console.log("é")`;
  const cwd = folderWith({
    "p/shape.txt": "1 x 1 chars é",
    "p/solution.js": source,
    "p/tests/1.in": "é\n",
    "p/tests/1.out": "é\n",
    "class/new.js": source,
    "class/old.js": latin1(source),
  });
  const words = `grade ./p class --no-sandbox --cases 2 --json --encoding latin1 ${SLOW}`;
  const { submissions } = JSON.parse((await grid(words, { cwd })).stdout);
  expect(submissions.map(({ verdict }) => verdict)).toEqual(["AC", "AC"]);
});

it("keeps two folders of a zip apart, if neither name can be read", async () => {
  const prints = (letter) => Buffer.from(`console.log("${letter}")`);
  const zip = Buffer.from(zipSync({ "Ren@1/a.js": prints("A"), "Ren@2/a.js": prints("B") }));
  const cwd = folderWith({ "1.in": "A" });
  const names = zip
    .toString("latin1")
    .replaceAll("Ren@1", "Ren\xe8e")
    .replaceAll("Ren@2", "Ren\xe9e");
  writeFileSync(join(cwd, "class.zip"), latin1(names));
  const words = `grade coloring class.zip --no-sandbox --tests 1.in --json ${SLOW}`;
  expect(JSON.parse((await grid(words, { cwd })).stdout).submissions).toMatchObject([
    { name: "Ren%E8e", verdict: "WA" },
    { name: "Ren%E9e", verdict: "AC" },
  ]);
});

it("reads a test in UTF-16 that has no mark", async () => {
  const cwd = folderWith({
    "a.in": Buffer.from("1 1\nA\n", "utf16le"),
    "a.js": `console.log("B")`,
  });
  const { stdout } = await grid(
    `judge coloring a.js --tests a.in --encoding utf-16le ${SLOW}`.split(" "),
    { cwd },
  );
  expect(stdout).toMatch(/^AC/);
});

it("takes a reference that really prints U+FFFD", async () => {
  const cwd = folderWith({ "a.js": `console.log("\\ufffd")` });
  const { stdout } = await grid(
    `stress a.js --against a.js --shape n --cases 1 ${SLOW}`.split(" "),
    { cwd },
  );
  expect(stdout).toMatch(/^AC/);
});
