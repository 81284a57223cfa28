"""Each mistake gets its name and no other, on an input that really shows it."""

import json
import pickle

import pytest

import arbitre
from arbitre import check, dice421, poker, shieldwall
from arbitre._core.exercises import Suite
from learners import solution
from plain_wall import fight

CLASSIFY = "poker.classify", "counting", "classify"
COMPARE = "poker.compare", "counting", "compare"
SORT = "dice421.sort", "rolls", "sort"
BATTLE = "shieldwall.battle", "wall", "battle"

NO_WHEEL = "ranks == [14, 5, 4, 3, 2]", "False"
HIGH_WHEEL = "ranks[0] - ranks[4] == 4", "ranks[0] - ranks[4] == 4 or ranks == [14, 5, 4, 3, 2]"
SHORT_FLUSH = "return 5, ranks", "return 5, ranks[:1]"
SHORT_GROUPS = "SHAPES[shape], ranks", "SHAPES[shape], ranks[:1]"
NO_TIE = "    return 0\n", "    return -1\n"
NO_DIAGONAL = "(i + shift, i + shift - 1, i + shift + 1)", "(i + shift,)"
NO_SKALD = 'letter != "S" and beside(attackers, i, "S")', "False"
AROUND = "any(all((r - low) % 13 < 5 for r in ranks) for low in range(13))"

FAULTS = [
    (CLASSIFY, [NO_WHEEL], {"ace-low-missed"}),
    (CLASSIFY, [("ranks[0] - ranks[4] == 4", AROUND)], {"wraparound-straight"}),
    (CLASSIFY, [("(2, 2, 1): 2", "(2, 2, 1): 6")], {"category-confused"}),
    (CLASSIFY, [("== [14, 5, 4, 3, 2]", "[1:] == [5, 4, 3, 2]")], {"four-card-straight"}),
    (CLASSIFY, [("TJQKA", "TQJKA")], {"ranks-misordered"}),
    (CLASSIFY, [("card in hand})", "card in hand[:4]})")], {"card-order-matters"}),
    (CLASSIFY, [("(counts[rank], rank)", "counts[rank]")], {"card-order-matters"}),
    (
        CLASSIFY,
        [("(counts[rank], rank)", "counts[rank]"), NO_WHEEL],
        {"card-order-matters", "ace-low-missed"},
    ),
    (COMPARE, [NO_WHEEL], {"ace-low-missed"}),
    (COMPARE, [NO_WHEEL, HIGH_WHEEL], {"ace-low-ranked-high"}),
    (COMPARE, [SHORT_FLUSH], {"kickers-ignored"}),
    (COMPARE, [NO_TIE], {"tie-missed"}),
    (
        COMPARE,
        [("SHAPES[shape], ranks", "SHAPES[shape], sorted(VALUES[c[0]] for c in hand)[::-1]")],
        {"highest-card-first"},
    ),
    (COMPARE, [("TJQKA", "TJKQA")], {"ranks-misordered"}),
    (COMPARE, [("return 5, ranks", "return 3.5, ranks")], {"categories-misordered"}),
    (
        COMPARE,
        [("    return 0\n", "    return 1 if max(first) > max(second) else -1\n")],
        {"suit-decides"},
    ),
    (
        COMPARE,
        [("if ours > theirs:", "if ours > theirs or (ours[0], theirs[0]) == (5, 8):")],
        {"seat-decides"},
    ),
    (
        COMPARE,
        [NO_WHEEL, SHORT_FLUSH, SHORT_GROUPS, NO_TIE],
        {"ace-low-missed", "kickers-ignored", "tie-missed"},
    ),
    (SORT, [(", reverse=True", "")], {"lowest-first"}),
    (SORT, [("if b == 1:", "if False:")], {"two-aces-misplaced"}),
    (SORT, [("if a == c:", "if False:")], {"triple-misplaced"}),
    (SORT, [("return (2, 0, roll)", "return (1, 0, roll)")], {"straight-misplaced"}),
    (SORT, [("key=key", "key=lambda roll: key(roll)[0]")], {"equal-points-unsorted"}),
    (SORT, [("sorted(rolls,", "sorted({key(r)[0]: r for r in rolls}.values(),")], {"rolls-lost"}),
    (
        SORT,
        [(", reverse=True", ""), ("if b == 1:", "if False:")],
        {"lowest-first", "two-aces-misplaced"},
    ),
    (BATTLE, [NO_DIAGONAL], {"no-diagonal"}),
    (BATTLE, [("// 2", "* 0")], {"walls-misaligned"}),
    (BATTLE, [NO_SKALD], {"skald-bonus-wrong"}),
    (BATTLE, [('"KE"', '"K"')], {"warrior-bonus-wrong"}),
    (BATTLE, [('beside(defenders, j, "P")', "False")], {"priest-shield-wrong"}),
    (BATTLE, [('letter != "S" and ', "")], {"skald-strikes"}),
    (BATTLE, [('j, "P")', 'j, "P") or defenders[j][0] == "P"')], {"priest-shields-himself"}),
    (BATTLE, [("any(0 <= j <", "any(j <")], {"negative-index"}),
    (
        BATTLE,
        [
            ("shift = gap if", "shift = -1 + gap if"),
            ("else -gap", 'else -1 - gap\n    attackers = [" 0", *attackers, " 0"]'),
            ("DAMAGE[letter]", "DAMAGE.get(letter, 0)"),
        ],
        {"empty-place-strikes"},
    ),
    (BATTLE, [("fighter[1] > 0", "fighter[1] >= 0")], {"alive-at-zero"}),
    (BATTLE, [('"B": 6', '"B": 8')], {"wrong-stats"}),
    (BATTLE, [NO_DIAGONAL, NO_SKALD], {"no-diagonal", "skald-bonus-wrong"}),
    (
        BATTLE,
        [
            (
                "on_south, on_north = blows(north, south), blows(south, north)\n"
                "        north, south = survivors(north, on_north), survivors(south, on_south)",
                "south = survivors(south, blows(north, south))\n"
                "        north = survivors(north, blows(south, north))",
            )
        ],
        {"blows-not-simultaneous"},
    ),
    (BATTLE, [("if north else", "if north and len(vikings) != 7 else")], {"unexplained"}),
]


