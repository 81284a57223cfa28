"""Right code passes however it is written, and no way of writing hides a fault."""

import enum
import functools
import json
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest

from arbitre import check, poker
from learners import RIGHT, solution

score = solution("counting", "score")
sort = solution("rolls", "sort")
battle = solution("wall", "battle")

ENGLISH = [
    *("High card", "One Pair", "Two Pairs", "Three of a Kind", "Straight", "Flush"),
    *("Full House", "Four of a Kind", "Straight Flush"),
]
FRENCH = [
    *("carte haute", "PAIRE", "Deux paires", "brelan", "Quinte", "Couleur", "full", "carre"),
    "Quinte flush",
]
RANK_NAMES = "? Aces Twos Threes Fours Fives Sixes Sevens Eights Nines Tens Jacks Queens Kings Aces"


def category(hand):
    return score(hand)[0]


def is_royal(hand):
    return score(hand) == (8, [14, 13, 12, 11, 10])


def sign(first, second):
    ours, theirs = score(first), score(second)
    return (ours > theirs) - (ours < theirs)


def codes(report):
    return {finding.code for finding in report.findings}


# A convention shows as well without the largest topics.
LARGE = {
    "poker.classify": ["high-card", "pair", "two-pair", "three-of-a-kind", "flush"],
    "poker.compare": ["ranks", "kickers"],
    "dice421.sort": ["lists"],
    "shieldwall.battle": ["combined", "skalds", "priests"],
}


def passes(exercise, function):
    """It passes, and does again under the conventions that the report names."""
    skip = LARGE[exercise]
    # Every category's answer must be seen once.
    report = check(exercise, function, skip=() if exercise == "poker.classify" else skip)
    assert report.passed, report
    assert report.score == 1
    assert not report.findings
    assert not any("separate process" in note for note in report.to_dict()["notes"])
    json.dumps(report.to_dict())
    again = check(exercise, function, takes=report.takes, returns=report.returns, skip=skip)
    assert again.passed, again
    return report


@pytest.mark.parametrize(("exercise", "file", "name"), RIGHT)
def test_right_solutions_pass(exercise, file, name):
    assert check(exercise, solution(file, name)).passed


def reader(ranks, suits):
    """Strict: any other letter raises."""
    ranks = dict(zip([*range(2, 10), *ranks], "23456789TJQKA", strict=True))
    ranks |= {str(digit): str(digit) for digit in range(2, 10)}
    suits = dict(zip(suits, "shdc", strict=True))
    return lambda rank, suit: ranks[rank] + suits[suit]


def from_texts(ranks, suits):
    read = reader(ranks, suits)
    return lambda cards: [read(card[:-1], card[-1]) for card in cards]


def from_pairs(ranks, suits):
    read = reader(ranks, suits)
    return lambda cards: [read(*card) for card in cards]


HANDS = {
    "hand list A/K/Q/J/10 S/H/D/C": from_texts(["10", *"JQKA"], "SHDC"),
    "hand list fr": from_texts(["10", *"VDR1"], "pckt"),
    "hand list a/r/d/v/10 p/c/k/t": from_texts(["10", *"vdra"], "pckt"),
    "hand list A/R/D/V/10 ♠/♥/♦/♣": from_texts(["10", *"VDRA"], "♠♥♦♣"),
    "hand list 1/R/D/V/T s/h/d/c": from_texts("TVDR1", "shdc"),
    "hand text A/K/Q/J/T S/H/D/C": lambda text: from_texts("TJQKA", "SHDC")(text.split(" ")),
    "hand joined en": lambda text: [text[at] + text[at + 1] for at in range(0, 10, 2)],
    "hand tuples fr": from_pairs(["10", *"VDR1"], "pckt"),
    "hand int-tuples fr": from_pairs([10, *"VDR", 1], "pckt"),
    "hand int-tuples 1/13/12/11/10 p/c/k/t": from_pairs([10, 11, 12, 13, 1], "pckt"),
    "hand int-tuples 14/13/12/11/10 pique/coeur/carreau/trefle": from_pairs(
        [10, 11, 12, 13, 14], ["pique", "coeur", "carreau", "trefle"]
    ),
    "hand tuples As/Roi/Dame/Valet/10 Pique/Cœur/Carreau/Trèfle": from_pairs(
        ["10", "Valet", "Dame", "Roi", "As"], ["Pique", "Cœur", "Carreau", "Trèfle"]
    ),
    "hand list-suit-first en": lambda cards: [card[::-1] for card in cards],
}


