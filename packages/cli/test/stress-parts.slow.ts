import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  linesIn,
  logging,
  paste,
  read,
  refusalOf,
  reportOf,
  RIGHT,
  RIGHT_PYTHON,
  SHAPE,
  SMALLEST,
  workplace,
  WRONG_PYTHON,
} from "./stress-support";
import { grid } from "./support";

const stress = (cwd, words, shape) =>
  grid(
    [
      "stress",
      "--time-limit",
      "30",
      "--shrink-time",
      "500",
      ...(shape ? ["--shape", shape] : []),
      ...words.split(" "),
    ],
    { cwd },
  );
const report = (cwd, words, shape) => reportOf(stress(cwd, `--json ${words}`, shape));

const PASSES = { "test/1.in": "1 1\n#\n", "test/1.out": "1\n" };
const FAILS = { "test/2.in": "2 3\n...\n..#\n", "test/2.out": "1\n" };
const CHECKER = `[ "$(cat "$2")" = "$(./right.sh < "$1")" ]`;
/** One row that ends in a wall, of a width that the seed gives: 4, 6, 3, 5, 2 and round again. */
const GENERATOR = `w=$(($1 * 2 % 5 + 2)); echo 1 $w; printf "%$((w - 1))s#\\n" | tr ' ' .`;
const printing = (text) => `int puts(const char *); int main() { puts("${text}"); }`;

describe("every mix of parts", () => {
  const FILES = {
    samples: PASSES,
    shape: { "shape.txt": SHAPE },
    reference: { "solution.sh": RIGHT },
    checker: { "checker.sh": CHECKER },
    generator: { "generator.sh": GENERATOR },
  };
  const names = Object.keys(FILES);
  const mixes = Array.from({ length: 2 ** names.length }, (_, bits) =>
    names.filter((_, at) => bits & (1 << at)),
  );

  it.each(mixes.map((mix) => [mix]))("%j", async (mix) => {
    const has = (...parts) => parts.some((part) => mix.includes(part));
    const cwd = workplace(Object.assign({}, ...mix.map((part) => FILES[part])));
    if (!has("samples", "shape", "generator")) {
      expect(await refusalOf(stress(cwd, "./right.sh"))).toContain("there is nothing to run");
      return;
    }
    const [own, made] = [Number(has("samples")), has("shape", "generator") ? 10 : 0];
    const checked = own + (has("reference", "checker") ? made : 0);
    const right = await report(cwd, "--cases 10 ./right.sh");
    expect(right).toMatchObject({ status: 0, verdict: "AC", total: own + made, checked });
    const wrong = await report(cwd, "--cases 10 ./wrong.sh");
    expect(wrong.failure?.input).toBe(checked > own ? SMALLEST : undefined);
  });
});

