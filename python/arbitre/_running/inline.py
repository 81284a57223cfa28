"""The `Channel` to a host in the caller's own process, for where no worker can run.

This is best effort. A trace function stops an endless loop, unless a bare `except:`
catches that, and nothing limits memory.
"""

import dis
import functools
import sys
import time
from collections.abc import Sequence
from types import CodeType, FrameType
from typing import Any

from arbitre._code import frames
from arbitre._model import snapshots
from arbitre._running import progress_file, reference_guard
from arbitre._running.host import Host

# Here a call that waits cannot be told from a busy machine, so it gets this much longer.
_WAITING_FACTOR = 15

_EVENTS_BETWEEN_CLOCKS = 32


class InProcess:
    def __init__(self) -> None:
        self.seconds = 0.0
        self._host = Host(progress_file.Writer(bytearray(progress_file.SIZE)))
        self._calls = 0

    def ask(
        self, request: Sequence[Any], seconds: float, waiting: float, meanwhile: object
    ) -> object:
        host, engines, position = (
            self._host,
            reference_guard.engines(),
            self._host.progress.position,
        )
        current, events, deadlines = -1, 0, (0.0, 0.0)

        def watchdog(frame: FrameType, *_: object) -> Any:
            nonlocal current, events, deadlines
            if current != (call := position[0] + position[1]):
                current, events, self._calls = call, 0, self._calls + 1
                # Watching for engines is slow, so it is done on a sample of the calls.
                sys.setprofile(profile if self._calls < 500 or self._calls % 50 == 0 else None)
            events += 1
            if events == _EVENTS_BETWEEN_CLOCKS:
                deadlines = (
                    time.thread_time() + seconds,
                    time.monotonic() + _WAITING_FACTOR * waiting,
                )
            elif events % _EVENTS_BETWEEN_CLOCKS == 0 and frames.is_learners(
                frames.place(frame)[0]
            ):
                if time.thread_time() > deadlines[0]:
                    host.io.stop("timeout")
                if time.monotonic() > deadlines[1]:
                    host.io.stop("blocked")
            has_loop, frame.f_trace_opcodes = _loops(frame.f_code)
            return watchdog if has_loop else None

        def profile(_: FrameType, event: str, function: Any) -> None:
            # The learner may hold an engine from before the guard was set.
            if event == "c_return" and function in engines:
                host.io.note("reference", engines[function])

        host.watchdog, hooks, began = watchdog, (sys.gettrace(), sys.getprofile()), time.monotonic()
        with host.io.installed(), reference_guard.installed(host.io):
            try:
                sys.settrace(watchdog)
                reply = request[0](host, *request[1:])
            finally:
                sys.settrace(hooks[0])
                sys.setprofile(hooks[1])
        self.seconds += min(time.monotonic() - began, seconds)
        return snapshots.loads(snapshots.dumps(reply))

    def close(self) -> None:
        """There is nothing to end."""


@functools.lru_cache(maxsize=1024)
def _loops(code: CodeType) -> tuple[bool, bool]:
    """Whether a learner's code has a loop, and one like `while True: pass`, with no new line."""
    if not frames.is_learners(code.co_filename) or code.co_name.endswith(("comp>", "expr>")):
        return False, False
    steps = dis.get_instructions(code)
    jumps = [step.argval - step.offset for step in steps if "JUMP" in step.opname]
    return any(jump <= 0 for jump in jumps), 0 in jumps
