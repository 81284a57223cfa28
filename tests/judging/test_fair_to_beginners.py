"""Work that is nearly right, or that only fails away from its author's computer."""

import pytest

from arbitre import Exercise, check, grade
from classes import folder


def mean(numbers):
    return sum(numbers) / len(numbers)


MEAN = Exercise(mean, [[1, 2], [3], [2, 4, 6], [1, 2, 4], [10, 15]])


def test_a_printed_float_is_one_slip_whether_it_is_whole_or_not():
    report = check(MEAN, lambda numbers: print(sum(numbers) / len(numbers)))
    assert ([it.code for it in report.findings], report.mark) == (["prints-instead"], 12 / 20)


@pytest.mark.parametrize(
    ("after", "is_unwritten"),
    [("    return sum(t) / len(t)\n", False), ("    # Later.\n\nx = 1\n", True)],
)
def test_code_below_the_stubs_return_is_pointed_at(tmp_path, after, is_unwritten):
    path = folder(tmp_path, {"a.py": f"def mean(t):\n    return None\n{after}"})
    (row,) = grade(path, exercises=MEAN, jobs=1).rows
    (finding,) = row.report.findings
    assert (row.mark, row._is_unwritten) == (0, is_unwritten)
    assert ("never runs" in finding.message and finding.line == 2) != is_unwritten


def test_a_file_that_was_not_handed_in_leaves_no_mark(tmp_path):
    code = "def mean(t):\n    return sum(t) / len(t) * int(open('C:/Users/me/one.txt').read())"
    (row,) = grade(folder(tmp_path, {"a.py": code}), exercises=MEAN, jobs=1).rows
    assert (row.status, row.mark) == ("unjudged", None)
    assert "C:/Users/me/one.txt" in row.notes[0]
