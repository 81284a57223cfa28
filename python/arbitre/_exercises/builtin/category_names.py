"""The names that people give to the poker categories, in French and English."""

import functools
import re
from collections.abc import Iterator

from arbitre._exercises.builtin.labels import Label, Named
from arbitre._exercises.wording import meant, words

ROYAL = 9

#: "Quinte" is a straight for some, and a straight flush for others.
QUINTE = Named(-1)

# What may join the two parts of a category, as in "Brelan et paire".
_AND = r" (?:(?:et|and|plus|avec|with) (?:(?:une?|a|one) )?)?"

_NAMES = {
    0: r"high(?:est)? ?card|no pair|nothing|bust|(?:carte (?:la plus )?|plus )(?:haute|forte)"
    r"|haute carte|carte isolee|hauteur|rien|(?:pas de|sans|aucune) (?:paire|combinaison)",
    1: r"(?:one|une|1|simple) ?paire?|paire?|jacks or better|valets ou mieux",
    2: r"(?:two|2|deux|doubles?) ?paire?s?|paires? doubles?",
    3: r"(?:three|3) ?(?:of ?a? ?)?kind|brelan|trips|triple|set\b",
    4: r"straight|suite|sequence|wheel|broadway",
    5: r"flush|couleur",
    6: rf"full|main pleine|boat|(?:brelan|three of a kind){_AND}pair|paire?{_AND}(?:brelan|three)",
    7: r"(?:four|4) ?(?:of ?a? ?)?kind|carre(?!au)|quad|square",
    8: r"(?:straight|quinte|suite) ?(?:(?:a la|de|en|de meme) )?(?:flush?|couleur|coloree)"
    rf"|(?:straight|quinte|suite){_AND}(?:flush|couleur)|(?:flush|couleur){_AND}(?:straight|suite)"
    r"|steel wheel|running flush",
    QUINTE.meaning: r"quinte",
}

# These count only if no name above is found, so that "Ace-high straight" is a straight.
_FALLBACK_NAMES = {0: r"high|haute|aucune?$", 3: r"three$", 7: r"four$|poker$"}

_PATTERNS = [
    [(re.compile(rf"\b(?:{names})"), meaning) for meaning, names in table.items()]
    for table in (_NAMES, _FALLBACK_NAMES)
]

# What denies the name that follows, as in "Not even a pair".
_DENIAL = re.compile(r"\b(?:pas|ni|sans|aucune?|no|not|nor|without)(?: (?:de|une?|a|even))* $")
_DENIAL_LENGTH = 30

# The names of the high card that leave room for another, as in "Pas de paire, mais une suite".
_NO_PAIR = ("no pair", "pas de paire", "sans paire", "aucune paire")

# Names that hold the name of another category.
_LONG_NAMES = ("double paire", "deux paires", "two pair", "quinte flush", "straight flush")

_RANK_WORDS = re.compile(
    r"\b(?:\d+|[akqjtrdv]|as|aces?|rois?|kings?|dames?|queens?|valets?|jacks?|de|of|aux?|par"
    r"|les?|la|et|and)\b"
)


@functools.lru_cache(maxsize=4096)
def category_in(text: str) -> Label | None:
    """The label of the first category name in a text. Of two at one place, the longer wins."""
    plain = words(text)
    # "Doubel paire" is no pair, though it holds the word.
    if " " in plain and (name := meant(plain, _LONG_NAMES, 0.85)) and _named(plain) != _named(name):
        return None
    return _named(plain)


def _named(plain: str) -> Label | None:
    for patterns in _PATTERNS:
        if found := sorted(_affirmed(plain, patterns), key=lambda pair: pair[0] in _NO_PAIR):
            meaning = found[0][1]
            is_royal = "royal" in plain and meaning in (5, 8, QUINTE.meaning)
            return Named(ROYAL if is_royal else meaning)
    if "royal" in plain:
        return Named(ROYAL)
    # Drop the ranks after an unknown name, so that all hands of its category share one label.
    name, _, detail = plain.partition(" ")
    if detail and len(name) > 3 and not _RANK_WORDS.sub("", detail).strip():
        return name
    return None


def _affirmed(plain: str, patterns: list[tuple[re.Pattern[str], int]]) -> Iterator[tuple[str, int]]:
    """Each name that is neither denied nor part of a longer one, with its meaning."""
    found = {match: meaning for regex, meaning in patterns for match in regex.finditer(plain)}
    end = 0
    for match in sorted(found, key=lambda match: (match.start(), -match.end())):
        before = plain[max(match.start() - _DENIAL_LENGTH, 0) : match.start()]
        if match.start() >= end and not _DENIAL.search(before):
            yield match[0], found[match]
        end = max(end, match.end())
