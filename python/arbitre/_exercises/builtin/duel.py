"""Reads the answer to "which of two contenders wins?" as FIRST, SECOND or NEITHER."""

import functools
import re
from collections.abc import Sequence

from arbitre._exercises.builtin.answer_places import lines_of
from arbitre._exercises.builtin.labels import (
    VOID,
    Label,
    Labels,
    Meanings,
    Named,
    Tally,
    head,
)
from arbitre._exercises.builtin.notation import Flaw
from arbitre._exercises.wording import words
from arbitre._model.exercise import Answers, Returns

FIRST, SECOND, NEITHER = 0, 1, 2

_TIE = re.compile(
    r"\b(tie[ds]?|draw|drawn|split|chop|equals?|equality|same|both|egal\w*|equivalent\w*|nul|nulle"
    r"|ex ?a?equo|partage\w*|stalemate|personne|nobody|neither|no winner|no one|aucun"
    r"|(?:aucune|pas de) (?:gagnante?|vainqueur|main)|^aucune$"
    r"|(?:winner|gagnante?|vainqueur) (?:none|aucune))\b"
)
_VERDICT = re.compile(
    # "Ont battu" and "defeated the Saxons" are wins, but "sont battus" and "defeated by" are not.
    r"\b(?:(?P<won>(?:a|ont|has|have) (?:battu|vaincu|defait|ecrase|aneanti|beaten|defeated)"
    r"|(?<!is )(?<!are )(?<!was )(?<!were )(?<!been )defeated(?= (?!by|in|after)\w)"
    r"|win\w*|won|beats?|victo\w*|better|best|stronger|higher|defeats|defeat(?= the)|gagn\w*"
    r"|triomph\w*|triumph\w*|prevail\w*"
    r"|\w*emport\w*|bat|battent|vainqu\w*|meilleure?|(?<!moins )forte?|superieure?)"
    r"|los[est]\w*|beaten|defeat|defeated|worse|weaker|lower|perd\w*|battue?s?|defait\w*"
    r"|vaincue?s?|(?:plus faible|moins forte?|moins bonne)|inferieure?)\b"
)

# What denies a verdict: before it, as in "does not win", or after it, as in "wins: False".
_NOT_BEFORE = re.compile(r"(?:\bnot|n t|\bpas) (?:been |ete )?$")
_NOT_AFTER = re.compile(r" (?:pas\b|(?:false|faux|no|non)$)")

# The sign between two contenders, which is no part of an arrow or of a rule.
_RELATION = re.compile(r"(?<!\S)(?:[<>]|==?)(?!\S)")

# The words that may come before a bare verdict, as in "You win" or "Vous avez perdu".
_LEAD_IN = re.compile(r"^(?:(?:you|i|we|it s|a|vous|avez|tu|as|j|ai|c est|une?) )+")

# A function with more distinct numbers than this returns a difference, of which the sign counts.
_MAX_NUMBERS = 4

# Such as "Player 1" or "Les Saxons".
_WORDS_OF_A_NAME = 2

_MAX_LOOKED_AT = 50


def deciding_clause(text: str, contender: re.Pattern[str]) -> str:
    """The part of a sentence that gives the verdict: others may only describe the contenders."""
    verdict = _VERDICT.search(plain := words(text))
    if _TIE.search(plain) or (verdict and _NOT_AFTER.fullmatch(plain, verdict.end())):
        return text
    for breaks in (r"[.,;!|]\s|\s[-=]+>?\s", r":"):
        clauses = ((clause, words(clause)) for clause in re.split(breaks, text))
        found = (
            own for own, plain in clauses if _VERDICT.search(plain) and contender.search(plain)
        )
        text = next(found, text)
    return text


@functools.lru_cache(maxsize=4096)
def has_verdict(line: str) -> bool:
    return bool(_VERDICT.search(words(line)) or _TIE.search(words(line)))


def winner(text: str, contenders: list[int]) -> Named | None:
    """Who wins according to a sentence, given the contenders that it names, in order."""
    verdict = _VERDICT.search(text.replace("no winner", ""))
    if _TIE.search(text) and not (verdict and len(set(contenders)) == 1):
        return Named(NEITHER)
    if not contenders:
        return None
    has_lost = verdict and not _is_a_win(verdict)
    return Named(1 - contenders[0] if has_lost else contenders[0])


def verdict_alone(text: str) -> Named | None:
    """Who wins according to a bare "Win" or "Perdu", taken to be about the first contender."""
    verdict = _VERDICT.match(_LEAD_IN.sub("", text))
    return Named(FIRST if _is_a_win(verdict) else SECOND) if verdict else None


def _is_a_win(verdict: re.Match[str]) -> bool:
    text = verdict.string
    is_denied = _NOT_BEFORE.search(text[: verdict.start()]) or _NOT_AFTER.match(text, verdict.end())
    return bool(verdict["won"]) != bool(is_denied)


