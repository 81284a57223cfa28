"""Keeps what an output would replace, under a name such as `marks.old-1.csv`."""

import itertools
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._decoding import NOT_TEXT
from arbitre._model.text import LANGUAGES
from arbitre.grading import _table


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def free_name(path: Path, *, is_folder: bool = False) -> Path:
    stem, suffix = (path.name, "") if is_folder else (path.stem, path.suffix)
    word = text("grade-earlier-word")
    names = (path.with_name(f"{stem}.{word}-{number}{suffix}") for number in itertools.count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())


def original_name(name: str) -> str:
    """What a file or a folder was called before it was set aside."""
    words = "|".join(text("grade-earlier-word", lang=lang) for lang in LANGUAGES)
    return re.sub(rf"\.({words})-\d+(?=(\.[^.]*)?$)", "", name)


def rename(path: Path) -> None:
    """One copy of the same bytes is enough."""
    size = path.stat().st_size
    copies = (
        own
        for own in path.parent.iterdir()
        if own.name != path.name == original_name(own.name) and own.is_file()
    )
    same = (own for own in copies if own.stat().st_size == size <= _table.MAX_BYTES)
    kept = next((own for own in same if own.read_bytes() == path.read_bytes()), None)
    if kept is None:
        path.rename(kept := free_name(path))
    tell(text("grade-renamed", name=excerpt(str(path)), kept=excerpt(kept.name)))


def holds_more(path: Path, content: bytes) -> bool:
    """Whether the file has anything that `content` lacks. Only tables are compared in detail."""
    size = path.stat().st_size
    if size > max(len(content), _table.MAX_BYTES):
        return True
    earlier = path.read_bytes()
    if earlier in (content, b""):
        return False
    old, new = _cells(earlier), _cells(content)
    if old is None or new is None:
        return True
    by_first_cell = defaultdict(list)
    for first, cells in new:
        by_first_cell[first].append(cells)
    return not all(any(cells <= own for own in by_first_cell[first]) for first, cells in old)


def _cells(data: bytes) -> list[tuple[str, set[tuple[str, str]]]] | None:
    """For each line of a table of ours, its first cell and what it holds under each heading."""
    starts, partial, blanks = {"Identifier", "Identifiant"}, set(), {""}
    for lang in LANGUAGES:
        starts.add(text("grade-column", lang=lang, column="learner", top=""))
        partial.add(text("grade-column", lang=lang, column="partial", top=""))
        blanks.add(text("grade-status", lang=lang, status="none"))
        blanks.add(text("grade-not-reached", lang=lang))

    def columns_of(cells: Sequence[str]) -> dict[str, int]:
        return {"first": 0} if len(cells) > 1 and cells[0] in starts else {}

    try:
        table = None if data.startswith(NOT_TEXT) else _table.parse("", data, columns_of)
    except ArbitreError:
        return None
    if table is None or len(table.head) > 1:
        return None
    lines = []
    for record in [*table.head, *table.records]:
        pairs = itertools.zip_longest(table.head[0].cells, record.cells, fillvalue="")
        # That a run was cut short is no news once it has been finished.
        held = {pair for pair in pairs if pair[1] not in blanks and pair[0] not in partial}
        lines += [(record.cells[0], held)] if held else []
    return lines
