"""`arbitre.Program`."""

import os
from collections.abc import Sequence
from typing import final

from arbitre._running.commands import read_words


@final
class Program:
    """A whole program in any language, which may stand for the function in `check`.

    >>> from arbitre import Program
    >>> Program(["node", "sort.js"])
    Program(['node', 'sort.js'])

    The command is a list of arguments, which no shell reads. It is run in the current folder,
    once for each case. The case goes to its standard input, and its standard output is the answer.
    """

    __module__ = "arbitre"
    __slots__ = ("_command",)

    def __init__(self, command: Sequence[str | os.PathLike[str]]) -> None:
        self._command = read_words("command", command)

    def __eq__(self, other: object) -> bool:
        return self._command == other._command if isinstance(other, Program) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._command)

    def __reduce__(self) -> tuple[object, ...]:
        return Program, (list(self._command),)

    def __repr__(self) -> str:
        return f"Program({list(self._command)!r})"
