"""A later release may add names and optional keyword-only parameters, and change nothing else."""

import pytest

import arbitre
from release import in_order, observing, recorded

RELEASED = recorded("names")


@pytest.fixture(scope="module")
def names():
    return observing.public_names()


@pytest.mark.parametrize("name", RELEASED)
def test_a_name_is_as_released(names, name):
    current = names[name]
    for fact, released in RELEASED[name].items():
        if fact == "parameters":
            assert in_order(released, current[fact])
            added = [parameter for parameter in current[fact] if parameter not in released]
            assert all(kind == "KEYWORD_ONLY" and default is not None for _, kind, default in added)
        elif fact in ("fields", "parents"):
            assert in_order(released, current[fact])
        else:
            assert current[fact] == released


def test_the_shortcuts_and_the_version():
    assert arbitre.check is arbitre.checking.check
    assert arbitre.grade is arbitre.grading.grade
    assert isinstance(arbitre.__version__, str)


def test_a_row_is_built_from_its_public_fields_alone():
    row = arbitre.grading.Row(learner="a", file="a.py", exercise="dice421.sort", status="missing")
    assert (row.function, row.chosen, row.report, row.score, row.notes) == (None, None, None, 0, [])
    assert row.to_dict()["status"] == "missing"
