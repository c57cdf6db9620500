# Runs the file that is named first, as `python FILE` does, with one difference: a file such as
# queue.py gets the standard module of that name, and not itself.
import builtins
import os
import sys
from _frozen_importlib_external import PathFinder

parent_path = os.environ.pop("GRID_PARENT", None)
del sys.argv[0]
path = sys.argv[0]
folder = sys.path[0] = os.path.dirname(os.path.realpath(path))
own_name = os.path.splitext(os.path.basename(os.path.realpath(path)))[0]


class OthersFirst:
    @staticmethod
    def find_spec(name, *_):
        if name == own_name:
            return PathFinder.find_spec(name, [entry for entry in sys.path if entry != folder])


def read(path):
    with open(path, "rb") as source:
        return source.read()


sys.meta_path.insert(sys.meta_path.index(PathFinder), OthersFirst)
code = parent = None
if parent_path:
    parent = type(sys)("parent")
    exec(read(parent_path), vars(parent))
    # Only a child returns, so the rest of this file is the same for a forked run and a fresh one.
    code = parent.serve(read(path), path, own_name)

main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__, main.__builtins__ = path, builtins
code = code or compile(read(path), path, "exec")

# This file's own calls count neither toward the depth of recursion nor in a traceback.
sys.setrecursionlimit(sys.getrecursionlimit() + 2)
try:
    exec(code, vars(main))
except SystemExit as ending:
    if not parent or repr(ending.code) not in ("None", "0"):
        raise
except Exception as error:
    error.__traceback__ = error.__traceback__.tb_next
    raise
finally:
    if parent:
        parent.end(is_success=not sys.exc_info()[0])
