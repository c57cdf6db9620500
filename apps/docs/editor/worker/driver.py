"""Prepares the interpreter, and runs one program in it as `python solution.py` would.

The worker puts the whole memory back after every run, so nothing here has to clean up.
It also defines TOO_DEEP.
"""

import array, atexit, builtins, errno, functools, gc, itertools, json, os, random, signal, sys, threading, traceback, types
from compression._common import _streams

FILE = "solution.py"
# The largest size that this 32-bit Python's own functions take.
LARGEST = sys.maxsize


def report(kind, frames, line=0, **details):
    """Leaves the worker the run's `Ending`, with the innermost line that is the program's own."""
    for frame, number in frames:
        if frame.f_code.co_filename == FILE:
            line = number
    with open("/run/ending", "w") as file:
        json.dump({"kind": kind, "line": line or 0, **details}, file)


def cut(kind, frame, **details):
    """Ends the run, whatever the program would catch."""
    report(kind, reversed(list(traceback.walk_stack(frame))), **details)
    os._exit(1)


# How an OverflowError ends if the number would have fit on a 64-bit machine.
TOO_WIDE = ("to C ssize_t", "to C long", "to C unsigned long", "into an index-sized integer")


def obstacle_behind(error):
    """Says why, if the error is the browser's doing."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f'the module "{error.name}" is not available in the browser'
    # Python's own limit, which the command has too, is worded otherwise.
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return TOO_DEEP
    if isinstance(error, OverflowError) and str(error).endswith(TOO_WIDE):
        return "a size or a C long has only 32 bits in the browser's Python"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return f"the browser's Python cannot do this ({error.strerror})"


def execute(scope):
    """Gives the exit code."""
    code = None
    try:
        with open(FILE, "rb") as file:
            code = compile(file.read(), FILE, "exec")
        exec(code, scope)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 255
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = error.__traceback__.tb_next
        name = type(error).__name__
        if code is None and isinstance(error, SyntaxError):
            report("syntax", [], error.lineno, message=f"{name}: {error.msg}")
        elif reason := obstacle_behind(error):
            report("obstacle", traceback.walk_tb(trace), reason=reason)
        else:
            message = f"{name}: {error}".removesuffix(": ")
            report("exception", traceback.walk_tb(trace), message=message)
        traceback.print_exception(error.with_traceback(trace))
        return 1
    return 0


def run():
    code = 1
    try:
        text = {"encoding": "utf-8", "newline": "\n", "closefd": False}
        sys.stdin = sys.__stdin__ = open(0, **text)
        sys.stdout = sys.__stdout__ = open(1, "w", **text)
        sys.stderr = sys.__stderr__ = open(2, "w", 1, errors="backslashreplace", **text)
        random.seed()
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(main).update(__file__=FILE, __builtins__=builtins)
        code = execute(vars(main))
        # What a program can see of Python's own shutdown, which takes ten times as long as a run.
        atexit._run_exitfuncs()
        for stream in sys.stdout, sys.__stdout__, sys.stderr:
            if stream and not getattr(stream, "closed", False):
                stream.flush()
        vars(main).clear()
        gc.collect()
    finally:
        os._exit(code)


def create_resource():
    """Contest programs use `resource` to raise the stack's limit, which here changes nothing."""
    stack, infinity = 3, -1
    limits = {stack: (infinity, infinity)}

    def missing(name):
        if name.startswith("__"):
            raise AttributeError(name)
        cut("obstacle", sys._getframe(), reason=f"resource.{name} is not available in the browser")

    def setrlimit(kind, pair):
        soft, hard = pair
        if hard != infinity and not 0 <= soft <= hard:
            raise ValueError("current limit exceeds maximum limit")
        limits[kind] = soft, hard

    module = types.ModuleType("resource")
    vars(module).update(RLIMIT_STACK=stack, RLIM_INFINITY=infinity, __getattr__=missing)
    vars(module).update(getrlimit=limits.get, setrlimit=setrlimit)
    return module


def time_out(_signal, frame):
    """A thread that waits for another would wait forever here, where each runs by itself."""
    module = frame.f_globals.get("__name__", "").split(".")[0]
    if module in ("threading", "queue", "concurrent"):
        cut("obstacle", frame, reason="threads cannot wait for each other in the browser")
    cut("time", frame)


def fit(size):
    """No run gets as far as LARGEST, so as a bound it is as good as any larger one."""
    return LARGEST if isinstance(size, int) and LARGEST < size <= sys.maxsize else size


class islice(itertools.islice):
    __module__, __slots__ = "itertools", ()

    def __new__(cls, iterable, /, *bounds):
        return super().__new__(cls, iterable, *map(fit, bounds))


def lru_cache(maxsize=128, typed=False, *, _original=functools.lru_cache):
    return _original(fit(maxsize), typed)


# Programs use this as infinity, so it has the command's value, also where it means "no bound".
sys.maxsize = 2**63 - 1
itertools.islice, functools.lru_cache = islice, lru_cache
# `gzip` and its like hand it to C.
_streams.sys = types.SimpleNamespace(maxsize=LARGEST)

sys.modules["resource"] = create_resource()

# There are no threads here. Contest programs start one only for its larger stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0

# Pyodide's ways into the browser do not exist under the command, and would outlive a run.
sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js")]:
    del sys.modules[name]

sys.argv = [FILE]
signal.signal(signal.SIGXCPU, time_out)
gc.freeze()