def right_answer(exercise, args):
    """From the engines, which their own tests hold to published tables."""
    return {
        "poker.classify": lambda: poker.classify(*args, notation="en"),
        "poker.compare": lambda: poker.compare(*args, notation="en"),
        "dice421.sort": lambda: dice421.sort(*args),
        "shieldwall.battle": lambda: shieldwall.battle(*args).outcome.title(),
    }[exercise]()


@pytest.mark.parametrize(("subject", "edits", "codes"), FAULTS)
@pytest.mark.slow
def test_each_mistake_is_named(subject, edits, codes):
    exercise, file, name = subject
    function = solution(file, name, *edits)
    report = check(exercise, function)
    assert not report.passed
    assert {finding.code for finding in report.findings} == codes, report
    assert not all(report.topics.values())
    for finding in report.findings:
        assert function(*finding.args) == finding.obtained
        assert eval(finding.call, {report.function: function}) == finding.obtained
        assert finding.expected != finding.obtained
        if finding.expected != "tie":
            assert finding.expected == right_answer(exercise, finding.args)
    assert report.describe("fr") != report.describe("en")


def test_ranks_that_never_close():
    def battle(vikings, saxons):
        return fight(vikings, saxons, True, False)[0]

    assert [it.code for it in check("shieldwall.battle", battle).findings] == ["ranks-not-closed"]


def test_the_low_ace_is_shown_on_a_plain_straight():
    report = check("poker.classify", solution(*CLASSIFY[1:], NO_WHEEL))
    assert poker.Hand(*report.findings[0].args).describe() == poker.Hand("As2h3d4c5s").describe()
    assert [topic for topic, passed in report.topics.items() if not passed] == ["ace-low"]
    assert report.score == 0.9
    with pytest.raises(AssertionError, match="A-2-3-4-5"):
        report.assert_passed()


def test_the_erratum_is_explained():
    (finding,) = check("shieldwall.battle", solution(*BATTLE[1:], NO_DIAGONAL)).findings
    assert "published" in finding.message


@pytest.mark.parametrize(
    ("subject", "edits", "skip"),
    [
        (CLASSIFY, [NO_WHEEL], "ace-low"),
        (COMPARE, [NO_WHEEL, NO_TIE], ["ace-low", "ties"]),
        (SORT, [("if b == 1:", "if False:")], ("two-aces",)),
        (BATTLE, [NO_DIAGONAL, NO_SKALD], {"diagonal", "skalds"}),
    ],
)
def test_skip(subject, edits, skip):
    report = check(subject[0], solution(*subject[1:], *edits), skip=skip)
    assert report.passed, report
    assert not set(report.topics) & ({skip} if isinstance(skip, str) else set(skip))


@pytest.mark.parametrize("exercise", [it[0] for it in (CLASSIFY, COMPARE, SORT, BATTLE)])
def test_every_topic_has_cases_with_different_answers(exercise):
    suite = Suite(exercise, [])
    cases, expected, topics = suite.cases()
    assert (cases, expected, topics) == Suite(exercise, []).cases()
    for topic in range(len(suite.topics)):
        assert len({it for it, own in zip(expected, topics, strict=True) if own == topic}) > 1


