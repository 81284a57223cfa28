"""`arbitre notebook`."""

import os
import shlex
import subprocess
from importlib.util import find_spec
from pathlib import Path

import click

from arbitre._cli import json_output, usage
from arbitre._core import ArbitreError, excerpt, language, text
from arbitre._render import notebooks

_SUFFIX = ".ipynb"


@click.command("notebook", cls=usage.Command, help="cli-notebook")
@click.argument("arguments", nargs=-1)
@usage.json_option
@usage.lang_option
def command(arguments: tuple[str, ...], as_json: bool) -> int:
    context, names = click.get_current_context(), list(notebooks.NAMES)
    if len(arguments) not in (1, 2):
        raise usage.Misuse(text("cli-notebook-which", names=names), context)
    name = arguments[0].lower()
    if name not in names:
        item = excerpt(arguments[0], 48)
        raise usage.Misuse(text("cli-notebook-unknown", item=item, names=names), context)

    path = _destination(arguments[1] if arguments[1:] else "", name)
    _create(path, notebooks.starter(name, language()))
    if as_json:
        json_output.write({"exercise": name, "lang": language(), "path": str(path)})
        return 0
    shown = excerpt(str(path), 1_000)
    quoted = subprocess.list2cmdline([shown]) if os.name == "nt" else shlex.quote(shown)
    print(text("cli-notebook-written", path=shown, command=f"jupyter lab {quoted}"))
    if find_spec("jupyterlab") is None:
        print(text("cli-notebook-install", command='pip install "arbitre[notebook]"'))
    return 0


def _destination(given: str, name: str) -> Path:
    """The path to write: NAME.ipynb in a folder, else the given path with the .ipynb suffix."""
    # Unlike the methods of Path, these functions never raise on an odd path.
    given = os.path.expanduser(given)  # noqa: PTH111
    if not given or given.endswith(("/", os.sep)) or os.path.isdir(given):  # noqa: PTH112
        return Path(given, name + _SUFFIX)
    return Path(given if given.lower().endswith(_SUFFIX) else given + _SUFFIX)


def _create(path: Path, content: str) -> None:
    """Write a file that does not exist yet, whole or not at all."""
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
    except (FileNotFoundError, NotADirectoryError):
        raise ArbitreError(text("cli-notebook-no-folder", path=excerpt(str(path.parent)))) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise ArbitreError(text("cli-notebook-unwritable", path=shown, reason=reason)) from None
