"""Input reaches a learner's code in the learner's own way, and the whole solution is judged."""

import csv
import textwrap
from pathlib import Path

import pytest

from arbitre import check
from learners import define, source

KINDS = Path(__file__).parent / "kinds"

# One small file for each way of writing a solution. The truth is model-labelled.
with (KINDS / "truth.tsv").open(encoding="utf-8") as table:
    TRUTH = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

SCORE = source("counting").partition("\n\n\ndef classify")[0] + "\n\n"
NAMES = (
    "NAMES = 'high card,pair,two pair,three of a kind,straight,flush,full house,"
    "four of a kind,straight flush'.split(',')\n"
)


@pytest.fixture
def verdict(cli, tmp_path):
    """Of the first file, on the core of the cases."""

    def run(exercise, files):
        files = files if isinstance(files, dict) else {"work.py": files}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        ran = cli("check", exercise, tmp_path / next(iter(files)), "--json", "--budget", "0.01")
        if not ran.out or ran.json["mark"] is None:
            return "none", ran
        return "pass" if ran.json["passed"] else "fail", ran

    return run


@pytest.mark.parametrize("row", TRUTH, ids=lambda row: row["file"])
@pytest.mark.slow
def test_each_kind_of_solution_gets_its_true_verdict(verdict, row):
    got, ran = verdict(row["exercise"], (KINDS / row["file"]).read_text("utf-8"))
    assert got == row["verdict"], ran.out + ran.err