describe("samples", () => {
  it("that fail are saved with their answer, so that the rerun checks it", async () => {
    const cwd = workplace({ ...PASSES, ...FAILS });
    const { failure, checked } = await report(cwd, "./wrong.sh");
    expect([failure.case, failure.expected, checked]).toEqual(["2.in", "1\n", 2]);
    expect((await paste(cwd, failure.rerun)).status).toBe(1);
    const mended = await paste(cwd, failure.rerun.replace("wrong", "right"));
    expect(mended.stdout).toContain("AC (accepted): passed 1 of 1 case\n");
  });

  it.each(["--against wrong.sh ./right.sh", "--against wrong.sh ./wrong.sh"])(
    "blame the reference, with %s",
    async (words) => {
      expect(await refusalOf(stress(workplace(FAILS), words))).toMatch(
        /the reference is wrong, if test\/2.out is the right answer to test\/2.in.*\[bad-reference\]/,
      );
    },
  );

  it("are added by --samples, and replaced with all else by --tests", async () => {
    const cwd = workplace({
      ...PASSES,
      "shape.txt": SHAPE,
      "a.in": SMALLEST,
      "spy.sh": logging("log", RIGHT),
    });
    expect(await report(cwd, "--samples a.in --cases 5 ./spy.sh")).toMatchObject({ total: 7 });
    expect(linesIn(cwd, "log").slice(0, 2)).toEqual(["1 1 #", "1 2 .#"]);
    expect(linesIn(cwd, "log")).toContainEqual(expect.stringMatching(/^6 6 /));
    const { total, notes } = await report(cwd, "--samples test --tests a.in ./right.sh");
    expect([total, notes[1]]).toEqual([1, "--tests took the place of --samples."]);
  });

  it("that no shape fits end with advice on a generator, and start no search", async () => {
    const cwd = workplace({ "test/1.in": "1 1\n0.5 x\n", "shape.txt": "" });
    const { status, stdout } = await stress(cwd, "./right.sh");
    expect(status).toBe(0);
    expect(stdout).toMatch(/ran on 1 case [^]*test\/1.in: line 2[^]*--generator FILE\.\n$/);
    expect(await refusalOf(grid("shape test", { cwd }))).toMatch(/line 2[^]*--generator/);
  });

  it("are read from cph's latest file for that solution", async () => {
    const file = (name, digit) => `.cph/${name}_${digit.repeat(32)}.prob`;
    const holding = (...tests) => JSON.stringify({ tests });
    const cwd = workplace({
      [file(".wrong.sh", "0")]: "stale",
      [file("wrong.sh", "1")]: holding(
        { input: "1 1\r\n#", output: "" },
        { input: "", output: "" },
        { input: SMALLEST, output: "1" },
      ),
      [file("right.sh", "2")]: holding({ input: 5 }),
    });
    utimesSync(join(cwd, file(".wrong.sh", "0")), 0, 0);
    expect(await report(cwd, "./wrong.sh")).toMatchObject({
      total: 2,
      checked: 1,
      failure: { case: "cph's test 3" },
    });
    expect(await refusalOf(stress(cwd, "./right.sh"))).toContain("expected cph's list of tests");
    expect((await grid(["shape", file("wrong.sh", "1")], { cwd })).stdout).toContain("chars .#");
  });
});

