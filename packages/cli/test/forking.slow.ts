// `grid stress` forks a started Python, and no program or verdict is the worse for it. Needs Linux.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { FOR_CPYTHON, STYLES, VERDICTS, WITH_NUMPY } from "./python-styles";
import {
  linesIn,
  read,
  refusalOf,
  reportOf,
  RIGHT,
  RIGHT_PYTHON,
  SHAPE,
  stressWords,
  workplace,
  WRONG_PYTHON,
} from "./stress-support";
import { folderWith, grid, start } from "./support";

const locate = (name, module = "sys") =>
  spawnSync(name, ["-c", `import sys, ${module}; print(sys.executable)`], {
    encoding: "utf8",
  }).stdout?.trim();
const [CPYTHON, PYPY] = [locate("python3"), locate("pypy3")];
const NUMPY = locate("python3", "numpy") || locate("/usr/bin/python3", "numpy");

/** The system keeps the environment with which the parent began. */
const FORKED = `(b"GRID_PARENT" in open("/proc/self/environ", "rb").read())`;
const NOT_REPEATED = "but not again in fresh processes";

function stress(files, args, { python = CPYTHON, shape } = {}) {
  const cwd = workplace({ "right.py": RIGHT_PYTHON, ...files });
  const words = stressWords(`--cases 60 --against right.py --json ${args}`, shape);
  return { cwd, running: grid(words, { cwd, env: { PYTHON: python } }) };
}

/** Each run adds a line to the file `log`. */
const logging = (value) =>
  `import os\nwith open(os.path.dirname(__file__) + "/log", "a") as log: print(${value}, file=log)\n`;

describe.each([
  ["CPython", CPYTHON, { ...STYLES, ...FOR_CPYTHON }],
  ["PyPy", PYPY, STYLES],
  ["CPython with NumPy", NUMPY, WITH_NUMPY],
])("in %s", (_, python, styles) => {
  /** The last ten cases are fresh, so of eleven the first is forked. Its answer is wrong, so that its output is shown. */
  async function failFirst(cwd, count) {
    const tests = Array.from({ length: count }, (_, at) => [
      [`${at + 10}.in`, "3\n1 2 3\n"],
      [`${at + 10}.out`, "never"],
    ]);
    const words = ["--tests", folderWith(Object.fromEntries(tests.flat()))];
    const flags = `--json --jobs 1 --time-limit 30 --out saved-${count}`.split(" ");
    const running = grid(["stress", "a.py", ...words, ...flags], { cwd, env: { PYTHON: python } });
    const { verdict, failure } = await reportOf(running);
    const output = read(cwd, `saved-${count}/output.txt`);
    // Standard error says if fresh processes did not repeat the forked run.
    return {
      verdict,
      message: failure.message,
      stderr: failure.stderr,
      output,
      said: (await running).stderr,
    };
  }

  it.runIf(python).each(Object.entries(styles))(
    "gives the same forked as fresh: %s",
    async (name, text) => {
      const cwd = folderWith({ "a.py": text });
      const forked = await failFirst(cwd, 11);
      expect(forked).toEqual(await failFirst(cwd, 1));
      expect(forked.verdict).toBe(VERDICTS[name] ?? "WA");
    },
  );

  it.runIf(python)("does fork the first of eleven cases, and not a lone one", async () => {
    const cwd = folderWith({ "a.py": `print(${FORKED})` });
    const said = expect.stringContaining("searching again");
    expect(await failFirst(cwd, 11)).toMatchObject({ output: "False\n", said });
    expect(await failFirst(cwd, 1)).toMatchObject({ output: "False\n", said: "" });
  });
});

