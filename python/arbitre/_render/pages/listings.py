"""A learner's code, each file once, with the lines that findings and notes point at."""

import itertools
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from arbitre._core import excerpt, text
from arbitre._model.report import Finding
from arbitre._model.row import Listing
from arbitre._model.text import Text
from arbitre._render import text as words
from arbitre._render.pages.work import Version, Work, notes_of, short_names

_LONGEST_LINE = 240

# Past so many lines of one learner, only the marked ones are shown, with a few around each.
_MOST_LINES = 800
_AROUND = 3

# A line that starts, after a quote or a name at most, with base64 or the like.
_DATA = re.compile(r".{0,40}?[\w+/=-]{160}", re.A)

_CHECK = re.compile(
    r'check(\.total)?\(\w*\)|from arbitre\.handout import load|check = load\("""\.\.\."""\)'
)

_BANNER = re.compile(r"# ={40,}$")

_NUMBER = re.compile(r"\b\d{1,7}\b")


class Label(NamedTuple):
    words: str
    #: Whether the fault is known to be on this line, and not just below it.
    is_exact: bool
    #: Whether it is a finding's. A note's is about the file.
    is_of_steps: bool = True


class Line(NamedTuple):
    number: int
    code: str
    #: What stands for the rest of a line that is too long.
    cut: str
    #: Each one, with the numbers of the steps that it comes from.
    labels: Mapping[Label, list[int]]
    #: Whether a handout came with it, as a comment. It is not printed.
    is_statement: bool


@dataclass(frozen=True)
class Cell:
    #: As in `Listing`.
    number: int
    #: Runs of lines, and between them the words for what is left out.
    runs: list[list[Line] | str]


@dataclass(frozen=True)
class File:
    name: str
    cells: list[Cell]


#: A listing, after the path of its file among the class's.
_Source: TypeAlias = tuple[str, Listing]
_Place: TypeAlias = tuple[_Source, int]
_Code: TypeAlias = Mapping[_Source, list[str]]


def files_of(work: Work, lang: str) -> list[File]:
    versions = (own for part in work.parts for own in (part.counted, *part.others))
    sources = dict.fromkeys(source for own in versions for source in _sources(own))
    code = {own: own[1].source.rstrip().split("\n") for own in sources if _is_work(own[1])}
    labels: dict[_Source, dict[int, dict[Label, list[int]]]] = defaultdict(dict)
    for (source, number), label, step in dict.fromkeys(_labels(work, code, lang)):
        labels[source].setdefault(number, {}).setdefault(label, []).append(step)

    cells, unshown, room = defaultdict(list), Counter[str](), _MOST_LINES
    for source, lines in code.items():
        path, listing = source
        if room > 0 or source in labels:
            cells[path].append(Cell(listing.number, _runs(lines, labels[source], room, lang)))
        else:
            unshown[path] += len(lines)
        room -= len(lines)
    for path, count in unshown.items():
        cells[path].append(Cell(0, [text("page-left-out", lang=lang, kind="lines", count=count)]))
    names = short_names(cells)
    return [File(names[path], own) for path, own in cells.items()]


def _is_work(listing: Listing) -> bool:
    """Neither empty, nor a cell that only starts a handout's checks."""
    lines = (line.strip() for line in listing.source.split("\n"))
    code = [line for line in lines if line and not line.startswith("#")]
    is_check = listing.number and code and all(map(_CHECK.fullmatch, code))
    return bool(listing.source.strip()) and not is_check


def _labels(work: Work, code: _Code, lang: str) -> Iterator[tuple[_Place, Label, int]]:
    unrun = Label(text("page-fault", lang=lang, kind="note", title=""), True, False)
    versions = [own.row for part in work.parts for own in (part.counted, *part.others)]
    for part in work.parts:
        for version in (part.counted, *part.others):
            right = {
                row.function
                for row in versions
                if row.status == "passed" and row.file == version.row.file and row.function
            } - {version.row.function}
            own = {source: code[source] for source in _sources(version) if source in code}
            for note in notes_of(version.row):
                yield from ((place, unrun, 0) for place in _quoted_in(note, own))
            for finding in version.findings:
                places = _places_of(finding, version.row.function, own)
                is_exact = finding.line is not None
                # A function that passes its own step fails only on what this step gives it.
                if is_exact and any(_function_at(place, own) in right for place in places):
                    places, is_exact = _header_of(version.row.function, own), False
                kind = "line" if is_exact else "function"
                label = text("page-fault", lang=lang, kind=kind, title=words.title(finding, lang))
                for place in places:
                    yield place, Label(label, is_exact), part.number


