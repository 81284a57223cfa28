"""A class's results as plain text. The spreadsheets and the pages use its words too."""

from arbitre._core import excerpt, text
from arbitre._model.marks import Marks
from arbitre._model.row import Row
from arbitre._render.text import scaled


def status(row: Row, lang: str | None) -> str:
    return text("grade-status", lang=lang, status=row.status)


def fraction(row: Row, out_of: float) -> str:
    return "" if row.mark is None else f"{scaled(row.mark, out_of, None)}/{out_of}"


def class_list(book: Marks) -> str:
    lines = [
        f"{excerpt(row.learner)}  {row.exercise}  {status(row, None)}  {fraction(row, 20)}".rstrip()
        for row in book.rows
    ]
    return "\n".join([*lines, *book._remarks(None)])
