"""poker.compare: say which of two hands wins."""

import dataclasses
import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from arbitre._exercises.builtin import adapters, answer_places, cards, duel, seats
from arbitre._exercises.builtin.answer_places import Part, Place
from arbitre._exercises.builtin.card_order import PokerSuite
from arbitre._exercises.builtin.cards import hand
from arbitre._exercises.builtin.duel import FIRST, NEITHER, SECOND, Duel
from arbitre._exercises.builtin.labels import VOID, Label, Meanings, Named, Tally, gives_up
from arbitre._exercises.builtin.locating import Locator
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._exercises.wording import words
from arbitre._model.calls import Calls, Opaque
from arbitre._model.exercise import (
    Answers,
    Evidence,
    InputConvention,
    Mistake,
    Reading,
    Returns,
    Signs,
)
from arbitre._model.text import Text, say

# The labels of an answer that holds the cards of the first hand, the second, or both.
_HANDS = (Named(10), Named(11), Named(12))


def _both_seats(deals: list[tuple[bytes, bytes]]) -> list[bytes]:
    return [case for first, second in deals for case in (first + second, second + first)]


def _disjoint(first: bytes, second: bytes) -> tuple[bytes, bytes] | None:
    """The two hands, with the suits of the second rotated until they share no card."""
    rotations = (bytes(id - id % 4 + (id + turn) % 4 for id in second) for turn in range(4))
    return next(((first, rotated) for rotated in rotations if not set(first) & set(rotated)), None)


def _deals(*pairs: str) -> list[bytes]:
    found = (_disjoint(*map(hand, pair.split())) for pair in pairs)
    return _both_seats([deal for deal in found if deal])


SIGNS = Signs(
    game="poker",
    names=r"compar|gagn|vainq|winner|wins|beats|best|meilleur|duel|versus|showdown|depart",
    parameters=rf"{cards.PARAMETERS}|^[hmjp][12]$",
    words=cards.WORDS,
    helpers=cards.HELPERS,
    arities=({2}, {1}),
    telling_parameters=("hands", "mains"),
)


class Deals(PokerSuite):
    name = "poker.compare"
    drawing = "deal"
    covers = "check-covers-deals", "check-covers-many-deals"
    backwards = "loser-named"
    blames = {
        **dict.fromkeys(("category-missing", "categories-misordered"), "categories"),
        **dict.fromkeys(("ranks-misordered", "rank-missing"), "ranks"),
        **dict.fromkeys(("tie-missed", "suit-decides"), "ties"),
        **dict.fromkeys(("ace-low-missed", "ace-low-ranked-high"), "ace-low"),
    }

    def luck(self, case: bytes) -> float:
        return 0 if self.answer(case)[0] == NEITHER else 0.5

    def seen(self, evidence: Evidence) -> dict[bytes, bytes]:
        """A function that only says "no" tells what it means once the hands change seats."""
        seen = super().seen(evidence)
        if not evidence.reading.omits_ties:
            return seen
        first, second, tie = (bytes([meaning]) for meaning in (FIRST, SECOND, NEITHER))
        refusals = {(first, second), (second, second), (tie, tie)}
        cases = (case for case in seen if (self.answer(case), seen[case]) in refusals)
        known = [case for case in cases if _swapped(case) in seen]
        return seen | {case: second if seen[_swapped(case)] == first else tie for case in known}

    def diagnose(self, evidence: Evidence, known: list[Mistake]) -> list[Mistake]:
        mistakes = super().diagnose(evidence, known)
        if not evidence.reading.omits_ties:
            return mistakes
        # Its "no" may be right in one seat, so the example is shown in the other.
        wrong = {evidence.answers.cases[at] for at in evidence.mistaken}
        said = dict(zip(evidence.answers.cases, evidence.meanings, strict=True))
        counted = [
            own
            for own in mistakes
            if own.code == "tie-missed" and said.get(own.example) == bytes([FIRST])
        ]
        return [
            dataclasses.replace(
                own,
                example=own.example if own.example in wrong else _swapped(own.example),
                rule=say("check-tie-counted") if own in counted else own.rule,
                count=min(own.count, len(wrong)),
                contrast=own.contrast if own.example in wrong else None,
            )
            for own in mistakes
        ]


