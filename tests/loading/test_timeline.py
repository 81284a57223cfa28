"""A function is taken as it was when its learner checked it."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre._loading.compiling import Compiled
from arbitre._loading.sources import Cell
from arbitre._loading.timeline import Timeline

F = "def f():\n    return list(T)"
CHECK = "check(f)"


def versions(*cells):
    """What `f` returns in each of its versions, and the names that changed too late."""
    pairs = (cell if isinstance(cell, tuple) else (None, cell) for cell in cells)
    made = [Cell("a", at, text, count) for at, (count, text) in enumerate(pairs, 1)]
    code = Compiled("", made, is_python_2=False)
    timeline, found = Timeline(code.statements, made), []
    for version in timeline.versions({"f"}, max(code.sieve.checks, key=timeline.time_of)):
        names = {}
        for statement in version.statements:
            with contextlib.suppress(NameError):
                exec(statement.code, names)
        found.append((names["f"](), sorted(version.changed_later)))
    return found


@pytest.mark.parametrize(
    ("cells", "seen", "changed"),
    [
        (["T = [1]", F, CHECK, "T = [2]"], [1], ["T"]),
        (["T = [1]", F, CHECK, "T.append(2)", "T += [3]"], [1], ["T"]),
        (["T = [1]", f"{F}\n{CHECK}\nT = [2]"], [1], ["T"]),
        (["T = [1]", F, CHECK, "T = [2]", CHECK, "U = T"], [2], []),
        ([F, CHECK, "T = [1]"], [1], []),
        ([(4, "T = [1]"), (2, F), (5, CHECK), (3, "T = [2]")], [1], []),
        ([(1, "T = [1]"), (2, F), (4, CHECK), (3, "T = [2]")], [2], []),
        ([(1, "T = [1]"), (2, F), (4, "T = [2]"), (3, CHECK)], [1], ["T"]),
        ([(1, "T = [1]"), (2, F), (None, "T = [2]"), (3, CHECK)], [1], ["T"]),
        ([(9, "T = []"), (2, "for i in [1]: T.append(i)"), (3, F), (4, CHECK)], [1], []),
        ([(1, "T, i = [], 0"), (9, "for i in [1]: T.append(i)"), (3, F), (4, CHECK)], [1], []),
        ([(4, "T = [1]"), (2, "T.append(2)"), (3, F), (5, CHECK)], [1], []),
    ],
)
def test_the_likeliest_version_is_what_the_learner_saw(cells, seen, changed):
    assert versions(*cells)[0] == (seen, changed)


def test_other_versions_count_only_where_the_order_is_in_doubt():
    assert len(versions((1, "T = [1]"), (2, F), (3, CHECK), (4, "T = [2]"))) == 1
    # The last cell may also have been run fourth.
    assert len(versions((1, "T = [1]"), (2, F), (5, CHECK), (6, "T = [2]"))) == 2
    rewritten = versions((1, "T = [1]"), (2, F), (3, CHECK), (4, "def f(): return 'new'"))
    assert [seen for seen, _ in rewritten] == [[1], "new"]


CELLS = st.sampled_from(
    ["T = [{}]", "T = [{}]", "T.append({})", "T = T + [{}]", "def f(): return [*T, {}]", "U = {}"]
)


@given(st.lists(CELLS, max_size=6), st.integers(0, 6), st.randoms())
def test_cells_that_ran_once_give_the_same_wherever_they_are_moved(later, moment, random):
    """The later ones stay below the check: above it, they could have been run twice."""
    texts = [text.format(at) for at, text in enumerate(later)]
    early, names = ["T = []", F, *texts[:moment]], {}
    exec("\n".join(early), names)
    cells = list(enumerate([*early, CHECK], 1))
    random.shuffle(cells)
    cells += enumerate(texts[moment:], len(cells) + 1)
    assert versions(*cells)[0][0] == names["f"]()