def _sources(version: Version) -> Iterator[_Source]:
    """The first listings are the file's own. The others are of files around it."""
    row = version.row
    for listing in row._code:
        is_own = listing.file == row._code[0].file
        beside = posixpath.join(posixpath.dirname(row.file), listing.file)
        yield row.file if is_own else posixpath.normpath(beside), listing


def _places_of(finding: Finding, function: str | None, code: _Code) -> list[_Place]:
    """Its line, or else the first one of its function."""
    if finding.line is not None:
        where = finding._place[0].partition("\n")[0]
        return _matching(where, finding.line, finding.source or "", code)
    return _header_of(function, code)


def _function_at(place: _Place, code: _Code) -> str:
    """The name of the outermost function that a line is in, if it is in one."""
    source, number = place
    starts = (line for line in reversed(code[source][:number]) if re.match(r"[^\s#)]", line))
    found = re.match(r"def\s+(\w+)", next(starts, ""))
    return found[1] if found else ""


def _header_of(function: str | None, code: _Code) -> list[_Place]:
    """A function's first line, if only one has that name."""
    if function is None:
        return []
    header = f"def {function.rpartition('.')[2]}("
    places = [
        (source, number)
        for source, lines in code.items()
        if header in source[1].source
        for number, line in enumerate(lines, 1)
        if line.lstrip().startswith(header)
    ]
    return places if len(places) == 1 else []


def _quoted_in(note: Text, code: _Code) -> Iterator[_Place]:
    """A note quotes a line under the words that give its place."""
    for where, quoted in itertools.pairwise(note[0].split("\n")):
        if quoted.startswith("    "):
            place = where.partition(":")[0]
            for number in _NUMBER.findall(place)[-1:]:
                yield from _matching(place, int(number), quoted.strip(), code)


def _matching(where: str, number: int, quoted: str, code: _Code) -> list[_Place]:
    """The one line that has this number and this text. No mark is better than a wrong one."""
    found = [
        source
        for source, lines in code.items()
        if 0 < number <= len(lines) and quoted and excerpt(lines[number - 1].strip()) == quoted
    ]
    if len(found) > 1:
        start = where.partition(",")[0]
        found = [
            (path, listing)
            for path, listing in found
            if start.endswith(f" {listing.number or posixpath.basename(listing.file)}")
        ]
    return [(source, number) for source in found] if len(found) == 1 else []


def _runs(
    code: Sequence[str], labels: Mapping[int, Mapping[Label, list[int]]], room: int, lang: str
) -> list[list[Line] | str]:
    near = {own + step for own in labels for step in range(-_AROUND, _AROUND + 1)}
    statements = _statements(code) - labels.keys()

    def kind(number: int) -> str:
        if number > room and number not in near:
            return "lines"
        return "data" if number not in labels and _DATA.match(code[number - 1]) else ""

    def line(number: int) -> Line:
        whole = code[number - 1]
        extra = len(whole) - _LONGEST_LINE
        cut = text("page-cut", lang=lang, count=extra) if extra > 0 else ""
        shown = excerpt(whole[:_LONGEST_LINE].expandtabs(4), 10 * _LONGEST_LINE)
        return Line(number, shown, cut, labels.get(number, {}), number in statements)

    return [
        text("page-left-out", lang=lang, kind=omitted, count=len(list(numbers)))
        if omitted
        else list(map(line, numbers))
        for (omitted, _), numbers in itertools.groupby(
            range(1, len(code) + 1), lambda own: (kind(own), not kind(own) and own in statements)
        )
    ]


def _statements(code: Sequence[str]) -> set[int]:
    """The lines of a handout's comments: those above its first step, and under each banner."""
    banners = [number for number, line in enumerate(code, 1) if _BANNER.match(line)]
    if not banners or not any(line.startswith("from arbitre.handout ") for line in code):
        return set()
    found: set[int] = set()
    is_statement = True
    for number, line in enumerate(code, 1):
        is_comment = line.startswith("#")
        is_statement = (
            number < banners[0] or bool(_BANNER.match(line)) or (is_statement and is_comment)
        )
        if (is_statement and is_comment) or (not line.strip() and number - 1 in found):
            found.add(number)
    return found