@pytest.mark.parametrize("takes", HANDS)
def test_ways_to_take_a_hand(takes):
    read = HANDS[takes]
    report = check("poker.classify", lambda hand: category(read(hand)), skip=["pair", "flush"])
    assert report.passed, report
    assert report.takes == takes


class Kind(enum.Enum):
    HIGH_CARD, ONE_PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = (
        "abcdefghi"
    )


class Result(NamedTuple):
    value: int
    cards: list


CATEGORIES = {
    "english": lambda hand: "Royal Flush" if is_royal(hand) else ENGLISH[category(hand)],
    "quinte as a straight": lambda hand: FRENCH[category(hand)],
    "with detail": lambda hand: (
        f"{ENGLISH[category(hand)]} of {RANK_NAMES.split()[score(hand)[1][0]]}, high card first"
    ),
    "ace-high": lambda hand: f"Ace-high {ENGLISH[category(hand)]}".replace("High card", ""),
    "from two, with a royal": lambda hand: 2 + category(hand) + is_royal(hand),
    "backwards": lambda hand: 10 - category(hand) - is_royal(hand),
    "uneven": lambda hand: [0, 1, 2, 3, 4, 6, 9, 25, 50][category(hand)],
    "tuple": score,
    "number and name": lambda hand: (category(hand), ENGLISH[category(hand)]),
    "named tuple": lambda hand: Result(category(hand), hand),
    "enum": lambda hand: list(Kind)[category(hand)],
    "arbitre's enum": lambda hand: poker.Category(category(hand)),
    "numpy": lambda hand: np.int64(category(hand)),
    "own words": lambda hand: ["HC", "1P", "2P", "3K", "ST", "FL", "FH", "4K", "SF"][
        category(hand)
    ],
    "invisible character": lambda hand: "\u200b" + FRENCH[category(hand)].replace(" ", "\xa0"),
    "printed": lambda hand: print(f"ranks: {len(hand)}\nVous avez : {FRENCH[category(hand)]} !"),
    "printing as well": lambda hand: print("debug") or category(hand),
    "emptying its argument": lambda hand: (category(hand), hand.clear())[0],
    "five arguments": lambda a, b, c, d, e: category([a, b, c, d, e]),
}


@pytest.mark.parametrize("style", CATEGORIES)
@pytest.mark.slow
def test_ways_to_give_a_category(style):
    passes("poker.classify", CATEGORIES[style])


def answering(first, second, tie):
    return lambda ours, theirs: (tie, first, second)[sign(ours, theirs)]


class Referee:
    def __init__(self, answers):
        self.answers = answers

    def judge(self, first, second):
        return self.answers[sign(first, second)]


class OwnHand:
    def __init__(self, cards):
        self.value = score(cards)

    def __lt__(self, other):
        return self.value < other.value


def number(hand):
    kind, ranks = score(hand)
    return kind * 15**5 + sum(rank * 15 ** (4 - at) for at, rank in enumerate(ranks))


WINNERS = {
    "1, 2, None": answering(1, 2, None),
    "True, False, None": answering(True, False, None),
    "index": answering(0, 1, -1),
    "p1": answering("p1", "p2", "tie"),
    "from player 0": answering("Player 0", "Player 1", "Draw"),
    "Win": answering("Win", "Loss", "Tie"),
    "sentences": answering("Le joueur 2 a perdu", "La main 2 bat la main 1", "Égalité !"),
    "colours": answering("Black wins.", "White wins.", "Tie."),
    "with a reason": lambda a, b: (sign(a, b), ENGLISH[category(a)]),
    "printed": lambda a, b: print(answering("Joueur 1", "Joueur 2", "Match nul")(a, b)),
    "difference": lambda a, b: number(a) - number(b),
    "hand": lambda a, b: (None, a, b)[sign(a, b)],
    "sorted hand": lambda a, b: ("égalité", sorted(a), sorted(b))[sign(a, b)],
    "list of winners": lambda hands: [
        hand for hand in hands if score(hand.split()) == max(score(it.split()) for it in hands)
    ],
    "ten cards": lambda line: sign(line.split()[:5], line.split()[5:]),
    "key": number,
    "key, lowest wins": lambda hand: -number(hand),
    "class as a key": OwnHand,
    "method": Referee((0, 1, 2)).judge,
    "partial": functools.partial(Referee.judge, Referee("=><")),
}


