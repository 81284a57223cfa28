"""`arbitre grade`."""

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from arbitre._cli import check, console, json_output, usage
from arbitre._core import excerpt, text
from arbitre._model.arguments import read_amount

if TYPE_CHECKING:
    from arbitre.grading import Gradebook


def _for_each(name: str, metavar: str, help: str) -> Callable[[Any], Any]:
    return click.option(name, multiple=True, metavar=metavar, help=help)


@click.command("grade", cls=usage.Command, help="cli-grade")
@click.argument("paths", nargs=-1)
@click.option("--assignment", metavar="cli-meta-lesson", help="cli-option-assignment")
@_for_each("--exercise", "cli-meta-exercise", "cli-option-exercise")
@click.option("--csv", metavar="cli-meta-file", help="cli-option-csv")
@click.option("--html", metavar="cli-meta-file", help="cli-option-html")
@click.option("--feedback", metavar="cli-meta-folder", help="cli-option-feedback")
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
    from arbitre.grading import _writing, grade

    context = click.get_current_context()
    if len(paths) != 1:
        raise usage.Misuse(text("cli-grade-arguments"), context)
    if options["sandbox"] and options["no_sandbox"]:
        raise usage.Misuse(text("cli-exclusive", options=["--sandbox", "--no-sandbox"]), context)
    read_amount("out_of", out_of)
    commands = check.read_commands(options["run"], options["build"])
    if options["files"] and commands is None:
        raise usage.Misuse(text("cli-only-with", option="--files", needed="--command"), context)
    outputs = {
        kind: _writing.read_path(f"--{kind}", options[kind])
        for kind in ("csv", "html", "feedback")
        if options[kind] is not None
    }
    if len({path.absolute() for path in outputs.values()}) < len(outputs):
        raise usage.Misuse(text("cli-same-output"), context)
    for kind, path in reversed(outputs.items()):
        (_writing.make_folder if kind == "feedback" else _writing.refuse_unwritable)(path)

    returns = _by_exercise("--returns", options["returns"], exercise)
    book = grade(
        paths[0],
        exercises=exercise or None,
        assignment=options["assignment"],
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
    writers = {"csv": book.to_csv, "html": book.to_html, "feedback": book.write_feedback}
    # The marks are shown even if a disk has filled up meanwhile.
    try:
        for kind, path in outputs.items():
            writers[kind](path, out_of=out_of)
    finally:
        if options["as_json"]:
            json_output.write(book.to_dict())
        else:
            _show(book, out_of, commands is not None)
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


def _show_ranking(book: "Gradebook") -> None:
    rows = [
        (row.exercise, rank, excerpt(row.learner, 40), row.size or 0, excerpt(row.file, 60))
        for rank, row in book._ranking()
    ]
    print(text("program-golf" if rows else "program-golf-none"), end="\n\n")
    if rows:
        columns = "cli-column-exercise", "program-rank", "cli-column-learner", "program-bytes"
        console.table([*columns, "cli-column-file"], rows)
        print()


def _show(book: "Gradebook", out_of: int, is_programs: bool) -> None:
    from arbitre._render.standings import fraction, status

    rows = []
    for row in book.rows:
        findings = row.report.findings if row.report is not None else ()
        remarks = [*dict.fromkeys(finding.code for finding in findings)]
        remarks = remarks or row.notes[:1] * (row.status != "passed")
        if any(text("check-python2") == note for note in row.notes):
            remarks.append("Python 2")
        rows.append(
            (
                excerpt(row.learner, 40),
                row.exercise,
                excerpt(row.file.rpartition("/")[2] if is_programs else row.function or "", 30),
                status(row, None),
                fraction(row, out_of),
                ", ".join(remarks),
            )
        )
    if rows:
        columns = (
            "learner",
            "exercise",
            "file" if is_programs else "function",
            "status",
            "mark",
            "remarks",
        )
        console.table([f"cli-column-{column}" for column in columns], rows)
        print()
    if book._is_golf:
        _show_ranking(book)
    print(*book._remarks(None), sep="\n")
