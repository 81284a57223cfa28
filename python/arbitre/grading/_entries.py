"""Every file in a folder or a zip, those in inner zips included. Nothing is extracted."""

import contextlib
import functools
import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from arbitre._core import ArbitreError, excerpt, text
from arbitre._loading.sources import MAX_BYTES
from arbitre._model.text import Text, say

MAX_FILE_BYTES = 50 << 20

# For a learner's own zip, with the zips inside it. The class's zip may hold more entries.
MAX_ZIP_BYTES = 200 << 20
MAX_ZIP_ENTRIES = 2_000
MAX_CLASS_ENTRIES = 100_000
MAX_NESTING = 2

_MAX_DEPTH = 30

_IGNORED_NAMES = re.compile(
    r"\..*|__MACOSX|__pycache__|thumbs\.db|desktop\.ini|~\$.*|venv|site-packages|node_modules",
    re.I | re.S,
)

_READ_ERRORS = (OSError, zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)

Parts: TypeAlias = tuple[str, ...]


class UnreadableError(Exception):
    """Its argument says why, in both languages."""


@dataclass(frozen=True, eq=False)
class Entry:
    """A file, a refused item, or an empty folder. In `parts`, an inner zip is a folder."""

    parts: Parts
    size: int = 0
    reader: Callable[[], bytes] | None = None
    refusal: Text | None = None
    is_folder: bool = False
    #: The name of the folder or archive that was listed, without its ending.
    root: str = ""

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def suffix(self) -> str:
        return "" if self.is_folder else os.path.splitext(self.parts[-1])[1].lower()  # noqa: PTH122

    def read(self) -> bytes:
        try:
            if self.reader is not None:
                return self.reader()
        except _READ_ERRORS:
            pass
        raise UnreadableError(self.refusal or _refused(self.parts, "damaged").refusal)


def _refused(parts: Parts, why: str, name: str | None = None) -> Entry:
    limits = {"file": MAX_FILE_BYTES >> 20, "zip": MAX_ZIP_BYTES >> 20, "count": MAX_ZIP_ENTRIES}
    reason = say("grade-refused", name=excerpt(name or "/".join(parts)), why=why, **limits)
    return Entry(parts, refusal=reason)


@dataclass
class _Allowance:
    """How many more entries and bytes a learner's zip may unpack to."""

    entries: int = MAX_ZIP_ENTRIES
    size: int = MAX_ZIP_BYTES


@contextlib.contextmanager
def listing(path: Path, *, takes_any_file: bool = False) -> Iterator[list[Entry]]:
    """The entries, which can be read until the block ends."""
    name = excerpt(str(path))
    with contextlib.ExitStack() as stack:
        stack.callback(_open_inner.cache_clear)
        try:
            if path.is_dir():
                entries = list(_in_folder(path, ()))
            elif not stat.S_ISREG(path.stat().st_mode):
                raise zipfile.BadZipFile
            elif path.suffix.lower() in (".py", ".ipynb") or (
                takes_any_file and path.suffix.lower() != ".zip" and not zipfile.is_zipfile(path)
            ):
                entries = [
                    Entry((_normalised(path.name),), path.stat().st_size, _file_reader(path))
                ]
            else:
                archive = stack.enter_context(zipfile.ZipFile(path))
                if len(archive.infolist()) > MAX_CLASS_ENTRIES:
                    raise ArbitreError(text("grade-too-many", name=name, limit=MAX_CLASS_ENTRIES))
                entries = list(_in_zip(lambda: archive, (), 0, None))
        except (FileNotFoundError, NotADirectoryError):
            folder = excerpt(str(Path.cwd()))
            raise ArbitreError(text("grade-no-class", name=name, folder=folder)) from None
        except OSError as error:
            reason = error.strerror or ""
            raise ArbitreError(text("cli-file-unreadable", name=name, reason=reason)) from None
        except (zipfile.BadZipFile, NotImplementedError, UnicodeError):
            raise ArbitreError(text("grade-not-a-class", name=name)) from None
        whole = Path(os.path.abspath(path))  # noqa: PTH100 (folds "..")
        root = _normalised(whole.name if path.is_dir() else whole.stem)
        yield [replace(entry, root=root) for entry in entries]


def _normalised(name: str) -> str:
    """The name with its accents in NFC form, whichever system wrote it."""
    with contextlib.suppress(UnicodeError):
        if re.search("[\udc80-\udcff]", name):
            name = os.fsencode(name).decode("cp1252", "replace")
    return unicodedata.normalize("NFC", name)


def _file_reader(path: Path) -> Callable[[], bytes]:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)

    return read


