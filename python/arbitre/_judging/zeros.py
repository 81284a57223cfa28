"""A slip that spoils every call hides all that is right, so the teacher should read the code."""

import dataclasses

from arbitre._core import excerpt
from arbitre._loading.outline import Outline
from arbitre._model.costs import Cause, cause_of
from arbitre._model.row import Row
from arbitre._model.text import say


def with_caveat(row: Row, outline: Outline) -> Row:
    """Tells of a 0 that one finding gives to code with some work in it."""
    report = row.report
    if report is None or report.mark != 0 or len(report.findings) != 1 or report._relies_on:
        return row
    (finding,) = report.findings
    is_deserved = finding.code == "not-repeatable" or cause_of(finding.code) is Cause.BARRED
    is_written = finding.line is not None or outline.decides(outline.reach([report.function]))
    if is_deserved or report._is_unwritten or not is_written:
        return row
    note = say("grade-zero-hides-work", name=excerpt(report.function, 60))
    return dataclasses.replace(row, _caveats=(*row._caveats, note))
