"""Rank poker hands of 5 to 7 cards.

>>> classify("Rp 5t Dc Rt 5c")
<Category.TWO_PAIR: 2>
>>> showdown(["Ks Kh 9d 5c 2s", "Kd Kc 8h 5s 2d"]).describe("en")
"Player 1 wins (Pair of Kings): the Nine beats player 2's Eight."

Cards are one string or any iterable, in English or French, in any letter case:
"AsKsQsJsTs", "Rp 5t Dc Rt 5c", ["K♠", ("V", "p"), "dame de cœur", ...].

The suit c is cœur ♥ in French and clubs ♣ in English. The cards beside it
usually tell which; notation="fr" or notation="en" always does.

strengths and categories rank NumPy arrays of hands; equity gives hold'em odds.
"""

import enum as _enum
from collections.abc import Sequence as _Sequence

from arbitre._core import Card, Hand, Showdown, classify, compare, deal, showdown, strength
from arbitre._core import text as _text
from arbitre._core.odds import Equity, categories, encode, equity, sample, strengths

__all__ = [
    "Card",
    "Category",
    "Equity",
    "Hand",
    "Showdown",
    "Suit",
    "categories",
    "classify",
    "compare",
    "deal",
    "encode",
    "equity",
    "sample",
    "showdown",
    "strength",
    "strengths",
]

_Sequence.register(Hand)


class _LabelledIntEnum(_enum.IntEnum):
    """Formats as its `str()` on every Python, unless a number format is asked for."""

    def __format__(self, spec: str) -> str:
        as_number = spec.endswith(tuple("bcdeEfFgGnoxX%"))
        return format(int(self) if as_number else str(self), spec)


class Category(_LabelledIntEnum):
    """The nine kinds of hand, from 0 to 8. A royal flush is a STRAIGHT_FLUSH.

    `str()` and f-strings give the label.
    """

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    def label(self, lang: str | None = None) -> str:
        """The exercise's name for it. In French, "Quinte" is the straight flush."""
        return _text("poker-category", lang=lang, category=self.value)

    def __str__(self) -> str:
        return self.label()


class Suit(_LabelledIntEnum):
    """The four suits, from 0 to 3 as in card ids. `str()` gives the symbol."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return "♣♦♥♠"[self]
