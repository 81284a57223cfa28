"""A worker that is a copy of the warm process is as fresh as a new Python."""

import os
import random
import signal
import sys
import time

import pytest

from arbitre._code.pickling import pickles
from arbitre._model.calls import Calls, Limits
from arbitre._running.runner import holding
from learners import define

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks its workers")


def answer(expression):
    function = define(f"import builtins, os, random\ndef f():\n    return {expression}\n", "f")
    with holding("f", function, pickles(function)) as runner:
        assert not runner.is_in_process
        return runner.run(Calls([()]), Limits(5))[0]


@pytest.fixture
def server():
    """The first worker starts it."""
    answer("1")
    pid = answer("os.getppid()")
    assert pid != os.getpid()
    return pid


def test_a_copy_has_the_callers_folder_and_variables_of_the_moment(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LESSON", "dice")
    seen = answer("[os.getppid(), os.getcwd(), os.environ['LESSON']]")
    assert seen == [server, str(tmp_path.resolve()), "dice"]


def test_no_copy_sees_what_another_did_or_draws_the_same_numbers(server):
    random.seed(0)
    assert answer("setattr(builtins, 'left', 1) or left") == 1
    assert answer("hasattr(builtins, 'left')") is False
    assert answer("random.random()") != answer("random.random()")


def test_a_copy_cannot_talk_to_the_server(server):
    links = "[os.path.realpath(f'/proc/self/fd/{fd}') for fd in os.listdir('/proc/self/fd')]"
    seen = answer(links)
    assert any("pipe:" in link for link in seen)
    assert not any("socket:" in link for link in seen)


def test_a_server_that_is_killed_is_replaced(server):
    os.kill(server, signal.SIGKILL)
    time.sleep(0.05)
    assert [answer("6 * 7") for _ in range(3)] == [42] * 3
    assert answer("os.getppid()") not in (server, os.getpid())


def test_a_variable_that_python_reads_at_its_start_gets_its_own_server(server, monkeypatch):
    monkeypatch.setenv("PYTHONOPTIMIZE", "1")
    assert [answer("__import__('sys').flags.optimize") for _ in range(3)] == [1] * 3
