"""The places where a call may have put its answer: in what it returns, or in what it prints."""

import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from arbitre._core import excerpt
from arbitre._model.calls import Fault, Opaque, Outcome
from arbitre._model.text import NO_TEXT, Text, say

# A longer sequence is data, such as cards, and not a few results side by side.
_MAX_ITEMS = 8

# The lines and the numbers of a text that are tried, by their positions.
_LINES = (-1, -2, -3, -4, 0, 1, 2)
_NUMBERS = (*range(-1, -9, -1), 0, 1)

_MAX_CAPTIONS = 4

# Each text of a sample is looked at once for each place that is tried.
_KEPT_TEXTS = 1024

# A whole number that is no part of a word, a decimal number or a time of day.
WHOLE_NUMBER = re.compile(r"(?<![\w.])(?<!\de-)(?<!\d:)-?\d{1,9}(?!\w|\.\d|:\d\d)")

_SEAT_NUMBER = re.compile(r"(?:player|joueur|hand|main) (?:n°|#)? ?[12]\b", re.IGNORECASE)

_LOSER = re.compile(r"loser|looser|perdant|vaincu", re.IGNORECASE)


@dataclass(frozen=True)
class Place:
    """A source, then a path through what it holds, then a view of what is found there."""

    #: "returned", "printed", or "either": what is printed by the calls that return nothing.
    source: str
    #: Positions in a sequence, keys of a dictionary and names of attributes.
    path: tuple[int | str, ...] = ()
    view: Callable[[Any, Any], object] | None = None
    argument: Any = None

    def whole(self, outcome: object) -> object:
        """All that the source holds, or None."""
        if type(outcome) is not Outcome:
            return None if self.source == "printed" and type(outcome) is not Fault else outcome
        if self.source == "returned" or (self.source == "either" and outcome.value is not None):
            return outcome.value
        return outcome.stdout.strip() or None

    def pick(self, outcome: object) -> object:
        """What stands at this place, or None. A fault stays a fault."""
        value = self.whole(outcome)
        if type(value) is Fault:
            return value
        for key in self.path:
            value = _item(value, key)
        return value if self.view is None or value is None else self.view(value, self.argument)

    def viewed(self, view: Callable[[Any, Any], object], argument: object = None) -> "Place":
        return replace(self, view=view, argument=argument)

    def describe(self) -> Text:
        """A sentence, if the answer is only a part of what is returned."""
        if not self.path:
            return NO_TEXT
        steps = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.path)
        return say("check-read-from", part=excerpt(steps.removeprefix("."), 60))


class Part(NamedTuple):
    """A place without a view, and what some calls have put there."""

    place: Place
    values: list[Any]

    @property
    def texts(self) -> list[str]:
        """Its values as texts, if most of them are texts."""
        texts = [text for text in map(text_of, self.values) if text]
        return texts if 2 * len(texts) > len(self.values) else []


#: Gives the views of a part that are worth trying.
Views: TypeAlias = Callable[[Part], Iterable[Place]]


def sources(outcomes: Sequence[object]) -> list[Place]:
    """Those that hold something. The first is where most answers seem to be."""
    returned, printed = Place("returned"), Place("printed")
    returns = sum(returned.whole(outcome) is not None for outcome in outcomes)
    prints = sum(printed.whole(outcome) is not None for outcome in outcomes)
    only_prints = sum(isinstance(own, Outcome) and own.value is None for own in outcomes)
    if not prints:
        return [returned]
    both = [printed, returned] if only_prints > returns else [returned, printed]
    return [*both, Place("either")] if returns and only_prints else both


def parts(place: Place, outcomes: Sequence[object], depth: int = 2) -> Iterator[Part]:
    """What a place holds, then each of its items, and theirs."""
    values = list(map(place.pick, outcomes))
    yield Part(place, values)
    items = [_items(value) for value in values if value is not None] if depth else []
    for key in dict.fromkeys(key for own in items for key in own):
        is_usual = 2 * sum(key in own for own in items) > len(items)
        if is_usual and not _LOSER.search(str(key)):
            yield from parts(replace(place, path=(*place.path, key)), outcomes, depth - 1)


def _items(value: object) -> dict[int | str, object]:
    if isinstance(value, Opaque) and isinstance(value.inside, list):
        return dict(zip(value.names, value.inside, strict=False))
    is_short = isinstance(value, tuple | list) and len(value) <= _MAX_ITEMS
    return dict(enumerate(value)) if is_short else {}  # type: ignore[arg-type]


