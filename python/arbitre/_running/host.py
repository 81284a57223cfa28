"""Holds a learner's function and calls it, in a worker or else in the caller's process.

A request to a host is a function and its arguments: it is called with the host before them.
Its reply is made of snapshots.
"""

import functools
import io
import math
import pickle
import sys
import time
from collections.abc import Callable, Container, Sequence
from types import FrameType
from typing import Any

from arbitre import dice421
from arbitre._code import signatures
from arbitre._model import snapshots
from arbitre._model.calls import MAX_ARGUMENTS, Calls, Fault, Limits, Mends
from arbitre._running import progress_file
from arbitre._running.captured_io import CapturedIO
from arbitre._running.settings import Settings

# Setting a function up again is counted up to so many steps.
MAX_RESET_STEPS = 200_000

# Unpickling a large table takes time, though it executes no line.
_BYTES_PER_STEP = 10

# A batch returns once it holds so many printed characters, so that its reply is never too long.
_PRINTED_PER_BATCH = 1_000_000


class Abandoned(BaseException):
    """Ends a whole request, where there is no process to kill."""


class Host:
    def __init__(self, progress: progress_file.Writer) -> None:
        self.progress, self.io = progress, CapturedIO()
        #: What an earlier request left for later ones, such as a loaded program.
        self.loaded: Any = None
        #: In the caller's own process, the trace function that stops endless loops.
        self.watchdog: Callable[[FrameType, str, object], Any] | None = None
        #: Whether any function was called since this was last set to False.
        self.has_called = False
        self._function: Callable[..., object]
        self._make_again: Callable[[], Callable[..., object]]
        self._steps = 0

    def receive(self, pickled: bytes, settings: Settings) -> object:
        """Take a pickled function. Replies as `adopt` does."""

        def make() -> object:
            settings.apply()
            self._steps += len(pickled) // _BYTES_PER_STEP
            return _Unpickler(io.BytesIO(pickled)).load()

        return self.adopt(make)

    def adopt(self, make: Callable[[], Any], make_again: Callable[[], Any] | None = None) -> object:
        """Take a function. Replies with its first parameter and its arities, or a fault."""
        self._make_again = make_again or make
        self.progress.position[0] = 0
        try:
            self._function = function = make()
            # A partial refuses what cannot be called.
            functools.partial(function)
            reply: object = [first_parameter(function), arities(function), self._steps]
        except BaseException as error:
            reply = self.explain(error)
        return self.io.finish_call(reply)

    def reset(self, counts_steps: bool) -> object:
        """Take the same function again, with its variables as they first were."""
        self._steps, make = 0, self._make_again
        limits = Limits(0, MAX_RESET_STEPS)
        return self.adopt(self._counted(make, limits) if counts_steps else make, make)

    def read_code(self, forbidden: Sequence[str], lent: Container[str]) -> object:
        """Replies with whether the function is empty, and its first use of a forbidden name."""
        from arbitre._code import bytecode

        use = bytecode.first_use(self._function, forbidden, lent) if forbidden else None
        return [bytecode.is_empty(self._function), use and snapshots.fault("name", (), *use)]

    def has_classes(self) -> object:
        from arbitre._code import bytecode

        return bytecode.has_classes(self._function)

    def kept_variable(self) -> object:
        from arbitre._code import state

        return state.kept_variable(self._function)

    def run(self, calls: Calls, limits: Limits, patience: int, seconds: float) -> object:
        """Replies with the steps that were counted, then the outcomes of the first calls.

        It stops after a costly fault, once the first `patience` calls have all failed, or
        after `seconds`, so that the caller can follow its progress.
        """
        call, snapshot, captured = self._caller(calls, limits), snapshots.snapshot, self.io
        is_exact, in_place, position = (
            calls.is_exact,
            calls.may_work_in_place,
            self.progress.position,
        )
        self._steps, captured.skips_sleep = 0, limits.skips_sleep
        # In an exercise on another subject, arbitre's engines are mere tools.
        captured.allows_engines = is_exact and not calls.guards_engines
        self.has_called = True
        outcomes: list[object] = []
        clock, faults, printed = time.perf_counter, 0, 0
        deadline = clock() + seconds
        for position[0], arguments in enumerate(calls.arguments):
            try:
                outcome: Any = call(*arguments) if is_exact else snapshot(call(*arguments))
                if outcome is None and in_place:
                    outcome = {"outcome": [None, "", snapshot(arguments[0])]}
            except BaseException as error:
                outcome = self.explain(error)
            if captured.eventful:
                kept = arguments[1] if is_exact else 0
                outcome = captured.finish_call(outcome, kept, is_answer=True)
                printed += len(outcome["outcome"][1]) if _is_outcome(outcome) else 0
            outcomes.append(outcome)
            if type(outcome) is dict and "fault" in outcome:
                faults += 1
                if faults == len(outcomes) == patience or Fault(outcome["fault"][0]).is_costly:
                    break
            if clock() > deadline or (printed > _PRINTED_PER_BATCH and seconds < math.inf):
                break
        return [self._steps, *outcomes]

    def explain(self, error: BaseException) -> object:
        """The snapshot of an exception. In the caller's process, Ctrl-C is the user's own."""
        if isinstance(error, Abandoned):
            raise error
        if self.watchdog is not None:
            if isinstance(error, KeyboardInterrupt):
                raise error
            # Python drops a trace function that has raised.
            sys.settrace(self.watchdog)
        return self.io.explain(error)

    def _caller(self, calls: Calls, limits: Limits) -> Callable[..., object]:
        function = self._mended(limits.mends) if limits.mends else self._function
        position = self.progress.position

        def with_own_time_limit(*arguments: object) -> object:
            position[1] += 1
            return function(*arguments)

        call = functools.partial(calls.adapter, with_own_time_limit) if calls.adapter else function
        call = self._counted(call, limits) if limits.steps else call
        call = self._watched(call) if limits.seeks_none else call
        return _exactly(call) if calls.is_exact else call

    def _mended(self, mends: Mends) -> Callable[..., object]:
        from arbitre._running.mending import mended

        def afresh(*arguments: object) -> object:
            # Loading a file again moves the position, and counts as a file that is unused.
            index = self.progress.position[0]
            self._function = self._make_again()
            self.progress.position[0], self.has_called = index, True
            return mended(self._function, mends)(*arguments)

        return afresh if mends.starts_afresh else mended(self._function, mends)

    def _watched(self, function: Callable[..., object]) -> Callable[..., object]:
        from arbitre._code.exits import NoneWatcher

        def watched(*arguments: object) -> None:
            watcher, before = NoneWatcher(), sys.getprofile()
            sys.setprofile(watcher)
            try:
                function(*arguments)
                origin = watcher.returned
            except Exception:
                origin = watcher.used or watcher.returned
            finally:
                sys.setprofile(before)
            # Code that was made from a string has no line to show.
            if origin and origin.file != "<string>":
                kind, file, line, name = origin
                self.io.answer_with(snapshots.fault(kind, (), name, file, line))

        return watched

    def _counted(self, function: Callable[..., Any], limits: Limits) -> Callable[..., Any]:
        """The function, adding the steps of each call to `_steps`."""
        last = 0

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            if self.watchdog is not None:
                self.watchdog(frame, event, argument)
            if self._steps < last:
                self._steps += event != "opcode"
            elif limits.stops_past_steps:
                self.io.stop("steps")
            elif self.watchdog is None:
                sys.settrace(None)
            return trace

        def counted(*arguments: object) -> object:
            nonlocal last
            last = self._steps + limits.steps
            sys.settrace(trace)
            try:
                return function(*arguments)
            finally:
                sys.settrace(self.watchdog)

        return counted


