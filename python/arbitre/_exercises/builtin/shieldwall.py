"""shieldwall.battle: say which wall wins."""

import dataclasses
import functools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from arbitre._exercises.builtin import answer_places, duel
from arbitre._exercises.builtin.answer_places import Part, Place
from arbitre._exercises.builtin.duel import FIRST, NEITHER, SECOND, Duel
from arbitre._exercises.builtin.labels import Label, Named, Tally
from arbitre._exercises.builtin.locating import Locator
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._exercises.builtin.suite import GameSuite
from arbitre._exercises.wording import words
from arbitre._model.calls import is_costly
from arbitre._model.exercise import (
    Answers,
    Evidence,
    Examiner,
    InputConvention,
    Mistake,
    Prober,
    Reading,
    Returns,
    Signs,
)
from arbitre._model.text import Text, join, say

# The ways to name a side. Named groups match only the Vikings, which `_side_in` relies on.
_SIDE = re.compile(
    r"\b(?:(?P<vikings>viking(?:ue)?s?|vik)|(?:anglo)?saxon(?:ne)?s?|sax)\b|^(?:(?P<v>v)|s)\b"
)

# A side that is dead has lost, but "3 Vikings are dead" only counts its losses.
_FALLEN = re.compile(
    r"(?<!\d )\b(vikings|saxons) (?:(?:sont|ont|[ée]t[ée]|tous|are|were|have|been|all) ){1,3}"
    r"(?:morts|dead|died|killed|slain|destroyed|eliminated|wiped out"
    r"|(?<! ont )(?:[ée]limin|tu|massacr|d[ée]cim)[ée]s|d[ée]truits|an[ée]antis)\b",
    re.I,
)

_SHAPES: dict[str, Callable[[str], Any]] = {
    "text": str,
    "list": list,
    "commas": ",".join,
    "spaces": " ".join,
    "brackets": lambda letters: f"[{','.join(letters)}]",
}

# Kept low, because each try that meets another endless loop costs a new worker.
_TRIES_PAST_LOOPS = 4

_UNNAMED = ("unexplained", "stray-answer")

SIGNS = Signs(
    game="wall",
    names=r"battle|bataille|combat|fight|wall|mur|guerre|shield|bouclier|simul",
    parameters=r"viking|saxon|wall|mur",
    words=r"viking|saxon|jarl|JBCMS|EKWFP",
    helpers=r"damage|degat|attack|attaq|strike|frapp|round|tour",
    arities=({2}, {1}),
    convincing=0.85,
)


class Battles(GameSuite):
    name = "shieldwall.battle"
    drawing = "walls"
    covers = "check-covers-battles", "check-covers-many-battles"
    endless = bytes([NEITHER + 1])
    backwards = "loser-named"
    blames = {
        **dict.fromkeys(("skald-bonus-wrong", "skald-strikes", "empty-place-strikes"), "skalds"),
        **dict.fromkeys(("priest-shield-wrong", "priest-shields-himself"), "priests"),
        **dict.fromkeys(("no-diagonal", "reach-too-long"), "diagonal"),
        **dict.fromkeys(("wrong-stats", "alive-at-zero", "blows-not-simultaneous"), "basics"),
        "warrior-bonus-wrong": "warriors",
        "ranks-not-closed": "closing-ranks",
    }

    def luck(self, case: bytes) -> float:
        return 0.5

    def follow_up(self, evidence: Evidence, examiner: Examiner) -> tuple[Evidence, list[Mistake]]:
        """If a known mistake explains the endless loops, run the other cases that should end."""
        place = {case: at for at, case in enumerate(examiner.cases)}
        for _ in range(_TRIES_PAST_LOOPS if self._timed_out(evidence) else 0):
            ending = self._cases_that_end(evidence, list(place)) - set(evidence.answers.cases)
            more = examiner.pose(sorted(ending, key=place.__getitem__)).answers
            answers = evidence.answers + more
            order = sorted(
                range(len(answers.cases)), key=lambda at: place.get(answers.cases[at], 0)
            )
            evidence = examiner.refit(answers.at(order))
            if not more.given or not is_costly(more.given[-1]):
                break
        return evidence, []

    def diagnose(self, evidence: Evidence, known: list[Mistake]) -> list[Mistake]:
        mistakes, loops = super().diagnose(evidence, known), self._timed_out(evidence)
        named = [at for at, mistake in enumerate(mistakes) if mistake.code not in _UNNAMED]
        if loops and named:
            ending = self._cases_that_end(evidence, evidence.answers.cases)
            if ending and loops[0] not in ending:
                cause, (vikings, saxons) = mistakes[named[0]], loops[0].decode().split()
                stall = say("check-stalemate", vikings=vikings, saxons=saxons, count=len(named))
                rule, faults = join("\n", [cause.rule, stall]), cause.faults.union(loops)
                mistakes[named[0]] = dataclasses.replace(cause, rule=rule, faults=faults)
        return mistakes

    @staticmethod
    def _timed_out(evidence: Evidence) -> list[bytes]:
        cases = evidence.answers.cases
        return [cases[at] for at, fault in evidence.faults() if fault.kind == "timeout"]

    def _cases_that_end(self, evidence: Evidence, cases: list[bytes]) -> set[bytes]:
        """The cases that would end despite the mistake behind the loops, or none if unexplained."""
        seen = list(self.seen(evidence).items())
        return {cases[at] for at in self._engine.would_end(seen, cases)}


