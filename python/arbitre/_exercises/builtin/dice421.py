"""dice421.sort: sort rolls from highest to lowest."""

import contextlib
import functools
import io
import itertools
import math
import re
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from arbitre import dice421
from arbitre._exercises.builtin import adapters
from arbitre._exercises.builtin.answer_places import Part, Place, lines_of
from arbitre._exercises.builtin.locating import Locator
from arbitre._exercises.builtin.notation import GameNotation, ValueReading
from arbitre._exercises.builtin.suite import GameSuite
from arbitre._model.calls import Calls, Opaque, Outcome
from arbitre._model.exercise import (
    Answers,
    Evidence,
    InputConvention,
    Prober,
    Reading,
    Returns,
    Signs,
    spread,
)
from arbitre._model.text import Text, say

# Read at import, because a worker later guards ROLLS against use by the learner's code.
_DICE = [roll.dice for roll in dice421.ROLLS]
_INDICES = {"".join(map(str, dice)): index for index, dice in enumerate(_DICE)}

_SHAPES: dict[str, Callable[[tuple[int, ...]], Any]] = {
    "strings": lambda dice: "".join(map(str, dice)),
    "ints": lambda dice: int("".join(map(str, dice))),
    "lists": tuple,
    "tuples": tuple,
    "dashes": lambda dice: "-".join(map(str, dice)),
}

# Requiring the same gap between the dice skips a place or a score, as in "1: [4, 2, 1]".
_ROLL = re.compile(r"(?<!\d)([1-6])(?P<gap>\D{0,4})([1-6])(?P=gap)([1-6])(?!\d)")
_LOOSE_ROLL = re.compile(r"(?<!\d)([1-6])(\D{0,4}?)([1-6])\D{0,4}?([1-6])(?!\d)")

# Such as an elapsed time, whose digits are no dice.
_DECIMAL = re.compile(r"(?<![\d.])\d+\.\d+(?:e-\d+)?(?![\d.])")

# A function of two rolls, whose answer is the larger when the first is the better, or the worse.
_COMPARATORS = ("comparator", "comparator-lowest-wins")

# The name of a parameter that holds several rolls.
_MANY = re.compile(r"rolls|lancers|jets|tirages|throws", re.I)

_NOT_A_ROLL = bytes([255])


def _rolls(text: str) -> bytes:
    return bytes(_INDICES[roll] for roll in text.split())


SIGNS = Signs(
    game="421",
    names=r"421|sort|\btri|_tri|ordon|order|ranger|classe",
    parameters=r"roll|lancer|dice|^des$|jets|tirage|throw",
    words=r"421|n[ée]nette|\bd[ée]s\b.{0,200}\btri|\bjets\b|\bdice\b|\brolls?\b",
    helpers=r"421|suite|brelan|tripl|straight|point|score|egal|depart",
    arities=({1}, {2, 3}, {2}),
)


class Rolls(GameSuite):
    name = "dice421.sort"
    drawing = "rolls"
    covers = "check-covers-pairs", "check-covers-triples"
    backwards = "lowest-first"
    blames = {
        **dict.fromkeys(("plain-by-sum", "lowest-die-first", "plain-promoted"), "plain"),
        **dict.fromkeys(("straight-misplaced", "loose-straight"), "straights"),
        **dict.fromkeys(("four-two-one-misplaced", "three-aces-misplaced"), "top-rolls"),
        "triple-misplaced": "triples",
        "two-aces-misplaced": "two-aces",
    }

    def meant(self, evidence: Evidence, at: int) -> Hashable:
        """A list of other rolls is no guess at their order."""
        due, rolls = evidence.answers.expected[at], evidence.meanings[at]
        return rolls if rolls is not None and bytes(sorted(rolls)) == due else None

    def is_echo(self, evidence: Evidence, at: int) -> bool:
        return bool(evidence.meanings[at] == evidence.answers.cases[at])

    def luck(self, case: bytes) -> float:
        return 1 / math.factorial(len(case)) if len(case) > 1 else 0