def _swapped(case: bytes) -> bytes:
    return case[5:] + case[:5]


class Compare(cards.PokerNotation):
    parts = {"form": ("two-hands", "hands", "ten-cards", "key"), **cards.PARTS}
    conventions = ("names", "hand", "sign", "negative-sign", "first-wins", "printed")
    meanings = ("first", "second", "tie")
    adapter_example = "lambda first, second: {name}(MyHand(first), MyHand(second))"
    example = hand("KTQA5") + hand("J9942", "shdch")

    easy_probes = [
        *_both_seats(list(filter(None, map(_disjoint, cards.EASY_HANDS, cards.EASY_HANDS[1:])))),
        *_deals("98753 22456", "99874 33225", "99886 22234", "23457 23458", "33456 77234"),
        *_deals("22334 22556", "33345 77724", "23456 34567", "23457 23457", "99532 99532"),
    ]
    rank_probes = _deals(
        *("T7532 97642", "JJ432 TT876", "QQ432 JJ876", "KK432 QQ876", "AA432 KK876"),
        *("T9876 99932", "JT987 44432", "QJT98 44432", "KQJT9 44432", "AKQJT 44432"),
        *("A7532 K8642", "K7532 Q8642", "Q7532 J8642", "J7532 T8642", "AA432 99876"),
        *("AKQJ9 22345", "5432A 99876"),
    )
    suit_probes = _both_seats([(suited, hand("88522")) for suited in cards.SUIT_HANDS])

    def writer(self, takes: InputConvention) -> Callable[[bytes], tuple[Any, ...]]:
        write = cards.hand_writer(takes)
        writers: dict[str, Callable[[bytes], tuple[Any, ...]]] = {
            "two-hands": lambda case: (write(case[:5]), write(case[5:])),
            "hands": lambda case: ([write(case[:5]), write(case[5:])],),
            "ten-cards": lambda case: (write(case),),
            "key": lambda case: (write(case[:5]),),
        }
        return writers[takes["form"]]

    def new_calls(self, takes: InputConvention, cases: list[bytes]) -> Calls:
        if not self.is_key(takes):
            return super().new_calls(takes, cases)
        both = self.writer({**takes, "form": "two-hands"})
        return Calls(list(map(both, cases)), adapters.compare_by_key)

    def call_text(self, takes: InputConvention, name: str, case: bytes) -> str:
        if not self.is_key(takes):
            return super().call_text(takes, name, case)
        first, second = (GameNotation.call_text(self, takes, name, ids) for ids in (case, case[5:]))
        return f"a, b = {first}, {second}; (a > b) - (a < b)"

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        locator = Locator(lambda: _Winners(self, takes), _views, imposed, seats.by_wins)
        return locator.locate(answers)

    def opposite(self, meaning: bytes) -> bytes | None:
        return None if meaning[0] == NEITHER else bytes([1 - meaning[0]])

    def describe(self, meaning: bytes) -> Text:
        return say("check-seat", seat=self.meanings[meaning[0]])


def _views(part: Part) -> Iterator[Place]:
    if part.texts:
        yield part.place.viewed(seats.by_wins)
    yield from answer_places.text_views(part)
    if part.texts:
        yield part.place.viewed(duel.gist)
    yield from answer_places.points_views(part)


@functools.lru_cache(maxsize=16)
def _spellings(shape: str, ranks: str, suits: str) -> tuple[dict[Any, int], dict[str, int], str]:
    """The id of each card and of its bare text, and a pattern for any such text."""
    deck = cards.deck(shape, ranks, suits)
    texts = {_bare_text(card): id for id, card in enumerate(deck)}
    pattern = "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))
    return {card: id for id, card in enumerate(deck)}, texts, pattern


