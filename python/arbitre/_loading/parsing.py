"""The top-level statements of a source, without the blocks that are not valid Python."""

import ast
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

# A line that starts a top-level statement, rather than continuing the previous one.
_START = re.compile(r"(?![\s#)\]}]|$|(?:else|elif|except|finally)\b)")

_UNFINISHED = ("was never closed", "unterminated triple-quoted", "unexpected EOF")

_PYTHON_2 = re.compile(
    r"^\s*(?:.*:\s*)?(?:print|exec)(?:\s+[^\s(=]|['\"])|except\s+[\w.]+\s*,\s*\w+\s*:|<>"
    r"|raise\s+\w+\s*,|lambda\s*\(|\b\d+L\b|\bur['\"]"
)

# A header, even one that lacks its `def` or has a space in its name, and an assignment.
_HEADER = re.compile(r"[ \t]*(?:def|class)\b[ \t]*(\w[\w -]{0,80})", re.I)
_BINDING = re.compile(r"(\w+)(?:[ \t]*=(?!=)|\([\w, ]*\)[ \t]*:)")

# How many further blocks an open bracket or string may span.
_MAX_SPAN = 300


@dataclass(frozen=True)
class Unreadable:
    line: int
    message: str
    is_python_2: bool
    #: What the block would have defined, as far as its text shows.
    names: tuple[str, ...] = ()


def statements(source: str) -> Iterator[ast.stmt | Unreadable]:
    whole = _parse(source.split("\n"), 0)
    if isinstance(whole, list):
        yield from whole
        return
    lines = source.split("\n")
    starts = [at for at, line in enumerate(lines) if _START.match(line)]
    # A decorator stays with what it decorates.
    pairs = itertools.pairwise([-1, *starts])
    starts = [at for before, at in pairs if before < 0 or not lines[before].startswith("@")]
    starts = sorted({0, *starts, len(lines)})
    index = 0
    while index + 1 < len(starts):
        start, first = starts[index], None
        for end in range(index + 1, min(index + _MAX_SPAN, len(starts))):
            parsed = _parse(lines[start : starts[end]], start)
            if isinstance(parsed, list) or not any(
                phrase in parsed.message for phrase in _UNFINISHED
            ):
                break
            first = first or parsed
        if isinstance(parsed, list):
            yield from parsed
            index = end
        else:
            yield from _recover(lines[start : starts[index + 1]], start, first or parsed)
            index += 1


def _parse(lines: list[str], start: int) -> list[ast.stmt] | Unreadable:
    try:
        return ast.increment_lineno(ast.parse("\n".join(lines) + "\n"), start).body
    except SyntaxError as error:
        at = max(1, min(error.lineno or 1, len(lines)))
        message = re.sub(r"(?<=line )\d+", lambda found: str(int(found[0]) + start), error.msg)
        return Unreadable(start + at, message, bool(_PYTHON_2.search(lines[at - 1])))
    except (ValueError, RecursionError, MemoryError) as error:
        return Unreadable(start + 1, type(error).__name__, False)


def _recover(lines: list[str], start: int, error: Unreadable) -> Iterator[ast.stmt | Unreadable]:
    """Yield a block's error. If the block is a class, also yield it without the broken method."""
    named = filter(None, [_BINDING.match(lines[0]), *map(_HEADER.match, lines)])
    yield replace(error, names=tuple(re.sub("[ -]+", "_", own[1].strip()) for own in named))
    at = error.line - start - 1
    methods = [index for index, line in enumerate(lines) if re.match(r"\s+def\b", line)]
    if not lines[0].startswith(("class", "@")) or not methods or not methods[0] <= at < len(lines):
        return
    indent = lines[methods[0]].partition("def")[0]
    own = [
        index for index, line in enumerate(lines) if line.startswith((f"{indent}def", f"{indent}@"))
    ]
    first = max(index for index in own if index <= at)
    last = min((index for index in own if index > at), default=len(lines))
    while lines[first - 1].startswith(f"{indent}@"):
        first -= 1
    mended = [*lines[:first], f"{indent}pass", *[""] * (last - first - 1), *lines[last:]]
    parsed = _parse(mended, start)
    if isinstance(parsed, list):
        yield from parsed
    elif parsed.line > error.line:
        yield from _recover(mended, start, parsed)
