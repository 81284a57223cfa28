"""The one path from a file to its reports, for `arbitre check` and `arbitre grade` alike."""

import dataclasses
import functools
import itertools
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from arbitre import _progress
from arbitre._core import excerpt
from arbitre._judging import doubts, low_marks, reliance, ways
from arbitre._judging.absence import Search
from arbitre._judging.case_runner import Options, OutOfTimeError
from arbitre._judging.choosing import Choice, Chooser
from arbitre._judging.contracts import under_own_contract
from arbitre._judging.judge import judge
from arbitre._judging.rivals import rivals
from arbitre._judging.ways import Evidence, Way
from arbitre._loading import notes, traces
from arbitre._loading.outline import TOP
from arbitre._loading.sources import Source
from arbitre._loading.submission import PassedOver, Submission, Version
from arbitre._model.exercise import Specification
from arbitre._model.report import Report
from arbitre._model.row import Row, Status
from arbitre._model.text import NO_TEXT, Text, exercise_name, say, verbatim
from arbitre._running.runner import Runner

_MAX_NAMES = 12


class Judged(NamedTuple):
    """A row that has no learner or file yet."""

    row: Row
    #: As in `Choice`, or empty where no function was found.
    intent: str = ""
    is_key: bool = False


def without_report(exercise: Specification, status: Status, *told: Text) -> Judged:
    return Judged(Row(learner="", file="", exercise=exercise.name, status=status, _notes=told))


def judge_file(
    runner: Runner,
    name: str,
    program: Source,
    exercises: Sequence[Specification],
    options: Options,
    judges_helpers: bool = True,
    boxed: Callable[[], Runner] | None = None,
    only: str | None = None,
) -> list[Judged]:
    """A row for each exercise. It raises `MachineError` if the file cannot even be looked at.

    Unless the runner works among copies, `boxed` gives one that does, for the file's demo.
    With `only`, there is just the row of the exercise that has this name.
    """
    submission, name = Submission(runner, program), excerpt(name)

    def asked(among: Sequence[Specification]) -> list[Specification]:
        return [exercise for exercise in among if only in (None, exercise.name)]

    wanted = [function for exercise in exercises for function in exercise.functions]
    if not submission.load(wanted, options.timeout):
        told = (
            say("check-cannot-load", file=name),
            *notes.listing(submission, submission.passed_over),
        )
        return [without_report(exercise, "unloadable", *told) for exercise in asked(exercises)]

    def among_copies() -> Submission:
        if boxed is None:
            return submission
        (copy := Submission(boxed(), program)).load(wanted, options.timeout)
        return copy

    exercises = [under_own_contract(submission, exercise) for exercise in exercises]
    file = _File(Evidence(submission, among_copies), name, exercises, options, judges_helpers)
    judged, exercises = [], asked(exercises)
    for index, exercise in enumerate(exercises):
        with _progress.part(index, len(exercises)):
            judged.append(file.judged(exercise))
    return judged


