"""Notices when a learner's code asks arbitre's engines for a result.

Reading cards with `Card` or `Hand`, or dice with `Roll`, is no result.
"""

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from typing import Any

from arbitre import dice421, poker, shieldwall
from arbitre._running.captured_io import CapturedIO, replaced

_FUNCTIONS = {
    poker: ("classify", "compare", "strength", "showdown", "strengths", "categories", "equity"),
    dice421: ("sort", "compare", "points", "advise"),
    shieldwall: ("battle",),
}

_MEMBERS = {
    poker.Hand: ("category", "strength", "best", "describe"),
    poker.Showdown: ("winners", "describe"),
    dice421.Roll: ("rank", "kind", "describe", "__lt__", "__le__", "__gt__", "__ge__"),
    shieldwall.Battle: ("outcome", "rounds", "vikings", "saxons", "replay", "describe"),
}


def engines() -> dict[Callable[..., object], str]:
    """Each function that gives a result, and its name."""
    return {
        getattr(module, name): f"{module.__name__}.{name}"
        for module, names in _FUNCTIONS.items()
        for name in names
        if hasattr(module, name)
    }


@contextlib.contextmanager
def installed(io: CapturedIO) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        guarded: dict[int, object] = {
            id(engine): guard(io, engine, name) for engine, name in engines().items()
        }
        guarded[id(dice421.ROLLS)] = _guarded_rolls(io)
        for module in (sys.modules["arbitre._core"], *_FUNCTIONS):
            for name, value in list(vars(module).items()):
                if id(value) in guarded:
                    stack.enter_context(replaced(module, name, guarded[id(value)]))
        for kind, names in _MEMBERS.items():
            for name in names:
                member, title = vars(kind)[name], f"{kind.__name__}.{name}"
                if callable(member):
                    stack.enter_context(replaced(kind, name, guard(io, member, title)))
                else:
                    getter = property(guard(io, member.__get__, title))
                    stack.enter_context(replaced(kind, name, getter))
        yield


def guard(io: CapturedIO, function: Callable[..., Any], name: str) -> Callable[..., Any]:
    """The function, spoiling any call in which it gives a result."""

    @functools.wraps(function)
    def guarded(*args: object, **options: object) -> object:
        result = function(*args, **options)
        io.note("reference", name)
        return result

    return guarded


def _guarded_rolls(io: CapturedIO) -> tuple[object, ...]:
    """`ROLLS` is the answer to the 421 exercise."""
    names = ("__getitem__", "__iter__", "index")
    methods = {name: guard(io, getattr(tuple, name), "dice421.ROLLS") for name in names}
    rolls: tuple[object, ...] = type("tuple", (tuple,), methods)(dice421.ROLLS)
    return rolls