@pytest.mark.parametrize("style", WINNERS)
@pytest.mark.slow
def test_ways_to_give_a_winner(style):
    passes("poker.compare", WINNERS[style])


def digits(roll):
    return "".join(map(str, roll))


SORTS = {
    "rolls ints highest-first": lambda rolls: [int(it) for it in sort([f"{it:d}" for it in rolls])],
    "rolls tuples lowest-first": lambda rolls: (
        tuple(map(int, it[::-1]))
        for it in sort([digits(tuple.__getitem__(roll, slice(None, None, -1))) for roll in rolls])
    ),
    "rolls strings highest-first": lambda rolls: print(*sort(rolls), sep="\n"),
    "text strings highest-first": lambda text: " > ".join(sort(text.split())),
}


@pytest.mark.parametrize("takes", SORTS)
def test_ways_to_sort(takes):
    assert passes("dice421.sort", SORTS[takes]).takes == takes


def test_a_key_may_be_a_place_in_the_order():
    order = sort(
        [f"{a}{b}{c}" for a in range(1, 7) for b in range(1, a + 1) for c in range(1, b + 1)]
    )
    assert passes("dice421.sort", order.index).takes.startswith("key-lowest-wins")


BATTLES = {
    "boolean": lambda v, s: battle(v, s) == "Vikings",
    "number": lambda v, s: 1 if battle(v, s) == "Saxons" else 2,
    "letter": lambda v, s: battle(v, s)[0],
    "sentence": lambda v, s: print(f"Tour 1...\nLes {battle(v, s).lower()} ont gagné !"),
    "loser named as such": lambda v, s: "Saxons lose" if battle(v, s)[0] == "V" else "Vikings lose",
    "lists": lambda v, s: battle([*v, *v.copy()[:0]], s),
    "saxons first": lambda s, v: battle(v, s) if set(v) <= set("JBCMS") else 1 / 0,
    "lower case": lambda v, s: battle(v.swapcase(), s.swapcase()),
}


@pytest.mark.parametrize("style", BATTLES)
def test_ways_to_fight(style):
    passes("shieldwall.battle", BATTLES[style])


def renamed(names, **changes):
    names = [changes.get(f"_{at}", name) for at, name in enumerate(names)]
    return lambda hand: names[category(hand)]


def through_a_wrong_suit_table(hand):
    suits = {"p": "s", "c": "h", "k": "h", "t": "c"}
    ranks = {"1": "A", "R": "K", "D": "Q", "V": "J", "10": "T"}
    return category(
        [ranks.get(it[:-1], str(it[0]).strip("AKQJT")) + suits.get(it[-1], it[-1]) for it in hand]
    )


