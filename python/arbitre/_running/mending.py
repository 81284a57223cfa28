"""Calls a function as if one slip, in it or in its helpers, were mended.

This never makes a verdict. It only shows how much of the code is right behind that slip.
"""

import dis
import functools
import sys
from collections.abc import Callable, Mapping
from inspect import CO_GENERATOR
from types import CodeType, FrameType, FunctionType
from typing import Any

from arbitre._code import bytecode, frames
from arbitre._code.exits import NoneWatcher, changes_in_place
from arbitre._model import values
from arbitre._model.calls import Mends


def mended(function: Callable[..., object], mends: Mends) -> Callable[..., object]:
    names: dict[str, Any] = getattr(function, "__globals__", {})
    helpers = {
        name: own
        for name, own in names.items()
        if isinstance(own, FunctionType) and frames.is_learners(own.__code__.co_filename)
    }
    watcher = _Watcher(mends.guess or "last")

    def stand_in(own: Any, known: Mapping[str, str], owes_an_answer: bool) -> Callable[..., object]:
        owes_an_answer = owes_an_answer or _is_silent(own.__code__)
        if watcher.guess == "dropped":
            own = _keeping_its_last_value(own)

        def with_answer(*given: object, **named: object) -> object:
            if known and not named and (answer := known.get(values.encode(given))):
                return values.decode(answer, lambda _module, _name: None)
            result = own(*given, **named)
            is_forgotten = result is None and (owes_an_answer or watcher.has_lost_a_list)
            return watcher.in_hand if is_forgotten else result

        return with_answer

    stand_ins = {
        name: stand_in(own, mends.known.get(name, {}), name in mends.known or own is function)
        for name, own in helpers.items()
        if mends.guess or name in mends.known
    }
    is_mended = mends.guess and isinstance(function, FunctionType)
    first = stand_in(function, {}, True) if is_mended else function

    def call(*arguments: object) -> object:
        before = sys.getprofile()
        names.update(stand_ins)
        sys.setprofile(watcher if mends.watches else before)
        try:
            return first(*arguments)
        finally:
            sys.setprofile(before)
            names.update(helpers)

    return call


class _Watcher(NoneWatcher):
    def __init__(self, guess: str) -> None:
        super().__init__()
        self.guess = guess
        #: What the function that has just ended without an answer may have meant to return.
        self.in_hand: object = None
        #: Whether it returned the None of a method such as `sort`.
        self.has_lost_a_list = False
        self._changed: dict[FrameType, tuple[int, object]] = {}

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        if not frames.is_learners(frame.f_code.co_filename):
            return
        if event == "c_return" and changes_in_place(value):
            self._changed[frame] = frame.f_lineno, value.__self__
        elif event == "return":
            origin = self.origin_of_exit(frame) if value is None else None
            changed = self._changed.pop(frame, (0, None))
            self.has_lost_a_list = origin is not None and origin.kind == "in-place"
            self.in_hand = origin and self._meant(frame, changed)
        super().__call__(frame, event, value)

    def _meant(self, frame: FrameType, changed: tuple[int, object]) -> object:
        code, variables = frame.f_code, frame.f_locals
        assignments = _assignments(code)
        assigned = list(dict.fromkeys(name for name, _ in assignments))
        match self.guess:
            case "argument":
                return variables.get(code.co_varnames[0]) if code.co_argcount else None
            case "first":
                return variables.get(assigned[0]) if assigned else None
            case "second":
                return variables.get(assigned[1]) if assigned[1:] else None
            case "pair":
                return tuple(map(variables.get, assigned[:2])) if assigned[1:] else None
        # The collection that it last changed, or the variable that its code assigns after that.
        name, line = max(reversed(assignments), key=lambda own: own[1], default=("", 0))
        return variables.get(name) if line > changed[0] else changed[1]


@functools.lru_cache(maxsize=256)
def _assignments(code: CodeType) -> list[tuple[str, int]]:
    """Each variable that is assigned, other than by a loop, with the line."""
    steps = [own for own in bytecode.lines(code) if own[0].opname != "EXTENDED_ARG"]
    stores, is_in_loop_header = [], False
    for step, line in steps:
        is_store = step.opname.startswith(("STORE_FAST", "STORE_DEREF"))
        if is_store and not is_in_loop_header:
            stores.append((step.argval if isinstance(step.argval, str) else step.argval[0], line))
        is_in_loop_header = step.opname == "FOR_ITER" or (
            is_in_loop_header and (is_store or step.opname.startswith("UNPACK_"))
        )
    looped = {step.argval for step, _ in steps if step.opname == "LOAD_FAST_AND_CLEAR"}
    return [own for own in stores if own[0] not in looped]


@functools.lru_cache(maxsize=256)
def _is_silent(code: CodeType) -> bool:
    """Whether no path returns a value. A helper that sometimes does may mean its None."""
    steps = [step for step, _ in bytecode.lines(code)]
    given = (
        steps[at - (step.opname == "RETURN_VALUE")]
        for at, step in enumerate(steps)
        if step.opname in ("RETURN_VALUE", "RETURN_CONST")
    )
    return all(own.opname.endswith("_CONST") and own.argval is None for own in given)


def _keeping_its_last_value(function: FunctionType) -> FunctionType:
    """A copy that returns the value of an expression which it drops just before it ends."""
    code = function.__code__
    if code.co_flags & CO_GENERATOR:
        return function
    steps = [step for step in dis.get_instructions(code) if step.opname != "NOP"]
    patched = bytearray(code.co_code)
    for at, step in enumerate(steps):
        following = [(own.opname, own.argval) for own in steps[at + 1 : at + 3]]
        is_last = following[:1] == [("RETURN_CONST", None)] or following == [
            ("LOAD_CONST", None),
            ("RETURN_VALUE", None),
        ]
        if step.opname == "POP_TOP" and is_last:
            patched[step.offset] = dis.opmap["RETURN_VALUE"]
    code = code.replace(co_code=bytes(patched))
    copy = FunctionType(code, function.__globals__, None, None, function.__closure__)
    copy.__defaults__, copy.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
    return copy