describe("the solution's folder", () => {
  const FOLDER = { "p/shape.txt": SHAPE, "p/solution.py": RIGHT_PYTHON, "p/main.py": WRONG_PYTHON };

  it.each(["p/main.py", "-- python3 p/main.py"])("is found for %s", async (words) => {
    const { notes, failure } = await report(workplace(FOLDER), `--cases 10 ${words}`);
    expect(notes[0]).toBe("Using the shape in p/shape.txt, the reference p/solution.py.");
    expect(failure.input).toBe(SMALLEST);
  });

  it("gives way to flags, and is not read with --shape", async () => {
    const cwd = workplace({ ...FOLDER, "p/checker.sh": "exit 9" });
    const flagged = await report(cwd, "--against wrong.sh --tolerance 0 --cases 10 p/main.py");
    expect(flagged).toMatchObject({ verdict: "AC", checked: 10 });
    expect(await report(cwd, "--cases 10 p/main.py", SHAPE)).toMatchObject({ checked: 0 });
  });

  it.each([
    ["p/solution.py", {}, 0],
    ["-- python3 p/solution.py", {}, 0],
    ["p/solution.py", { "p/solution.sh": RIGHT }, 0],
    ["p/solution.sh", { "p/solution.sh": RIGHT }, 0],
    ["p/solution.js", { "p/solution.js": "console.log(9)" }, 0],
    ["p/solution.py", { "p/solution.old.py": RIGHT_PYTHON }, 0],
    ["--entry main.py p", {}, 0],
    ["--against p/solution.py p/solution.py", {}, 3],
  ])("has no reference that is the program under test: %s, %j", async (words, files, checked) => {
    expect(await report(workplace({ ...FOLDER, ...files }), `--cases 3 ${words}`)).toMatchObject({
      checked,
    });
  });

  it("has no reference that an executable or a command may come from", async () => {
    const cwd = workplace({
      "shape.txt": SHAPE,
      "solution.c": printing(0),
    });
    await paste(cwd, "cc solution.c; cp a.out main; cp solution.c main.c");
    const { checked, notes } = await report(cwd, "--cases 3 ./a.out");
    expect([checked, notes[1]]).toEqual([
      0,
      expect.stringMatching(/^solution.c may be the program/),
    ]);
    expect(await report(cwd, "--cases 3 ./main")).toMatchObject({ checked: 3 });
    expect(await report(cwd, "--cases 3 -- sh -c :&&./solution||:")).toMatchObject({ checked: 0 });
  });

  it("keeps its reference for an executable in it, if it is named as the problem", async () => {
    const cwd = workplace({
      "p/shape.txt": SHAPE,
      "p/solution.c": printing(0),
      "a.c": printing(1),
    });
    await paste(cwd, "cc a.c -o p/a.out");
    expect(await reportOf(grid("judge ./p p/a.out --time-limit 30 --json", { cwd }))).toMatchObject(
      {
        status: 1,
        verdict: "WA",
      },
    );
  });

  it.each(["checker", "validator", "generator"])(
    "uses the source of a %s beside an executable",
    async (part) => {
      const cwd = workplace({
        ...PASSES,
        "shape.txt": SHAPE,
        [`${part}.c`]: "int main() { return 1; }",
        "a.c": printing(1),
      });
      await paste(cwd, "cc a.c -o program");
      expect(await refusalOf(stress(cwd, "--cases 3 ./program"))).toContain(part);
    },
  );

  it("may hold notes and unit tests under the same names", async () => {
    const extra = {
      "p/generator.md": "",
      "p/checker.txt": "",
      "p/test/unit.py": "",
      "p/tests/unit.py": "",
    };
    const { total, notes } = await report(
      workplace({ ...FOLDER, ...extra }),
      "--cases 3 p/solution.py",
    );
    expect([total, notes[1]]).toEqual([3, expect.stringMatching(/^p\/tests has no .*passed over/)]);
  });

  it("names its parts when one of them is at fault", async () => {
    const cwd = workplace({ ...FOLDER, "p/solution.py": "1 / 0" });
    expect(await refusalOf(stress(cwd, "p/main.py"))).toMatch(
      /the reference p\/solution.py[^]*bad-reference/,
    );
  });
});

describe("a slip", () => {
  const FILES = { ...PASSES, ...FAILS, "main.py": WRONG_PYTHON };

  it.each([
    ["main.py right.sh", /found right.sh after the source file main.py/],
    ["-- main.py --against right.sh", /flags before --/],
  ])("is named in %s", async (words, cause) => {
    expect(await refusalOf(stress(workplace(FILES), words))).toMatch(cause);
  });

  it("is noted where a flag goes to a command", async () => {
    const { stderr } = await stress(workplace(FILES), "-- ./right.sh --cases 5");
    expect(stderr).toContain("--cases stands after --");
  });

  it("gets advice where a shape is narrower than a sample", async () => {
    const cwd = workplace({ ...FILES, "shape.txt": "n m; n x m chars .#; m <= 2" });
    expect(await refusalOf(stress(cwd, "main.py"))).toMatch(/2.in: .*m <= 2.*with --shape/);
  });

  it("costs nothing where a pattern gives grid shape the answers too", async () => {
    const { stdout } = await paste(workplace(FILES), "grid shape test/*");
    expect(stdout).toBe("n m\nn x m chars .#\n");
  });
});

describe("a pass", () => {
  it("that checked no answer says so, and never says accepted", async () => {
    const { status, stdout } = await stress(workplace(), "--cases 5 ./wrong.sh", SHAPE);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^No answer was checked[^]*--against brute.py/);
    expect(stdout).not.toMatch(/accepted|\bAC\b/i);
  });

  it("leads with answers that are all the same, and says it once", async () => {
    const words = "--cases 9 --against right.sh ./wrong.sh";
    const { stdout } = await stress(workplace(), words, "n m; n x m chars .");
    expect(stdout.match(/^Every answer was "0"/gm)).toHaveLength(1);
    expect(stdout).toMatch(/^Every answer/);
  });
});

