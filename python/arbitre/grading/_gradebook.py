"""The marks of a class."""

import math
import numbers
import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias, final

from arbitre import ArbitreError
from arbitre._core import excerpt, text
from arbitre.checking._options import shown, wrong_type
from arbitre.checking._words import Text, pick
from arbitre.grading import _writing
from arbitre.grading._row import Row

FORMAT = 1

PathLike: TypeAlias = str | os.PathLike[str]


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class Gradebook:
    """What `grade` found: `rows`, by learner and then by exercise.

    `isolation` is "bubblewrap" if every submission ran in a sandbox, and else "process".
    After Ctrl-C it is `partial`, and `unmarked` names the learners who were not reached.
    """

    __module__ = "arbitre.grading"

    rows: tuple[Row, ...]
    exercises: tuple[str, ...]
    isolation: str
    partial: bool
    unmarked: tuple[str, ...]
    _title: str
    _notes: tuple[Text, ...]

    def to_csv(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write a spreadsheet, in the form that Excel expects in that language."""
        from arbitre.grading._spreadsheet import spreadsheet

        content = spreadsheet(self, read_out_of(out_of), text("check-language", lang=lang))
        _writing.write(_writing.read_path("path", path), content.encode("utf-8-sig", "replace"))

    def to_html(self, path: PathLike, *, out_of: float = 20, lang: str | None = None) -> None:
        """Write one self-contained page for the teacher."""
        from arbitre.grading._pages import class_page

        page = class_page(self, read_out_of(out_of), text("check-language", lang=lang))
        _writing.write(_writing.read_path("path", path), page.encode("utf-8", "replace"))

    def write_feedback(
        self, folder: PathLike, *, out_of: float = 20, lang: str | None = None
    ) -> dict[str, Path]:
        """Write a page for each learner, with nobody else's work, and say where each is."""
        from arbitre.grading._pages import learner_page

        out_of, lang = read_out_of(out_of), text("check-language", lang=lang)
        place = _writing.read_path("folder", folder)
        _writing.make_folder(place)
        learners = self._by_learner()
        paths = {it: place / name for it, name in _writing.file_names(learners, ".html").items()}
        for learner, rows in learners.items():
            page = learner_page(learner, rows, out_of, lang)
            _writing.write(paths[learner], page.encode("utf-8", "replace"))
        return paths

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data, with "format": 1."""
        return {
            "format": FORMAT,
            "exercises": list(self.exercises),
            "isolation": self.isolation,
            "partial": self.partial,
            "unmarked": list(self.unmarked),
            "notes": self._remarks(lang),
            "rows": [row.to_dict(lang) for row in self.rows],
        }

    def _by_learner(self) -> dict[str, list[Row]]:
        learners = defaultdict(list)
        for row in self.rows:
            learners[row.learner].append(row)
        return learners

    def _best(self, exercise: str) -> list[Row]:
        """A row for each learner: the best, for one who sent several files."""
        own = (
            [it for it in rows if it.exercise == exercise] for rows in self._by_learner().values()
        )
        return [max(rows, key=lambda row: row.score) for rows in own if rows]

    def _remarks(self, lang: str | None) -> list[str]:
        """Whether it is partial, its isolation, and what was left aside."""
        partial = text("grade-partial", lang=lang, count=len(self.unmarked))
        isolation = text("grade-isolation", lang=lang, isolation=self.isolation)
        notes = [pick(note, lang) for note in self._notes]
        return [partial, isolation, *notes] if self.partial else [isolation, *notes]

    def __repr__(self) -> str:
        lines = [
            f"{excerpt(it.learner)}  {it.exercise}  {it._status(None)}"
            f"  {mark(it.score, 20, None)}/20"
            for it in self.rows
        ]
        return "\n".join([*lines, *self._remarks(None)])

    def _repr_html_(self) -> str:
        from arbitre.grading._pages import overview

        return overview(self, 20, text("check-language"))


def mark(score: float, out_of: float, lang: str | None) -> str:
    """A mark with at most two decimals, as a language writes it."""
    digits = f"{score * out_of:.2f}".rstrip("0").rstrip(".")
    return digits.replace(".", text("grade-decimal-mark", lang=lang))


def read_out_of(out_of: object) -> float:
    if isinstance(out_of, bool) or not isinstance(out_of, numbers.Real):
        raise wrong_type("out_of", out_of, text("grade-want-out-of"))
    if out_of <= 0 or not out_of < 1e9 or math.isnan(out_of):
        raise ArbitreError(text("grade-bad-out-of", item=shown(out_of)))
    return float(out_of)
