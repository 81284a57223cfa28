"""Every finding code, topic, and word of `takes` and `returns`, through `check` alone."""

import itertools
import re

import pytest

from arbitre import check, dice421, poker
from learners import define, solution
from plain_wall import fight
from release import recorded

CLASSIFY = "poker.classify", "counting", "classify"
COMPARE = "poker.compare", "counting", "compare"
SORT = "dice421.sort", "rolls", "sort"
BATTLE = "shieldwall.battle", "wall", "battle"

TOPICS = {
    report["en"]["exercise"]: list(report["en"]["topics"])
    for report in recorded("reports").values()
}

NO_WHEEL = "ranks == [14, 5, 4, 3, 2]", "False"
STRAIGHT = "ranks[0] - ranks[4] == 4"
TIE = "    return 0\n"
BLOWS = (
    "on_south, on_north = blows(north, south), blows(south, north)\n"
    "        north, south = survivors(north, on_north), survivors(south, on_south)"
)
BLOWS_IN_TURN = (
    "south = survivors(south, blows(north, south))\n"
    "        north = survivors(north, blows(south, north))"
)

# For each code, a right solution and the edits that earn it.
MISTAKES = {
    "ace-low-missed": (CLASSIFY, NO_WHEEL),
    "wraparound-straight": (
        CLASSIFY,
        (STRAIGHT, "any(all((r - low) % 13 < 5 for r in ranks) for low in range(13))"),
    ),
    "category-confused": (CLASSIFY, ("(2, 2, 1): 2", "(2, 2, 1): 6")),
    "ranks-misordered": (CLASSIFY, ("TJQKA", "TQJKA")),
    "card-order-matters": (CLASSIFY, ("(counts[rank], rank)", "counts[rank]")),
    "ace-low-ranked-high": (COMPARE, NO_WHEEL, (STRAIGHT, f"{STRAIGHT} or {NO_WHEEL[0]}")),
    "categories-misordered": (COMPARE, ("return 5, ranks", "return 3.5, ranks")),
    "kickers-ignored": (COMPARE, ("return 5, ranks", "return 5, ranks[:1]")),
    "highest-card-first": (
        COMPARE,
        ("SHAPES[shape], ranks", "SHAPES[shape], sorted(VALUES[c[0]] for c in hand)[::-1]"),
    ),
    "tie-missed": (COMPARE, (TIE, "    return -1\n")),
    "suit-decides": (COMPARE, (TIE, "    return 1 if max(first) > max(second) else -1\n")),
    "seat-decides": (COMPARE, ("ours > theirs", "ours > theirs or (ours[0], theirs[0]) == (5, 8)")),
    "lowest-first": (SORT, (", reverse=True", "")),
    "two-aces-misplaced": (SORT, ("if b == 1:", "if False:")),
    "triple-misplaced": (SORT, ("if a == c:", "if False:")),
    "straight-misplaced": (SORT, ("(2, 0, roll)", "(1, 0, roll)")),
    "equal-points-unsorted": (SORT, ("key=key", "key=lambda roll: key(roll)[0]")),
    "rolls-lost": (SORT, ("sorted(rolls,", "sorted({key(r)[0]: r for r in rolls}.values(),")),
    "no-diagonal": (BATTLE, (", i + shift - 1, i + shift + 1", ",")),
    "blows-not-simultaneous": (BATTLE, (BLOWS, BLOWS_IN_TURN)),
    "walls-misaligned": (BATTLE, ("// 2", "* 0")),
    "skald-bonus-wrong": (BATTLE, ('letter != "S" and beside(attackers, i, "S")', "False")),
    "warrior-bonus-wrong": (BATTLE, ('"KE"', '"K"')),
    "priest-shield-wrong": (BATTLE, ('beside(defenders, j, "P")', "False")),
    "wrong-stats": (BATTLE, ('"B": 6', '"B": 8')),
    "unexplained": (BATTLE, ("if north else", "if north and len(vikings) != 7 else")),
    "raises": (CLASSIFY, ("return 8, ranks", "return 1 / 0")),
    "no-answer": (CLASSIFY, ("return score(hand)[0]", "return None")),
    "unknown-convention": (CLASSIFY, ("return score(hand)[0]", "return 'no idea'")),
    "calls-reference": (
        CLASSIFY,
        ("return score(hand)[0]", "import arbitre; return arbitre.poker.classify(hand)"),
    ),
}

# What most mistakes can do without, to keep the checks short.
SKIP = {
    "poker.classify": ["pair", "three-of-a-kind"],
    "poker.compare": ["kickers"],
    "dice421.sort": ["lists"],
    "shieldwall.battle": ["combined"],
}


