"""`Gradebook`: the marks of a class, and the ways to write them."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, final

from arbitre._model.arguments import read_amount
from arbitre._model.display import renderer
from arbitre._model.marks import Marks
from arbitre._model.text import language_of
from arbitre.grading import _writing

PathLike: TypeAlias = str | os.PathLike[str]


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class Gradebook(Marks):
    """What `grade` found: `rows`, by learner and then by exercise.

    `isolation` is "bubblewrap" if every submission ran in a sandbox, and else "process".
    After Ctrl-C it is `partial`, and `unmarked` names the learners who were not reached.
    """

    __module__ = "arbitre.grading"

    def to_csv(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write a spreadsheet, in the form that Excel expects in that language."""
        out_of, lang = read_amount("out_of", out_of), language_of(lang)
        content = renderer("spreadsheet").spreadsheet(self, out_of, lang)
        _writing.write(_writing.read_path("path", path), content.encode("utf-8-sig", "replace"))

    def to_html(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write one self-contained page for the teacher."""
        page = renderer("pages").class_page(self, read_amount("out_of", out_of), language_of(lang))
        _writing.write(_writing.read_path("path", path), page.encode("utf-8", "replace"))

    def write_feedback(
        self, folder: PathLike, *, out_of: float = 20, lang: str | None = None
    ) -> dict[str, Path]:
        """Write a page for each learner, with nobody else's work, and say where each is."""
        out_of, lang = read_amount("out_of", out_of), language_of(lang)
        place = _writing.read_path("folder", folder)
        _writing.make_folder(place)
        learners = {own.learner: own for own in self._standings() if own.results}
        paths = {own: place / name for own, name in _writing.file_names(learners, ".html").items()}
        for learner, standing in learners.items():
            page = renderer("pages").learner_page(self, standing, out_of, lang)
            _writing.write(paths[learner], page.encode("utf-8", "replace"))
        return paths

    def __repr__(self) -> str:
        return str(renderer("standings").class_list(self))

    def _repr_html_(self) -> str:
        return str(renderer("pages").overview(self, 20, language_of(None)))
