"""One learner's work as a task that carries all that it needs, and what comes back."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from arbitre._core import excerpt
from arbitre._judging.case_runner import Options
from arbitre._model.row import Row
from arbitre._model.text import Text, say
from arbitre._running.channel import MachineError
from arbitre.grading._entries import Entry, Parts, UnreadableError
from arbitre.grading._roster import CODE, Learner
from arbitre.grading._selection import Selection

MAX_CODE_FILES = 20

# The other files that a learner's code may open.
_MAX_DATA_BYTES = 5 << 20
_MAX_DATA_FILES = 50

_MAX_TASK_BYTES = 100 << 20
_MAX_NOTES = 5

# Python that was saved by a text editor's default.
_MAYBE_CODE = ("", ".txt", ".pyw")


@dataclass(frozen=True)
class File:
    #: Inside the class's folder or zip.
    path: str
    #: Among the learner's own files.
    parts: Parts
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Plan:
    """What the teacher asked for."""

    names: tuple[str, ...]
    #: The pickle of their specifications, which any executor can carry.
    exercises: bytes = field(repr=False)
    options: Options
    sandbox: bool | None
    #: Places that a sandbox must not show, even inside a folder that it lets in.
    hidden: tuple[str, ...]
    #: The teacher's modules that every submission may import.
    lent: Mapping[Parts, bytes] = field(repr=False)
    #: Whether the class is known to have these exercises, even where only a helper answers one.
    judges_helpers: bool = True
    #: How to find and run the submissions, where they are whole programs.
    programs: Selection | None = None
    recursion_limit: int = field(default_factory=sys.getrecursionlimit)


@dataclass(frozen=True)
class Task:
    learner: str
    #: The path to show if no file can be marked.
    path: str
    code: tuple[File, ...]
    others: tuple[File, ...]
    notes: tuple[Text, ...]
    plan: Plan


@dataclass(frozen=True)
class Result:
    """At least one row for each exercise of the plan."""

    rows: list[Row]
    #: The exercises that the learner surely attempted, and those that only seem so.
    attempted: set[str] = field(default_factory=set)
    guessed: set[str] = field(default_factory=set)
    #: Those that only a helper answers, and that were left for when the class is known.
    deferred: set[str] = field(default_factory=set)
    #: Whether any of the learner's code ran outside a sandbox.
    ran_bare: bool = False
    #: Whether a program was left unjudged, as it may be meant for any of several exercises.
    has_unplaced: bool = False


def make_task(learner: Learner, plan: Plan) -> Task:
    code: list[File] = []
    others: list[File] = []
    notes: list[Text] = []
    room = _MAX_TASK_BYTES
    programs = plan.programs

    def is_source(parts: Parts, entry: Entry) -> bool:
        if programs is None:
            return entry.suffix in CODE
        return not entry.is_folder and bool(programs.exercises_of(parts))

    files = sorted(learner.files, key=lambda file: (not is_source(*file), len(file[0])))
    for parts, entry in files + learner.lent:
        is_code = is_source(parts, entry) and (parts, entry) not in learner.lent
        is_wanted = is_code or (entry.size <= _MAX_DATA_BYTES and len(others) < _MAX_DATA_FILES)
        if entry.refusal is not None:
            notes.append(entry.refusal)
        elif is_code and (len(code) >= MAX_CODE_FILES or entry.size > room):
            notes.append(say("grade-left-out", name=excerpt(entry.path), limit=MAX_CODE_FILES))
        elif is_wanted and not entry.is_folder and entry.size <= room:
            room -= entry.size
            try:
                file = File(entry.path, parts, entry.read())
            except UnreadableError as error:
                notes.append(error.args[0])
                continue
            if (
                not code
                and programs is None
                and entry.suffix in _MAYBE_CODE
                and re.search(rb"(?m)^def \w+\(", file.data)
            ):
                is_code = True
            (code if is_code else others).append(file)

    sent = [entry for _, entry in files if not entry.is_folder and entry.refusal is None]
    if (
        not code
        and not any(is_source(*file) for file in files if file[1] in sent)
        and (sent or not notes)
    ):
        names = [excerpt(entry.parts[-1], 60) for entry in sent[:_MAX_NOTES]]
        if programs is not None and names:
            patterns = list(map(excerpt, programs.every_pattern))
            notes.insert(0, say("program-no-file", pattern=patterns, names=names))
        else:
            notes.insert(0, say("grade-no-code", names=names, count=len(names)))
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [say("check-over-more", count=len(notes) - _MAX_NOTES)]
    return Task(learner.name, files[0][1].path, tuple(code), tuple(others), tuple(notes), plan)


def unmarked(task: Task, fault: MachineError | None = None) -> Result:
    """For a learner who sent no code, or whom the machine failed."""
    row = Row(
        learner=task.learner, file=task.path, exercise="", status="unloadable", _notes=task.notes
    )
    if fault is not None:
        notes = fault.reason, *task.notes
        row = replace(row, status="unjudged", _notes=notes, _is_machine_fault=True)
    return Result([replace(row, exercise=name) for name in task.plan.names])