def test_poker_cases_are_legal_and_cover_every_class():
    def hand(ids):
        return poker.Hand(map(poker.Card.from_id, ids))

    hands = Suite("poker.classify", []).cases()[0]
    assert {hand(it).strength for it in hands} == set(range(1, 7463))
    deals = set(Suite("poker.compare", []).cases()[0])
    assert all(len(set(it)) == 10 and it[5:] + it[:5] in deals for it in deals)
    pairs = {(hand(it[:5]).category, hand(it[5:]).category) for it in deals}
    assert len(pairs) == 81


def test_421_cases_hold_every_ordered_pair_and_no_repeat():
    lists = Suite("dice421.sort", []).cases()[0]
    assert len({it for it in lists if len(it) == 2}) == 56 * 55
    assert all(it and len(set(it)) == len(it) for it in lists)


def test_battles_are_as_the_exercise_promises():
    cases, expected, _ = Suite("shieldwall.battle", []).cases()
    assert b"MMBCBCJCBCBMM FFWKWKEKWKWFF" not in cases
    for case, (winner,) in zip(cases, expected, strict=True):
        vikings, saxons = case.decode().split()
        assert len(vikings) == len(saxons) or len(vikings) % 2 == len(saxons) % 2 == 1
        assert fight(vikings, saxons, True, True)[0] == ("vikings", "saxons")[winner]


@pytest.mark.parametrize(
    "edit",
    [
        ('beside(defenders, j, "P")', 'beside(defenders, j, "P") and defenders[j][0] != "P"'),
        (
            "taken[j] += damage\n                break\n    for j in range(len(defenders)):",
            'taken[j] += max(0, damage - beside(defenders, j, "P"))\n'
            "                break\n    for j in ():",
        ),
    ],
)
def test_other_readings_of_the_wall_pass(edit):
    assert check("shieldwall.battle", solution(*BATTLE[1:], edit)).passed


@pytest.mark.slow
def test_an_exhaustive_check_runs_every_hand_and_finds_a_single_fault():
    key = solution("bits", "key")
    odd_one = {(12, "d"), (9, "c"), (7, "s"), (4, "h"), (2, "d")}

    def classify(hand):
        return 2 if odd_one.issuperset(hand) else key(hand)[0]

    assert check("poker.classify", classify).passed
    report = check("poker.classify", classify, exhaustive=True)
    assert report.cases == 2_598_960
    assert [set(*it.args) for it in report.findings] == [odd_one]


def test_a_report_is_plain_data():
    report = check("poker.compare", solution(*COMPARE[1:], NO_WHEEL, NO_TIE))
    data = report.to_dict()
    assert json.loads(json.dumps(data)) == data
    assert data["format"] == 1
    assert [it["args"] for it in data["findings"]] == [list(it.args) for it in report.findings]
    report.findings[0].args[0].clear()
    assert report.findings[0].args[0]
    arbitre.set_language("fr")
    assert pickle.loads(pickle.dumps(report)).describe("en") != str(report)
    assert "As-2-3-4-5" in report.findings[0].message


@pytest.mark.parametrize(
    ("arguments", "options", "error", "names"),
    [
        (("classify", len), {}, arbitre.ArbitreError, "Did you mean poker.classify"),
        ((len, "poker.classify"), {}, TypeError, "exercise first"),
        (("poker.classify", 3), {}, TypeError, "without parentheses"),
        (("poker.classify", len), {"skip": "acelow"}, arbitre.ArbitreError, "ace-low"),
        (("poker.classify", len), {"skip": iter(int, 1)}, arbitre.ArbitreError, "never end"),
        (("poker.classify", len), {"skip": 3}, TypeError, "skip"),
        (("poker.classify", len), {"takes": "liste"}, arbitre.ArbitreError, "liste"),
        (("poker.classify", len), {"takes": "list text"}, arbitre.ArbitreError, "contradicts"),
        (("poker.classify", len), {"takes": "x" * 10**7}, arbitre.ArbitreError, "xxx"),
        (("poker.compare", len), {"returns": {1: "premier"}}, arbitre.ArbitreError, "premier"),
        (("poker.compare", len), {"returns": [1, 2]}, TypeError, "dictionary"),
        (("poker.compare", len), {"timeout": 0}, arbitre.ArbitreError, "timeout"),
        (("poker.compare", len), {"timeout": True}, TypeError, "timeout"),
        (("poker.compare", len), {"budget": float("nan")}, arbitre.ArbitreError, "budget"),
        (("poker.compare", len), {"exhaustive": "yes"}, TypeError, "True or False"),
        (
            ("dice421.sort", len),
            {"skip": Suite("dice421.sort", []).topics},
            arbitre.ArbitreError,
            "no case",
        ),
    ],
)
def test_bad_arguments(arguments, options, error, names):
    with pytest.raises(error, match=names) as caught:
        check(*arguments, **options)
    assert len(str(caught.value)) < 600
