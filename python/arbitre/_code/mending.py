"""Calls a function as if it, and its helpers, returned the value that they forgot to return.

This never makes a verdict. It only shows how much of the code is right behind that one slip.
"""

import functools
import sys
from collections.abc import Callable
from types import CodeType, FrameType, FunctionType
from typing import Any

from arbitre._code import bytecode, frames
from arbitre._code.exits import NoneWatcher, changes_in_place


class _Watcher(NoneWatcher):
    def __init__(self) -> None:
        super().__init__()
        #: What the function that has just ended had in hand, if it forgot to return it.
        self.forgotten: object = None
        self._changed: dict[FrameType, tuple[int, object]] = {}

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        if not frames.is_learners(frame.f_code.co_filename):
            return
        if event == "c_return" and changes_in_place(value):
            self._changed[frame] = frame.f_lineno, value.__self__
        elif event == "return":
            origin = self.origin_of_exit(frame) if value is None else None
            changed = self._changed.pop(frame, (0, None))
            # A function that sometimes returns a value may mean its None.
            is_forgotten = origin is not None and (
                origin.kind == "in-place" or (origin.kind == "end" and _is_silent(frame.f_code))
            )
            self.forgotten = _last_value(frame, changed) if is_forgotten else None
        super().__call__(frame, event, value)


def _last_value(frame: FrameType, changed: tuple[int, object]) -> object:
    """The collection that it last changed, or the variable that its code assigns after that."""
    name, line = _last_assignment(frame.f_code)
    return frame.f_locals.get(name) if line > changed[0] else changed[1]


@functools.lru_cache(maxsize=256)
def _last_assignment(code: CodeType) -> tuple[str, int]:
    steps = list(bytecode.lines(code))
    loops = {line for step, line in steps if step.opname == "FOR_ITER"}
    stores = [
        (step.argval, line)
        for step, line in steps
        if step.opname in ("STORE_FAST", "STORE_DEREF") and isinstance(step.argval, str)
    ]
    # A line that loops assigns its own variable first, and a comprehension's result last.
    return max(
        reversed(stores), key=lambda own: (own[1] not in loops, own[1] or 0), default=("", 0)
    )


@functools.lru_cache(maxsize=256)
def _is_silent(code: CodeType) -> bool:
    """Whether no path returns a value."""
    steps = [step for step, _ in bytecode.lines(code)]
    given = (
        steps[at - (step.opname == "RETURN_VALUE")]
        for at, step in enumerate(steps)
        if step.opname in ("RETURN_VALUE", "RETURN_CONST")
    )
    return all(own.opname.endswith("_CONST") and own.argval is None for own in given)


def mended(function: Callable[..., object]) -> Callable[..., object]:
    names: dict[str, Any] = getattr(function, "__globals__", {})
    helpers = {
        name: own
        for name, own in names.items()
        if isinstance(own, FunctionType) and frames.is_learners(own.__code__.co_filename)
    }

    def call(*arguments: object) -> object:
        watcher, before = _Watcher(), sys.getprofile()

        def with_answer(own: Callable[..., object], /, *given: object, **named: object) -> object:
            result = own(*given, **named)
            return watcher.forgotten if result is None else result

        names.update({name: functools.partial(with_answer, own) for name, own in helpers.items()})
        sys.setprofile(watcher)
        try:
            return with_answer(function, *arguments)
        finally:
            sys.setprofile(before)
            names.update(helpers)

    return call
