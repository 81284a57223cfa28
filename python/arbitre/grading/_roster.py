"""Works out whose files are whose."""

import contextlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from arbitre._core import excerpt, text
from arbitre._decoding import decode
from arbitre.checking._words import Text, say
from arbitre.grading._entries import Entry, Parts, UnreadableError

CODE = (".py", ".ipynb")

# The name, the number, and the file's own name if the export has no folders.
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)", re.S)

# Last name, first name, login and number.
_ILIAS = re.compile(r"[^_]+_[^_]+_.+_\d+")

# What an export puts beside the folder of submissions.
_PAPERWORK = (".xlsx", ".xls", ".ods", ".csv", ".html", ".xml", ".md", ".txt")

_DATA = (".txt", ".csv", ".json", ".dat")

# Among loose files, only one named so is lent to another: the rest are other learners'.
_SHARED = re.compile(r"util|help|outil|aide|commun|common|tools|^cart|^card|^lib|^fonctions|^const")

_MAX_SKIMMED = 2 << 20


@dataclass
class Learner:
    name: str
    #: Each entry, with its path among the learner's own files.
    files: list[tuple[Parts, Entry]] = field(default_factory=list)
    #: Files that the learner's code may use, but that are not the learner's work.
    lent: list[tuple[Parts, Entry]] = field(default_factory=list)


def roster(entries: list[Entry]) -> tuple[list[Learner], list[Text]]:
    """The learners, each with a different name, and notes on what belongs to none."""
    entries = [it for it in entries if not _is_our_output(it)]
    depth, aside = 0, list[Entry]()
    while inner := _unwrapped(entries, depth):
        aside += [it for it in entries if len(it.parts) == depth + 1]
        entries, depth = inner, depth + 1

    groups: dict[Hashable, Learner] = {}
    fuller: dict[Hashable, str] = {}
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
        learner.files.append((tuple(rest) or (first,), entry))
        fuller[key] = full
        if key is entry:
            loose.append(learner)

    lent = _lend(loose)
    kept = {key: it for key, it in groups.items() if it.files[0][1] not in lent}
    _tell_apart(kept, fuller)
    aside += lent
    names = [excerpt(it.path, 60) for it in aside[:10]]
    notes = [say("grade-aside", names=names, count=len(aside))] if aside else []
    return sorted(kept.values(), key=lambda it: _in_order(it.name)), notes


def _in_order(name: str) -> list[tuple[str, int]]:
    """As in a class list: accents count for little, and 2 comes before 10."""
    bare = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return [(word, int(number or 0)) for word, number in re.findall(r"(\D*)(\d{0,9})", bare)]


def _tell_apart(learners: dict[Hashable, Learner], fuller: dict[Hashable, str]) -> None:
    counts = Counter(it.name for it in learners.values())
    taken = {name for name, count in counts.items() if count == 1}
    for key, learner in learners.items():
        if counts[learner.name] > 1:
            name, copy = fuller[key], 1
            while name in taken:
                copy += 1
                name = f"{fuller[key]} #{copy}"
            learner.name = name
            taken.add(name)


def _unwrapped(entries: list[Entry], depth: int) -> list[Entry]:
    """What is in the only folder at this depth, if that folder holds the class."""
    inner = [it for it in entries if len(it.parts) > depth + 1]
    beside = [it for it in entries if len(it.parts) == depth + 1]
    folders = {it.parts[depth] for it in inner}
    if len(folders) != 1 or any(it.suffix not in _PAPERWORK and not it.refusal for it in beside):
        return []
    (folder,) = folders
    if _MOODLE.fullmatch(folder) or _ILIAS.fullmatch(folder):
        return []
    if any(len(it.parts) > depth + 2 for it in inner):
        return inner
    # A class of one, with a helper module, is not a class of two.
    sources = {it.parts[-1].rpartition(".")[0]: _skim(it) for it in inner if it.suffix in CODE}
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
            source = _skim(pending.pop())
            modules = [
                f"{name}.py"
                for name in imported_names(source)
                if _SHARED.search(name.lower()) or name.startswith(f"{learner.name}_")
            ]
            data = [it for it in re.findall(r"[\w-]+\.\w+", source) if it.lower().endswith(_DATA)]
            for file in (it for name in dict.fromkeys(modules + data) for it in by_name[name][:1]):
                if file[1] is not own and file not in learner.lent:
                    learner.lent.append(file)
                    lent[file[1]] = None
                    pending += [file[1]] if file[1].suffix in CODE else []
    return lent


def imported_names(source: str) -> list[str]:
    """A rough list, which also serves for the JSON of a notebook."""
    return re.findall(r"""(?:^|["\n]|\\n)[ \t]*(?:from|import|%run)[ \t]+(\w+)""", source)


def _skim(entry: Entry) -> str:
    with contextlib.suppress(UnreadableError):
        return decode(entry.read())[:_MAX_SKIMMED]
    return ""


def _is_our_output(entry: Entry) -> bool:
    """A gradebook that was written into the folder that it marks."""
    if entry.suffix == ".html":
        from arbitre.grading._pages import GENERATOR

        return GENERATOR in _skim(entry)[:200]
    if entry.suffix == ".csv":
        headers = (
            text("grade-separator", lang=lang).join(
                text("grade-column", lang=lang, column=it, top="")
                for it in ("learner", "file", "exercise", "function")
            )
            for lang in ("en", "fr")
        )
        return _skim(entry).startswith(tuple(headers))
    return False
