"""The report on a program, or why there is none."""

import dataclasses
import re
from collections.abc import Sequence

from arbitre._judging.case_runner import Options, OutOfTimeError
from arbitre._judging.judge import judge
from arbitre._judging.programs import wording
from arbitre._judging.programs.adapting import shell_line
from arbitre._judging.programs.survey import Survey, Surveyor
from arbitre._loading.places import Place
from arbitre._model.calls import Fault
from arbitre._model.exercise import Case, Specification
from arbitre._model.programs import TextForm
from arbitre._model.report import Report
from arbitre._model.row import Row, Status
from arbitre._model.text import NO_TEXT, Text, join, say
from arbitre._running.channel import MachineError
from arbitre._running.program_runner import ProgramRunner, UnstartableError

# A shell's statuses for a command that it cannot find or start.
_NOT_FOUND = (126, 127)

_NEARLY_ALL = 0.75

# How interpreters say that they never got to run the program.
_NOT_LOADED = re.compile(
    r"syntax ?error|parse error|IndentationError|compilation failed|no such file"
    r"|ModuleNotFoundError|can(not|'t) (find|load|locate|open)|could not (find|open)"
    r"|unable to access|error while loading|in ES module scope"
    r"|\b(prompt|alert|document|window|readline|raw_input)'? is not defined",
    re.I,
)

# How programs say that they expected another input.
_NOT_READ = re.compile(
    r"EOFError|NoSuchElement|InputMismatch|NumberFormat|invalid literal|could not convert"
    r"|values to unpack|substring not found|is not in list|KeyError|\bJSON|\busage\b|\bargv\b",
    re.I,
)


def judge_program(
    runner: ProgramRunner,
    exercise: Specification,
    form: TextForm,
    options: Options,
    notes: Sequence[Text] = (),
) -> Report:
    """Raises `UnstartableError`."""
    if exercise.forbid:
        notes = [*notes, say("program-forbid", names=list(exercise.forbid))]
    check = _Check(runner, exercise, form, options, notes)
    runner.reuse_runs()
    try:
        return check.judge()
    except OutOfTimeError as error:
        return check.without_verdict("time", _too_slow(error.seconds))
    except MachineError as error:
        return check.without_verdict("machine", error.reason)


def program_row(
    runner: ProgramRunner,
    exercise: Specification,
    form: TextForm,
    options: Options,
    notes: Sequence[Text] = (),
) -> Row:
    """It has no learner or file yet."""
    row = Row(learner="", file="", exercise=exercise.name, status="unloadable")
    try:
        report = judge_program(runner, exercise, form, options, notes)
    except UnstartableError as error:
        return dataclasses.replace(row, _notes=(error.reason,))
    status: Status = "unjudged" if report.mark is None else "passed" if report else "failed"
    is_machine = report._obstacle == "machine"
    return dataclasses.replace(row, status=status, report=report, _is_machine_fault=is_machine)


def _too_slow(seconds: float) -> Text:
    return say("program-too-slow", seconds=round(seconds, 3))