class Sort(GameNotation):
    parts = {
        "form": ("rolls", "arguments", "key", "key-lowest-wins", "text", *_COMPARATORS),
        "shape": tuple(_SHAPES),
        "dice": ("highest-first", "lowest-first"),
    }
    conventions = ("list", "in-place", "printed")
    in_place = "in-place"
    adapter_example = (
        "lambda rolls: [str(roll) for roll in {name}([MyRoll(roll) for roll in rolls])]"
    )
    example = _rolls("321 652 421")

    probes = [
        _rolls(pair)[::step]
        for pair in (
            *("421 665", "652 331", "111 666", "654 661", "221 432", "611 654", "333 543"),
            *("621 554", "211 321", "511 444", "555 311", "421 111", "641 632", "542 533"),
            *("321 664", "411 653", "543 321", "666 222", "611 211", "443 522"),
        )
        for step in (1, -1)
    ]

    def writer(self, takes: InputConvention) -> Callable[[bytes], tuple[Any, ...]]:
        write = _list_writer(takes)
        if takes["form"] in _COMPARATORS:
            return lambda case: tuple(write((2 * case)[:2]))
        if self.is_key(takes):
            return lambda case: (write(case)[0],)
        if takes["form"] == "text":
            return lambda case: (" ".join(map(str, write(case))),)
        if takes["form"] == "arguments":
            return lambda case: tuple(write(case))
        return lambda case: (write(case),)

    def new_calls(self, takes: InputConvention, cases: list[bytes]) -> Calls:
        if not self.is_key(takes):
            arguments = super().new_calls(takes, cases).arguments
            return Calls(arguments, may_work_in_place=takes["form"] == "rolls")
        write, reverse = _list_writer(takes), "lowest" not in takes["form"]
        sort = adapters.sort_by_pairs if takes["form"] in _COMPARATORS else adapters.sort_by_key
        return Calls([(write(case), reverse) for case in cases], sort)

    def is_key(self, takes: InputConvention) -> bool:
        return super().is_key(takes) or takes.get("form") in _COMPARATORS

    def call_text(self, takes: InputConvention, name: str, case: bytes) -> str:
        if not self.is_key(takes):
            return super().call_text(takes, name, case)
        reverse = "" if "lowest" in takes["form"] else ", reverse=True"
        if takes["form"] in _COMPARATORS:
            name = f"functools.cmp_to_key(lambda a, b: {name}(a, b) - {name}(b, a))"
        return f"sorted({_list_writer(takes)(case)!r}, key={name}{reverse})"

    def detect(self, prober: Prober) -> InputConvention:
        candidates = self.vary([{}], "form", "shape", "dice")
        fitting = [
            takes for takes in candidates if takes["form"] != "text" or takes["shape"] == "strings"
        ]
        best = prober.best(fitting, self.probes)[0]
        # A function that gives its list back unsorted would do for a poor key.
        if _MANY.search(prober.first_parameter) and prober.misses(best, self.probes)[0]:
            return prober.best(itertools.filterfalse(self.is_key, fitting), self.probes)[0]
        return best

    def alternatives(self, takes: InputConvention) -> Iterable[InputConvention]:
        return () if takes["form"] == "text" else self.vary([takes], "dice", "shape")

    def rivals(self, takes: InputConvention) -> tuple[Iterable[InputConvention], list[bytes]]:
        pairs = itertools.combinations(reversed(range(len(_DICE))), 2)
        return self.vary([takes], "dice"), list(map(bytes, pairs))

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        in_place = _InPlace(self, takes)
        if imposed == "in-place":
            return in_place
        located = Locator(lambda: _Lists(self, takes), _views, imposed).locate(answers)
        sample = answers.at(spread(range(len(answers.cases)), 300))
        silent = [type(own) is Outcome and own.value is None for own in sample.given]
        returned = [isinstance(located.answer_in(own), list | tuple | str) for own in sample.given]
        if imposed or sum(silent) <= (0 if located.printed else sum(returned)):
            return located
        own, other = (Evidence(takes, sample, reading) for reading in (in_place, located))
        has_changed = any(
            is_silent and rolls not in (case, None)
            for is_silent, rolls, case in zip(silent, own.meanings, sample.cases, strict=True)
        )
        return in_place if has_changed and len(own.wrong) <= len(other.wrong) else located

    def opposite(self, meaning: bytes) -> bytes:
        return meaning[::-1]


