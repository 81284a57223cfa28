"""Habits and slips that beginners really have, each on a solution that is otherwise right."""

import re

import pytest

from arbitre import check, shieldwall
from learners import define, solution, source

category = solution("counting", "classify")
compare = solution("counting", "compare")
sort = solution("rolls", "sort")

NO_WHEEL = "ranks == [14, 5, 4, 3, 2]", "False"
NO_DIAGONAL = "(i + shift, i + shift - 1, i + shift + 1)", "(i + shift,)"
NO_GUARD = "for _ in range(200):", "while True:"


def told(report):
    """Each finding's code and English text."""
    assert not report.passed
    return [(it.code, it.to_dict("en")["message"]) for it in report.findings]


def assert_one(report, code, words):
    [(found, message)] = told(report)
    assert (found, words in message) == (code, True), report


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        (
            "score(first), score(second)",
            "[('cpdbsofaq'[it[0]], it[1]) for it in (score(first), score(second))]",
            "categories-misordered",
            "From weakest to strongest",
        ),
        ("return 0, ranks", "return 0, ranks[::-1]", "lowest-card-first", "starts from the lowest"),
        ("return 5, ranks", "return 5, sum(ranks)", "cards-added", "adds up"),
        ("SHAPES[shape], ranks", "SHAPES[shape], sorted(ranks)[::-1]", "highest-card-first", ""),
    ],
)
def test_comparisons(old, new, code, words):
    assert_one(check("poker.compare", solution("counting", "compare", (old, new))), code, words)


def test_a_pair_in_a_span_of_five_taken_for_a_straight():
    def loose(hand):
        ranks = ["23456789TJQKA".index(card[0]) for card in hand]
        return max(category(hand), 4 * (max(ranks) - min(ranks) == 4))

    assert_one(check("poker.classify", loose), "paired-straight", "five different ranks")


def test_false_straights_are_one_finding_whatever_the_hands_are():
    def loose(hand):
        ranks = {card[0] for card in hand}
        return max(category(hand), 4 * ({"7", "J"} <= ranks))

    assert_one(check("poker.classify", loose), "category-confused", "Straight")


def test_a_ten_read_by_its_first_character():
    value = "VALUES[card[0]]", "{'J': 11, 'Q': 12, 'K': 13, 'A': 14}.get(card[0]) or int(card[0])"
    function = solution("counting", "classify", value, ("card[1]", "card[-1]"))
    report = check("poker.classify", lambda text: function(text.split()))
    assert_one(report, "ten-misread", "card[0]")

    # It is right with ("10", "h"), which its author may never have meant.
    report = check("poker.classify", function)
    assert report.passed
    assert "'10" in report.to_dict("en")["notes"][0]


def test_a_misread_suit_is_not_blamed_on_suits_that_are_digits():
    table = '{rank: value for value, rank in enumerate("23456789TJQKA", 2)}'
    tens = table, table.replace('"23456789TJQKA"', '"2 3 4 5 6 7 8 9 10 V D R A".split()')
    function = solution("counting", "classify", tens, ("card[0]", "card[:-1]"))
    assert_one(check("poker.classify", function), "ten-misread", "card[-1]")


def test_a_forgotten_category_that_has_no_number():
    report = check("poker.classify", lambda hand: [1, 2, 3, 4, 1, 5, 6, 7, 8][category(hand)])
    assert_one(report, "category-missing", "Straight: five ranks")


def test_a_table_that_starts_at_one_is_still_read_with_lettered_aces():
    table = '"23456789TJQKA", 2', '"123456789TJQKA", 1'
    short = "ranks[0] - ranks[4] == 4", "ranks[0] - ranks[4] == 4 and ranks[0] < 14"
    report = check("poker.classify", solution("counting", "classify", table, short, NO_WHEEL))
    assert report.takes == "hand list en"
    messages = " ".join(message for _, message in told(report))
    assert "10-J-Q-K-A" in messages
    assert "A-2-3-4-5 is a straight" in messages


@pytest.mark.parametrize(
    ("function", "code"),
    [(lambda rolls: sorted(rolls, reverse=True), "no-combination"), (list, "not-sorted")],
)
def test_wrong_lists_that_wrong_pairs_explain_leave_no_doubt(function, code):
    report = check("dice421.sort", lambda rolls: function(rolls))
    assert (report.mark is not None, [own.code for own in report.findings]) == (True, [code])


def test_ifs_that_should_be_elifs():
    def name(hand):
        names = ["High card", "Pair", "Two pair", "Trips", "Straight", "Flush", "Full", "Quads"]
        print([*names, "Straight flush"][category(hand)])
        if category(hand) in (2, 6):
            print("Pair")

    assert_one(check("poker.classify", name), "several-answers", "elif")


def test_numbers_that_mean_something_else_get_no_diagnosis():
    report = check("poker.classify", lambda hand: "23456789TJQKA".index(hand[0][0]))
    assert [it.code for it in report.findings] == ["unknown-convention"]


@pytest.mark.parametrize(
    "function",
    [
        lambda cards: category(["".join(card.split(" of ")) for card in cards if card.index("of")]),
        lambda ranks, suits: category([rank + suit for rank, suit in zip(ranks, suits)]),  # noqa: B905
    ],
)
def test_more_ways_to_take_a_hand(function):
    assert check("poker.classify", function).passed


