"""The learners of a class, each with a name and their files."""

import contextlib
import functools
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

from arbitre._core import excerpt
from arbitre._model.names import name_order
from arbitre._model.text import Text, say
from arbitre.grading import _contents, _names
from arbitre.grading._entries import CODE, Entry, Parts, UnreadableError
from arbitre.grading._layout import Layout, is_one_project, layout_of
from arbitre.grading._tree import Node

_DATA = (".txt", ".csv", ".json", ".dat")

# A loose file may be imported by another only if it is named like a helper module. Any other
# loose file is a different learner's work.
_HELPER_NAMES = re.compile(
    r"util|help|outil|aide|commun|common|tools|^cart|^card|^lib|^fonctions|^const"
)

_MAX_LENT = 50
_MAX_NAMED = 10


@dataclass
class Learner:
    name: str
    #: Each entry, with its path among the learner's own files.
    files: list[tuple[Parts, Entry]] = field(default_factory=list)
    #: Files that the learner's code may use, but that are not the learner's work.
    lent: list[tuple[Parts, Entry]] = field(default_factory=list)
    #: In a Moodle export, the name and the number in the name of the learner's folder.
    #: For a team they are the group's name and the group's number, which is no participant's
    #: even where it equals one, and the default team's number is "". Nothing in the folder's
    #: name tells a team from a person. Where the export repeats a team's files for each member,
    #: the name is "GROUP-Full Name", with the member's own number. Under blind marking the name
    #: is "Participant".
    moodle: tuple[str, str] | None = None
    #: Why these files may be the work of several learners, if they may.
    doubt: Text | None = None


def roster(
    entries: list[Entry],
    code: Container[str] = CODE,
    *,
    ignored: Collection[str] = (),
    is_single: bool = False,
    lent: Mapping[Parts, bytes] | None = None,
) -> tuple[list[Learner], list[Text]]:
    """The learners, each with a different name, and notes on what was assumed.

    `code` has the endings of the files that hold their work. `ignored` has the paths, as in
    `Entry.path`, of the teacher's own files, folders and zips. With `is_single`, all the rest
    is one learner's. `lent` has the files that the teacher lends.
    """

    @functools.cache
    def is_code(entry: Entry) -> bool:
        if entry.is_folder or _contents.is_copy(entry.parts, entry, lent or {}):
            return False
        return entry.suffix in code or (".py" in code and bool(_contents.ending_by_content(entry)))

    root = Node((), _without_teachers(entries, ignored), is_code)
    if not root.entries:
        return [], []
    if is_single or is_one_project(root):
        only = Learner(entries[0].root, [(entry.parts, entry) for entry in root.entries])
        return [only], [] if is_single else [say("grade-one-project", name=excerpt(only.name))]

    layout = layout_of(root)
    loans = _loans(layout)
    shared = {entry for files in loans.values() for entry in files}
    for node in layout.learners:
        # The teacher's own file or package, unlike a learner's folder that holds a copy.
        paths = [(entry.parts[len(node.parts) - 1 :], entry) for entry in node.entries]
        if lent and all(own in lent and _contents.is_copy(own, it, lent) for own, it in paths):
            shared.add(node.entries[0])
    layout.aside += [node for node in layout.learners if node.entries[0] in shared]
    layout.learners = [node for node in layout.learners if node.entries[0] not in shared]

    owned: dict[Hashable, list[Node]] = defaultdict(list)
    for node in layout.learners:
        owned[_owner(node)].append(node)
    learners = []
    for nodes, name in zip(owned.values(), _unique_names(owned.values()), strict=True):
        moodle, signs = _names.moodle(nodes[0].parts[-1]), layout.doubts.get(nodes[0])
        learner = Learner(
            name, _files(nodes[0].members or nodes), moodle=moodle[:2] if moodle else None
        )
        learner.lent = [(entry.parts[-1:], entry) for entry in loans.get(nodes[0], ())]
        if signs:
            names = _listed([sign.parts[-1] for sign in signs])
            learner.doubt = say("grade-maybe-several", name=excerpt(nodes[0].path), names=names)
        learners.append(learner)
    learners.sort(key=lambda learner: name_order(learner.name))
    return learners, _notes(layout, learners)


def _owner(node: Node) -> Hashable:
    """What the files and folders of one learner have in common."""
    if moodle := _names.moodle(node.parts[-1]):
        return moodle[:2]
    return (node.parts[:-2], node.person) if _part(node) else node


def _part(node: Node) -> Parts:
    """Its exercise's folder, if the class is sorted by exercise first, as "exo1/alice.py"."""
    is_sorted = len(node.parts) > 1 and node.person and _names.is_part(node.parts[-2])
    return node.parts[-2:-1] if is_sorted else ()


def _without_teachers(entries: list[Entry], ignored: Collection[str]) -> list[Entry]:
    """Without what the command names, ILIAS's feedback, and the pages of an earlier run."""
    skipped = {tuple(unicodedata.normalize("NFC", path).split("/")) for path in ignored}
    return [
        entry
        for entry in entries
        if not any(entry.parts[: at + 1] in skipped for at in range(len(entry.parts)))
        and "Feedback_files" not in entry.parts
        and not _is_our_page(entry)
    ]


def _is_our_page(entry: Entry) -> bool:
    if ".htm" not in entry.parts[-1].lower():
        return False
    from arbitre._render.pages import GENERATOR

    with contextlib.suppress(UnreadableError):
        return GENERATOR.encode() in entry.read()[:1000]
    return False


