"""In the worker: tries a file's code where failing costs nothing. It counts steps, not time."""

import sys
from collections.abc import Callable, Container
from types import FrameType
from typing import Any

from arbitre._code import frames
from arbitre._running import progress_file
from arbitre._running.captured_io import Stopped
from arbitre._running.host import Host

#: The result of a trial that raised, asked for input or went on too long.
FAILED: Any = object()

_STEPS_OF_ONE = 100_000
_STEPS_OF_ALL = 4_000_000

# What it costs to make any trial at all.
_LEAST_STEPS = 30


class Trials:
    def __init__(self, host: Host, avoided: Container[str]) -> None:
        """`avoided` names the trials that have cost a worker."""
        #: What the last trial printed, and whether it met a name that nothing defines.
        self.printed, self.met_unknown_name = "", False
        self._host, self._avoided = host, avoided
        self._steps = self._last_step = 0

    def attempt(self, name: str, function: Callable[..., object], *arguments: object) -> Any:
        host, self.met_unknown_name = self._host, False
        if name in self._avoided or self._steps > _STEPS_OF_ALL:
            return FAILED
        host.progress.note(progress_file.LOADING, name, 0)
        host.progress.position[0] += 1
        self._last_step, self._steps = self._steps + _STEPS_OF_ONE, self._steps + _LEAST_STEPS
        host.io.skips_sleep = True
        sys.settrace(self._count)
        try:
            result = function(*arguments)
        except BaseException as error:
            self.met_unknown_name = type(error) is NameError
            host.explain(error)
            result = FAILED
        finally:
            sys.settrace(host.watchdog)
        self.printed, is_spoiled = host.io.forget()
        return FAILED if is_spoiled else result

    def _count(self, frame: FrameType, event: str, _: object) -> Any:
        if not frames.is_learners(frame.f_code.co_filename):
            return None
        self._steps += 1
        if self._steps > self._last_step:
            raise Stopped
        return self._count
