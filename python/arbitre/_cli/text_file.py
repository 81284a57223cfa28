"""A text file as people save it, decoded piece by piece."""

import contextlib
import io
import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast, final

from arbitre._core import ArbitreError, excerpt, text
from arbitre._decoding import NOT_TEXT, stream_decoder

_PIECE_BYTES = 1 << 16


@final
class TextFile:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, from a path or from "-" for standard input."""

    def __init__(self, path: str) -> None:
        self.name = text("cli-standard-input") if path == "-" else excerpt(path)
        self.size: int | None = None
        self.bytes_read = 0
        self._path = path
        self._opened = contextlib.ExitStack()

    def __enter__(self) -> "TextFile":
        with self._os_errors_explained(), contextlib.ExitStack() as stack:
            if self._path != "-":
                self._stream = stack.enter_context(Path(self._path).open("rb"))
            elif sys.stdin is None:
                self._stream = stack.enter_context(Path(os.devnull).open("rb"))
            else:
                self._stream = cast(io.BufferedReader, sys.stdin.buffer)
            status = os.fstat(self._stream.fileno())
            self.size = status.st_size if stat.S_ISREG(status.st_mode) else None
            self._start = self._stream.read(4)
            if self._start.startswith(NOT_TEXT):
                raise ArbitreError(text("cli-file-not-text", name=self.name))
            self._opened = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """Each piece of text as soon as it arrives, and whether it is the last."""
        data = self._start + self._read()
        decoder = stream_decoder(data)
        while data:
            self.bytes_read += len(data)
            yield decoder.decode(data), False
            data = self._read()
        yield decoder.decode(b"", final=True), True

    def _read(self) -> bytes:
        with self._os_errors_explained():
            return self._stream.read1(_PIECE_BYTES)

    @contextlib.contextmanager
    def _os_errors_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if isinstance(error, FileNotFoundError | NotADirectoryError):
                message = text("cli-file-missing", name=self.name, folder=excerpt(str(Path.cwd())))
            elif os.path.isdir(self._path):  # noqa: PTH112 (Path.is_dir can raise)
                message = text("cli-file-is-folder", name=self.name)
            else:
                message = text("cli-file-unreadable", name=self.name, reason=error.strerror or "")
            raise ArbitreError(message) from None
