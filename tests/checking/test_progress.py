"""A check that takes a while shows how far it has come."""

import contextlib
import random
import signal
import traceback

import pytest

from arbitre import _progress, check
from arbitre._core import exercises
from learners import define, solution
from systems import unix_only


@pytest.fixture
def shown(monkeypatch):
    """The shares that each bar was given."""
    bars = []

    @contextlib.contextmanager
    def bar(total):
        bars.append([])
        yield lambda done: bars[-1].append(done / total)

    monkeypatch.setattr(_progress, "_open", bar)
    monkeypatch.setattr(_progress, "_SECONDS_BETWEEN_UPDATES", 0)
    monkeypatch.setattr(_progress, "_SECONDS_BEFORE_A_CHECKS_BAR", 0)
    return bars


def test_one_bar_goes_from_the_start_to_the_end(shown):
    assert check("dice421.sort", solution("rolls", "sort")).passed
    (shares,) = shown
    assert shares == sorted(shares)
    assert (shares[0] < 0.1, any(0.3 < own < 0.7 for own in shares), shares[-1]) == (True, True, 1)


def test_the_bar_appears_while_a_call_hangs(shown):
    check("dice421.sort", define("def f(rolls):\n    while True: pass", "f"), timeout=0.05)
    assert len(shown) == 1


def test_all_the_steps_of_an_assignment_share_one_bar(shown, cli, tmp_path):
    (tmp_path / "work.py").write_text("def hit_points(letter):\n    return 1\n")
    assert cli("check", "wall", tmp_path / "work.py").status == 1
    (shares,) = shown
    assert {1 / 8, 4 / 8, 1} <= set(shares)


def test_a_check_that_ends_before_the_delay_shows_none(shown, monkeypatch):
    monkeypatch.setattr(_progress, "_SECONDS_BEFORE_A_CHECKS_BAR", 3600)
    assert check("dice421.sort", solution("rolls", "sort"), skip="lists").passed
    assert not shown


def test_ctrl_c_shows_nothing_of_the_inside_of_a_check(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("arbitre._progress.reach", interrupt)
    with pytest.raises(KeyboardInterrupt) as caught:
        check("dice421.sort", solution("rolls", "sort"), skip="lists")
    shown = "".join(traceback.format_exception(caught.value))
    assert "test_progress.py" in shown
    assert "_judging" not in shown
    assert caught.value._render_traceback_() == ["Interrupted."]


@unix_only("it needs a timer's signal")
def test_the_search_for_a_mistake_answers_signals():
    """Signals that wait for the end of a call are answered only once."""
    suite, draw, answered = exercises.Suite("poker.compare", []), random.Random(0), []
    seen = [(case, bytes([draw.randrange(3)])) for case in suite.cases()[0]]

    def answer(*_):
        answered.append(True)
        if len(answered) == 3:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGVTALRM, answer)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.01)
        with pytest.raises(KeyboardInterrupt):
            suite.diagnose(seen, False, False)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