class _File:
    def __init__(
        self,
        evidence: Evidence,
        name: str,
        exercises: Sequence[Specification],
        options: Options,
        judges_helpers: bool,
    ) -> None:
        self._submission = submission = evidence.submission
        self._name, self._options, self._judges_helpers = name, options, judges_helpers
        self._is_alone = len(exercises) == 1
        self._chooser = Chooser(evidence, options, self._is_alone)
        self._choices, self._too_slow = dict[str, Choice | None](), dict[str, Text]()
        # What is named or was checked comes first, as it spares looking among those functions.
        for exercise in sorted(
            exercises, key=lambda own: bool(own.signs) and own.name not in submission.checked
        ):
            try:
                self._choices[exercise.name] = self._chooser.choose(exercise)
            except OutOfTimeError as error:
                self._too_slow[exercise.name] = error.reason
        self._games = {
            own.signs.game for own in exercises if own.signs and self._choices.get(own.name)
        }
        named = {function for exercise in exercises for function in exercise.functions}
        self._taken = named.union(submission.checked.values())
        # The spare functions that did not end when they were tried in the place of another.
        self._endless: set[str] = set()
        self._exercises, self._judged_so_far = exercises, dict[str, Judged]()

    def judged(self, exercise: Specification) -> Judged:
        judged = self._once(exercise)
        return judged._replace(row=low_marks.with_caveat(judged.row, self._submission.outline))

    def _once(self, exercise: Specification) -> Judged:
        if exercise.name not in self._judged_so_far:
            self._judged_so_far[exercise.name] = self._judged(exercise)
        return self._judged_so_far[exercise.name]

    def _judged(self, exercise: Specification) -> Judged:
        submission, choice = self._submission, self._choices.get(exercise.name)
        if exercise.name in self._too_slow:
            return self._in_doubt(exercise, "unjudged", self._too_slow[exercise.name])
        if choice is None or self._chooser.is_taken(choice):
            return self._elsewhere(exercise) or self._absent(exercise)
        if choice.intent == "helper" and not self._judges_helpers:
            return self._missing(exercise)._replace(intent="helper")
        if choice.is_key and choice.how == "found" and submission.has_syntax_errors:
            # What could not be read may be the code that uses the key.
            return self._in_doubt(exercise, "unloadable", say("check-lost", file=self._name))
        # The function that was checked is not where it should be, and nothing else is convincing.
        is_stand_in = choice.intent == "guess" and exercise.name in submission.checked
        if is_stand_in and (elsewhere := self._elsewhere(exercise)):
            return elsewhere
        try:
            judged = Judged(self._row(choice, exercise), choice.intent, choice.is_key)
        except OutOfTimeError as error:
            return self._in_doubt(exercise, "unjudged", error.reason)
        return (judged.row._is_unwritten and self._elsewhere(exercise)) or judged

    def _row(self, choice: Choice, exercise: Specification) -> Row:
        way, submission = choice.way, self._submission
        report, counted = self._report(way, exercise), way
        told = notes.changes(submission, way.version)
        for version in submission.versions.get(way.name, [])[1:] if way.version else ():
            if report.passed:
                break
            other = self._report(tried := dataclasses.replace(way, version=version), exercise)
            if other.passed or (report.mark is not None and (other.mark or 0) > report.mark):
                report, counted, told = other, tried, notes.changes(submission, version)
                told += [say("check-other-version", name=excerpt(way.name, 60))] * (
                    any(own.code == way.name for own in submission.checks)
                )
        unloaded = doubts.of_loading(choice, report)
        reason = unloaded or doubts.doubt(choice, report, exercise)
        pair = None if reason else rivals(choice, report, exercise, self._options)
        if pair and (pair.is_wrong_one_meant or not report.passed):
            # A helper that is right on the easy cases may still fail on the others.
            row = self._row(Choice(pair.wrong if report.passed else pair.right, "found"), exercise)
            if row.status == "failed":
                return row
        reason = doubts.of_rivals(pair.right, pair.wrong, self._name) if pair else reason
        if reason:
            report = dataclasses.replace(
                report,
                passed=False,
                topics=dict.fromkeys(report.topics, False),
                findings=(),
                _obstacle="convention",
                _notes=(reason,),
                _assumed=(),
                _hints=(),
            )
        is_explained = unloaded or (pair and pair.right.is_named_function)
        if report._obstacle == "convention" and choice.how == "found" and not is_explained:
            told[:0] = _what_next(exercise, self._chooser.tried[exercise.name])
        told += notes.listing(submission, self._worth_telling(way, report), unloaded or NO_TEXT)
        report = dataclasses.replace(report, _notes=(*report._notes, *told))
        if choice.how == "named" and reliance.fails(report):
            report = self._with_reliance(report, counted, exercise)
        status: Status = "unjudged" if report.mark is None else "passed" if report else "failed"
        return dataclasses.replace(
            without_report(exercise, status).row,
            function=way.name,
            chosen=choice.how,
            report=report,
            _is_machine_fault=report._obstacle == "machine",
            _caveats=reliance.caveats(report),
        )

    def _with_reliance(self, report: Report, way: Way, exercise: Specification) -> Report:
        used = self._submission.outline.reach([report.function]) - {report.function}
        steps = list(itertools.takewhile(lambda own: own is not exercise, self._exercises))
        causes = {}
        for step in steps:
            if (choice := self._choices.get(step.name)) and choice.way.name in used:
                row = self._once(step).row
                if row.chosen == "named" and reliance.fails(row.report):
                    causes[choice.way.name] = step, row
        earlier = (self._once(step).row for step in steps)
        again = functools.partial(self._report, way, exercise)
        return reliance.with_causes(report, causes, earlier, self._options, again)

    def _report(self, way: Way, exercise: Specification, options: Options | None = None) -> Report:
        """Nothing that an earlier call has left behind has a part in it."""
        submission, options = way.submission, options or self._options
        if way.kind == "function":
            way = dataclasses.replace(way, version=way.version or Version(0))
        way.select()
        shown = dataclasses.replace(exercise, way=way.way_in)
        report = judge(submission.runner, shown, options, submission.locate)
        # To sort in place is enough, unless the file itself waits for the sorted list.
        if report.returns == "in-place" and not exercise.returns and _is_waited_for(way):
            shown = dataclasses.replace(shown, returns="list")
            report = judge(submission.runner, shown, options, submission.locate)
        if submission.outline.words(way.parts) & traces.SHARED_STATE:
            submission.runner.close()
        return report

    def _worth_telling(self, way: Way, report: Report) -> list[PassedOver]:
        """What may be why the code fails, and the syntax errors that no other row tells of."""
        submission = self._submission
        used = [] if report.passed else [*submission.outline.words(way.parts), *way.parts]
        bearing = notes.bearing_on(submission, used)
        is_whole = self._is_alone or not any(cell.number for cell in submission.program.cells)
        others = self._taken.difference(way.parts)
        unreadable = (
            own
            for own in submission.passed_over
            if own.kind == "syntax" and is_whole and others.isdisjoint(own.names.split())
        )
        return list(dict.fromkeys([*bearing, *unreadable]))

    def _elsewhere(self, exercise: Specification) -> Judged | None:
        def mark_of(code: str) -> float | None:
            if code in self._endless:
                return None
            report = self._report(ways.function(self._submission, code), exercise)
            self._endless.update([code] * any(own.code == "timeout" for own in report.findings))
            return report.mark

        search = Search(self._submission, self._name, exercise, self._taken)
        if (found := search.whereabouts(mark_of)) is None:
            return None
        row = without_report(exercise, found[0], *found[1]).row
        return Judged(dataclasses.replace(row, _is_misplaced=found[0] == "unjudged"))

    def _absent(self, exercise: Specification) -> Judged:
        """For a function that is nowhere under any name that it was to have."""
        submission = self._submission
        is_sought = bool(exercise.signs and not exercise.functions)
        if is_sought and submission.has_syntax_errors and not any(self._choices.values()):
            return self._in_doubt(exercise, "unloadable", say("check-lost", file=self._name))
        if not _is_attempted(submission, exercise, self._games):
            return self._missing(exercise)
        reason = say("check-no-way", file=self._name, exercise=exercise_name(exercise.name))
        what_next = _what_next(exercise, self._chooser.tried[exercise.name])
        return self._in_doubt(exercise, "unjudged", reason, *what_next)

    def _missing(self, exercise: Specification) -> Judged:
        reason = Search(self._submission, self._name, exercise, self._taken).nowhere()
        submission = self._submission
        unreadable = [own for own in submission.passed_over if own.kind == "syntax"]
        told = notes.listing(submission, unreadable) if self._is_alone else []
        return without_report(exercise, "missing", reason, *told)

    def _in_doubt(self, exercise: Specification, status: Status, *reasons: Text) -> Judged:
        """Anything that was passed over may have a part in it."""
        told = notes.listing(self._submission, self._submission.passed_over)
        return without_report(exercise, status, *reasons, *told)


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
