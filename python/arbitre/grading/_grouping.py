"""Which of a learner's files make one program."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from arbitre.grading._task import File


class Unit(NamedTuple):
    """A program's main file, and the other sources that its build is given."""

    main: File
    others: tuple[File, ...] = ()

    @property
    def sources(self) -> tuple[File, ...]:
        return self.main, *self.others


def mains(files: Sequence[File]) -> list[File]:
    """Those that no other brings in. A file with an entry point of its own comes first."""
    helpers = [own for file in files for own in used_by(file, files)]
    found = [file for file in files if file not in helpers] or list(files)
    return sorted(found, key=lambda file: not file.has_entry_point)


def units(main: File, files: Sequence[File]) -> list[Unit]:
    """The ways to build one of several programs, from the most files to the fewest."""
    without_entry = tuple(own for own in files if own is not main and not own.has_entry_point)
    ways = without_entry, tuple(used_by(main, files)), ()
    return [Unit(main, others) for others in dict.fromkeys(ways)]


def used_by(file: File, files: Sequence[File]) -> list[File]:
    """The files that it brings in, and those that they do."""
    found = [file]
    for user in found:
        for other in files:
            stem = os.path.splitext(other.parts[-1])[0]  # noqa: PTH122
            is_built = b"\0" in other.data[:1000] or other.parts[-1].endswith(".class")
            if other not in found and not is_built and stem in user.brought_in:
                found.append(other)
    return found[1:]


def files_of(unit: Unit, files: Sequence[File]) -> list[File]:
    """Its sources, and the files that they bring in."""
    used = (own for source in unit.sources for own in (source, *used_by(source, files)))
    return list(dict.fromkeys(used))
