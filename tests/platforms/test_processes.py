"""Each system's way to limit a worker and to end it. Every process here is the test's own."""

import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import arbitre
from arbitre import grade
from classes import QUICK, RIGHT, doing, folder, statuses
from conftest import environment
from systems import only_on, unix_only, wine_lacks


def status_after(start, tmp_path):
    """That of a right solution which first needs these lines to work, and to set READY."""
    path = folder(tmp_path, {"a.py": f"{start}\n{doing('assert READY')}"})
    with ThreadPoolExecutor(1) as here:
        return statuses(grade(path, executor=here, sandbox=False, **QUICK))["a"]


def test_a_process_whose_variables_macos_will_not_show(tmp_path, monkeypatch):
    def refuse(_):
        raise SystemError("<built-in function proc_environ> returned a result with an exception")

    monkeypatch.setattr(psutil.Process, "environ", refuse)
    assert status_after("READY = True", tmp_path) == "passed"


@only_on("linux", "its limit on processes counts threads")
def test_the_users_other_threads_leave_room_for_the_learners(tmp_path):
    """The limit is read, since it would not bind root."""
    done = threading.Event()
    for _ in range(200):
        threading.Thread(target=done.wait, daemon=True).start()
    try:
        start = "import resource\nREADY = resource.getrlimit(resource.RLIMIT_NPROC)[0] > 250"
        assert status_after(start, tmp_path) == "passed"
    finally:
        done.set()


def test_a_learner_may_clear_the_screen_many_times(tmp_path):
    start = "import os\nREADY = all(os.system('exit 0') == 0 for _ in range(8))"
    assert status_after(start, tmp_path) == "passed"


@unix_only("it forks")
def test_a_fork_cannot_fork(tmp_path):
    start = (
        "import os, posix\n"
        "def is_refused():\n"
        "    if child := os.fork():\n"
        "        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7\n"
        "    try: os.fork()\n"
        "    except BlockingIOError: posix._exit(7)\n"
        "    posix._exit(0)\n"
        "READY = is_refused()"
    )
    assert status_after(start, tmp_path) == "passed"


@unix_only("a shell script stands for bubblewrap")
@pytest.mark.parametrize(("lang", "words"), [("en", "could not make"), ("fr", "n'a pas pu")])
def test_a_blocked_bubblewrap_is_explained(lang, words, tmp_path, monkeypatch):
    said = "bwrap: setting up uid map: Permission denied"
    (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho '{said}' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    arbitre.set_language(lang)
    path = folder(tmp_path, {"a.pdf": RIGHT})
    with pytest.raises(arbitre.ArbitreError) as refusal:
        grade(path, sandbox=True)
    for told in (str(refusal.value), str(grade(path))):
        assert all(own in told for own in (words, said, "apparmor_restrict_unprivileged_userns=0"))
    assert "AppArmor" not in str(grade(path, sandbox=False))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not limit a process's memory")
@wine_lacks("a Job Object's limit on memory, which it accepts and ignores")
def test_memory_is_refused_before_it_is_touched():
    def is_given(megabytes):
        try:
            return bool(bytes(megabytes << 20))
        except MemoryError:
            return False

    exercise = arbitre.Exercise(lambda megabytes: megabytes < 1024, [100, 1500], name="memory")
    assert arbitre.check(exercise, is_given).passed


@only_on("win32", "it tests a Job Object")
@pytest.mark.parametrize("ending", ["os.abort()", "9 ** 9 ** 9 ** 9"])
def test_nothing_outlives_a_worker_or_its_caller_on_windows(ending, tmp_path):
    """The sleeper's parent is gone, so that only the job leads to it."""
    (tmp_path / "starter.py").write_text(
        "import pathlib, subprocess, sys\n"
        "sleeper = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(100)'],\n"
        "                           creationflags=subprocess.DETACHED_PROCESS)\n"
        "pathlib.Path('new').write_text(str(sleeper.pid))\n"
        "pathlib.Path('new').rename('sleeper')\n"
    )
    script = (
        "import arbitre, os, subprocess, sys, time\n"
        "def f(rolls):\n"
        "    if not os.path.exists('sleeper'): subprocess.run([sys.executable, 'starter.py'])\n"
        "    while not os.path.exists('seen'): time.sleep(0.05)\n"
        f"    {ending}\n"
        "report = arbitre.check('dice421.sort', f, timeout=100)\n"
        "input()\n"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(), stdin=-1) as caller:
        try:
            while not (tmp_path / "sleeper").exists():
                assert caller.poll() is None
                time.sleep(0.05)
            sleeper = psutil.Process(int((tmp_path / "sleeper").read_text()))
            (tmp_path / "seen").touch()
            if "abort" not in ending:
                caller.kill()
            assert not psutil.wait_procs([sleeper], timeout=30)[1]
        finally:
            caller.kill()
