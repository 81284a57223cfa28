"""What changes in Python 3.14, and in the free-threaded build."""

import sys

import pytest

from arbitre import Exercise, check, grade
from classes import QUICK, RIGHT, folder, statuses
from conftest import python
from learners import define

lazy = pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are lazy from 3.14")

ANNOTATED = RIGHT.replace("def sort(rolls):", "def sort(rolls: List[str]) -> liste[3].x:")


@lazy
def test_a_function_whose_annotations_name_nothing(tmp_path):
    report = check("dice421.sort", define(ANNOTATED, "sort"), skip="lists")
    assert (report.passed, report.to_dict()["notes"]) == (True, [])
    assert statuses(grade(folder(tmp_path, {"a.py": ANNOTATED}), **QUICK)) == {"a": "passed"}


@lazy
def test_a_reference_and_a_class_whose_annotations_name_nothing():
    code = (
        "class Box:\n    size: Entier\n    def twice(self, n: Entier): return 2 * n\n"
        "def double(n: Entier, *, by: Entier = 1):\n"
        "    def inner(items: list): return items[0]\n"
        "    return Box().twice(inner([n])) * by if n >= 0 else -double(-n)\n"
    )
    exercise = Exercise(define(code, "double"), range(-3, 4), forbid=["list"])
    report = check(exercise, define(code, "double"))
    assert (report.passed, report.to_dict()["notes"]) == (True, [])


def test_free_threaded_python_is_told_that_it_needs_its_own_build():
    """That is how it refuses a library that was built for the stable ABI."""
    script = (
        "import sys\n"
        "class Refusal:\n"
        "    def find_spec(self, name, *_):\n"
        "        if name == 'arbitre._core': raise SystemError('uninitialized object')\n"
        "sys.meta_path.insert(0, Refusal())\n"
        "sys.version += ' free-threading build'\n"
        "import arbitre"
    )
    message = python("-c", script).err.rpartition("ImportError: ")[2]
    assert "Use the ordinary one" in message
    assert "Utilisez le Python ordinaire" in message
