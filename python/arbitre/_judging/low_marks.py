"""A slip that spoils most calls hides what is right, so the teacher should read the code."""

import dataclasses

from arbitre._core import excerpt
from arbitre._loading.outline import Outline
from arbitre._model.costs import FULL, MOST_FOR_A_SLIP, UNRETURNED, Cause, cause_of
from arbitre._model.row import Row
from arbitre._model.text import say

# What a blank, a stub or a constant may cost at the least.
_NEARLY_ALL = FULL - 2


def with_caveat(row: Row, outline: Outline) -> Row:
    """Tells of one finding that costs far more than a slip, in code with some work in it."""
    report = row.report
    if report is None or len(report.findings) != 1 or report._relies_on or report._is_unwritten:
        return row
    (finding,) = report.findings
    is_low = finding._cost >= (MOST_FOR_A_SLIP + 1 if finding.code in UNRETURNED else _NEARLY_ALL)
    is_deserved = cause_of(finding.code) is Cause.BARRED
    is_written = finding.line is not None or outline.decides(outline.reach([report.function]))
    if is_deserved or not (is_low and is_written):
        return row
    note = say("grade-may-hide-work", name=excerpt(report.function, 60))
    return dataclasses.replace(row, _caveats=(*row._caveats, note))
