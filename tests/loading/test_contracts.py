"""The contract of a learner's own `check` binds, unless the teacher states one."""

import pytest

from arbitre import Exercise, grade
from classes import RIGHT, WRONG, folder, notebook

IN_PLACE = RIGHT.replace("return sorted(rolls, ", "rolls.sort(")
OPENING = "from arbitre import check"


def cell(options):
    return f"check('dice421.sort', sort, {options})"


def status(place, *cells, **imposed):
    exercise = Exercise.builtin("dice421.sort", skip="lists", **imposed)
    path = folder(place, {"a.ipynb": notebook(OPENING, *cells)})
    (row,) = grade(path, exercises=[exercise], jobs=1).rows
    return row.status


def test_the_cell_binds(tmp_path):
    assert status(tmp_path, IN_PLACE, cell("returns='list'")) == "failed"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cells", "imposed", "expected"),
    [
        ([IN_PLACE, cell("")], {}, "passed"),
        ([IN_PLACE, cell("returns='list'"), cell("")], {}, "failed"),
        ([IN_PLACE, "HOW = 'list'", cell("returns=HOW")], {}, "failed"),
        ([IN_PLACE, cell("returns='list'")], {"function": "sort"}, "failed"),
        ([IN_PLACE, cell("returns='list'")], {"returns": "in-place"}, "passed"),
        ([IN_PLACE, cell("returns='in-place'")], {"returns": "list"}, "failed"),
        ([IN_PLACE, cell("returns='list'"), cell("returns='typo'")], {}, "failed"),
        ([RIGHT, cell("takes='rolls ints'")], {}, "failed"),
        ([RIGHT, cell("takes=3")], {}, "passed"),
        ([WRONG, cell("skip=['two-aces', 'lists']")], {}, "failed"),
    ],
)
def test_whose_contract_counts(tmp_path, cells, imposed, expected):
    assert status(tmp_path, *cells, **imposed) == expected
