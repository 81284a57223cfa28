"""Starts a worker, waits for its replies, and kills it with all that it started."""

import contextlib
import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from arbitre import _progress
from arbitre._code import frames
from arbitre._model import snapshots
from arbitre._model.calls import Fault
from arbitre._running import progress_file, wire
from arbitre._running.channel import LostError, MachineError, nothing, seconds_for_a_request
from arbitre._running.launch import MEMORY, Launch
from arbitre._running.progress_file import IDLE

if TYPE_CHECKING:
    from arbitre._running.forking import Forked

if sys.platform == "win32":
    from arbitre._running import windows_job

    _CREATION = subprocess.CREATE_NO_WINDOW | windows_job.CREATE_SUSPENDED
else:
    _CREATION = 0

_POLL = 0.02

# How long a worker may go without running or sleeping, or spend outside the learner's code.
_SECONDS_TO_STALL = 30

# The statuses of a worker that was killed from outside: alone, then as a sandbox reports it.
_KILLED = (-1, -9, -15, 128 + 1, 128 + 9, 128 + 15)

_VARIABLES = {
    # The order of a set is then the same in every check.
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONBREAKPOINT": "0",
    "PYTHONINSPECT": "",
    "MPLBACKEND": "agg",
    # NumPy would reserve memory for a thread on every core.
    "OPENBLAS_NUM_THREADS": "1",
}

# The current folder is taken off the path, as a learner's file may be named like a module.
_START = (
    "import sys; sys.path[:] = [folder for folder in sys.path if folder] + sys.argv[2:];"
    f"from {__package__}.{{}} import main; main(sys.argv[1])"
)


