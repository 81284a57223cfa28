"""A variable that outlives a call is one slip, however many answers it spoils."""

import decimal
import sys

import pytest

from arbitre import Exercise, check, grade
from classes import RIGHT, folder, notebook
from learners import define


def total(numbers):
    return sum(numbers)


TOTAL = Exercise(total, [list(range(size, 2 * size)) for size in range(1, 21)])

KEEPING = {
    "result": "result = 0\ndef total(numbers):\n    global result\n"
    "    for number in numbers:\n        result += number\n    return result",
    "seen": "seen = []\ndef total(numbers):\n    seen.extend(numbers)\n    return sum(seen)",
    "terms": "def total(numbers, terms=[]):\n    for number in numbers:\n"
    "        terms.append(number)\n    return sum(terms)",
    "pile": "pile = []\ndef add(number):\n    pile.append(number)\n"
    "def total(numbers):\n    for number in numbers:\n        add(number)\n    return sum(pile)",
}


@pytest.mark.parametrize("name", KEEPING)
def test_a_kept_variable_is_named_and_costs_as_one_slip(name):
    report = check(TOTAL, define(KEEPING[name], "total"))
    (finding,) = report.findings
    assert (finding.code, report.mark) == ("not-repeatable", 12 / 20)
    assert f"Look at {name}:" in str(report)


def test_what_is_wrong_from_a_fresh_start_still_costs():
    wrong = KEEPING["seen"].replace("sum(seen)", "sum(seen[:10])")
    # The ten longer lists of the twenty are wrong even at a first call.
    assert check(TOTAL, define(wrong, "total")).mark == (20 - 8 - 10) / 20


def test_a_variable_that_is_started_again_is_not_blamed():
    text = "def total(numbers):\n    global result\n    result = 0\n    result += 1\n    return 7"
    assert "Look at" not in str(check(TOTAL, define(text, "total")))


def test_trying_a_function_in_its_file_does_not_lower_its_mark(tmp_path):
    text = KEEPING["seen"]
    files = {
        "plain.py": text,
        "tried.py": f"{text}\nprint(total([1, 2]))",
        "kept.py": f"{text}\nanswer = total([1, 2])\nassert answer == 3",
        "cells.ipynb": notebook((1, text), (2, "total([1, 2])")),
    }
    book = grade(folder(tmp_path, files), exercises=TOTAL)
    assert [row.mark for row in book.rows] == [12 / 20] * len(files)


def test_a_kept_list_in_a_built_in_exercise(tmp_path):
    text = RIGHT.replace(
        "def sort(rolls):\n", "ALL = []\ndef sort(rolls):\n    ALL.extend(rolls)\n"
    )
    text = text.replace("sorted(rolls,", "sorted(ALL[-9:],")
    imposed = {"takes": "rolls strings highest-first", "returns": "list", "skip": "lists"}
    assert check("dice421.sort", define(text, "sort"), **imposed).mark == 12 / 20


def test_the_precision_of_decimal_follows_a_function_to_its_worker():
    def digit(place):
        return 10**place // 7 % 10

    def with_decimal(place):
        return int(str(decimal.Decimal(1) / 7)[place + 1])

    exercise = Exercise(digit, range(1, 60))
    assert not check(exercise, with_decimal).passed
    with decimal.localcontext() as context:
        context.prec = 100
        assert check(exercise, with_decimal).passed


@pytest.mark.skipif(not hasattr(sys, "get_int_max_str_digits"), reason="this Python has no limit")
def test_the_limit_on_digits_follows_it_too():
    def length(power):
        return power + 1

    before = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        assert check(Exercise(length, [1, 9000]), lambda power: len(str(10**power))).passed
    finally:
        sys.set_int_max_str_digits(before)
