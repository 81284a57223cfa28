"""The compiler and the interpreter that commands name: their absence is no learner's fault."""

import contextlib
import dataclasses
import functools
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._running import sandbox
from arbitre._running.commands import FILE, Commands
from arbitre._running.launch import Launch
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


@contextlib.contextmanager
def scratch(commands: Commands, hidden: Sequence[str] | None) -> Iterator[Launch]:
    """An empty folder. A sandbox also shows the tools, and the files named by their full paths."""
    found = [Path(own).absolute() for own in map(shutil.which, _tools(commands)) if own]
    launched = [real for real in map(_launched_by, found) if real]
    with sandbox.scratch({}, (), hidden, shown=list(_needed(commands, found + launched))) as launch:
        variables = dict(launch.variables or {})
        folders = [*(str(real.parent) for real in launched), variables.get("PATH", os.defpath)]
        yield dataclasses.replace(launch, variables={**variables, "PATH": os.pathsep.join(folders)})


@functools.cache
def _launched_by(tool: Path) -> Path | None:
    """The real tool, if this is a launcher of pyenv, asdf, rustup or their like."""
    name = tool.parent.parent.name.lstrip(".") if tool.parent.name == "shims" else "rustup"
    places = os.pathsep.join([str(tool.parent.parent / "bin"), os.environ.get("PATH", "")])
    manager = shutil.which(name, path=places)
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        if manager and (name != "rustup" or tool.samefile(manager)):
            done = subprocess.run(
                [manager, "which", tool.name],
                input=b"",
                capture_output=True,
                check=True,
                timeout=_SECONDS_TO_ANSWER,
            )
            real = Path(os.fsdecode(done.stdout).strip())
            return real if real.is_absolute() and real.is_file() else None
    return None


def _tools(commands: Commands) -> list[str]:
    """A relative path leads to one of the learner's own files."""
    first = dict.fromkeys([*commands.build[:1], commands.run[0]])
    is_named = (own for own in first if os.path.basename(own) == own or os.path.isabs(own))  # noqa: PTH117, PTH119
    return [tool for tool in is_named if FILE not in tool]


def _needed(commands: Commands, tools: Sequence[Path]) -> Iterator[str]:
    yield from map(str, Path("/etc").glob("java*"))
    for tool in tools:
        for path in (tool, tool.resolve()):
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