describe("which runs are forked", () => {
  it("all of a problem's programs, and never for the largest cases", async () => {
    const log = (role) => logging(`"${role}", ${FORKED}`);
    const { cwd, running } = stress(
      {
        "a.py": log("solution") + RIGHT_PYTHON,
        "right.py": log("reference") + RIGHT_PYTHON,
        "check.py": `${log("checker")}import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())`,
        "valid.py": log("validator"),
        "gen.py": `${log("generator")}import sys\nn = int(sys.argv[1]) % 6 + 1\nprint(f"{n} 1" + "\\n#" * n)`,
      },
      "--jobs 1 --checker check.py --validator valid.py --generator gen.py a.py",
    );
    expect(await reportOf(running)).toMatchObject({ verdict: "AC", passed: 60 });
    for (const role of ["solution", "reference", "checker", "validator", "generator"]) {
      const lines = linesIn(cwd, "log").filter((line) => line.startsWith(role));
      expect(lines.filter((line) => line.endsWith("True")).length).toBeGreaterThanOrEqual(50);
      expect(lines.slice(-10)).toEqual(Array(10).fill(`${role} False`));
    }
  });

  it("not the last ten, however many run side by side", async () => {
    const { cwd, running } = stress({ "a.py": logging(FORKED) + RIGHT_PYTHON }, "--jobs 16 a.py");
    await reportOf(running);
    expect(linesIn(cwd, "log").filter((line) => line === "False").length).toBeGreaterThanOrEqual(
      10,
    );
  });

  it("not a large input, wherever it stands", async () => {
    const inputs = ["1", "1".repeat(60_000), ...Array(10).fill("1")];
    const tests = Object.fromEntries(inputs.map((text, at) => [`test/${at + 10}.in`, text]));
    const cwd = folderWith({ ...tests, "a.py": logging(FORKED) });
    await reportOf(grid("stress a.py --jobs 1 --json", { cwd }));
    expect(linesIn(cwd, "log").slice(0, 2)).toEqual(["True", "False"]);
  });

  it("one that passes close to a limit is run again afresh", async () => {
    const text = `${logging(FORKED)}import time\nblock = b"x" * (30 << 20)\ntime.sleep(0.1)\n${RIGHT_PYTHON}`;
    const first = stress({ "a.py": text }, "--cases 2 a.py");
    const { peakMegabytes } = await reportOf(first.running);
    const { cwd, running } = stress(
      { "a.py": text },
      `--cases 11 --jobs 1 --memory-limit ${peakMegabytes + 1} a.py`,
    );
    await reportOf(running);
    expect(linesIn(cwd, "log")).toEqual(["True", ...Array(11).fill("False")]);
  });

  it("none in grid judge", async () => {
    const cwd = folderWith({
      "rows/shape.txt": SHAPE,
      "rows/solution.py": RIGHT_PYTHON,
      "a.py": logging(FORKED) + RIGHT_PYTHON,
    });
    await reportOf(grid("judge ./rows a.py --cases 15 --json", { cwd, env: { PYTHON: CPYTHON } }));
    expect(linesIn(cwd, "log")).toEqual(Array(15).fill("False"));
  });

  it("none if a file of the user's stands in for a module", async () => {
    const files = { "a.py": `import heapq\n${RIGHT_PYTHON}`, "heapq.py": logging(FORKED) };
    const { cwd, running } = stress(files, "--cases 15 a.py");
    await reportOf(running);
    expect(linesIn(cwd, "log")).toEqual(Array(15).fill("False"));
  });
});

describe("each run", () => {
  it("imports from where the program has said", async () => {
    const text = `import os, sys\nsys.path.insert(0, os.path.dirname(__file__) + "/lib")\nimport statistics\nstatistics.OWN\n${RIGHT_PYTHON}`;
    const { running } = stress({ "a.py": text, "lib/statistics.py": "OWN = 1" }, "a.py");
    expect(await running).toMatchObject({ status: 0, stderr: "" });
  });

  it("has its own state, folder and chance, and the order of sets changes now and then", async () => {
    const text = `import builtins, os, random
assert not hasattr(builtins, "seen") and not os.listdir(".")
builtins.seen = random.random() < 0.5 and open("left", "w")
${logging(`${FORKED}, random.random(), "a".__hash__()`)}${RIGHT_PYTHON}`;
    const { cwd, running } = stress({ "a.py": text }, "--jobs 1 a.py");
    expect(await reportOf(running)).toMatchObject({ verdict: "AC" });
    const forked = linesIn(cwd, "log").filter((line) => line.startsWith("True"));
    const distinct = (at) => new Set(forked.map((line) => line.split(" ")[at])).size;
    expect([forked.length, distinct(1), distinct(2)]).toEqual([50, 50, 4]);
  });

  it("has a new order of sets far more often, if the program has any", async () => {
    const text = logging(`${FORKED}, "".join({"a", "b", "c"}), "a".__hash__()`) + RIGHT_PYTHON;
    const { cwd, running } = stress({ "a.py": text }, "--jobs 1 a.py");
    await reportOf(running);
    expect(
      new Set(linesIn(cwd, "log").filter((line) => line.startsWith("True"))).size,
    ).toBeGreaterThan(16);
  });

  it("is of the file as it was at the start, or there is no verdict", async () => {
    const saving = (more) =>
      `text = open(__file__).read() + "${more}"\nopen(__file__, "w").write(text)\n${RIGHT_PYTHON}`;
    const [edited, saved] = ["#", ""].map((more) =>
      stress({ "a.py": saving(more) }, "--jobs 1 --cases 12 a.py"),
    );
    expect(await refusalOf(edited.running)).toContain("a.py changed while it was being run");
    expect(await reportOf(saved.running)).toMatchObject({ verdict: "AC" });
  });

  it.runIf(NUMPY)("has its own chance in NumPy, which is imported once", async () => {
    const text = `import sys\nis_early = "numpy" in sys.modules\nimport numpy.random\n${logging("is_early, numpy.random.rand()")}${RIGHT_PYTHON}`;
    const { cwd, running } = stress({ "a.py": text }, "--cases 20 --jobs 1 a.py", {
      python: NUMPY,
    });
    await reportOf(running);
    expect(new Set(linesIn(cwd, "log").filter((line) => line.startsWith("True"))).size).toBe(10);
  });
});

