"""Marks one learner's whole programs. Like `_marking`, it runs wherever the executor puts it."""

import contextlib
import dataclasses
import functools
import pickle
import posixpath
from collections.abc import Iterator, Sequence

from arbitre._core import excerpt
from arbitre._decoding import decode
from arbitre._exercises.programs import text_form
from arbitre._judging.case_runner import OutOfTimeError
from arbitre._judging.programs.survey import Surveyor
from arbitre._judging.programs.verdict import program_row
from arbitre._model.exercise import Specification
from arbitre._model.programs import TextForm
from arbitre._model.row import Listing, Row, Status
from arbitre._model.text import Text, exercise_name, say
from arbitre._running import sandbox, tools
from arbitre._running.channel import MachineError
from arbitre._running.commands import FILE
from arbitre._running.program_runner import ProgramRunner, UnstartableError
from arbitre.grading import _grouping
from arbitre.grading._grouping import Unit
from arbitre.grading._task import File, Result, Task, unmarked

# A build needs the rest of the scratch space.
_MAX_BYTES = sandbox.SCRATCH_BYTES // 2

# A gradebook keeps the text of a source up to this size.
_MAX_LISTED = 1 << 20


def mark_programs(task: Task) -> Result:
    """Each program gets a row for each exercise that it is meant for."""
    if not task.code:
        return unmarked(task)
    marker = _Marker(task)
    try:
        marker.mark()
    except MachineError as error:
        return dataclasses.replace(unmarked(task, error), ran_bare=not marker.is_boxed)
    return marker.result()


@functools.lru_cache(maxsize=1)
def _exercises(pickled: bytes) -> dict[str, tuple[Specification, TextForm]]:
    """It is the teacher's own, and the same for the whole class."""
    return {own.name: (own, text_form(own)) for own in pickle.loads(pickled)}


_require_tools = functools.lru_cache(maxsize=1)(tools.require_working)


