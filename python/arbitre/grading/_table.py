"""A teacher's CSV file, which is known by its column headings."""

import csv
import io
import re
import stat
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arbitre._core import ArbitreError, excerpt, text
from arbitre._decoding import NOT_TEXT, decode
from arbitre._model.names import words_of

MAX_BYTES = 20 << 20

_SEPARATORS = ",;\t|"

# A title, or Excel's `sep=;`, may stand above the headings.
_MAX_RECORDS_ABOVE = 20

_NUMBER = r"(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_MARK = re.compile(rf"'?\+?{_NUMBER}\s*(?:(?:/|sur|out of)\s*{_NUMBER}|(%))?", re.I)


class Record(NamedTuple):
    #: The number of its first line in the file.
    line: int
    cells: list[str]
    #: As it was written, with its line ending.
    raw: str


@dataclass(frozen=True)
class Table:
    name: str
    separator: str
    #: What stands above the records, and last the headings.
    head: list[Record]
    records: list[Record]
    #: The place of each known column.
    columns: Mapping[str, int]

    def cell(self, record: Record, column: str) -> str:
        """Empty if the file or the line has no such column."""
        at = self.columns.get(column, len(record.cells))
        return record.cells[at].strip() if at < len(record.cells) else ""

    def error(self, record: Record, problem: str) -> ArbitreError:
        return error_at(self.name, record.line, problem)


def error_at(name: str, line: int, problem: str) -> ArbitreError:
    place = text("grade-line-of", name=excerpt(name), line=str(line))
    return ArbitreError(text("located", place=place, problem=problem))


def read_bytes(path: Path) -> bytes:
    name = excerpt(str(path))
    try:
        status = path.stat()
        if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES:
            data = path.read_bytes()
            if not data.startswith(NOT_TEXT):
                return data
    except (FileNotFoundError, NotADirectoryError):
        folder = excerpt(str(Path.cwd()))
        raise ArbitreError(text("cli-file-missing", name=name, folder=folder)) from None
    except OSError as error:
        reason = error.strerror or ""
        raise ArbitreError(text("cli-file-unreadable", name=name, reason=reason)) from None
    raise ArbitreError(text("grade-not-csv", name=name, limit=MAX_BYTES >> 20))


def parse(
    name: str, data: bytes, find_columns: Callable[[Sequence[str]], Mapping[str, int] | None]
) -> Table | None:
    """The separator is the one that gives a line of headings, if any does."""
    content = decode(data)
    # A worksheet has a column for online text, which may hold a whole program.
    limit = csv.field_size_limit(MAX_BYTES)
    try:
        for separator in _SEPARATORS:
            above = islice(_records(name, content, separator, False), _MAX_RECORDS_ABOVE)
            for at, record in enumerate(above, 1):
                if columns := find_columns(record.cells):
                    records = list(_records(name, content, separator, True))
                    return Table(name, separator, records[:at], records[at:], columns)
    finally:
        csv.field_size_limit(limit)
    return None


def _records(name: str, content: str, separator: str, is_strict: bool) -> Iterator[Record]:
    lines, start = io.StringIO(content, newline="").readlines(), 0
    reader = csv.reader(lines, delimiter=separator, strict=is_strict)
    try:
        for cells in reader:
            yield Record(start + 1, cells, "".join(lines[start : reader.line_num]))
            start = reader.line_num
    except csv.Error:
        if is_strict:
            raise error_at(name, start + 1, text("grade-bad-quotes")) from None


def columns_in(cells: Sequence[str], headings: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """`headings` has patterns for each column, the surest first, without case or accents."""
    written = [" ".join(words_of(cell[:100])) for cell in cells[:200]]
    columns: dict[str, int] = {}
    for column, patterns in headings.items():
        for pattern in patterns:
            for at, heading in enumerate(written):
                if re.fullmatch(pattern, heading) and at not in columns.values():
                    columns.setdefault(column, at)
    return columns


def read_mark(written: str, out_of: float) -> float | None:
    """From 0 to 1, for "12,5", "15/20" or "75 %". None for anything else, or above the top."""
    found = _MARK.fullmatch(written) if len(written) < 100 else None
    if found is None:
        return None
    mark, top = (float(own.replace(",", ".")) if own else out_of for own in found.group(1, 2))
    top = 100 if found[3] else top
    return mark / top if top and mark <= top else None
