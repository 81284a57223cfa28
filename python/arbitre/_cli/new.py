"""`arbitre new`."""

import os
from importlib import resources
from pathlib import Path

import click

from arbitre._cli import json_output, new_file, usage
from arbitre._core import excerpt, language, text


@click.command("new", cls=usage.Command, help="cli-new")
@click.argument("arguments", nargs=-1)
@usage.json_option
@usage.lang_option
def command(arguments: tuple[str, ...], as_json: bool) -> int:
    given = os.path.expanduser(arguments[0]) if len(arguments) == 1 else ""  # noqa: PTH111
    if not given or given.endswith(("/", os.sep)) or os.path.isdir(given):  # noqa: PTH112
        raise usage.Misuse(text("cli-new-which"), click.get_current_context())
    path = Path(given if given.lower().endswith(".py") else f"{given}.py")
    example = resources.files("arbitre._cli").joinpath(f"example.{language()}.txt")
    new_file.create(path, example.read_text("utf-8"))
    if as_json:
        json_output.write({"lang": language(), "path": str(path)})
    else:
        shown, quoted = excerpt(str(path), 1_000), new_file.as_argument(path)
        print(text("cli-new-written", path=shown, argument=quoted))
    return 0
