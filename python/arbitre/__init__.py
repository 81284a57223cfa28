"""A referee for programming exercises: poker hands, 421, the shield wall, and your own.

>>> from arbitre import dice421, poker, shieldwall
>>> poker.classify("Rp 5t Dc Rt 5c").label("fr")
'Double paire'
>>> dice421.sort(["222", "321", "211"])
['211', '222', '321']
>>> shieldwall.battle("J", "E").outcome
<Outcome.VIKINGS: 'vikings'>
"""

import sys as _sys

try:
    from arbitre import dice421, poker, shieldwall
except SystemError as _error:
    if "free-threading" not in _sys.version:
        raise
    # The catalogue of messages is in the library that could not be loaded.
    raise ImportError(
        "This copy of arbitre was built for the ordinary Python, and this Python is free-threaded."
        " Use the ordinary one, whose name has no final t.\n"
        "Cet exemplaire d'arbitre est compilé pour le Python ordinaire, et ce Python est"
        " « free-threaded ». Utilisez le Python ordinaire, dont le nom ne finit pas par t."
    ) from _error
from arbitre._core import (
    ArbitreError,
    DuplicateCardError,
    NotationError,
    SizeError,
    set_language,
)
from arbitre._core import __version__ as __version__

if _sys.platform == "emscripten":
    # A wheel for Pyodide carries the libraries that it needs, so that it installs offline.
    _sys.path.append(f"{__path__[0]}/_bundled")

# As in the standard library, this spares importing `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from arbitre import checking, grading
    from arbitre._exercises.assignment import Assignment
    from arbitre._exercises.exercise import Exercise
    from arbitre.checking import check
    from arbitre.checking._program import Program
    from arbitre.grading import grade

__all__ = [
    "ArbitreError",
    "Assignment",
    "DuplicateCardError",
    "Exercise",
    "NotationError",
    "Program",
    "SizeError",
    "check",
    "checking",
    "dice421",
    "grade",
    "grading",
    "poker",
    "set_language",
    "shieldwall",
]

# These load on first use, so that a script that only needs an engine starts at once.
_LAZY = {
    "check": "checking",
    "checking": "checking",
    "grade": "grading",
    "grading": "grading",
    "Assignment": "_exercises.assignment",
    "Exercise": "_exercises.exercise",
    "Program": "checking._program",
}

# On Windows, a pipe or a file takes Windows-1252, in which printing a card's suit would raise.
if getattr(_sys.stdout, "errors", None) in ("strict", "surrogateescape") and not (
    str(_sys.stdout.encoding).lower().startswith("utf")
):
    from arbitre._model import plain_output as _plain_output

    _plain_output.never_fail(_sys.stdout)


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import importlib

    module = importlib.import_module(f"{__name__}.{_LAZY[name]}")
    return module if name == _LAZY[name] else getattr(module, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LAZY} - {"TYPE_CHECKING"})
