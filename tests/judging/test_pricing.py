"""The arithmetic of marks, on made-up answers. No function is run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre._judging.pricing import Entry, costs_of
from arbitre._model.costs import Cause, whole

NAMED = st.sampled_from([Cause.SLIP, Cause.MISSING])


def mark(causes, rows):
    """Each row is a weight, the right answer, the given one, and the finding that spoils it."""
    total = sum(weight for weight, *_ in rows)
    entries = [
        Entry(weight / total, due, own, blamed=() if at is None else (at,))
        for weight, due, own, at in rows
    ]
    return 20 - sum(cost.points for cost in costs_of(causes, entries))


@st.composite
def answers(draw, findings):
    """Some right answers of both kinds, then others of which each finding spoils a few."""
    weights, rows = st.integers(1, 30), []
    for at in [None, None, *range(findings), *draw(st.lists(st.integers(0, findings - 1)))]:
        due = len(rows) % 2
        own = due if at is None else draw(st.sampled_from([1 - due, None, 2]))
        rows.append((draw(weights), due, own, at))
    return rows


@given(answers(1))
def test_one_slip_leaves_12_to_19(rows):
    assert 12 <= mark([Cause.SLIP], rows) <= 19


@given(answers(3), st.lists(st.sampled_from(list(Cause)[:3]), min_size=3, max_size=3))
def test_each_finding_costs_a_point_at_least(rows, causes):
    assert 0 <= mark(causes, rows) <= 17


@given(answers(3), st.lists(NAMED | st.just(Cause.UNKNOWN), min_size=2, max_size=2))
def test_mending_a_slip_never_lowers_the_mark(rows, others):
    mended = [
        (weight, due, due, None) if at == 2 else (weight, due, own, at)
        for weight, due, own, at in rows
    ]
    assert mark(others, mended) >= mark([*others, Cause.SLIP], rows)


@given(st.integers(1, 99), st.integers(1, 99))
def test_answers_that_ignore_the_input_earn_nothing(yes, says_yes):
    shares = {True: yes, False: 100 - yes}, {True: says_yes, False: 100 - says_yes}
    rows = [
        (shares[0][due] * shares[1][own], due, own, None if due == own else 0)
        for due in (True, False)
        for own in (True, False)
    ]
    assert mark([Cause.UNKNOWN], rows) == 0


@pytest.mark.parametrize("cause", [Cause.MISSING, Cause.UNKNOWN])
@given(st.integers(1, 19))
def test_the_mark_follows_the_work_that_is_done(cause, done):
    rows = [(1, n, n, None) if n < done else (1, n, None, 0) for n in range(20)]
    assert mark([cause], rows) == done


@given(st.lists(st.floats(1, 20), min_size=1, max_size=8))
def test_whole_costs_add_up_to_the_rounded_total(points):
    costs = whole(points)
    assert abs(sum(costs) - min(sum(points), 20)) <= 0.5 + 1e-5
    assert all(1 <= cost < exact + 1 for cost, exact in zip(costs, points, strict=True))
