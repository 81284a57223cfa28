"""Writes output files whole or not at all, and never over what would be lost."""

import contextlib
import os
import re
import secrets
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.arguments import wrong_type
from arbitre.grading import _earlier

# Names that Windows keeps for devices, whatever follows a dot.
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.I)

_CODE = (".py", ".ipynb")
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")


def read_path(name: str, path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise wrong_type(name, path, text("grade-want-path"))
    if not os.fspath(path) or "\0" in os.fsdecode(path):
        raise ArbitreError(text("located", place=name, problem=text("grade-no-path")))
    return Path(os.path.expanduser(os.fsdecode(path)))  # noqa: PTH111 (Path's can raise)


def read_csv_path(name: str, path: object) -> Path:
    """A spreadsheet would not open CSV text that is named like a workbook."""
    place = read_path(name, path)
    if place.suffix.lower() in _WORKBOOKS:
        given, better = excerpt(str(place)), excerpt(str(place.with_suffix(".csv")))
        raise ArbitreError(text("grade-only-csv", name=given, better=better))
    return place


@contextlib.contextmanager
def os_errors_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name, reason = excerpt(str(path)), error.strerror or ""
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            raise ArbitreError(text("grade-no-folder", name=name)) from None
        raise ArbitreError(text("grade-unwritable", name=name, reason=reason)) from None


def _is_work(path: Path, is_zip: bool) -> bool:
    """Whether it may be a learner's. `is_zip` says that a zip is to be written there."""
    if path.suffix.lower() != ".zip":
        return path.suffix.lower() in _CODE
    if not is_zip or not zipfile.is_zipfile(path):
        return not is_zip
    with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return any(name.lower().endswith((*_CODE, ".zip")) for name in archive.namelist())
    return False


@contextlib.contextmanager
def _draft(path: Path, is_zip: bool) -> Iterator[Path]:
    """Check that `path` may be replaced, and yield a temporary path that is removed afterwards."""
    with os_errors_explained(path):
        if path.is_dir():
            raise ArbitreError(text("grade-is-folder", name=excerpt(str(path))))
        if path.exists():
            if not path.is_file() or _is_work(path, is_zip):
                raise ArbitreError(text("grade-would-replace", name=excerpt(str(path))))
            # Fail now if the file is read-only, or open in Excel.
            path.open("ab").close()
        draft = path.resolve().with_name(f".arbitre-{secrets.token_hex(4)}")
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)


def refuse_unwritable(path: Path, *, is_zip: bool = False) -> None:
    with _draft(path, is_zip) as draft:
        draft.touch(exist_ok=False)


def write(path: Path, content: bytes, *, is_zip: bool = False) -> None:
    """An earlier file that holds something more is first renamed."""
    with _draft(path, is_zip) as draft:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode & 0o777)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        target = path.resolve()
        if target.exists() and _earlier.holds_more(target, content):
            _earlier.rename(target if path.is_symlink() else path)
        draft.replace(target)


def make_folder(folder: Path) -> None:
    with os_errors_explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    refuse_unwritable(folder / ".arbitre")


def file_names(titles: Iterable[str], suffix: str) -> dict[str, str]:
    """A file name for each title, valid on any system and unique even if case is ignored."""
    names, taken, copies = {}, set(), Counter[str]()
    for title in titles:
        stem = re.sub(r"[^\w ()'.-]", "_", unicodedata.normalize("NFC", title))[:60].strip(" .")
        stem = f"_{stem}" if not stem or _RESERVED.match(stem) else stem
        name = stem
        while name.casefold() in taken:
            copies[stem.casefold()] += 1
            name = f"{stem} ({copies[stem.casefold()] + 1})"
        taken.add(name.casefold())
        names[title] = name + suffix
    return names
