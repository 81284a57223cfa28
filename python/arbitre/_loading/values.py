"""The lists, tables and texts that live values hold, as examples."""

import contextlib
import enum
import inspect
import itertools
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from arbitre._loading import literals
from arbitre._loading.literals import MAX_ROWS, MAX_TEXT, Item
from arbitre._model.ways import HOLE, TEXT, Example

#: How far to look into the values of globals.
DEPTH = 4

_LISTS = list, tuple, set, frozenset, deque, range


class Values:
    def __init__(
        self,
        is_own: Callable[[object], bool] = lambda _: False,
        code_of: Callable[[type], str] = lambda kind: kind.__name__,
    ) -> None:
        """These tell the learner's classes and functions, and how the file names a class."""
        self._is_own, self._code_of = is_own, code_of
        #: The call that made each object, which is kept so that its id is not used again.
        self.objects: dict[int, tuple[object, Item | None]] = {}

    def held(self, values: list[Any], depth: int = DEPTH) -> Iterator[Example]:
        """The examples in some values, and in what they hold."""
        for value in values if depth else ():
            with contextlib.suppress(Exception):
                if isinstance(value, str):
                    yield Example(TEXT, [[value[:MAX_TEXT]]])
                for items in self._contents(value):
                    yield from literals.grouped(map(self.item, items))
                    holders = [item for item in items if not isinstance(item, str | int)]
                    yield from self.held(holders[:4], depth - 1)
                if self._is_own(value) or self._is_own(type(value)):
                    members = [] if inspect.isfunction(value) else list(vars(value).values())
                    yield from self.held(members[:MAX_ROWS], depth - 1)

    def _contents(self, value: object) -> list[list[Any]]:
        if isinstance(value, dict):
            columns: Any = value.keys(), value.values()
        else:
            columns = [value] if isinstance(value, (*_LISTS, enum.EnumMeta)) else []
        return [list(itertools.islice(column, MAX_ROWS)) for column in columns]

    def item(self, value: Any, depth: int = 0) -> Item | None:
        if isinstance(value, enum.Enum):
            return f"{self._code_of(type(value))}[{HOLE}]", [value.name]
        if value is None or isinstance(value, bool):
            return repr(value), []
        if type(value) in (str, int):
            return (HOLE, [value]) if len(str(value)) < 100 else None
        if id(value) in self.objects:
            return self.objects[id(value)][1]
        if depth > 1 or not isinstance(value, list | tuple | dict) or len(value) < 2:
            return None
        if isinstance(value, dict):
            pairs = ((f"{key!r}: ", self.item(item, depth + 1)) for key, item in value.items())
            return literals.joined("{", pairs, "}")
        opening, closing = "[]" if isinstance(value, list) else "()"
        if hasattr(value, "_fields"):
            opening = f"{self._code_of(type(value))}("
        return literals.joined(opening, (("", self.item(own, depth + 1)) for own in value), closing)
