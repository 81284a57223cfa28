"""Measures what a worker does with its time, in a way that the machine's load does not sway.

A process that waits for its turn on a core, for the disk, or for the end of a pause is
neither using the processor nor asleep, and is charged nothing.
"""

import contextlib
import sys
import time
from dataclasses import dataclass

import psutil

# A longer gap between two samples means that the caller itself was paused.
_LONGEST_GAP = 0.25

_SAMPLES_BETWEEN_SEARCHES = 5

# Systems count processor time in ticks of about this length, so it is useless to ask sooner.
_TICK = 0.01


@dataclass
class Usage:
    """Seconds of processor time, seconds asleep, and the latest stretch of neither."""

    processor: float = 0
    asleep: float = 0
    stalled: float = 0

    def add(self, sample: "Usage") -> None:
        self.processor += sample.processor
        self.asleep += sample.asleep
        self.stalled = self.stalled + sample.stalled if sample.stalled else 0


class Meter:
    """Samples a process and all that it started."""

    def __init__(self, pid: int) -> None:
        self._family: list[psutil.Process] = []
        with contextlib.suppress(psutil.Error, OSError):
            self._family = [psutil.Process(pid)]
        self._pid, self._samples = pid, 0
        self._processor, self._when = 0.0, time.monotonic()

    def sample(self) -> Usage:
        """What was used since the last sample."""
        self._samples += 1
        if self._samples % _SAMPLES_BETWEEN_SEARCHES == 0:
            self.find_family()
        before, used = self._when, self.processor_time()
        gap = min(self._when - before, _LONGEST_GAP)
        # Only Linux tells a sleeping thread from one that waits for its turn.
        is_asleep = self._is_asleep() if sys.platform == "linux" else not used
        return Usage(used, gap * is_asleep, gap * (not used and not is_asleep))

    def processor_time(self) -> float:
        """What was used since this was last asked."""
        if time.monotonic() - self._when < _TICK:
            return 0
        total, before = 0.0, self._processor
        for process in self._family:
            with contextlib.suppress(psutil.Error, OSError):
                total += sum(process.cpu_times()[:4])
        self._processor, self._when = max(total, before), time.monotonic()
        return self._processor - before

    def find_family(self) -> None:
        with contextlib.suppress(psutil.Error, OSError):
            leader = psutil.Process(self._pid)
            self._family = [leader, *leader.children(recursive=True)]

    def exceeds(self, processes: int, memory: float) -> bool:
        """Resource limits are for one process, and only Linux enforces that on memory."""
        with contextlib.suppress(psutil.Error, OSError):
            if len(self._family) > processes:
                return True
            return bool(sum(process.memory_info().rss for process in self._family) > memory)
        return False

    def _is_asleep(self) -> bool:
        resting = (psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE)
        with contextlib.suppress(psutil.Error, OSError):
            return all(process.status() in resting for process in self._family) and all(
                psutil.Process(thread.id).status() in resting
                for process in self._family
                for thread in process.threads()
            )
        return False
