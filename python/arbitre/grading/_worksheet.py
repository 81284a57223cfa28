"""Reads Moodle's offline grading worksheet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._decoding import encoding_of
from arbitre._model.names import words_of
from arbitre.grading import _table, _writing
from arbitre.grading._table import Record, Table

_HEADINGS = {
    "identifier": ["identifier|identifiant"],
    "name": ["full name|nom complet"],
    "surname": ["last name|surname|family name|nom de famille|nom"],
    "team": ["group|groupe"],
    "mark": ["grade|note"],
    "top": ["maximum grade|note maximale"],
    "changeable": ["grade can be changed|la note peut .{0,2}tre modifi.{0,3}"],
    "comment": ["feedback comments|feedback par commentaires"],
}

# The comment that goes with a mark of ours. It tells that mark from one that a teacher typed.
_SIGNATURE = re.compile(r"\[arbitre(?:\s|&nbsp;)?: ([\d.,]{1,12})/")


@dataclass(frozen=True)
class Line:
    """One participant."""

    record: Record
    identifier: str
    number: str
    #: Empty under blind marking.
    name: str
    #: Empty unless the sheet has a column for it.
    surname: str
    team: str
    #: The highest mark, or None if the assignment is not marked with a number.
    top: float | None
    #: What the teacher has already put in the place of the mark.
    typed: str
    comment: str
    is_locked: bool

    @property
    def typed_mark(self) -> float | None:
        return _table.read_mark(self.typed, self.top) if self.top else None


@dataclass(frozen=True)
class Worksheet:
    path: Path
    data: bytes
    table: Table
    lines: list[Line]

    def __fspath__(self) -> str:
        return str(self.path)

    @property
    def lang(self) -> str:
        return "fr" if self.table.cell(self.table.head[-1], "mark").lower() == "note" else "en"

    def require_fillable(self) -> tuple[bytes, str]:
        """Its byte order mark and its encoding."""
        for line in self.lines:
            if line.top is None:
                raise self.table.error(line.record, text("grade-no-top-mark"))
        if encoding := encoding_of(self.data):
            return encoding
        raise ArbitreError(text("grade-odd-encoding", name=excerpt(str(self.path))))


def columns_of(cells: Sequence[str]) -> Mapping[str, int] | None:
    columns = _table.columns_in(cells, _HEADINGS)
    return columns if {"identifier", "mark"} <= columns.keys() else None


def read(given: object) -> Worksheet:
    if isinstance(given, Worksheet):
        return given
    path = _writing.read_path("worksheet", given)
    return parse(path, _table.read_bytes(path))


def parse(path: Path, data: bytes) -> Worksheet:
    table = _table.parse(str(path), data, columns_of)
    if table is None:
        raise ArbitreError(text("grade-not-a-worksheet", name=excerpt(str(path))))
    lines: dict[str, Line] = {}
    for record in table.records:
        # A teacher may have added a mean, or a note, below the class.
        found = re.fullmatch(r"\D{0,40}(\d{1,20})", table.cell(record, "identifier"))
        # With commas, an empty cell too many is the sign of a "20,00" that lost its quotes.
        extra = record.cells[len(table.head[-1].cells) :]
        if found is None:
            if table.cell(record, "top"):
                item = excerpt(table.cell(record, "identifier"), 60)
                raise table.error(record, text("grade-bad-identifier", item=item))
        elif found[1] in lines:
            item, first = excerpt(found[0]), str(lines[found[1]].record.line)
            raise table.error(record, text("grade-listed-twice", item=item, line=first))
        elif any(extra) or (extra and table.separator == ","):
            raise table.error(record, text("grade-extra-cells", separator=table.separator))
        else:
            lines[found[1]] = _line(table, record, found[1])
    if not lines:
        raise ArbitreError(text("grade-empty-worksheet", name=excerpt(str(path))))
    return Worksheet(path, data, table, list(lines.values()))


def _line(table: Table, record: Record, number: str) -> Line:
    typed, comment = table.cell(record, "mark"), table.cell(record, "comment")
    signed = _SIGNATURE.search(comment)
    is_ours = signed is not None and _number(signed[1]) == _number(typed)
    return Line(
        record=record,
        identifier=table.cell(record, "identifier"),
        number=number,
        name=table.cell(record, "name"),
        surname=table.cell(record, "surname"),
        team=table.cell(record, "team"),
        top=_number(table.cell(record, "top")) or None,
        # Moodle writes "-" or -1 for no mark.
        typed="" if is_ours or re.fullmatch(r"-(1([.,]0*)?)?", typed) else typed,
        comment=comment,
        is_locked=words_of(table.cell(record, "changeable")) in (("no",), ("non",)),
    )


def _number(written: str) -> float | None:
    digits = re.sub(r"\s", "", written).replace(",", ".")
    return float(digits) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?", digits) else None
