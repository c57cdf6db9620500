// The browser's Python, run under Node and held against the real one.
import { loadPyodide } from "pyodide";
import { beforeAll, describe, expect, test } from "vitest";
import { CannotBeJudged } from "../editor/launch";
import { Python } from "../editor/worker/python";
import { launcherFor, runNatively, shortWalk } from "./editor-support";

let launch;
beforeAll(async () => {
  const python = new Python(await loadPyodide());
  launch = launcherFor(({ source }, streams) => python.run(source, streams));
});

const INPUT = "2 3\nABC\nDAB\n";

test.each([
  "print(input(), input('prompt'), input())",
  "for _ in range(4): print(input())",
  "import sys\nprint(sys.stdin.readline(), sys.stdin.readlines(), repr(sys.stdin.read()))",
  "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
  "print(open(0).read().split())",
  "print(open('/dev/stdin').read())",
  "import os\nos.write(1, os.read(0, os.fstat(0).st_size))",
  "import fileinput\nfor line in fileinput.input(): print(line[::-1])",
  "import os\nprint('buffered')\nos.write(1, b'direct')",
  "import os\nprint('lost')\nos._exit(0)",
  "out = open(1, 'w')\ndef f(): pass\nout.write('never closed')",
  "import sys\nsys.stdout = open(1, 'w')\nprint('replaced')",
  "import sys\nprint('closed')\nsys.stdout.close()",
  "import atexit\natexit.register(print, 'last')\nprint('first')",
  "import sys\nprint(1)\nsys.exit()\nprint(2)",
  "print(1)\nexit(0)",
  "import sys\nprint(1)\nsys.exit(3)",
  "import sys\nsys.exit('why')",
  "import sys\ntry: sys.exit(1)\nexcept SystemExit: print('caught')",
  "print('before')\n1 / 0",
  "import sys\nprint(__name__, sys.argv, sys.stdin.isatty(), sys.stdout.isatty(), '한글')",
  "\ufeffprint('mark')\r\nprint('crlf')\r\n",
  "print('x' * 300_000)",
  "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(250_000))",
  "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=print, args=[1]).start()",
  "from dataclasses import dataclass\nfrom fractions import Fraction\n@dataclass\nclass P: x: int\nprint(P(1), Fraction(2, 4))",
  "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (2**28, r.RLIM_INFINITY))\nprint(r.getrlimit(r.RLIMIT_STACK))",
  "from resource import *\nsetrlimit(RLIMIT_STACK, [2**29, 2**28])",
  "try: import js\nexcept ImportError: print('none')",
  "from sys import maxsize as m\nprint(m, min(m, 10**18), 'abc'[-m:m], [1, 2].index(2, 0, m), 'ab'.find('b', 0, m))",
  "import sys\nsys.setrecursionlimit(2**31 - 1)\nprint(1)\nsys.setrecursionlimit(sys.maxsize)",
  "import heapq, sys\nprint(heapq.nsmallest(sys.maxsize, iter([2, 1])), heapq.nlargest(1, [1, sys.maxsize]))",
  "import functools, sys\nfor f in functools.lru_cache(maxsize=sys.maxsize)(abs), functools.lru_cache(abs), functools.cache(abs): print(f(-1))",
  "import random, sys\nrandom.seed(1)\nprint(random.randrange(sys.maxsize), random.randint(-sys.maxsize, sys.maxsize))",
  "from itertools import *\nimport sys\nprint(*islice('abc', 1, sys.maxsize), *islice(count(sys.maxsize), 2), *zip(range(sys.maxsize), 'a'))",
  "import collections, gzip, io, pickle\nprint(gzip.open(io.BytesIO(gzip.compress(b'a'))).read(), collections.UserString('a').count('a'), pickle.loads(pickle.dumps(1)))",
])("prints and ends as python3 does: %j", async (source) => {
  const { output, rejection } = await launch(source, INPUT);
  const expected = runNatively("python3", "solution.py", source, INPUT);
  expect({ output, verdict: rejection?.verdict }).toEqual(expected);
});

test("no run leaves anything for the next", async () => {
  const source = `
import builtins, collections, math, os, sys
paths = ["kept", "/tmp/kept", os.path.expanduser("~/kept"), "/kept", "/dev/shm/kept"]
print("kept" in globals(), hasattr(builtins, "kept"), hasattr(collections.Counter, "kept"),
      math.pi, "kept" in os.environ, "colorsys" in sys.modules, sys.getrecursionlimit(),
      [os.path.exists(path) for path in paths], os.getcwd(), os.open("solution.py", 0), flush=True)
import colorsys
kept = builtins.kept = collections.Counter.kept = math.pi = os.environ["kept"] = "yes"
sys.setrecursionlimit(5000)
for path in paths:
    os.makedirs(path + "/inner")
    open(path + "/inner/file", "w").write("yes")
    os.chmod(path, 0)
os.chdir("/tmp")
builtins.print = builtins.open = sys.stdin = None
`;
  const [first, second] = [await launch(source, ""), await launch(source, "")];
  expect(first.rejection).toBeUndefined();
  expect(first.output).toMatch(/^False False False 3.14/);
  expect(first.output).not.toContain("True");
  expect(second).toMatchObject({ output: first.output, rejection: undefined });
});

