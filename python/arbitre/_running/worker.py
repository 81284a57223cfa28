"""The process in which a learner's code runs. It passes each request to its `Host`."""

import contextlib
import gc
import math
import os
import pickle
import queue
import signal
import sys
import threading
import time
import warnings
from types import FrameType
from typing import IO, NoReturn

from arbitre._code import frames
from arbitre._model import snapshots
from arbitre._running import process_limits, progress_file, reference_guard, wire
from arbitre._running.host import Host

# Taken now, as the learner's code gets replacements for them.
_leave, _sleep = os._exit, time.sleep


def main(progress_path: str) -> NoReturn:
    requests, replies = wire.take_pipes()
    host = Host(progress_file.Writer.of_file(progress_path))
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    threading.Thread(target=_note_stuck_line, args=(host.progress,), daemon=True).start()
    warnings.simplefilter("ignore")
    _configure(*pickle.loads(waiting.get()))
    wire.send(replies, b"null")
    own_id = os.getpid()
    # The collector then leaves our own modules alone.
    gc.freeze()
    with host.io.installed(), reference_guard.installed(host.io):
        while True:
            request, *arguments = pickle.loads(waiting.get())
            reply = request(host, *arguments)
            if os.getpid() != own_id:
                # A copy forked by the learner must not answer too.
                _leave(0)
            host.progress.position[0] = progress_file.IDLE
            wire.send(replies, snapshots.dumps_within(reply, wire.MAX_REPLY))


def _configure(path: list[str], depth: int, limits: dict[str, int]) -> None:
    sys.path[:], sys.argv[:] = path, [""]
    sys.setrecursionlimit(depth)
    if new_threads := limits.pop("new threads", 0):
        process_limits.install(new_threads)
    if sys.platform != "win32":
        import resource

        for name, limit in limits.items():
            with contextlib.suppress(ValueError, OSError, AttributeError):
                resource.setrlimit(getattr(resource, name), (limit, limit))


def _listen(requests: IO[bytes], waiting: "queue.SimpleQueue[bytes]") -> NoReturn:
    """Pass on requests, and end the process as soon as the caller is gone."""
    try:
        while (request := wire.receive(requests, math.inf)) is not None:
            waiting.put(request)
    finally:
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)
        _leave(0)


def _note_stuck_line(progress: progress_file.Writer) -> NoReturn:
    """Note the line of the deepest function that has not returned since the call began."""
    main_thread, index = threading.main_thread().ident or 0, progress_file.IDLE
    lasting: list[FrameType] = []
    while True:
        _sleep(0.025)
        with contextlib.suppress(MemoryError, RecursionError):
            before, index = index, progress.position[0]
            is_idle = index == progress_file.IDLE
            now = [] if is_idle else frames.stack(sys._current_frames().get(main_thread))
            lasting = frames.lasting(lasting, now) if index == before else now
            progress.note(progress_file.STUCK, *frames.innermost(map(frames.place, lasting)))
