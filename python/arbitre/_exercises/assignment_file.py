"""An assignment from its object, from a starter's name, or from the teacher's .py file."""

import contextlib
import importlib
import linecache
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from arbitre._core import ArbitreError, excerpt, language, text
from arbitre._decoding import decode
from arbitre._exercises import starters
from arbitre._exercises.assignment import Assignment
from arbitre._exercises.teacher.inputs import ASSIGNMENT_MODULE
from arbitre._model.arguments import bad_value, wrong_type

_MAX_BYTES = 16 << 20

# Running a file changes the current folder and the import path of the whole process.
_running = threading.RLock()

# The modules that the last file imported from its own folder, and that folder.
_imported: dict[str, str] = {}


def is_assignment(given: str) -> bool:
    """Whether an argument of the command line names an assignment rather than an exercise."""
    return given.lower() in starters.NAMES or given.lower().endswith((".py", ".py.txt"))


def read_assignment(given: object) -> Assignment:
    if isinstance(given, Assignment):
        return given
    if not isinstance(given, str | os.PathLike):
        names = list(starters.NAMES)
        raise wrong_type("assignment", given, text("assignment-want-assignment", names=names))
    if isinstance(given, str) and given.lower() in starters.NAMES:
        return starters.starter(given.lower(), language())
    name = os.fsdecode(given)
    if not is_assignment(name):
        item, names = excerpt(name, 80), list(starters.NAMES)
        raise bad_value("assignment", "assignment-unknown", item=item, names=names)
    path = Path(os.path.abspath(os.path.expanduser(name)))  # noqa: PTH100, PTH111
    return _defined_in(path, excerpt(name))


def _defined_in(path: Path, name: str) -> Assignment:
    source = _read(path, name)
    # A learner's file that is given by mistake must not run outside any sandbox.
    if "Assignment" not in source:
        raise ArbitreError(text("assignment-none", name=name))
    module = ModuleType(ASSIGNMENT_MODULE)
    module.__file__ = file = str(path)
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    try:
        with _running, _beside(path, module), contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise ArbitreError(_failure(error, file, name)) from error
    found = {own: key for key, own in vars(module).items() if isinstance(own, Assignment)}
    if not found:
        raise ArbitreError(text("assignment-none", name=name))
    if len(found) > 1:
        raise ArbitreError(text("assignment-several", name=name, names=list(found.values())))
    (assignment,) = found
    assignment._folder = path.parent
    assignment._files += (path,)
    return assignment


def _read(path: Path, name: str) -> str:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
        raise ArbitreError(text("cli-file-missing", name=name, folder=excerpt(str(Path.cwd()))))
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        reason = error.strerror or ""
        raise ArbitreError(text("cli-file-unreadable", name=name, reason=reason)) from None
    if len(data) > _MAX_BYTES:
        raise ArbitreError(text("assignment-too-big", name=name, size=_MAX_BYTES >> 20))
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")


@contextlib.contextmanager
def _beside(path: Path, module: ModuleType) -> Iterator[None]:
    """Lets a file import and open its neighbours, as they are now.

    The folder stays on the import path if a module came from it, since other processes will
    need that module's classes. It comes last, as learners' files may lie in it too.
    """
    for name, earlier in list(_imported.items()):
        sys.modules.pop(name, None)
        sys.path[:] = [own for own in sys.path if own is not earlier]
    _imported.clear()
    folder, current, known = os.fspath(path.parent), Path.cwd(), {*sys.modules, module.__name__}
    sys.modules[module.__name__] = module
    sys.path.append(folder)
    importlib.invalidate_caches()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(current)
        sys.modules.pop(module.__name__, None)
        for name in sys.modules.keys() - known:
            file = str(getattr(sys.modules[name], "__file__", None))
            if file.startswith(os.path.join(folder, name.partition(".")[0])):  # noqa: PTH118
                _imported[name] = folder
        if not _imported:
            sys.path[:] = [own for own in sys.path if own is not folder]


def _failure(error: BaseException, file: str, name: str) -> str:
    """What went wrong in the teacher's file, and on which of its lines."""
    lines = [
        own.lineno for own in traceback.extract_tb(error.__traceback__) if own.filename == file
    ]
    problem = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename == file:
        lines, problem = [error.lineno], f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, ArbitreError):
        problem = str(error)
    line = str(lines[-1] or 1) if lines else "1"
    return text("assignment-fails", name=name, line=line, problem=excerpt(problem, 1000))
