"""Watches one call, to find the line of the learner's from which a None came."""

import bisect
import dis
import functools
from inspect import CO_GENERATOR
from types import CodeType, FrameType
from typing import Any, NamedTuple

from arbitre._code import bytecode, frames

# The methods that change their object, and that beginners expect to return it.
_IN_PLACE = ("sort", "reverse", "append", "extend", "insert", "remove", "add", "update")

# All that `pass`, `...`, `return` and `return None` compile to.
_INERT = ("NOP", "LOAD_CONST", "RETURN_", "POP_TOP", "POP_ITER", "POP_EXCEPT", "RESUME")

# Instructions that drop a value or only test it, to which None is as good as False.
_HARMLESS = ("POP_", "TO_BOOL", "UNARY_NOT", "JUMP_IF")


class Origin(NamedTuple):
    #: "end" of a function, "placeholder" such as `pass`, "print", "in-place" method, or "value".
    kind: str
    file: str
    line: int
    #: The method if it is "in-place", or else the function.
    name: str


class NoneWatcher:
    """A profile function."""

    def __init__(self) -> None:
        #: The origin of the last None that was returned to code that is not the learner's.
        self.returned: Origin | None = None
        self._used: dict[FrameType, Origin] = {}
        self._kept: dict[FrameType, Origin] = {}
        self._printed: dict[FrameType, int] = {}

    @property
    def used(self) -> Origin | None:
        """The last None that some code took for a result, and did not get over."""
        return next(reversed(self._used.values()), None)

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        if not frames.is_learners(frame.f_code.co_filename):
            return
        if event == "c_return" and value is print:
            self._printed[frame] = frame.f_lineno
            self._give(frame, Origin("print", *frames.place(frame), frame.f_code.co_name))
        elif event == "c_return" and changes_in_place(value):
            self._give(frame, Origin("in-place", *frames.place(frame), value.__name__))
        elif event == "return":
            origin = self.origin_of_exit(frame) if value is None else None
            items = value if type(value) in (tuple, list) else (value,)
            if not any(item is None for item in items):
                self._used.pop(frame, None)
            self._kept.pop(frame, None)
            self._printed.pop(frame, None)
            if origin and frame.f_back and frames.is_learners(frame.f_back.f_code.co_filename):
                self._give(frame.f_back, origin)
            elif origin:
                self.returned = origin

    def _give(self, caller: FrameType, origin: Origin) -> None:
        steps, at = _position(caller)
        following = steps[min(at + 1, len(steps) - 1)].opname
        if not following.startswith(_HARMLESS):
            self._used.pop(caller, None)
            self._used[caller] = origin
        if following.startswith(("RETURN_", "STORE_FAST")):
            self._kept[caller] = origin

    def origin_of_exit(self, frame: FrameType) -> Origin | None:
        """None if the frame was left by an error or a yield, or if it has no answer to give."""
        code, (steps, at) = frame.f_code, _position(frame)
        has_no_answer = code.co_flags & CO_GENERATOR or code.co_name in ("<module>", "__init__")
        if has_no_answer or not steps[at].opname.startswith("RETURN_"):
            return None
        given = steps[at - (steps[at].opname == "RETURN_VALUE")]
        if given.opname not in ("LOAD_CONST", "RETURN_CONST"):
            if frame in self._kept and given.opname.startswith(("CALL", "LOAD_FAST", "STORE_FAST")):
                return self._kept[frame]
            kind = "value"
        elif code.co_name == "<lambda>":
            kind = "value"
        elif _is_written(code, given.offset):
            kind = "placeholder"
        else:
            kind = "print" if self._printed.get(frame, 0) >= frame.f_lineno else "end"
        return Origin(kind, *frames.place(frame), code.co_name)


def changes_in_place(method: Any) -> bool:
    is_collection = isinstance(getattr(method, "__self__", None), list | set | dict)
    return is_collection and method.__name__ in _IN_PLACE


@functools.lru_cache(maxsize=256)
def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def _position(frame: FrameType) -> tuple[list[dis.Instruction], int]:
    steps = _steps(frame.f_code)
    return steps, bisect.bisect(steps, frame.f_lasti, key=lambda step: step.offset) - 1


@functools.lru_cache(maxsize=256)
def _is_written(code: CodeType, offset: int) -> bool:
    """The None that Python adds at the end of a function takes the place of real instructions."""
    steps = list(bytecode.lines(code))
    places = {step.offset: getattr(step, "positions", line) for step, line in steps}
    beside = (step for step, _ in steps if places[step.offset] == places[offset])
    return all(step.opname.startswith(_INERT) for step in beside)