it("finds and shrinks memory use with a shape alone", async () => {
  const cwd = workplace({
    "main.py": "import time\nif int(input()) > 6: a = b'x' * (300 << 20); time.sleep(0.3)",
  });
  const { verdict, failure } = await report(cwd, "--memory-limit 100 --cases 5 main.py", "n");
  expect([verdict, failure.input]).toEqual(["MLE", "7\n"]);
});

describe("a generator", () => {
  const place = (code, files) => workplace({ "gen.sh": code, ...files });
  const WORDS = "--generator gen.sh --against right.sh --jobs 1";

  it("gets a new seed for each case, and others with another --seed", async () => {
    const cwd = place(`echo "$#:$1" >> seeds; ${GENERATOR}`);
    for (const seed of [1, 0, 2, 4294967295])
      await report(cwd, `${WORDS} --cases 3 --seed ${seed} ./right.sh`);
    const seeds = linesIn(cwd, "seeds");
    expect(seeds.slice(0, 3)).toEqual(["1:1", "1:2", "1:3"]);
    expect(new Set(seeds).size).toBe(12);
    expect(seeds.every((line) => /^1:\d+$/.test(line) && line.slice(2) < 2 ** 31)).toBe(true);
  });

  it("with no shape has its shortest failing input reported, with the seed", async () => {
    const { failure, notes } = await report(place(GENERATOR), `${WORDS} --cases 4 ./wrong.sh`);
    expect(failure).toMatchObject({ case: "generator with seed 1", input: "1 3\n..#\n" });
    expect(notes.join()).toContain("generator with seed 3, the shortest");
  });

  it("with a shape has its input shrunk", async () => {
    const { failure } = await report(place(GENERATOR), `${WORDS} --cases 1 ./wrong.sh`, SHAPE);
    expect(failure.input).toBe(SMALLEST);
  });

  it("is filtered by a validator", async () => {
    const cwd = place(GENERATOR, { "validator.sh": "read n m; [ $m -ge 4 ]" });
    expect(await report(cwd, `${WORDS} --cases 9 ./right.sh`)).toMatchObject({ checked: 9 });
    expect((await report(cwd, `${WORDS} --cases 9 ./wrong.sh`)).failure.input).toBe("1 4\n...#\n");
  });

  it("that fails on a later seed does not undo the verdict", async () => {
    const cwd = place(`[ $1 -lt 3 ] && { ${GENERATOR}; }`);
    const { verdict, notes } = await report(cwd, `${WORDS} ./wrong.sh`);
    expect([verdict, notes.at(-1)]).toEqual(["WA", expect.stringContaining("seed 3 failed")]);
  });

  it("is noticed if it ignores its seed", async () => {
    const { notes } = await report(place("echo 1 1; echo ."), `${WORDS} --cases 6 ./right.sh`);
    expect(notes.join()).toContain("only 1 different input");
  });

  it.each([
    ["crashes", "echo oops >&2; exit 4", /seed 3 failed: runtime error, with exit code 4[^]*oops/],
    ["hangs", "sleep 60", /seed 3 failed: time limit exceeded/],
    ["prints nothing", "exit 0", /seed 3 printed nothing/],
    [
      "breaks the shape",
      "echo 7 1; exit 0",
      /seed 3 breaks the shape: line 1.*n,m <= 6[^]*saved in/,
    ],
  ])("that %s gives no verdict, and its seed", async (_, code, cause) => {
    const cwd = place(`if [ $1 = 3 ]; then ${code}; fi; ${GENERATOR}`);
    const message = await refusalOf(stress(cwd, `${WORDS} --time-limit 3 ./right.sh`, SHAPE));
    expect(message).toMatch(cause);
    expect(message).toContain("[bad-generator]");
  });

  it("that lacks testlib.h gets advice", async () => {
    const cwd = workplace({ "generator.cpp": '#include "testlib.h"\nint main() {}' });
    expect(await refusalOf(stress(cwd, "./right.sh"))).toMatch(
      /Get it from .* beside generator.cpp/,
    );
  });
});