class Process:
    """The `Channel` to a worker."""

    def __init__(self, launch: Launch) -> None:
        self.seconds = 0.0
        self._launch = launch
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._sent, self._has_started = threading.Event(), False
        self._mark = os.urandom(8).hex()
        limits = {"RLIMIT_DATA": MEMORY, "RLIMIT_CORE": 0, **launch.limits}
        try:
            with contextlib.ExitStack() as stack:
                shared = Path(tempfile.mkdtemp(prefix="arbitre-"), "progress")
                stack.callback(shutil.rmtree, shared.parent, ignore_errors=True)
                self._progress = stack.enter_context(
                    contextlib.closing(progress_file.Reader(str(shared)))
                )
                self._child = self._spawn(shared, stack)
                self._job = contextlib.ExitStack()
                stack.callback(self._kill)
                if sys.platform == "win32":
                    job = windows_job.holding(self._child.pid, limits["RLIMIT_DATA"])
                    self._job.enter_context(job)
                # psutil takes a while to import, and platforms without processes lack it.
                from arbitre._running.meter import Meter

                self._meter = Meter(self._child.pid)
                threading.Thread(target=self._talk, daemon=True).start()
                self._cleanup = stack.pop_all()
        except (OSError, RuntimeError, ValueError) as error:
            raise MachineError("start", error) from error
        self._requests.put(pickle.dumps((launch.path, launch.recursion_limit, limits)))

    def _spawn(
        self, shared: Path, stack: contextlib.ExitStack
    ) -> "subprocess.Popen[bytes] | Forked":
        if not sys.executable or getattr(sys, "frozen", False):
            raise FileNotFoundError("python")
        launch, ours = self._launch, str(Path(frames.PACKAGE).parent)
        lifeline = os.pipe() if sys.platform == "linux" else ()
        for end in lifeline:
            stack.callback(os.close, end)
        variables = {**launch.variables, **_VARIABLES, wire.INSIDE_WORKER: self._mark}

        def python(module: str) -> list[str]:
            return [sys.executable, "-c", _START.format(module), str(shared), ours, *launch.path]

        # A copy cannot enter a sandbox, and what it leaves behind could not be told by its mark.
        if lifeline and launch.scratch is None:
            from arbitre._running import forking

            settings = os.path.abspath(launch.folder or ""), variables, str(shared)  # noqa: PTH100
            if forked := forking.fork(python("fork_server"), variables, settings, lifeline[0]):
                stack.callback(forked.release)
                _kill_when_closed(lifeline[0], forked.pid)
                return forked
        child = subprocess.Popen(
            [*launch.wrap(shared), *python("worker")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=launch.folder,
            env=variables,
            pass_fds=lifeline[:1],
            # Ctrl-C is then the caller's alone.
            start_new_session=True,
            creationflags=_CREATION,
        )
        if lifeline:
            _kill_when_closed(lifeline[0], child.pid)
        return child

    def _talk(self) -> None:
        """Use the pipes, in a thread, since only Unix can wait on one with a time limit."""
        requests, replies = self._child.stdin, self._child.stdout
        assert requests is not None
        assert replies is not None
        with contextlib.suppress(OSError, ValueError), requests, replies:
            wire.await_greeting(replies)
            while (request := self._requests.get()) is not None:
                wire.send(requests, request)
                self._sent.set()
                self._replies.put(wire.receive(replies, wire.MAX_REPLY))
        self._replies.put(None)

    def ask(
        self,
        request: Sequence[object],
        seconds: float,
        waiting: float,
        meanwhile: Callable[[], object],
    ) -> object:
        self._sent.clear()
        self._requests.put(pickle.dumps(request))
        if meanwhile is not nothing:
            # The thread that sends the request needs the GIL first.
            self._sent.wait(_POLL)
            meanwhile()
        if not self._has_started:
            try:
                self._await_reply(0, 0)
            except LostError as lost:
                if lost.fault.kind in ("killed", "stalled"):
                    raise
                raise MachineError("start", f"status {self._child.returncode}") from lost
            self._has_started = True
            # A new Python may be the child of a sandbox, or of Windows' launcher.
            if isinstance(self._child, subprocess.Popen):
                self._meter.find_family()
        return self._await_reply(seconds, waiting)

    def _await_reply(self, seconds: float, waiting: float) -> object:
        from arbitre._running.meter import Usage

        position: tuple[int, ...] = IDLE, 0
        call, began = Usage(), self.seconds
        while True:
            try:
                reply = self._replies.get(timeout=_POLL)
            except queue.Empty:
                pass
            else:
                self.seconds += self._meter.processor_time()
                with contextlib.suppress(ValueError):
                    return snapshots.loads(reply or b"")
                raise self.lose("crash")
            _progress.pulse()
            sample, before, position = self._meter.sample(), position, self._progress.position()
            is_idle = position[0] == IDLE
            self.seconds += sample.processor + (0 if is_idle else sample.asleep)
            if position == before:
                call.add(sample)
            else:
                call = Usage()
            kind = None
            if max(call.stalled, is_idle * (call.asleep + call.processor)) > _SECONDS_TO_STALL:
                kind = "stalled"
            elif not is_idle and call.processor > seconds:
                kind = "timeout"
            elif not is_idle and call.asleep > waiting:
                kind = "blocked"
            elif self.seconds - began > seconds_for_a_request(waiting):
                kind = "timeout"
            # A process that the learner forked keeps the pipe open after a crash.
            elif self._child.poll() is not None:
                kind = "crash"
            elif self._meter.exceeds(self._launch.children, 1.25 * MEMORY):
                kind = "memory"
            if kind is not None:
                # A call that never ends says nothing of how long the others take.
                self.seconds -= call.processor + call.asleep * (not is_idle)
                raise self.lose(kind)

    def lose(self, kind: str) -> LostError:
        """Kill the worker, and say where it was."""
        stuck = self._progress.place(progress_file.STUCK)
        if kind == "crash":
            # Its pipes close a moment before its status is known.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(1)
            kind, stuck = "killed" if self._child.returncode in _KILLED else kind, ("", 0)
        loading = self._progress.place(progress_file.LOADING)
        error = LostError(Fault(kind, (), "", *stuck), self._progress.position()[0], loading)
        self.close()
        return error

    def close(self) -> None:
        self._cleanup.close()

    def _kill(self) -> None:
        import psutil

        child, strays = self._child, []
        try:
            with contextlib.suppress(psutil.Error, OSError):
                if child.returncode is None:
                    strays = psutil.Process(child.pid).children(recursive=True)
        finally:
            if sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(child.pid, signal.SIGKILL)
            self._job.close()
            child.kill()
            child.wait()
            self._requests.put(None)
        if sys.platform == "win32":
            # Nothing leaves a job. Until its processes are gone, their files cannot be deleted.
            with contextlib.suppress(psutil.Error, OSError):
                psutil.wait_procs(strays, timeout=1)
        # A process that left its parent and its group still has the worker's variable.
        is_searched = self._launch.kill_orphans and sys.platform != "win32"
        for other in psutil.process_iter() if is_searched else ():
            # On macOS, psutil raises SystemError for some processes that it may not read.
            with contextlib.suppress(psutil.Error, OSError, SystemError):
                strays += [other] * (other.environ().get(wire.INSIDE_WORKER) == self._mark)
        for stray in strays:
            with contextlib.suppress(psutil.Error):
                stray.kill()


def _kill_when_closed(reading_end: int, group: int) -> None:
    """Have Linux kill a group of processes when a pipe's writer is gone, however it ended.

    The worker also watches for that itself, but cannot while its code holds the GIL.
    """
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(reading_end, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(reading_end, fcntl.F_SETOWN, -group)
            fcntl.fcntl(reading_end, fcntl.F_SETFL, os.O_ASYNC)
