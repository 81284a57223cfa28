"""Every file in a folder or an archive, those in inner archives included. Nothing is extracted."""

import contextlib
import functools
import io
import os
import re
import stat
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, TypeAlias

from arbitre._core import ArbitreError, excerpt, text
from arbitre._loading.sources import MAX_BYTES
from arbitre._model.text import Text, say
from arbitre.grading import _archives, _names
from arbitre.grading._archives import (
    ARCHIVES,
    MAX_ARCHIVE_BYTES,
    MAX_FILE_BYTES,
    READ_ERRORS,
    UNREAD_ARCHIVES,
    Member,
    TooMuchError,
    is_ignored,
    normalised,
)

CODE = (".py", ".ipynb")

# For a learner's own archive, with those inside it. What is ignored does not count.
MAX_ZIP_ENTRIES = 2_000
MAX_NESTING = 2

MAX_CLASS_ENTRIES = 100_000

# For a class's tar, and for all the archives of classes or groups that lie inside the one given.
MAX_CLASS_BYTES = 1 << 30

_MAX_DEPTH = 30

# What shows that a folder of any name is a virtual environment, and what it then holds.
_ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")
_ENVIRONMENT = (
    *("bin", "scripts", "lib", "libs", "lib64", "library", "dlls", "include", "share", "etc"),
    *("ssl", "man", "tools", *_ENVIRONMENT_SIGNS),
)

Parts: TypeAlias = tuple[str, ...]


class UnreadableError(Exception):
    """Its argument says why, in both languages."""


@dataclass(frozen=True, eq=False)
class Entry:
    """A file, a refused item, or an empty folder. In `parts`, an inner archive is a folder."""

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

    @functools.cached_property
    def suffix(self) -> str:
        """In lower case. It is ".py" for "tp.py.txt", and ".tar" for "tp.tar.gz"."""
        return "" if self.is_folder else _names.split(self.parts[-1])[1]

    def read(self) -> bytes:
        try:
            if self.reader is not None:
                return self.reader()
        except READ_ERRORS:
            pass
        raise UnreadableError(self.refusal or refusal(self.path, "damaged"))


def refusal(name: str, why: str) -> Text:
    sizes = {"file": MAX_FILE_BYTES >> 20, "zip": MAX_ARCHIVE_BYTES >> 20}
    return say("grade-refused", name=excerpt(name), why=why, count=MAX_ZIP_ENTRIES, **sizes)


def _refused(parts: Parts, why: str, name: str | None = None) -> Entry:
    return Entry(parts, refusal=refusal(name or "/".join(parts), why))


@contextlib.contextmanager
def listing(path: Path, *, takes_any_file: bool = False) -> Iterator[list[Entry]]:
    """The entries, which can be read until the block ends. One source file is a class of one."""
    name, lister = excerpt(str(path)), _Lister()
    root = normalised(os.path.basename(os.path.abspath(path)))  # noqa: PTH100, PTH119 (folds "..")
    with contextlib.ExitStack() as stack:
        stack.callback(lister.open.cache_clear)
        try:
            if path.is_dir():
                entries = list(lister.in_folder(path, ()))
            elif not stat.S_ISREG(path.stat().st_mode):
                raise zipfile.BadZipFile
            else:
                file = stack.enter_context(path.open("rb"))
                own = Entry((root,), path.stat().st_size, _file_reader(path))
                root = _names.split(root)[0]
                if own.suffix in CODE or (takes_any_file and not _is_archive(own, file)):
                    entries = [own]
                else:
                    entries = list(lister.in_class(file))
        except (FileNotFoundError, NotADirectoryError):
            folder = excerpt(str(Path.cwd()))
            raise ArbitreError(text("grade-no-class", name=name, folder=folder)) from None
        except TooMuchError as error:
            why, size = error.args[0], MAX_CLASS_BYTES >> 30
            problem = text("grade-too-many", name=name, why=why, limit=MAX_CLASS_ENTRIES, size=size)
            raise ArbitreError(problem) from None
        except READ_ERRORS as error:
            if isinstance(error, OSError) and (reason := error.strerror):
                raise ArbitreError(text("cli-file-unreadable", name=name, reason=reason)) from None
            raise ArbitreError(text("grade-not-a-class", name=name)) from None
        yield [replace(entry, root=root) for entry in entries]