def codes(report):
    return [finding.code for finding in report.findings]


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_keeps_its_code(code):
    (exercise, file, name), *edits = MISTAKES[code]
    skip = [] if code == "kickers-ignored" else SKIP[exercise]
    report = check(exercise, solution(file, name, *edits), skip=skip, timeout=30)
    assert code in codes(report), report
    assert list(report.topics) == [topic for topic in TOPICS[exercise] if topic not in skip]


def test_ranks_that_never_close_keep_their_code():
    def battle(vikings, saxons):
        return fight(vikings, saxons, True, False)[0]

    assert codes(check("shieldwall.battle", battle, timeout=30)) == ["ranks-not-closed"]


def test_a_changing_answer_keeps_its_code():
    classify, seen = solution(*CLASSIFY[1:]), set()

    def forgetful(hand):
        category = classify(hand)
        if category == 7 and str(hand) in seen:
            return 0
        seen.add(str(hand))
        return category

    assert "not-repeatable" in codes(check("poker.classify", forgetful, timeout=30))


def test_an_endless_loop_keeps_its_code():
    endless = define("def sort(rolls):\n    while True: pass", "sort")
    assert codes(check("dice421.sort", endless, timeout=0.1)) == ["timeout"]


# Each function below is right, and reads its arguments only as the words of `takes` describe them.
RANKS = ["A/K/Q/J/10", "14/13/12/11/10", "As/Roi/Dame/Valet/10"]
SUITS = ["S/H/D/C", "♠/♥/♦/♣", "pique/coeur/carreau/trefle"]
NOTATIONS = {"en": "A/K/Q/J/T s/h/d/c", "fr": "1/R/D/V/10 p/c/k/t"}


def number(word):
    return int(word) if word.isdecimal() else word


# How a card is written from its rank and suit, and how a hand is written from its cards.
HANDS = {
    "list": ("".join, list),
    "text": ("".join, " ".join),
    "joined": ("".join, "".join),
    "commas": ("".join, ",".join),
    "tuples": (tuple, list),
    "int-tuples": (lambda card: tuple(map(number, card)), list),
    "lists": (list, list),
    "int-lists": (lambda card: list(map(number, card)), list),
    "spaced": (" ".join, list),
    "linked-by-de": (" de ".join, list),
    "linked-by-of": (" of ".join, list),
}


def hand_reader(shape, notation):
    """From a hand in that form alone to cards such as "As"."""
    ranks, suits = (words.split("/") for words in NOTATIONS.get(notation, notation).split())
    write_card, write_hand = HANDS[shape.removesuffix("-suit-first")]
    step = -1 if shape.endswith("-suit-first") else 1
    pairs = itertools.product([*ranks, *"98765432"], suits)
    written = [write_card(pair[::step]) for pair in pairs]
    names = map("".join, itertools.product("AKQJT98765432", "shdc"))
    deck = dict(zip(map(repr, written), names, strict=True))
    pattern = "|".join(map(re.escape, written)) if write_hand is not list else ""

    def read(hand):
        cards = re.findall(pattern, hand) if pattern else hand
        assert write_hand(cards) == hand
        return [deck[repr(card)] for card in cards]

    return read


def assert_passes(exercise, function, topic, takes, returns):
    """On one topic, which also shows that `skip` accepts each of the others."""
    skip = [other for other in TOPICS[exercise] if other not in topic.split()]
    report = check(exercise, function, takes=takes, returns=returns, skip=skip, timeout=30)
    assert report.passed, report
    assert set(takes.split()) <= set(report.takes.split())
    # A report spells out "names" as a mapping.
    if isinstance(returns, str) and returns != "names":
        assert report.returns == returns
    assert list(report.topics) == topic.split()


SHAPES = [
    *HANDS,
    "list-suit-first",
    "text-suit-first",
    "tuples-suit-first",
    "int-tuples-suit-first",
]
SPELLINGS = [*NOTATIONS, *map(" ".join, zip(RANKS, SUITS, strict=True))]
CATEGORY_NAMES = [category.name.lower().replace("_", "-") for category in poker.Category]


@pytest.mark.parametrize(("shape", "notation"), list(zip(SHAPES, itertools.cycle(SPELLINGS))))
def test_each_way_to_write_a_hand(shape, notation):
    read, classify = hand_reader(shape, notation), solution(*CLASSIFY[1:])
    assert_passes(
        "poker.classify",
        lambda hand: classify(read(hand)),
        "four-of-a-kind",
        f"hand {shape} {notation}",
        dict(enumerate(poker.Category)),
    )


