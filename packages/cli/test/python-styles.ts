// Ways in which people read, write, recurse and end. Each gets the input "3\n1 2 3\n".
export const STYLES = {
  "input and print": `input()\nprint(sum(map(int, input().split())))`,
  "readline and an exit": `import sys\ninput = sys.stdin.readline\nprint(input())\nsys.exit(0)\nprint("no")`,
  "the buffers": `import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\nexit()`,
  "open(0), and open(1) left open": `out = open(1, "w")\ndef say(text): out.write(text)\nsay(open(0).read())`,
  "the paths in /dev": `with open("/dev/stdout", "w") as out: out.write(open("/dev/stdin").read())`,
  "os.read by the input's size": `import io, os\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\nos.write(1, input())`,
  mmap: `import mmap\nprint(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:])`,
  fileinput: `import fileinput\nprint(list(fileinput.input()))`,
  "an output that an exit handler writes": `import atexit, io, sys
sys.stdout = kept = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))
print(input())`,
  "a writer class that is flushed at the end": `import os, sys
class Out:
    text = ""
    def write(self, text): self.text += text
    def flush(self): os.write(1, self.text.encode()); self.text = ""
sys.stdout = Out()
print(input())`,
  "a finalizer that prints": `class Late:\n    def __del__(self): print("late", NAME)\nNAME = input()\nlate = Late()`,
  "streams wrapped anew": `import io, sys
sys.stdin.reconfigure(encoding="latin-1")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")
print("크기", input()); print("said", file=sys.stderr)`,
  "the C library's printf": `import ctypes\nctypes.CDLL(None).printf(b"from C")`,
  "deep recursion": `import sys\nsys.setrecursionlimit(10**6)\ndef down(n): return n and 1 + down(n - 1)\nprint(down(200000))`,
  "deep recursion in a thread that is not joined": `import sys, threading, time
sys.setrecursionlimit(1 << 20); threading.stack_size(1 << 27)
def down(n): return n and 1 + down(n - 1)
def main(): time.sleep(0.1); print(down(50000))
threading.Thread(target=main).start()`,
  "a thread that throws": `import threading\nthreading.Thread(target=lambda: 1 // 0).start()`,
  "a pool of processes": `from multiprocessing import Pool\nif __name__ == "__main__":\n    with Pool(2) as pool: print(pool.map(abs, [-1, 2]))`,
  "the usual imports": `from collections import deque\nimport heapq, math as m, re\nfrom typing import List\nprint(deque(re.findall("[0-9]", input())), m.gcd(4, 6))`,
  "a name that it did not import": `"""\nimport decimal\n"""\nimport sys\nprint("decimal" in sys.modules, sorted(globals()))\nprint(os.sep)`,
  "its surroundings": `import os, resource, sys
print(sys.argv[1:], __name__, os.listdir("."), os.open(".", 0), os.getsid(0) == os.getpid(), sorted(os.environ))
print([os.path.samefile(".", os.environ[name]) for name in ("PWD", "TMPDIR")], sys.getrecursionlimit())
print([resource.getrlimit(limit) for limit in (resource.RLIMIT_STACK, resource.RLIMIT_FSIZE)])
print([(stream.seekable(), stream.encoding) for stream in (sys.stdin, sys.stdout, sys.stderr)])`,
  "a warning from the compiler": `print(len(input()) is 1)`,
  "an exception": `def last(items): return items[9]\nprint("before")\nlast([])`,
  "an exit code": `import sys\nprint("before")\nsys.exit(3)`,
  "an exit with words": `raise SystemExit("no answer")`,
  "an exit that flushes nothing": `import os\nprint("lost")\nos._exit(0)`,
  "a closed output": `import os\nprint("lost")\nos.close(1)`,
  "a signal": `import os\nos.abort()`,
  "too much memory": `import time\nblock = b"x" * (700 << 20)\ntime.sleep(5)`,
};

/** The rest end well. */
export const VERDICTS = {
  "a name that it did not import": "RE",
  "an exception": "RE",
  "an exit code": "RE",
  "an exit with words": "RE",
  "a closed output": "RE",
  "a signal": "RE",
  "too much memory": "MLE",
};

/** PyPy's depth follows its stack, and varies from run to run. */
export const FOR_CPYTHON = {
  "the depth at which recursion stops": `def down(n):\n    try: return down(n + 1)\n    except RecursionError: return n\nprint(down(0))`,
};

export const WITH_NUMPY = {
  NumPy: `import numpy as np\ninput()\nprint(np.array(input().split(), int).cumsum(), (np.ones((400, 400)) @ np.ones((400, 400))).sum())`,
};
