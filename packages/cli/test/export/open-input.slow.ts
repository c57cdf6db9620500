// DOMjudge's runpipe can crash if an interactor closes its output before it exits. So a solution's
// input never ends, and our own programs must not wait for that.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, constants, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { assetOf } from "../../../../test/support/variants";
import { folderWith } from "../support";
import { startInteractor } from "./support";

const secret = "2\nG#\nS.\n2\n";
const PASSES = [
  { name: "run 1", input: "1\n2\nG#\n..\n", output: "G#\nS.\n", said: "1\n2\nG#\n..\n" },
  { name: "the decoy", input: "decoy\n", secret, output: "..\n.G\n", said: "1\n2\n..\n.G\n" },
  { name: "run 2", input: "walk\n", secret, output: "U\n", said: "2\n2 1 1\n0 0 0\n" },
];

describe("the maze's interactor", () => {
  it.each(PASSES)("keeps its output open after all of $name", async ({ output, said, ...pass }) => {
    const { movesOut, repliesIn, repliesPath, exited } = startInteractor(pass);
    // These blanks are more than a pipe holds, so the write ends only once the interactor has said
    // everything and is waiting for the solution to exit.
    writeFileSync(movesOut, output + " ".repeat(2 << 20));
    const replies = openSync(repliesPath, constants.O_RDONLY | constants.O_NONBLOCK);
    const buffer = Buffer.alloc(100);
    const read = () => buffer.toString("latin1", 0, readSync(replies, buffer));
    try {
      expect(read()).toBe(said);
      expect(read).toThrow("EAGAIN");
    } finally {
      for (const fd of [movesOut, repliesIn, replies]) closeSync(fd);
      await exited;
    }
    expect(await exited).toEqual([42, null]);
  });
});

describe("the maze's solved program", () => {
  function compileCpp(source) {
    const program = join(folderWith(), "solution");
    execFileSync(process.env.CXX ?? "g++", ["-std=c++17", source, "-o", program]);
    return [program];
  }

  it.each([
    ["cpp", compileCpp],
    ["py", (source) => ["python3", source]],
    ["java", (source) => ["java", source]],
    ["js", (source) => [process.execPath, "-e", readFileSync(source, "utf8")]],
  ])("in %s exits while its input is open", async (ending, commandFor) => {
    const [command, ...args] = commandFor(assetOf("maze", `solution.${ending}`));
    for (const { name, ...pass } of PASSES) {
      const { movesOut, repliesIn, exited } = startInteractor(pass);
      const stdio = [repliesIn, movesOut, "inherit"];
      const { status } = spawnSync(command, args, { stdio, timeout: 30_000 });
      for (const fd of [movesOut, repliesIn]) closeSync(fd);
      expect([status, await exited], name).toEqual([0, [42, null]]);
    }
  });
});
