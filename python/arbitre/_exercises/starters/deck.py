"""Cards and hands for the poker starter's cases."""

import random
from collections.abc import Iterable, Sequence
from typing import Any

from arbitre import poker

ACE = 14
RANKS = range(2, ACE + 1)


class Deck:
    """Reads and deals the cards of one language. It deals the same hands on every machine."""

    def __init__(self, lang: Any) -> None:
        self._lang, self._random = lang, random.Random(0)

    def card(self, written: str) -> poker.Card:
        return poker.Card(written, notation=self._lang)

    def hand(self, written: list[str]) -> poker.Hand:
        return poker.Hand(written, notation=self._lang)

    def ranks(self, hand: list[str]) -> list[int]:
        return [self.card(card).rank for card in hand]

    def write(self, rank: int, suit: int) -> str:
        return poker.Card.from_id(4 * (rank - 2) + suit).format(self._lang)

    def cards(self, ranks: Iterable[int]) -> list[str]:
        return [self.write(rank, suit) for rank in ranks for suit in range(4)]

    def shuffled(self, items: Iterable[int]) -> list[int]:
        return sorted(items, key=lambda _: self._random.random())

    def of_ranks(self, ranks: Sequence[int], count: int = 1) -> list[list[str]]:
        """Hands in any order, of several suits."""
        hands: list[list[str]] = []
        while len(hands) < count:
            suits = {rank: self.shuffled(range(4)) for rank in sorted(set(ranks))}
            hand = [self.write(rank, suits[rank].pop()) for rank in self.shuffled(ranks)]
            hands += [hand] * (len({card[-1] for card in hand}) > 1)
        return hands

    def of_groups(self, *shapes: Sequence[int], count: int = 20) -> list[list[str]]:
        """Hands whose groups of equal ranks have these sizes."""
        hands = []
        for sizes in list(shapes) * count:
            groups = zip(self.shuffled(RANKS), sizes, strict=False)
            hands += self.of_ranks([rank for rank, size in groups for _ in range(size)])
        return hands

    def of_suits(self, pattern: Sequence[int], count: int) -> list[list[str]]:
        """Hands whose cards share a suit wherever the pattern has equal numbers."""
        hands = []
        for _ in range(count):
            suits, ranks = self.shuffled(range(4)), self.shuffled(RANKS)
            hands.append([self.write(ranks[at], suits[own]) for at, own in enumerate(pattern)])
        return hands
