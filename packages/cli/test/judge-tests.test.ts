import { describe, expect, it } from "vitest";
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

  it("checks the answer beside input1.txt", async () => {
    const cwd = folderWith({ "input1.txt": "A", "output1.txt": "A" });
    expect((await grid("judge coloring --tests . -- true", { cwd })).stderr).toContain(
      "output1.txt is not a right answer",
    );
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
