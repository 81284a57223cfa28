"""A learner's steps and total, in words. The picture uses them too."""

import math
from typing import NamedTuple

from arbitre._core import excerpt, text
from arbitre._model.costs import FULL
from arbitre._model.progress import Progress
from arbitre._model.row import Row
from arbitre._model.text import pick
from arbitre._render.text import scaled


class StepLine(NamedTuple):
    #: It selects the label in `progress-state`.
    state: str
    label: str
    title: str
    #: The points that it earns and why, as far as the label does not tell.
    points: str


def step_lines(progress: Progress, lang: str | None) -> list[StepLine]:
    rows = {own.step.name: own.row for own in progress.results}
    numbers = {step.name: number for number, step in enumerate(progress.steps, 1)}
    lines = []
    for step in progress.steps:
        row, worth = rows.get(step.name), scaled(step.points, 1, lang)
        state = "hidden" if row is None else _state(row)
        earned = "?" if row is None or row.mark is None else scaled(row.mark, step.points, lang)
        points = f"{earned}/{worth}"
        if row is not None and row._given is not None:
            points = text(
                "progress-covered", lang=lang, points=points, step=numbers[row._given.step]
            )
        title = f"{numbers[step.name]}. {excerpt(pick(step.title, lang), 80)}"
        lines.append(StepLine(state, text("progress-state", lang=lang, state=state), title, points))
    return lines


def _state(row: Row) -> str:
    if row._is_unwritten:
        return "unwritten" if row._given is None else "covered"
    return "unjudged" if row.mark is None else row.status


def total(progress: Progress, lang: str | None) -> str:
    mark, full = progress.mark, math.fsum(own.step.points for own in progress.results)
    if mark is None:
        return text("progress-no-total", lang=lang)
    return text(
        "progress-total",
        lang=lang,
        kind="provisional" if progress.is_provisional else "final",
        points="" if full == FULL else f"{scaled(mark, full, lang)}/{scaled(full, 1, lang)} = ",
        mark=scaled(mark, FULL, lang),
    )


def advice(progress: Progress, lang: str | None) -> list[str]:
    """What to do next, and whether the mark may change."""
    sentences = [text("progress-done", lang=lang)] if progress.mark == 1 else []
    numbers = {step.name: number for number, step in enumerate(progress.steps, 1)}
    for row in _to_work_on(progress)[:1]:
        function = row.function or progress.functions.get(row.exercise, "")
        sentences.append(
            text(
                "progress-next",
                lang=lang,
                state=_state(row),
                number=numbers[row.exercise],
                function=f" ({excerpt(function, 80)})" * bool(function),
            )
        )
    return sentences + [text("progress-provisional", lang=lang)] * progress.is_provisional


def _to_work_on(progress: Progress) -> list[Row]:
    """The steps that were tried and do not pass, then the first that is yet to be written."""
    rows = [own.row for own in progress.results if own.row.mark != 1]
    tried = [row for row in rows if not row._is_unwritten]
    return tried + [row for row in rows if _state(row) == "unwritten"][: not tried]


def describe(progress: Progress, lang: str | None) -> str:
    lines = step_lines(progress, lang)
    titles = {step.name: line.title for step, line in zip(progress.steps, lines, strict=True)}
    parts = []
    for row in _to_work_on(progress):
        report = (
            "\n".join(row._all_notes(lang)) if row.report is None else row.report.describe(lang)
        )
        parts.append(f"=== {titles[row.exercise]} ===\n{report}")
    widths = [max(len(line[column]) for line in lines) for column in (1, 2)]
    table = [f"  {own.label:{widths[0]}}  {own.title:{widths[1]}}  {own.points}" for own in lines]
    parts.append("\n".join([f"=== {excerpt(pick(progress.title, lang), 200)} ===", *table]))
    parts.append("\n".join([total(progress, lang), *advice(progress, lang)]))
    return "\n\n".join(parts)
