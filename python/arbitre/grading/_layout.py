"""Which folders hold several learners, and which files and folders are one learner's.

A file or a folder is one learner, unless it is nobody's work or there is a sign that it holds
several: see `_Level.holds_several`. The same question is then asked of what it holds.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from arbitre.grading import _contents, _names
from arbitre.grading._archives import ARCHIVES
from arbitre.grading._entries import Entry, UnreadableError
from arbitre.grading._tree import Node, rivals

# Spreadsheets, data and settings, and their backups.
_PAPERWORK = re.compile(
    r"\.(?:csv|tsv|xlsx?|ods|json|xml|ya?ml|toml|ini|cfg|log|lock)(?![a-z])", re.I
)

# The first column of the gradebook, the totals, the overrides and Moodle's worksheet.
_SHEET_OF_MARKS = re.compile(r'"?(?:learner|élève|identifier|identifiant)"?[,;\t]', re.I)

# So many answers to one question, each under its own name, are not one learner's versions.
_CROWD = 5


@dataclass
class Layout:
    learners: list[Node] = field(default_factory=list)
    #: What is nobody's work.
    aside: list[Node] = field(default_factory=list)
    #: The folders that were taken to hold several learners.
    opened: list[Node] = field(default_factory=list)
    #: The learners that may be several, each with what suggests it.
    doubts: dict[Node, list[Node]] = field(default_factory=dict)


def layout_of(root: Node) -> Layout:
    layout = Layout()
    _sort_out(root, layout, is_whole=True)
    if not layout.learners:
        # A teacher may be trying arbitre on the answer key.
        layout.learners = [node for node in layout.aside if node.code]
        layout.aside = [node for node in layout.aside if not node.code]
    return layout


def is_one_project(root: Node) -> bool:
    """Whether the folder that was given is itself laid out as one learner's project."""
    if root.people or root.holds_an_export or len(root.code) < 2:
        return False
    names = {child.name for child in root.children if child.code}
    is_laid_out = "src" in names or ("main" in names and len(root.works) == 1)
    has_rivals = rivals(child for child in root.children if not _names.is_test(child.name)) > 1
    holds_others = any(map(_Level(root.children, is_whole=False).holds_several, root.children))
    return is_laid_out and not has_rivals and not holds_others


def _sort_out(folder: Node, layout: Layout, *, is_whole: bool) -> None:
    """`is_whole` tells that there is no learner outside this folder."""
    nodes = [node for node in folder.children if not _is_marks(node)]
    files = {entry.parts: entry for entry in folder.entries}
    nobodys = dict.fromkeys(
        node for node in nodes if _is_nobodys(node) or _is_unpacked(node, files)
    )
    level = _Level([node for node in nodes if node not in nobodys], is_whole=is_whole)
    opened = dict.fromkeys(filter(level.holds_several, level.nodes))
    others = [node for node in level.nodes if node not in opened]

    # Where the learners are elsewhere, what bears nobody's name is the teacher's.
    named = [node for node in others if node.person and node.code and not node.is_exported]
    if len(named) < 2 and (opened or any(node.is_exported for node in others)):
        nobodys |= dict.fromkeys(node for node in others if not _may_be_somebodys(node))

    layout.aside += nobodys
    learners = [node for node in others if node not in nobodys]
    layout.learners += learners
    layout.doubts |= {node: signs for node in learners if (signs := level.doubt(node))}
    for node in opened:
        layout.opened.append(node)
        _sort_out(node, layout, is_whole=is_whole and len(opened) == 1 and not learners)


