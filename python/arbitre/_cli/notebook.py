"""`arbitre notebook`."""

import functools
import os
from importlib.util import find_spec
from pathlib import Path

import click

from arbitre._cli import json_output, new_file, usage
from arbitre._core import excerpt, language, text

_SUFFIX = ".ipynb"


@click.command("notebook", cls=usage.Command, help="cli-notebook")
@click.argument("arguments", nargs=-1)
@usage.json_option
@usage.lang_option
def command(arguments: tuple[str, ...], as_json: bool) -> int:
    from arbitre._exercises import starters
    from arbitre._exercises.assignment_file import is_assignment, read_assignment
    from arbitre._exercises.handouts.writing import lesson_of
    from arbitre._judging.case_runner import DEFAULT_TIMEOUT
    from arbitre._judging.recording import recorder
    from arbitre._render import handouts

    context, names = click.get_current_context(), list(starters.NAMES)
    if len(arguments) not in (1, 2):
        raise usage.Misuse(text("cli-notebook-which", names=names), context)
    if not is_assignment(given := arguments[0]):
        item = excerpt(given, 48)
        raise usage.Misuse(text("assignment-unknown", item=item, names=names), context)

    name = given.lower() if given.lower() in names else Path(given.removesuffix(".txt")).stem
    path, lang = _destination(arguments[1] if arguments[1:] else "", name), language()
    assignment = read_assignment(given)
    record = functools.partial(recorder, DEFAULT_TIMEOUT, assignment._folder)
    lesson = lesson_of(assignment, record, lang)
    is_script = path.suffix.lower() == ".py"
    new_file.create(path, handouts.script(lesson) if is_script else handouts.notebook(lesson))

    shown, quoted = excerpt(str(path), 1_000), new_file.as_argument(path)
    if as_json:
        json_output.write({"exercise": name, "lang": lang, "path": str(path)})
    elif is_script:
        print(text("cli-script-written", path=shown, command=f"python {quoted}"))
    else:
        print(text("cli-notebook-written", path=shown, command=f"jupyter lab {quoted}"))
        if find_spec("jupyterlab") is None:
            print(text("cli-notebook-install", command="pip install jupyterlab"))
    return 0


def _destination(given: str, name: str) -> Path:
    """The path to write: NAME.ipynb in a folder, else the given path with a suffix."""
    # Unlike the methods of Path, these functions never raise on an odd path.
    given = os.path.expanduser(given)  # noqa: PTH111
    if not given or given.endswith(("/", os.sep)) or os.path.isdir(given):  # noqa: PTH112
        return Path(given, name + _SUFFIX)
    return Path(given if given.lower().endswith((_SUFFIX, ".py")) else given + _SUFFIX)
