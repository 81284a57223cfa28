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
    _sort_out(root, layout)
    if not layout.learners:
        # A teacher may be trying arbitre on the answer key.
        layout.learners = [node for node in layout.aside if node.code]
        layout.aside = [node for node in layout.aside if not node.code]
    return layout


def is_one_project(root: Node) -> bool:
    """Whether the folder that was given is itself laid out as one learner's project."""
    names = {child.name for child in root.children if not child.is_file}
    return not names.isdisjoint(("src", "tests")) and not root.people and not _holds_a_class(root)


def _sort_out(folder: Node, layout: Layout) -> None:
    nodes = [node for node in folder.children if not _is_marks(node)]
    files = {entry.parts: entry for entry in folder.entries}
    nobodys = dict.fromkeys(
        node for node in nodes if _is_nobodys(node) or _is_unpacked(node, files)
    )
    level = _Level([node for node in nodes if node not in nobodys])
    opened = dict.fromkeys(filter(level.holds_several, level.nodes))
    others = [node for node in level.nodes if node not in opened]

    # Where the learners are elsewhere, what bears nobody's name is the teacher's.
    named = [node for node in others if node.person and node.code and not node.is_exported]
    if len(named) < 2 and (opened or any(_names.moodle(node.parts[-1]) for node in others)):
        nobodys |= dict.fromkeys(node for node in others if not _may_be_somebodys(node))

    layout.aside += nobodys
    for node in others:
        if node not in nobodys:
            layout.learners.append(node)
            if signs := level.doubt(node):
                layout.doubts[node] = signs
    for node in opened:
        layout.opened.append(node)
        _sort_out(node, layout)


class _Level:
    """The files and folders that lie side by side."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        folders = [node for node in nodes if not node.is_file and not node.is_exported]
        # A name that comes back in most folders is that of an exercise.
        counts = Counter(child.person for node in folders for child in node.children)
        self._common = {name for name, count in counts.items() if count > max(1, len(folders) / 2)}

        candidates = [node for node in nodes if node.person or (node.code and not node.is_file)]
        self._alone = candidates[0] if len(candidates) == 1 else None
        self._are_all_groups = all(rivals(self._people(own)) > 1 for own in candidates if own.code)
        groups = [node for node in folders if _names.is_group(node.name) and node.children]
        self._are_teams = 2 * sum(map(self._is_by_person, groups)) < len(groups)

    def holds_several(self, node: Node) -> bool:
        if not node.children or _names.moodle(node.parts[-1]):
            return False
        if node.is_exported:
            return rivals(node.people) >= _CROWD
        if _names.is_class(node.name) or _holds_a_class(node):
            return True
        if _names.is_group(node.name) and not self._are_teams and self._is_by_person(node):
            return True
        if node is self._alone:
            return _wraps_a_class(node)
        return self._are_all_groups and rivals(self._people(node)) > 1

    def doubt(self, node: Node) -> list[Node]:
        """The works in one learner's folder that may each be somebody's."""
        if node.is_file or not node.code or _names.moodle(node.parts[-1]):
            return []
        if node is self._alone and rivals(node.works) > 1:
            return node.works
        # Look through a folder that only wraps another, as a zip often does.
        while len(node.works) == 1 and not node.works[0].is_file:
            node = node.works[0]
        if rivals(node.works) >= _CROWD:
            return node.works
        people = node.people if _names.is_group(node.name) else self._people(node)
        return people if rivals(people) > 1 or len(people) > 2 else []

    def _people(self, node: Node) -> list[Node]:
        return [child for child in node.people if child.person not in self._common]

    def _is_by_person(self, group: Node) -> bool:
        """Whether a group's folder is divided among people, unlike a team's project."""
        people = self._people(group)
        if len(people) == 1 and len(group.works) == 1:
            # Unless it is a main file with its modules.
            return not people[0].is_file or len(group.code) == 1
        return bool(people) and 2 * len(people) >= len(group.works)


def _holds_a_class(node: Node) -> bool:
    """Whether there is, at any depth, a platform's export, a group of rivals or a crowd."""
    if any(child.is_exported and child.person != node.person for child in node.children):
        return True
    enough = 2 if node.parts and _names.is_group(node.name) else _CROWD
    if len(node.children) >= enough and rivals(node.people) >= enough:
        return True
    return any(_holds_a_class(child) for child in node.children if not child.is_file)


def _wraps_a_class(node: Node) -> bool:
    """A class of one is rare, so less is asked of the only folder."""
    folders = [child for child in node.works if not child.is_file]
    if len(node.people) > 1 or rivals(child for child in node.works if child.is_file) > 2:
        return True
    if len(node.works) == len(folders) == 1:
        return bool(node.people) or _names.is_class(folders[0].name) or _wraps_a_class(folders[0])
    return any(
        _names.is_class(child.name) or (_names.is_group(child.name) and child.people)
        for child in folders
    )


def _is_nobodys(node: Node) -> bool:
    if node.is_exported:
        return False
    if node.is_file and not node.code and _PAPERWORK.search(node.parts[-1]):
        return True
    return node.is_teachers and not _holds_a_class(node) and len(node.people) < 2


def _may_be_somebodys(node: Node) -> bool:
    if node.person or node.is_exported or any(entry.refusal for entry in node.entries):
        return True
    # A team's folder among those of groups, or an archive of a kind that is not read.
    if node.is_file:
        return node.entries[0].suffix in (".rar", ".7z", ".gz", ".xz", ".bz2")
    return _names.is_group(node.name) and bool(node.code)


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
