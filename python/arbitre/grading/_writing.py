"""Writes output files whole or not at all."""

import contextlib
import os
import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.arguments import wrong_type

# Names that Windows keeps for devices, whatever follows a dot.
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.I)

_SUBMISSION_SUFFIXES = (".py", ".ipynb", ".zip")


def read_path(name: str, path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise wrong_type(name, path, text("grade-want-path"))
    if not os.fspath(path) or "\0" in os.fsdecode(path):
        raise ArbitreError(text("located", place=name, problem=text("grade-no-path")))
    return Path(os.path.expanduser(os.fsdecode(path)))  # noqa: PTH111 (Path's can raise)


@contextlib.contextmanager
def _os_errors_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name, reason = excerpt(str(path)), error.strerror or ""
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            raise ArbitreError(text("grade-no-folder", name=name)) from None
        raise ArbitreError(text("grade-unwritable", name=name, reason=reason)) from None


@contextlib.contextmanager
def _draft(path: Path) -> Iterator[Path]:
    """Check that `path` may be replaced, and yield a temporary path that is removed afterwards."""
    with _os_errors_explained(path):
        if path.is_dir():
            raise ArbitreError(text("grade-is-folder", name=excerpt(str(path))))
        if path.exists():
            if path.suffix.lower() in _SUBMISSION_SUFFIXES or not path.is_file():
                raise ArbitreError(text("grade-would-replace", name=excerpt(str(path))))
            # Fail now if the file is read-only, or open in Excel.
            path.open("ab").close()
        draft = path.resolve().with_name(f".arbitre-{secrets.token_hex(4)}")
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)


def refuse_unwritable(path: Path) -> None:
    with _draft(path) as draft:
        draft.touch(exist_ok=False)


def write(path: Path, content: bytes) -> None:
    with _draft(path) as draft:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode & 0o777)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path.resolve())


def make_folder(folder: Path) -> None:
    with _os_errors_explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    refuse_unwritable(folder / ".arbitre")


def file_names(titles: Iterable[str], suffix: str) -> dict[str, str]:
    """A file name for each title, valid on any system and unique even if case is ignored."""
    names, taken = {}, set()
    for title in titles:
        stem = re.sub(r"[^\w ()'.-]", "_", unicodedata.normalize("NFC", title))[:60].strip(" .")
        stem = f"_{stem}" if not stem or _RESERVED.match(stem) else stem
        name, copy = stem, 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem} ({copy})"
        taken.add(name.casefold())
        names[title] = name + suffix
    return names