@pytest.mark.parametrize(
    "layout",
    ["{verdict}\nMain 1 : vue\nMain 2 : vue", "Joueur 1 a joué, joueur 2 aussi. {verdict}"],
)
def test_a_verdict_among_other_words(layout):
    def duel(first, second):
        verdict = ["Égalité", "Le joueur 1 gagne", "Le joueur 2 gagne"][compare(first, second)]
        print(layout.format(verdict=verdict))

    assert check("poker.compare", duel).passed


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("return (a, 1, roll)", "return (3, 1, roll)", "triple-misplaced", "X-X-X"),
        ("a == b + 1 and b == c + 1", "a - c == 2", "loose-straight", "three different dice"),
        ('roll == "421"', "roll == 421", "four-two-one-misplaced", "421 is the highest"),
    ],
)
def test_sorts(old, new, code, words):
    assert_one(check("dice421.sort", solution("rolls", "sort", (old, new))), code, words)


@pytest.mark.parametrize(
    "function",
    [
        lambda *rolls: sort(rolls),
        lambda rolls: [(1, 2, [int(die) for die in roll]) for roll in sort(rolls)],
        lambda rolls: print(*(f"{at}: {'-'.join(it)}\n" for at, it in enumerate(sort(rolls), 1))),
    ],
)
def test_more_ways_to_sort(function):
    assert check("dice421.sort", function).passed


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        (
            "gap if len(attackers) < len(defenders) else -gap",
            "(len(defenders) - len(attackers)) // 2",
            "walls-misaligned",
            "-1 // 2",
        ),
        (
            "    return [fighter for fighter in hurt if fighter[1] > 0]",
            "    for it in hurt:\n        if it[1] <= 0:\n"
            "            del hurt[[other is it for other in hurt].index(True)]\n    return hurt",
            "ranks-not-closed",
            "skips the next",
        ),
        ('letter == "W" and ', "", "warrior-bonus-wrong", "No other Saxon"),
        ('"B": 6', '"B": 10', "wrong-stats", "6 HP"),
        ("if north else", "if south else", "loser-named", "names the loser"),
    ],
)
def test_battles(old, new, code, words):
    assert_one(check("shieldwall.battle", solution("wall", "battle", (old, new))), code, words)


def test_a_loop_on_a_stalemate_is_traced_to_its_cause():
    function = solution("wall", "battle", NO_DIAGONAL, NO_GUARD)
    report = check("shieldwall.battle", function, timeout=0.5)
    assert [it.code for it in report.findings] == ["no-diagonal"]
    walls = re.search(r"never stops on (\w+) against (\w+)", told(report)[0][1]).groups()
    stalled = shieldwall.battle(*walls, diagonal=False)
    assert stalled.outcome is shieldwall.Outcome.STALEMATE
    assert report.topics["basics"]


def test_a_loop_of_its_own_is_blamed_on_no_rule():
    spin = "    north = [[", "    while len(vikings) == 5:\n        pass\n    north = [["
    report = check("shieldwall.battle", solution("wall", "battle", spin), timeout=0.3)
    assert_one(report, "timeout", "Look for a loop")


def test_an_error_on_every_battle_is_shown_in_the_notation_that_was_accepted():
    function = solution("wall", "battle", ("0 <= j < len(wall) and ", ""))
    [finding] = check("shieldwall.battle", function).findings
    assert (finding.args, finding.obtained[:10]) == (("J", "F"), "IndexError")


@pytest.fixture
def checked(cli, tmp_path):
    def run(exercise, text):
        (tmp_path / "work.py").write_text(text, "utf-8")
        return cli("check", exercise, str(tmp_path / "work.py"), "--json").json

    return run


def test_a_file_with_its_own_cards(checked):
    card = "class Card:\n    def __init__(self, text):\n        self.rank, self.suit = text\n"
    text = card + source("counting", ("card[0]", "card.rank"), ("card[1]", "card.suit"), NO_WHEEL)
    [finding] = checked("poker.classify", text)["findings"]
    assert finding["code"] == "ace-low-missed"
    assert finding["call"].startswith("classify([Card(c) for c in ['")
    assert define(f"{text}\nanswer = {finding['call']}", "answer") == finding["obtained"]


def test_a_function_that_shows_a_hand_does_not_classify_it(cli, tmp_path):
    (tmp_path / "work.py").write_text("def display(hand):\n    print(*hand)\n", "utf-8")
    assert cli("check", "poker.classify", str(tmp_path / "work.py")).status == 2


def test_a_broken_function_of_several_hands_is_a_comparison(checked):
    report = checked("poker.compare", "def poker(hands):\n    return max(hands, key=missing)\n")
    assert [(it["code"], it["line"]) for it in report["findings"]] == [("raises", 2)]


def test_a_demo_that_loops_over_a_range_is_not_run(checked):
    unused = "def mark(n):\n    for i in range(n):\n        id(i)\n"
    demo = "for turn in range(3):\n    mark(int(input()))\n"
    report = checked("dice421.sort", source("rolls") + unused + demo)
    assert report["passed"]
    assert not any("keyboard" in note for note in report["notes"])
