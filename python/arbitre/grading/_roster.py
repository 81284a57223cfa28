"""Works out whose files are whose."""

import contextlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Hashable
from dataclasses import dataclass, field

from arbitre._core import excerpt, text
from arbitre._decoding import decode
from arbitre._model.text import Text, say
from arbitre.grading._entries import Entry, Parts, UnreadableError

CODE = (".py", ".ipynb")

# The name, the number, and the file's own name if the export has no folders.
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)", re.S)

# Last name, first name, login and number.
_ILIAS = re.compile(r"[^_]+_[^_]+_.+_\d+")

# The kinds of file that a course platform exports beside the folder of submissions.
_PAPERWORK = (".xlsx", ".xls", ".ods", ".csv", ".html", ".xml", ".md", ".txt")

_DATA = (".txt", ".csv", ".json", ".dat")

# A loose file may be imported by another only if it is named like a helper module. Any other
# loose file is a different learner's work.
_HELPER_NAMES = re.compile(
    r"util|help|outil|aide|commun|common|tools|^cart|^card|^lib|^fonctions|^const"
)

_MAX_CHARACTERS = 2 << 20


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
    #: name tells a team from a person. Before Moodle 4.1 each member has a folder, with the name
    #: "GROUP-Full Name" and their own number. Under blind marking the name is "Participant".
    moodle: tuple[str, str] | None = None


def roster(
    entries: list[Entry],
    code: Container[str] = CODE,
    *,
    ignored: Collection[str] = (),
    is_single: bool = False,
) -> tuple[list[Learner], list[Text]]:
    """The learners, each with a different name, and notes on what belongs to none.

    `code` has the endings of the files that hold their work. `ignored` has the paths, as in
    `Entry.path`, of the teacher's own files, folders and zips. With `is_single`, all the rest
    is one learner's.
    """
    skipped = {tuple(unicodedata.normalize("NFC", path).split("/")) for path in ignored}
    entries = [
        entry
        for entry in entries
        if not any(entry.parts[: len(parts)] == parts for parts in skipped)
        and not _is_our_output(entry)
    ]
    if is_single and entries:
        return [Learner(entries[0].root, [(entry.parts, entry) for entry in entries])], []
    depth, aside = 0, list[Entry]()
    while inner := _inside_class_folder(entries, depth, code):
        aside += [entry for entry in entries if len(entry.parts) == depth + 1]
        entries, depth = inner, depth + 1

    groups: dict[Hashable, Learner] = {}
    long_names: dict[Hashable, str] = {}
    loose: list[Learner] = []
    for entry in entries:
        first, *rest = entry.parts[depth:]
        key: Hashable
        if moodle := _MOODLE.fullmatch(first):
            key, name, full = moodle.group(1, 2), moodle[1], f"{moodle[1]} ({moodle[2]})"
            rest = [moodle[3], *rest] if moodle[3] else rest
        elif rest or entry.is_folder:
            key, name, full = first, re.sub(r"(?i)\.zip$", "", first), first
        else:
            key, name, full = entry, first[: len(first) - len(entry.suffix)], first
        learner = groups.setdefault(key, Learner(name))
        learner.moodle = (moodle[1], moodle[2]) if moodle else None
        learner.files.append((tuple(rest) or (first,), entry))
        long_names[key] = full
        if key is entry:
            loose.append(learner)

    lent = _lend(loose)
    kept = {key: learner for key, learner in groups.items() if learner.files[0][1] not in lent}
    _make_names_unique(kept, long_names)
    aside += lent
    names = [excerpt(entry.path, 60) for entry in aside[:10]]
    notes = [say("grade-aside", names=names, count=len(aside))] if aside else []
    return sorted(kept.values(), key=lambda learner: _sort_key(learner.name)), notes


def _sort_key(name: str) -> list[tuple[str, int]]:
    """Sort as in a class list: ignore case and accents, and put 2 before 10."""
    bare = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return [(word, int(number or 0)) for word, number in re.findall(r"(\D*)(\d{0,9})", bare)]


def _make_names_unique(learners: dict[Hashable, Learner], long_names: dict[Hashable, str]) -> None:
    counts = Counter(learner.name for learner in learners.values())
    taken = {name for name, count in counts.items() if count == 1}
    for key, learner in learners.items():
        if counts[learner.name] > 1:
            name, copy = long_names[key], 1
            while name in taken:
                copy += 1
                name = f"{long_names[key]} #{copy}"
            learner.name = name
            taken.add(name)


def _inside_class_folder(entries: list[Entry], depth: int, code: Container[str]) -> list[Entry]:
    """The entries of the only folder at this depth if it holds the class, else an empty list."""
    inner = [entry for entry in entries if len(entry.parts) > depth + 1]
    beside = [entry for entry in entries if len(entry.parts) == depth + 1]
    folders = {entry.parts[depth] for entry in inner}
    if len(folders) != 1 or any(
        entry.suffix not in _PAPERWORK and not entry.refusal for entry in beside
    ):
        return []
    (folder,) = folders
    if _MOODLE.fullmatch(folder) or _ILIAS.fullmatch(folder):
        return []
    if any(len(entry.parts) > depth + 2 for entry in inner):
        return inner
    # Modules that another file imports do not count as learners.
    sources = {
        entry.parts[-1].rpartition(".")[0]: _text_of(entry)
        for entry in inner
        if entry.suffix in code
    }
    imported = {name for source in sources.values() for name in imported_names(source)}
    return inner if len(sources.keys() - imported) > 1 else []


def _lend(loose: list[Learner]) -> dict[Entry, None]:
    """Give loose files the helper modules and the data that they name, and list those."""
    by_name = defaultdict(list)
    for learner in loose:
        by_name[learner.files[0][0][-1]].append(learner.files[0])
    lent: dict[Entry, None] = {}
    for learner in loose:
        own = learner.files[0][1]
        pending = [own] if own.suffix in CODE else []
        while pending:
            source = _text_of(pending.pop())
            modules = [
                f"{name}.py"
                for name in imported_names(source)
                if _HELPER_NAMES.search(name.lower()) or name.startswith(f"{learner.name}_")
            ]
            data = [
                name for name in re.findall(r"[\w-]+\.\w+", source) if name.lower().endswith(_DATA)
            ]
            names = dict.fromkeys(modules + data)
            for file in (by_name[name][0] for name in names if by_name[name]):
                if file[1] is not own and file not in learner.lent:
                    learner.lent.append(file)
                    lent[file[1]] = None
                    pending += [file[1]] if file[1].suffix in CODE else []
    return lent


def imported_names(source: str) -> list[str]:
    """The modules that a source seems to import. It also works on a notebook's raw JSON."""
    return re.findall(r"""(?:^|["\n]|\\n)[ \t]*(?:from|import|%run)[ \t]+(\w+)""", source)


def _text_of(entry: Entry) -> str:
    with contextlib.suppress(UnreadableError):
        return decode(entry.read())[:_MAX_CHARACTERS]
    return ""


def _is_our_output(entry: Entry) -> bool:
    """Whether this is a page or a spreadsheet that an earlier run wrote among the submissions."""
    if entry.suffix == ".html":
        from arbitre._render.pages import GENERATOR

        return GENERATOR in _text_of(entry)[:200]
    if entry.suffix == ".csv":
        headers = (
            text("grade-separator", lang=lang).join(
                text("grade-column", lang=lang, column=column, top="")
                for column in ("learner", "file", "exercise", "function")
            )
            for lang in ("en", "fr")
        )
        return _text_of(entry).startswith(tuple(headers))
    return False