class _Check:
    def __init__(
        self,
        runner: ProgramRunner,
        exercise: Specification,
        form: TextForm,
        options: Options,
        notes: Sequence[Text],
    ) -> None:
        self._runner, self._exercise, self._form = runner, exercise, form
        self._options, self._notes = options, tuple(notes)
        self._surveyor, self._takes = Surveyor(runner, exercise, form, options), form.spellings[0]

    def judge(self) -> Report:
        survey = self._surveyor.survey()
        self._takes = survey.takes
        if doubt := self._doubt(survey):
            return self._in_doubt(*doubt)
        spelling = {part: word for part, word in survey.takes.items() if part != "layout"}
        if layout := survey.takes.get("layout"):
            self._notes = say("program-other-layout", layout=layout), *self._notes
        if spelling != self._form.spellings[0]:
            self._notes = self._form.describe(spelling), *self._notes
        exercise, runner = self._surveyor.specification(survey), self._runner
        nowhere = Place(NO_TEXT, "", is_followed=False)
        report = judge(runner, exercise, self._options, lambda *_: nowhere, self._notes)
        if report._obstacle == "time":
            raise OutOfTimeError(self._options.seconds_for_a_verdict)
        is_constant = len({run.printed for run in survey.runs.values() if not run.fault}) == 1
        is_unread = any(own.code == "unknown-convention" for own in report.findings)
        if report._obstacle == "convention" or (is_unread and not is_constant):
            wrong = [survey.evidence.answers.cases[at] for at in survey.evidence.wrong]
            wrong = [case for case in wrong if survey.runs[case].printed.strip()] or wrong
            example = min(wrong, key=lambda case: len(self._form.write(self._takes, case)))
            return self._in_doubt("unreadable" if is_unread else "mostly-wrong", example)
        report = wording.reworded(report, runner, self._options.timeout)
        if not report._assumed:
            return dataclasses.replace(report, _covered=join("\n", [self._how(), report._covered]))
        return dataclasses.replace(report, _assumed=(self._how(), *report._assumed[1:]))

    def without_verdict(self, obstacle: str, reason: Text) -> Report:
        return Report(
            exercise=self._exercise.name,
            function=self._runner.name,
            passed=False,
            topics=dict.fromkeys(self._exercise.topics, False),
            findings=(),
            cases=0,
            takes="",
            returns=self._exercise.returns,
            _notes=(reason, *self._notes, self._how()),
            _titles=self._exercise.suite.titles,
            _obstacle=obstacle,
        )

    def _doubt(self, survey: Survey) -> tuple[str, Case] | None:
        cases, runs = survey.evidence.answers.cases, survey.runs
        failed = [cases[at] for at, _ in survey.evidence.faults()]
        if failed and all(runs[case].status in _NOT_FOUND for case in failed):
            return "not-found", failed[0]
        messages = {runs[case].errors for case in cases}
        if failed and len(messages) == 1 and _NOT_LOADED.search(min(messages)):
            return "not-loaded", failed[0]
        # The exit status may be meant as the answer.
        statuses = {run.status for run in runs.values()}
        is_mute = not any(run.printed or run.errors or run.signal for run in runs.values())
        if failed and is_mute and len(statuses) > 1:
            return "silent", failed[0]
        # Such as a loop that reads lines until the end of the input raises an error.
        if failed and not any(runs[case].limit or runs[case].signal for case in failed):
            quiet = {case: dataclasses.replace(runs[case], errors="") for case in failed}
            other = self._surveyor.read(survey.takes, {**runs, **quiet})
            if not other.evidence.wrong:
                return "ends-badly", failed[0]
        is_unread = all(_NOT_READ.search(runs[case].errors) for case in failed)
        # Some inputs, such as a lone roll, read the same in any form.
        if len(failed) > _NEARLY_ALL * len(cases) and is_unread and not any(self._exercise.takes):
            return "not-read", min(
                failed, key=lambda case: len(self._form.write(self._takes, case))
            )
        answered = sum(not isinstance(own, Fault) for own in survey.evidence.answers.given)
        return survey.reader.doubt if answered > len(failed) else None

    def _in_doubt(self, kind: str, case: Case) -> Report:
        given = self._form.write(self._takes, case)
        reason = say("program-doubt-hidden")
        if not self._exercise.suite.is_hidden(case):
            call, answer = self._call(case), self._form.answer(self._takes, case)
            reason = wording.doubt(kind, call, self._runner.runs[given], answer)
        report = self.without_verdict("convention", reason)
        return dataclasses.replace(report, cases=len(self._runner.runs))

    def _call(self, case: Case) -> str:
        is_hidden = self._exercise.suite.is_hidden(case)
        given = "...\n" if is_hidden else self._form.write(self._takes, case)
        return shell_line(given, self._runner.commands.run)

    def _how(self) -> Text:
        return wording.how_run(self._runner.commands, self._call(self._form.example))