class _Marker:
    def __init__(self, task: Task) -> None:
        assert task.plan.programs is not None
        self._task, self._plan, self._selection = task, task.plan, task.plan.programs
        self._commands = self._selection.commands
        self.is_boxed = sandbox.uses_sandbox(task.plan.sandbox)
        self._rows: list[Row] = []
        # Rows that stand only where no other file answers their exercise.
        self._spare: list[Row] = []
        self._attempted: set[str] = set()
        self._has_unplaced = False

    def mark(self) -> None:
        # An executor's machines may not be the teacher's.
        _require_tools(self._commands, self._plan.hidden if self.is_boxed else None)
        groups: dict[tuple[str, ...], list[File]] = {}
        for file in self._task.code:
            names = [
                own for own in self._selection.exercises_of(file.parts) if own in self._plan.names
            ]
            groups.setdefault(tuple(names), []).append(file)
        for wanted, files in groups.items():
            if wanted:
                self._mark_files(files, wanted)

    def result(self) -> Result:
        rows = []
        for name in self._plan.names:
            own, spare = (
                [it for it in each if it.exercise == name] for each in (self._rows, self._spare)
            )
            spare.sort(key=lambda row: row.status == "missing")
            absent = Row(
                learner=self._task.learner,
                file=self._task.path,
                exercise=name,
                status="missing",
                _notes=(say("program-absent", exercise=exercise_name(name)),),
            )
            kept = own or spare[:1] or [absent]
            # No file that could not be used goes unmentioned.
            others = (row for row in spare if row not in kept and row.status != "unjudged")
            unused = [note for row in others for note in row._notes]
            for row in kept:
                notes = (*row._notes, *unused, *self._task.notes)
                rows.append(dataclasses.replace(row, _notes=notes))
        return Result(
            rows, self._attempted, ran_bare=not self.is_boxed, has_unplaced=self._has_unplaced
        )

    def _mark_files(self, files: list[File], names: Sequence[str]) -> None:
        for file in files:
            if not file.data.strip():
                note = say("program-empty", file=excerpt(file.parts[-1]))
                self._spare += self._without_report(Unit(file), names, "missing", note)
        files = [file for file in files if file.data.strip()]
        mains = _grouping.mains(files)
        if not any(FILE in word for word in (*self._commands.run, *self._commands.build)):
            # The commands find the files by themselves, as `make` does.
            for main in mains[:1]:
                self._mark_one([Unit(main, tuple(own for own in files if own is not main))], names)
        elif FILE in self._commands.build:
            for main in [own for own in mains if own.has_entry_point] or mains:
                self._mark_one(_grouping.units(main, files), names)
        else:
            for main in mains:
                self._mark_one([Unit(main)], names)

    def _mark_one(self, ways: list[Unit], names: Sequence[str]) -> None:
        """The first way that builds is judged. If none does, the first says why."""
        failures = []
        for unit in ways:
            try:
                with self._runner(unit) as runner:
                    runner.build()
                    self._judge(runner, unit, names)
                    return
            except UnstartableError as error:
                failures += self._without_report(unit, names, "unloadable", error.reason)
        self._spare += failures[: len(names)]

    def _judge(self, runner: ProgramRunner, unit: Unit, names: Sequence[str]) -> None:
        exercises, options = _exercises(self._plan.exercises), self._plan.options

        def is_meant(name: str) -> bool:
            with contextlib.suppress(OutOfTimeError):
                return Surveyor(runner, *exercises[name], options).seems_meant()
            return False

        meant = names if len(names) == 1 else list(filter(is_meant, names))
        self._attempted.update(meant)
        for name in meant:
            self._rows.append(self._own(program_row(runner, *exercises[name], options), unit))
        self._has_unplaced = self._has_unplaced or not meant
        # One program may try both exercises of a game.
        games = {
            name: own.signs.game if own.signs else name for name, (own, _) in exercises.items()
        }
        for name in names:
            if name not in meant and (not meant or games[name] in map(games.get, meant)):
                note = say(
                    "program-unplaced", file=runner.name, title=exercise_name(name), exercise=name
                )
                self._spare += self._without_report(unit, [name], "unjudged", note)

    @contextlib.contextmanager
    def _runner(self, unit: Unit) -> Iterator[ProgramRunner]:
        task, start = self._task, unit.main.parts[:-1]
        files, room = {}, _MAX_BYTES
        for file in dict.fromkeys([*unit.sources, *task.code, *task.others]):
            if len(file.data) <= room:
                files[file.parts], room = file.data, room - len(file.data)
        if not any(FILE in word for word in (*self._commands.run, *self._commands.build)):
            # A Makefile lies above the sources.
            start = min(
                (parts[:-1] for parts in files if start[: len(parts) - 1] == parts[:-1]),
                key=len,
                default=start,
            )
        files = {(*start, *parts): data for parts, data in self._plan.lent.items()} | files
        here = "/".join(["/", *start])
        paths = [posixpath.relpath("/".join(["/", *own.parts]), here) for own in unit.sources]
        commands, name = self._commands.of(paths[0], paths), excerpt(unit.main.parts[-1])
        with (
            tools.scratch(self._commands, self._plan.hidden if self.is_boxed else None) as launch,
            contextlib.closing(ProgramRunner(name, commands, launch, files, start)) as runner,
        ):
            yield runner

    def _without_report(
        self, unit: Unit, names: Sequence[str], status: Status, note: Text
    ) -> list[Row]:
        rows = (
            Row(learner="", file="", exercise=own, status=status, _notes=(note,)) for own in names
        )
        return [self._own(row, unit) for row in rows]

    def _own(self, row: Row, unit: Unit) -> Row:
        task = self._task
        files = _grouping.files_of(unit, [*task.code, *task.others])
        size = None if row.report is None else sum(len(own.data) for own in files)
        code = tuple(_listing(own, unit.main) for own in files if len(own.data) <= _MAX_LISTED)
        return dataclasses.replace(
            row, learner=task.learner, file=unit.main.path, size=size, _code=code
        )


def _listing(file: File, main: File) -> Listing:
    """A file that is already built has no text."""
    name = posixpath.relpath("/".join(["", *file.parts]), "/".join(["", *main.parts[:-1], ""]))
    source = decode(file.data).replace("\r\n", "\n")
    return Listing(name, 0, "" if "\0" in source else source)