def _is_archive(entry: Entry, file: IO[bytes]) -> bool:
    return entry.suffix in ARCHIVES or _archives.is_tar(file) or zipfile.is_zipfile(file)


def _file_reader(path: Path) -> Callable[[], bytes]:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, MAX_ARCHIVE_BYTES) + 1)

    return read


@dataclass
class _Allowance:
    """How many more entries and bytes archives may unpack to."""

    entries: int = MAX_ZIP_ENTRIES
    size: int = MAX_ARCHIVE_BYTES

    def spend(self, entries: int, size: int) -> None:
        if entries > self.entries or size > self.size:
            raise TooMuchError("crowded" if entries > self.entries else "swollen")
        self.entries -= entries
        self.size -= size


class _Lister:
    """`nesting` counts a learner's archives around an entry, which share one `allowance`."""

    def __init__(self) -> None:
        # Only a few learners' archives are kept, so that a whole class is never in memory.
        self.open = functools.lru_cache(maxsize=MAX_NESTING + 1)(_open)
        self._for_classes = _Allowance(MAX_CLASS_ENTRIES, MAX_CLASS_BYTES)

    def in_class(self, file: IO[bytes]) -> Iterator[Entry]:
        members = _kept(_archives.members(file, 10 * MAX_CLASS_ENTRIES, MAX_CLASS_BYTES))
        if len(members) > MAX_CLASS_ENTRIES:
            raise TooMuchError("crowded")
        return self._in_archive(lambda: members, (), 0, None)

    def in_folder(self, folder: Path, parts: Parts) -> Iterator[Entry]:
        children = sorted(child for child in folder.iterdir() if not is_ignored(child.name))
        if any(child.name in _ENVIRONMENT_SIGNS for child in children):
            children = [child for child in children if child.name.lower() not in _ENVIRONMENT]
        if parts and not children:
            yield Entry(parts, is_folder=True)
        for child in children:
            own = (*parts, normalised(child.name))
            try:
                status = child.lstat()
                if stat.S_ISREG(status.st_mode):
                    yield from self._file(Entry(own, status.st_size, _file_reader(child)), 0, None)
                elif not stat.S_ISDIR(status.st_mode):
                    yield _refused(own, "link")
                elif len(own) < _MAX_DEPTH:
                    yield from self.in_folder(child, own)
                else:
                    yield _refused(own, "long")
            except OSError:
                yield _refused(own, "damaged")

    def _file(self, entry: Entry, nesting: int, allowance: _Allowance | None) -> list[Entry]:
        if entry.suffix in ARCHIVES:
            try:
                return self._archive(entry, nesting, allowance)
            except TooMuchError as error:
                return [_refused(entry.parts, error.args[0])]
            except (UnreadableError, *READ_ERRORS):
                return [_refused(entry.parts, "damaged")]
        if entry.suffix in UNREAD_ARCHIVES:
            return [_refused(entry.parts, "format")]
        if entry.size > MAX_FILE_BYTES:
            return [_refused(entry.parts, "big")]
        if entry.suffix == ".py" and entry.size > (limit := MAX_BYTES[".py"]):
            reason = say("check-too-big", file=excerpt(entry.path), limit=limit >> 20)
            return [Entry(entry.parts, refusal=reason)]
        return [entry]

    def _archive(self, entry: Entry, nesting: int, allowance: _Allowance | None) -> list[Entry]:
        if entry.size > MAX_ARCHIVE_BYTES:
            raise TooMuchError("swollen")
        if nesting >= MAX_NESTING:
            return [_refused(entry.parts, "nested")]
        members = self.open(entry)
        size = sum(member.size for member in members)
        if allowance is None and _holds_a_class(entry.parts, members):
            self._for_classes.spend(len(members), max(size, entry.size))
            inside = self._in_archive(lambda: members, entry.parts, 0, None)
        else:
            allowance = allowance or _Allowance()
            allowance.spend(len(members), size)
            reopen = functools.partial(self.open, entry)
            inside = self._in_archive(reopen, entry.parts, nesting + 1, allowance)
        return list(inside) or [Entry(entry.parts, is_folder=True)]

    def _in_archive(
        self,
        members: Callable[[], list[Member]],
        base: Parts,
        nesting: int,
        allowance: _Allowance | None,
    ) -> Iterator[Entry]:
        for index, member in enumerate(members()):
            name, steps = member.name, _steps(member.name)
            parts = (*base, *steps)
            if _is_outside(name):
                if names := [step for step in steps if step != ".."]:
                    # The refusal goes to the learner in whose folder the path starts, if any.
                    start = steps[: steps.index("..")] if ".." in steps and name[0] != "/" else ()
                    owner = (*base, *start[:_MAX_DEPTH], names[-1])
                    yield _refused(owner, "outside", "/".join([*base, name]))
            elif len(parts) > _MAX_DEPTH:
                yield _refused(parts[:_MAX_DEPTH], "long")
            elif name.endswith("/"):
                yield Entry(parts, is_folder=True)
            elif member.flaw:
                yield _refused(parts, member.flaw)
            else:
                reader = functools.partial(_read_member, members, index)
                yield from self._file(Entry(parts, member.size, reader), nesting, allowance)