# Code around a right `score`, and a slip in that code alone.
AROUND = {
    "a hand written in the script": (
        "poker.classify",
        NAMES + "hand = ['Ks', 'Kd', '4c', '7h', 'Ts']\nlevel = score(hand)[0]\n"
        "if level == 6:\n    print('You have a full house')\n"
        "else:\n    print('You have', NAMES[level])\n",
        ("level == 6", "level in (5, 6)"),
    ),
    "one question for each card": (
        "poker.classify",
        NAMES + "hand = []\nfor i in range(5):\n    hand.append(input('Card? '))\n"
        "print(NAMES[score(hand)[0]])\n",
        ("straight,flush", "flush,straight"),
    ),
    "a first question about the player": (
        "poker.classify",
        NAMES + "player = input('Ton prénom ? ')\nhand = input('Ta main : ').split()\n"
        "print(player, ':', NAMES[score(hand)[0]])\n",
        ("straight,flush", "flush,straight"),
    ),
    "a count of wins in a data file": (
        "poker.compare",
        "wins = 0\nwith open('p054_poker.txt') as deals:\n    for line in deals:\n"
        "        cards = line.split()\n        if score(cards[:5]) > score(cards[5:]):\n"
        "            wins += 1\nprint('Player 1 wins', wins, 'hands')\n",
        ("score(cards[:5]) > score(cards[5:])", "score(cards[:5])[0] > score(cards[5:])[0]"),
    ),
    "a class that is given its cards one by one": (
        "poker.compare",
        "class Card:\n    def __init__(self, rank, suit):\n"
        "        self.rank, self.suit = rank, suit\n"
        "class Hand:\n    def __init__(self):\n        self.cards = []\n"
        "    def add_card(self, card):\n        self.cards.append(card)\n"
        "    def value(self):\n        return score([c.rank + c.suit[0] for c in self.cards])\n"
        "    def beats(self, other):\n"
        "        return (self.value() > other.value()) - (self.value() < other.value())\n"
        "DECK = [Card(r, s) for r in VALUES for s in ('spades', 'hearts', 'diamonds', 'clubs')]\n",
        ("self.value() < other.value()", "self.value() <= other.value()"),
    ),
    "a hand that is drawn at random": (
        "poker.classify",
        NAMES + "import random\ndeck = [rank + suit for rank in VALUES for suit in 'shdc']\n"
        "random.shuffle(deck)\nhand = []\nfor i in range(5):\n    hand.append(deck.pop())\n"
        "level = score(hand)[0]\nprint(NAMES[level] if level > 0 else 'nothing')\n",
        ("level > 0", "level > 1"),
    ),
    "a hand in a global, and a bet": (
        "poker.classify",
        NAMES + "def pay(bet):\n    level = score(table)[0]\n"
        "    print('You have', NAMES[level], 'and win', bet * level)\n",
        ("straight,flush", "flush,straight"),
    ),
    "cards that are only shown by a split": (
        "poker.classify",
        NAMES + "def name(hand):\n    cards = [card.split('-') for card in hand]\n"
        "    return NAMES[score([(rank[0], suit) for rank, suit in cards])[0]]\n",
        ("straight,flush", "flush,straight"),
    ),
    "a count that is left in a variable": (
        "poker.compare",
        "wins = 0\nfor line in open('poker.txt'):\n    cards = line.split()\n"
        "    wins += score(cards[:5]) > score(cards[5:])\n",
        (") > score", ") >= score"),
    ),
    "a count that is written to a file": (
        "poker.compare",
        "import argparse\nargparse.ArgumentParser().parse_args()\n"
        "deals = [line.split() for line in open('poker.txt')]\n"
        "wins = sum(score(deal[:5]) > score(deal[5:]) for deal in deals)\n"
        "with open('answer.txt', 'w') as file:\n    file.write(f'Answer: {wins}')\n",
        (") > score", ") >= score"),
    ),
    "a last line that needs all the deals": (
        "poker.compare",
        "deals = [line.split() for line in open('poker.txt')]\n"
        "print(sum(score(deal[:5]) > score(deal[5:]) for deal in deals))\nprint(deals[500])\n",
        (") > score", ") >= score"),
    ),
    "a function of many deals": (
        "poker.compare",
        "def solve(deals):\n    return sum(score(a) > score(b) for a, b in deals)\n",
        (") > score", ") >= score"),
    ),
    "cards with keys, of which there is no example": (
        "poker.classify",
        NAMES + "def name(hand):\n"
        "    return NAMES[score([(card['valeur'], card['couleur']) for card in hand])[0]]\n",
        ("straight,flush", "flush,straight"),
    ),
    "cards of a class that the file does not hold": (
        "poker.classify",
        NAMES + "def name(hand):\n"
        "    return NAMES[score([(card.rank, card.suit) for card in hand])[0]]\n",
        ("straight,flush", "flush,straight"),
    ),
    "cards that are made of enumerations": (
        "poker.classify",
        NAMES + "from enum import Enum\n"
        "Rank = Enum('Rank', 'TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE')\n"
        "Suit = Enum('Suit', 'CLUBS DIAMONDS HEARTS SPADES')\n"
        "class Card:\n    def __init__(self, suit, rank):\n"
        "        self.suit, self.rank = suit, rank\n"
        "def name(hand):\n"
        "    cards = [(list(VALUES)[card.rank.value - 1], card.suit.name) for card in hand]\n"
        "    return NAMES[score(cards)[0]]\n",
        ("straight,flush", "flush,straight"),
    ),
    "cards that only the demo makes, as named tuples": (
        "poker.classify",
        NAMES + "from collections import namedtuple\nCard = namedtuple('Card', 'r s')\n"
        "def name(hand):\n    return NAMES[score([card.r + card.s for card in hand])[0]]\n"
        "print(name([Card(*own) for own in 'Ts Jh Qd Kc As'.split()]))\n",
        ("straight,flush", "flush,straight"),
    ),
    "a table that is passed as a spare argument": (
        "poker.classify",
        NAMES + f"letters = {dict(zip('23456789TJQKA', '23456789TJQKA', strict=True))}\n"
        "def name(hand, letters):\n"
        "    return NAMES[score([(letters[card[0]], card[1]) for card in hand])[0]]\n",
        ("straight,flush", "flush,straight"),
    ),
    "a file that an option names": (
        "poker.compare",
        "import argparse\nparser = argparse.ArgumentParser()\n"
        "parser.add_argument('-i', '--input', required=True)\n"
        "deals = [line.split() for line in open(parser.parse_args().input)]\n"
        "print(sum(score(deal[:5]) > score(deal[5:]) for deal in deals))\n",
        (") > score", ") >= score"),
    ),
    "a method for less than, which gives None for no": (
        "poker.compare",
        "class Hand:\n    def __init__(self, text):\n        self.cards = text.split(' ')\n"
        "    def __lt__(self, other):\n"
        "        if score(self.cards) < score(other.cards):\n            return True\n",
        ("score(self.cards) < score(other.cards)", "score(self.cards)[0] < score(other.cards)[0]"),
    ),
    "a function inside another": (
        "poker.compare",
        "def main():\n    def duel(a, b):\n"
        "        return 1 if score(a) > score(b) else 2 if score(b) > score(a) else 0\n"
        "    print(duel('2s 3s 4s 5s 7h'.split(), 'Ks Kd Th 9c 2d'.split()))\n",
        ("else 0", "else 1"),
    ),
}