def _item(value: object, key: int | str) -> object:
    """A quicker `_items(value).get(key)`."""
    if type(value) in (tuple, list) and type(key) is int:
        items: Any = value
        return items[key] if key < len(items) <= _MAX_ITEMS else None
    return _items(value).get(key)


def text_of(value: object) -> str:
    return value if isinstance(value, str) else value.text if isinstance(value, Opaque) else ""


def lines_of(value: object) -> tuple[str, ...]:
    return _lines_in(text_of(value))


@functools.lru_cache(maxsize=_KEPT_TEXTS)
def _lines_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))


def text_views(part: Part) -> Iterator[Place]:
    """A line among others, a line without what varies around the answer, or one of the numbers."""
    texts = part.texts
    if any("\n" in text for text in texts):
        captions = [{_caption(line) for line in lines_of(text)} for text in texts]
        common = [
            own for own in map(_caption, lines_of(texts[0])) if own and _in_all(own, captions)
        ]
        keys: list[int | str] = [*_LINES, *list(dict.fromkeys(reversed(common)))[:_MAX_CAPTIONS]]
        yield from (part.place.viewed(line, key) for key in keys if _is_final(key, texts))
    if any(map(WHOLE_NUMBER.search, texts)):
        yield from (part.place.viewed(number, at) for at in _NUMBERS)
    ends = [at for at in _LINES[:2] if texts and _is_final(at, texts)]
    for view in (after_caption, without_numbers):
        yield from (part.place.viewed(view, at) for at in ends)


def _in_all(caption: str, captions: list[set[str]]) -> bool:
    return all(caption in own for own in captions)


def _caption(line: str) -> str:
    """The first word, such as "Result"."""
    found = re.match(r"\W*([^\W\d]{2,})", line)
    return found[1] if found else ""


def _is_final(key: int | str, texts: list[str]) -> bool:
    """False if one text goes on with another's answer: its function gives several at once."""
    answers = {line(text, key) for text in texts}
    for text in texts:
        lines, own = lines_of(text), line(text, key)
        if own in lines and answers.intersection(lines[lines.index(own) :]) != {own}:
            return False
    return True


def line(value: object, key: int | str) -> str | None:
    """The line at a position, or the last one that starts with a word."""
    lines = lines_of(value)
    if isinstance(key, str):
        return next((own for own in reversed(lines) if _caption(own) == key), None)
    return lines[key] if -len(lines) <= key < len(lines) else None


def after_caption(value: object, at: int) -> str | None:
    return re.split(r":|[-=]>", line(value, at) or "")[-1].strip() or None


def without_numbers(value: object, at: int) -> str | None:
    return re.sub(r"\d[\d.:e-]*", "…", line(value, at) or "") or None


def _numbers(value: object) -> Sequence[Any]:
    if type(value) is str or not (items := _items(value)):
        return _numbers_in(text_of(value))
    return [item for item in items.values() if isinstance(item, (int, float))]


@functools.lru_cache(maxsize=_KEPT_TEXTS)
def _numbers_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, WHOLE_NUMBER.findall(_SEAT_NUMBER.sub("", text))))


def number(value: object, at: int) -> object:
    return _at(_numbers(value), at)


def _at(numbers: Sequence[Any], at: int) -> object:
    return numbers[at] if -len(numbers) <= at < len(numbers) else None


def points_views(part: Part) -> Iterator[Place]:
    """Two numbers that follow each other, leaving out those that never change."""
    rows = list(map(_numbers, part.values))
    columns = {at: {_at(row, at) for row in rows} for at in sorted(_NUMBERS[:-2])}
    varying = [at for at, column in columns.items() if len(column - {None}) > 1]
    pairs = list(itertools.pairwise(varying))
    yield from (part.place.viewed(lead, pair) for pair in (pairs[::-1] if part.texts else pairs))


def lead(value: object, positions: tuple[int, int]) -> int | None:
    """Of two contenders' points, the sign of the first one's lead."""
    numbers = _numbers(value)
    first, second = _at(numbers, positions[0]), _at(numbers, positions[1])
    if not isinstance(first, int | float) or not isinstance(second, int | float):
        return None
    return (first > second) - (first < second)


def length(value: object, _: None) -> int | None:
    """A collection is truthy if this is."""
    return len(value) if isinstance(value, str | list | tuple) else None


#: The messages that describe an answer which these views sum up.
SUMMARIES: dict[object, str] = {lead: "check-returns-points", length: "check-returns-collection"}