def test_each_call_and_answer_of_classify():
    score = solution("counting", "score")
    labels = [category.label("en") for category in poker.Category]

    def named(a, b, c, d, e):
        return labels[score([a, b, c, d, e])[0]]

    def numbered(ranks, suits):
        category, values = score([rank + suit for rank, suit in zip(ranks, suits, strict=True)])
        return category + (category == 8 and values[0] == 14)

    meanings = dict(enumerate([*CATEGORY_NAMES, "royal-flush"]))
    topics = "straight flush straight-flush"
    assert_passes("poker.classify", named, topics, "five-cards list en", "names")
    assert_passes("poker.classify", numbered, topics, "ranks-and-suits list en", meanings)


@pytest.mark.parametrize(
    ("call", "returns", "function"),
    [
        ("two-hands", "hand", "lambda a, b: [[a, b], [a], [b]][compare(a, b)]"),
        ("two-hands", "names", "lambda a, b: ['tie', 'first', 'second'][compare(a, b)]"),
        ("hands", "sign", "lambda hands: 3 * compare(*hands)"),
        ("ten-cards", "negative-sign", "lambda cards: compare(cards[5:], cards[:5])"),
        ("two-hands", {1: "first", 2: "second", 0: "tie"}, "lambda a, b: compare(a, b) % 3"),
        ("key", None, "score"),
    ],
)
def test_each_call_and_answer_of_compare(call, returns, function):
    function = eval(function, {name: solution("counting", name) for name in ("compare", "score")})
    assert_passes("poker.compare", function, "categories ties", f"{call} list en", returns)


def roll_key(write, *, lowest_first):
    """The rank of a roll that is written in that form alone."""
    step = -1 if lowest_first else 1
    ranks = {repr(write(roll.dice[::step])): roll.rank for roll in dice421.ROLLS}
    return lambda roll: ranks[repr(roll)]


ROLLS = {
    "strings": lambda dice: "".join(map(str, dice)),
    "ints": lambda dice: int("".join(map(str, dice))),
    "lists": list,
    "tuples": tuple,
    "dashes": lambda dice: "-".join(map(str, dice)),
}


@pytest.mark.parametrize(
    ("takes", "returns", "function"),
    [
        ("rolls lists lowest-first", "in-place", "lambda rolls: rolls.sort(key=key, reverse=True)"),
        (
            "rolls ints highest-first",
            "printed",
            "lambda rolls: print(sorted(rolls, key=key)[::-1])",
        ),
        ("arguments tuples highest-first", "list", "lambda *rolls: sorted(rolls, key=key)[::-1]"),
        ("text strings highest-first", "list", "lambda text: sorted(text.split(), key=key)[::-1]"),
        ("key dashes highest-first", None, "key"),
        ("key-lowest-wins strings lowest-first", None, "lambda roll: -key(roll)"),
    ],
)
def test_each_call_and_answer_of_sort(takes, returns, function):
    _, roll, order = takes.split()
    key = roll_key(ROLLS[roll], lowest_first=order == "lowest-first")
    assert_passes("dice421.sort", eval(function, {"key": key}), "plain triples", takes, returns)


WALLS = {
    "text": "".join,
    "list": list,
    "commas": ",".join,
    "spaces": " ".join,
    "brackets": lambda letters: f"[{','.join(letters)}]",
}


@pytest.mark.parametrize(
    ("takes", "returns", "answers"),
    [
        ("two-walls text upper-case", "names", ("Vikings", "Saxons")),
        ("saxons-first list upper-case", {7: "vikings", 8: "saxons"}, (7, 8)),
        ("walls commas lower-case", "sign", (1, -1)),
        ("two-walls spaces lower-case", "negative-sign", (-1, 1)),
        ("two-walls brackets upper-case", "names", ("Vikings", "Saxons")),
    ],
)
def test_each_call_and_answer_of_battle(takes, returns, answers):
    call, shape, case = takes.split()
    write, battle = WALLS[shape], solution(*BATTLE[1:])

    def read(wall):
        letters = re.findall("[a-z]" if case == "lower-case" else "[A-Z]", str(wall))
        assert write(letters) == wall
        return "".join(letters).upper()

    def two_walls(first, second):
        walls = (second, first) if call == "saxons-first" else (first, second)
        return answers[battle(*map(read, walls)) == "Saxons"]

    function = (lambda walls: two_walls(*walls)) if call == "walls" else two_walls
    assert_passes("shieldwall.battle", function, "basics", takes, returns)
