"""shieldwall.battle: say which wall wins."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from arbitre._exercises.builtin import duel
from arbitre._exercises.builtin.duel import FIRST, NEITHER, SECOND, Duel
from arbitre._exercises.builtin.labels import VOID, Label, Named, words
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._exercises.builtin.suite import GameSuite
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
from arbitre._model.text import Text, say

_SIDE = re.compile(r"\b(?:(?P<vikings>vikings?|vik)|(?:anglo)?saxons?|sax)\b|^(?:(?P<v>v)|s)\b")

_SHAPES: dict[str, Callable[[str], Any]] = {
    "text": str,
    "list": list,
    "commas": ",".join,
    "spaces": " ".join,
    "brackets": lambda letters: f"[{','.join(letters)}]",
}


# Each try that meets another endless loop costs a new worker.
_TRIES_PAST_LOOPS = 4

SIGNS = Signs(
    game="wall",
    names=r"battle|bataille|combat|fight|wall|mur|guerre|shield|bouclier|simul",
    parameters=r"viking|saxon|wall|mur",
    arities=({2}, {1}),
    convincing=0.85,
)


class Battles(GameSuite):
    name = "shieldwall.battle"
    drawing = "walls"
    covers = "check-covers-battles", "check-covers-many-battles"
    endless = bytes([NEITHER + 1])

    def follow_up(self, evidence: Evidence, examiner: Examiner) -> tuple[Evidence, list[Mistake]]:
        """Goes on after endless loops that a mistake explains, with the cases that it lets end."""
        place = {case: at for at, case in enumerate(examiner.cases)}
        for _ in range(_TRIES_PAST_LOOPS if self._loops(evidence) else 0):
            ending = self._ending(evidence, list(place)) - set(evidence.answers.cases)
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
        mistakes, loops = super().diagnose(evidence, known), self._loops(evidence)
        if loops and any(mistake.code != "unexplained" for mistake in mistakes):
            ending = self._ending(evidence, evidence.answers.cases)
            if ending and loops[0] not in ending:
                rule = say("check-stalemate")
                mistakes.append(Mistake("timeout", rule, loops[0], faults=frozenset(loops)))
        return mistakes

    @staticmethod
    def _loops(evidence: Evidence) -> list[bytes]:
        return [
            evidence.answers.cases[at] for at, own in evidence.faults() if own.kind == "timeout"
        ]

    def _ending(self, evidence: Evidence, cases: list[bytes]) -> set[bytes]:
        """If a mistake explains the endless loops, the cases that it would let end."""
        return {
            cases[at] for at in self._engine.would_end(list(self.seen(evidence).items()), cases)
        }


class Fight(GameNotation):
    parts = {
        "form": ("two-walls", "saxons-first", "walls"),
        "shape": tuple(_SHAPES),
        "letters": ("upper-case", "lower-case"),
    }
    conventions = ("names", "sign", "negative-sign")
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
        # Many functions treat both walls alike. One that names the loser would be right with
        # its walls swapped, so that comes first only if its own parameters ask for it.
        forms = ["two-walls", "walls", "saxons-first"]
        if re.match(r"s\d?$|.*sax", prober.first_parameter.lower()):
            forms.reverse()
        candidates = list(self.vary([{"form": form} for form in forms], "letters", "shape"))
        takes = prober.best(candidates[: 2 * len(candidates) // 3], self.probes)[0]
        if 3 * prober.misses(takes, self.probes)[0] > len(self.probes):
            takes = prober.best([takes, *candidates], self.probes)[0]
        return takes

    def alternatives(self, takes: InputConvention) -> Iterable[InputConvention]:
        return self.vary([takes], "letters", "shape")

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        return _Sides(self, answers, _side_in).fit(answers, imposed)

    def opposite(self, meaning: bytes) -> bytes:
        return bytes([1 - meaning[0]])

    def describe(self, meaning: bytes) -> Text | None:
        if meaning[0] == NEITHER:
            return None
        return say("check-side", side=self.meanings[meaning[0]])


def _side_in(text: str) -> Label | None:
    plain = words(duel.deciding_clause(text, _SIDE))
    sides = [FIRST if it.lastgroup else SECOND for it in _SIDE.finditer(plain)]
    return duel.winner(plain, sides)


class _Sides(Duel):
    def meaning(self, label: Label) -> int | None:
        # No battle that is posed ends in a draw, so no answer needs that meaning.
        meaning = super().meaning(label)
        return None if meaning == NEITHER else meaning

    def read(self, answers: Answers) -> list[bytes | None]:
        """Any third answer is taken for a draw, which a faulty battle may well end in."""
        meanings = super().read(answers)
        if not {FIRST, SECOND} & {*map(self.meaning, self.meanings)}:
            return meanings
        for at, meaning in enumerate(meanings):
            label = self.label(answers.cases[at], answers.given[at]) if meaning is None else VOID
            if label is not VOID and (label is None or isinstance(label, Named | int)):
                meanings[at] = bytes([NEITHER])
        return meanings
