"""A teacher's own exercise: what passes, what fails, and what the learner is told."""

import itertools
import json
import math
import pickle
import runpy
import sys
import textwrap
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import strategies as st

import arbitre
from arbitre import Exercise, check, poker
from conftest import ROOT, python
from learners import define
from reading import Drawing, Page


def codes(report):
    return [finding.code for finding in report.findings]


@pytest.fixture(scope="module")
def examples():
    return {path.stem: runpy.run_path(path) for path in ROOT.glob("examples/exercises/*.py")}


def by_digits(n):
    """Another way to write Roman numerals than the example's."""
    if n not in range(1, 4000):
        raise ValueError
    shapes = ["", "0", "00", "000", "01", "1", "10", "100", "1000", "02"]
    places = zip(f"{n:04}", ["M??", "CDM", "XLC", "IVX"], strict=True)
    return "".join(letters[int(at)] for digit, letters in places for at in shapes[int(digit)])


def test_a_right_function_passes(examples):
    exercise = examples["roman"]["exercise"]
    report = check(exercise, by_digits)
    assert (report.passed, report.mark, report.exercise, report.cases) == (True, 1, "roman", 4016)
    assert list(report.topics) == ["Additions", "Subtractions", "Every number", "Out of range"]
    assert exercise.statement.startswith("Return `n` in Roman numerals.")
    assert "Hint" not in str(report)


def test_a_named_mistake_beside_an_unknown_one(examples):
    def mine(n):
        long = {
            "IV": "IIII",
            "IX": "VIIII",
            "XL": "XXXX",
            "XC": "LXXXX",
            "CD": "CCCC",
            "CM": "DCCCC",
        }
        numeral = by_digits(n)
        for short, spelt in long.items():
            numeral = numeral.replace(short, spelt)
        return numeral.replace("MMM", "M3") if n in (3000, 3001) else numeral

    report = check(examples["roman"]["exercise"], mine)
    named, other = report.findings
    assert (named.code, named.message) == (
        "never_subtracts",
        "4 is written IV, not IIII, and 9 is IX.",
    )
    assert (named.call, named.args, named.expected, named.obtained) == (
        "mine(4)",
        (4,),
        "IV",
        "IIII",
    )
    assert (other.code, other.args, other.count) == ("unexplained", (3000,), 2)
    # The named slip costs its cap of 8, and the rare one the least, which is 1.
    assert (report.score, report.mark) == (0.5, 11 / 20)
    assert report.to_dict()["hints"][1].startswith("Treat CM")
    # Two hints, and the details of the check.
    assert report._repr_html_().count("<details") == 3
    assert pickle.loads(pickle.dumps(report)) == report
    assert "Attendu : 'IV'" in report.describe("fr")


@pytest.mark.parametrize("name", ["roman", "binary_search", "yahtzee"])
@pytest.mark.slow
def test_each_mistake_of_the_examples_is_named_alone(examples, name):
    exercise = examples[name]["exercise"]
    reference, *mistakes = exercise._own_functions
    assert check(exercise, reference).passed
    for mistake in mistakes:
        assert codes(check(exercise, mistake, timeout=0.3)) == [mistake.__name__]


def test_an_example_runs_as_a_script():
    ran = python(ROOT / "examples" / "exercises" / "binary_search.py")
    assert "When low == high" in ran.out, ran.err


def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def no_centuries(year):
    return year % 4 == 0


def no_four_hundred(year):
    return year % 4 == 0 and year % 100 != 0


LEAP = Exercise(
    is_leap, range(1600, 2401), mistakes={"1900": no_centuries, "2000": no_four_hundred}
)


@pytest.mark.parametrize(
    ("function", "found", "mark"),
    [
        (lambda year: not year % 4, ["no_centuries"], 19),
        (lambda year: is_leap(year) != (year % 100 == 0), ["no_centuries", "no_four_hundred"], 18),
        (lambda year: False, ["unexplained"], 0),
        (lambda year: not is_leap(year), ["unexplained"], 0),
        (lambda year: is_leap(year) or year == 1900, ["unexplained"], 19),
        (lambda year: int(is_leap(year)), ["wrong-type"], 12),
        (lambda year: print(is_leap(year)), ["prints-instead"], 12),
        (lambda year, month: True, ["unknown-convention"], 0),
    ],
)
def test_no_mistake_is_named_by_chance(function, found, mark):
    report = check(LEAP, function)
    assert (codes(report), report.mark) == (found, mark / 20)


def test_a_function_that_is_not_written_yet_and_one_that_forgets_to_return():
    assert "not written yet" in str(check(LEAP, define("def f(year):\n    ...", "f")))
    assert "not written yet" not in str(check(LEAP, define("def f(year):\n    year % 4", "f")))


