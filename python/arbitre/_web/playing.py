"""Runs code for its author, who watches what it prints and draws. Nothing is judged."""

import ast
import builtins
import contextlib
import io
import json
import linecache
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from arbitre._code import frames
from arbitre._core import ArbitreError, set_language, text
from arbitre._model.calls import Fault
from arbitre._model.text import pick
from arbitre._running.captured_io import Stopped, replaced

# A page cannot show much more, and a pupil's loop that prints would never end.
_MAX_CHARACTERS = 200_000
_CHARACTERS_OF_A_PICTURE = 1000

_MAX_FRAMES = 6

_FOLDER = Path("/home/pyodide/work")


def run(
    arguments: str, show: Callable[[str, str], None], ask: Callable[[str], Any] | None
) -> int | None:
    """Gives the line of an error, if there is one.

    `show` takes a kind, which is "text", "error", "note" or "picture", and what to show. `ask`
    gives the promise of a line from the keyboard.
    """
    given = json.loads(arguments)
    set_language(given["lang"])
    _lend(given["data"])
    screen, file = _Screen(show), given["name"]

    def read_line(prompt: object = "") -> str:
        if not ask:
            raise ArbitreError(text("handout-no-keyboard"))
        from pyodide.ffi import run_sync

        screen.flush()
        return str(run_sync(ask(str(prompt))))

    with (
        contextlib.redirect_stdout(screen),
        contextlib.redirect_stderr(screen),
        replaced(builtins, "input", read_line),
        replaced(builtins, "display", screen.display),
    ):
        try:
            _execute(given["code"], file, screen.display if given["showsLastValue"] else None)
        except SystemExit:
            pass
        except Stopped:
            show("note", text("handout-too-much-printed", limit=_MAX_CHARACTERS))
        except BaseException as error:
            screen.flush()
            return _tell(error, file, show)
        screen.flush()
    return None


def pictures_of(code: str) -> list[tuple[str, str]]:
    """What an example of a statement shows. One that fails is left for the learner to run."""
    shown: list[tuple[str, str]] = []
    screen = _Screen(lambda *item: shown.append(item))
    with contextlib.redirect_stdout(screen), replaced(builtins, "display", screen.display):
        try:
            _execute(code, "example.py", screen.display)
        except (Exception, Stopped):
            return []
    screen.flush()
    return shown


def _lend(data: str) -> None:
    from arbitre._exercises.handouts import envelope
    from arbitre._exercises.lending import write_lent

    _FOLDER.mkdir(parents=True, exist_ok=True)
    os.chdir(_FOLDER)
    write_lent(envelope.lent_in(envelope.unpack(data)[1]), _FOLDER)


def _execute(code: str, file: str, show_last: Callable[[object], None] | None) -> None:
    linecache.cache[file] = len(code), None, code.splitlines(keepends=True), file
    tree, module = ast.parse(code, file), ModuleType("__main__")
    module.__file__, last = file, tree.body[-1] if tree.body and show_last else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    before, sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        exec(compile(tree, file, "exec"), vars(module))
        if show_last and isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), file, "eval"), vars(module))
            if value is not None:
                show_last(value)
    finally:
        sys.modules["__main__"] = before


def _tell(error: BaseException, file: str, show: Callable[[str, str], None]) -> int | None:
    """Python's own words for the error, and then what they mean."""
    from arbitre._judging.errors import explain

    stack = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in stack if frames.is_learners(frame.filename)]
    lines = [frame.lineno for frame in own if frame.filename == file]
    # Pyodide adds advice on installing packages, which cannot be followed on this page.
    vars(error).pop("__notes__", None)
    places = list(dict.fromkeys(traceback.format_list([frame])[0] for frame in own))
    words = [*places[-_MAX_FRAMES:], *traceback.format_exception_only(error)]
    show("error", "".join(words)[-_MAX_CHARACTERS:])
    if isinstance(error, SyntaxError):
        show("note", text("handout-syntax-error", line=str(error.lineno or 1)))
        return error.lineno if error.filename == file else None
    if isinstance(error, ModuleNotFoundError):
        show("note", text("handout-no-module-here"))
    elif isinstance(error, RecursionError):
        show("note", text("check-fault", kind="recursion", detail=""))
    elif not isinstance(error, ArbitreError):
        show("note", pick(explain(Fault("error", (type(error).__name__,), str(error)))))
    return lines[-1] if lines else None


class _Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, show: Callable[[str, str], None]) -> None:
        self._show, self._pending, self._count = show, "", 0

    def write(self, words: str, /) -> int:
        self._spend(len(words))
        self._pending += words
        if "\n" in words:
            self.flush()
        return len(words)

    def flush(self) -> None:
        if self._pending:
            self._show("text", self._pending)
            self._pending = ""

    def display(self, *values: object) -> None:
        for value in values:
            if hasattr(type(value), "_repr_html_"):
                self._spend(_CHARACTERS_OF_A_PICTURE)
                self.flush()
                self._show("picture", str(value._repr_html_()))  # type: ignore[attr-defined]
            else:
                self.write(f"{value!r}\n")

    def _spend(self, count: int) -> None:
        self._count += count
        if self._count > _MAX_CHARACTERS:
            raise Stopped
