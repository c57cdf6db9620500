// Built programs are kept, and never outlive what they were built from.
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { read, reportOf, workplace } from "./stress-support";
import { grid } from "./support";

const PRINTS = `#include <cstdio>\n#include "value.h"\nint main() { printf("%d", VALUE); }`;
/** Logs each build of a.cpp, and then does what the file `after` says. */
const COMPILER = `case "$*" in --version) cat version; exit;; esac
g++ "$@" || exit
case "$*" in *" -o "*a.cpp*) echo built >> log; . ./after;; esac`;

function project(files = {}) {
  const cwd = workplace({
    "a.cpp": PRINTS,
    "value.h": "#define VALUE 1",
    "cxx.sh": COMPILER,
    version: "1",
    after: "",
    log: "",
    "test/1.in": "1",
    "test/1.out": "never",
    ...files,
  });
  const builds = join(cwd, "cache/grid-puzzles/builds");
  const defaults = { XDG_CACHE_HOME: join(cwd, "cache"), CXX: "./cxx.sh" };
  return {
    cwd,
    builds,
    write: (name, text) => writeFileSync(join(cwd, name), text),
    entries: () => readdirSync(builds).map((name) => join(builds, name)),
    /** An entry that is made again is a new file. */
    stamps: () => readdirSync(builds).map((name) => statSync(join(builds, name)).ino),
    grid: (args, env) => grid(args, { cwd, env: { ...defaults, ...env } }),
    /** What the program printed, and how many times a.cpp has been built so far. */
    async run(env, name = "a.cpp") {
      const { failure } = await reportOf(this.grid(`stress ${name} --json --time-limit 30`, env));
      return [failure.output?.trim() ?? failure.message, read(cwd, "log").split("\n").length - 1];
    },
  };
}

describe("a C++ program", () => {
  it("is built again only when its source, a header, the flags or the compiler has changed", async () => {
    const own = project();
    expect(await own.run()).toEqual(["1", 1]);
    expect(await own.run()).toEqual(["1", 1]);
    own.write("value.h", "#define VALUE 2");
    expect(await own.run()).toEqual(["2", 2]);
    own.write("a.cpp", PRINTS.replace("VALUE)", "-VALUE)"));
    expect(await own.run()).toEqual(["-2", 3]);
    expect(await own.run({ CXX: "./cxx.sh -O0" })).toEqual(["-2", 4]);
    own.write("version", "2");
    expect(await own.run()).toEqual(["-2", 5]);
    expect(await own.run()).toEqual(["-2", 5]);
  });

  it("is built again when a header appears earlier on the search path", async () => {
    const own = project({ "lib/value.h": "#define VALUE 7" });
    const env = { CPATH: "lib" };
    rmSync(join(own.cwd, "value.h"));
    expect(await own.run(env)).toEqual(["7", 1]);
    own.write("value.h", "#define VALUE 8");
    expect(await own.run(env)).toEqual(["8", 2]);
  });

  it("is built again when a wrapper adds another flag", async () => {
    const own = project({
      "value.h": "#define VALUE (char)200",
      "cxx.sh": COMPILER.replace("g++", "g++ $MORE"),
    });
    expect(await own.run({ MORE: "-fsigned-char" })).toEqual(["-56", 1]);
    expect(await own.run({ MORE: "-funsigned-char" })).toEqual(["200", 2]);
  });

  it("keeps the standard that it needs", async () => {
    const own = project({
      "a.cpp": `#include <cstdio>\nint main() { int concept = 4; printf("%d", concept); }`,
    });
    expect([await own.run(), await own.run()]).toEqual([
      ["4", 1],
      ["4", 1],
    ]);
  });

  it.each([
    ["a header was saved while it was being built", { after: "touch value.h" }, {}],
    ["the linker finds a library for it", {}, { CXX: "./cxx.sh -ldl" }],
    [
      "the assembler reads a file",
      { "value.h": `#define VALUE 1\nasm(".data\\n.incbin \\"version\\"\\n.text");` },
      {},
    ],
    ["its flags come from a file", { flags: "-O1" }, { CXX: "./cxx.sh @flags" }],
    ["the cache's folder cannot be made", { cache: "a file" }, {}],
  ])("is not kept if %s", async (_, files, env) => {
    const own = project(files);
    expect([await own.run(env), await own.run(env)]).toEqual([
      ["1", 1],
      ["1", 2],
    ]);
  });

  it("is not taken from a folder that others can write to", async () => {
    const own = project();
    await own.run();
    chmodSync(own.builds, 0o777);
    expect(await own.run()).toEqual(["1", 2]);
  });

  it.each([
    ["cut", (bytes) => bytes.subarray(0, 100)],
    ["changed inside", (bytes) => bytes.fill(0, 2000, 9000)],
  ])("is built again, and kept, if its entry was %s", async (_, damage) => {
    const own = project();
    await own.run();
    for (const path of own.entries()) writeFileSync(path, damage(readFileSync(path)));
    expect([await own.run(), await own.run()]).toEqual([
      ["1", 2],
      ["1", 2],
    ]);
  });

  it("is right for several commands at once", async () => {
    const own = project();
    const outputs = await Promise.all([own.run(), own.run(), own.run()]);
    expect(outputs.map(([output]) => output)).toEqual(["1", "1", "1"]);
    expect(await own.run()).toEqual(["1", Math.max(...outputs.map(([, builds]) => builds))]);
  });

  it.each(["", " --no-sandbox"])("of a student's is never kept by grid grade%s", async (flag) => {
    const own = project({
      "class/lee.java": `class Main { public static void main(String[] a) { System.out.println("never"); System.err.println("kim's own"); } }`,
      "class/kim.cpp": `#include <cstdio>\nint main() { puts("never"); fputs("kim's own", stderr); }`,
    });
    mkdirSync(own.builds, { recursive: true, mode: 0o700 });
    const { stdout } = await own.grid(`grade ./ class --time-limit 30${flag}`, { CXX: "g++" });
    expect(stdout).toContain("AC");
    expect(own.entries().filter((path) => readFileSync(path).includes("kim's own"))).toEqual([]);
  });
});

it.each([
  [
    "a.rs",
    `mod value;\nfn main() { println!("{}", value::N); }`,
    "value.rs",
    "pub const N: u8 = 1;",
  ],
  [
    "A.java",
    "",
    "A.java",
    `package p; public class A { static class B { int n = 1; } public static void main(String[] a) { System.out.println(new B().n); } }`,
  ],
])("keeps %s until a file that it reads has changed", async (name, text, part, partText) => {
  const own = project({ [name]: text, [part]: partText });
  await own.run({}, name);
  const stamps = own.stamps();
  // The other is the one-line program that tries the compiler.
  expect(stamps).toHaveLength(2);
  expect([(await own.run({}, name))[0], own.stamps()]).toEqual(["1", stamps]);
  own.write(part, partText.replace("= 1", "= 2"));
  expect((await own.run({}, name))[0]).toBe("2");
});
