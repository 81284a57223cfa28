"""Checks a function of a file on the disk, as `arbitre check` does."""

import contextlib
import os
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._judging.case_runner import Options
from arbitre._judging.files import judge_file
from arbitre._loading.sources import MAX_BYTES, read_program
from arbitre._model.exercise import Specification
from arbitre._model.marks import Row
from arbitre._running.process import Launch
from arbitre._running.runner import Runner


def check_file(path: Path, exercise: Specification, options: Options) -> Row:
    folder = path.absolute().parent

    def beside(name: str) -> bytes | None:
        return _read(folder / name) if os.path.isfile(folder / name) else None  # noqa: PTH113

    program = read_program(path.name, _read(path), beside)
    # The folder comes last, as its files may be named like the modules that the worker needs.
    launch = Launch(folder=folder, path=[*Launch().path, str(folder)])
    with contextlib.closing(Runner.in_workers(launch)) as runner:
        return judge_file(runner, str(path), program, [exercise], options)[0].row


def _read(path: Path) -> bytes:
    name = excerpt(str(path))
    try:
        with path.open("rb") as file:
            return file.read(max(MAX_BYTES.values()) + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        message = text("cli-file-missing", name=name, folder=excerpt(str(Path.cwd())))
    except OSError as error:
        message = text("cli-file-unreadable", name=name, reason=error.strerror or "")
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            message = text("cli-file-is-folder", name=name)
    raise ArbitreError(message)
