"""Reads the answer to "which of two wins?": meaning 0, 1, or 2 for neither."""

import re
from collections.abc import Callable

from arbitre._exercises.builtin.labels import (
    VOID,
    Label,
    Labels,
    Meanings,
    Named,
    Tally,
    is_number,
    words,
)
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._model.exercise import (
    Answers,
    Returns,
)

FIRST, SECOND, NEITHER = 0, 1, 2

_TIE = re.compile(
    r"\b(tied?|draw|drawn|split|chop|equals?|equality|same|both|egal\w*|equivalent\w*|nul|nulle"
    r"|ex a?equo|exa?equo|partage\w*|stalemate|personne|nobody|neither|no winner|aucun)\b"
)
_VERDICT = re.compile(
    r"\b(?:(?P<won>win\w*|won|beats?|victo\w*|better|best|stronger|higher|defeats?|gagn\w*"
    r"|\w*emport\w*|bat|battent|vainqueurs?|meilleure?|(?<!moins )forte?|superieure?)"
    r"|los[est]\w*|beaten|defeat|defeated|worse|weaker|lower|perd\w*|battue?s?|defaite"
    r"|vaincus?|(?:plus faible|moins forte?|moins bonne)|inferieure?)\b"
)

_SPEAKER = re.compile(r"^(?:(?:you|i|we|it s|a|vous|avez|tu|as|j|ai|c est|une?) )+")

# With more numbers than this, an answer is a difference, and its sign is what counts.
_MAX_NUMBERS = 4


def deciding_clause(text: str, contender: re.Pattern[str]) -> str:
    """The part of a sentence that gives the verdict: others may only describe the contenders."""
    if _TIE.search(words(text)):
        return text
    clauses = ((it, words(it)) for it in re.split(r"[.,;!|]\s|\s[-=]+>?\s", text))
    found = (it for it, plain in clauses if _VERDICT.search(plain) and contender.search(plain))
    return next(found, text)


def winner(text: str, contenders: list[int]) -> Named | None:
    """What a sentence says, given the contenders that it names, in order."""
    verdict = _VERDICT.search(text.replace("no winner", ""))
    if _TIE.search(text) and not (verdict and len(set(contenders)) == 1):
        return Named(NEITHER)
    if not contenders:
        return None
    return Named(contenders[0] ^ bool(verdict and not verdict["won"]))


def verdict_alone(text: str) -> Named | None:
    """What a bare "Win" or "Perdu" says of the first contender."""
    verdict = _VERDICT.match(_SPEAKER.sub("", text))
    return Named(FIRST if verdict["won"] else SECOND) if verdict else None


class Duel(Labels):
    def __init__(
        self, notation: GameNotation, answers: Answers, name: Callable[[str], Label | None]
    ) -> None:
        super().__init__(notation, answers, name)
        self._by_sign = False

    def label(self, case: bytes, answer: object) -> Label:
        label = super().label(case, answer)
        if self._by_sign and isinstance(label, int | float):
            return (label > 0) - (label < 0)
        return label

    def is_aside(self, line: str) -> bool:
        """Such as "Player 2: a pair", which names a contender and says nothing of who wins."""
        caption, _, rest = line.replace("=", ":").partition(":")
        is_verdict = _VERDICT.search(words(line)) or _TIE.search(words(line))
        return bool(rest.strip()) and not is_verdict and self._name(caption) is not None

    def fit(self, answers: Answers, imposed: Returns | None) -> "Duel":
        if imposed in ("sign", "negative-sign"):
            self._read_signs(1 if imposed == "sign" else -1)
        elif imposed == "names":
            self.meanings = self.known(self.tally(answers))
        elif imposed is not None and not isinstance(imposed, str):
            self.impose(imposed)
        else:
            tally = self.tally(answers)
            numbers = [it for it in tally.labels if isinstance(it, int | float)]
            if len(numbers) > _MAX_NUMBERS and min(numbers) < 0 < max(numbers):
                self._by_sign = True
                tally = self.tally(answers)
                self._read_signs(max(1, -1, key=lambda it: tally.score({it: FIRST, -it: SECOND})))
            else:
                self.meanings = self.assign(tally)
        return self

    def _read_signs(self, first: int) -> None:
        self._by_sign, self.convention = True, "sign" if first > 0 else "negative-sign"
        self.meanings = {first: FIRST, -first: SECOND, 0: NEITHER}

    def known(self, tally: Tally) -> Meanings:
        return tally.named()

    def assign(self, tally: Tally) -> Meanings:
        """The pair of labels that best tells the two apart."""
        known = self.known(tally)
        least = 0 if len(tally.labels) <= 2 * _MAX_NUMBERS else 0.2
        # The label of ties would win a seat from a function that ties too often.
        ties = tally.usual(NEITHER, lambda label: label not in known)
        seats = tally.assign([FIRST, SECOND], known, least=least)
        if ties is not VOID and len(tally.labels) > 2:
            without = tally.assign([FIRST, SECOND], known | {ties: NEITHER}, least=least)
            if tally.score(without) > tally.score(seats) and {FIRST, SECOND} <= {*without.values()}:
                del without[ties]
                seats = without
        free = [label for label in seats if label not in known]
        if len(free) == 2:
            swapped = seats | {free[0]: seats[free[1]], free[1]: seats[free[0]]}
            seats = max(seats, swapped, key=tally.score)
        return seats

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        signs = (label for label, it in self.meanings.items() if it == meaning[0])
        if self._by_sign and is_number(sign := next(signs, None)) and sign == 0:
            return (0,)
        return super().write(case, meaning)
