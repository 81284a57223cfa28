"""The ways in which a file's code might be given an exercise's input.

A way is a function that takes the input as it is, a chain of the file's own functions, or the
whole script. Each follows from evidence in the file. `choosing` finds which of them answers.
"""

import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from arbitre._core import excerpt
from arbitre._loading import composing, loader, script
from arbitre._loading.outline import TOP
from arbitre._loading.script import Entry
from arbitre._loading.submission import Candidate, Submission, Version
from arbitre._model.text import say
from arbitre._model.ways import PLAIN, Example, Samples, Speller, Spelling, Takes, WayIn

_Item = TypeVar("_Item")

_MAX_SPELLINGS = 6
_MAX_DRIVERS = 3
_MAX_LITERALS = 3

_REQUIRED_OPTION = re.compile(r"""add_argument\(\s*["'](-[\w-]+)[^)]{0,200}required\s*=\s*True""")

# The names by which a script reaches each channel.
_CHANNELS = {
    "file": {"open", "read_text", "loadtxt", "genfromtxt", "read_csv", "urlopen"},
    "keyboard": {"input", "stdin", "fileinput"},
    "arguments": {"argv"},
}


@dataclass(frozen=True)
class Way:
    kind: Literal["function", "chain", "literal", "script"]
    name: str
    submission: Submission
    request: tuple[object, ...]
    #: The parts of the file that it enters, the one that gives the answer last.
    parts: tuple[str, ...]
    way_in: WayIn = WayIn()  # noqa: RUF009 (it is frozen)
    #: The conventions of the file's own inputs. If one suits it, no other is tried.
    shown: tuple[Takes, ...] = ()
    #: Whether it was seen to be given its input in those.
    is_seen: bool = False
    candidate: Candidate | None = None
    is_key: bool = False
    #: Whether its items are made as `Spelling.is_guessed` says.
    has_guessed_items: bool = False
    #: For a function, the moment at which to take it, from a file that nothing has used yet.
    version: Version | None = None

    @property
    def hides_a_trace(self) -> bool:
        return getattr(self.request[-1], "hides_its_trace", False)

    @property
    def is_named_function(self) -> bool:
        return self.kind == "function" and self.name.isidentifier()

    def select(self) -> bool:
        moment = () if self.version is None else (self.version.number,)
        return self.submission.select(self.name, (*self.request, *moment))

    @functools.cached_property
    def reach(self) -> set[str]:
        return self.submission.outline.reach(self.parts)


class Evidence:
    """What one file shows, for all exercises. Its demo is run at most once."""

    def __init__(self, submission: Submission, boxed: Callable[[], Submission]) -> None:
        """`boxed` gives the same file in a scratch folder, where any of its code may be run."""
        self.submission, self.boxed = submission, functools.cache(boxed)

    @functools.cached_property
    def _watched(self) -> tuple[list[Example], dict[str, list[str]]]:
        submission = self.submission
        may_run = submission.has_demo or any(0 in own.arities for own in submission.candidates)
        return self.boxed().watch() if may_run or submission.outline.classes else ([], {})

    @functools.cached_property
    def examples(self) -> list[Example]:
        return [*self.submission.written(), *self._watched[0]]

    @property
    def spares(self) -> dict[str, list[str]]:
        return self._watched[1]


def function(submission: Submission, code: str) -> Way:
    candidate = next((own for own in submission.candidates if own.code == code), None)
    parts = tuple(re.findall(r"\w+", candidate.name if candidate else code))
    return Way("function", code, submission, (loader.select, code), parts, candidate=candidate)


def as_checked(submission: Submission, code: str) -> Way:
    """A function as it was when the learner last checked it, or else as it was last run."""
    version = next(iter(submission.versions.get(code, ())), None)
    return replace(function(submission, code), version=version)


