"""What the two poker exercises share: the ways to write a hand, and their detection."""

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from arbitre._exercises.builtin.card_words import UNKNOWN
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._model.exercise import InputConvention, Prober

_SHAPES = ("list", "text", "tuples", "int-tuples", "joined", "commas", "lists", "int-lists")

# Shapes that are lists of cards with a separator between rank and suit, such as "7 de pique".
LINKS = {"spaced": " ", "linked-by-de": " de ", "linked-by-of": " of "}

SHAPES = (*_SHAPES, *(f"{shape}-suit-first" for shape in _SHAPES[:4]), *LINKS)

# These are not searched for, but a file may show them.
_RARE_SHAPES = [f"{shape}-suit-first" for shape in _SHAPES[4:]]

# Ace, King, Queen, Jack and ten. The other ranks are digits.
_ENGLISH_RANKS = (
    *("A/K/Q/J/T", "A/K/Q/J/10", "a/k/q/j/t", "a/k/q/j/10", "1/K/Q/J/10", "1/K/Q/J/T"),
    *("A/K/Q/J/0", "Ace/King/Queen/Jack/10", "ace/king/queen/jack/10"),
)
_FRENCH_RANKS = (
    *("1/R/D/V/10", "A/R/D/V/10", "1/R/D/V/T", "A/R/D/V/T", "As/R/D/V/10", "14/R/D/V/10"),
    *("1/r/d/v/10", "a/r/d/v/10", "1/r/d/v/t", "a/r/d/v/t", "1/R/D/V/X", "A/R/D/V/X"),
    *("1/R/D/V/0", "As/Roi/Dame/Valet/10", "as/roi/dame/valet/10", "AS/ROI/DAME/VALET/10"),
)
_NUMBERED_RANKS = ("14/13/12/11/10", "1/13/12/11/10")

# Spades, hearts, diamonds and clubs.
_ENGLISH_SUITS = (
    *("s/h/d/c", "S/H/D/C"),
    *("spades/hearts/diamonds/clubs", "Spades/Hearts/Diamonds/Clubs"),
)
_FRENCH_SUITS = (
    *("p/c/k/t", "P/C/K/T", "pique/coeur/carreau/trefle", "pique/cœur/carreau/trèfle"),
    *("pique/coeur/carreau/trèfle", "Pique/Coeur/Carreau/Trefle", "Pique/Cœur/Carreau/Trèfle"),
    "Pique/Coeur/Carreau/Trèfle",
)
_OTHER_SUITS = ("♠/♥/♦/♣", "3/2/1/0", "4/3/2/1")

NOTATIONS = {
    "en": {"ranks": _ENGLISH_RANKS[0], "suits": _ENGLISH_SUITS[0]},
    "fr": {"ranks": _FRENCH_RANKS[0], "suits": _FRENCH_SUITS[0]},
}

PARTS = {
    "shape": SHAPES,
    "ranks": (
        *(*_ENGLISH_RANKS[:2], *_FRENCH_RANKS[:4], *_NUMBERED_RANKS),
        *(*_ENGLISH_RANKS[2:], *_FRENCH_RANKS[4:]),
    ),
    "suits": (
        *(_ENGLISH_SUITS[0], _FRENCH_SUITS[0], _ENGLISH_SUITS[1], *_FRENCH_SUITS[1:]),
        *(*_OTHER_SUITS, *_ENGLISH_SUITS[2:]),
    ),
}

PARAMETERS = r"hand|main|card|carte|jeu|joueur|player"
WORDS = r"poker|flush|straight|brelan|quinte|full.?house|of.a.kind"
HELPERS = r"flush|straight|pair|kind|full|kicker|high|tie|brelan|suite|quinte|carre|egal|depart"

# The most probes that hold A-2-3-4-5, which a function may get right only when the ace is "1".
_LOW_ACE_PROBES = 2


def hand(ranks: str, suits: str = "shdcs") -> bytes:
    """Card ids, for writing probes."""
    pairs = zip(ranks, suits, strict=True)
    return bytes(4 * "23456789TJQKA".index(rank) + "cdhs".index(suit) for rank, suit in pairs)


#: One hand of each category, weakest first, with no card above a nine and varied card orders.
EASY_HANDS = (
    *(hand("97532"), hand("44986"), hand("77335"), hand("66682"), hand("87654")),
    *(hand("98642", "hhhhh"), hand("55599"), hand("88883"), hand("76543", "ddddd")),
)

#: A flush in each suit, then four cards of each suit with one of each other.
SUIT_HANDS = (
    *(hand("97643", suit * 5) for suit in "shdc"),
    *(hand("97643", 2 * main + odd + 2 * main) for main, odd in itertools.permutations("shdc", 2)),
)


