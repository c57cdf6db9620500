# Keeps a started interpreter for one program, and forks it for each run. start.py loads this, and
# processes/parent.ts is the other end. It imports only what is built in or loaded already, since a
# program could see any other module.
import _thread
import gc
import io
import os
import sys
from _frozen_importlib_external import PathFinder

JUDGE = 3
LONGEST_REQUEST = 65536
STREAM_FLAGS = (os.O_RDONLY, os.O_WRONLY | os.O_APPEND, os.O_WRONLY)

# To import one of these earlier than the program would changes nothing for it.
HARMLESS = set(
    """array bisect cmath collections copy dataclasses datetime decimal enum fractions functools
    heapq itertools json math operator pprint queue random re statistics string threading
    typing""".split()
)
# On macOS, the system's linear algebra does not survive a fork.
if sys.platform == "linux":
    HARMLESS.add("numpy")

modules_at_fork = 0


def compile_quietly(source, path):
    """Gives the code, and whether compiling was silent. If not, each run must see the warning."""
    sys.stderr = said = io.StringIO()
    code = compile(source, path, "exec")
    sys.stderr = sys.__stderr__
    return code, not said.getvalue()


def list_imports(source, code):
    """The modules that unindented lines import. The code's names tell those from a docstring's."""
    for line in source.decode("utf-8-sig", "replace").splitlines():
        # What such a line does could change what a later import means.
        if any(word in line for word in ("sys.path", "meta_path", "environ")):
            return
        keyword, _, rest = line.partition("#")[0].partition(";")[0].partition(" ")
        clauses = {"import": rest.split(","), "from": [rest]}.get(keyword, [])
        for clause in clauses:
            yield from (name for name in clause.split()[:1] if name in code.co_names)


def import_early(names, own_name):
    """Ends the parent if one of the user's own files stands in for a module, and so has to run."""
    own_folders = [sys.path[0], *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]

    class NoneOfTheirs:
        @staticmethod
        def find_spec(name, package_path, *_):
            if not package_path and name != own_name:
                spec = PathFinder.find_spec(name, own_folders)
                if spec and spec.origin:
                    os._exit(1)

    sys.meta_path.insert(sys.meta_path.index(PathFinder), NoneOfTheirs)
    for name in names:
        if name.partition(".")[0] in HARMLESS:
            __import__(name)
    sys.meta_path.remove(NoneOfTheirs)


def become_run(request):
    """The streams are of the same kinds as the parent's, so Python's objects for them stay true."""
    cwd, folder, stdin, stdout, stderr, *words = os.fsdecode(request).split("\0")
    os.setsid()
    for number, (path, flags) in enumerate(zip((stdin, stdout, stderr), STREAM_FLAGS)):
        opened = os.open(path, flags)
        os.dup2(opened, number)
        os.close(opened)
    os.chdir(cwd)
    for name in ("TMPDIR", "TMP", "TEMP"):
        os.environ[name] = folder
    os.environ["PWD"] = os.getcwd()
    sys.argv += words
    # Python seeds its own `random` anew after a fork.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    os.write(JUDGE, b"started %d\n" % os.getpid())
    os.close(JUDGE)


def serve(source, path, own_name):
    """Returns in each child, with the program's code if that need not be compiled again."""
    global modules_at_fork
    code, is_silent = compile_quietly(source, path)
    import_early(list_imports(source, code), own_name)
    modules_at_fork = len(sys.modules)
    # Or a child's collections would copy all of the parent's memory. PyPy has no need of it.
    if hasattr(gc, "freeze"):
        gc.freeze()
    own_seconds = sum(os.times()[:2])
    os.write(JUDGE, b"ready\n")
    while True:
        request = os.read(JUDGE, LONGEST_REQUEST)
        if not request:
            os._exit(0)
        before = sum(os.times()[2:4])
        child = os.fork()
        if not child:
            become_run(request)
            return code if is_silent else None
        _, status = os.waitpid(child, 0)
        ending = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        seconds = own_seconds + sum(os.times()[2:4]) - before
        os.write(JUDGE, b"ended %d %f\n" % (ending, seconds))


def has_nothing_to_finish():
    """Runs the exit handlers, and says whether Python's own ending would then only free memory."""
    if _thread._count():
        return False
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    # A module that came later, or ctypes, may have left output in a buffer of the C library.
    if len(sys.modules) != modules_at_fork or "ctypes" in sys.modules:
        return False
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return False
    # Only what the run has made is listed. An open file has a finalizer too.
    return not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


def end(is_success):
    """Skips CPython's own ending if that would make no difference, as it takes longer than most runs."""
    if not hasattr(gc, "freeze"):
        return
    try:
        if is_success and has_nothing_to_finish():
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)
    except Exception:
        # Python's own ending meets the same fault, and reports it.
        pass
    gc.unfreeze()
