"""In the worker: the functions that are written in a file, but that loading does not reach."""

import ast
import itertools
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from arbitre._loading.slicing import Statement, is_stub
from arbitre._loading.sources import Cell, Source

_HEADER = re.compile(r"([ \t]*(?:#[# \t]*)?)def[ \t]+(\w+)[ \t]*\(")

_MAX_STRAYS = 200
_MAX_LINES = 200


def find(source: Source, statements: Iterable[Statement]) -> list[list[object]]:
    """For each: its name, cell and line, why it is out of reach, and what holds it."""
    nodes: dict[str, list[ast.stmt]] = {}
    for statement in statements:
        nodes.setdefault(statement.code.co_filename, []).append(statement.node)
    main = set(source.cells)
    in_code = (
        stray
        for cell in source.every_cell
        for stray in _in_code(cell, nodes.get(cell.key, ()), cell in main)
    )
    in_prose = (stray for cell in source.prose for stray in _in_prose(cell))
    return list(itertools.islice(itertools.chain(in_prose, in_code), _MAX_STRAYS))


def _in_code(cell: Cell, nodes: Sequence[ast.stmt], is_main: bool) -> Iterator[list[object]]:
    holders = {
        inner.lineno: node
        for node in nodes
        for inner in ast.walk(node)
        if isinstance(inner, ast.FunctionDef)
    }
    for line, margin, name in _written(cell):
        holder = holders.get(line)
        if not is_main:
            yield from [[name, cell.key, line, "module", ""]] * (not margin)
        elif holder is None:
            yield [name, cell.key, line, "comment" if "#" in margin else "inert", ""]
        elif holder.lineno != line and hasattr(holder, "name"):
            yield [name, cell.key, line, "inside", holder.name]
        elif holder.lineno != line:
            yield [name, cell.key, line, "block", ""]


def _in_prose(cell: Cell) -> Iterator[list[object]]:
    """A cell of code that became one of text has no fence and no margin, as an example has."""
    fences = (line.lstrip().startswith(("```", "~~~")) for line in cell.source.split("\n"))
    passed = list(itertools.accumulate(fences))
    for line, margin, name in _written(cell):
        yield [name, cell.key, line, "example" if margin or passed[line - 1] % 2 else "text", ""]


def _written(cell: Cell) -> Iterator[tuple[int, str, str]]:
    """The line, the margin and the name of each function that is more than a stub."""
    lines = cell.source.split("\n")
    for at, line in enumerate(lines):
        if (header := _HEADER.match(line)) and not _is_stub(lines[at : at + _MAX_LINES], header[1]):
            yield at + 1, header[1], header[2]


def _is_stub(lines: list[str], margin: str) -> bool:
    first, *rest = (line.removeprefix(margin) if line.strip("# ") else "" for line in lines)
    body = itertools.takewhile(lambda line: not line or line[0] in " \t", rest)
    try:
        return is_stub(ast.parse(textwrap.dedent("\n".join([first, *body]))).body[0])
    except (SyntaxError, ValueError, RecursionError):
        return False