class _Level:
    """The files and folders that lie side by side."""

    def __init__(self, nodes: list[Node], *, is_whole: bool) -> None:
        self.nodes = nodes
        folders = [node for node in nodes if node.children and not node.is_exported]
        # A name that comes back from one folder to another is that of an exercise.
        counts = Counter(name for node in folders for name in node.names_inside)
        self._common = {name for name, count in counts.items() if count > 1}

        candidates = [node for node in nodes if node.code and (node.person or not node.is_file)]
        candidates = candidates or folders
        self._count = len(candidates)
        self._has_names = any(node.person for node in candidates)
        self._alone = candidates[0] if is_whole and len(candidates) == 1 else None
        divided = sum(_are_rivals(self._people(node), node) for node in candidates)
        self._are_groups = divided > 1 and 2 * divided > len(candidates)
        groups = [node for node in folders if _names.is_group(node.name)]
        self._are_teams = 2 * sum(map(self._is_by_person, groups)) < len(groups)
        self._are_mostly_people = 2 * len(groups) < len(candidates)

    def holds_several(self, node: Node) -> bool:
        if not node.children or node.is_exported:
            return False
        if node.holds_an_export or _names.is_class(node.name):
            return True
        if node is self._alone and _wraps_a_class(node, is_top=len(node.parts) == 1):
            return True
        if _names.is_part(node.name) or _names.is_group(node.name):
            if _are_rivals(node.people, node):
                return True
            # A learner too may name a project "TP2".
            is_project = self._are_mostly_people and len(node.people) in (2, 3)
            is_project = is_project and all(child.is_file for child in node.people)
            is_divided = not self._are_teams and not is_project and self._is_by_person(node)
            if is_divided and _names.is_group(node.name):
                return True
        if self._are_groups and _are_rivals(self._people(node), node):
            return True
        if not node.person and not self._has_names and _are_rivals(node.people, node):
            return True
        if not node.person:
            return self._crowd(node) > (1 if self._count < 3 or _names.is_group(node.name) else 2)
        # Among learners, a folder must hold more people than lie beside it.
        return self._crowd(node) > max(2, self._count)

    def doubt(self, node: Node) -> list[Node]:
        """The works in one learner's folder that may each be somebody's."""
        if node.is_file or not node.code or node.members or _names.moodle(node.parts[-1]):
            return []
        is_alone = node is self._alone and not node.is_exported
        is_group = _names.is_group(node.name) or not self._has_names
        # Look through a folder that only wraps another, as a zip often does.
        while len(node.works) == 1 and not node.works[0].is_file:
            node = node.works[0]
        works = [own for own in node.works if not _names.is_part(own.name)]
        if (is_alone and len(works) > 1) or rivals(works) >= max(_CROWD, self._count):
            return works
        people = node.people if is_group else self._people(node)
        named = [own for own in node.children if own.person and not own.is_teachers]
        if is_alone and people and len([own for own in named if not own.code]) > 1:
            return named
        folders = [own for own in named if not own.is_file]
        if people and (is_alone or self._count == 2) and len(folders) > 1:
            return folders if self._common.isdisjoint(own.person for own in folders) else []
        is_many = len(people) > (1 if is_group else max(2, self._count))
        return people if is_many or _are_rivals(people, node) else []

    def _people(self, node: Node) -> list[Node]:
        return [
            child
            for child in node.people
            if child.person not in self._common or _names.is_numbered(child.name)
        ]

    def _is_by_person(self, group: Node) -> bool:
        """Whether a group's folder is divided among people, unlike a team's project."""
        people = self._people(group)
        if _names.is_team(group.name):
            return _are_rivals(people, group)
        if len(people) == 1 and len(group.works) == 1:
            # Unless it is a main file with its modules.
            return not people[0].is_file or len(group.code) == 1
        return _are_rivals(group.people, group) or (
            bool(people) and 2 * len(people) >= len(group.works)
        )

    def _crowd(self, node: Node) -> int:
        """How many people answer one question in it, in its only folder, or in its groups."""
        people = self._people(node)
        inner = [
            child
            for child in node.works
            if not child.is_file
            and (len(node.works) == 1 or _names.is_group(child.name) or _names.is_class(child.name))
        ]
        own = rivals(people) if _are_rivals(people, node) else 0
        return max(own, sum(map(self._crowd, inner)))


def _are_rivals(people: list[Node], folder: Node) -> bool:
    """Whether they answer one question, and are more than half of the folder's works."""
    return len(people) > 1 and (count := rivals(people)) > 1 and 2 * count > len(folder.works)


def _are_copies(folder: Node) -> bool:
    """As "tp.py", "tp (1).py" and "tp (2).py", which a teacher saved from as many messages."""
    files = [child for child in folder.works if child.is_file]
    return not folder.person and len(files) > 2 and _are_rivals(files, folder)


def _wraps_a_class(node: Node, *, is_top: bool = True, is_named: bool = False) -> bool:
    """A class of one is rare, so less is asked of the only folder."""
    folders = [child for child in node.works if not child.is_file]
    if _are_rivals(node.people, node) or _are_copies(node):
        return True
    # In "rendus/alice" or in "alice/projet", odd names are more likely those of her files.
    may_be_one = is_named or _names.is_ilias(node.name) or (node.person and not is_top)
    if not may_be_one and len(node.people) > max(1, len(node.works) / 2 * bool(node.person)):
        return True
    if len(node.works) == len(folders) == 1:
        is_named = is_named or bool(node.person)
        if _names.is_class(folders[0].name) or (node.people and not is_named):
            return True
        return _wraps_a_class(folders[0], is_top=False, is_named=is_named)
    level = _Level(folders, is_whole=False)
    return not may_be_one and any(map(level.holds_several, folders))


def _is_nobodys(node: Node) -> bool:
    if node.is_exported:
        return False
    if node.is_file and not node.code and _PAPERWORK.search(node.parts[-1]):
        return True
    # Nothing is left of a virtual environment.
    if node.entries[0].is_folder and node.name.lower().endswith("env"):
        return True
    if not node.is_teachers or node.holds_an_export:
        return False
    # A teacher may well keep the class in a folder named "correction".
    return not node.code or not _wraps_a_class(node)


def _may_be_somebodys(node: Node) -> bool:
    if node.is_exported or any(entry.refusal for entry in node.entries):
        return True
    if node.is_file and not node.code:
        return False
    # It may be a team's folder, among those of groups.
    return bool(node.person or (not node.is_file and node.code and _names.is_group(node.name)))


def _is_marks(node: Node) -> bool:
    """Whether it holds nothing but sheets of marks, which need no note."""
    return not node.is_exported and all(
        ".csv" in entry.parts[-1].lower() and _SHEET_OF_MARKS.match(_contents.text_of(entry))
        for entry in node.entries
    )


def _is_unpacked(node: Node, files: dict[tuple[str, ...], Entry]) -> bool:
    """Whether it is an archive whose files all lie beside it too, or in a folder of its name."""
    if not node.code or node.is_file or _names.split(node.parts[-1])[1] not in ARCHIVES:
        return False
    folder, depth = node.parts[:-1], len(node.parts)

    def is_copied_to(place: tuple[str, ...]) -> bool:
        copies = [files.get((*place, *entry.parts[depth:])) for entry in node.entries]
        try:
            return all(
                copy is not None and (entry.is_folder or copy.read() == entry.read())
                for entry, copy in zip(node.entries, copies, strict=True)
            )
        except UnreadableError:
            return False

    # A learner's zip may hold just the handout, which the teacher keeps beside it.
    is_named = any(not own.is_file for own in node.children) or len(node.people) > 1
    return is_copied_to((*folder, node.name)) or (is_named and is_copied_to(folder))