@functools.lru_cache(maxsize=256)
def deck(shape: str, ranks: str, suits: str) -> tuple[Any, ...]:
    """Each card in a notation, by its id."""
    words: list[Any] = [*ranks.split("/"), *"98765432"][12::-1] + suits.split("/")[::-1]
    if "int-" in shape:
        words = [int(word) if word.isdecimal() else word for word in words]
    step = -1 if "suit-first" in shape else 1
    pairs = [card[::step] for card in itertools.product(words[:13], words[13:])]
    keeps_pairs = "tuples" in shape or "lists" in shape
    return tuple(pairs if keeps_pairs else map(LINKS.get(shape, "").join, pairs))


def hand_writer(takes: InputConvention) -> Callable[[bytes], Any]:
    shape = takes["shape"].removesuffix("-suit-first")
    cards = deck(takes["shape"], takes["ranks"], takes["suits"])
    if shape.endswith("lists"):
        return lambda ids: [list(cards[id]) for id in ids]
    separator = {"text": " ", "joined": "", "commas": ","}.get(shape)

    def listed(ids: bytes) -> list[Any]:
        if len(ids) != 5:
            return [cards[id] for id in ids]
        # Unrolled to be three times as fast: the loop costs about as much as a learner's function.
        a, b, c, d, e = ids
        return [cards[a], cards[b], cards[c], cards[d], cards[e]]

    return listed if separator is None else lambda ids: separator.join(listed(ids))


def narrowed(takes: InputConvention, words: InputConvention) -> InputConvention:
    """A convention with some words replaced. Ranks that these leave unknown stay as they were."""
    both = {**takes, **words}
    if UNKNOWN in words.get("ranks", ""):
        pairs = zip(words["ranks"].split("/"), takes["ranks"].split("/"), strict=False)
        ranks = [other if own == UNKNOWN else own for own, other in pairs]
        both["ranks"] = "/".join(ranks)
    return both


