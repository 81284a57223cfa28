"""What the first cell of a handout calls. `arbitre notebook` writes that cell."""

import os
import sys
from typing import Any

from arbitre._running.wire import INSIDE_WORKER

__all__ = ["load"]


class _Inert:
    """Stands for `check` while the handout itself is being marked."""

    def __call__(self, *_: object) -> None: ...

    def total(self) -> None: ...


def load(data: str) -> Any:
    """The handout's own `check`: `check(function)` checks one step, and `check.total()` all.

    It also chooses the handout's language, and writes each lent file that is not there yet.
    """
    if INSIDE_WORKER in os.environ:
        return _Inert()
    from arbitre.checking._handout import Checker

    return Checker(data, sys._getframe(1).f_globals)
