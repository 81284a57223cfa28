"""In the worker: lays out a program's files, and starts it. The caller watches its limits."""

import contextlib
import errno
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from arbitre._decoding import stream_decoder
from arbitre._running.captured_io import FLOOD
from arbitre._running.host import Host

# How many of the last bytes of standard error are kept.
_KEPT = 8000

# The least that a pipe holds.
_PIPE_BYTES = 4096

_MACHINE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EAGAIN, errno.ENOMEM, errno.EMFILE)


def lay_out(host: Host, files: Mapping[tuple[str, ...], bytes], start: Sequence[str]) -> object:
    """Write the files, the first as the newest, and go to `start`. Replies with any failure."""
    root = Path.cwd()
    for age, (parts, data) in enumerate(files.items()):
        try:
            if (path := root.joinpath(*parts).resolve()).is_relative_to(root):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
                path.chmod(0o700)
                # Or `make` would keep an old program that was sent with its source.
                os.utime(path, (path.stat().st_mtime - age - 2,) * 2)
        except (OSError, ValueError) as error:
            if getattr(error, "errno", None) in _MACHINE_ERRORS:
                return str(error)
    with contextlib.suppress(OSError, ValueError):
        os.chdir(root.joinpath(*start))
    return None


def start(host: Host, command: Sequence[str], given: bytes, is_build: bool) -> object:
    """Replies with the fields of a `Run`, or with whose fault it is that nothing started, and why.

    A build's two outputs are one message.
    """
    host.progress.position[0] = 0
    host.progress.position[1] += 1
    try:
        with contextlib.ExitStack() as stack:
            printed = _Output(stack, 0 if is_build else FLOOD)
            errors = printed if is_build else _Output(stack, 0)
            process = subprocess.Popen(
                command,
                stdin=_input(stack, given),
                stdout=printed.pipe,
                stderr=errors.pipe,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            printed.watch(process)
            status = process.wait()
    except (OSError, RuntimeError) as error:
        is_machine = getattr(error, "errno", errno.EAGAIN) in _MACHINE_ERRORS
        return [is_machine, getattr(error, "strerror", None) or str(error)]
    if printed.is_flooded:
        return ["", "", 0, "", "flood"]
    return ["" if is_build else printed.text, errors.text, status, _signal(status), ""]


def _signal(status: int) -> str:
    # Windows gives the code of an exception, such as an access violation.
    if status >= 0xC0000000:
        return f"0x{status:X}"
    # Windows has a signal whose number is 0, which is not what a status of 0 means.
    if status >= 0:
        return ""
    with contextlib.suppress(ValueError):
        return signal.Signals(-status).name
    return str(-status)


def _input(stack: contextlib.ExitStack, given: bytes) -> int:
    """A short input is there before the program starts, so that none ever finds it unready."""
    reading, writing = os.pipe()
    stack.callback(os.close, reading)

    def write() -> None:
        with contextlib.suppress(OSError), open(writing, "wb") as pipe:  # noqa: PTH123
            pipe.write(given)

    if len(given) <= _PIPE_BYTES:
        write()
    else:
        threading.Thread(target=write, daemon=True).start()
    return reading


class _Output:
    """Reads a pipe until the stack closes: all of it up to `limit`, or with 0 only its end.

    A mark tells the end, since whatever the program left running may keep the pipe open.
    """

    def __init__(self, stack: contextlib.ExitStack, limit: int) -> None:
        self.is_flooded = False
        self._data, self._limit, self._mark = bytearray(), limit, os.urandom(16)
        self._process: subprocess.Popen[bytes] | None = None
        self._reading, self.pipe = os.pipe()
        stack.callback(os.close, self._reading)
        stack.callback(os.close, self.pipe)
        thread = threading.Thread(target=self._read, daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(self._end)

    @property
    def text(self) -> str:
        return stream_decoder(b"text").decode(bytes(self._data), final=True)

    def watch(self, process: "subprocess.Popen[bytes]") -> None:
        self._process = process

    def _end(self) -> None:
        # The program may have changed this, as Node.js does.
        if sys.platform != "win32":
            os.set_blocking(self.pipe, True)
        os.write(self.pipe, self._mark)

    def _read(self) -> None:
        while chunk := os.read(self._reading, 1 << 16):
            searched = max(len(self._data) - len(self._mark), 0)
            self._data += chunk
            if (end := self._data.find(self._mark, searched)) >= 0:
                del self._data[end:]
                return
            self.is_flooded = self.is_flooded or 0 < self._limit < len(self._data)
            if self.is_flooded and self._process is not None:
                self._process.kill()
            if self.is_flooded or not self._limit:
                del self._data[:-_KEPT]
