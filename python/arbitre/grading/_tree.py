"""A class's entries as files and folders, with what each suggests about whose it is."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from arbitre.grading import _contents, _names
from arbitre.grading._archives import ARCHIVES
from arbitre.grading._entries import Entry, Parts

# A few of a folder's files are enough to tell what it is about.
_SAMPLE = 5


@dataclass(eq=False)
class Node:
    """A file, or a folder or an archive with all that is in it."""

    parts: Parts
    entries: list[Entry]
    is_code: Callable[[Entry], bool]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_file(self) -> bool:
        return self.entries[0].parts == self.parts and not self.entries[0].is_folder

    @functools.cached_property
    def name(self) -> str:
        """Without the ending of a file or an archive."""
        stem, ending = _names.split(self.parts[-1])
        return stem if self.is_file or ending in ARCHIVES else self.parts[-1]

    @functools.cached_property
    def person(self) -> Parts:
        return _names.person(self.name)

    @functools.cached_property
    def children(self) -> list["Node"]:
        depth = len(self.parts) + 1
        found: dict[Entry | Parts, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            if len(entry.parts) >= depth:
                # An archive may hold two files of one name.
                is_file = len(entry.parts) == depth and not entry.is_folder
                found[entry if is_file else entry.parts[:depth]].append(entry)
        return [Node(own[0].parts[:depth], own, self.is_code) for own in found.values()]

    @functools.cached_property
    def code(self) -> list[Entry]:
        return list(filter(self.is_code, self.entries))

    @property
    def is_teachers(self) -> bool:
        return _names.is_teachers(self.name, is_code=bool(self.code))

    @functools.cached_property
    def is_exported(self) -> bool:
        """Whether a course platform named it after one learner."""
        return bool(self.parts) and (
            _names.moodle(self.parts[-1]) is not None
            or (not self.is_file and _names.is_ilias(self.name))
        )

    @functools.cached_property
    def works(self) -> list["Node"]:
        """Its children that hold code, but for the teacher's and those that the others import."""
        own = [child for child in self.children if child.code and not child.is_teachers]
        if len(own) < 2:
            return own
        users = [child for child in own if child.is_file or not child.person]
        used = {name for user in users for name in user.uses if name != user.name}
        return [child for child in own if child.name not in used]

    @functools.cached_property
    def people(self) -> list["Node"]:
        """One of its works for each other person whom they seem to be named after."""
        if any(child.parts[-1] == "__init__.py" for child in self.children):
            return []
        owner = {word for word in self.person if word.isalpha()} if self.parts else set()
        named = [
            child
            for child in (self.works if self.code else self.children)
            if child.person and not (owner and owner <= set(child.person))
        ]
        return list({child.person: child for child in named}.values())

    @property
    def uses(self) -> set[str]:
        return self._glance[0]

    @property
    def offers(self) -> set[str]:
        """The functions that it defines, and for a folder the names of its code files."""
        return self._glance[1]

    @functools.cached_property
    def _glance(self) -> tuple[set[str], set[str]]:
        uses, offers = set[str](), set[str]()
        for entry in self.code[:_SAMPLE]:
            source = _contents.text_of(entry)
            uses.update(_contents.imported_names(source), _contents.brought_in(source))
            offers.update(_contents.offered(source), [] if self.is_file else entry.parts[-1:])
        return uses, offers


def rivals(nodes: Iterable[Node]) -> int:
    """How many of them answer the same question, as far as their functions' names show."""
    counts = Counter(name for node in nodes for name in node.offers)
    return max(counts.values(), default=0)
