"""The words for ranks and suits, and how to complete the few that a file shows."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

#: Stands for a rank whose spelling is left to detection.
UNKNOWN = "?"

ACE, TEN = 0, 4

# From the ace down. Each line is a whole way to write ranks, as far as it goes.
_RANK_LINES = [
    line.split()
    for line in (
        "a k q j 10 9 8 7 6 5 4 3 2",
        "a r d v t",
        "1 13 12 11 x",
        "14 13 12 11 0",
        "ace king queen jack ten nine eight seven six five four three two",
        "as roi dame valet dix neuf huit sept six cinq quatre trois deux",
        "un roi reine valet dix neuf huit sept six cinq quatre trois deux",
        "one king queen knave ten nine eight seven six five four three deuce",
        "01 13 12 11 10 09 08 07 06 05 04 03 02",
    )
]
_RANKS = {word: rank for line in _RANK_LINES for rank, word in enumerate(line)}
_FACES_OF_A_LANGUAGE = [set(line[1:4]) for line in _RANK_LINES]

#: Matches any rank, in any case.
RANK = "|".join(sorted([*_RANKS, "[1-9]"], key=len, reverse=True))

# Spades, hearts, diamonds and clubs.
_SUIT_LINES = [
    line.split()
    for line in (
        *("s h d c", "p c k t", "spades hearts diamonds clubs", "spade heart diamond club"),
        *("pique coeur carreau trefle", "piques coeurs carreaux trefles", "pi co ca tr"),
        *("p co ca t", "♠ ♥ ♦ ♣", "♤ ♡ ♢ ♧", "♠ ♡ ♢ ♣", "3 2 1 0", "4 3 2 1"),
    )
]


def plain(word: str) -> str:
    bare = unicodedata.normalize("NFD", word.lower().replace("œ", "oe"))
    return "".join(letter for letter in bare if not unicodedata.category(letter).startswith("M"))


def ranks_of(words: Collection[str]) -> dict[int, str] | None:
    """The word for each rank that is there, from the ace down, if all of them are ranks."""
    if "0" in words and all(word.isdecimal() for word in words):
        # The ranks are counted from the two, if not from the ace.
        return {12 - int(word): word for word in words} if max(map(int, words)) < 13 else None
    ranks = {_RANKS.get(plain(word), -1): word for word in words}
    return None if -1 in ranks or len(ranks) < len(set(words)) else ranks


def ranks_of_table(words: Sequence[str]) -> dict[int, str] | None:
    """The same for a table, which may hold padding, or the ace at both ends.

    A table that mixes two languages, as "TJDKA" does, is likelier a slip than a notation.
    """
    if ranks := ranks_of(words):
        faces = {plain(ranks[rank]) for rank in (1, 2, 3) if rank in ranks}
        is_whole = len(faces) == 3 and faces in _FACES_OF_A_LANGUAGE
        return ranks if is_whole or len(ranks) == 13 == sum(map(str.isdecimal, words)) else None
    if len(kept := [word for word in words if word.isalnum() and word not in "01"]) < len(words):
        return ranks_of_table(kept) if not all(map(str.isdecimal, kept)) else None
    # A language that we do not know still has its ranks in order.
    digits = list("23456789")
    for order in (words, [*words[1:], *words[:1]], words[::-1]):
        if len(set(order)) == len(order) == 13 and list(order[:8]) == digits:
            known = (_RANKS.get(plain(word), at) == at for at, word in enumerate(order[::-1]))
            return dict(enumerate(order[::-1])) if all(known) else None
    return None


def spell_ranks(shown: Mapping[int, str]) -> str:
    """As `takes` has them, with `UNKNOWN` for the high ranks that are not shown."""
    ranks = {rank: str(14 - rank) for rank in range(TEN + 1, 13)}
    if any(rank > TEN and word != ranks[rank] for rank, word in shown.items()):
        counted = [str(12 - rank) for rank in range(13)]
        lines = [counted, *(line for line in _RANK_LINES if len(line) == 13)]
        line = max(lines, key=lambda own: sum(plain(shown[at]) == own[at] for at in shown))
        whole = dict(enumerate(_in_the_case_of(shown.values(), line))) | dict(shown)
        return "/".join(whole[rank] for rank in range(13))
    return "/".join(shown.get(rank, UNKNOWN) for rank in range(TEN + 1))


def are_suits(words: Collection[str]) -> bool:
    """Whether these are four known suits, in one language."""
    return len(set(words)) == len(words) == 4 and _fit(tuple(_in_order(words))) == 4


def spell_suits(shown: Collection[str], tables: Iterable[Sequence[str]]) -> list[str] | None:
    """All four, from the file's own tables if need be, or else from the usual words."""
    choices: Iterator[Sequence[str]] = itertools.chain(
        [list(shown)], tables, (_in_the_case_of(shown, line) for line in _SUIT_LINES)
    )
    by_plain = {plain(word): word for word in shown}
    for words in choices:
        own = [by_plain.get(word, word) for word in words]
        if len(set(own)) == len(own) == 4 and set(shown) <= set(own):
            return _in_order(own)
    return None


def _in_order(suits: Collection[str]) -> list[str]:
    orders: list[tuple[str, ...]] = list(itertools.permutations(suits))
    return list(max(orders, key=lambda order: _fit(order)))


@functools.lru_cache(maxsize=4096)
def _fit(suits: tuple[str, ...]) -> int:
    words = [plain(suit) for suit in suits]
    return max(
        sum(bool(word) and known.startswith(word) for word, known in zip(words, line, strict=True))
        for line in _SUIT_LINES
    )


def _in_the_case_of(shown: Iterable[str], words: Sequence[str]) -> list[str]:
    text = " ".join(re.findall(r"[^\W\d]+", " ".join(shown)))
    change = str.upper if text.isupper() else str.title if text.istitle() else str.lower
    return list(map(change, words))