def _open(entry: Entry) -> list[Member]:
    data = entry.read()
    # Counting headers is far quicker than parsing a million of them.
    if data.count(b"PK\x01\x02") > MAX_CLASS_ENTRIES:
        raise TooMuchError("crowded")
    return _kept(_archives.members(io.BytesIO(data), MAX_CLASS_ENTRIES, MAX_ARCHIVE_BYTES))


def _read_member(members: Callable[[], list[Member]], index: int) -> bytes:
    return members()[index].read()


def _holds_a_class(parts: Parts, members: list[Member]) -> bool:
    """Whether an inner archive is named for a class or a group, or is an export of Moodle's."""
    if any(map(_names.moodle, parts)):
        return False
    return all(_names.is_group(_names.split(step)[0]) for step in parts) or any(
        _names.moodle(member.name) for member in members
    )


def _steps(name: str) -> Parts:
    return tuple(step for step in name.split("/") if step not in ("", "."))


def _is_outside(name: str) -> bool:
    return name.startswith("/") or ".." in name.split("/") or bool(re.match("[A-Za-z]:/", name))


def _kept(members: list[Member]) -> list[Member]:
    """In order, without what is ignored. A folder is listed only if nothing in it is."""
    paths = [_steps(member.name) for member in members]
    environments = {
        path[: path.index(sign)] for path in paths for sign in _ENVIRONMENT_SIGNS if sign in path
    }
    kept, folders, filled = [], set[Parts](), set[Parts]()
    for member, path in zip(members, paths, strict=True):
        ignored = (
            at
            for at, step in enumerate(path[:_MAX_DEPTH])
            if is_ignored(step) or (step.lower() in _ENVIRONMENT and path[:at] in environments)
        )
        end = next(ignored, len(path))
        if _is_outside(member.name):
            kept.append(member)
            continue
        if end < len(path) or member.name.endswith("/") or not path:
            folders.add(path[:end])
        else:
            kept.append(member)
        filled.update(path[:at] for at in range(min(end, _MAX_DEPTH)))
    kept += [Member("/".join(path) + "/") for path in folders - filled if path]
    return sorted(kept, key=lambda member: member.name)
