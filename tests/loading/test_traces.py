"""What a file's demo leaves behind never reaches the check of its function."""

import ast

import pytest

import arbitre
from arbitre._loading.traces import may_leave_any
from classes import QUICK, RIGHT, folder


@pytest.mark.parametrize(
    ("code", "may"),
    [
        ("print(sort(['421']))", False),
        ("from collections import Counter\nclass A:\n    def f(self):\n        self.n = 1", False),
        ("import mine\nprint(mine.f())", False),
        ("import math\nmath.pi = 3", True),
        ("import random\nrandom.seed(1)", True),
        ("import numpy", True),
        ("from os.path import join", True),
        ("open('scores.txt', 'w')", True),
    ],
)
def test_only_plain_code_keeps_its_worker(code, may):
    assert may_leave_any(ast.parse(code).body, {"mine"}) == may


def test_a_demo_that_spoils_a_library_does_not_fail_the_function(tmp_path):
    code = RIGHT.replace("def sort(rolls):\n", "def sort(rolls):\n    math.floor(1)\n")
    code = f"import math\n{code}\ndef demo():\n    math.floor = None\n\ndemo()\n"
    (row,) = arbitre.grade(folder(tmp_path, {"a.py": code}), **QUICK).rows
    assert row.status == "passed"
