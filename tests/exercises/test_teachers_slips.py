"""A teacher's own slip is an error that names it, and never a verdict on a learner."""

import itertools
import random

import pytest
from hypothesis import strategies as st

from arbitre import ArbitreError, Exercise, check
from learners import define, solution


def add(a, b):
    return a + b


def same(n):
    return n


class Local:
    __module__ = "__main__"


@pytest.mark.parametrize(
    ("reference", "cases", "options", "error", "told"),
    [
        (same, {"Some": [1], "None": []}, {}, ArbitreError, r"cases\['None'\].*no input"),
        (same, {}, {}, ArbitreError, "topics"),
        (same, itertools.count(), {}, ArbitreError, "never end"),
        (same, st.nothing(), {}, ArbitreError, "could not be listed"),
        (same, "abc", {}, TypeError, "list of inputs"),
        (same, {1: 2}, {}, TypeError, "title"),
        (add, [(1, 2), (1, 2, 3)], {}, ArbitreError, r"\(1, 2, 3\).*\(a, b\)"),
        (add, [[1, 2]], {}, ArbitreError, "is a tuple"),
        (same, [len], {}, ArbitreError, "built-in function len.*cannot be sent"),
        (same, [Local()], {}, ArbitreError, "can be imported"),
        (3, [1], {}, TypeError, "reference"),
        (lambda n: n, [1], {}, ArbitreError, "name="),
        (lambda n: 1 // 0, [1], {"name": "f"}, ArbitreError, r"f\(1\) raises ZeroDivisionError"),
        (define("def f(n): return n or oops", "f"), [0, 1], {}, ArbitreError, "NameError"),
        (define("def f(n):\n while n: pass", "f"), [0, 1], {}, ArbitreError, "does not end"),
        (lambda n: input(), [1], {"name": "f"}, ArbitreError, "keyboard"),
        (lambda n: iter([n]), [1], {"name": "f"}, ArbitreError, r"result of f\(1\)"),
        (lambda n: random.random(), [1], {"name": "f"}, ArbitreError, "two different results"),
        (same, [1], {"mistakes": {"No.": abs}}, ArbitreError, r"mistakes\['No.'\].*right on every"),
        (same, [1], {"mistakes": {"No.": add}}, ArbitreError, "accept 1 argument"),
        (same, [1], {"mistakes": [abs]}, TypeError, "dictionary"),
        (same, [1], {"accept": add}, ArbitreError, "3 arguments"),
        (same, [1], {"accept": lambda *_: None}, ArbitreError, "own answer"),
        (same, {"Big": [1]}, {"hidden": "big"}, ArbitreError, "Did you mean Big"),
        (same, {"Big": [1]}, {"weights": {"Small": 1}}, ArbitreError, "Small"),
        (same, {"Big": [1]}, {"weights": {"Big": 0}}, ArbitreError, "above 0"),
        (same, [1], {"points": "2"}, TypeError, "points"),
        (same, [1], {"forbid": ["sorted()"]}, ArbitreError, "no parentheses"),
        (same, [1], {"hints": [{"fr": "Seul"}]}, TypeError, '"fr" and "en"'),
        (same, [1], {"forbid": "while"}, ArbitreError, "keyword"),
        (define("def f(n): n + 1", "f"), [1], {}, ArbitreError, "return missing"),
        (define("def f(n): return n and (n, f(n - 1))", "f"), [400], {}, ArbitreError, "levels"),
        (same, [1], {"covers": [3]}, TypeError, "covers"),
        (same, [1], {"name": "a\nb"}, ArbitreError, "one short line"),
    ],
    ids=range(34),
)
def test_a_slip_is_named(reference, cases, options, error, told):
    with pytest.raises(error, match=told):
        check(Exercise(reference, cases, **options), same)


def test_conventions_are_for_the_built_in_exercises():
    with pytest.raises(ArbitreError, match="takes"):
        check(Exercise(same, [1]), same, takes="list")


def test_a_built_in_exercise_with_what_the_teacher_imposes():
    careless = solution("rolls", "sort", ("if b == 1:", "if False:"))
    weighted = Exercise.builtin("dice421.sort", skip="lists", weights={"two-aces": 4}, points=8)
    report = check(weighted, careless)
    assert (report.exercise, report.score) == ("dice421.sort", 0.8)
    assert 0.6 <= report.mark < check("dice421.sort", careless, skip="lists").mark
    assert check(weighted, careless, skip="two-aces").passed
    assert (weighted.points, type(weighted)) == (8, Exercise)
    assert not check(Exercise.builtin("dice421.sort", takes="ints"), solution("rolls", "sort"))
    with pytest.raises(ArbitreError, match="liste"):
        Exercise.builtin("poker.classify", takes="liste")


@pytest.mark.parametrize(("file", "name"), [("counting", "classify"), ("debutant", "combinaison")])
def test_a_convention_in_either_language_is_accepted(file, name):
    exercise = Exercise.builtin("poker.classify", takes={"fr": "fr", "en": "en"}, skip="pair")
    assert check(exercise, solution(file, name)).passed
