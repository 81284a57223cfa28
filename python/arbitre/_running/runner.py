"""Runs calls on one function, and replaces its worker whenever that is lost.

Whatever the machine may have caused is tried again in a new worker. It becomes a `Fault` of
the function only if it happens again and the function can be its cause.
"""

import contextlib
import dataclasses
import functools
import math
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from arbitre._model.calls import MAX_ARGUMENTS, Calls, Fault, Limits
from arbitre._running.channel import UNPLACED, Channel, LostError, MachineError, nothing
from arbitre._running.host import MAX_RESET_STEPS, Host
from arbitre._running.launch import Launch
from arbitre._running.process import Process
from arbitre._running.settings import Settings

Request: TypeAlias = Sequence[object]

_Reply = TypeVar("_Reply")

# The first call may build tables.
FIRST_CALL_FACTOR = 5

# A call that waited too long may wait so much longer on its second try.
_SECOND_TRY_FACTOR = 3

# How many workers may be lost for no reason that a second try finds.
_MAX_ACCIDENTS = 3

_SECONDS_TO_SET_UP = 60

# A batch returns after so long, so that the caller can keep its budget.
_SECONDS_PER_BATCH = 0.25


class Runner:
    #: The function, as the learner would write it in a call, and what its signature says.
    name = ""
    arities: Container[int] = ()
    first_parameter = ""
    #: Whether no worker could take the function, so that the caller's own object is called.
    is_in_process = False

    def __init__(self, connect: Callable[[], Channel]) -> None:
        #: The steps that were counted in the last batch.
        self.steps = 0
        self._connect = connect
        self._channel: Channel | None = None
        self._earlier_seconds = 0.0
        self._accidents = 0
        #: How many second tries have succeeded. Each lost what the function had kept.
        self.recoveries = 0
        # The requests that give a new worker its function.
        self._set_up: list[Request] = []
        #: Whether the function was called since it was last set up.
        self.is_used = self._has_answered = False
        # The functions that have had the longer time of a first call in vain.
        self._lost_first_call: set[str] = set()
        self._waiting_factor, self._is_known_to_block = 1, False
        self._reset_steps: int | None = None
        self._first_call_steps = 0

    @classmethod
    def in_workers(cls, launch: Launch) -> "Runner":
        """Under Pyodide, they are Web Workers if the page has them, and else in this process."""
        if sys.platform != "emscripten":
            return cls(functools.partial(Process, launch))
        from arbitre._running.browser import inline_worker, web_worker

        if web_worker.start_worker is not None and launch.scratch is not None:
            return cls(web_worker.WebWorkers(launch))
        return cls(functools.partial(inline_worker.InlineWorker, launch))

    @property
    def seconds(self) -> float:
        """What all calls have cost, except those that never ended."""
        return self._earlier_seconds + (self._channel.seconds if self._channel else 0)

    @property
    def is_quick_to_reset(self) -> bool:
        """Whether making the function, and its first call, took few steps."""
        return (self._reset_steps or 0) + self._first_call_steps < MAX_RESET_STEPS

    @property
    def is_running(self) -> bool:
        return self._channel is not None

    def start(self) -> Channel:
        self._channel = self._channel or self._connect()
        return self._channel

    def close(self) -> None:
        self._earlier_seconds, channel, self._channel = self.seconds, self._channel, None
        self.is_used = False
        if channel is not None:
            channel.close()

    def load(self, request: Request, seconds: float) -> object:
        """The reply to a request that every later worker gets first. Raises `LostError`."""
        self._set_up = [request]
        return self._try_twice(lambda _: self._ask(request, seconds, seconds))

    def ask(self, request: Request, seconds: float) -> object:
        """The reply to a request about what was loaded. Raises `LostError`."""

        def attempt(_: LostError | None) -> object:
            if self._channel is None:
                self._ask(self._set_up[0], _SECONDS_TO_SET_UP)
            return self._ask(request, seconds, seconds)

        return self._try_twice(attempt)

    def adopt(self, name: str, request: Request, *, after_load: bool = False) -> Fault | None:
        """Have the host take a function, or say why it could not."""
        self.name, self._set_up = name, [*self._set_up[:after_load], request]
        self._reset_steps, self._first_call_steps = None, 0
        self._waiting_factor, self._is_known_to_block = 1, False
        self.arities = range(MAX_ARGUMENTS + 1)
        return self._prepare(request)

    def reset(self) -> None:
        """Make the function forget what earlier calls left in its variables."""
        if self.is_used:
            self._prepare((Host.reset, self._reset_steps is None))

    def read_code(
        self, forbidden: Sequence[str], lent: Container[str]
    ) -> tuple[bool, Fault | None]:
        """Whether the function's body is empty, and where it first uses a forbidden name."""
        match self._look((Host.read_code, forbidden, lent)):
            case [bool(is_empty), Fault() | None as use]:
                return is_empty, use
        if forbidden:
            raise MachineError("lost")
        return False, None

    def has_classes(self) -> bool:
        """Whether the learner has classes of their own, which the function may expect."""
        return self._look((Host.has_classes,)) is True

    def kept_variable(self) -> str:
        """One in which the function seems to keep something between calls, or else ""."""
        return name if isinstance(name := self._look((Host.kept_variable,)), str) else ""

    def _look(self, request: Request) -> object:
        """The reply to a question about the function's code, or None."""
        if self._channel is not None or self._prepare() is None:
            with contextlib.suppress(LostError):
                return self._ask(request, _SECONDS_TO_SET_UP)
        return None

    def run(
        self,
        calls: Calls,
        limits: Limits,
        patience: int = 0,
        meanwhile: Callable[[], object] = nothing,
    ) -> list[object]:
        """The outcomes of the first calls: at least one, and none after a costly fault.

        With `patience`, it also stops once so many first calls have all failed.
        """
        if not self.is_used:
            calls = calls.first(1)

        def attempt(earlier: LostError | None) -> list[object]:
            if earlier is None:
                return self._run(calls, limits, patience, _SECONDS_PER_BATCH, meanwhile)
            return self._run(calls.first(max(earlier.index, 0) + 1), limits, patience, math.inf)

        try:
            outcomes = self._try_twice(attempt)
        except LostError as lost:
            if not self._has_answered:
                self._lost_first_call.add(self.name)
            # The outcomes before the lost call went with the worker.
            count = lost.index if 0 < lost.index < len(calls.arguments) else 0
            outcomes = []
            while len(outcomes) < count:
                rest = dataclasses.replace(calls, arguments=calls.arguments[len(outcomes) : count])
                outcomes += self.run(rest, limits)
                if isinstance(last := outcomes[-1], Fault) and last.is_costly:
                    return outcomes
            outcomes.append(lost.fault)
        if isinstance(last := outcomes[-1], Fault) and last.kind == "memory":
            self.close()
        return outcomes

    def _run(
        self,
        calls: Calls,
        limits: Limits,
        patience: int,
        seconds: float,
        meanwhile: Callable[[], object] = nothing,
    ) -> list[object]:
        if self._channel is None and (fault := self._prepare()):
            self.close()
            return [fault]
        # A call that raised may not have reached the slow part, so it does not count as first.
        is_first = not self._has_answered and self.name not in self._lost_first_call
        limit = limits.seconds * (FIRST_CALL_FACTOR if is_first else 1)
        is_counted = not self.is_used and not limits.steps and self.is_quick_to_reset
        self.is_used = True
        if is_counted:
            limits = dataclasses.replace(limits, steps=MAX_RESET_STEPS)
        waiting = max(limit, limits.seconds * self._waiting_factor)
        match self._ask((Host.run, calls, limits, patience, seconds), limit, waiting, meanwhile):
            case [int(steps), *outcomes] if 0 < len(outcomes) <= len(calls.arguments):
                self.steps = steps
            case _:
                self.close()
                raise LostError(Fault("crash"), 0, ("", 0))
        if is_counted:
            self._first_call_steps = max(self._first_call_steps, self.steps)
        self._has_answered = self._has_answered or not all(type(own) is Fault for own in outcomes)
        return outcomes

    def _prepare(self, request: Request | None = None) -> Fault | None:
        """Send a request that gives the function. A new worker gets the whole set-up instead."""

        def attempt(_: LostError | None) -> object:
            requests = [request] if request and self._channel else self._set_up
            return [self._ask(own, _SECONDS_TO_SET_UP) for own in requests][-1]

        self.is_used = self._has_answered = False
        try:
            reply = self._try_twice(attempt)
        except LostError as lost:
            reply = lost.fault
        match reply:
            case [str(first_parameter), list(arities), int(steps)]:
                self.first_parameter, self.arities = first_parameter, arities
                if request and request[0] is Host.reset and self._reset_steps is None:
                    self._reset_steps = steps
                return None
        if not isinstance(reply, Fault) or reply.is_costly:
            self.close()
        return reply if isinstance(reply, Fault) else Fault("crash")

    def _ask(
        self,
        request: Request,
        seconds: float,
        waiting: float = _SECONDS_TO_SET_UP,
        meanwhile: Callable[[], object] = nothing,
    ) -> object:
        try:
            return self.start().ask(request, seconds, waiting, meanwhile)
        except BaseException:
            self.close()
            raise

    def _try_twice(self, attempt: Callable[[LostError | None], _Reply]) -> _Reply:
        """`attempt` is given the earlier loss, on its second try."""
        try:
            return attempt(None)
        except LostError as lost:
            first, kind = lost, lost.fault.kind
        if kind == UNPLACED:
            return self._try_twice(attempt)
        if kind in ("timeout", "memory") or (kind == "blocked" and self._is_known_to_block):
            raise first
        if kind == "blocked":
            self._waiting_factor = _SECOND_TRY_FACTOR
        try:
            reply = attempt(first)
        except LostError as again:
            if again.fault.kind in ("killed", "stalled"):
                raise MachineError(again.fault.kind) from again
            if again.fault.kind == "blocked":
                self._waiting_factor, self._is_known_to_block = 1, True
            raise
        self.recoveries += 1
        self._accidents += kind != "blocked"
        if self._accidents > _MAX_ACCIDENTS:
            raise MachineError("lost")
        return reply


@contextlib.contextmanager
def holding(
    name: str,
    function: Callable[..., object],
    pickles: Iterable[bytes],
    meanwhile: Callable[[], object] = nothing,
    launch: Launch | None = None,
) -> Iterator[Runner]:
    """A runner for a function of this process: in a worker, if one of its pickles opens there."""
    with contextlib.closing(Runner.in_workers(launch or Launch())) as runner:
        is_sent = False
        with contextlib.suppress(MachineError):
            # The rest is done while the worker starts.
            runner.start()
            meanwhile()
            requests = ((Host.receive, way, Settings.current()) for way in pickles)
            is_sent = any(runner.adopt(name, request) is None for request in requests)
        if is_sent:
            yield runner
            return
    from arbitre._running.inline import InProcess

    runner = Runner(InProcess)
    runner.is_in_process = True
    runner.adopt(name, (Host.adopt, lambda: function))
    yield runner
