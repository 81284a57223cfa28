"""In the worker: turns a module's cells into statements that can be run one by one."""

import ast
from collections.abc import Sequence

from arbitre._loading import checks, imports, magics, parsing, python2, slicing
from arbitre._loading.slicing import Statement
from arbitre._loading.sources import Cell, package_of


class Compiled:
    def __init__(self, module: str, cells: Sequence[Cell], is_python_2: bool) -> None:
        """`module` is its full name, or nothing for the main file."""
        self.statements: list[Statement] = []
        #: The blocks that are no valid Python, each with the key of its cell.
        self.unreadable: list[tuple[str, parsing.Unreadable]] = []
        self.sieve = checks.Sieve()
        self._is_python_2 = is_python_2
        for cell in cells:
            self._add(cell, package_of(module, cell))

    def _add(self, cell: Cell, package: str) -> None:
        source = magics.as_python(cell.source) if cell.number else cell.source
        source = python2.translated(source) if self._is_python_2 else source
        old_meanings, flags, above = python2.OldMeanings(cell.source), 0, ""
        for item in parsing.statements(source):
            if isinstance(item, parsing.Unreadable):
                self.unreadable.append((cell.key, item))
                continue
            for node in slicing.separated(item):
                above = node.name if isinstance(node, ast.FunctionDef) else above
                try:
                    imports.make_absolute(node, package)
                    if self.sieve.keeps(node, cell.key):
                        ready = old_meanings.visit(node) if self._is_python_2 else node
                        self.statements.append(compiled(ready, cell.key, flags))
                        flags |= self.statements[-1].flags
                except (SyntaxError, RecursionError, ValueError) as error:
                    self.unreadable.append((cell.key, _refused(node, error, above)))


def compiled(node: ast.stmt, file: str, flags: int) -> Statement:
    return Statement.of(node, compile(ast.Module([node], []), file, "exec", flags, True))


def _refused(node: ast.stmt, error: Exception, above: str) -> parsing.Unreadable:
    """A `return` that lacks its indentation belongs to the function above it."""
    line = getattr(error, "lineno", None) or node.lineno
    message = getattr(error, "msg", type(error).__name__)
    name = above if "'return' outside" in message else getattr(node, "name", "")
    return parsing.Unreadable(line, message, False, (name,) if name else ())
