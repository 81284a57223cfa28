"""What a mark must mean, on faulty solutions of the built-in exercises and of a teacher's."""

import dataclasses
import functools
import itertools
import random
import re
import sys

import pytest

import slips
from arbitre import Exercise, Program, check, grade
from learners import define, solution, source

HANDS = ["".join(it) for it in itertools.product("sh", repeat=5)]


def is_flush(suits):
    return len(set(suits)) == 1


def four_cards(suits):
    return len(set(suits[:4])) == 1


def never(suits):
    return len(set(enumerate(suits))) == 1


FLUSH = Exercise(
    is_flush,
    {
        "Flushes": [suit * 5 for suit in "shdc"],
        "Nearly": [it for it in HANDS if it.count("s") in (1, 4)],
        "Mixed": [it for it in HANDS if it.count("s") in (2, 3)],
    },
    mistakes={"Look at all five cards.": four_cards, "Compare the suits alone.": never},
)

DEALS = {"takes": "two-hands list A/K/Q/J/10 S/H/D/C", "budget": 1e-6}
ROLLS = {"takes": "rolls strings highest-first", "returns": "list", "budget": 1e-6}


def points(report):
    """The mark out of 20, once the report's own sum is seen to give it."""
    if report.passed or report._is_unwritten:
        return 20 * report.mark
    total, *terms = report.to_dict("en")["sum"].split("\n")
    full, *costs, result, _ = map(int, re.findall(r"\d+", total))
    assert costs == [int(re.match(r".(\d+)", term)[1]) for term in terms]
    assert full - sum(costs) == result == round(20 * report.mark)
    assert total in report.describe("en")
    assert total in report.svg("en").replace("&#8722;", "\N{MINUS SIGN}")
    return result


def flush(*lines):
    return check(FLUSH, define("def f(suits):\n    " + "\n    ".join(lines), "f"))


@pytest.mark.parametrize(
    "line", ["pass", "return False", "return True", "print(False)", "return suits == 'sssss'"]
)
def test_a_stub_earns_next_to_nothing_where_a_constant_is_mostly_right(line):
    # The last one finds a quarter of the flushes, and so does some of the work.
    assert points(flush(line)) <= (6 if "==" in line else 2)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("return len(set(suits[:4])) == 1", "four_cards"),
        ("if len(set(suits)) == 1: return True", "return-missing"),
        ("return True if len(set(suits)) == 1 else false", "raises"),
        ("print(len(set(suits)) == 1)", "prints-instead"),
        ("return 'yes' if len(set(suits)) == 1 else 'no'", "wrong-type"),
    ],
)
def test_one_slip_in_a_teachers_exercise_leaves_12_to_19(line, code):
    report = flush(line)
    assert [it.code for it in report.findings] == [code]
    assert 12 <= points(report) <= 19


def test_a_wrong_form_does_not_hide_wrong_answers():
    assert points(flush("print(suits[0] == 's')")) <= 2
    assert points(flush("if suits[0] == 's': return True")) <= 2


def square(n):
    return n * n


def test_half_the_work_gets_half_the_mark_and_weights_tilt_it():
    cases, half = {"Small": range(2, 12), "Large": range(50, 99)}, lambda n: n * n * (n < 50)
    assert points(check(Exercise(square, cases), half)) == 10
    assert points(check(Exercise(square, cases, weights={"Small": 3}), half)) == 15


def test_an_input_that_is_handed_back_earns_nothing():
    assert points(check(Exercise(square, [0, 1, 2]), lambda n: n)) == 0


def test_a_hidden_topic_counts_but_the_sum_tells_nothing_of_it():
    exercise = Exercise(square, {"Open": [2, 3], "Secret": [7321]}, hidden="Secret")
    report = check(exercise, lambda n: n * n if n < 9 else {}[n])
    assert points(report) == 10
    assert all("7321" not in report.to_dict(lang)["sum"] for lang in ("en", "fr"))


def test_what_is_forbidden_or_left_to_chance_earns_nothing():
    assert points(check(Exercise(square, [2, 3], forbid="pow"), lambda n: pow(n, 2))) == 0
    chancy = define("import random\ndef f(n): return n * n + (random.random() < 0.3)", "f")
    assert points(check(Exercise(square, range(200)), chancy)) == 0


@pytest.mark.slow
def test_a_loop_on_the_smallest_input_costs_only_its_share():
    looping = define("def f(n):\n    while n == 0: pass\n    return n * n", "f")
    assert points(check(Exercise(square, range(100)), looping, timeout=0.1)) == 19


