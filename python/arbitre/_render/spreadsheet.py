"""The gradebook as CSV.

Excel takes its separator and its decimal mark from the regional settings. They mostly go with
the language, which the file follows: `;` and `12,5` in French, `,` and `12.5` in English.

The detailed sheet is also read by programs, so it keeps the same codes in every language, and
its last columns put them in words. The totals hold no code.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from arbitre._core import excerpt, text
from arbitre._model.marks import Marks
from arbitre._model.names import name_order
from arbitre._model.row import Row
from arbitre._model.totals import Standing
from arbitre._render import standings
from arbitre._render.text import scaled

# Also after a separator, which a spreadsheet in the other language would split at.
_FORMULA = re.compile(r'(^|[;,])(?=[\s"]*[-=+@])')

_LONGEST_CELL = 2000


def spreadsheet(book: Marks, out_of: float, lang: str) -> str:
    def say(column: str) -> str:
        return text("grade-column", lang=lang, column=column, top=scaled(1, out_of, lang))

    topics = [(name, topic) for name in book.exercises for topic in book._topics.get(name, ())]

    def heading(exercise: str, topic: str) -> str:
        # The one topic of an exercise whose author named none.
        words = say("all") if tuple(book._topics[exercise]) == ("all",) else topic
        return _as_text(f"{exercise} {words}" if len(book.exercises) > 1 else words)

    header = [
        *map(say, ("learner", "file", "exercise", "function", "chosen", "status", "mark")),
        *(heading(*topic) for topic in topics),
        *map(say, ("mistakes", "notes", "isolation")),
    ]
    golf = [text("program-bytes", lang=lang), text("program-rank", lang=lang)] * book._is_golf
    header[-3:-3] = golf
    ranks = {id(row): rank for rank, row in book._ranking()}
    if book.partial:
        header.append(say("partial"))
    last = [book.isolation, *[book._remarks(lang)[0]] * book.partial]
    width = len(header) - len(last)
    header += map(say, ("title", "explained", "counts", "origin", "total"))

    steps = {step.name: step for step in book._all_steps()}
    everyone = {own.learner: own for own in book._standings()}
    counted = {id(result.row) for own in everyone.values() for result in own.results}
    lines: list[Sequence[object]] = [header]
    for row in book.rows:
        findings = row.report.findings if row.report is not None else ()
        chosen = text("grade-chosen", lang=lang, chosen=row.chosen) if row.chosen else ""
        names = row.learner, row.file, row.exercise, row.function or "", chosen
        remarks = (
            " ".join(dict.fromkeys(finding.code for finding in findings)),
            " ".join(row._all_notes(lang)),
        )
        lines.append(
            [
                *map(_as_text, names),
                standings.status(row, lang),
                scaled(row.mark, out_of, lang),
                *(_passed(row, *topic) for topic in topics),
                *[row.size, ranks.get(id(row))] * book._is_golf,
                *map(_as_text, remarks),
                *last,
                _as_text(standings.step_title(steps[row.exercise], lang)),
                _as_text(" ".join(standings.mistakes(row, lang))),
                "" if row.mark is None else int(id(row) in counted),
                _as_text(standings.origin(row, steps, lang)),
                scaled(everyone[row.learner].total, out_of, lang),
            ]
        )
    for learner in book.unmarked:
        start = [_as_text(learner), "", "", "", "", text("grade-status", lang=lang, status="none")]
        total = scaled(everyone[learner].total, out_of, lang)
        lines.append([*start, *[""] * (width - len(start)), *last, "", "", "", "", total])
    return _written(lines, lang)


def totals(book: Marks, out_of: float, lang: str) -> str:
    """A line for each learner, sorted by name, so that the column of marks can be pasted."""
    top = scaled(1, out_of, lang)
    columns = ("learner", "mark", "notes")
    lines = [[text("grade-column", lang=lang, column=column, top=top) for column in columns]]
    surnames = dict(book._surnames)

    def order(own: Standing) -> list[list[tuple[str, int]]]:
        return [name_order(surnames.get(own.learner, own.learner)), name_order(own.learner)]

    for own in sorted(book._standings(), key=order):
        remarks = " ".join(standings.remarks(own, lang))
        lines.append([_as_text(own.learner), scaled(own.total, out_of, lang), _as_text(remarks)])
    return _written(lines, lang)


def _written(lines: Iterable[Sequence[object]], lang: str) -> str:
    output = io.StringIO()
    csv.writer(output, delimiter=text("grade-separator", lang=lang)).writerows(lines)
    return output.getvalue()


def _passed(row: Row, exercise: str, topic: str) -> str:
    """Nothing where there is no verdict, or where another step's stands for it."""
    is_covered = row._given is not None and row._given.origin == "covers"
    if row.exercise != exercise or row._own_mark is None or is_covered:
        return ""
    return str(int(row.report is not None and row.report.topics[topic]))


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a learner's text for a formula."""
    cell = excerpt(re.sub(r"\s*\n\s*", " ", cell), _LONGEST_CELL)
    return _FORMULA.sub(r"\1'", cell)