describe("--tolerance", () => {
  const files = { "test/1.in": "3\n", "test/1.out": "0.333333333\n", "main.sh": "echo 0.3333333" };

  it("is named when two decimals are close, and then accepts them", async () => {
    const cwd = workplace(files);
    expect((await report(cwd, "./main.sh")).notes.join()).toContain("--tolerance 1e-6");
    expect(await refusalOf(stress(cwd, "--against main.sh ./main.sh"))).toContain("--tolerance");
    expect(await report(cwd, "--tolerance 1e-6 ./main.sh")).toMatchObject({
      verdict: "AC",
      checked: 1,
    });
    const { failure, notes } = await report(cwd, "--tolerance 1e-9 ./main.sh");
    expect(failure.rerun).toContain("--tolerance 1e-9");
    expect(notes.join()).not.toContain("--tolerance");
  });

  it("is refused for a built-in problem", async () => {
    expect(await refusalOf(grid("judge maze --tolerance 0.1 a.py"))).toContain("not to maze");
  });
});

describe("grading", () => {
  const CLASS = { "class/ann.py": RIGHT_PYTHON, "class/bob.py": WRONG_PYTHON };
  const inFolder = (files) =>
    workplace({
      ...CLASS,
      ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`p/${name}`, text])),
    });
  const grade = (cwd, ...more) =>
    grid(["grade", "p", "class", "--json", "--cases", "12", ...more], { cwd });

  it("works on tests and answers alone, and so does judging", async () => {
    const cwd = inFolder({ ...PASSES, "tests/hard/1.in": SMALLEST, "tests/hard/1.ans": "1" });
    const { submissions } = await reportOf(
      grade(cwd, "--points", "hard=7", "--points", "small=3", "--out", "back"),
    );
    expect(submissions.map(({ score }) => score)).toEqual([10, 3]);
    expect(read(cwd, "back/bob.py/expected.txt")).toBe("1");
    expect(await reportOf(grid("judge p class/bob.py --json", { cwd }))).toMatchObject({
      verdict: "WA",
    });
  });

  it("lets a case with no answer fail a program, but not earn a group's points", async () => {
    const cwd = inFolder({
      ...PASSES,
      "shape.txt": "n m; n x m chars .#",
      "../class/cat.py": "assert len(input()) < 5; print(1)",
    });
    const { submissions } = await reportOf(grade(cwd, "--seed", "1", "--points", "small=1"));
    expect(submissions).toMatchObject([
      { verdict: "AC", total: 12, checked: 1, groups: [{ name: "small" }] },
      { verdict: "AC" },
      { verdict: "RE", score: 1 },
    ]);
    expect(await refusalOf(grade(cwd, "--points", "large=1"))).toContain("no case is large");
  });

  it("keeps the teacher's folders from the students", async () => {
    const cwd = inFolder({ ...PASSES, "tests/hard/1.in": SMALLEST, "tests/hard/1.ans": "1" });
    await grid(["grade", join(cwd, "p"), "class", "--out", "back"], { cwd });
    expect(read(cwd, "back/bob.py/report.txt")).toContain("case 1 of 2: hard/1.in");
    for (const name of readdirSync(join(cwd, "back/bob.py")))
      expect(read(cwd, "back/bob.py", name)).not.toContain(cwd);
  });

  it.each([
    { "shape.txt": SHAPE },
    { "tests/1.in": SMALLEST },
    { "generator.sh": GENERATOR },
    { "shape.txt": SHAPE, "checker.sh": 'cmp -s "$2" "$3"' },
  ])("is refused with only %j", async (files) => {
    expect(await refusalOf(grade(inFolder(files)))).toContain("nothing checks the answers");
  });

  it("keeps a generator's seeds from the students", async () => {
    const cwd = inFolder({ "generator.sh": GENERATOR, "solution.sh": RIGHT });
    const { submissions } = await reportOf(grade(cwd, "--seed", "2", "--out", "back"));
    expect(submissions[1].failure.case).toBe("generator with seed 1000004");
    for (const name of readdirSync(join(cwd, "back/bob.py")))
      expect(read(cwd, "back/bob.py", name)).not.toContain("100000");
  });
});
