"""`arbitre check`."""

import ast
import dataclasses
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from arbitre import _progress
from arbitre._cli import console, json_output, usage
from arbitre._core import excerpt, text

if TYPE_CHECKING:
    from arbitre._judging.case_runner import Options
    from arbitre._model.exercise import Specification
    from arbitre._model.row import Row
    from arbitre._running.commands import Commands

FAILED = 1

takes_option = click.option("--takes", metavar="cli-meta-words", help="cli-option-takes")
skip_option = click.option(
    "--skip", multiple=True, metavar="cli-meta-topic", help="cli-option-skip"
)
timeout_option = click.option(
    "--timeout",
    type=usage.Seconds(),
    default=2.0,
    metavar="cli-meta-seconds",
    help="cli-option-timeout",
)
budget_option = click.option(
    "--budget", type=usage.Seconds(), metavar="cli-meta-seconds", help="cli-option-budget"
)
command_option = click.option(
    "--command", "run", metavar="cli-meta-command", help="cli-option-command"
)
build_option = click.option("--build", metavar="cli-meta-command", help="cli-option-build")


@click.command("check", cls=usage.Command, help="cli-check")
@click.argument("arguments", nargs=-1)
@takes_option
@click.option("--returns", metavar="cli-meta-returns", help="cli-option-returns")
@skip_option
@click.option("--exhaustive", is_flag=True, help="cli-option-exhaustive")
@timeout_option
@budget_option
@command_option
@build_option
@usage.json_option
@usage.lang_option
def command(
    arguments: tuple[str, ...],
    takes: str | None,
    returns: str | None,
    skip: tuple[str, ...],
    run: str | None,
    build: str | None,
    as_json: bool,
    **limits: object,
) -> int:
    from arbitre._exercises.assignment_file import is_assignment
    from arbitre._exercises.exercise import read_exercise
    from arbitre._judging.case_runner import Options
    from arbitre.checking._check import specify

    if len(arguments) != 2:
        raise usage.Misuse(text("cli-check-arguments"), click.get_current_context())
    options, target = Options.read(**limits), arguments[1]
    if is_assignment(arguments[0]):
        others = {"--takes": takes, "--returns": returns, "--skip": skip or None}
        if given := [name for name, value in others.items() if value is not None]:
            raise usage.Misuse(
                text("cli-not-for-steps", option=given[0]), click.get_current_context()
            )
        return _check_steps(arguments[0], Path(target), read_commands(run, build), options, as_json)
    answers = None if returns is None else read_returns(returns)
    exercise = specify(read_exercise(arguments[0]), takes, answers, topics(skip), options)
    if commands := read_commands(run, build):
        from arbitre.checking._check_program import check_source

        with _progress.checking():
            row = check_source(Path(target), commands, exercise, options)
        return _tell(row, as_json)
    return _check_python(target, exercise, options, as_json)


def read_commands(run: str | None, build: str | None) -> "Commands | None":
    from arbitre._running.commands import Commands

    if run is None and build is not None:
        problem = text("cli-only-with", option="--build", needed="--command")
        raise usage.Misuse(problem, click.get_current_context())
    return None if run is None else Commands.read(run, build, "--")


def _check_steps(
    given: str, path: Path, commands: "Commands | None", options: "Options", as_json: bool
) -> int:
    from arbitre._exercises.assignment_file import read_assignment
    from arbitre.checking._check_assignment import check_assignment

    assignment = read_assignment(given)
    with _progress.checking():
        progress = check_assignment(assignment, path, commands, options)
    if all(row.status == "unloadable" for row in progress.rows):
        return _tell(progress.rows[0], as_json)
    if as_json:
        json_output.write(progress.to_dict())
    else:
        print(progress)
    if any(row._is_machine_fault for row in progress.rows):
        return usage.MACHINE_FAULT
    return 0 if progress.mark == 1 else FAILED


def _check_python(target: str, exercise: "Specification", options: "Options", as_json: bool) -> int:
    from arbitre.checking._check_file import check_file

    path, colon, function = target.rpartition(":")
    # A colon may also follow a drive's letter, or be in a file's name.
    if not colon or not re.fullmatch(r"[\w.()]+", function) or os.path.exists(target):  # noqa: PTH110
        path, function = target, ""
    if function := function.removesuffix("()"):
        exercise = dataclasses.replace(exercise, functions=(function,))

    with _progress.checking():
        (row,) = check_file(Path(path), [exercise], options, {})
    advice = []
    if Path(path).suffix.lower() not in ("", ".py", ".pyw", ".ipynb", ".txt"):
        advice = [text("cli-try-command")]
    elif row.status == "missing" and not function:
        advice = [text("cli-name-it", file=excerpt(path))]
    return _tell(row, as_json, *advice)


def _tell(row: "Row", as_json: bool, *advice: str) -> int:
    """The advice is for a row that has no report."""
    if row.report is None:
        console.complain("\n".join([*row.notes[:1], *advice, *row.notes[1:]]))
        return FAILED if row.status == "unjudged" and not row._is_misplaced else usage.BAD_INPUT
    if as_json:
        json_output.write(row.report.to_dict())
    else:
        print(row.report)
    return usage.MACHINE_FAULT if row._is_machine_fault else 0 if row.report else FAILED


def topics(skip: tuple[str, ...]) -> list[str]:
    return [topic.strip() for given in skip for topic in given.split(",")]


def read_returns(written: str) -> Mapping[Any, Any] | str:
    """A convention's name, "1=first,2=second", or a dictionary as Python or JSON writes it."""
    if written.lstrip().startswith("{"):
        mapping = _literal(written)
        if isinstance(mapping, dict):
            # JSON has only strings for keys.
            keys = {key: _literal(key) for key in mapping if isinstance(key, str)}
            return mapping | {value: mapping[key] for key, value in keys.items()}
    elif "=" in written:
        pairs = (pair.rpartition("=") for pair in written.split(","))
        return {_literal(answer.strip()): meaning.strip() for answer, _, meaning in pairs}
    return written


def _literal(written: str) -> object:
    try:
        value = ast.literal_eval(written.strip())
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return written
    is_plain = isinstance(value, str | int | float | None)
    return value if is_plain or (isinstance(value, dict) and "{" in written[:1]) else written