def _files(nodes: list[Node]) -> list[tuple[Parts, Entry]]:
    """Moodle gives a learner several files or folders, and several exports may repeat them."""
    files: dict[Parts, Entry] = {}
    for number, node in enumerate(nodes, 1):
        moodle = _names.moodle(node.parts[-1])
        start = (moodle.rest,) if moodle and moodle.rest else ()
        own = [
            ((*start, *entry.parts[len(node.parts) :]) or node.parts[-1:], entry)
            for entry in node.entries
        ]
        own = [((*_part(node), *parts), entry) for parts, entry in own]
        if all(parts in files and _are_equal(files[parts], entry) for parts, entry in own):
            continue
        # Another version goes whole in a folder of its own, so that its imports find its modules.
        apart = (f"({number})",) if any(parts in files for parts, _ in own) else ()
        for copy, (parts, entry) in enumerate(own):
            if not _are_equal(files.setdefault((*apart, *parts), entry), entry):
                files[(f"({number}.{copy})", *parts)] = entry
    return list(files.items())


def _are_equal(one: Entry, other: Entry) -> bool:
    with contextlib.suppress(UnreadableError):
        return one is other or (one.size == other.size and one.read() == other.read())
    return False


def _unique_names(owned: Iterable[list[Node]]) -> list[str]:
    """Namesakes are told apart by their numbers or endings, or else by their folders."""
    choices = []
    for node, *_ in owned:
        if moodle := _names.moodle(node.parts[-1]):
            full = f"{moodle.name} ({moodle.number})" if moodle.number else moodle.name
            choices.append((moodle.name, full, full))
        else:
            place = f" ({'/'.join(node.parts[:-1])})" if node.parts[:-1] else ""
            choices.append((node.name, node.parts[-1], node.name + place if place else node.path))
    counts = [Counter(column) for column in zip(*choices, strict=True)]
    names, copies, taken = [], Counter[str](), set[str]()
    for own in choices:
        wanted = name = next((it for at, it in enumerate(own) if counts[at][it] == 1), own[-1])
        while name in taken:
            copies[wanted] += 1
            name = f"{wanted} #{copies[wanted] + 1}"
        taken.add(name)
        names.append(name)
    return names


def _loans(layout: Layout) -> dict[Node, list[Entry]]:
    """For each loose file, the helper modules and the data beside it that its code names."""
    loose = [node for node in layout.learners if node.is_file and not node.is_exported]
    beside = {node.parts: node for node in (*loose, *layout.aside) if node.is_file}

    @functools.cache
    def needs(node: Node) -> list[Node]:
        if node.entries[0].suffix not in CODE:
            return []
        source, folder = _contents.text_of(node.entries[0]), node.parts[:-1]
        modules = [
            beside.get((*folder, f"{name}.py"))
            for name in _contents.imported_names(source)
            if _HELPER_NAMES.search(name.lower()) or name.startswith(f"{node.name}_")
        ]
        named = (name for name in _contents.named_files(source) if name.lower().endswith(_DATA))
        data = [own for name in named if (own := beside.get((*folder, name))) and not own.code]
        return list(dict.fromkeys(filter(None, modules + data)))[:_MAX_LENT]

    loans = {}
    for node in loose:
        found = [node]
        for user in found:
            if len(found) <= _MAX_LENT:
                found += [own for own in needs(user) if own not in found]
        loans[node] = [own.entries[0] for own in found[1 : _MAX_LENT + 1]]
    return loans


def _notes(layout: Layout, learners: list[Learner]) -> list[Text]:
    notes = [learner.doubt for learner in learners if learner.doubt is not None]
    if len(notes) > _MAX_NAMED:
        notes[_MAX_NAMED:] = [say("grade-more-doubts", count=len(notes) - _MAX_NAMED)]
    parents = {node.parts[:-1]: False for node in layout.learners}
    parents |= {node.parts[:-1]: True for node in layout.learners if _part(node)}
    for key, is_part in (("grade-opened", False), ("grade-by-exercise", True)):
        if opened := [node.path for node in layout.opened if parents.get(node.parts) is is_part]:
            notes.append(say(key, names=_listed(opened), count=len(opened)))
    if alike := _named_alike(layout.learners):
        notes.append(say("grade-maybe-same", names=_listed(alike)))
    # Code that has no row matters most.
    aside = sorted(layout.aside, key=lambda node: not node.code)
    if paths := [node.path + "/" * (not node.is_file) for node in aside]:
        notes.append(say("grade-aside", names=_listed(paths), count=len(paths)))
    return notes


def _named_alike(nodes: list[Node]) -> list[str]:
    """The paths of those that bear one name, such as "alice_ex1.py" and "alice_ex2.py"."""
    alike = defaultdict(list)
    for node in nodes:
        if node.person and not node.is_exported and not _part(node):
            place = node.parts[:-1] if _names.is_numbered(node.name) else ()
            alike[place, node.person].append(node.path)
    return [path for paths in alike.values() if len(paths) > 1 for path in paths]


def _listed(names: list[str]) -> list[Text]:
    shown = [(excerpt(name, 80),) * 2 for name in names[:_MAX_NAMED]]
    more = len(names) - len(shown)
    return [*shown, say("grade-others", count=more)] if more else shown
