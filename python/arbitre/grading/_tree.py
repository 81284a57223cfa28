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

_MAX_WORDS = 10


@dataclass(eq=False)
class Node:
    """A file, or a folder or an archive with all that is in it."""

    parts: Parts
    entries: list[Entry]
    is_code: Callable[[Entry], bool]
    #: Whether a course platform named it after one learner or team.
    is_exported: bool = False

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
        """What in its name may be somebody's."""
        return (self.name,) if _names.is_numbered(self.name) else _names.person(self.name)

    @functools.cached_property
    def children(self) -> list["Node"]:
        depth = len(self.parts) + 1
        found: dict[Entry | Parts, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            if len(entry.parts) >= depth:
                # An archive may hold two files of one name.
                is_file = len(entry.parts) == depth and not entry.is_folder
                found[entry if is_file else entry.parts[:depth]].append(entry)
        nodes = [Node(own[0].parts[:depth], own, self.is_code) for own in found.values()]

        # Any folder may chance to be named as ILIAS does, so one is not enough.
        ilias = [node for node in nodes if not node.is_file and _names.is_ilias(node.name)]
        people = {tuple(node.name.split("_")[:2]) for node in ilias}
        is_export = len(people) > 1 or (bool(self.parts) and _names.is_class(self.name))
        for node in ilias:
            node.is_exported = is_export
        for node in nodes:
            node.is_exported |= bool(_names.moodle(node.parts[-1]) or node.members)
        return nodes

    @functools.cached_property
    def members(self) -> list["Node"]:
        """In the folder of an ILIAS team, a folder for each member who sent a part of its work."""
        if self.is_file or not _names.is_ilias_team(self.name):
            return []
        are_members = (not own.is_file and _names.is_ilias(own.name) for own in self.children)
        return self.children if all(are_members) else []

    @functools.cached_property
    def holds_an_export(self) -> bool:
        return not self.is_exported and any(
            child.is_exported or child.holds_an_export for child in self.children
        )

    @functools.cached_property
    def names_inside(self) -> set[Parts]:
        """The `person` of all that it holds, at any depth."""
        return {name for child in self.children for name in (child.person, *child.names_inside)}

    @functools.cached_property
    def code(self) -> list[Entry]:
        return list(filter(self.is_code, self.entries))

    @property
    def is_teachers(self) -> bool:
        return _names.is_teachers(self.name, is_code=bool(self.code))

    @functools.cached_property
    def works(self) -> list["Node"]:
        """Its children that hold code, but for tests, the teacher's, and what the others import."""
        own = [child for child in self.children if child.code and not child.is_teachers]
        own = [child for child in own if not _names.is_test(child.name)]
        if len(own) < 2:
            return own
        users = [child for child in own if child.is_file or not child.person]
        used = {name for user in users for name in user.uses if name != user.name}
        imported = [child for child in own if child.name in used]
        # A teacher's script may import every learner's file.
        return own if rivals(imported) > 2 else [child for child in own if child.name not in used]

    @functools.cached_property
    def people(self) -> list["Node"]:
        """One of its works for each other person whom they seem to be named after."""
        is_package = any(child.parts[-1] == "__init__.py" for child in self.children)
        if is_package and rivals(self.works) < 3:
            return []
        owner = {word for word in self.person if word.isalpha()} if self.parts else set()
        named = [
            child
            for child in (self.works if self.code else self.children)
            if child.person and not (owner and owner <= set(child.person))
        ]
        people = {child.person: child for child in named}
        # "grille_rapide" beside "grille" is another version of it.
        return [
            child
            for name, child in people.items()
            if not any(name[:end] in people for end in range(1, min(len(name), _MAX_WORDS)))
        ]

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
            offers.update(_contents.offered(source))
        if not self.is_file:
            offers.update(entry.parts[-1] for entry in self.code)
            offers.discard("__init__.py")
        return uses, offers


def rivals(nodes: Iterable[Node]) -> int:
    """How many of them answer the same question, as far as their functions' names show."""
    counts = Counter(name for node in nodes for name in node.offers)
    return max(counts.values(), default=0)
