"""Puts a report in the words of a program, where it speaks of a function."""

import dataclasses
import re

from arbitre._core import excerpt
from arbitre._model.programs import Run
from arbitre._model.report import Finding, Report
from arbitre._model.text import NO_TEXT, Text, join, say, verbatim
from arbitre._running.commands import Commands
from arbitre._running.program_runner import ProgramRunner, ending, shown
from arbitre._running.runner import FIRST_CALL_FACTOR

# The codes whose rule is about Python.
_REWORDED = (
    *("no-answer", "not-repeatable", "unknown-convention", "wrong-type", "wrong-printing"),
    *("wrong-in-place", "error-expected"),
)

_YOUR_FUNCTION = re.compile(r"\b(your|votre) f[uo]nction\b", re.I)


def how_run(commands: Commands, call: str) -> Text:
    build = shown(commands.build)
    return say("program-how", built=int(bool(build)), build=build, call=call)


def reworded(report: Report, runner: ProgramRunner, timeout: float) -> Report:
    findings = (
        _finding(own, runner.runs[own._args[0]], timeout) if own._args else own
        for own in report.findings
    )
    return dataclasses.replace(report, findings=tuple(findings))


def doubt(kind: str, call: str, run: Run, answer: str) -> Text:
    """What was tried, and what would settle it."""
    printed = excerpt(" ".join(run.printed.split())[-200:], 200)
    wanted = excerpt(answer) or say("program-empty-line")
    reason = say("program-doubt", kind=kind, call=call, printed=printed, answer=wanted)
    return join("\n", [reason, _last_words(run)])


def _finding(finding: Finding, run: Run, timeout: float) -> Finding:
    finding = dataclasses.replace(finding, _is_program=True, _place=NO_TEXT)
    if run.fault is not None:
        end = _end(run)
        finding = dataclasses.replace(finding, obtained=end[0], _obtained=end)
        finding = dataclasses.replace(finding, _place=_last_words(run))
    elif not run.printed.strip():
        finding = dataclasses.replace(finding, obtained="", _obtained=say("program-nothing"))
    if finding._is_teachers or finding._message == say("check-stalemate"):
        return finding
    if finding.code in ("raises", "timeout"):
        seconds = round(FIRST_CALL_FACTOR * timeout, 3)
        message = say("program-fault", kind=run.limit or run.signal or "status", seconds=seconds)
    elif finding.code in _REWORDED:
        message = say("program-rule", code=finding.code)
    else:
        message = _of_a_solution(finding._message)
    return dataclasses.replace(finding, _message=message)


def _of_a_solution(message: Text) -> Text:
    """The rules of the games say "your function". The other word has the same gender in French."""
    english, french = (_YOUR_FUNCTION.sub(r"\1 solution", own) for own in message)
    return english, french


def _end(run: Run) -> Text:
    kind = "limit" if run.limit else "signal" if run.signal else "status"
    return say("program-end", kind=kind, detail=excerpt(run.signal or str(run.status)))


def _last_words(run: Run) -> Text:
    """A program that fails in silence may have said why on its standard output."""
    message = ending(run.errors if run.errors.strip() or run.fault is None else run.printed)
    return join("\n", [say("program-message"), verbatim(message)]) if message else NO_TEXT