class _Winners(Duel):
    _only_hands = _listed = _lists_seats = False

    def __init__(self, notation: GameNotation, takes: InputConvention) -> None:
        super().__init__(notation, self._name_in)
        self._write = cards.hand_writer(takes)
        spellings = _spellings(takes["shape"], takes["ranks"], takes["suits"])
        self._ids, self._texts, self._any_card = spellings
        self._finds_hands = not notation.is_key(takes)

    def fit(self, answers: Answers, imposed: Returns | None) -> None:
        self._finds_hands &= imposed in (None, "hand")
        self._only_hands = imposed == "hand"
        self._listed = any(type(given) is list and len(given) == 1 for given in answers.given[:50])
        self._lists_seats = imposed is None and _are_lists_of_seats(answers)
        if imposed == "first-wins":
            self._read_yes_or_no()
        else:
            super().fit(answers, imposed)

    def detect(self, answers: Answers, tally: Tally) -> None:
        """A printed count of the first player's wins is right to leave a tie out."""
        super().detect(answers, tally)
        if not self.printed:
            return
        truths = {label: seats.has_won(label) for label in tally.labels}
        shares = Counter[tuple[bool | None, int]]()
        for (label, meaning), share in tally.shares.items():
            shares[truths[label], meaning] += share  # type: ignore[assignment]
        has_tie = NEITHER in self.meanings.values() and len(truths) > 2
        is_three_way = has_tie and tally.score(self.meanings) > shares[True, FIRST] + 1.9
        if set(truths.values()) != {True, False} or is_three_way:
            return
        if shares[True, FIRST] > shares[True, SECOND]:
            self._read_yes_or_no()

    def _read_yes_or_no(self) -> None:
        self.omits_ties, self.convention = True, "first-wins"
        self.meanings = {True: FIRST, False: SECOND}

    def read(self, answers: Answers) -> list[bytes | None]:
        meanings = super().read(answers)
        if not self.omits_ties:
            return meanings
        no, tie = bytes([SECOND]), bytes([NEITHER])
        pairs = zip(meanings, answers.expected, strict=True)
        return [tie if (own, due) == (no, tie) else own for own, due in pairs]

    def is_commentary(self, line: str) -> bool:
        return super().is_commentary(line) or bool(seats.wins_in(line))

    def _name_in(self, line: str) -> Label | None:
        seat = seats.seat_in(line)
        if seat is None and len(self._cards_in(line)) < 5:
            return duel.verdict_alone(words(line))
        return seat

    def _cards_in(self, value: object, depth: int = 0) -> list[int]:
        if isinstance(value, str):
            if value in self._ids:
                return [self._ids[value]]
            return [self._texts[card] for card in _found(self._any_card, value)]
        if isinstance(value, Opaque):
            return self._cards_in(value.shown) or self._cards_in(value.text)
        if not isinstance(value, (list, tuple)) or depth > 4:
            return []
        is_pair = len(value) == 2 and all(type(part) in (str, int) for part in value)
        if is_pair and tuple(value) in self._ids:
            return [self._ids[tuple(value)]]
        return [card for item in value for card in self._cards_in(item, depth + 1)]

    def label(self, case: bytes, answer: object) -> Label:
        if self._lists_seats and isinstance(answer, list | tuple) and len(answer) == 2:
            return Named(NEITHER)
        label = super().label(case, answer)
        if type(answer) is int or not self._finds_hands or type(label) is Named:
            return label
        if isinstance(answer, (list, tuple, str, Opaque)):
            # The answer may be a hand, a list of winners, or a tuple that starts with either.
            for part in (answer, answer[:1]) if isinstance(answer, tuple) else (answer,):
                ids = set(self._cards_in(part))
                if len(ids) < 5:
                    break
                for held, name in zip((case[:5], case[5:], case), _HANDS, strict=True):
                    if ids == set(held) and _may_name_winner(answer, name):
                        return name
        return label

    def meaning(self, label: Label) -> int | None:
        if label in _HANDS:
            return _HANDS.index(label)
        if self.omits_ties:
            return self.meanings.get(seats.yes_or_no(label))
        return FIRST if label == seats.ZERO else super().meaning(label)

    def known(self, tally: Tally) -> Meanings:
        known = {label: self.meaning(label) or FIRST for label in tally.named()}
        if seats.ZERO in known and Named(SECOND) not in known:
            known[Named(FIRST)] = SECOND
        # 1 and 2 are the seats' own numbers, so swapping them is a mistake and not a convention.
        if {1, 2} <= set(tally.labels):
            on_seats = [tally.commonest(seat, lambda _: True) for seat in (FIRST, SECOND)]
            if set(on_seats) == {1, 2} or tally.score({1: FIRST, 2: SECOND}) > 0.5:
                known |= {1: FIRST, 2: SECOND}
        return known

    def assign(self, tally: Tally) -> Meanings:
        if any(label in _HANDS for label in tally.labels) or self._only_hands:
            self.convention = "hand"
        if self._only_hands:
            meanings = {label: seat for label, seat in self.known(tally).items() if seat == NEITHER}
        else:
            meanings = super().assign(tally)
        if not self.convention and not {FIRST, SECOND} <= set(meanings.values()):
            return meanings
        if NEITHER not in meanings.values():
            tie = tally.commonest(
                NEITHER, lambda label: not (label in meanings or _is_error(label))
            )
            if tie is not VOID:
                meanings[tie] = NEITHER
            elif 0 not in meanings and set(meanings) in ({1, -1}, {1, 2}):
                meanings[0] = NEITHER
        return meanings

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        if self.omits_ties:
            due = meaning[0] == FIRST
            own = [part for part, label in self._labels.items() if seats.yes_or_no(label) is due]
            return (own[0],) if len(own) == 1 else ()
        if self.convention != "hand":
            return super().write(case, meaning)
        hands = [self._write(case[:5]), self._write(case[5:])]
        if meaning[0] != NEITHER:
            return ([hands[meaning[0]]] if self._listed else hands[meaning[0]],)
        ties = ((label,) for label, seat in self.meanings.items() if seat == NEITHER and not label)
        return (hands,) if self._listed else next(ties, ())


