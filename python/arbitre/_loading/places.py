"""Tells a learner where one of their lines is."""

import linecache
from pathlib import PurePath

from arbitre._core import excerpt
from arbitre._model.text import Text, say


def locate(file: str, line: int, cell: int = 0, source: str | None = None) -> tuple[Text, str]:
    """The place in words, and the line's text. Without `source`, it is code of this process."""
    lines = linecache.getlines(file) if source is None else source.split("\n")
    code = excerpt(lines[line - 1].strip()) if 0 < line <= len(lines) else ""
    name = PurePath(file).name
    if cell:
        return say("check-at-cell", cell=str(cell), line=str(line)), code
    # A kernel gives its cells names that mean nothing to a learner.
    if name.startswith("<") or name.removesuffix(".py").isdecimal():
        return say("check-at-line", line=str(line)), code
    return say("check-at-file", file=excerpt(name), line=str(line)), code
