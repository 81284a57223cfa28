"""Which files of a class are whole programs, and for which exercise."""

import dataclasses
import fnmatch
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from arbitre._core import ArbitreError, text
from arbitre._exercises.exercise import Exercise
from arbitre._model.arguments import bad_value, quoted, read_items, wrong_type
from arbitre._running.commands import Commands
from arbitre.grading._archives import ARCHIVES, UNREAD_ARCHIVES
from arbitre.grading._entries import Entry, Parts

# What comes with programs, and is none.
_NOT_PROGRAMS = (
    *("", ".txt", ".md", ".pdf", ".doc", ".docx", ".odt", ".csv", ".xlsx", ".html", ".xml"),
    *(".json", ".png", ".jpg", ".h", ".hpp", ".o", ".class", ".exe", ".out", ".in", ".dat"),
    *(".xls", ".ods", ".tsv", ".htm", ".jpeg", ".bak", ".log", *ARCHIVES),
)


@dataclass(frozen=True)
class Selection:
    commands: Commands
    #: The patterns of each exercise's files. They are empty until the class has been seen.
    patterns: Mapping[str, tuple[str, ...]]

    @classmethod
    def read(
        cls, command: object, build: object, files: object, names: Sequence[str]
    ) -> "Selection | None":
        if command is None:
            for option, value in (("build", build), ("files", files)):
                if value is not None:
                    raise ArbitreError(text("cli-only-with", option=option, needed="command"))
            return None
        if not isinstance(files, Mapping):
            shared = () if files is None else _read_patterns(files)
            return cls(Commands.read(command, build), dict.fromkeys(names, shared))
        own = {key.name if isinstance(key, Exercise) else key: it for key, it in files.items()}
        for name in own:
            if name not in names:
                raise bad_value("files", "grade-not-marked", item=quoted(name), names=list(names))
        if unlisted := [name for name in names if name not in own]:
            raise bad_value("files", "program-no-pattern", name=unlisted[0])
        patterns = {name: _read_patterns(own[name]) for name in names}
        return cls(Commands.read(command, build), patterns)

    @property
    def every_pattern(self) -> list[str]:
        return list(dict.fromkeys(own for each in self.patterns.values() for own in each))

    def guessed(self, entries: Sequence[Entry]) -> "Selection":
        """With the commonest kind of file for the programs."""
        endings = (entry.suffix for entry in entries if entry.suffix not in UNREAD_ARCHIVES)
        kinds = Counter(ending for ending in endings if ending not in _NOT_PROGRAMS)
        if not kinds:
            raise ArbitreError(text("program-no-files"))
        pattern = f"*{kinds.most_common(1)[0][0]}"
        return dataclasses.replace(self, patterns=dict.fromkeys(self.patterns, (pattern,)))

    def exercises_of(self, parts: Parts) -> list[str]:
        return [
            name
            for name, patterns in self.patterns.items()
            if any(_matches(parts, pattern) for pattern in patterns)
        ]


def _matches(parts: Parts, pattern: str) -> bool:
    """From the end of the path, whatever the case."""
    steps = pattern.lower().split("/")
    pairs = zip(reversed(parts), reversed(steps), strict=False)
    return len(steps) <= len(parts) and all(
        part.lower() == step or fnmatch.fnmatchcase(part.lower(), step) for part, step in pairs
    )


def _read_patterns(given: object) -> tuple[str, ...]:
    items = read_items("files", given)
    patterns = tuple(item for item in items if isinstance(item, str) and item)
    if not items or len(patterns) < len(items):
        raise wrong_type("files", given, text("program-want-pattern"))
    return patterns
