"""Prepares the interpreter, and runs one program in it as `python solution.py` would.

The worker puts the whole memory back after every run, so nothing here has to clean up.
"""

import array, atexit, builtins, gc, json, os, random, signal, sys, threading, traceback, types

FILE = "solution.py"


def report(kind, frames, message=None, line=None):
    """Leaves the worker the run's `Ending`, with the innermost line that is the program's own."""
    for frame, number in frames:
        if frame.f_code.co_filename == FILE:
            line = number
    with open("/run/ending", "w") as file:
        json.dump({"kind": kind, "message": message, "line": line or 0}, file)


def stop(_signal, frame):
    report("time", reversed(list(traceback.walk_stack(frame))))
    os._exit(1)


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
            report("syntax", [], f"{name}: {error.msg}", error.lineno)
        else:
            report("exception", traceback.walk_tb(trace), f"{name}: {error}".removesuffix(": "))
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


# There are no threads here. Contest programs start one only for its larger stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0

# Pyodide's ways into the browser do not exist under the command, and would outlive a run.
sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js")]:
    del sys.modules[name]

sys.argv = [FILE]
signal.signal(signal.SIGXCPU, stop)
gc.freeze()
