"""What the files beside a learner's code change for the marks, or for how to read them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from arbitre._model.row import Row
from arbitre._model.text import say
from arbitre.grading import _contents
from arbitre.grading._entries import CODE, Entry, Parts
from arbitre.grading._matching import listed
from arbitre.grading._roster import Learner
from arbitre.grading._task import MAX_DATA_BYTES, Plan

# Data, and what tools leave behind. Any other kind of file may hold answers.
_NOT_WORK = (
    *(".csv", ".tsv", ".json", ".dat", ".xml", ".db", ".sqlite", ".npy", ".pkl", ".in", ".out"),
    *(".pyc", ".log", ".toml", ".ini", ".cfg", ".lock", ".iml", ".o", ".class", ".exe"),
)

_CODE_AT_WORK = re.compile(r"^[ \t]*(?:def|class|if|for|while)\b", re.M)


@dataclass(frozen=True)
class Companions:
    #: The name of each file that may hold work, and that is not run, by its path.
    documents: dict[str, str]
    #: For each path, the lent files that the learner's own replace when it is run.
    replaced: dict[str, list[str]]

    @classmethod
    def of(cls, learner: Learner, plan: Plan) -> "Companions":
        files = {
            parts: entry
            for parts, entry in learner.files
            if not entry.is_folder and not _contents.is_copy(parts, entry, plan.lent)
        }
        documents = {
            entry.path: entry.parts[-1]
            for parts, entry in files.items()
            if _may_hold_work(parts, entry, plan)
        }
        used = {
            parts
            for parts, entry in files.items()
            if entry.refusal is None and (entry.suffix in CODE or entry.size <= MAX_DATA_BYTES)
        }
        replaced = {
            entry.path: ["/".join(own) for own in plan.lent if (*parts[:-1], *own) in used]
            for parts, entry in files.items()
            if parts[-1:] not in plan.lent
        }
        return cls(documents, replaced)

    def amended(self, rows: Sequence[Row], is_assignment: bool) -> list[Row]:
        """The learner's rows. A blank handout is no 0 if the answers may be in another file."""
        if is_assignment and _is_other_work(rows):
            note = say("grade-other-work")
            return [replace(row, status="unjudged", _notes=(note, *row._notes)) for row in rows]
        run = {row.file for row in rows}
        names = [name for path, name in self.documents.items() if path not in run]
        if not names or not all(row._is_unwritten for row in rows):
            return list(map(self._with_caveat, rows))
        note = say("grade-work-elsewhere", names=listed(names))
        return [
            replace(
                row,
                status="unjudged",
                function=None,
                chosen=None,
                report=None,
                size=None,
                _code=(),
                _notes=(note, *row._notes[row.status == "missing" :]),
            )
            for row in rows
        ]

    def _with_caveat(self, row: Row) -> Row:
        names = self.replaced.get(row.file)
        if not names or row.status == "passed":
            return row
        note = say("grade-own-copy", names=listed(names), count=len(names))
        return replace(row, _notes=(*row._notes, note), _caveats=(*row._caveats, note))


def _is_other_work(rows: Sequence[Row]) -> bool:
    """Whether there is code, and no step in it: the wrong assignment may have been given."""
    listings = {own.source for row in rows for own in row._code}
    return all(row.status == "missing" for row in rows) and any(map(_CODE_AT_WORK.search, listings))


def _may_hold_work(parts: Parts, entry: Entry, plan: Plan) -> bool:
    if entry.refusal is not None:
        return entry.suffix not in _NOT_WORK
    is_run = plan.programs.exercises_of(parts) if plan.programs else entry.suffix in CODE
    is_hidden = any(part.startswith(".") for part in parts)
    return bool(entry.size) and not (is_run or is_hidden or entry.suffix in _NOT_WORK)
