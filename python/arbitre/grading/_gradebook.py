"""`Gradebook`: the marks of a class, and the ways to write them."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, final

from arbitre._core import ArbitreError, text
from arbitre._model.arguments import read_amount
from arbitre._model.display import renderer
from arbitre._model.marks import Marks
from arbitre._model.text import language_of
from arbitre.grading import _feedback, _filling, _writing

PathLike: TypeAlias = str | os.PathLike[str]


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class Gradebook(Marks):
    """What `grade` found: `rows`, by learner and then by exercise.

    `isolation` is "bubblewrap" if every submission ran in a sandbox, and else "process".
    Under Pyodide it is "none", or "browser" on arbitre's own page.
    After Ctrl-C it is `partial`, and `unmarked` names the learners who were not reached.
    """

    __module__ = "arbitre.grading"

    #: The sheet that was downloaded from Moodle.
    _worksheet: bytes = b""
    #: For each learner or team that Moodle knows, the name and the number of each participant.
    _participants: tuple[tuple[str, tuple[tuple[str, str], ...]], ...] = ()

    def to_csv(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write a spreadsheet, in the form that Excel expects in that language."""
        out_of, lang = read_amount("out_of", out_of), language_of(lang)
        content = renderer("spreadsheet").spreadsheet(self, out_of, lang)
        _writing.write(_writing.read_csv_path("path", path), content.encode("utf-8-sig", "replace"))

    def to_html(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write one self-contained page for the teacher."""
        page = renderer("pages").class_page(self, read_amount("out_of", out_of), language_of(lang))
        content = page.encode("utf-8", "replace") + _feedback.CLASS_PAGE
        _writing.write(_writing.read_path("path", path), content)

    def to_totals(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write a spreadsheet with one line and one mark for each learner, sorted by name."""
        out_of, lang = read_amount("out_of", out_of), language_of(lang)
        content = renderer("spreadsheet").totals(self, out_of, lang)
        _writing.write(_writing.read_csv_path("path", path), content.encode("utf-8-sig", "replace"))

    def to_moodle(self, path: PathLike) -> None:
        """Write the `worksheet` that was given to `grade`, filled in, on its own scale."""
        place = _writing.read_csv_path("path", path)
        if not self._worksheet:
            raise ArbitreError(text("grade-no-worksheet"))
        _writing.write(place, _filling.filled(self, self._worksheet, dict(self._participants)))

    def to_gradescope(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write Gradescope's `results.json`, for a gradebook of one learner."""
        out_of, lang = read_amount("out_of", out_of), language_of(lang)
        place, standings = _writing.read_path("path", path), self._standings()
        if len(standings) != 1:
            raise ArbitreError(text("grade-not-single", count=len(standings)))
        _writing.write(place, renderer("gradescope").results(standings[0], out_of, lang).encode())

    def write_feedback(
        self, folder: PathLike, *, out_of: float = 20, lang: str | None = None
    ) -> dict[str, Path]:
        """Write a page for each learner, with nobody else's work, and say where each is.

        A `folder` that ends in .zip is written as the zip that Moodle imports.
        """
        out_of, lang = read_amount("out_of", out_of), language_of(lang)
        place = _writing.read_path("folder", folder)
        standings = {own.learner: own for own in self._standings() if own.results}

        def page(learner: str) -> bytes:
            html: str = renderer("pages").learner_page(self, standings[learner], out_of, lang)
            return html.encode("utf-8", "replace")

        if _feedback.is_zip(place):
            participants = dict(self._participants)
            return _feedback.write_zip(place, list(standings), page, participants)
        return _feedback.write_folder(place, list(standings), page)

    def __repr__(self) -> str:
        return str(renderer("standings").class_list(self))

    def _repr_html_(self) -> str:
        return str(renderer("pages").overview(self, 20, language_of(None)))
