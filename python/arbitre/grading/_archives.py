"""The members of a zip or a tar, read in memory."""

import contextlib
import functools
import importlib
import os
import re
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO, cast

MAX_FILE_BYTES = 50 << 20

# A learner's archive, and also what it unpacks to.
MAX_ARCHIVE_BYTES = 200 << 20

ARCHIVES = (".zip", ".tar", ".tgz", ".tbz", ".tbz2", ".txz")
UNREAD_ARCHIVES = (".rar", ".7z", ".zst")

# The modules that unpack a tar, by the start of the file. Some builds of Python lack one.
_PACKERS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}

READ_ERRORS = (
    *(OSError, EOFError, ValueError, RuntimeError, IndexError, OverflowError),
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error),
)

IGNORED = re.compile(
    r"\..*|__MACOSX|__pycache__|thumbs\.db|desktop\.ini|~\$.*|venv|site-packages|node_modules",
    re.I | re.S,
)

_MAX_NAME = 2_000
_MAX_TAR_HEADER = 64 << 10

# tarfile copies an archive's own settings for each member.
_MAX_TAR_SETTINGS = 20


class TooMuchError(Exception):
    """Its argument is the reason for the refusal: "crowded" or "swollen"."""


@dataclass(frozen=True)
class Member:
    #: With "/" between its steps, and after the name of a folder.
    name: str
    size: int = 0
    read: Callable[[], bytes] = bytes
    #: Why it is refused, if it is.
    flaw: str = ""


def normalised(name: str) -> str:
    """The name with its accents in NFC form, whichever system wrote it."""
    with contextlib.suppress(UnicodeError):
        if re.search("[\udc80-\udcff]", name):
            name = os.fsencode(name).decode("cp1252", "replace")
    return unicodedata.normalize("NFC", name)


def is_ignored(step: str) -> bool:
    return step not in (".", "..") and IGNORED.fullmatch(step) is not None


def is_tar(file: IO[bytes]) -> bool:
    """By its content, since browsers unpack a .tar.gz and keep its name."""
    file.seek(0)
    start = file.read(262)
    file.seek(0)
    return start.startswith(tuple(_PACKERS)) or start[257:] == b"ustar"


def members(file: IO[bytes], max_count: int, max_bytes: int) -> list[Member]:
    """A tar must be read through, so it stops at these limits. A zip's members stay in `file`."""
    if is_tar(file):
        try:
            return list(_of_tar(file, max_count, max_bytes))
        except (TooMuchError, OSError):
            raise
        except Exception as error:
            # Each packer has errors of its own.
            raise tarfile.ReadError from error
    archive = zipfile.ZipFile(file)
    return [_of_zip(archive, info) for info in archive.infolist()]


def _member(name: str, size: int, read: Callable[[], bytes], flaw: str) -> Member:
    flaw = "long" if len(name) > _MAX_NAME else flaw
    return Member(normalised(name[:_MAX_NAME]).replace("\\", "/"), size, read, flaw)


def _of_zip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    flaw = ""
    if stat.S_IFMT(info.external_attr >> 16) == stat.S_IFLNK:
        flaw = "link"
    elif info.flag_bits & 1:
        flaw = "encrypted"
    # With other methods, zipfile may unpack more than the declared size.
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        flaw = "method"

    def read() -> bytes:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)

    return _member(_zip_name(info), info.file_size, read, flaw)


def _zip_name(info: zipfile.ZipInfo) -> str:
    """Without the UTF-8 flag, try UTF-8, then French Windows' cp850."""
    if not info.flag_bits & 0x800:
        with contextlib.suppress(UnicodeEncodeError):
            raw = info.filename.encode("cp437")
            try:
                return raw.decode("utf-8")
            except UnicodeDecodeError:
                return raw.decode("cp850")
    return info.filename


class _TarStream:
    """What tarfile reads from. Left alone, it believes any size that a header declares."""

    def __init__(self, file: IO[bytes], limit: int) -> None:
        self._file, self._limit = file, limit
        #: How many more bytes this member's headers may take, or None inside its content.
        self.header_room: int | None = _MAX_TAR_HEADER
        self.last = b""

    def tell(self) -> int:
        return self._file.tell()

    def seek(self, position: int) -> int:
        if position > self._limit:
            raise TooMuchError("swollen")
        if position < self.tell():
            raise tarfile.ReadError
        return self._file.seek(position)

    def read(self, size: int) -> bytes:
        if self.tell() + size > self._limit:
            raise TooMuchError("swollen")
        if self.header_room is not None:
            self.header_room -= size
        if min(size, self.header_room or 0) < 0:
            raise tarfile.ReadError
        self.last = self._file.read(size)
        # Older versions of tarfile take quadratic time over a long number.
        if self.header_room is not None and re.search(rb"(?<!\d)\d{256}", self.last):
            raise tarfile.ReadError
        return self.last


def _of_tar(file: IO[bytes], max_count: int, max_bytes: int) -> Iterator[Member]:
    """Each file is packed again on its own, as a .tar.gz can only be read from its start."""
    start = file.read(8)
    file.seek(0)
    packer = next((name for mark, name in _PACKERS.items() if start.startswith(mark)), None)
    plain = importlib.import_module(packer).open(file) if packer else file
    # What is ignored, such as a .venv, is passed over and may be several times as large.
    stream, room = _TarStream(plain, 5 * max_bytes), max_bytes
    with tarfile.open(fileobj=cast("IO[bytes]", stream), mode="r:", encoding="utf-8") as archive:
        for count, info in enumerate(archive):
            if count >= max_count:
                raise TooMuchError("crowded")
            if len(archive.pax_headers) > _MAX_TAR_SETTINGS:
                raise tarfile.ReadError
            flaw = "" if info.isfile() or info.isdir() else "link"
            packed = zlib.compress(b"")
            is_wanted = info.isfile() and not any(map(is_ignored, info.name.split("/")))
            if is_wanted and info.size <= MAX_ARCHIVE_BYTES:
                if (room := room - info.size) < 0:
                    raise TooMuchError("swollen")
                stream.header_room = None
                content = archive.extractfile(info)
                assert content is not None
                packed = zlib.compress(content.read(), 1)
            stream.header_room = _MAX_TAR_HEADER
            read = functools.partial(zlib.decompress, packed)
            yield _member(info.name + "/" * info.isdir(), info.size, read, flaw)
    # tarfile takes a broken header for the end, and gzip checks its sum only at its own end.
    if stream.last != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError
    stream.header_room = None
    while stream.read(_MAX_TAR_HEADER):
        pass
