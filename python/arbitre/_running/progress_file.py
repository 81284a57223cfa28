"""A small shared file in which the worker says where it is.

It can still be read once the worker hangs or dies. The worker maps it; the caller only
reads it, since a mapped file that is cut short would crash the reader.
"""

import json
import mmap
import struct

# The index while none of the learner's code is running.
IDLE = -1

# The index of the call or statement in progress, and how often an adapter has called.
_POSITION = struct.Struct("qq")
_PLACE_SIZE = 2048
SIZE = _POSITION.size + 2 * _PLACE_SIZE

# Where two places are kept: the line that seems stuck, and the statement being loaded.
STUCK, LOADING = _POSITION.size, _POSITION.size + _PLACE_SIZE


class Writer:
    def __init__(self, buffer: bytearray | mmap.mmap) -> None:
        self._buffer = buffer
        self.position = memoryview(buffer)[: _POSITION.size].cast("q")

    @classmethod
    def of_file(cls, path: str) -> "Writer":
        with open(path, "r+b") as file:  # noqa: PTH123 (pathlib slows a worker's start)
            return cls(mmap.mmap(file.fileno(), SIZE))

    def note(self, which: int, file: str, line: int) -> None:
        written = json.dumps([file, line]).encode()
        self._buffer[which : which + _PLACE_SIZE] = written.ljust(_PLACE_SIZE)[:_PLACE_SIZE]

    def place(self, which: int) -> tuple[str, int]:
        return _place(bytes(self._buffer[which : which + _PLACE_SIZE]))


class Reader:
    def __init__(self, path: str) -> None:
        # Written whole now: on a full disk, the worker would crash as it touched a new page.
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(_POSITION.pack(IDLE, 0).ljust(SIZE))
        self._file = open(path, "rb", buffering=0)  # noqa: PTH123, SIM115

    def position(self) -> tuple[int, ...]:
        data = self._read(0, _POSITION.size)
        return _POSITION.unpack(data) if len(data) == _POSITION.size else (IDLE, 0)

    def place(self, which: int) -> tuple[str, int]:
        return _place(self._read(which, _PLACE_SIZE))

    def close(self) -> None:
        self._file.close()

    def _read(self, start: int, size: int) -> bytes:
        self._file.seek(start)
        return self._file.read(size)


def _place(written: bytes) -> tuple[str, int]:
    try:
        match json.loads(written):
            case [str(file), int(line)]:
                return file, line
    except (ValueError, RecursionError):
        pass
    return "", 0
