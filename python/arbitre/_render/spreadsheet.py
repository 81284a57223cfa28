"""The gradebook as CSV.

Excel takes its separator and its decimal mark from the language of the computer, so the
file follows the language too: `;` and `12,5` in French, `,` and `12.5` in English.
"""

import csv
import io
import re

from arbitre._core import excerpt, text
from arbitre._model.marks import Marks
from arbitre._model.row import Row
from arbitre._render.standings import status
from arbitre._render.text import scaled

# Also after a separator, which a spreadsheet in the other language would split at.
_FORMULA = re.compile(r'(^|[;,])(?=[\s"]*[-=+@])')

_LONGEST_CELL = 2000


def spreadsheet(book: Marks, out_of: float, lang: str) -> str:
    def say(column: str) -> str:
        return text("grade-column", lang=lang, column=column, top=scaled(1, out_of, lang))

    topics = [(name, topic) for name in book.exercises for topic in book._topics.get(name, ())]
    several = len(book.exercises) > 1
    header = [
        *map(say, ("learner", "file", "exercise", "function", "chosen", "status", "mark")),
        *(_as_text(f"{name} {topic}" if several else topic) for name, topic in topics),
        *map(say, ("mistakes", "notes", "isolation")),
    ]
    golf = [text("program-bytes", lang=lang), text("program-rank", lang=lang)] * book._is_golf
    header[-3:-3] = golf
    ranks = {id(row): rank for rank, row in book._ranking()}
    if book.partial:
        header.append(say("partial"))
    last = [book.isolation, *[book._remarks(lang)[0]] * book.partial]

    output = io.StringIO()
    writer = csv.writer(output, delimiter=text("grade-separator", lang=lang))
    writer.writerow(header)
    for row in book.rows:
        findings = row.report.findings if row.report is not None else ()
        chosen = text("grade-chosen", lang=lang, chosen=row.chosen) if row.chosen else ""
        names = row.learner, row.file, row.exercise, row.function or "", chosen, status(row, lang)
        remarks = (
            " ".join(dict.fromkeys(finding.code for finding in findings)),
            " ".join(row._all_notes(lang)),
        )
        cells = [_passed(row, *topic) for topic in topics]
        writer.writerow(
            [
                *map(_as_text, names),
                scaled(row.mark, out_of, lang),
                *cells,
                *[row.size, ranks.get(id(row))] * book._is_golf,
                *map(_as_text, remarks),
                *last,
            ]
        )
    for learner in book.unmarked:
        start = [_as_text(learner), "", "", "", "", text("grade-status", lang=lang, status="none")]
        writer.writerow([*start, *[""] * (len(header) - len(start) - len(last)), *last])
    return output.getvalue()


def _passed(row: Row, exercise: str, topic: str) -> str:
    if row.exercise != exercise or row.mark is None:
        return ""
    return str(int(row.report is not None and row.report.topics[topic]))


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a learner's text for a formula."""
    cell = excerpt(re.sub(r"\s*\n\s*", " ", cell), _LONGEST_CELL)
    return _FORMULA.sub(r"\1'", cell)
