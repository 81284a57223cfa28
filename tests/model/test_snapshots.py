"""What a learner's answer becomes on its way from a worker."""

import enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre._model import snapshots
from arbitre._model.calls import Opaque

LEAVES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(2**200), 2**200),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(),
)


def sequences(items):
    return items | st.lists(items, max_size=5) | st.lists(items, max_size=5).map(tuple)


def received(value):
    return snapshots.loads(snapshots.dumps(snapshots.snapshot(value)))


@given(sequences(sequences(sequences(LEAVES))))
def test_small_plain_data_arrives_as_it_was(value):
    assert repr(received(value)) == repr(value)


def test_a_later_change_to_an_answer_does_not_reach_its_snapshot():
    answer = [[4, 2, 1], "665"]
    taken = snapshots.snapshot(answer)
    answer[0].clear()
    answer.clear()
    assert taken == [[4, 2, 1], "665"]


@pytest.mark.parametrize("kind", [list, tuple])
def test_huge_answers_are_cut_down(kind):
    answer = kind([kind(range(100)), "a" * 5000, 10**400, *range(200)])
    assert received(answer) == kind([kind(range(64)), "a" * 2000, Opaque("..."), *range(125)])


def test_a_list_that_holds_itself_ends():
    answer = []
    answer.append(answer)
    assert received(answer) == [[[[Opaque("...")]]]]


def test_objects_inside_plain_data_stay_in_the_worker():
    category = enum.IntEnum("Category", "PAIR")
    first, (second,) = received([float("nan"), (category.PAIR,)])
    assert (first.shown, second.text, second.inside) == ("nan", "PAIR", 1)
