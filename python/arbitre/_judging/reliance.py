"""A step that uses an earlier step's failing function may have no mistake of its own."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping

from arbitre._core import excerpt
from arbitre._judging import charging, pricing
from arbitre._judging.case_runner import Options
from arbitre._model.calls import Mends
from arbitre._model.costs import INHERITED, UNRETURNED, is_low
from arbitre._model.exercise import Specification
from arbitre._model.report import Report
from arbitre._model.row import Row
from arbitre._model.text import NO_TEXT, Text, say


def fails(report: Report | None) -> bool:
    return report is not None and report.mark is not None and not report.passed


def with_causes(
    report: Report,
    causes: Mapping[str, tuple[Specification, Row]],
    earlier: Iterable[Row],
    options: Options,
    judge_again: Callable[[Options], Report],
) -> Report:
    """`causes` gives the exercise and the row of each failing function that it uses, by name."""
    # A step that is left out may take this one's mark, which must then rest on the learner's work.
    if causes and not any(row._is_unwritten or row._is_misplaced for row in earlier):
        report = _charged_once(report, causes, options, judge_again)
    return dataclasses.replace(report, _relies_on=next(iter(causes), ""))


def _charged_once(
    report: Report,
    causes: Mapping[str, tuple[Specification, Row]],
    options: Options,
    judge_again: Callable[[Options], Report],
) -> Report:
    """The report, at the cost of what is still wrong once the functions it uses are put right."""
    codes = {
        own.code
        for _, row in causes.values()
        if row.report is not None
        for own in row.report.findings
    }
    mends = Mends(
        known={name: exercise.suite.known_answers() for name, (exercise, _) in causes.items()},
        is_forgetful=not codes.isdisjoint(UNRETURNED),
    )
    mended = judge_again(options.mending(mends)).mark or 0
    # Few of the answers that it needs may be known. A low mark then says nothing of its own code.
    if not report.findings or is_low(mended) or mended <= (report.mark or 0):
        return report
    names = [excerpt(name, 60) for name in causes]
    finding = dataclasses.replace(
        min(report.findings, key=lambda own: own._is_hidden),
        code=INHERITED,
        count=0,
        _message=say("check-inherited", names=names, count=len(names), is_whole=int(mended == 1)),
        _title=NO_TEXT,
        _contrast=NO_TEXT,
        _is_teachers=False,
    )
    findings = charging.with_costs([finding], pricing.inherited(mended))
    return dataclasses.replace(report, findings=tuple(findings), _hints=())


def caveats(report: Report) -> tuple[Text, ...]:
    note = say("grade-slip-repeated", name=excerpt(report._relies_on, 60))
    return (note,) if report._relies_on and is_low(report.mark or 0) else ()
