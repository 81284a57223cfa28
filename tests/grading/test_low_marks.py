"""The teacher is told of a 0 that one slip may have caused, and of no other."""

import pytest

import arbitre
from classes import folder

TOLD = "all_even is written, yet gets a low mark"

RIGHT = """\
def all_even(numbers):
    for number in numbers:
        if number % 2:
            return False
    return True
"""


def all_even(numbers):
    return all(number % 2 == 0 for number in numbers)


def marked(place, code, **options):
    lists = [[2], [3], [2, 4], [2, 5], [7, 2], [0, 8, 6], [4, 4, 1], [10, 12]]
    exercise = arbitre.Exercise(all_even, lists, forbid=["all"])
    return arbitre.grade(folder(place, {"ana.py": code}), exercises=exercise, **options)


@pytest.mark.parametrize(
    ("code", "is_told"),
    [
        (RIGHT.replace("in numbers", "in nombres"), True),
        (RIGHT.replace("in numbers", "in range(numbers)"), True),
        (RIGHT.replace("return False", "False"), True),
        ("def all_even(numbers):\n    return True\n", False),
        ("def all_even(numbers):\n    pass\n", False),
        ("def all_even(numbers):\n    raise NotImplementedError\n", False),
        ("def all_even(numbers):\n    return all(own % 2 == 0 for own in numbers)\n", False),
    ],
)
def test_a_zero_is_pointed_out_only_where_it_may_hide_work(tmp_path, code, is_told):
    book = marked(tmp_path, code)
    assert book.rows[0].mark == 0
    assert (TOLD in str(book)) == is_told
    book.to_html(tmp_path / "marks.html")
    page = (tmp_path / "marks.html").read_text(encoding="utf-8")
    assert ("Marks that may be too low (1)" in page) == is_told


def test_the_teachers_own_mark_settles_it(tmp_path):
    (tmp_path / "own.csv").write_text("learner,exercise,mark,comment\nana,,12,\n", encoding="utf-8")
    code = RIGHT.replace("in numbers", "in nombres")
    assert TOLD not in str(marked(tmp_path, code, overrides=tmp_path / "own.csv"))
