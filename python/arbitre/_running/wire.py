"""Messages on the pipes between the caller and its worker."""

import os
import struct
from typing import IO

# The worker's first words. Anything before them was printed as Python started.
_GREETING = b"\x00arbitre worker\n"

MAX_REPLY = 16 << 20

# Set in a worker, which must start none of its own, to a value that is its alone.
INSIDE_WORKER = "ARBITRE_INSIDE_WORKER"

_LENGTH = struct.Struct("<Q")


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """In the worker: move the pipes away from standard input and output, and say hello."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    replies.write(_GREETING)
    replies.flush()
    return requests, replies


def await_greeting(replies: IO[bytes]) -> None:
    while (line := replies.readline(1 << 16)) and not line.endswith(_GREETING):
        pass


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(_LENGTH.pack(len(message)))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes], limit: float) -> bytes | None:
    """The next message, or None if the pipe has closed or holds something else."""
    header = pipe.read(_LENGTH.size)
    if len(header) < _LENGTH.size or (size := _LENGTH.unpack(header)[0]) > limit:
        return None
    message = pipe.read(size)
    return message if len(message) == size else None