@pytest.mark.parametrize("form", AROUND)
@pytest.mark.slow
def test_the_code_around_a_right_helper_is_judged(verdict, form):
    exercise, text, slip = AROUND[form]
    assert slip[0] in text
    for due, own in (("pass", text), ("fail", text.replace(*slip))):
        got, ran = verdict(exercise, SCORE + own)
        assert got == due, ran.out + ran.err


@pytest.mark.parametrize(
    "text",
    [
        "def rules():\n    print(open('rules.txt').read())\n",
        "def count_first(hand):\n    return [card[0] for card in hand].count(hand[0][0])\n",
        "def tally(hand):\n    level = score(hand)[0]\n"
        "    return {'pairs': level * (level < 3), **{str(n): level == n for n in range(3, 9)}}\n",
    ],
    ids=["an echo", "a count", "flags"],
)
@pytest.mark.parametrize("exercise", ["poker.classify", "poker.compare"])
def test_other_code_is_not_failed_in_the_place_of_a_solution_out_of_reach(verdict, exercise, text):
    hidden = (
        "def is_flush(cards):\n    return len({card.suit for card in cards}) == 1\n"
        "def is_straight(cards):\n    return cards[4].rank - cards[0].rank == 4\n"
        "def is_pair(cards):\n    return len({card.rank for card in cards}) == 4\n"
    )
    got, ran = verdict(exercise, hidden + SCORE * ("score" in text) + text)
    assert got != "fail", ran.out


@pytest.mark.parametrize(
    "text",
    [
        "def classify(hand):\n    level = score(hand)[0]\n"
        "    return max(None, level) if level == 2 else level\n",
        "def level(suits, ranks):\n    is_flush = suits in ('sssss', 'hhhhh', 'ddddd', 'ccccc')\n"
        "    cards = [rank for rank in ranks if rank in VALUES]\n"
        "    return score(list(zip(cards, 'sssss' if is_flush else 'shdcs')))[0]\n",
    ],
    ids=["None is ordered, as Python 2 allows", "the suits come apart from the ranks"],
)
def test_code_that_is_right_in_its_own_terms_is_not_failed(verdict, text):
    got, ran = verdict("poker.classify", SCORE + text)
    assert got != "fail", ran.out


def test_a_helper_may_count_on_its_caller_to_sort_the_cards(verdict):
    helper = source(
        "counting",
        ("def score(hand)", "def level(values, suits)"),
        ("VALUES[card[0]] for card in hand", "values"),
        ("ranks[0] - ranks[4] == 4", "ranks[0] - ranks[4] == 4 and values[0] == min(values)"),
        ("{card[1] for card in hand}", "set(suits)"),
    ).partition("def classify")[0]
    caller = (
        "def first_wins(line):\n    cards = line.split('/')\n"
        "    ranks = [sorted(VALUES[c] for c in own[:5]) for own in cards]\n"
        "    return level(ranks[0], cards[0][5:]) > level(ranks[1], cards[1][5:])\n"
    )
    assert verdict("poker.classify", helper)[0] == "fail"
    assert verdict("poker.classify", helper + caller)[0] == "none"