class Point(NamedTuple):
    x: int
    y: int


def giving(expected, obtained):
    return check(Exercise(lambda n: expected, [0], name="f"), lambda n: obtained)


@pytest.mark.parametrize(
    ("expected", "obtained", "passes"),
    [
        ([0.3, {"a": 0.0}, {0.3}], [0.1 + 0.2, {"a": 0.1 + 0.2 - 0.3}, {0.1 + 0.2}], True),
        ([2.0, 2, 0.5, math.nan], [2, 2.0, Fraction(1, 2), math.nan], True),
        ({"a": 2, "b": 1}, Counter("baa"), True),
        ([np.arange(3), 1, True], [np.array([0.0, 1, 2]), np.int8(1), np.True_], True),
        (1, sum([1 / 6] * 6), True),
        ([(n, n) for n in range(300)], [Point(n, n) for n in range(300)], True),
        (0.3, 0.3001, False),
        (1.6e-19, 0.0, False),
        (10**20 + 1, 1e20, False),
        ([1], [True], False),
        ({1: 0}, {True: 0}, False),
        ([1], (1,), False),
        (np.arange(4), np.arange(4).reshape(2, 2), False),
        ("x" * 5000 + "a", "x" * 5000 + "b", False),
        (list(range(500)), [*range(499), 0], False),
        (7**6000, 7**6000 + 1, False),
        (1, type("Anything", (), {"__eq__": lambda *_: True})(), False),
    ],
    ids=range(17),
)
def test_equality(expected, obtained, passes):
    report = giving(expected, obtained)
    assert report.passed == passes, report
    json.dumps(report.to_dict(), allow_nan=False)
    assert pickle.loads(pickle.dumps(report)).svg() == report.svg()


@pytest.mark.parametrize(
    ("expected", "obtained", "told"),
    [
        (
            [*range(300), {"a": [1, 2]}],
            [*range(300), {"a": [1, 3]}],
            "[300]['a'][1] should be 2, not 3",
        ),
        ([1, 2], [1], "[1] is missing. It should be 2."),
        ({"a": 1}, {"a": 1, "b": 2}, "['b'] should not be there"),
        ({1, 2}, {1}, "2 is missing"),
        ("x" * 900 + "ab", "x" * 900 + "ba", "[900:] should be 'ab', not 'ba'"),
    ],
    ids=range(5),
)
def test_the_first_difference_is_shown(expected, obtained, told):
    report = giving(expected, obtained)
    assert told in str(report)
    assert any(told in line for line in Page(report._repr_html_()).lines)


def root(n):
    if n < 0:
        raise ValueError("negative")
    return math.isqrt(n)


def insert(items, item):
    items.append(item)
    items.sort()


def stairs(n):
    for step in range(1, n + 1):
        print("#" * step)


ROOT_OF = Exercise(root, [9, 0, -4, -1, 17])
INSERT = Exercise(insert, [([], 1), ([1, 3], 2), ([1, 3], 5)])
STAIRS = Exercise(stairs, range(5))


@pytest.mark.parametrize(
    ("exercise", "body", "found", "told"),
    [
        (ROOT_OF, "print(a); return math.isqrt(a)", [], ""),
        (ROOT_OF, "return math.isqrt(a) if a >= 0 else b'\\xff'.decode()", [], ""),
        (ROOT_OF, "return math.isqrt(abs(a))", ["error-expected"], "f(-1)"),
        (ROOT_OF, "assert a >= 0; return math.isqrt(a)", ["error-expected"], "AssertionError"),
        (INSERT, "a[:] = sorted([*a, b])", [], ""),
        (INSERT, "a.append(b); a.sort(); return a", [], ""),
        (INSERT, "a.append(b); a.sort(); return b", ["wrong-type"], "return nothing"),
        (INSERT, "a = sorted([*a, b])", ["wrong-in-place"], "items is then [1]"),
        (INSERT, "return sorted([*a, b])", ["wrong-in-place"], "change items itself"),
        (INSERT, "a.append(b)", ["wrong-in-place"], "items[1] should be 2, not 3"),
        (STAIRS, "print(*('#' * n + ' ' for n in range(1, a + 1)), sep='\\n')", [], ""),
        (
            STAIRS,
            "print(*('#' * min(n, 2) for n in range(1, a + 1)), sep='\\n')",
            ["wrong-printing"],
            "line 3",
        ),
    ],
)
def test_references_that_raise_work_in_place_or_print(exercise, body, found, told):
    report = check(exercise, define(f"import math\ndef f(a, b=0):\n    {body}", "f"))
    assert codes(report) == found, report
    assert told in str(report)


