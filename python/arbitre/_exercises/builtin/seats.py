"""The words for the two players of a deal: their names, their counts of wins, yes and no."""

import functools
import re

from arbitre._exercises.builtin import duel
from arbitre._exercises.builtin.answer_places import WHOLE_NUMBER, lines_of
from arbitre._exercises.builtin.duel import FIRST, SECOND
from arbitre._exercises.builtin.labels import Label, Named
from arbitre._exercises.wording import words

# The ways to name a player. Named groups match only the first, which `seat_in` relies on.
_SEAT = re.compile(
    r"\b(?:(?:joueur|joueuse|player|main|hand|jeu|seat)(?: (?:n|no|numero|number))? ?"
    r"|[jphm] ?(?=\d))"
    r"(?:(?P<zero>0)|(?P<first>1|one|une?|a(?! gagne| perdu| la))|2|two|deux|b)\b"
    r"|\b(?:(?P<early>first|1st|premiere?|1e?re?|left|gauche)"
    r"|seconde?|2nd|deuxieme|2e|2eme|right|droite)\b"
    r"|^(?:(?P<letter>a|one|un)|b|two|deux)(?: wins| gagne)?$"
    r"|(?:winner|gagnante?|vainqueur)(?: is| est)? (?:(?P<named>1)|2)\b"
    r"|^(?:(?P<leading>1)|2) (?:wins|gagne)"
)

#: The label of "Player 0". A function that says this may mean the second by "Player 1".
ZERO = Named(-1)

# An elapsed time, whose "seconde" is no seat and whose number is no count.
_DURATION = re.compile(
    r"\d[\d.,e-]{0,40} ?(?:s|[mµun]s|sec\w*|milli\w*|micro\w*)\b|(?<!\d)\d+\.\d+(?:e-\d+)?"
)

# The player whom a count is for, and how many words may stand between the two.
_OWNER = re.compile(
    r"\b(?:(?:player|joueur|[pj]) ?(?:(?P<first>1|one|un|a)|2|two|deux|b)"
    r"|(?:(?P<early>first|premier)|second|deuxieme) (?:player|joueur))\b"
)
_COUNT_AFTER = re.compile(r"(?: (?!de\b|of\b)[a-z]+){0,4} ([01])\b(?! [a-z]\b)")
_COUNT_BEFORE = re.compile(r"\b([01]) (?:[a-z]+ ){1,5}$")

_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "non", "faux"), False),
}


@functools.lru_cache(maxsize=4096)
def seat_in(text: str) -> Label | None:
    plain = words(duel.deciding_clause(_DURATION.sub("", text), _SEAT))
    found = list(_SEAT.finditer(plain))
    if found and found[0]["zero"]:
        return ZERO
    return duel.winner(plain, [FIRST if match.lastgroup else SECOND for match in found])


@functools.lru_cache(maxsize=4096)
def wins_in(line: str) -> dict[int, int]:
    """How many deals each player has won, of one, as in "p1: 0, p2: 1" or "1 win for player 1"."""
    plain = words(_DURATION.sub("", line))
    owners = list(_OWNER.finditer(plain))
    seats = [FIRST if owner.lastgroup else SECOND for owner in owners]
    counts = [_COUNT_AFTER.match(plain, owner.end()) for owner in owners]
    if not all(counts):
        counts = [_COUNT_BEFORE.search(plain[: owner.start()]) for owner in owners]
    return {seat: int(count[1]) for seat, count in zip(seats, counts, strict=True) if count}


def by_wins(value: object, _: None) -> object:
    """What the counts of a text say: a seat or a tie, or only whether the first player wins."""
    wins = {seat: count for line in lines_of(value) for seat, count in wins_in(line).items()}
    if len(wins) < 2:
        return wins.get(FIRST)
    return ("tie", "first", "second")[wins[FIRST] - wins[SECOND]]


def has_won(label: Label) -> bool | None:
    """What a count of wins says of one deal, as in 1 or "Total: 0"."""
    if not isinstance(label, str):
        return bool(label) if label in (0, 1) else None
    numbers = WHOLE_NUMBER.findall(_DURATION.sub("", label))
    return numbers == ["1"] if numbers in (["0"], ["1"]) else None


def yes_or_no(label: Label) -> bool | None:
    """The truth of a count, of True or of "yes", and of their opposites, which include None."""
    if isinstance(label, str) and has_won(label) is None:
        return _YES_OR_NO.get(words(label).rpartition(" ")[2])
    return False if label is None else has_won(label)
