"""Where the submissions are, and what lies among them that is the teacher's."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from arbitre._core import ArbitreError, text
from arbitre.grading import _earlier, _overrides, _table, _worksheet
from arbitre.grading._entries import Entry, Parts, UnreadableError

_MOODLE = re.compile(r"_(\d+)_assignsubmission_")


@dataclass(frozen=True)
class Place:
    """The command gives this as the path of `grade`, to say what only it knows."""

    path: Path
    outputs: tuple[Path, ...] = ()
    #: Whether it all is one learner's.
    is_single: bool = False

    def __fspath__(self) -> str:
        return str(self.path)

    def teachers_own(self, entries: Sequence[Entry], inputs: Iterable[Path]) -> list[str]:
        """The paths of the inputs, of the outputs and their earlier copies, and of mark sheets."""
        read, written = self._inside(inputs), self._inside(self.outputs)
        own = ["/".join(parts) for parts in read]
        for entry in entries:
            parts = tuple(map(_earlier.original_name, entry.parts))
            # An output's folder may also be a learner's, so its other files stay.
            is_page = entry.is_folder or entry.suffix == ".html"
            is_inside = any(parts[:at] in written for at in range(1, len(parts)))
            if parts in written or (is_inside and is_page) or _is_mark_sheet(entry):
                own.append(entry.path)
        return own

    def _inside(self, paths: Iterable[Path]) -> set[Parts]:
        root = Path(os.path.realpath(self.path))
        places = [Path(os.path.realpath(path)) for path in paths]
        return {
            tuple(unicodedata.normalize("NFC", part) for part in place.relative_to(root).parts)
            for place in places
            if root in place.parents
        }

    def refuse_a_class(self, entries: Sequence[Entry]) -> None:
        """Several participants' work must not become the versions of one."""
        paths = (entry.path for entry in entries if self.is_single)
        if len(numbers := {found[1] for found in map(_MOODLE.search, paths) if found}) > 1:
            raise ArbitreError(text("grade-not-single", count=len(numbers)))


def _is_mark_sheet(entry: Entry) -> bool:
    """A worksheet, overrides or totals, even from another run. Learners' data lies deeper."""
    if entry.suffix == ".csv" and len(entry.parts) == 1 and entry.size <= _table.MAX_BYTES:
        with contextlib.suppress(UnreadableError, ArbitreError):
            return bool(_table.parse("", entry.read(), _columns_of))
    return False


def _columns_of(cells: Sequence[str]) -> Mapping[str, int] | None:
    """A name and a mark are not enough: that is also the data of many an exercise."""
    columns = _overrides.columns_of(cells) or {}
    has_scale = bool(columns) and bool(re.search(r"(sur|out of) \d", cells[columns["mark"]]))
    return columns if has_scale or "exercise" in columns else _worksheet.columns_of(cells)