def _has_low_ace(case: bytes) -> bool:
    return any({id // 4 for id in ids} == {0, 1, 2, 3, 12} for ids in (case[:5], case[5:]))


def _suits_for(ranks: str) -> Sequence[str]:
    if ranks in _ENGLISH_RANKS:
        return _ENGLISH_SUITS
    return _FRENCH_SUITS if ranks in _FRENCH_RANKS else (*_FRENCH_SUITS[:2], *_ENGLISH_SUITS[:2])


class PokerNotation(GameNotation):
    #: Easy probes have no card above a nine. The others show how ranks and suits are written.
    easy_probes: list[bytes]
    rank_probes: list[bytes]
    suit_probes: list[bytes]

    def __init__(self) -> None:
        self.probes = self.rank_probes + self.easy_probes

    def parse(self, word: str) -> dict[str, str]:
        names = word.split("/")
        if all(names) and len(set(names)) == len(names):
            if len(names) == 4:
                return {"suits": word}
            if len(names) == 5:
                return {} if set(names) & set("23456789") else {"ranks": word}
            if len(names) == 13:
                return {"ranks": word}
        if word in _RARE_SHAPES:
            return {"shape": word}
        return NOTATIONS.get(word) or super().parse(word)

    @property
    def words(self) -> list[str]:
        return [*self.parts["form"], *SHAPES, *NOTATIONS, _ENGLISH_RANKS[1], _ENGLISH_SUITS[1]]

    def spell(self, takes: InputConvention) -> str:
        spelled = super().spell(takes)
        for name, notation in NOTATIONS.items():
            spelled = spelled.replace(f" {' '.join(notation.values())}", f" {name}")
        return spelled

    def narrowed(self, takes: InputConvention, words: InputConvention) -> InputConvention:
        return narrowed(takes, words)

    def detect(self, prober: Prober) -> InputConvention:
        # Low cards are written alike in every language, so they show the shape alone.
        shapes = prober.best(self.vary([NOTATIONS["en"]], "form", "shape"), self.easy_probes)
        if 3 * prober.misses(shapes[0], self.easy_probes)[0] > len(self.easy_probes):
            others = self.vary([NOTATIONS["en"]], "suits", "form", "shape")
            shapes = prober.best(itertools.chain(shapes, others), self.easy_probes)
        if prober.misses(shapes[0], self.easy_probes)[0] == len(self.easy_probes):
            return shapes[0]
        # Many functions are wrong only on A-2-3-4-5, so try the usual letters without it first.
        high_probes = [probe for probe in self.probes if not _has_low_ace(probe)]
        usual = itertools.takewhile(
            lambda takes: takes["ranks"] not in _NUMBERED_RANKS, self._with_ranks(shapes[:1])
        )
        takes = prober.best(usual, high_probes)[0]
        if prober.misses(takes, high_probes)[0]:
            takes = self._search_all_ranks(prober, shapes[:4])
        return self._with_suits(prober, self._with_lettered_ace(prober, takes))

    def _search_all_ranks(self, prober: Prober, shapes: list[InputConvention]) -> InputConvention:
        takes = prober.best(self._with_ranks(shapes), self.probes)[0]
        if not prober.misses(takes, self.probes)[0]:
            return takes
        # Low cards may have hidden the shape: "7h" is indexed like ("7", "h"), but "10h" is not.
        tried = {shape["shape"] for shape in shapes}
        untried = [other for other in self.vary([takes], "shape") if other["shape"] not in tried]
        fitting = [other for other in untried if not prober.misses(other, self.easy_probes)[0]]
        return prober.best([takes, *self._with_ranks(fitting[:2])], self.probes)[0]

    def screen(self, prober: Prober) -> tuple[InputConvention, list[bytes]]:
        usual = [{**NOTATIONS["en"], "shape": shape} for shape in SHAPES[:5]]
        takes = prober.best(self.vary(usual, "form"), self.easy_probes)[0]
        if 2 * prober.misses(takes, self.easy_probes)[1] > len(self.easy_probes):
            common_suits = (*self.parts["suits"][1:5], _OTHER_SUITS[0])
            others = [{**base, "suits": suits} for suits in common_suits for base in usual[:4]]
            takes = prober.best([takes, *self.vary(others, "form")], self.easy_probes)[0]
        return takes, self.easy_probes

    def _with_ranks(self, bases: list[InputConvention]) -> Iterable[InputConvention]:
        for takes in self.vary(bases, "ranks"):
            if takes["suits"] == _ENGLISH_SUITS[0] and takes["ranks"] in _FRENCH_RANKS:
                yield {**takes, "suits": _FRENCH_SUITS[0]}
            yield takes

    def _with_lettered_ace(self, prober: Prober, takes: InputConvention) -> InputConvention:
        """Prefer "A" to "1" for a wrong function that accepts both, even if "1" does a bit better.

        A table of ranks often holds "1" only to put each rank at its own index.
        """
        lettered = {**takes, "ranks": "A" + takes["ranks"].removeprefix("1")}
        misses = prober.misses(takes, self.probes)[0]
        if not misses or lettered["ranks"] not in self.parts["ranks"]:
            return takes
        its_misses, unanswered = prober.misses(lettered, self.probes)
        is_near = not unanswered and its_misses <= misses + _LOW_ACE_PROBES
        return prober.best([lettered], self.probes)[0] if is_near else takes

    def _with_suits(self, prober: Prober, takes: InputConvention) -> InputConvention:
        """Choose the suits, preferring those on which the function is wrong for just one pair.

        A table of suits with one wrong entry often lets unknown letters through. The function
        is then right in every notation but its own, which would hide its mistake.
        """
        probes = self.suit_probes + self.probes
        likely = [{**takes, "suits": suits} for suits in _suits_for(takes["ranks"])]
        likely.sort(key=lambda candidate: candidate["suits"] != takes["suits"])
        # In a text, a digit for the suit would run into the rank.
        is_text = "tuples" not in takes["shape"] and "lists" not in takes["shape"]
        others = self.vary([takes], "suits")
        others = (own for own in others if not (is_text and own["suits"][0].isdecimal()))
        best = prober.best([*likely, takes, *others], probes)[0]
        fewest, unanswered = prober.misses(best, probes)
        one_pair_of_suits = len(self.suit_probes) // 8
        # Skip suits in words: a function that reads one letter confuses "coeur" and "carreau".
        for candidate in (other for other in likely if len(other["suits"]) == len("p/c/k/t")):
            misses, its_unanswered = prober.misses(candidate, probes)
            if its_unanswered == unanswered and misses == fewest + one_pair_of_suits:
                return prober.best([candidate], probes)[0]
        return best

    def alternatives(self, takes: InputConvention) -> Iterable[InputConvention]:
        return itertools.chain(self.vary([takes], "ranks"), self.vary([takes], "shape"))

    def is_unlikely(self, takes: InputConvention) -> bool:
        # A function that also reads letters was most likely written for them.
        return takes["ranks"].startswith("14/")

    def rivals(self, takes: InputConvention) -> tuple[Iterable[InputConvention], list[bytes]]:
        rivals: list[InputConvention] = []
        # `card[0]` is the rank of ("10", "h"), but not of "10h".
        is_lettered = takes["ranks"] in (*_ENGLISH_RANKS, *_FRENCH_RANKS)
        only_ten_is_long = is_lettered and len(takes["ranks"]) == len("A/K/Q/J/10")
        if takes["shape"] == "tuples" and only_ten_is_long:
            rivals.append({**takes, "shape": "list"})
        if self.is_unlikely(takes):
            rivals += [{**takes, "ranks": ranks} for ranks in ("1/R/D/V/10", "1/K/Q/J/10")]
        elif takes["ranks"] not in _NUMBERED_RANKS:
            others = _FRENCH_RANKS[:4] if takes["ranks"] in _ENGLISH_RANKS else _ENGLISH_RANKS[:2]
            rivals += [{**takes, "ranks": ranks, "suits": _suits_for(ranks)[0]} for ranks in others]
        return rivals, self.rank_probes + self.suit_probes
