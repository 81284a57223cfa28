"""The one path from a file to its reports, for `arbitre check` and `arbitre grade` alike."""

import dataclasses
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from arbitre._core import excerpt
from arbitre._judging import doubts
from arbitre._judging.case_runner import Options, OutOfTimeError
from arbitre._judging.choosing import Choice, Chooser
from arbitre._judging.judge import judge
from arbitre._judging.ways import Evidence, Way
from arbitre._loading.outline import TOP
from arbitre._loading.sources import Source
from arbitre._loading.submission import Submission
from arbitre._model.exercise import Specification
from arbitre._model.row import Row, Status
from arbitre._model.text import Aside, Text, say, verbatim
from arbitre._running.runner import Runner

_MAX_NAMES = 12


class Judged(NamedTuple):
    """A row that has no learner or file yet."""

    row: Row
    #: As in `Choice`, or empty where no function was found.
    intent: str = ""
    is_key: bool = False


def without_report(exercise: Specification, status: Status, *notes: Text) -> Judged:
    return Judged(Row(learner="", file="", exercise=exercise.name, status=status, _notes=notes))


def judge_file(
    runner: Runner,
    name: str,
    program: Source,
    exercises: Sequence[Specification],
    options: Options,
    judges_helpers: bool = True,
    boxed: Callable[[], Runner] | None = None,
) -> list[Judged]:
    """A row for each exercise. It raises `MachineError` if the file cannot even be looked at.

    Unless the runner works among copies, `boxed` gives one that does, for the file's demo.
    """
    submission, name = Submission(runner, program), excerpt(name)
    wanted = [function for exercise in exercises for function in exercise.functions]
    if not submission.load(wanted, options.timeout):
        notes = say("check-cannot-load", file=name), *submission.notes()
        return [without_report(exercise, "unloadable", *notes) for exercise in exercises]

    def among_copies() -> Submission:
        if boxed is None:
            return submission
        (copy := Submission(boxed(), program)).load(wanted, options.timeout)
        return copy

    chooser = Chooser(Evidence(submission, among_copies), options, len(exercises) == 1)
    choices, too_slow = dict[str, Choice | None](), dict[str, Text]()
    # What is named or was checked comes first, as it spares looking among those functions.
    for exercise in sorted(
        exercises, key=lambda own: bool(own.signs) and own.name not in submission.checked
    ):
        try:
            choices[exercise.name] = chooser.choose(exercise)
        except OutOfTimeError as error:
            too_slow[exercise.name] = error.reason
    games = {own.signs.game for own in exercises if own.signs and choices.get(own.name)}

    def judged(exercise: Specification) -> Judged:
        if exercise.name in too_slow:
            return without_report(
                exercise, "unjudged", too_slow[exercise.name], *submission.notes()
            )
        choice, tried = choices[exercise.name], chooser.tried[exercise.name]
        if choice is None or chooser.is_taken(choice):
            absent = _absent(submission, name, exercise, any(choices.values()))
            if absent.row.status != "missing" or not _is_attempted(submission, exercise, games):
                return absent
            reason = say("check-no-way", file=name, exercise=exercise.name)
            notes = reason, *_what_next(exercise, tried), *submission.notes()
            return without_report(exercise, "unjudged", *notes)
        if choice.intent == "helper" and not judges_helpers:
            return _absent(submission, name, exercise, True)._replace(intent="helper")
        if choice.is_key and choice.how == "found" and submission.has_syntax_errors:
            # What could not be read may be the code that uses the key.
            reason = say("check-lost", file=name)
            return without_report(exercise, "unloadable", reason, *submission.notes())
        return _judge(choice, submission, exercise, options, tried)

    return list(map(judged, exercises))


def _judge(
    choice: Choice,
    submission: Submission,
    exercise: Specification,
    options: Options,
    tried: list[Way],
) -> Judged:
    way, notes = choice.way, submission.notes()
    demos = submission.demos - (way.parts == ("lambda",) and way.candidate is not None)
    if demos > 0 and TOP not in way.parts:
        notes.append(Aside(say("check-demos", count=demos)))
    way.select()
    shown = dataclasses.replace(exercise, way=way.way_in)
    report = judge(way.submission.runner, shown, options, submission.locate, notes)
    # To sort in place is enough, unless the file itself waits for the sorted list.
    if report.returns == "in-place" and not exercise.returns and _is_waited_for(way):
        shown = dataclasses.replace(shown, returns="list")
        report = judge(way.submission.runner, shown, options, submission.locate, notes)
    if reason := doubts.doubt(choice, report, exercise):
        report = dataclasses.replace(
            report,
            passed=False,
            topics=dict.fromkeys(report.topics, False),
            findings=(),
            _obstacle="convention",
            _notes=(reason, *notes),
            _assumed=(),
            _hints=(),
        )
    if report._obstacle == "convention" and choice.how == "found":
        first, *rest = report._notes
        report = dataclasses.replace(report, _notes=(first, *_what_next(exercise, tried), *rest))
    status: Status = "unjudged" if report.mark is None else "passed" if report else "failed"
    row = dataclasses.replace(
        without_report(exercise, status).row,
        function=way.name,
        chosen=choice.how,
        report=report,
        _is_machine_fault=report._obstacle == "machine",
    )
    return Judged(row, choice.intent, choice.is_key)


def _is_waited_for(way: Way) -> bool:
    return way.kind == "function" and way.name in way.submission.outline.valued


def _is_attempted(submission: Submission, exercise: Specification, found: set[str]) -> bool:
    """Whether a file with no way in may still be about an exercise."""
    signs, outline = exercise.signs, submission.outline
    if signs is None or exercise.functions or not outline.deciding:
        return False
    if signs.game in found:
        return any(re.search(signs.names, name.lower()) for name in outline.deciding)
    if not found and len(outline.deciding) > 1:
        return True
    code = (re.sub("#.*", "", cell.source) for cell in submission.program.cells)
    return any(re.search(signs.words, own, re.I) for own in code)


def _what_next(exercise: Specification, tried: list[Way]) -> list[Text]:
    """What was tried, and the one thing that would settle it."""
    names = dict.fromkeys(excerpt(way.name, 40) for way in tried if TOP not in way.parts)
    attempts = [verbatim(name) for name in list(names)[:_MAX_NAMES]]
    attempts += [say("check-tried-script")] * any(TOP in way.parts for way in tried)
    settle = say("check-settle", exercise=exercise.name.replace(".", "-"))
    return [say("check-tried", ways=attempts), settle] if attempts else [settle]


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
