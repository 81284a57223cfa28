"""Writes a file that does not exist yet."""

import os
import shlex
import subprocess
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text


def create(path: Path, content: str) -> None:
    """It is written whole, or not at all."""
    shown = excerpt(str(path))
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
        try:
            with file:
                file.write(content)
        except BaseException:
            path.unlink()
            raise
    except FileExistsError:
        raise ArbitreError(text("cli-notebook-exists", path=shown)) from None
    except (OSError, ValueError) as error:
        # Windows also says "not found" of a name that is too long.
        is_not_found = isinstance(error, FileNotFoundError | NotADirectoryError)
        if is_not_found and not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir can raise)
            folder = excerpt(str(path.parent))
            raise ArbitreError(text("cli-notebook-no-folder", path=folder)) from None
        reason = getattr(error, "strerror", None) or str(error)
        raise ArbitreError(text("cli-notebook-unwritable", path=shown, reason=reason)) from None


def as_argument(path: Path) -> str:
    """The path as it must be typed in a command."""
    shown = excerpt(str(path), 1_000)
    return subprocess.list2cmdline([shown]) if os.name == "nt" else shlex.quote(shown)
