"""The one path from a file to its reports, for `arbitre check` and `arbitre grade` alike."""

import dataclasses
import re
from collections.abc import Sequence
from typing import NamedTuple

from arbitre._core import excerpt
from arbitre._judging.case_runner import Options, OutOfTimeError
from arbitre._judging.choosing import Choice, Chooser
from arbitre._judging.judge import judge
from arbitre._loading.sources import Source
from arbitre._loading.submission import Submission
from arbitre._model.exercise import Specification
from arbitre._model.marks import Row, Status
from arbitre._model.text import Text, say
from arbitre._running.runner import Runner

_MAX_NAMES = 12


class Judged(NamedTuple):
    """A row that has no learner or file yet."""

    row: Row
    #: As in `Choice`, or empty where no function was found.
    intent: str = ""


def without_report(exercise: Specification, status: Status, *notes: Text) -> Judged:
    return Judged(Row(learner="", file="", exercise=exercise.name, status=status, _notes=notes))


def judge_file(
    runner: Runner,
    name: str,
    program: Source,
    exercises: Sequence[Specification],
    options: Options,
    judges_helpers: bool = True,
) -> list[Judged]:
    """A row for each exercise. It raises `MachineError` if the file cannot even be looked at."""
    submission, name = Submission(runner, program), excerpt(name)
    wanted = [function for exercise in exercises for function in exercise.functions]
    if not submission.load(wanted, options.timeout):
        notes = say("check-cannot-load", file=name), *submission.notes()
        return [without_report(exercise, "unloadable", *notes) for exercise in exercises]

    chooser, choices = Chooser(submission, options), dict[str, Choice | None]()
    too_slow: dict[str, Text] = {}
    # What is named or was checked comes first, as it spares looking among those functions.
    for exercise in sorted(
        exercises, key=lambda own: bool(own.signs) and own.name not in submission.checked
    ):
        try:
            choices[exercise.name] = chooser.choose(exercise)
        except OutOfTimeError as error:
            too_slow[exercise.name] = error.reason

    def judged(exercise: Specification) -> Judged:
        if exercise.name in too_slow:
            return without_report(
                exercise, "unjudged", too_slow[exercise.name], *submission.notes()
            )
        choice = choices[exercise.name]
        if choice is None or chooser.is_taken(choice):
            return _absent(submission, name, exercise, any(choices.values()))
        if choice.intent == "helper" and not judges_helpers:
            return _absent(submission, name, exercise, True)._replace(intent="helper")
        submission.select(choice.code)
        report = judge(runner, exercise, options, submission.locate, submission.notes())
        status: Status = "unjudged" if report.mark is None else "passed" if report else "failed"
        row = dataclasses.replace(
            without_report(exercise, status).row,
            function=choice.code,
            chosen=choice.how,
            report=report,
            _is_machine_fault=report._obstacle == "machine",
        )
        return Judged(row, choice.intent)

    return list(map(judged, exercises))


def _absent(submission: Submission, file: str, exercise: Specification, has_any: bool) -> Judged:
    """A function is unloadable, not missing, if a syntax error may have cost it."""
    source = "\n".join(cell.source for cell in submission.program.cells)
    names = list(dict.fromkeys(candidate.name for candidate in submission.candidates))
    written = set(re.findall(r"(?m)^[ \t]*def[ \t]+(\w+)", source))
    lost = written - {name.rpartition(".")[2] for name in names}
    if exercise.functions or exercise.signs is None:
        is_lost = bool(lost.intersection(exercise.functions))
        shown = [excerpt(name, 40) for name in names[:_MAX_NAMES]]
        wanted = excerpt(exercise.functions[0])
        reason = say(
            "check-no-such-function", file=file, name=wanted, names=shown, count=len(shown)
        )
    else:
        is_lost = not has_any or any(re.search(exercise.signs.names, name.lower()) for name in lost)
        reason = say("check-no-function", file=file, exercise=exercise.name)
    if submission.has_syntax_errors and (is_lost or not names):
        return without_report(
            exercise, "unloadable", say("check-lost", file=file), *submission.notes()
        )
    return without_report(exercise, "missing", reason, *submission.notes())
