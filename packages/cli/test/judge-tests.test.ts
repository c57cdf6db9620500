import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { findTests } from "../src/own-tests/find-tests";
import { folderWith, grid, judge } from "./support";

/** `echo B` is right for the one cell A, and wrong for B. */
const judgeIn = (files, flags) =>
  judge(`coloring ${flags}`, ["echo", "B"], { cwd: folderWith(files) });

describe.concurrent("--tests", () => {
  it.each([
    ["--tests wrong --tests right", "wrong/1.in", 2],
    ["--tests right --tests wrong", "wrong/1.in", 2],
    ["--tests wrong/1.in", "1.in", 1],
    ["--tests .", "wrong/1.in", 2],
    ["--tests wrong --tests wrong/1.in", "wrong/1.in", 1],
  ])("%s fails on %s", async (flags, name, total) => {
    expect(await judgeIn({ "right/1.in": "A", "wrong/1.in": "B" }, flags)).toMatchObject({
      verdict: "WA",
      total,
      failure: { case: name },
    });
  });

  it("knows inputs by their usual names, and takes nothing else for one", async () => {
    const inputs = [
      "input1.txt",
      "in_2.txt",
      "input/input03.txt",
      "a.in.txt",
      "sample-input-1.txt",
      "b/4.IN",
    ];
    const others = ["output1.txt", "index.txt", "info1.txt", "main.txt", ".git/a.in", "b/._4.in"];
    const files = Object.fromEntries([
      ...inputs.map((name) => [name, "A"]),
      ...others.map((name) => [name, "C"]),
    ]);
    expect(await judgeIn(files, "--tests .")).toMatchObject({
      verdict: "AC",
      total: inputs.length,
    });
  });

  it.each([".", "in", "in/1.txt"])("%s checks the answer in out/", async (given) => {
    const cwd = folderWith({ "in/1.txt": "A", "out/1.txt": "A" });
    expect(await grid(`judge coloring --tests ${given} -- true`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("out/1.txt is not a right answer to in/1.txt"),
    });
  });

  it("gives no verdict if an answer has no input", async () => {
    const cwd = folderWith({ "t/1.in": "A", "t/more/2.out": "B" });
    expect(await grid("judge coloring --tests t -- echo B", { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(
        "t/more/2.out is named like an answer, but pairs with no input",
      ),
    });
  });

  it("still runs a folder of *.in files that has other things below it", async () => {
    const files = {
      "case.in": "A",
      "failure-1/case.in": "B",
      "failure-1/case.interaction": "",
      "docs/Makefile.in": "all:",
      "more/1.in": "C",
    };
    expect(await judgeIn(files, "--tests .")).toMatchObject({
      verdict: "AC",
      total: 2,
      notes: [expect.stringContaining("docs/Makefile.in")],
    });
  });
});

/** The tests that `given` has among these files, each with its answers. */
function pairsIn(files, given = ".") {
  const texts = Array.isArray(files) ? Object.fromEntries(files.map((name) => [name, ""])) : files;
  const folder = folderWith(texts);
  return findTests(join(folder, given)).map(({ path, answers }) =>
    [path, ...answers.map((answer) => answer.path)].map((file) => relative(folder, file)).join(" "),
  );
}

describe("pairing inputs with answers", () => {
  it.each([
    "test/sample-1.in test/sample-1.out",
    "1.in 1.ans",
    "in/sample_01.txt out/sample_01.txt",
    "in/sample_01 out/sample_01",
    "in/01 out/01",
    "in/1.in out/1.out",
    "in/in01.txt out/in01.txt",
    "in/no_answer.txt out/no_answer.txt",
    "in/small/1.txt out/small/1.txt",
    "small/in/1.txt small/out/1.txt",
    "Inputs/1.txt expected_output/1.txt",
    "input/input00.txt output/output00.txt",
    "input/input1.txt input/output1.txt",
    "1.in out/1.out",
    "01 01.a",
    "a.in a.a",
    "1.in 1.sol",
    "001.dat 001.ans",
    "test.in1 test.out1",
    "in/max.rand out/max.rand",
    "in/1.dat out/1.dat",
    "x.in.1 x.out.1",
    "x.dummy.in.1a x.dummy.out.1a",
    "X.INP X.OUT",
    "input1.txt expected1.txt",
    "1.IN 1.OUT",
    "1.in 1.expected",
    "1.in 1.out.txt",
    "a.in.txt a.ans.txt",
    "input.txt output.txt",
    "input1 answer1",
    "sample-input-1.txt sample-output-1.txt",
    "sampleInput.txt sampleOutput.txt",
    "big_input_a.txt big_output_a.txt",
    "out-of-range.in out-of-range.out",
    "예제.in 예제.out",
    ".hidden.in .hidden.out",
  ])("pairs %s, from the top and from the input", (pair) => {
    const files = pair.split(" ");
    expect(pairsIn(files)).toEqual([pair]);
    expect(pairsIn(files, files[0])).toEqual([pair]);
  });

  it.each([
    ["1.in 1.out", "10.in 10.out", "2.in"],
    ["1.in 1.out", "input1.txt output1.txt"],
    ["zoom-in.in zoom-in.out", "zoom-out.in zoom-out.out", "zoom.in"],
    ["a/1.in a/1.out", "b/1.in"],
    ["01 01.a", "02"],
  ])("keeps %s apart from %s", (...pairs) => {
    const files = pairs.flatMap((pair) => pair.split(" "));
    expect(pairsIn(files).sort()).toEqual(pairs.toSorted());
    for (const pair of pairs) expect(pairsIn(files, pair.split(" ")[0])).toEqual([pair]);
  });

  it("looks beside the folder of inputs for a part of it, and no further", () => {
    const files = ["in/a/1.txt", "out/a/1.txt", "in/b/1.txt", "out/b/2.txt", "3.out"];
    expect(pairsIn(files, "in/a")).toEqual(["in/a/1.txt out/a/1.txt"]);
    expect(() => pairsIn(files, "in/b")).toThrow("2.txt is named like an answer");
    expect(pairsIn(["input/a/1.in", "input/a/notes.txt"], "input/a")).toEqual(["input/a/1.in"]);
  });

  it("takes what is in a folder of inputs, though it has no answers", () => {
    expect(pairsIn(["in/sample"], "in")).toEqual(["in/sample"]);
  });

  it("prefers an answer to what may be a program's output", () => {
    expect(pairsIn(["1.in", "1.out", "1.ans"])).toEqual(["1.in 1.ans"]);
    expect(pairsIn(["input1.txt", "output1.txt", "expected1.txt"])).toEqual([
      "input1.txt expected1.txt",
    ]);
  });

  it.each([
    "2.out",
    "01.ans",
    "02.a",
    "x.out.1",
    "expected2.txt",
    "output.txt",
    "out/two",
    "b/1.OUT",
  ])("refuses the stray %s, unless one file was asked for", (stray) => {
    expect(() => pairsIn(["1.in", stray])).toThrow(`${stray} is named like an answer`);
    expect(pairsIn(["1.in", stray], "1.in")).toEqual(["1.in"]);
  });

  it("passes over sources, notes and programs", () => {
    const others = [
      "check_output.cpp",
      "in/README.md",
      "notes-in-korean.txt",
      "how-output-looks.txt",
      "libm.a",
      "table.dat",
      "out/Main.class",
      "1.ans.download",
      "no-answer/notes.txt",
    ];
    expect(pairsIn(["1.in", ...others])).toEqual(["1.in"]);
    const programs = { "a.in": "", "a.out": "\x7fELF\x02", make_input: "#!/bin/sh" };
    expect(pairsIn(programs)).toEqual(["a.in"]);
    expect(pairsIn(programs, "a.in")).toEqual(["a.in"]);
  });

  it.each([".", "out", "out/case.in"])(
    "takes no answer from a saved failure, given %s",
    (given) => {
      const saved = ["case.in", "output.txt", "expected.txt", "stderr.txt", "run2.txt"].map(
        (name) => `out/${name}`,
      );
      expect(pairsIn(saved, given)).toEqual(["out/case.in"]);
      expect(pairsIn([...saved, "out/case.out"], given)).toEqual(["out/case.in out/case.out"]);
    },
  );

  it("takes no answer from a saved failure whose case was renamed", () => {
    expect(pairsIn(["input.txt", "output.txt", "case.interaction"])).toEqual(["input.txt"]);
  });

  it("makes no group of a folder that only keeps inputs apart", () => {
    const groups = {
      "in/1.txt": undefined,
      "in/big/2.txt": "big",
      "no-answer/input/deep/3.txt": "no-answer",
    };
    const tests = findTests(
      folderWith(Object.fromEntries(Object.keys(groups).map((name) => [name, ""]))),
    );
    expect(Object.fromEntries(tests.map(({ name, group }) => [name, group]))).toStrictEqual(groups);
  });
});
