"""Tells a learner where one of their lines is."""

import linecache
import re
import sys
from collections.abc import Sequence
from pathlib import PurePath

from arbitre._core import excerpt
from arbitre._model.text import Text, say

_HEADER = re.compile(r"\s*(?:async\s+)?(def|class)\s+(\w+)")

# Comments and the end of a long signature say nothing by their indentation.
_STATEMENT = re.compile(r"([ \t]*)[^\s#)\]}]")


def locate(file: str, line: int, cell: int = 0, source: str | None = None) -> tuple[Text, str]:
    """The place in words, and the line's text. Without `source`, it is code of this process."""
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
    return say(message, kind=kind, name=excerpt(name), line=str(line), function=function), code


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