@functools.cache
def with_slips(exercise, made):
    """On the core, which is quick and gives the same shares."""
    function, takes = slips.with_slips(exercise, made), slips.SUBJECTS[exercise][1]
    return check(exercise, function, takes=takes, timeout=30, budget=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("exercise", slips.SUBJECTS)
def test_a_slip_is_charged_once_and_mending_it_never_lowers_the_mark(exercise):
    generator, parts = random.Random(11), slips.SUBJECTS[exercise][2]
    for _ in range(1 if exercise == "shieldwall.battle" else 2):
        made = tuple(generator.choice(parts[it]) for it in generator.sample(list(parts), 2))
        both = points(with_slips(exercise, made))
        for alone in (with_slips(exercise, made[:1]), with_slips(exercise, made[1:])):
            assert max(both, 12) <= points(alone) <= 19, alone
            assert len(alone.findings) == 1, alone


@pytest.mark.slow
@pytest.mark.parametrize(
    ("exercise", "part", "topic"),
    [
        ("poker.classify", "straights", "straight"),
        ("dice421.sort", "straights", "straights"),
        ("shieldwall.battle", "priests", "priests"),
    ],
)
def test_no_topic_is_ok_above_a_finding_that_blames_it(exercise, part, topic):
    report = with_slips(exercise, (slips.SUBJECTS[exercise][2][part][0],))
    assert not report.topics[topic]
    assert report.score == sum(report.topics.values()) / len(report.topics)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("exercise", "left_out"),
    [
        ("poker.classify", {"categories": [0, 1, 2, 3]}),
        ("dice421.sort", {"two aces": [0], "triples": [0], "straights": [1]}),
        ("shieldwall.battle", {"targets": [0], "skalds": [1], "warriors": [0], "priests": [1]}),
    ],
)
def test_half_the_rules_get_about_half_the_mark(exercise, left_out):
    parts = slips.SUBJECTS[exercise][2]
    made = [parts[part][at] for part, places in left_out.items() for at in places]
    assert 7 <= points(slips.report(exercise, made)) <= 13


@pytest.mark.slow
@pytest.mark.parametrize(
    ("exercise", "text"),
    [
        ("poker.classify", "lambda hand: 'High card'"),
        ("poker.compare", "lambda first, second: 1"),
        ("dice421.sort", "lambda rolls: rolls"),
        ("dice421.sort", "lambda rolls: rolls[::-1]"),
        ("shieldwall.battle", "lambda vikings, saxons: 'Vikings'"),
    ],
)
def test_a_constant_or_a_stub_gets_2_at_most(exercise, text):
    assert points(check(exercise, define(f"f = {text}", "f"), budget=1e-6)) <= 2


@pytest.mark.slow
def test_a_list_that_is_sorted_but_not_returned_is_one_slip():
    report = check(
        "dice421.sort", solution("rolls", "sort", ("sorted(rolls, ", "rolls.sort(")), **ROLLS
    )
    assert ([it.code for it in report.findings], points(report)) == (["none-from-method"], 12)
    assert points(check("dice421.sort", lambda rolls: rolls.sort(), **ROLLS)) <= 2


@pytest.mark.slow
def test_swapped_signs_break_a_stated_contract():
    swapped = solution("cascade", "winner", ("1 if one > two else 2", "-1 if one > two else 1"))
    report = check("poker.compare", swapped, returns="sign", **DEALS)
    assert ([it.code for it in report.findings], points(report)) == (["loser-named"], 12)


@pytest.mark.slow
@pytest.mark.parametrize(("test", "least"), [("one == two", 12), ("one[0] == two[0]", 4)])
def test_a_loop_is_named_as_a_loop_in_a_notation_that_has_to_be_found(test, least):
    french = '{"J": 11, "Q": 12, "K": 13, "A": 14}', '{"V": 11, "D": 12, "R": 13, "1": 14}'
    loop = "if one == two:", f"while {test}: pass\n    if one == two:"
    looping = solution("cascade", "winner", french, loop)
    report = check("poker.compare", looping, timeout=0.1, budget=1e-6)
    assert [it.code for it in report.findings] == ["timeout"]
    assert least <= points(report) <= 19


@pytest.mark.slow
def test_the_mark_is_the_same_in_grade_and_whatever_the_budget(tmp_path):
    (edit,) = slips.ROLLS["triples"][0].edits
    (tmp_path / "learner.py").write_text(source("rolls", edit).partition("def force")[0], "utf-8")
    (row,) = grade(tmp_path, exercises=["dice421.sort"], jobs=1).rows
    assert row.report.cases > 30_000
    assert row.mark == check("dice421.sort", solution("rolls", "sort", edit), **ROLLS).mark < 1


@pytest.mark.parametrize(("answer", "mark"), [("n * n", 20), ("n * n * (n < 50)", 10), ("4", 0)])
def test_a_program_is_marked_as_a_function_is(answer, mark):
    exercise = Exercise(square, {"Small": [2, 3, 4], "Large": [50, 60]})
    program = Program([sys.executable, "-c", f"n = int(input()); print({answer})"])
    own = define(f"f = lambda n: {answer}", "f")
    assert points(check(exercise, program)) == points(check(exercise, own)) == mark


@pytest.mark.slow
def test_a_french_report_holds_no_english_name():
    made = slips.HANDS["ace"][1], slips.HANDS["categories"][0]
    report = dataclasses.replace(with_slips("poker.classify", made), function="f")
    names = ["poker.classify", *report.topics, *(it.code for it in report.findings)]
    for shown in (report.describe("fr"), report.svg("fr")):
        assert not [name for name in names if "-" in name or "." in name if name in shown]
