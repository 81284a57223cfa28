"""In the worker: bounds on new processes, which hold between two of the caller's counts."""

import contextlib
import errno
import os
import sys


def install(new_threads: int) -> None:
    _refuse_forks_of_forks()
    if sys.platform == "linux":
        import resource

        # Linux counts threads with processes, and those of the user's other programs too.
        with contextlib.suppress(OSError, ValueError, IndexError), open("/proc/loadavg") as load:  # noqa: PTH123
            running = int(load.read().split()[3].partition("/")[2])
            resource.setrlimit(resource.RLIMIT_NPROC, (running + new_threads,) * 2)


def _refuse_forks_of_forks() -> None:
    """A loop of forks then grows by one at each turn. The system's limit does not bind root."""
    worker = os.getpid()

    def audit(event: str, _: object) -> None:
        if event in ("os.fork", "os.forkpty") and os.getpid() != worker:
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))

    sys.addaudithook(audit)