def _in_folder(folder: Path, parts: Parts) -> Iterator[Entry]:
    children = sorted(folder.iterdir())
    if parts and not children:
        yield Entry(parts, is_folder=True)
    for child in children:
        if _IGNORED_NAMES.fullmatch(child.name):
            continue
        own = (*parts, _normalised(child.name))
        try:
            status = child.lstat()
            if stat.S_ISDIR(status.st_mode) and len(own) < _MAX_DEPTH:
                yield from _in_folder(child, own)
            elif stat.S_ISREG(status.st_mode):
                yield from _file(Entry(own, status.st_size, _file_reader(child)), 0, None)
            else:
                yield _refused(own, "link")
        except OSError:
            yield _refused(own, "damaged")


def _file(entry: Entry, nesting: int, allowance: _Allowance | None) -> Iterator[Entry]:
    if entry.size > MAX_FILE_BYTES:
        yield _refused(entry.parts, "big")
    elif entry.suffix == ".py" and entry.size > (limit := MAX_BYTES[".py"]):
        reason = say("check-too-big", file=excerpt(entry.path), limit=limit >> 20)
        yield Entry(entry.parts, refusal=reason)
    elif entry.suffix != ".zip":
        yield entry
    elif nesting >= MAX_NESTING:
        yield _refused(entry.parts, "nested")
    else:
        allowance = allowance or _Allowance()
        try:
            infos = _open_inner(entry).infolist()
        except OverflowError:
            yield _refused(entry.parts, "crowded")
            return
        except (UnreadableError, *_READ_ERRORS):
            yield _refused(entry.parts, "damaged")
            return
        allowance.entries -= len(infos)
        allowance.size -= sum(info.file_size for info in infos)
        if allowance.entries < 0 or allowance.size < 0:
            yield _refused(entry.parts, "crowded" if allowance.entries < 0 else "swollen")
            return
        inside = list(_in_zip(lambda: _open_inner(entry), entry.parts, nesting + 1, allowance))
        yield from inside or [Entry(entry.parts, is_folder=True)]


@functools.lru_cache(maxsize=MAX_NESTING + 1)
def _open_inner(entry: Entry) -> zipfile.ZipFile:
    """Open an inner zip. Only a few are cached, so that a whole class is never in memory."""
    data = entry.read()
    # Counting headers is far quicker than parsing a million of them.
    if data.count(b"PK\x01\x02") > 2 * MAX_ZIP_ENTRIES:
        raise OverflowError
    return zipfile.ZipFile(io.BytesIO(data))


def _in_zip(
    archive: Callable[[], zipfile.ZipFile], base: Parts, nesting: int, allowance: _Allowance | None
) -> Iterator[Entry]:
    named = [(_zip_name(info), info) for info in archive().infolist()]
    folders = {name[: at.end()] for name, _ in named for at in re.finditer("/(?=.)", name[:2000])}
    for name, info in sorted(named, key=lambda pair: pair[0]):
        steps = [step for step in name.split("/") if step not in ("", ".")]
        parts = (*base, *(step for step in steps if step != ".."))
        if name.startswith("/") or ".." in steps or re.match(r"[A-Za-z]:", name):
            if parts != base:
                # Report the refusal to the learner in whose folder the path starts, if any.
                owner = parts[: len(base) + 1] if steps[0] != ".." and name[0] != "/" else base
                yield _refused((*owner, parts[-1]), "outside", "/".join([*base, name]))
        elif parts == base or any(map(_IGNORED_NAMES.fullmatch, steps)):
            continue
        elif name.endswith("/"):
            if name not in folders:
                yield Entry(parts, is_folder=True)
        elif stat.S_IFMT(info.external_attr >> 16) == stat.S_IFLNK:
            yield _refused(parts, "link")
        elif info.flag_bits & 1:
            yield _refused(parts, "encrypted")
        # With other methods, zipfile may unpack more than the declared size.
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            yield _refused(parts, "method")
        else:
            reader = functools.partial(_read_member, archive, info)
            yield from _file(Entry(parts, info.file_size, reader), nesting, allowance)


def _read_member(archive: Callable[[], zipfile.ZipFile], info: zipfile.ZipInfo) -> bytes:
    with archive().open(info) as file:
        return file.read(info.file_size + 1)


def _zip_name(info: zipfile.ZipInfo) -> str:
    """A member's name. Without the UTF-8 flag, try UTF-8, then French Windows' cp850."""
    name = info.filename
    if not info.flag_bits & 0x800:
        with contextlib.suppress(UnicodeEncodeError):
            raw = name.encode("cp437")
            try:
                name = raw.decode("utf-8")
            except UnicodeDecodeError:
                name = raw.decode("cp850")
    return _normalised(name).replace("\\", "/")
