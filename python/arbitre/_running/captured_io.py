"""Keeps what a learner's code prints, and stops it if it asks for input or tries to exit."""

import builtins
import contextlib
import os
import sys
import time
from collections.abc import Iterator
from io import TextIOBase
from typing import Any, NoReturn

from arbitre._code import frames
from arbitre._model import snapshots
from arbitre._running import data_files

# Characters that one call may print.
FLOOD = 1_000_000

# How many are kept, unless the batch is exact: fewer beside a value, where most are a trace.
_KEPT = 4000
_KEPT_BESIDE_A_VALUE = 1000


class Stopped(BaseException):
    """Ends a call. It is no `Exception`, so that most handlers let it through."""


class CapturedIO:
    def __init__(self) -> None:
        # Whether anything happened since `finish_call`. It is tested after every call.
        self.eventful = False
        self.skips_sleep = self.allows_engines = False
        self._printed: list[str] = []
        self._written = 0
        self._fault: object = None

    def write(self, text: str, *, keep: bool) -> None:
        self.eventful = True
        self._written += len(text)
        if self._written > FLOOD:
            self.stop("flood")
        if keep:
            self._printed.append(text)

    def note(self, kind: str, detail: str = "") -> None:
        """Spoil the call in progress, whatever it goes on to return."""
        self.eventful = True
        if self._fault is None and not (kind == "reference" and self.allows_engines):
            stack = frames.stack(sys._getframe())
            place = frames.innermost(map(frames.place, stack))
            self._fault = snapshots.fault(kind, (), detail, *place)

    def answer_with(self, fault: object) -> None:
        """Have the call in progress give this, unless it is spoiled."""
        self.eventful, self._fault = True, self._fault or fault

    def stop(self, kind: str, detail: str = "") -> NoReturn:
        self.note(kind, detail)
        raise Stopped

    @property
    def has_printed(self) -> bool:
        return any(map(str.strip, self._printed))

    def forget(self) -> tuple[str, bool]:
        """Drop all that has happened in this call. Gives what it printed, and if it was spoiled."""
        happened = "".join(self._printed)[-_KEPT:], self._fault is not None
        self._printed, self._written, self._fault = [], 0, None
        return happened

    def finish_call(self, outcome: Any, kept: int = 0, *, is_answer: bool = False) -> object:
        """A call's snapshot, with what happened around it. All is then ready for the next.

        What was printed goes with a value only if that `is_answer`.
        """
        fault, printed = self._fault, "".join(self._printed)
        self.eventful, self._printed, self._written, self._fault = False, [], 0, None
        if fault is not None:
            return fault
        if isinstance(outcome, dict) and "outcome" in outcome:
            outcome["outcome"][1] = printed[-kept:] if kept else _ends(printed, _KEPT)
        elif outcome is None and printed.strip():
            return {"outcome": [None, _ends(printed, _KEPT), None]}
        elif is_answer and printed.strip() and not (type(outcome) is dict and "fault" in outcome):
            return {"outcome": [outcome, _ends(printed, _KEPT_BESIDE_A_VALUE), None]}
        return outcome

    def explain(self, error: BaseException) -> object:
        """The snapshot of an exception."""
        kinds = {SystemExit: "exit", MemoryError: "memory", RecursionError: "recursion"}
        place = frames.raised_at(error.__traceback__)
        # The frames may hold all the memory there is.
        error.__traceback__ = None
        try:
            detail = str(error)
        except BaseException:
            detail = ""
        names = [kind.__name__ for kind in type(error).__mro__]
        return snapshots.fault(kinds.get(type(error), "error"), names, detail, *place)

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        sleep = time.sleep
        with contextlib.ExitStack() as stack:
            for owner, name, value in [
                (sys, "stdout", _Output(self, keep=True)),
                (sys, "stderr", _Output(self, keep=False)),
                (sys, "stdin", _Input(self)),
                (builtins, "input", lambda *_: self.stop("input")),
                (builtins, "display", lambda *values, **_: print(*values)),
                (time, "sleep", lambda seconds: sleep(0 if self.skips_sleep else seconds)),
                (os, "_exit", lambda *_: self.stop("exit")),
                *data_files.REPLACEMENTS,
            ]:
                stack.enter_context(replaced(owner, name, value))
            yield


def _ends(text: str, limit: int) -> str:
    """The first lines and the last ones, as an answer may come before a trace or after it."""
    # An object's address differs from one run to the next, and could pass for an answer.
    text = snapshots.ADDRESS.sub("", text)
    if len(text) <= limit:
        return text
    start, end = text[: limit // 8].rpartition("\n")[0], text[-(limit - limit // 8) :]
    return f"{start}\n{end.strip().partition(chr(10))[2] or end}"


@contextlib.contextmanager
def replaced(owner: object, name: str, value: object) -> Iterator[None]:
    before = vars(owner).get(name, owner)
    setattr(owner, name, value)
    try:
        yield
    finally:
        if before is owner:
            delattr(owner, name)
        else:
            setattr(owner, name, before)


class _Output(TextIOBase):
    encoding = "utf-8"

    def __init__(self, io: CapturedIO, *, keep: bool) -> None:
        self._io, self._keep = io, keep

    def write(self, text: str, /) -> int:
        self._io.write(str.__str__(text), keep=self._keep)
        return len(text)

    def close(self) -> None:
        """It outlives any call."""


class _Input(TextIOBase):
    def __init__(self, io: CapturedIO) -> None:
        self._io = io

    def read(self, size: int | None = -1, /) -> NoReturn:
        self._io.stop("input")

    def readline(self, size: int | None = -1, /) -> NoReturn:
        self._io.stop("input")

    def close(self) -> None:
        """`exit()` closes it."""
