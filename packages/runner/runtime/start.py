# Runs the file that is named first, as `python FILE` does, with one difference: a file such as
# queue.py gets the standard module of that name, and not itself.
import builtins
import os
import sys
from _frozen_importlib_external import PathFinder

del sys.argv[0]
path = sys.argv[0]
folder = sys.path[0] = os.path.dirname(os.path.realpath(path))
own_name = os.path.splitext(os.path.basename(os.path.realpath(path)))[0]


class OthersFirst:
    @staticmethod
    def find_spec(name, *_):
        if name == own_name:
            return PathFinder.find_spec(name, [entry for entry in sys.path if entry != folder])


sys.meta_path.insert(sys.meta_path.index(PathFinder), OthersFirst)
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__, main.__builtins__ = path, builtins
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")

# This file's own calls count neither toward the depth of recursion nor in a traceback.
sys.setrecursionlimit(sys.getrecursionlimit() + 2)
try:
    exec(code, vars(main))
except Exception as error:
    error.__traceback__ = error.__traceback__.tb_next
    raise