HIDDEN_FAULTS = [
    ("poker.classify", renamed(FRENCH, _6="Brelan"), {"category-missing"}),
    ("poker.classify", renamed(FRENCH, _3="Full", _6="Brelan"), {"category-confused"}),
    ("poker.classify", renamed(FRENCH, _8="Quinte"), {"category-confused"}),
    ("poker.classify", renamed(ENGLISH, _7="Erreur"), {"stray-answer"}),
    ("poker.classify", renamed(range(9), _4=5, _5=4), {"categories-misordered"}),
    ("poker.classify", lambda h: None if is_royal(h) else category(h), {"no-answer"}),
    ("poker.classify", lambda h: -1 if is_royal(h) else category(h), {"stray-answer"}),
    ("poker.classify", lambda h: "??" if is_royal(h) else ENGLISH[category(h)], {"stray-answer"}),
    ("poker.classify", lambda h: (category(h), renamed(FRENCH, _6="Brelan")(h)), None),
    ("poker.classify", through_a_wrong_suit_table, {"suits-confused"}),
    ("poker.compare", answering(True, False, False), {"tie-missed"}),
    ("poker.compare", answering(2, 1, 0), {"loser-named"}),
    ("poker.compare", answering("Joueur 2", "Joueur 1", "Égalité"), {"loser-named"}),
    ("poker.compare", answering(1, -1, "error"), {"stray-answer"}),
    ("poker.compare", lambda a, b: (None, b, a)[sign(a, b)], {"loser-named"}),
    ("shieldwall.battle", lambda v, s: "SV"[battle(v, s) == "Saxons"], {"loser-named"}),
]


@pytest.mark.parametrize(("exercise", "function", "found"), HIDDEN_FAULTS)
@pytest.mark.slow
def test_detection_hides_no_fault(exercise, function, found):
    report = check(exercise, function)
    assert not report
    assert report.findings
    assert found is None or codes(report) == found, report


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        ("poker.classify", "Paire"),
        ("poker.compare", 0),
        ("poker.compare", True),
        ("dice421.sort", ["421"]),
        ("shieldwall.battle", "Saxons"),
    ],
)
def test_a_constant_passes_no_topic(exercise, answer):
    report = check(exercise, lambda *_: answer)
    assert report.score == 0
    assert codes(report) == {"unknown-convention"}


def test_a_convention_that_is_nearly_met_is_shown():
    table = "VALUES = {rank: value for value, rank in enumerate("
    swapped = solution(
        "counting", "compare", (table, 'VALUES = {"V": 12, "D": 11, "R": 13} | {' + table[10:])
    )
    report = check("poker.compare", swapped)
    assert report.passed
    (note,) = report.to_dict()["notes"]
    call = note.splitlines()[1].strip()
    first, second = eval(call, {"swapped": lambda *hands: hands})
    assert swapped(first, second) != poker.compare(first, second)


def test_dice_in_the_other_order_are_shown_if_nearly_right():
    careless = solution(
        "rolls",
        "sort",
        ("(int(die) for die in roll)", "sorted(map(int, roll))[::-1]"),
        ("0, roll)", "0, a, b, c)"),
    )
    report = check("dice421.sort", careless)
    assert report.passed
    (note,) = report.to_dict()["notes"]
    assert "lowest-first" in note
    assert "'124'" in note


def test_own_classes_get_an_adapter_that_works():
    def card(rank, suit):
        return SimpleNamespace(rank=rank, suit=suit)

    def mine(hand):
        return category([it.rank + it.suit for it in hand])

    (finding,) = check("poker.classify", mine).findings
    assert finding.code == "unknown-convention"
    assert "AttributeError" in finding.obtained
    adapter = next(line for line in finding.message.splitlines() if "lambda" in line)
    assert eval(adapter.strip(), {"check": check, "mine": mine, "MyCard": card}).passed


def test_what_is_imposed_is_enforced():
    compare = solution("counting", "compare")
    assert not check("poker.compare", compare, returns={1: "first", 2: "second", 0: "tie"})
    assert not check("poker.compare", compare, returns={-1: "first", 1: "second", 0: "tie"})
    assert not check("poker.compare", compare, takes="two-hands list fr")
    assert not check(
        "shieldwall.battle", BATTLES["boolean"], returns={False: "vikings", True: "saxons"}
    )
    assert not check("dice421.sort", sort, returns="in-place")


def test_any_notation_can_be_imposed():
    read = from_texts("ZBDKA", "1234")
    german = lambda hand: category(read(hand))  # noqa: E731
    assert check(
        "poker.classify", german, takes="A/K/D/B/Z 1/2/3/4", returns=dict(enumerate(poker.Category))
    )


def test_reading_with_arbitre_is_allowed():
    def parse(hand):
        return category([card.format("en").replace("10", "T") for card in poker.Hand(hand)])

    assert check("poker.classify", parse).passed