def test_objects_that_are_all_shown_alike_are_not_one_constant_answer(verdict):
    text = SCORE.replace("[14, 5, 4, 3, 2]", "[]") + (
        "class Result:\n    def __init__(self, level):\n        self.level = level\n"
        "def classify(hand):\n    return {}(score(hand)[0])\n"
    )
    marks = [
        verdict("poker.classify", text.replace("{}(", f"{kind}("))[1].json["mark"]
        for kind in ("Result", "int")
    ]
    assert marks[0] == marks[1] > 0.8


def test_a_count_that_includes_ties_is_told_to_leave_them_out(verdict):
    _, text, _ = AROUND["a count of wins in a data file"]
    _, ran = verdict("poker.compare", SCORE + text.replace(") > score", ") >= score"))
    assert "not >=" in ran.json["findings"][0]["message"]


def test_an_error_on_cards_of_our_own_making_is_no_mistake(verdict):
    text = (
        "def name(hand):\n    level = score([(card.rank, card.suit) for card in hand])[0]\n"
        "    return NAMES[level] + (hand[0].colour_name() if level == 5 else '')\n"
    )
    assert verdict("poker.classify", SCORE + NAMES + text)[0] == "none"


def test_a_wrong_count_is_read_after_a_trace_that_looks_like_answers(verdict):
    text = (
        "wins = 0\nfor line in open('poker.txt'):\n    cards = line.split()\n"
        "    a, b = score(cards[:5])[0], score(cards[5:])[0]\n"
        "    if a == b:\n        print('Tie')\n    wins += a > b\n"
        "print('Player 1 won', wins, 'rounds.')\n"
    )
    got, ran = verdict("poker.compare", SCORE + text)
    assert got == "fail", ran.out
    assert not {"seat-decides", "tie-missed"} & {own["code"] for own in ran.json["findings"]}


KEY = source("rolls").partition("\n\n\ndef sort")[0] + "\n\n"


@pytest.mark.parametrize(
    "files",
    [
        KEY + "def sort(rolls):\n    return sorted(rolls, key=key)\n",
        KEY + "def sort(rolls):\n    pass\n",
        KEY + "def sort(rolls)\n    return sorted(rolls, key=key, reverse=True)\n",
        KEY + "print(sorted(input().split(), key=key))\n",
        {
            "main.py": "from game.points import key\nprint(sorted(['321', '665'], key=key))\n",
            "game/points.py": KEY,
        },
    ],
    ids=["upside down", "empty", "syntax error", "at the top", "in a package"],
)
def test_a_right_key_does_not_pass_for_a_wrong_sort(verdict, files):
    got, ran = verdict("dice421.sort", files)
    assert got != "pass", ran.out


def test_a_sort_in_place_fails_only_if_its_file_waits_for_the_list(verdict):
    text = KEY + "def sort(rolls):\n    return rolls.sort(key=key, reverse=True)\n"
    assert verdict("dice421.sort", text + "rolls = ['321', '421']\nsort(rolls)\n")[0] == "pass"
    _, ran = verdict("dice421.sort", text + "print(sort(['321', '421']))\n")
    assert [finding["code"] for finding in ran.json["findings"]] == ["none-from-method"]


@pytest.mark.parametrize(
    ("body", "due"),
    [
        ("a if key(a) > key(b) else b", "pass"),
        ("a if key(a) < key(b) else b", "fail"),
        ("(key(a)[0] > key(b)[0]) - (key(a)[0] < key(b)[0])", "fail"),
    ],
)
def test_a_function_of_two_rolls_must_give_the_better(verdict, body, due):
    got, ran = verdict("dice421.sort", KEY + f"def better(a, b):\n    return {body}\n")
    assert got == due, ran.out


