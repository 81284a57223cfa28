"""Makes the lesson of an assignment for the page, and marks a class."""

import contextlib
import dataclasses
import functools
import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from arbitre._core import ArbitreError, excerpt, language, text
from arbitre._decoding import decode
from arbitre._exercises import starters
from arbitre._exercises.assignment import Assignment
from arbitre._exercises.assignment_file import is_assignment, read_assignment
from arbitre._exercises.handouts.writing import lesson_of
from arbitre._judging.case_runner import DEFAULT_TIMEOUT
from arbitre._judging.recording import recorder
from arbitre._model.arguments import read_amount
from arbitre._render import handouts, web
from arbitre._web import folders, playing
from arbitre.grading import _overrides, _worksheet, grade


def read_source() -> str:
    """The text of the teacher's file, for the editor. Nothing of it is run."""
    (path,) = _inside(folders.ASSIGNMENT)
    source = decode(path.read_bytes())
    if not is_assignment(path.name) or "Assignment" not in source or "\0" in source:
        raise ArbitreError(text("assignment-not-one", name=excerpt(path.name)))
    return source


def open_assignment(name: str) -> dict[str, Any]:
    """`name` is a starter's, or that of the teacher's file."""
    assignment = _assignment(name)
    record = functools.partial(recorder, DEFAULT_TIMEOUT, assignment._folder)
    lesson = lesson_of(assignment, record, language())
    with _in(assignment._folder or folders.HOME):
        shown = web.lesson(lesson, playing.pictures_of)
    return {"lesson": shown, "notebook": handouts.notebook(lesson)}


def mark_class(name: str, out_of: float) -> dict[str, Any]:
    """Each result is written in a file, and `remarks` says what the teacher should know."""
    read_amount("out_of", out_of)
    assignment = _assignment(name)
    sheet = next(map(_worksheet.read, _inside(folders.WORKSHEET)), None)
    given = next((_overrides.read(own, out_of) for own in _inside(folders.OVERRIDES)), None)
    if sheet is not None:
        sheet.require_fillable()
    first, *others = _inside(folders.WORK)
    is_class = not others and first.suffix.lower() not in (".py", ".ipynb")
    source = first if is_class else folders.WORK
    book = grade(source, assignment=assignment, worksheet=sheet, overrides=given)
    book = book if is_class else dataclasses.replace(book, _title=assignment.title)

    folders.RESULTS.mkdir()
    with contextlib.redirect_stderr(io.StringIO()) as told, _in(folders.RESULTS):
        book.to_html("gradebook.html", out_of=out_of)
        book.to_totals("totals.csv", out_of=out_of)
        book.to_csv("details.csv", out_of=out_of)
        book.write_feedback("feedback.zip", out_of=out_of)
        if sheet is not None:
            book.to_moodle("moodle.csv")
    # Without a worksheet, nothing shows that the teacher means to send the pages through Moodle.
    warnings = told.getvalue().splitlines() if sheet is not None else []
    remarks = [*book._remarks(None)[: book.partial + bool(book._machine_faults)], *warnings]
    if book.rows and all(total is None for total in book.totals.values()):
        remarks.append(text("assignment-nobody-marked"))
    return {"count": len(book._by_learner().keys() - set(book._absent)), "remarks": remarks}


def _assignment(name: str) -> Assignment:
    if name in starters.NAMES:
        return read_assignment(name)
    with _in(folders.ASSIGNMENT):
        return read_assignment(name)


def _inside(folder: Path) -> list[Path]:
    return sorted(folder.glob("*"))


@contextlib.contextmanager
def _in(folder: Path) -> Iterator[None]:
    """Messages then name the teacher's files without this folder."""
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir("/")
