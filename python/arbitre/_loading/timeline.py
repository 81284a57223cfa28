"""In the worker: what a function was made of at the moment when its learner checked it.

A notebook's execution counts give the order in which its cells last ran. They do not show the
earlier runs of a cell, so several versions of a function may be as likely.
"""

import ast
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from arbitre._loading import slicing
from arbitre._loading.checks import Check
from arbitre._loading.slicing import Statement
from arbitre._loading.sources import Cell

#: The rank of a cell on the page, and a line in it.
_Position: TypeAlias = tuple[float, int]

_END: _Position = math.inf, 0


class Version(NamedTuple):
    statements: list[Statement]
    #: For each name that the function uses, a statement that changed it too late to count.
    changed_later: dict[str, Statement]


class _Event(NamedTuple):
    statement: Statement
    position: _Position
    run: int | None
    #: The names that it gives a new value to, and those whose value it may build upon.
    sets: set[str]
    alters: set[str]


class Timeline:
    def __init__(self, statements: list[Statement], cells: Sequence[Cell]) -> None:
        self._cells = {cell.key: (at, cell.count) for at, cell in enumerate(cells)}
        self._counts = [cell.count for cell in cells if cell.count is not None]
        self._is_script = not any(cell.number for cell in cells)
        self._lasting = {name for own in statements if own.is_definition for name in own.reads}
        self._functions = {own.node.name for own in statements if type(own.node) is ast.FunctionDef}
        self._events = []
        for own, written in zip(statements, slicing.writes(statements, set()), strict=True):
            rank, count = self._cells[own.code.co_filename]
            # The variable of a loop is of no account.
            is_block = hasattr(own.node, "body") and not own.defines
            sets = own.sets & self._lasting if is_block else own.sets
            alters = written - own.sets - own.binds.difference(self._lasting)
            self._events.append(_Event(own, (rank, own.node.lineno), count, sets, alters))

    def time_of(self, check: Check) -> tuple[int, _Position]:
        rank, count = self._cells[check.cell]
        return count or 0, (rank, check.line)

    def versions(self, names: set[str], check: Check | None) -> list[Version]:
        """The distinct versions of what `names` stand for, the likeliest first."""
        found: dict[object, Version] = {}
        replays = list(self._replays(names, check))
        # To try a function may spoil the variables that it keeps, which must not cost more.
        untried = [own for own in replays[0][0] if not self._tries(own, names)]
        for kept, late in [*replays, (untried, replays[0][1])]:
            making = _making(names, kept)
            changed = {
                name: own.statement
                for own in late
                for name in sorted(making.keys() & _plainly_written(own.statement))
            }
            key = frozenset(making.items())
            is_as_loaded = making == _making(names, self._events)
            statements = [own.statement for own in (self._events if is_as_loaded else kept)]
            found.setdefault(key, Version(statements, changed))
        return list(found.values())

    def _tries(self, event: _Event, names: set[str]) -> bool:
        is_demo = not event.statement.defines and event.sets.isdisjoint(self._lasting)
        return is_demo and not names.isdisjoint(event.statement.reads & self._functions)

    def _replays(
        self, names: set[str], check: Check | None
    ) -> Iterator[tuple[list[_Event], list[_Event]]]:
        """Each is the events to run, and those that came too late."""
        count, position = (0, _END) if check is None else self.time_of(check)
        if count:
            kept, late = self._by_counts(count, position)
            yield kept, late
            is_restarted = len(set(self._counts)) < len(self._counts)
            if is_restarted or any(own.position < position for own in late):
                yield self._by_page(position)
            # A count that no cell shows may be an earlier run of one that seems to come later.
            has_gaps = sum(own < count for own in self._counts) != count - 1
            if has_gaps or any(names & own.sets for own in late):
                yield sorted(self._events, key=lambda own: own.run or math.inf), []
            return
        if check is not None:
            kept, late = self._by_page(position)
            yield kept, late
            if self._is_script and not any(names & own.sets for own in late):
                return
        if self._counts:
            yield self._by_counts(math.inf, _END)[0], []
        yield self._events, []

    def _by_page(self, position: _Position) -> tuple[list[_Event], list[_Event]]:
        above = [own for own in self._events if own.position < position]
        return _completed(above, self._events[len(above) :], [])

    def _by_counts(self, count: float, position: _Position) -> tuple[list[_Event], list[_Event]]:
        def is_early(event: _Event) -> bool:
            return event.run is not None and (event.run, event.position) < (count, position)

        last_set: dict[str, int] = {}
        for event in filter(is_early, self._events):
            last_set.update({own: max(event.run or 0, last_set.get(own, 0)) for own in event.sets})
        timed, below, late, time = [], [], [], 0
        for event in self._events:
            if is_early(event):
                time = event.run or 0
                is_undone = all(last_set.get(name, 0) > time for name in event.alters)
                if event.sets or event.statement.defines or not (event.alters and is_undone):
                    timed.append((time, event))
            elif event.position > position:
                below.append(event)
            elif event.sets & last_set.keys():
                late.append(event)
            else:
                # It stands above the check, so it most likely ran before it too.
                after = max((last_set.get(name, 0) for name in event.alters), default=0)
                timed.append((max(time, after), event))
        timed.sort(key=lambda pair: pair[0])
        return _completed([event for _, event in timed], below, late)


def _completed(
    kept: list[_Event], below: list[_Event], late: list[_Event]
) -> tuple[list[_Event], list[_Event]]:
    """What comes after a check may add names, but change none."""
    settled = {name for own in kept for name in own.sets}
    for event in below:
        (kept if settled.isdisjoint(event.sets | event.alters) else late).append(event)
    return kept, late


def _making(names: set[str], events: list[_Event]) -> dict[str, tuple[int, ...]]:
    """For these names and all that they use, the statements that give each its last value."""
    makers: dict[str, list[Statement]] = {}
    for event in events:
        makers.update({name: [event.statement] for name in event.sets})
        for name in event.alters:
            makers.setdefault(name, []).append(event.statement)
    found, pending = {}, list(names)
    while pending:
        if (name := pending.pop()) in makers and name not in found:
            found[name] = tuple(map(id, makers[name]))
            pending += (used for own in makers[name] for used in own.reads)
    return found


def _plainly_written(statement: Statement) -> set[str]:
    """Importing a module again changes nothing."""
    if isinstance(statement.node, ast.Import | ast.ImportFrom):
        return set()
    return statement.binds if statement.is_definition else statement.binds | statement.changes