class Ways:
    def __init__(self, evidence: Evidence, speller: Speller) -> None:
        self._evidence, self._speller = evidence, speller
        self._outline = evidence.submission.outline
        self.spellings = list(speller.spellings(evidence.examples))
        # What a function was seen to be given is surer than what merely lies in the file.
        self._shown = sorted(
            (own for own in self.spellings if own.example), key=lambda own: not _receiver(own)
        )
        suggested = _unique(own.takes for own in self.spellings if not own.example)
        self._suggested = _unique([*suggested[:_MAX_SPELLINGS], {}])

    def with_evidence(self, way: Way) -> Way | None:
        """A function, unless it was only ever given the learner's own objects."""
        seen = [own for own in self._shown if _receiver(own) in way.parts[-1:]]
        shown = _unique(own.takes for own in seen or self._shown if own.item == PLAIN)
        if seen and not shown:
            return None
        way_in = WayIn(self._suggested)
        return replace(way, way_in=way_in, shown=shown[:_MAX_SPELLINGS], is_seen=bool(seen))

    def chains(self) -> Iterator[list[Way]]:
        """Those that start from each spelling in turn."""
        speller, boxed = self._speller, self._evidence.boxed()
        starts = _unique((own.takes, own.item) for own in self._shown)[:_MAX_SPELLINGS]
        guesses = [({**self._suggested[0], "shape": own}, PLAIN) for own in speller.shapes]
        shapes = {takes["shape"] for takes, item in starts if item == PLAIN}
        guessed = {own.item for own in self._shown if own.is_guessed}
        for takes, item in (*starts, *(own for own in guesses if own[0]["shape"] not in shapes)):
            takes = {**takes, "form": speller.form}
            samples = Samples(speller.samples(takes), Spelling(takes, item).of("$0"), speller.sorts)
            is_shown = any(own.takes.items() <= takes.items() for own in self._shown)
            bare = {"form": speller.form, "shape": takes["shape"]}
            allowed = (takes,) if is_shown else _unique([takes, bare])
            yield [
                Way(
                    "chain",
                    chain.used[-1],
                    boxed,
                    (composing.select, chain.code),
                    tuple(name for name in chain.used if name in self._outline.mentions),
                    WayIn(allowed, chain.code, say("check-how-chain")),
                    is_key=chain.is_key,
                    has_guessed_items=item in guessed,
                )
                for chain in boxed.chains(samples, speller.arguments, self._evidence.spares)
            ]

    def scripts(self) -> Iterator[Way]:
        """The script with its input typed, in a file or on its command line."""
        for channel, names in _CHANNELS.items():
            for driver in self._drivers(names):
                reached = self._outline.words([driver or TOP, TOP])
                entries = [Entry(channel, driver)]
                if channel == "file":
                    is_named = bool(reached & {"argv", "parse_args", "fileinput"})
                    entries = [Entry(channel, driver, words=self._naming_a_file)] * is_named
                    entries += [Entry(channel, driver)]
                    entries += [replace(own, ends_its_last_line=False) for own in entries]
                    entries += [replace(own, is_cut=True) for own in entries if self._has_a_count]
                    forgiving = [replace(own, forgives_its_end=True) for own in entries]
                    quiet = [replace(own, hides_its_trace=True) for own in forgiving]
                    entries += forgiving[:1] + quiet * (
                        not driver and TOP in self._outline.counting
                    )
                if channel == "keyboard":
                    styles = ["counted"] * ("int" in reached)
                    styles += ["code"] * bool(reached & {"eval", "literal_eval", "loads"})
                    entries += [Entry(channel, driver, style) for style in styles]
                yield from map(self._script, entries)

    @property
    def _naming_a_file(self) -> list[str]:
        """The words of a command line that names a file, after an option if one is required."""
        cells = self._evidence.submission.program.cells
        options = (own for cell in cells for own in _REQUIRED_OPTION.findall(cell.source))
        return [*itertools.islice(options, 1), "deals.txt"]

    @property
    def _has_a_count(self) -> bool:
        cells = self._evidence.submission.program.cells
        return any(re.search(r"\b100[01]\b", cell.source) for cell in cells)

    def _script(self, entry: Entry) -> Way:
        shown = [own.takes for own in self._shown if own.item == PLAIN]
        data_file = [self._speller.data_file] * (entry.channel == "file")
        typed = [{part: own[part] for part in own.keys() - {"shape"}} for own in shown]
        takes = _unique([*data_file, *typed[:2], *self._suggested])
        how = say(
            "check-how-script",
            channel=entry.channel,
            driver=excerpt(entry.driver),
            driven=int(bool(entry.driver)),
        )
        call = "$*" if entry.style != "code" else "$0" + ", $1" * (self._speller.arguments - 1)
        way = self._whole("script", entry, WayIn(takes, call, how))
        return replace(way, shown=_unique([*filter(None, data_file), *shown])[:_MAX_SPELLINGS])

    def literals(self) -> Iterator[Way]:
        """The script with the input in the place of one that is written in it."""
        written = [own for own in self._shown if own.holds and own.example and own.example.literals]
        written = list({own.example.literals[0]: own for own in written if own.example}.values())
        groups = list(self._groups(written))
        for form, group in _unique([*groups[: _MAX_LITERALS - 1], *groups[-1:]]):
            examples = [own.example for own in group if own.example]
            replacements = {
                at: code
                for argument, own in enumerate(group)
                for at, code in _replacements(own, f"_given()[{argument}]", form, self._speller)
            }
            others = [
                at for own in written if own.example for at in own.example.literals
                if at not in replacements
            ]  # fmt: skip
            names = [own.variable for own in examples]
            labels = [f"{own.variable} = " * (len(own.literals) == 1) for own in examples]
            call = "; ".join(f"{own.removeprefix(' = ')}${at}" for at, own in enumerate(labels))
            way_in = WayIn(({**group[0].takes, "form": form},), call, say("check-how-literal"))
            for driver in self._drivers(set(names) - {""}, always_top=True):
                entry = Entry("literal", driver, replacements=replacements, others=others)
                yield self._whole("literal", entry, way_in)
                if group[0].is_series:
                    yield self._whole("literal", replace(entry, is_cut=True), way_in)

    def _groups(self, written: Sequence[Spelling]) -> Iterator[tuple[str, list[Spelling]]]:
        """The literals that together hold one input, and the form of a call that fills them."""
        speller, taken = self._speller, set()
        for at, own in enumerate(written):
            following = written[at + 1 : at + speller.arguments]
            if own.holds == speller.arguments:
                yield own.takes.get("form", speller.joined_form or speller.form), [own]
            elif own.holds < speller.arguments and own.is_series:
                yield speller.listed_form, [own]
            elif at not in taken and following and _are_two_hands(own, following[0]):
                taken.add(at + 1)
                yield speller.form, [own, *following]

    def _drivers(self, names: set[str], *, always_top: bool = False) -> list[str]:
        """What to run to reach one of these names: "" for the script, or an uncalled function."""
        outline = self._outline
        called = outline.reach([TOP])
        uncalled = [
            own.code
            for own in reversed(self._evidence.submission.candidates)
            if 0 in own.arities and own.code.isidentifier() and own.code not in called
            if not own.code.lower().startswith("test") and not outline.users(own.code)
            if not names or names & outline.words([own.code]) or self._is_set_at_the_top(own, names)
        ]
        top = [""] * (always_top or bool(names & outline.words([TOP])))
        return top + uncalled[:_MAX_DRIVERS]

    def _is_set_at_the_top(self, driver: Candidate, names: set[str]) -> bool:
        top = self._outline.mentions.get(TOP, ())
        return bool(
            names.intersection(top) and self._outline.words([driver.code]).intersection(top)
        )

    def _whole(self, kind: Literal["literal", "script"], entry: Entry, way_in: WayIn) -> Way:
        boxed = self._evidence.boxed()
        name = entry.driver or excerpt(boxed.program.cells[0].file)
        parts = (TOP, entry.driver) if entry.driver else (TOP,)
        return Way(kind, name, boxed, (script.select, entry), parts, replace(way_in, is_whole=True))


def _replacements(
    spelling: Spelling, given: str, form: str, speller: Speller
) -> Iterator[tuple[int, str]]:
    literals = spelling.example.literals if spelling.example else ()
    if spelling.example and spelling.example.is_dealt:
        yield literals[0], f"{spelling.example.variable} = {spelling.of(given)}"
    elif len(literals) > 1:
        for at, literal in enumerate(literals):
            yield literal, f"{spelling.of(given)}[{at}]"
    elif form == speller.listed_form:
        yield literals[0], f"[{spelling.of('own')} for own in {given}]"
    else:
        yield literals[0], f"[{spelling.of(given)}]" if spelling.is_series else spelling.of(given)


def _are_two_hands(first: Spelling, second: Spelling) -> bool:
    is_alike = (first.item, first.takes["shape"]) == (second.item, second.takes["shape"])
    return is_alike and first.holds == second.holds == 1


def _receiver(spelling: Spelling) -> str:
    return spelling.example.receiver if spelling.example else ""


def _unique(items: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple({repr(item): item for item in itertools.islice(items, 500)}.values())