def gist(value: object, _: None) -> str | None:
    """The last verdict without its detail, such as "Alice wins", or the sign in "A > B"."""
    lines = lines_of(value)
    for plain in map(words, filter(has_verdict, reversed(lines))):
        verdict = _VERDICT.search(plain)
        if verdict is None or _TIE.search(plain):
            return "tie"
        return plain[: verdict.end()] if verdict.start() else " ".join(plain.split()[:3])
    signs = _RELATION.findall(lines[-1]) if lines else []
    return signs[0] if len(signs) == 1 else None


class Duel(Labels):
    _by_sign = _wants_numbers = False
    _is_understood = True

    def label(self, case: bytes, answer: object) -> Label:
        if self._wants_numbers and type(answer) is str:
            return VOID
        label = super().label(case, answer)
        if self._by_sign and isinstance(label, int | float):
            return (label > 0) - (label < 0)
        return label

    def flaw(self, value: str | float) -> Flaw | None:
        if not self._wants_numbers:
            return super().flaw(value) if self._is_understood else None
        number = super().label(b"", value)
        if not isinstance(value, str) or not isinstance(number, int | float):
            return None
        return Flaw("wrong-type", bytes([self.meanings[(number > 0) - (number < 0)]]))

    def is_commentary(self, line: str) -> bool:
        """Whether a line only describes a contender, as "Player 2: a pair" does."""
        caption, _, rest = line.replace("=", ":").partition(":")
        return bool(rest.strip()) and not has_verdict(line) and self._find_name(caption) is not None

    def statement(self, lines: Sequence[str]) -> str | None:
        return super().statement(lines) or super().statement(list(filter(has_verdict, lines)))

    def fit(self, answers: Answers, imposed: Returns | None) -> None:
        if imposed in ("sign", "negative-sign"):
            self._wants_numbers = not self.printed
            self._read_signs(1 if imposed == "sign" else -1)
        elif imposed == "names":
            self.meanings = self.known(self.tally(answers))
        elif imposed is not None and not isinstance(imposed, str):
            self.impose(imposed)
        else:
            self.detect(answers, self.tally(answers))

    def detect(self, answers: Answers, tally: Tally) -> None:
        numbers = [label for label in tally.labels if isinstance(label, int | float)]
        if len(numbers) > _MAX_NUMBERS and min(numbers) < 0 < max(numbers):
            self._by_sign = True
            tally = self.tally(answers)
            first = max(1, -1, key=lambda sign: tally.score({sign: FIRST, -sign: SECOND}))
            self._read_signs(first)
            return
        self.meanings = self.assign(tally)
        is_backwards = tally.score({Named(FIRST): SECOND, Named(SECOND): FIRST}) > 1.5
        if is_backwards and not any(map(self._is_plain_verdict, answers.given[:_MAX_LOOKED_AT])):
            # "Plus de Saxons !" names the loser and is right: its words are just not known.
            self._is_understood = False

    def _is_plain_verdict(self, answer: object) -> bool:
        """Whether its last name comes with a verdict, or with nothing that could turn it round."""
        naming = (line for line in reversed(lines_of(head(answer))) if self._find_name(line))
        line = next(naming, None)
        if line is None:
            return False
        caption, _, rest = line.rpartition(":")
        is_bare = len(words(rest).split()) <= _WORDS_OF_A_NAME and not self._find_name(caption)
        return has_verdict(line) or is_bare

    def meaning(self, label: Label) -> int | None:
        return super().meaning(label) if self._is_understood else None

    def _read_signs(self, first: int) -> None:
        self._by_sign, self.convention = True, "sign" if first > 0 else "negative-sign"
        self.meanings = {first: FIRST, -first: SECOND, 0: NEITHER}

    def known(self, tally: Tally) -> Meanings:
        """The labels whose meaning is fixed, whichever cases get them."""
        return tally.named()

    def assign(self, tally: Tally) -> Meanings:
        """The known labels, and those that best stand for a win by each contender."""
        known = self.known(tally)
        min_share = 0 if len(tally.labels) <= 2 * _MAX_NUMBERS else 0.2
        seats = tally.assign([FIRST, SECOND], known, min_share=min_share)
        # If a function ties too often, its label for ties may pass for a win. Try without it.
        tie = tally.commonest(NEITHER, lambda label: label not in known)
        if tie is not VOID and len(tally.labels) > 2:
            without = tally.assign([FIRST, SECOND], known | {tie: NEITHER}, min_share=min_share)
            if tally.score(without) > tally.score(seats) and {FIRST, SECOND} <= {*without.values()}:
                del without[tie]
                seats = without
        free = [label for label in seats if label not in known]
        if len(free) == 2:
            swapped = seats | {free[0]: seats[free[1]], free[1]: seats[free[0]]}
            seats = max(seats, swapped, key=tally.score)
        return seats

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        if self._by_sign and meaning[0] == NEITHER:
            return (0,)
        return super().write(case, meaning)
