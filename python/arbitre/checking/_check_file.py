"""Checks the functions of a file on the disk, as `arbitre check` does."""

import contextlib
import os
import re
from collections.abc import Sequence
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.lending import Lent
from arbitre._judging.case_runner import Options
from arbitre._loading.sources import MAX_BYTES, Source, read_program
from arbitre._model.exercise import Specification
from arbitre._model.row import Row
from arbitre._running import sandbox
from arbitre._running.launch import Launch
from arbitre._running.runner import Runner
from arbitre.checking._contracts import judge_as_handed

_FILE_NAME = re.compile(r"""["'](?:\./)?(\w[\w ./-]{0,80}\.\w{1,8})["']""")
_MAX_NAMES = 100


def check_file(
    path: Path, exercises: Sequence[Specification], options: Options, lent: Lent
) -> list[Row]:
    """A row for each exercise. With lent files, all is run among copies, as in `grade`."""
    folder = path.absolute().parent

    def beside(name: str) -> bytes | None:
        found = _read(folder / name) if os.path.isfile(folder / name) else None  # noqa: PTH113
        return None if found == lent.get(Path(name).parts) else found

    program = read_program(path.name, data := _read(path), beside)
    with contextlib.ExitStack() as stack:

        def among_copies(is_boxed: bool) -> Launch:
            files = {**lent, **_named(program, folder)}
            return stack.enter_context(sandbox.scratch(files, (), () if is_boxed else None))

        def boxed() -> Runner:
            runner = Runner.in_workers(among_copies(sandbox.uses_sandbox(None)))
            return stack.enter_context(contextlib.closing(runner))

        # What it writes is in UTF-8 on every system, as in `grade`.
        variables = {**os.environ, "PYTHONUTF8": "1"}
        # The folder comes last, as its files may be named like the modules that the worker needs.
        launch = Launch(folder=folder, path=[*Launch().path, str(folder)], variables=variables)
        launch = among_copies(False) if lent else launch
        judged = judge_as_handed(launch, str(path), data, program, exercises, options, boxed=boxed)
    return [own.row for own in judged]


def _named(program: Source, folder: Path) -> dict[tuple[str, ...], bytes]:
    """The files of the folder that a program names, such as its data."""
    files = {}
    names = {name for cell in program.every_cell for name in _FILE_NAME.findall(cell.source)}
    for name in sorted(names)[:_MAX_NAMES]:
        path = folder / name
        with contextlib.suppress(OSError):
            if (
                ".." not in name
                and path.is_file()
                and path.stat().st_size <= sandbox.MAX_FILE_BYTES
            ):
                files[Path(name).parts] = path.read_bytes()
    return files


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