describe("a failure", () => {
  it("is shrunk in forked runs, and confirmed in a fresh one", async () => {
    const { cwd, running } = stress({ "a.py": logging(FORKED) + WRONG_PYTHON }, "a.py");
    const { failure, notes } = await reportOf(running);
    expect(failure.input).toBe("1 2\n.#\n");
    expect(notes.join()).not.toContain(NOT_REPEATED);
    expect([linesIn(cwd, "log")[0], linesIn(cwd, "log").at(-1)]).toEqual(["True", "False"]);
  });

  it.each([
    ["a wrong answer", "a.py", `print(-1) if ${FORKED} else None`],
    ["a crash", "a.py", `assert not ${FORKED}`],
    ["the reference's wrong answer", "right.py", `print(-1) if ${FORKED} else None`],
    ["the reference's crash", "right.py", `assert not ${FORKED}`],
  ])("that only forked runs have is not reported: %s", async (_, name, line) => {
    const { running } = stress(
      { "a.py": RIGHT_PYTHON, [name]: `${line}\n${RIGHT_PYTHON}` },
      "--cases 15 a.py",
    );
    const { verdict, notes } = await reportOf(running);
    expect([verdict, notes.join()]).toEqual(["AC", expect.stringContaining(NOT_REPEATED)]);
  });

  it("of a fresh run stands, though it never repeats and the reference was forked", async () => {
    const { running } = stress(
      { "once.sh": `[ -e seen ] || { touch seen; echo -1; }; ${RIGHT}` },
      "./once.sh",
    );
    expect(await reportOf(running)).toMatchObject({ verdict: "WA", passed: 0 });
  });

  it("of a program that cannot start is its own", async () => {
    const { running } = stress({ "gone.sh": `rm gone.sh; ${RIGHT}` }, "./gone.sh");
    expect((await reportOf(running)).failure.message).toContain("exit code 127");
  });

  it("of the reference stands, with no second search", async () => {
    const { cwd, running } = stress(
      { "a.py": RIGHT_PYTHON, "right.py": `${logging(FORKED)}1 // 0` },
      "--jobs 1 a.py",
    );
    expect(await refusalOf(running)).toContain("the reference failed");
    expect(linesIn(cwd, "log")).toEqual(["True", "False"]);
  });

  it("by a limit is found in a forked run too", async () => {
    const { running } = stress(
      { "a.py": `while True: pass` },
      "--time-limit 0.5 --shrink-time 0 a.py",
    );
    expect(await reportOf(running)).toMatchObject({ verdict: "TLE", passed: 0 });
  });
});

describe.each([
  [
    "a.py",
    `import os, subprocess\nchild = subprocess.Popen(["sleep", "60"])\n${logging("os.getppid(), os.getpid(), child.pid")}child.wait()`,
  ],
  ["./a.sh", "sleep 60 & echo $PPID $$ $! >> log; wait"],
])("while %s runs", (name, text) => {
  async function hang() {
    const cwd = workplace({ [name.replace("./", "")]: text });
    const env = { TMPDIR: folderWith(), PYTHON: CPYTHON };
    const command = start(stressWords(`--jobs 1 ${name}`), { cwd, env });
    await vi.waitFor(
      () => expect(existsSync(join(cwd, "log")) && read(cwd, "log")).toMatch(/\n/),
      30_000,
    );
    const ids = linesIn(cwd, "log")[0].split(" ").map(Number);
    expect(ids[0]).not.toBe(command.child.pid);
    const isAlive = (id) => existsSync(`/proc/${id}`) && !/\) Z /.test(read(`/proc/${id}/stat`));
    async function expectNothingLeft() {
      await vi.waitFor(() => expect(ids.filter(isAlive)).toEqual([]));
      expect(readdirSync(env.TMPDIR).join()).not.toContain("grid-work");
    }
    return { ...command, parent: ids[0], expectNothingLeft };
  }

  it("Ctrl-C leaves no process", async () => {
    const { child, ended, expectNothingLeft } = await hang();
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stdout: "" });
    await expectNothingLeft();
  });

  it("a parent that dies gives no verdict", async () => {
    const { parent, ended, expectNothingLeft } = await hang();
    process.kill(parent, "SIGKILL");
    expect(await refusalOf(ended)).toContain("there is no verdict");
    await expectNothingLeft();
  });
});
