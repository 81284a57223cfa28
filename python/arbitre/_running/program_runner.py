"""Runs a whole program, once for each call, from a worker and under a worker's limits."""

import dataclasses
import functools
import re
import shlex
from collections.abc import Callable, Container, Mapping, Sequence

from arbitre._core import ArbitreError, excerpt
from arbitre._model.calls import Calls, Fault, Limits, is_costly
from arbitre._model.programs import Run
from arbitre._model.text import Text, join, paragraph, pick, say, verbatim
from arbitre._running import program_host, sandbox
from arbitre._running.channel import LostError, MachineError, nothing
from arbitre._running.commands import Commands
from arbitre._running.launch import Launch
from arbitre._running.process import Process
from arbitre._running.runner import FIRST_CALL_FACTOR, Request, Runner

SECONDS_TO_BUILD = 60

_NO_LIMIT = -1

# The worker, and the two processes of a sandbox.
_OWN_PROCESSES = 3

_LAST_LINES = 20
_LONGEST_LINE = 300

_COLOURS = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")

# How a runtime lists its own calls, under the message that matters.
_FRAME = re.compile(r"\s+at .*(\bnode:|\(java\.base/|<anonymous>\)$)|Node\.js v\d")


class UnstartableError(ArbitreError):
    """The program could not be built, or the command does not lead to it."""

    def __init__(self, reason: Text) -> None:
        super().__init__(pick(reason))
        self.reason = reason


class ProgramRunner(Runner):
    """A call's arguments are the standard input, then what `Calls.adapter` needs with its `Run`.

    `files` are written in the worker's folder, and the commands run in its subfolder `start`.
    """

    arities = (1,)

    def __init__(
        self,
        name: str,
        commands: Commands,
        launch: Launch,
        files: Mapping[tuple[str, ...], bytes] | None = None,
        start: Sequence[str] = (),
    ) -> None:
        # The system's limit counts the unused stacks of threads as memory.
        limits = {**launch.limits, "RLIMIT_DATA": _NO_LIMIT, "new threads": sandbox.MAX_NEW_THREADS}
        children = sandbox.MAX_PROCESSES + _OWN_PROCESSES
        launch = dataclasses.replace(launch, limits=limits, children=children)
        super().__init__(functools.partial(Process, launch))
        self.name, self.commands = name, commands
        self._layout = program_host.lay_out, files or {}, start
        #: The latest run on each input.
        self.runs: dict[str, Run] = {}
        # The runs that can stand for a new one. After `reset`, each does so only once.
        self._unused: set[str] = set()
        self._is_reusing, self._has_run_out, self._longest = True, False, 0.0

    @property
    def is_quick_to_reset(self) -> bool:
        return False

    def reset(self) -> None:
        """Each run starts afresh anyway."""
        self._is_reusing = False

    def reuse_runs(self) -> None:
        """Have the runs that were made serve for another check."""
        self._is_reusing, self._unused, self._has_run_out = True, set(self.runs), False

    def read_code(
        self, forbidden: Sequence[str], lent: Container[str]
    ) -> tuple[bool, Fault | None]:
        return False, None

    def _look(self, request: Request) -> object:
        """Its worker holds no function to look at."""
        return None

    def build(self) -> None:
        """Raises `UnstartableError`. Later workers build the program again by themselves."""
        try:
            self._try_twice(lambda _: self._set_up_worker())
        except LostError as lost:
            raise self._not_built(Run(limit=lost.fault.kind)) from None

    def run(
        self,
        calls: Calls,
        limits: Limits,
        patience: int = 0,
        meanwhile: Callable[[], object] = nothing,
    ) -> list[object]:
        assert calls.adapter is not None
        if limits.seeks_none:
            # A program cannot be watched from inside.
            return [None] * len(calls.arguments)
        self.is_used = True
        outcomes: list[object] = []
        for given, *others in calls.arguments:
            # One new run at a time, so that the caller can keep its budget.
            if outcomes and (is_costly(outcomes[-1]) or given not in self._unused):
                break
            outcomes.append(calls.adapter(*others, self.run_on(given, limits.seconds)))
        return outcomes

    def run_on(self, given: str, timeout: float) -> Run:
        if given not in self._unused:
            self.runs[given] = self._new_run(given, timeout)
        if self._is_reusing or self.runs[given].limit:
            self._unused.add(given)
        else:
            self._unused.discard(given)
        return self.runs[given]

    def _new_run(self, given: str, timeout: float) -> Run:
        # Every run is a first call. Once one has had that time in vain, the verdict is known.
        seconds = FIRST_CALL_FACTOR * timeout
        if self._has_run_out:
            seconds = min(seconds, timeout + 2 * self._longest)

        def attempt(_: LostError | None) -> Run:
            if not self.is_running:
                self.build()
            before = self.seconds
            run = self._start(self.commands.run, given, seconds)
            self._longest = max(self._longest, self.seconds - before)
            return run

        try:
            run = self._try_twice(attempt)
        except LostError as lost:
            self._has_run_out = self._has_run_out or lost.fault.is_endless
            return Run(limit=lost.fault.kind)
        if run.limit:
            # With the worker goes whatever the program started.
            self.close()
        return run

    def _set_up_worker(self) -> None:
        if failure := self._ask(self._layout, SECONDS_TO_BUILD):
            self.close()
            raise MachineError("disk", failure)
        if self.commands.build:
            run = self._start(self.commands.build, None, SECONDS_TO_BUILD)
            if run.status or run.limit:
                self.close()
                raise self._not_built(run)

    def _start(self, command: Sequence[str], given: str | None, seconds: float) -> Run:
        """A build is given nothing."""
        data = (given or "").encode(errors="replace")
        request = program_host.start, command, data, given is None
        waiting = max(seconds, seconds / FIRST_CALL_FACTOR * self._waiting_factor)
        match self._ask(request, seconds, waiting):
            case [str(printed), str(errors), int(status), str(signal), str(limit)]:
                if signal == "SIGKILL":
                    self.close()
                    raise LostError(Fault("killed"), 0, ("", 0))
                return Run(_plain(printed), _plain(errors), status, signal, limit)
            case [True, str(why)]:
                raise MachineError("other", why)
            case [False, str(why)]:
                name = excerpt(command[0])
                raise UnstartableError(say("program-cannot-start", name=name, reason=excerpt(why)))
        self.close()
        raise LostError(Fault("crash"), 0, ("", 0))

    def _not_built(self, run: Run) -> UnstartableError:
        command, kind = shown(self.commands.build), run.limit or "error"
        reason = say("program-not-built", file=self.name, command=command, kind=kind)
        return UnstartableError(join("\n", [reason, verbatim(ending(run.errors))]))


def shown(command: Sequence[str]) -> str:
    """As it would be typed in a shell."""
    return excerpt(shlex.join(command), 1000)


def ending(message: str) -> str:
    """The last lines of a message, fit to be shown."""
    every = map(str.rstrip, message.split("\n"))
    lines = [line for line in every if line and not _FRAME.match(line)]
    kept = [
        line if len(line) <= _LONGEST_LINE else "..." + line[-_LONGEST_LINE:]
        for line in lines[-_LAST_LINES:]
    ]
    return paragraph("\n".join(["..."] * (len(lines) > len(kept)) + kept).expandtabs(4))


def _plain(output: str) -> str:
    return _COLOURS.sub("", output).replace("\r\n", "\n").removeprefix("\ufeff")