test("each run has its own random numbers", async () => {
  const draw = async () => (await launch("import random\nprint(random.random())", "")).output;
  expect(await draw()).not.toBe(await draw());
});

describe("in a walk", () => {
  const walker = (read, write) =>
    `import sys\n${read}\nfor move in "LU":\n    ${read}\n    ${write}\n${read}`;
  const readline = "sys.stdin.readline()";

  test.each([
    [walker(readline, "print(move, flush=True)"), undefined],
    [walker("sys.stdin.buffer.readline()", "print(move); sys.stdout.flush()"), undefined],
    // As in any CPython, input() flushes.
    [walker("input()", "print(move)"), undefined],
    [walker(readline, "print(move)"), "ILE"],
    [walker(readline, "print(move, end='', flush=True)"), "ILE"],
    ["open(0).read()", "ILE"],
    ["while True:\n    try: input()\n    except BaseException: pass", "ILE"],
    ["print('left', flush=True)\n1 / 0", "WA"],
    ["print('L\\nU\\nU')", "WA"],
  ])("%j gets %s", async (source, verdict) => {
    const walk = shortWalk();
    expect((await launch(source, walk)).rejection?.verdict).toBe(verdict);
    if (!verdict) expect(walk.attempts).toBe("LU");
  });
});

test.each([
  ["def f():\n    return [][0]\nf()", 2, "threw IndexError: list index out of range"],
  ["import json\n\njson.loads('')", 3, "threw JSONDecodeError"],
  ["\neval('1 +')", 2, "threw SyntaxError"],
  ["def f(): f()\nf()", 1, "threw RecursionError"],
])("%j is RE at its line", async (source, line, message) => {
  const run = await launch(source, "");
  expect(run).toMatchObject({ line, rejection: { verdict: "RE" } });
  expect(run.rejection.message).toContain(message);
  expect(run.stderrTail).toContain(`File "solution.py", line ${line}`);
  expect(run.stderrTail).not.toContain("in execute");
});

test.each([
  ["x = 1\nif x\n    pass", 2, "SyntaxError: expected ':'"],
  ["if 1:\n    x = 1\n  y = 2", 3, expect.stringContaining("IndentationError")],
])("%j does not compile", async (source, line, message) => {
  await expect(launch(source, "")).rejects.toMatchObject({ line, message });
});

test.each([
  ["x = 0\nwhile True: x += 1", 0.3, { line: 2, rejection: { verdict: "TLE" } }],
  [
    "while True:\n    try:\n        while True: pass\n    except: pass",
    0.3,
    { rejection: { verdict: "TLE" } },
  ],
  ["import sys\nwhile True: print('x', file=sys.stderr)", 0.3, { rejection: { verdict: "TLE" } }],
  ["while True: print('x' * 9999)", 60, { rejection: { verdict: "OLE" } }],
])("%j is ended, and the same Python runs the next", async (source, seconds, expected) => {
  const run = await launch(source, "", seconds);
  expect(run).toMatchObject(expected);
  expect(run.stderrTail.length).toBeLessThanOrEqual(8192);
  expect(await launch("print(input())", "next\n")).toMatchObject({ output: "next\n" });
});

test.each([
  ["\nimport numpy", 2, 'the module "numpy" is not available'],
  ["import resource\ntry: resource.getrusage(0)\nexcept: pass", 2, "resource.getrusage is not"],
  ["import collections, sys\ncollections.deque(maxlen=sys.maxsize)", 2, "only 32 bits"],
  [
    "import bisect, sys\nbisect.bisect_left(range(sys.maxsize), 1, 0, sys.maxsize)",
    2,
    "only 32 bits",
  ],
  ["import array, sys\narray.array('L', [sys.maxsize])", 2, "only 32 bits"],
  ["import subprocess\nsubprocess.run('true')", 2, "processes"],
  [
    "import functools, sys\nsys.setrecursionlimit(10**7)\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
    undefined,
    "too deep for the browser's stack",
  ],
])("%j cannot be judged, and the same Python runs the next", async (source, line, reason) => {
  const error = await launch(source, "").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CannotBeJudged);
  expect(error.message).toContain(reason);
  if (line) expect(error.line).toBe(line);
  expect(await launch("print(input())", "next\n")).toMatchObject({ output: "next\n" });
});
