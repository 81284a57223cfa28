"""The compiler and the interpreter that commands name: their absence is no learner's fault."""

import contextlib
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._running import sandbox
from arbitre._running.commands import FILE, Commands
from arbitre._running.process import Launch
from arbitre._running.program_runner import ProgramRunner, UnstartableError, ending

# What a tool needs beside its own folder. Not `share` or `etc`, which may hold secrets.
_INSTALLED = ("bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg")

_SECONDS_TO_ANSWER = 10


class UnusableToolError(ArbitreError):
    """A tool works for the user, but not where learners' programs run."""


def require(commands: Commands) -> None:
    for tool in _tools(commands):
        if shutil.which(tool) is None:
            is_built = bool(commands.build) and tool in commands.build[1:]
            raise ArbitreError(text("program-no-tool", name=excerpt(tool), built=int(is_built)))


def require_working(commands: Commands, hidden: Sequence[str] | None) -> None:
    """Each tool that tells the user its version must do so in a scratch folder too."""
    require(commands)
    for tool in _tools(commands):
        if os.path.basename(tool) != tool:  # noqa: PTH119
            continue
        with scratch(commands, hidden) as launch:
            failure = _failure(ProgramRunner(tool, Commands((tool, "--version")), launch))
        if failure is not None and _tells_its_version(tool):
            message = text("program-tool-fails", name=excerpt(tool))
            raise UnusableToolError(f"{message}\n{failure}".strip())


def scratch(
    commands: Commands, hidden: Sequence[str] | None
) -> contextlib.AbstractContextManager[Launch]:
    """An empty folder. A sandbox also shows the tools, and the files named by their full paths."""
    return sandbox.scratch({}, (), hidden, shown=list(_needed(commands)))


def _tools(commands: Commands) -> list[str]:
    """A relative path leads to one of the learner's own files."""
    first = dict.fromkeys([*commands.build[:1], commands.run[0]])
    is_named = (own for own in first if os.path.basename(own) == own or os.path.isabs(own))  # noqa: PTH117, PTH119
    return [tool for tool in is_named if FILE not in tool]


def _needed(commands: Commands) -> Iterator[str]:
    yield from map(str, Path("/etc").glob("java*"))
    for found in filter(None, map(shutil.which, _tools(commands))):
        for path in (Path(found).absolute(), Path(found).resolve()):
            if path.parent.name == "bin":
                yield from (str(path.parent.parent / part) for part in _INSTALLED)
            else:
                yield str(path)
    for word in (*commands.build[1:], *commands.run[1:]):
        if os.path.isabs(word) and os.path.isfile(word):  # noqa: PTH113, PTH117
            yield os.path.normpath(word)


def _failure(runner: ProgramRunner) -> str | None:
    with contextlib.closing(runner):
        try:
            run = runner.run_on("", _SECONDS_TO_ANSWER / 5)
        except UnstartableError as error:
            return str(error)
    return ending(run.errors) if run.status else None


def _tells_its_version(tool: str) -> bool:
    try:
        done = subprocess.run(
            [tool, "--version"], input=b"", capture_output=True, timeout=_SECONDS_TO_ANSWER
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
