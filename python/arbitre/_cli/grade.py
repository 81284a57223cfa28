"""`arbitre grade`."""

import dataclasses
from collections.abc import Callable
from typing import Any

import click

from arbitre._cli import check, console, excel, grade_files, grade_output, json_output, usage
from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.arguments import read_amount


def _for_each(name: str, metavar: str, help: str) -> Callable[[Any], Any]:
    return click.option(name, multiple=True, metavar=metavar, help=help)


@click.command("grade", cls=usage.Command, help="cli-grade")
@click.argument("paths", nargs=-1)
@click.option("--assignment", metavar="cli-meta-lesson", help="cli-option-assignment")
@_for_each("--exercise", "cli-meta-exercise", "cli-option-exercise")
@click.option("--totals", metavar="cli-meta-file", help="cli-option-totals")
@click.option("--csv", metavar="cli-meta-file", help="cli-option-csv")
@click.option("--html", metavar="cli-meta-file", help="cli-option-html")
@click.option("--feedback", metavar="cli-meta-folder-or-zip", help="cli-option-feedback")
@click.option("--worksheet", metavar="cli-meta-file", help="cli-option-worksheet")
@click.option("--moodle", metavar="cli-meta-file", help="cli-option-moodle")
@click.option("--overrides", metavar="cli-meta-file", help="cli-option-overrides")
@click.option("--gradescope", metavar="cli-meta-file", help="cli-option-gradescope")
@click.option(
    "--out-of", type=usage.Whole(), default=20, metavar="cli-meta-number", help="cli-option-out-of"
)
@_for_each("--function", "cli-meta-function", "cli-option-function")
@_for_each("--takes", "cli-meta-takes-for", "cli-option-takes")
@_for_each("--returns", "cli-meta-returns-for", "cli-option-returns")
@check.skip_option
@check.timeout_option
@check.budget_option
@check.command_option
@check.build_option
@_for_each("--files", "cli-meta-files", "cli-option-files")
@click.option("--golf", is_flag=True, help="cli-option-golf")
@click.option("--sandbox", is_flag=True, help="cli-option-sandbox")
@click.option("--no-sandbox", is_flag=True, help="cli-option-no-sandbox")
@click.option("--jobs", type=usage.Whole(), metavar="cli-meta-number", help="cli-option-jobs")
@usage.json_option
@usage.lang_option
def command(paths: tuple[str, ...], exercise: tuple[str, ...], out_of: int, **options: Any) -> int:
    from arbitre.grading import _overrides, _worksheet, _writing, grade
    from arbitre.grading._place import Place

    context = click.get_current_context()
    if len(paths) != 1:
        raise usage.Misuse(text("cli-grade-arguments"), context)
    if options["sandbox"] and options["no_sandbox"]:
        raise usage.Misuse(text("cli-exclusive", options=["--sandbox", "--no-sandbox"]), context)
    read_amount("out_of", out_of)
    commands = check.read_commands(options["run"], options["build"])
    if options["files"] and commands is None:
        raise usage.Misuse(text("cli-only-with", option="--files", needed="--command"), context)
    if options["moodle"] is not None and options["worksheet"] is None:
        raise usage.Misuse(text("cli-only-with", option="--moodle", needed="--worksheet"), context)
    is_single = options["gradescope"] is not None
    if is_single and options["worksheet"] is not None:
        raise usage.Misuse(text("cli-exclusive", options=["--gradescope", "--worksheet"]), context)
    source = _writing.read_path("path", paths[0])
    sheet = None if options["worksheet"] is None else _worksheet.read(options["worksheet"])
    given = None if options["overrides"] is None else _overrides.read(options["overrides"], out_of)
    if sheet is not None and options["moodle"] is not None:
        sheet.require_fillable()
    outputs = grade_files.prepared(options, source, given.path if given else None)

    returns = _by_exercise("--returns", options["returns"], exercise)
    book = grade(
        Place(source, tuple(outputs.values()), is_single),
        exercises=exercise or None,
        assignment=options["assignment"],
        worksheet=sheet,
        overrides=given,
        functions=_by_exercise("--function", options["function"], exercise),
        takes=_by_exercise("--takes", options["takes"], exercise),
        returns={name: check.read_returns(written) for name, written in returns.items()},
        skip=check.topics(options["skip"]),
        timeout=options["timeout"],
        budget=options["budget"],
        sandbox=False if options["no_sandbox"] else options["sandbox"] or None,
        jobs=options["jobs"],
        command=options["run"],
        build=options["build"],
        files=_patterns(options["files"]),
    )
    book = dataclasses.replace(book, _is_golf=options["golf"])
    # The marks are shown even if a disk has filled up meanwhile.
    try:
        errors = grade_files.write(book, outputs, out_of)
    finally:
        if options["as_json"]:
            json_output.write(book.to_dict())
        else:
            grade_output.show(book, out_of, commands is not None)
    # Moodle's sheet keeps the separator that it came with.
    if outputs.keys() & {"totals", "csv"} and (advice := excel.advice()):
        console.complain(advice)
    if errors:
        raise ArbitreError("\n".join(map(str, errors)))
    return usage.INTERRUPTED if book.partial else usage.MACHINE_FAULT if book._machine_faults else 0


def _by_exercise(option: str, given: tuple[str, ...], chosen: tuple[str, ...]) -> dict[str, str]:
    """Each value is EXERCISE=VALUE, or a bare value if only one exercise is marked."""
    found = {}
    for item in given:
        name, _, value = item.partition("=")
        if "." in name and name.replace(".", "").isalnum() and name[0].isalpha() and value:
            found[name] = value
        elif len(chosen) == 1:
            found[chosen[0]] = item
        else:
            problem = text("cli-for-which", option=option, item=excerpt(item, 60))
            raise usage.Misuse(problem, click.get_current_context())
    return found


def _patterns(given: tuple[str, ...]) -> list[str] | dict[str, list[str]] | None:
    """Either all are PATTERN, or all are EXERCISE=PATTERN."""
    found: dict[str, list[str]] = {}
    for item in given:
        name, equals, pattern = item.partition("=")
        is_named = equals and pattern and not set(name) & set("*?[")
        found.setdefault(name if is_named else "", []).append(pattern if is_named else item)
    if "" in found and len(found) > 1:
        problem = text("cli-for-which", option="--files", item=excerpt(found[""][0], 60))
        raise usage.Misuse(problem, click.get_current_context())
    return found.get("") or found or None