def _are_lists_of_seats(answers: Answers) -> bool:
    """Whether they hold one player each, but for those that hold both: [1], [2] and [1, 2]."""
    if answers.kinds.isdisjoint((list, tuple)):
        return False
    lists: list[Any] = [own for own in answers.given if type(own) in (list, tuple)]
    if not all(type(item) in (int, str) for own in lists for item in own):
        return False
    seats = {own[0] for own in lists if len(own) == 1}
    return len(seats) == 2 and all(set(own) == seats for own in lists if len(own) == 2)


def _may_name_winner(answer: Any, name: Named) -> bool:
    """Cards are mere detail after a number, and both hands in a tuple are a tie only as a pair."""
    if isinstance(answer, tuple | list) and isinstance(answer[0], int):
        return False
    return name != _HANDS[NEITHER] or not isinstance(answer, tuple) or len(answer) == 2


def _is_error(label: Label) -> bool:
    """Whether a label is a text such as "Error", which unlike None or "" cannot mean a tie."""
    return isinstance(label, str) and bool(label.strip()) and gives_up(label)


@functools.lru_cache(maxsize=4096)
def _found(any_card: str, text: str) -> tuple[str, ...]:
    return tuple(re.findall(any_card, _bare_text(text)))


def _bare_text(value: object) -> str:
    """Drop spaces, commas, quotes and brackets, so that a card is found however it is shown."""
    return re.sub(r"""[\s,'"()\[\]]""", "", str(value))
