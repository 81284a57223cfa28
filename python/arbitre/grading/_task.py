"""One learner's work as a task that carries all that it needs, and what comes back."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from arbitre._core import excerpt
from arbitre._judging.case_runner import Options
from arbitre._model.row import Row
from arbitre._model.text import Text, say
from arbitre._running.channel import MachineError
from arbitre.grading import _contents, _names, _online_text
from arbitre.grading._entries import CODE, Entry, Parts, UnreadableError
from arbitre.grading._roster import Learner
from arbitre.grading._selection import Selection

MAX_CODE_FILES = 20

# The other files that a learner's code may open.
MAX_DATA_BYTES = 5 << 20
_MAX_DATA_FILES = 50

_MAX_TASK_BYTES = 100 << 20
_MAX_NOTES = 5


@dataclass(frozen=True)
class File:
    #: Inside the class's folder or zip.
    path: str
    #: Among the learner's own files.
    parts: Parts
    data: bytes = field(repr=False)

    @cached_property
    def brought_in(self) -> set[str]:
        """The stems of the files that it seems to use."""
        return _contents.brought_in(self.data[: _contents.MAX_TEXT_BYTES].decode(errors="replace"))

    @cached_property
    def has_entry_point(self) -> bool:
        return _contents.has_entry_point(self.data)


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
    #: The titles of the learner's handouts that have steps of their own, besides built-in ones.
    handouts: frozenset[Text] = frozenset()


def make_task(learner: Learner, plan: Plan) -> Task:
    code: list[File] = []
    others: list[File] = []
    notes: list[Text] = []
    room = _MAX_TASK_BYTES
    programs = plan.programs

    copies = {entry for parts, entry in learner.files if _contents.is_copy(parts, entry, plan.lent)}
    if programs is None:
        sources = _python_sources([file for file in learner.files if file[1] not in copies])
    else:
        sources = _program_sources(learner.files, programs, copies)
    files = [sources.get(entry, (parts, entry)) for parts, entry in learner.files]
    own = {entry for _, entry in sources.values()}
    files.sort(key=lambda file: (file[1] not in own, len(file[0])))
    for parts, entry in files + learner.lent:
        is_code = entry in own
        is_wanted = is_code or (entry.size <= MAX_DATA_BYTES and len(others) < _MAX_DATA_FILES)
        if entry.refusal is not None:
            notes.append(entry.refusal)
        elif is_code and (len(code) >= MAX_CODE_FILES or entry.size > room):
            notes.append(say("grade-left-out", name=excerpt(entry.path), limit=MAX_CODE_FILES))
        elif is_wanted and not entry.is_folder and entry.size <= room:
            room -= entry.size
            try:
                (code if is_code else others).append(File(entry.path, parts, entry.read()))
            except UnreadableError as error:
                notes.append(error.args[0])

    sent = [entry for _, entry in files if not entry.is_folder and entry.refusal is None]
    if own.isdisjoint(sent) and (sent or not notes):
        names = [excerpt(entry.parts[-1], 60) for entry in sent[:_MAX_NOTES]]
        if sent and copies.issuperset(sent):
            notes.insert(0, say("grade-only-lent", names=names))
        elif programs is not None and names:
            patterns = list(map(excerpt, programs.every_pattern))
            notes.insert(0, say("program-no-file", pattern=patterns, names=names))
        elif len(sent) == 1 and _online_text.is_online_text(sent[0]):
            notes.insert(0, say("grade-no-code-online"))
        else:
            notes.insert(0, say("grade-no-code", names=names, count=len(names)))
    if learner.doubt is not None:
        notes.insert(0, learner.doubt)
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [say("check-over-more", count=len(notes) - _MAX_NOTES)]
    return Task(learner.name, files[0][1].path, tuple(code), tuple(others), tuple(notes), plan)


def _program_sources(
    files: list[tuple[Parts, Entry]], programs: Selection, copies: set[Entry]
) -> dict[Entry, tuple[Parts, Entry]]:
    """A copy of a lent file counts only as a part that the learner's program is built with."""
    found = {
        entry: (parts, entry)
        for parts, entry in files
        if not entry.is_folder and programs.exercises_of(parts)
    }
    own = {entry: file for entry, file in found.items() if entry not in copies}
    if not own or not programs.commands.build:
        return own
    return {
        entry: file
        for entry, file in found.items()
        if entry in own or not _contents.has_entry_point(_contents.text_of(entry).encode())
    }


def _python_sources(files: list[tuple[Parts, Entry]]) -> dict[Entry, tuple[Parts, Entry]]:
    """The files that hold Python, each under the name and in the form that Python expects."""
    found = {entry: (entry.suffix, entry) for _, entry in files if entry.suffix in CODE}
    if all(entry.refusal for entry in found):
        guesses = ((entry, _contents.ending_by_content(entry)) for _, entry in files)
        found |= {entry: (ending, entry) for entry, ending in guesses if ending}
    for _, entry in files:
        if _online_text.is_online_text(entry) and (
            data := _online_text.code_of(entry, is_alone=not found).encode(errors="replace")
        ):
            found[entry] = ".py", replace(entry, size=len(data), reader=partial(bytes, data))

    sources, taken = {}, {parts for parts, _ in files}
    for parts, entry in files:
        if entry in found:
            ending, source = found[entry]
            usual = (*parts[:-1], _names.split(parts[-1])[0] + ending)
            is_renamed = not parts[-1].lower().endswith(ending) and usual not in taken
            sources[entry] = usual if is_renamed else parts, source
            taken.add(usual)
    return sources


def unmarked(task: Task, fault: MachineError | None = None) -> Result:
    """For a learner who sent no code, or whom the machine failed."""
    row = Row(
        learner=task.learner, file=task.path, exercise="", status="unloadable", _notes=task.notes
    )
    if fault is not None:
        notes = fault.reason, *task.notes
        row = replace(row, status="unjudged", _notes=notes, _is_machine_fault=True)
    return Result([replace(row, exercise=name) for name in task.plan.names])
