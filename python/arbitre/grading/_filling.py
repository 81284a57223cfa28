"""Fills in Moodle's worksheet. The lines that gain nothing stay as they are, byte for byte."""

import csv
import html
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from arbitre._core import text
from arbitre._model.display import renderer
from arbitre._model.marks import Marks
from arbitre._model.totals import Standing
from arbitre.grading import _table, _worksheet
from arbitre.grading._worksheet import Line, Worksheet

# Our part of a comment. Whatever stands around it is the teacher's.
_OURS = re.compile(r"\[arbitre[^\[\]]*\]")
_TOLD = re.compile(r"\[arbitre[^\[\]:.]{0,60}: ([\d.,]{1,12})/")


def filled(
    book: Marks, data: bytes, participants: Mapping[str, Sequence[tuple[str, str]]]
) -> bytes:
    sheet = _worksheet.parse(Path("worksheet"), data)
    start, encoding = sheet.require_fillable()
    standings = {
        number: own for own in book._standings() for _, number in participants.get(own.learner, ())
    }
    changed = {
        line.record.line: _filled_line(sheet, line, standings[line.number])
        for line in sheet.lines
        if line.number in standings and not line.is_locked
    }
    records = [*sheet.table.head, *sheet.table.records]
    content = "".join(changed.get(record.line, record.raw) for record in records)
    # Moodle takes a comment for HTML, where any character can be written as its number.
    return start + content.encode(encoding, "xmlcharrefreplace")


def stands(line: Line, standing: Standing) -> bool:
    """Whether what the teacher typed in the sheet stays. Only the overrides outrank it."""
    given = standing.given
    is_overridden = standing.is_by_teacher and not (given and given.is_from_worksheet)
    return bool(line.typed) and (standing.total is None or not is_overridden)


def _filled_line(sheet: Worksheet, line: Line, standing: Standing) -> str:
    table, cells = sheet.table, list(line.record.cells)
    cells += [""] * (len(table.head[-1].cells) - len(cells))
    before, mark = list(cells), None if stands(line, standing) else standing.total
    if mark is not None:
        cells[table.columns["mark"]] = _written_mark(sheet, line, mark)
    if "comment" in table.columns and (comment := _comment(line, standing, mark, sheet.lang)):
        cells[table.columns["comment"]] = comment
    if cells == before:
        return line.record.raw
    output = io.StringIO()
    csv.writer(output, delimiter=table.separator).writerow(cells)
    ending = line.record.raw[len(line.record.raw.rstrip("\r\n")) :]
    return output.getvalue().removesuffix("\r\n") + ending


def _written_mark(sheet: Worksheet, line: Line, mark: float) -> str:
    """Like the top mark: "12,50" for "20,00". A spreadsheet may have cut that down to "20"."""
    top = line.top or 0
    shown = re.search(r"([.,])(\d*)$", sheet.table.cell(line.record, "top"))
    point, zeros = shown.groups() if shown else (text("grade-decimal-mark", lang=sheet.lang), "")
    # Moodle silently skips a mark that rounding has put above the top.
    whole, _, decimals = f"{min(round(mark * top, 2), top):.5f}".partition(".")
    decimals = decimals.rstrip("0").ljust(len(zeros), "0")
    return f"{whole}{point}{decimals}" if decimals else whole


def _is_outdated(line: Line) -> bool:
    """Whether our comment gives a mark that the teacher has changed since."""
    told = _TOLD.search(line.comment)
    if told is None or not line.typed:
        return False
    return line.typed_mark is None or _table.read_mark(told[1], line.top or 1) != line.typed_mark


def _comment(line: Line, standing: Standing, mark: float | None, lang: str) -> str:
    """Empty to leave the cell alone. The teacher's own words are never removed."""
    words = renderer("standings")
    parts: list[str] = list(map(words.sentence, words.teachers_comments(standing, lang)))
    has_ours = bool(_OURS.search(line.comment))
    is_outdated = mark is None and _is_outdated(line)
    if not (parts or is_outdated) and (mark is None or (line.comment and not has_ours)):
        return ""
    head = "arbitre."
    if is_outdated:
        typed = (
            line.typed
            if line.typed_mark is None
            else words.fraction(line.typed_mark, line.top, lang)
        )
        head = text("grade-signed-by-teacher", lang=lang, mark=typed)
    elif mark is not None:
        id = "grade-signed-by-teacher" if standing.is_by_teacher else "grade-signed"
        head = text(id, lang=lang, mark=words.fraction(mark, line.top, lang))
    if mark is not None and standing.given is None and len(standing.results) > 1:
        scale = (line.top or 0) / sum(own.step.points for own in standing.results)
        shares = [
            text(
                "located",
                lang=lang,
                place=words.step_title(own.step, lang),
                problem=words.fraction(own.row.mark, own.step.points * scale, lang),
            )
            for own in standing.results
        ]
        parts.append(text("grade-shares", lang=lang, shares=" \N{MIDDLE DOT} ".join(shares)))
    inside = html.escape(" ".join([head, *parts]), quote=False)
    ours = f"[{inside.translate(str.maketrans('[]', '()'))}]"
    if has_ours:
        return _OURS.sub(lambda _: ours, line.comment, count=1)
    return f"{line.comment} {ours}".lstrip()