def test_a_learners_cell_cannot_change_the_reference():
    names = {"__name__": "__main__"}
    right = "def fact(n):\n    return n * fact(n - 1) if n else 1"
    exec(right, names)
    exercise = Exercise(names["fact"], range(6))
    exec(right.replace("*", "+"), names)
    assert check(exercise, names["fact"]).findings[0].expected == 1
    assert check(exercise, math.factorial).passed


def test_the_start_of_an_answer_that_is_far_too_long_is_shown():
    assert "Obtained: 'ababab" in str(giving("ab", "ab" * 10**6))


def test_each_call_gets_fresh_arguments():
    def total(items, more):
        return sum(items) + more

    def emptying(items, more):
        return sum(items.pop() for _ in list(items)) + more

    shared = [1, 2]
    assert check(Exercise(total, [(shared, 1), (shared, 2)]), emptying).passed
    assert shared == [1, 2]


def test_with_one_parameter_a_tuple_is_the_argument():
    (finding,) = check(Exercise(lambda pair: pair[0], [(1, 2)], name="f"), max).findings
    assert finding.args == ((1, 2),)


def test_several_right_answers(examples):
    exercise = examples["binary_search"]["exercise"]

    def last(items, target):
        return max((at for at, item in enumerate(items) if item == target), default=-1)

    assert check(exercise, last).passed
    assert codes(check(exercise, lambda items, target: min(last(items, target), 0))) == [
        "unexplained"
    ]
    assert not check(exercise, lambda items, target: "0")


def order(items):
    return sorted(items)


ORDER = Exercise(
    order, [[2, 1], [], [3, 1, 2]], forbid=["sorted", "sort", "heapq", "min", "list", "cache"]
)
MERGE = (
    "    out = []\n    for x in a:\n        out.insert(sum(y < x for y in out), x)\n    return out"
)


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        ("def f(a):\n    return sorted(a)", "sorted", 2),
        ("def g(a):\n    a.sort()\ndef f(a):\n    g(a)\n    return a", "sort", 2),
        ("tri = sorted\ndef f(a):\n    return tri(a)", "sorted", 3),
        ("from heapq import nsmallest as n\ndef f(a):\n    return n(9, a)", "heapq", 3),
        ("def f(a):\n    import heapq as h\n    return h.nsmallest(9, a)", "heapq", 2),
        ("class S:\n    def go(self, a):\n        return sorted(a)\nf = S().go", "sorted", 3),
        ("f = sorted", "sorted", None),
        ("import functools\n@functools.cache\ndef f(a): return a", "cache", None),
        ("def f(a):\n    return [x for x in list(a)]", "list", 2),
        ("def f(a):\n    return list(a)", "list", 2),
        (
            f"def f(a):\n    assert isinstance(a, list)\n    def g(b: list): pass\n{MERGE}",
            None,
            None,
        ),
        (f"class S:\n  def show(s): sorted(s)\n  def go(s, a):\n{MERGE}\nf = S().go", None, None),
        ("class S:\n  def __init__(s, a): a.sort()\ndef f(a):\n  return S(a) and a", "sort", 2),
        (
            f"def f(a):\n    'sorted, not sort'\n    min = sorted = 0\n{MERGE}\nprint(sorted([1]))",
            None,
            None,
        ),
        (f"def sorted(a):\n{MERGE}\ndef f(a):\n    return sorted(a)", None, None),
        (f"class S:\n  def sort(self, a):\n{MERGE}\ndef f(a):\n    return S().sort(a)", None, None),
        (
            f"from collections import Counter\ndef f(a):\n    Counter(a).most_common()\n{MERGE}",
            None,
            None,
        ),
    ],
)
def test_forbidden_names(text, name, line):
    report = check(ORDER, define(text, "f"))
    assert [(finding.code, finding.line) for finding in report.findings] == [
        ("forbidden", line)
    ] * bool(name)
    assert not name or (f'without "{name}".' in report.findings[0].message and report.mark == 0)
    assert Drawing(report.svg()).texts


def test_the_engines_may_be_used_unless_forbidden():
    def is_flush(hand):
        return poker.classify(hand) == poker.Category.FLUSH

    hands = ["2h 5h 7h 9h Kh", "2h 5h 7h 9h Ks"]
    assert check(Exercise(is_flush, hands), is_flush).passed
    assert codes(check(Exercise(is_flush, hands, forbid="arbitre"), is_flush)) == ["forbidden"]


def test_the_learners_line_and_the_limits():
    text = "def f(year):\n    while year > 2222:\n        pass\n    return 1 / (year - 1700) > 0"
    report = check(LEAP, define(text, "f"), timeout=0.2)
    found = {finding.code: (finding.args, finding.line) for finding in report.findings}
    assert found["raises"] == ((1700,), 4)
    assert found["timeout"][0] == (2223,)


