"""A runner makes calls under limits, for any function, in a worker or in this process."""

import contextlib
import sys
import time

import pytest

from arbitre import check
from arbitre._exercises.builtin.adapters import sort_by_key
from arbitre._loading import loader
from arbitre._loading.sources import read_program
from arbitre._loading.submission import Submission
from arbitre._model.calls import Calls, Limits, Outcome
from arbitre._running.inline import InProcess
from arbitre._running.launch import Launch
from arbitre._running.runner import Runner, holding
from learners import define


def run_all(runner, arguments, limits, **options):
    outcomes = []
    while rest := arguments[len(outcomes) :]:
        outcomes += runner.run(Calls(rest, **options), limits)
    return outcomes


@pytest.mark.parametrize("in_process", [False, True])
def test_a_file_is_run_by_either_kind_of_runner(in_process, monkeypatch):
    # Loading a file replaces these.
    monkeypatch.setattr("sys.meta_path", list(sys.meta_path))
    monkeypatch.setattr("arbitre.check", check)
    text = b"input()\ndef f(n):\n    while n == 3: pass\n    return 6 // n or print('small')\n"
    runner = Runner(InProcess) if in_process else Runner.in_workers(Launch())
    with contextlib.closing(runner):
        submission = Submission(runner, read_program("a.py", text, lambda _: None))
        assert submission.load([], 2)
        assert submission.select("f", (loader.select, "f"))
        first, zero, endless, silent = run_all(runner, [(2,), (0,), (3,), (7,)], Limits(0.3))
    assert (first, silent) == (3, Outcome(None, "small\n"))
    assert (zero.error, zero.line, endless.kind, endless.line) == (
        "ZeroDivisionError",
        4,
        "timeout",
        3,
    )


def test_steps_are_the_same_in_every_run_and_grow_with_the_work():
    def count(n):
        for _ in range(n):
            pass

    def steps(n):
        runner.run(Calls([(n,)]), Limits(2, steps=10**6))
        return runner.steps

    with holding("count", count, ()) as runner:
        assert steps(2000) - steps(1000) == steps(1000) - steps(0) > 999
        (stopped,) = runner.run(Calls([(10**9,)]), Limits(60, steps=500, stops_past_steps=True))
    assert stopped.kind == "steps"


def test_each_call_of_a_key_has_the_whole_time_out():
    def key(item):
        time.sleep(0.1 * bool(item))
        return item

    items = list(range(25))
    with holding("key", key, ()) as runner:
        outcomes = run_all(runner, [([0], True), (items, True)], Limits(0.6), adapter=sort_by_key)
    assert outcomes == [[0], items[::-1]]


def test_a_printed_object_has_no_address_in_a_report():
    text = "def classify(hand):\n    print(object())\n"
    assert "<object object>'" in str(check("poker.classify", define(text, "classify")))