def _is_outcome(outcome: object) -> bool:
    return type(outcome) is dict and "outcome" in outcome


def _exactly(function: Callable[..., object]) -> Callable[[bytes, int], object]:
    """The function, taking pickled arguments and giving the whole of its outcome."""
    from arbitre._model.values import encode

    def call(pickled: bytes, length: int) -> object:
        try:
            arguments = pickle.loads(pickled)
        except Exception as error:
            return snapshots.fault("arguments", (), f"{type(error).__name__}: {error}")
        before = encode(arguments, length)
        value = encode(function(*arguments), length)
        after = encode(arguments, length)
        return {"outcome": [value, "", None if after == before else after]}

    return call


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, name: str) -> object:
        return getattr(dice421, name)


def arities(function: Callable[..., object]) -> list[int]:
    """The numbers of arguments that a function may be called with."""
    counts = range(MAX_ARGUMENTS + 1)
    try:
        signature = signatures.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):
        return list(counts)

    def binds(count: int) -> bool:
        try:
            signature.bind(*range(count))
        except TypeError:
            return False
        return True

    return list(filter(binds, counts))


def first_parameter(function: Callable[..., object]) -> str:
    try:
        return next(iter(signatures.signature(function).parameters), "")
    except (TypeError, ValueError):
        return ""