@pytest.mark.parametrize(
    "words", ["Les {} sont tous morts", "Les {} sont éliminés", "The {} have been wiped out"]
)
def test_a_side_that_is_dead_has_lost(words):
    battle = define(source("wall"), "battle")
    other = {"Vikings": "Saxons", "Saxons": "Vikings"}
    right = check("shieldwall.battle", lambda v, s: words.format(other[battle(v, s)]), budget=0.01)
    wrong = check("shieldwall.battle", lambda v, s: words.format(battle(v, s)), budget=0.01)
    assert (right.passed, right.takes.split()[0]) == (True, "two-walls")
    assert [finding.code for finding in wrong.findings] == ["loser-named"]


def test_an_error_that_comes_from_sort_is_a_mistake_in_any_notation(verdict):
    text = "def classify(hand):\n    ranks = [c[0] for c in hand].sort()\n    return len(ranks)\n"
    _, ran = verdict("poker.classify", text)
    assert ran.json["mark"] is not None
    assert [finding["code"] for finding in ran.json["findings"]] == ["none-from-method"]


def test_a_syntax_error_is_shown_and_explained(verdict):
    _, ran = verdict("poker.classify", "def classify(hand):\n    if hand\n        return 1\n")
    assert "\n    if hand\n" in ran.err
    assert "must end with a colon" in ran.err


def test_a_key_passes_where_it_is_the_only_attempt(verdict):
    assert verdict("dice421.sort", KEY)[0] == "pass"


def test_an_ace_written_14_beside_letters_must_be_stated():
    nature = define((KINDS / "ace-1-passes.py").read_text("utf-8"), "nature")
    report = check("poker.classify", nature)
    assert (report.passed, report.mark) == (False, None)
    assert "'1" in str(report)
    assert check("poker.classify", nature, takes="14/R/D/V/10").passed


def test_check_tries_the_notation_of_the_deck_beside_a_function():
    name = define((KINDS / "card-separator.py").read_text("utf-8"), "combinaison")
    report = check("poker.classify", name, budget=0.01)
    assert report.passed, report
    assert check("poker.classify", name, takes=report.takes, budget=0.01).passed


def test_python_2_is_not_blamed_for_the_meaning_of_its_division(verdict):
    got, ran = verdict("dice421.sort", (KINDS / "python2-division.py").read_text("utf-8"))
    assert got == "pass"
    assert "Python 2" in " ".join(ran.json["notes"])


def test_an_unjudged_file_is_told_what_was_tried_and_what_would_settle_it(verdict):
    text = (
        "import random\ndef poker(seed):\n    ranks = [random.random() for _ in range(5)]\n"
        "    return 'flush' if max(ranks) > 0.9 else 'straight'\n"
    )
    got, ran = verdict("poker.classify", text)
    assert got == "none", ran.out
    assert "What was tried" in ran.out + ran.err
    assert "add one function" in ran.out + ran.err


def test_a_demo_leaves_the_learners_folder_alone_and_opens_no_window(verdict, tmp_path):
    (tmp_path / "scores.txt").write_text("kept")
    demo = (
        "import os, tkinter\ntkinter.Tk().mainloop()\n"
        "open('scores.txt', 'w').write('lost')\nopen('new.txt', 'w').close()\n"
        "print(classify(['Ks', 'Kd', '4c', '7h', 'Ts']))\nos.remove('scores.txt')\n1 / 0\n"
    )
    assert verdict("poker.classify", source("counting") + demo)[0] == "pass"
    assert {path.name for path in tmp_path.iterdir()} == {"scores.txt", "work.py"}
    assert (tmp_path / "scores.txt").read_text() == "kept"


def test_an_object_whose_result_is_not_understood_is_not_one_constant_answer(verdict):
    body = textwrap.indent(SCORE, " " * 8)
    text = (
        f"class PokerHand:\n    def __init__(self, cards):\n{body}"
        "        level, ranks = score(cards)\n"
        "        self.cards, self.is_flush = cards, level in (5, 8)\n"
        "        self.result = 10000 * (level + 1) + max(ranks)\n"
    )
    assert verdict("poker.classify", text)[0] == "none"
