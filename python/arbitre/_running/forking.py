"""Starts workers as copies of a process that has already imported all that they need.

That process runs no learner's code and is sent no answer, so each copy is as clean as a new
Python, and ready in a few milliseconds. It is for Linux, where forking such a process is safe.
"""

import atexit
import contextlib
import os
import pickle
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

# Python and the system's libraries read these only as they start.
_READ_AT_START = ("PYTHON", "LANG", "LC_", "LD_", "TZ", "HOME")

# `check` and `arbitre check` each have their own variables.
_MAX_SERVERS = 2

# Past this, a worker is started in the ordinary way.
_SECONDS_TO_ANSWER = 5

_KILLED = -9


class Forked:
    """What `Process` uses of a `subprocess.Popen`, for a child of the server."""

    def __init__(self, server: "_Server", pid: int, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._server, self.pid, self.stdin, self.stdout = server, pid, stdin, stdout
        self.returncode: int | None = None

    def poll(self) -> int | None:
        """The server leaves it a zombie until `release`, so that its id cannot be reused."""
        if self.returncode is None:
            try:
                state, *fields = (
                    Path(f"/proc/{self.pid}/stat").read_bytes().rpartition(b")")[2].split()
                )
                if state == b"Z":
                    self.returncode = os.waitstatus_to_exitcode(int(fields[-1]))
            except (OSError, ValueError):
                self.returncode = _KILLED
        return self.returncode

    def wait(self, timeout: float = _SECONDS_TO_ANSWER) -> None:
        deadline = time.monotonic() + timeout
        while self.poll() is None and time.monotonic() < deadline:
            time.sleep(0.0005)

    def kill(self) -> None:
        if self.returncode is None:
            with contextlib.suppress(OSError):
                os.kill(self.pid, -_KILLED)

    def release(self) -> None:
        self._server.send(self.pid)


class _Server:
    def __init__(self, command: Sequence[str], variables: Mapping[str, str]) -> None:
        self.socket, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self.socket.settimeout(_SECONDS_TO_ANSWER)
        with theirs, contextlib.ExitStack() as on_failure:
            on_failure.callback(self.socket.close)
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env=variables,
                start_new_session=True,
            )
            on_failure.pop_all()

    def send(self, message: object) -> None:
        with contextlib.suppress(OSError):
            self.socket.send(pickle.dumps(message))

    def fork(self, settings: object, lifeline: int) -> Forked:
        (their_stdin, stdin), (stdout, their_stdout) = os.pipe(), os.pipe()
        try:
            ends = [their_stdin, their_stdout, lifeline]
            socket.send_fds(self.socket, [pickle.dumps(settings)], ends)
            pid = int(self.socket.recv(32))
        except BaseException:
            os.close(stdin)
            os.close(stdout)
            raise
        finally:
            os.close(their_stdin)
            os.close(their_stdout)
        return Forked(self, pid, os.fdopen(stdin, "wb"), os.fdopen(stdout, "rb"))

    def close(self) -> None:
        self.socket.close()
        self._process.kill()
        self._process.wait()

    def disown(self) -> None:
        """In a fork of the caller, whose server this is not."""
        self.socket.close()
        self._process.returncode = 0


_servers: dict[object, _Server] = {}
_lock = threading.Lock()


def fork(
    command: Sequence[str],
    variables: Mapping[str, str],
    settings: object,
    lifeline: int,
) -> Forked | None:
    """None if no server is ready. One is then started with `command`, for the next worker."""
    if not Path("/proc/self/stat").exists():
        return None
    at_start = {name: own for name, own in variables.items() if name.startswith(_READ_AT_START)}
    key = sys.executable, *sorted(at_start.items())
    with _lock:
        server = _servers.pop(key, None)
        try:
            if server is None:
                _servers[key] = _Server(command, variables)
                return None
            forked = server.fork(settings, lifeline)
        except BaseException as error:
            # Its answer may still come, and must not be taken for the next one.
            if server is not None:
                server.close()
            if isinstance(error, OSError | ValueError):
                return None
            raise
        finally:
            while len(_servers) > _MAX_SERVERS:
                _servers.pop(next(iter(_servers))).close()
        _servers[key] = server
        return forked


@atexit.register
def close_servers() -> None:
    while _servers:
        _servers.popitem()[1].close()


def _forget_servers() -> None:
    global _lock
    _lock = threading.Lock()
    while _servers:
        _servers.popitem()[1].disown()


os.register_at_fork(after_in_child=_forget_servers)