@functools.cache
def _written(shape: str, dice: str) -> list[Any]:
    return [_SHAPES[shape](roll[:: 1 if dice == "highest-first" else -1]) for roll in _DICE]


def _list_writer(takes: InputConvention) -> Callable[[bytes], list[Any]]:
    rolls = _written(takes["shape"], takes["dice"])
    if takes["shape"] == "lists":
        return lambda case: [list(rolls[index]) for index in case]
    return lambda case: [rolls[index] for index in case]


def _rolls_in(text: str) -> bytes:
    text = _DECIMAL.sub("", text)
    found = _ROLL.findall(text) or _LOOSE_ROLL.findall(text)
    return bytes(_INDICES["".join(sorted((a, b, c), reverse=True))] for a, _, b, c in found)


def _views(part: Part) -> list[Place]:
    return [part.place.viewed(_before_last_lines, count) for count in (1, 2) if part.texts]


def _before_last_lines(value: object, count: int) -> str:
    """The result may be followed by the best roll, or by the rolls as they came."""
    return "\n".join(list(filter(_rolls_in, lines_of(value)))[:-count])


class _Lists(ValueReading):
    has_words = False

    def __init__(self, notation: GameNotation, takes: InputConvention) -> None:
        self.notation = notation
        self._write = _list_writer(takes)
        self._as_text = takes["form"] == "text"
        written = _written(takes["shape"], takes["dice"])
        self._indices = {roll: index for index, roll in enumerate(written)}

    def read(self, answers: Answers) -> list[bytes | None]:
        # Fast path for the usual function, whose answers are all lists in the input's notation.
        if answers.kinds == {list}:
            lists: list[Any] = answers.given
            with contextlib.suppress(KeyError, TypeError):
                rolls = bytes(map(self._indices.__getitem__, itertools.chain.from_iterable(lists)))
                return list(map(io.BytesIO(rolls).read, map(len, lists)))
        return list(map(self.rolls, answers.cases, answers.given))

    def rolls(self, case: bytes, answer: Any) -> bytes | None:
        if type(answer) in (list, tuple):
            try:
                rolls = map(tuple, answer) if answer and type(answer[0]) is list else answer
                return bytes(map(self._indices.__getitem__, rolls))
            except (KeyError, TypeError):
                # The rolls may come back in another notation, or with their points.
                found = [_rolls_in(repr(item)) or _NOT_A_ROLL for item in answer]
                if all(own == _NOT_A_ROLL for own in found):
                    return None
                first, last = (bytes(own[at] for own in found) for at in (0, -1))
                return last if sorted(first) != sorted(case) == sorted(last) else first
        if isinstance(answer, Opaque):
            answer = answer.text or answer.shown
        return self._read_text(case, answer) if isinstance(answer, str) else None

    @staticmethod
    def _read_text(case: bytes, text: str) -> bytes | None:
        lines = [rolls for rolls in map(_rolls_in, text.splitlines()) if rolls]
        if not lines:
            return None
        # The result may be the last line after debugging output, one roll a line, or all the text.
        readings = [lines[-1], bytes(line[0] for line in lines[-len(case) :]), b"".join(lines)]
        return next((rolls for rolls in readings if sorted(rolls) == sorted(case)), readings[-1])

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        rolls = self._write(meaning)
        return (" ".join(map(str, rolls)) if self._as_text else rolls,)

    def returns(self) -> Returns:
        return "list"

    def how(self) -> Text:
        return say("check-returns-list")


class _InPlace(_Lists):
    def read(self, answers: Answers) -> list[bytes | None]:
        # A function may return a single roll at once, as there is nothing to sort.
        return [
            self.rolls(case, self.answer_in(outcome))
            if len(case) == 1 or (type(outcome) is Outcome and outcome.value is None)
            else None
            for case, outcome in zip(answers.cases, answers.given, strict=True)
        ]

    def answer_in(self, outcome: object) -> object:
        if isinstance(outcome, Outcome) and outcome.value is None:
            return outcome.arguments
        return super().answer_in(outcome)

    def returns(self) -> Returns:
        return "in-place"

    def describe(self) -> Text:
        return say("check-returns", how=say("check-returns-in-place"))
