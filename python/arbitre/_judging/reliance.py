"""A step that uses an earlier step's failing function may have no mistake of its own."""

import dataclasses
from collections.abc import Callable, Container, Iterator, Sequence

from arbitre._core import excerpt
from arbitre._model.costs import FULL, MOST_FOR_A_SLIP
from arbitre._model.report import Report
from arbitre._model.row import Row
from arbitre._model.text import say


def fails(report: Report | None) -> bool:
    return report is not None and report.mark is not None and not report.passed


def with_reliance(rows: Sequence[Row], used_by: Callable[[str], Container[str]]) -> Iterator[Row]:
    """The rows are one file's steps, in order. `used_by` gives all that a function reaches."""
    failing: list[str] = []
    for row in rows:
        if row.report is None or row.chosen != "named" or not fails(row.report):
            yield row
            continue
        used = used_by(row.report.function)
        cause = next((name for name in failing if name in used), "")
        failing += [row.report.function] * (row.report.function not in failing)
        if not cause or cause == row.report.function:
            yield row
            continue
        is_costly = (row.report.mark or 0) < 1 - MOST_FOR_A_SLIP / FULL
        yield dataclasses.replace(
            row,
            report=dataclasses.replace(row.report, _relies_on=cause),
            _caveats=(say("grade-slip-repeated", name=excerpt(cause, 60)),) * is_costly,
        )
