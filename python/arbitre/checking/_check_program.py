"""Checks a whole program: a command as it stands, or a file with the commands that run it."""

import contextlib
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.programs import text_form
from arbitre._judging.case_runner import Options
from arbitre._judging.programs.verdict import judge_program, program_row
from arbitre._model.exercise import Specification
from arbitre._model.report import Report
from arbitre._model.row import Row
from arbitre._model.text import say
from arbitre._running import sandbox, tools
from arbitre._running.commands import Commands, Words
from arbitre._running.launch import Launch
from arbitre._running.program_runner import ProgramRunner, shown

# What is copied of the files around the program.
_MAX_FILES = 200
_MAX_BYTES = sandbox.SCRATCH_BYTES // 2
_MAX_LOOKED_AT = 5000


def check_command(command: Words, exercise: Specification, options: Options) -> Report:
    """Like a function, it runs where its caller does."""
    _refuse_exhaustive(options)
    commands, form = Commands(command), text_form(exercise)
    tools.require(commands)
    with contextlib.closing(ProgramRunner(shown(command), commands, Launch())) as runner:
        return judge_program(runner, exercise, form, options)


def check_source(path: Path, commands: Commands, exercise: Specification, options: Options) -> Row:
    """It is built and run among copies, in a sandbox where that works with its tools."""
    _refuse_exhaustive(options)
    form, here = text_form(exercise), Path.cwd()
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (folds "..")
    root = here if whole.is_relative_to(here) else whole.parent
    files = _files(root, whole, _source(path), [*commands.run, *commands.build])
    hidden, notes = () if sandbox.uses_sandbox(None) else None, []
    try:
        tools.require_working(commands, hidden)
    except tools.UnusableToolError:
        hidden, notes = None, [say("program-no-sandbox")]
    own = commands.of(whole.relative_to(root).as_posix())
    with tools.scratch(commands, hidden) as launch:
        # A tool may need the user's own variables, which a function has too.
        launch = Launch(folder=launch.folder, limits=launch.limits) if notes else launch
        with contextlib.closing(ProgramRunner(excerpt(path.name), own, launch, files)) as runner:
            return program_row(runner, exercise, form, options, [*notes, *sandbox.why_blocked()])


def _refuse_exhaustive(options: Options) -> None:
    if options.exhaustive:
        raise ArbitreError(text("program-not-exhaustive"))


def _source(path: Path) -> bytes:
    name = excerpt(str(path))
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        raise ArbitreError(text("cli-file-is-folder", name=name))
    if not os.path.isfile(path):  # noqa: PTH113
        raise ArbitreError(text("cli-file-missing", name=name, folder=excerpt(str(Path.cwd()))))
    try:
        if path.stat().st_size <= sandbox.MAX_FILE_BYTES:
            return path.read_bytes()
    except OSError as error:
        reason = error.strerror or ""
        raise ArbitreError(text("cli-file-unreadable", name=name, reason=reason)) from None
    raise ArbitreError(text("program-too-big", name=name, limit=sandbox.MAX_FILE_BYTES >> 20))


def _files(root: Path, main: Path, source: bytes, words: list[str]) -> dict[tuple[str, ...], bytes]:
    """The file, those that the commands name, then its neighbours: first those that it names."""
    named = [Path(os.path.normpath(root / word)) for word in words]
    mentioned = set(re.findall(r"[\w-]+", source.decode(errors="replace")))
    around = list(itertools.islice(_around(main.parent), _MAX_LOOKED_AT))
    around.sort(key=lambda path: (path.stem not in mentioned, path.suffix != main.suffix))
    files, room = {main.relative_to(root).parts: source}, _MAX_BYTES - len(source)
    for path in (*named, *around):
        if len(files) < _MAX_FILES and path.is_relative_to(root):
            parts = path.relative_to(root).parts
            with contextlib.suppress(OSError, ValueError):
                is_small = path.stat().st_size <= min(room, sandbox.MAX_FILE_BYTES)
                if parts not in files and path.is_file() and is_small:
                    files[parts] = path.read_bytes()
                    room -= len(files[parts])
    return files


def _around(folder: Path) -> Iterator[Path]:
    """The nearest first, without hidden files."""
    pending = [folder]
    for own in itertools.islice(pending, _MAX_FILES):
        with contextlib.suppress(OSError):
            for path in sorted(own.iterdir()):
                if path.name.startswith("."):
                    continue
                if not path.is_dir():
                    yield path
                elif not path.is_symlink():
                    pending.append(path)
