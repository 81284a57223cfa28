"""The `Channel` to a host in the caller's own interpreter, which behaves as a worker does.

It is sent copies, has surroundings of its own, and is lost when a call goes on for too long.
Only a single long call of compiled code, such as `sum(range(10**12))`, cannot be stopped.
"""

import contextlib
import pickle
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType
from typing import NoReturn

from arbitre._code import frames
from arbitre._model import snapshots
from arbitre._model.calls import Fault
from arbitre._running import progress_file, reference_guard, wire
from arbitre._running.browser import alarm, memory
from arbitre._running.browser.surroundings import Surroundings
from arbitre._running.captured_io import replaced
from arbitre._running.channel import LostError, MachineError, nothing
from arbitre._running.host import Abandoned, Host
from arbitre._running.launch import MEMORY, Launch
from arbitre._running.progress_file import IDLE

#: Python is so many times slower in a browser, so that its seconds count for that much less.
SLOWDOWN = 2

# There is no clock of processor time. A longer gap between two ticks may be a closed laptop.
_LONGEST_GAP = 0.5

# Right code may raise these here: there are no threads or processes, sizes have 32 bits, and the
# stack is small.
_UNSUPPORTED = (
    *("can't start new thread", "does not support processes", "Function not implemented"),
    *("too large to convert to C", "into an index-sized integer", "Stack overflow (used"),
)

_clock = time.monotonic


class InlineWorker:
    def __init__(
        self,
        launch: Launch,
        progress: progress_file.Writer | None = None,
        on_tick: Callable[[], None] = nothing,
    ) -> None:
        # It puts back the files that an earlier worker may have changed.
        launch.wrap(Path())
        self.seconds = 0.0
        self._surroundings, self._on_tick = Surroundings(launch), on_tick
        self._host = Host(progress or progress_file.Writer(bytearray(progress_file.SIZE)))

    def ask(
        self,
        request: Sequence[object],
        seconds: float,
        waiting: float,
        meanwhile: Callable[[], object],
    ) -> object:
        pickled = pickle.dumps(request)
        try:
            data = self.reply_to(pickled, seconds, waiting)
        except LostError:
            raise
        except Exception as error:
            raise MachineError("browser", error) from error
        return read_reply(data, request)

    def reply_to(self, request: bytes, seconds: float, waiting: float) -> bytes:
        host, hooks = self._host, (sys.gettrace(), sys.getprofile())
        host.progress.position[0] = IDLE
        watch = _Watch(host.progress, seconds, waiting, self._on_tick)
        with (
            self._surroundings.entered(),
            replaced(time, "sleep", watch.sleep),
            host.io.installed(),
            reference_guard.installed(host.io),
            alarm.ticking(watch.tick, watch.interrupt),
            contextlib.suppress(Abandoned),
        ):
            function, *arguments = pickle.loads(request)
            try:
                sys.settrace(None)
                watch.is_armed = True
                # Compiling a file may need all the stack that there is.
                with memory.shallow_stack() if function is Host.run else contextlib.nullcontext():
                    reply = function(host, *arguments)
            finally:
                watch.is_armed = False
                sys.settrace(hooks[0])
                sys.setprofile(hooks[1])
        self.seconds += watch.finish()
        if watch.ending is not None:
            raise watch.ending
        return snapshots.dumps_within(reply, wire.MAX_REPLY)

    def close(self) -> None:
        """There is nothing to end."""


def read_reply(data: bytes, request: Sequence[object]) -> object:
    """Raises `MachineError` where a call has failed for want of what a browser lacks."""
    reply = snapshots.loads(data)
    if request[0] is Host.run and isinstance(reply, list) and b'"fault"' in data:
        for detail in {own.detail for own in reply if type(own) is Fault}:
            if any(words in detail for words in _UNSUPPORTED):
                raise MachineError("browser", detail)
    return reply


class _Watch:
    """Follows one request, and ends it as a worker's caller would."""

    def __init__(
        self,
        progress: progress_file.Writer,
        seconds: float,
        waiting: float,
        on_tick: Callable[[], None],
    ) -> None:
        self.is_armed = False
        self.ending: BaseException | None = None
        self._progress, self._on_tick = progress, on_tick
        self._seconds, self._waiting = seconds, waiting
        self._position = tuple(progress.position)
        # The cost of the calls that have ended, then that of the one in progress.
        self._earlier = self._working = self._asleep = 0.0
        self._is_asleep, self._when, self._memory = False, _clock(), memory.heap_size()
        self._lasting: list[FrameType] = []

    def tick(self, frame: FrameType | None) -> None:
        if not self.is_armed:
            return
        if self.ending is not None:
            alarm.abandon()
        self._count()
        self._lasting = frames.lasting(self._lasting, frames.stack(frame))
        self._on_tick()
        if self._position[0] == IDLE:
            return
        if self._working > self._seconds:
            self._lose("timeout")
        if self._asleep > self._waiting:
            self._lose("blocked")
        if memory.heap_size() > max(self._memory, MEMORY):
            self._lose("memory")

    def interrupt(self) -> None:
        self.ending = KeyboardInterrupt()
        if self.is_armed:
            alarm.abandon()

    def sleep(self, seconds: float) -> None:
        """Pyodide's own cannot be interrupted."""
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        if seconds:
            self._count()
            if self._asleep + seconds > self._waiting:
                self._lasting = frames.stack(sys._getframe())
                self._lose("blocked")
            end, self._is_asleep = _clock() + seconds, True
            while _clock() < end:
                pass
            self._count()
            self._is_asleep = False

    def finish(self) -> float:
        """What the request has cost. A call that never ends says nothing of the others."""
        if self.ending is not None:
            return self._earlier
        self._count()
        return self._earlier + self._working + self._asleep

    def _count(self) -> None:
        before, self._when = self._when, _clock()
        gap = min(self._when - before, _LONGEST_GAP)
        if self._is_asleep:
            self._asleep += gap
        else:
            self._working += gap / SLOWDOWN
        if (position := tuple(self._progress.position)) != self._position:
            self._earlier += self._working + self._asleep
            self._position, self._working, self._asleep, self._lasting = position, 0.0, 0.0, []

    def _lose(self, kind: str) -> NoReturn:
        place = frames.innermost(map(frames.place, self._lasting))
        loading = self._progress.place(progress_file.LOADING)
        self.ending = LostError(Fault(kind, (), "", *place), self._position[0], loading)
        self._lasting = []
        alarm.abandon()