class Fight(GameNotation):
    parts = {
        "form": ("two-walls", "saxons-first", "walls"),
        "shape": tuple(_SHAPES),
        "letters": ("upper-case", "lower-case"),
    }
    conventions = ("names", "sign", "negative-sign", "truthy", "falsy", "printed")
    meanings = ("vikings", "saxons")
    adapter_example = "lambda vikings, saxons: {name}(MyWall(vikings), MyWall(saxons))"
    example = b"MJB FEK"

    probes = [
        *(b"J F", b"M K", b"BJB FWF", b"MBM KEK", b"JJ FF", b"MM KK", b"C W", b"M E", b"J E"),
        *(b"M W", b"B F", b"B E", b"J K", b"M F", b"CB WF", b"MM FK", b"CJC FFF", b"MMM WKW"),
        *(b"JSJ FFF", b"MMM KPK", b"JJJ FPF", b"MSM WKE", b"BCJCB FFWFF", b"MMMMM FWKWF"),
    ]

    def writer(self, takes: InputConvention) -> Callable[[bytes], tuple[Any, ...]]:
        shape, form = _SHAPES[takes["shape"]], takes["form"]
        is_lower = takes["letters"] == "lower-case"

        def write(case: bytes) -> tuple[Any, ...]:
            vikings, saxons = map(shape, (case.lower() if is_lower else case).decode().split())
            if form == "walls":
                return ([vikings, saxons],)
            return (saxons, vikings) if form == "saxons-first" else (vikings, saxons)

        return write

    def detect(self, prober: Prober) -> InputConvention:
        # Swapping the walls would make a function that names the loser look right, as many treat
        # both alike. So the order that its first parameter does not suggest is a last resort.
        forms = ["two-walls", "walls", "saxons-first"]
        if re.match(r"s\d?$|.*sax", prober.first_parameter.lower()):
            forms.reverse()
        candidates = list(self.vary([{"form": form} for form in forms], "letters", "shape"))
        is_named = re.match(r"v\d?$|.*vik", prober.first_parameter.lower())
        takes = prober.best(candidates[: 2 * len(candidates) // 3], self.probes)[0]
        if not is_named and 3 * prober.misses(takes, self.probes)[0] > len(self.probes):
            takes = prober.best([takes, *candidates], self.probes)[0]
        return takes

    def alternatives(self, takes: InputConvention) -> Iterable[InputConvention]:
        return self.vary([takes], "letters", "shape")

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        return Locator(lambda: _Sides(self, _side_in), _views, imposed).locate(answers)

    def opposite(self, meaning: bytes) -> bytes | None:
        return None if meaning[0] == NEITHER else bytes([1 - meaning[0]])

    def describe(self, meaning: bytes) -> Text | None:
        if meaning[0] == NEITHER:
            return None
        return say("check-side", side=self.meanings[meaning[0]])


def _views(part: Part) -> Iterator[Place]:
    yield from answer_places.text_views(part)
    yield from answer_places.points_views(part)
    if any(value in ("", [], ()) for value in part.values):
        yield part.place.viewed(answer_places.length)


@functools.lru_cache(maxsize=4096)
def _side_in(text: str) -> Label | None:
    text = _FALLEN.sub(r"\1 lose", text)
    plain = words(duel.deciding_clause(text, _SIDE))
    sides = [FIRST if match.lastgroup else SECOND for match in _SIDE.finditer(plain)]
    return duel.winner(plain, sides)


class _Sides(Duel):
    _by_truth = _wants_names = False

    def label(self, case: bytes, answer: object) -> Label:
        label = super().label(case, answer)
        return bool(label) if self._by_truth and isinstance(label, int | float | None) else label

    def fit(self, answers: Answers, imposed: Returns | None) -> None:
        self._wants_names = imposed == "names"
        if imposed in ("truthy", "falsy"):
            self._read_truth(imposed == "truthy")
        else:
            super().fit(answers, imposed)

    def detect(self, answers: Answers, tally: Tally) -> None:
        super().detect(answers, tally)
        if _is_by_truth(tally):
            self._by_truth = True
            tally = self.tally(answers)
            self._read_truth(max(True, False, key=lambda own: tally.score(_sides(own))))

    def _is_plain_verdict(self, answer: object) -> bool:
        has_fallen = any(map(_FALLEN.search, answer_places.lines_of(answer)))
        return has_fallen or super()._is_plain_verdict(answer)

    def _read_truth(self, vikings: bool) -> None:
        self._by_truth, self.convention = True, "truthy" if vikings else "falsy"
        self.meanings = _sides(vikings)

    def meaning(self, label: Label) -> int | None:
        # None of the cases ends in a draw, so the convention needs no answer for one.
        meaning = super().meaning(label)
        return None if meaning == NEITHER else meaning

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        own = super().write(case, meaning)
        return own if own or not self._wants_names else (self.notation.meanings[meaning[0]],)

    def read(self, answers: Answers) -> list[bytes | None]:
        """Read None, a spare integer or a word for a tie as a draw, which a mistake may cause."""
        meanings = super().read(answers)
        if not {FIRST, SECOND} & {*map(self.meaning, self.meanings)}:
            return meanings
        for at, meaning in enumerate(meanings):
            if meaning is None:
                label = self.label(answers.cases[at], answers.given[at])
                if label is None or isinstance(label, Named | int):
                    meanings[at] = bytes([NEITHER])
        return meanings


def _sides(vikings: bool) -> dict[Label, int]:
    return {vikings: FIRST, not vikings: SECOND}


def _is_by_truth(tally: Tally) -> bool:
    """Whether the answers are 0 or a count, or else None or one number.

    A third answer beside two others is no count: it is a draw, or a slip.
    """
    truthy = [label for label in tally.labels if label]
    falsy = [label for label in tally.labels if not label]
    if not all(isinstance(label, int | float) for label in truthy):
        return False
    has_one_sign = len({label > 0 for label in truthy}) == 1  # type: ignore[operator]
    return (falsy == [None] and len(truthy) == 1) or (
        falsy in ([0], [None]) and len(truthy) > 2 and has_one_sign
    )
