"""The default executor: a process for each core, from loky.

Judging is Python, so threads would share one core. The standard process pool would import
the teacher's script again, and cannot be stopped in the middle of a task. Threads serve only
where loky cannot start, or not safely. Pyodide has neither, and marks one learner at a time.
"""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, cast

from arbitre._core import language, set_language


class Pool:
    """Its processes are trusted: a learner's code runs one process further away."""

    def __init__(self, jobs: int) -> None:
        self._jobs, self._folder = jobs, ""
        self._executor: Any = None
        #: How many tasks are worth submitting at a time.
        self.room = 1 if sys.platform == "emscripten" else 2 * jobs

    def submit(self, function: Callable[[Any], Any], task: object, /) -> "Future[Any]":
        if sys.platform == "emscripten":
            return _done_now(function, task)
        if self._executor is not None:
            try:
                return cast("Future[Any]", self._executor.submit(function, task))
            except BrokenExecutor:
                # One dead process breaks the whole executor, so a new one takes over.
                self.close()

        self._executor = self._new_executor()
        return cast("Future[Any]", self._executor.submit(function, task))

    def _new_executor(self) -> Any:
        if multiprocessing.current_process().daemon or _shadows_a_module():
            return ThreadPoolExecutor(self._jobs)
        import loky

        self._folder = tempfile.mkdtemp(prefix="arbitre-")
        settings, safe_path = (self._folder, language(), os.getpid()), {"PYTHONSAFEPATH": "1"}
        return loky.ProcessPoolExecutor(
            self._jobs, initializer=_start, initargs=settings, env=safe_path
        )

    def close(self) -> None:
        """Stop at once, in the middle of any task."""
        executor, self._executor = self._executor, None
        if isinstance(executor, ThreadPoolExecutor):
            executor.shutdown(wait=False, cancel_futures=True)
        elif executor is not None:
            executor.shutdown(kill_workers=True)
        # Whatever a killed process left on the disk goes with this.
        shutil.rmtree(self._folder, ignore_errors=True)


def _done_now(function: Callable[[Any], Any], task: object) -> "Future[Any]":
    future: Future[Any] = Future()
    try:
        future.set_result(function(task))
    except Exception as error:
        future.set_exception(error)
    return future


def _shadows_a_module() -> bool:
    """A new Python imports from the current folder, and must not run a learner's `random.py`."""
    names = {path.stem for path in Path().glob("*.py*")}
    names |= {path.parent.name for path in Path().glob("*/__init__.py")}
    return not names.isdisjoint({*sys.stdlib_module_names, "loky", "cloudpickle", "psutil", "org"})


def _start(folder: str, lang: str, caller: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(lang)
    tempfile.tempdir = folder
    threading.Thread(target=_end_with, args=(caller, folder), daemon=True).start()


def _end_with(caller: int, folder: str) -> None:
    """A caller that is killed cannot close its pool. Our own workers then end with us."""
    import psutil

    while psutil.pid_exists(caller) if os.name == "nt" else os.getppid() == caller:
        time.sleep(0.2)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)
