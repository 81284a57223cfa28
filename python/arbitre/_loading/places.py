"""Tells a learner where one of their lines is."""

import linecache
import re
import sys
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from arbitre._core import excerpt
from arbitre._model.text import Text, say

_HEADER = re.compile(r"\s*(?:async\s+)?(def|class)\s+(\w+)")

# Comments and the end of a long signature say nothing by their indentation.
_STATEMENT = re.compile(r"([ \t]*)[^\s#)\]}]")


class Place(NamedTuple):
    words: Text
    code: str
    #: Whether another statement follows it in the same block.
    is_followed: bool


def locate(file: str, line: int, cell: int = 0, source: str | None = None) -> Place:
    """Without `source`, it is code of this process."""
    lines = linecache.getlines(file) if source is None else source.split("\n")
    is_known = 0 < line <= len(lines)
    code = excerpt(lines[line - 1].strip()) if is_known else ""
    name = PurePath(file).name
    if cell:
        kind, name = "cell", str(cell)
    elif source is None and (count := _execution_count(file)):
        kind, name = "cell", count
    else:
        # A kernel gives its cells names that mean nothing to a learner.
        kind = "line" if name.startswith("<") or name.removesuffix(".py").isdecimal() else "file"
    function = excerpt(_function_around(lines[:line])) if is_known else ""
    message = "check-at-function" if function else "check-at"
    words = say(message, kind=kind, name=excerpt(name), line=str(line), function=function)
    return Place(words, code, is_known and _is_followed(lines[line - 1 :]))


def _is_followed(lines: Sequence[str]) -> bool:
    depths = (found[1] for found in map(_STATEMENT.match, lines) if found)
    own = next(depths, "")
    return bool(own) and next(depths, None) == own


def _execution_count(file: str) -> str:
    """What a running notebook shows beside the cell, such as "[3]"."""
    try:
        _, label = sys.modules["IPython"].get_ipython().compile.format_code_name(file)
    except (KeyError, AttributeError, TypeError):
        return ""
    return str(label).removeprefix("In")


def _function_around(lines: Sequence[str]) -> str:
    """The function of the last line, with its class. The code may have syntax errors."""
    names, depth = list[str](), sys.maxsize
    for line in reversed(lines):
        if (statement := _STATEMENT.match(line)) and len(statement[1].expandtabs()) < depth:
            depth = len(statement[1].expandtabs())
            header = _HEADER.match(line)
            if header and (header[1] == "def") != bool(names):
                names.append(header[2])
    return ".".join(reversed(names[:2]))