def test_a_slow_function_is_judged_on_a_core_that_has_every_topic():
    def slow(n):
        return sum(1 for _ in range(3000)) and n + (n == 77)

    exercise = Exercise(lambda n: n, {"Many": range(100, 5000), "Few": [1, 77]}, name="f")
    report = check(exercise, slow, budget=1)
    assert report.topics == {"Many": True, "Few": False}
    assert 400 < report.cases <= 1000
    assert "too slow for all 4902 cases" in str(report)


def test_a_strategy_gives_the_same_inputs_whatever_is_imported(tmp_path):
    (tmp_path / "constants.py").write_text(f"NUMBERS = {list(range(7001, 7100))}\n")
    code = textwrap.dedent("""
        from hypothesis import strategies as st
        from arbitre import Exercise, check
        exercise = Exercise(lambda n: n, st.integers(0, 10**6), name="f")
        print(check(exercise, lambda n: n).cases, check(exercise, lambda n: n + n % 2).findings)
        print([given.written for given in exercise._source._inputs])
    """)
    alone, beside = (python("-c", start + code, cwd=tmp_path) for start in ("", "import constants"))
    assert alone.out == beside.out
    assert alone.out.startswith("200 "), alone.err


def test_a_finding_has_the_smallest_failing_input():
    lists = [list(own) for size in (3, 2, 1) for own in itertools.product([9, -5, 2], repeat=size)]
    (finding,) = check(Exercise(order, lists), list).findings
    assert finding.args == ([2, -5],)
    drawn = Exercise(order, st.lists(st.integers(5, 9), min_size=3))
    assert min(check(drawn, list).findings[0].args[0]) >= 5


def test_instances_of_an_importable_class(tmp_path, monkeypatch):
    (tmp_path / "cells.py").write_text(
        "class Cell:\n    def __init__(self, value, next=None):\n"
        "        self.value, self.next = value, next\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "cells", raising=False)
    from cells import Cell

    def push(cell, value):
        return Cell(value, cell)

    exercise = Exercise(push, [(None, 1), (Cell(1, Cell(2)), 3)])
    assert check(
        exercise, lambda cell, value: Cell(value, cell if isinstance(cell, Cell) else None)
    )
    (finding,) = check(exercise, lambda cell, value: Cell(value, cell and cell.next)).findings
    assert "Cell(value=1, next=Cell(value=2, next=None))" in finding.call
    assert ".next.value should be 1, not 2" in str(finding)
    assert finding.args[0].next.value == 2


def test_a_circular_answer_does_not_hang_the_teachers_own_code(tmp_path, monkeypatch):
    (tmp_path / "chains.py").write_text(
        "class Link:\n    next = None\n"
        "    def __len__(self):\n        count = 0\n"
        "        while self is not None:\n            self, count = self.next, count + 1\n"
        "        return count\n"
        "    def __repr__(self):\n        return f'{len(self)} links'\n"
        "    def __eq__(self, other):\n        return len(self) == len(other)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    from chains import Link

    def circular(link):
        link.next = link
        return link

    options = {"name": "f", "accept": lambda args, right, own: len(own) == len(right)}
    report = check(Exercise(lambda link: link, [Link()], **options), circular)
    assert "Link(next=Link(" in report.to_dict()["findings"][0]["obtained"]
    assert report.svg()


def test_a_teachers_text_stays_text():
    hostile = "<b onclick=x>$a$\x1b[2J</b>"
    exercise = Exercise(
        is_leap,
        {hostile: [1900], "pair": [2000]},
        name="<i>poker.classify",
        mistakes={hostile: no_centuries},
        hints=hostile,
    )
    report = check(exercise, no_centuries)
    page = Page(report._repr_html_())
    assert not any(tag == "i" or "onclick" in dict(attributes) for tag, attributes in page.elements)
    # As a finding, a hint, a term of the sum and a topic.
    assert sum("<b onclick=x>$a$" in line for line in page.lines) == 4
    assert Drawing(report.svg()).texts
    assert "\x1b" not in str(report)
    assert "Paire" not in report.describe("fr")


def test_texts_in_both_languages():
    both = {"fr": "Bonjour", "en": "Hello"}
    exercise = Exercise(is_leap, [1900], statement=both, hints=[both])
    report = check(exercise, no_centuries)
    assert (exercise.statement, report.to_dict("fr")["hints"]) == ("Hello", ["Bonjour"])
    arbitre.set_language("fr")
    assert exercise.statement == "Bonjour"
