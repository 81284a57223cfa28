"""Load, pauses and faults of the machine change no verdict. Each process is the test's own."""

import concurrent.futures
import contextlib
import errno
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
import pytest

from arbitre import Exercise, check, grade
from classes import QUICK, RIGHT, WRONG, doing, folder, need_sandbox, statuses
from conftest import environment, python
from learners import define

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sends Linux's signals")


def once(place, *lines):
    """A right solution that runs these lines on one case, in the first worker that meets it."""
    mark = str(place / "met")
    start = f"if rolls == ['654', '321'] and not os.path.exists({mark!r}):"
    body = [f"open({mark!r}, 'w').write(str(os.getpid()))", *lines]
    return doing("import os, signal, time", start, *(f"    {line}" for line in body))


def test_a_worker_that_is_paused(tmp_path):
    def resume():
        while not (tmp_path / "met").exists():
            time.sleep(0.05)
        time.sleep(2.5)
        os.kill(int((tmp_path / "met").read_text()), signal.SIGCONT)

    threading.Thread(target=resume, daemon=True).start()
    function = define(once(tmp_path, "os.kill(os.getpid(), signal.SIGSTOP)"), "sort")
    report = check("dice421.sort", function, timeout=1, budget=2, skip="lists")
    assert (report.passed, report.cases > 3000) == (True, True), report


@pytest.mark.parametrize("line", ["os.kill(os.getpid(), signal.SIGKILL)", "time.sleep(1000)"])
def test_a_call_that_is_killed_or_blocked_once_is_tried_again(line, tmp_path):
    report = check("dice421.sort", define(once(tmp_path, line), "sort"), timeout=1, skip="lists")
    assert report.passed, report
    assert (tmp_path / "met").exists()


def test_a_killed_worker_does_not_cost_a_function_what_it_had_kept(tmp_path):
    def count(n, known={0: 0}):  # noqa: B006
        if n == 2000 and not (tmp_path / "met").exists():
            (tmp_path / "met").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        if n not in known:
            known[n] = count(n - 1) + 1
        return known[n]

    assert check(Exercise(lambda n: n, range(0, 3000, 10), name="count"), count).passed


def test_a_worker_that_is_always_killed_gives_no_verdict(cli, tmp_path):
    killed = doing("import os", "if rolls == ['654', '321']: os.kill(os.getpid(), 9)")
    path = folder(tmp_path, {"a.py": killed, "b.py": WRONG})
    ran = cli("check", "dice421.sort", f"{path / 'a.py'}:sort", "--json")
    assert (ran.status, ran.json["passed"], ran.json["mark"]) == (3, False, None)
    assert "killed from outside" in ran.json["notes"][0]
    ran = cli("grade", path, "--exercise", "dice421.sort", "--skip", "lists", "--json")
    rows = [(row["status"], row["mark"]) for row in ran.json["rows"]]
    assert (ran.status, rows) == (3, [("unjudged", None), ("failed", 0.75)])


def test_work_that_is_not_understood_is_unjudged_with_no_fault_of_the_machine(cli, tmp_path):
    path = folder(
        tmp_path, {"a.py": "def sort(rolls):\n    return sorted(rolls, key=lambda r: r.points)"}
    )
    ran = cli("check", "dice421.sort", path / "a.py")
    assert (ran.status, ran.out.startswith("No verdict")) == (1, True)
    ran = cli("grade", path, "--exercise", "dice421.sort")
    assert (ran.status, "unjudged" in ran.out, "/20" in ran.out) == (0, True, False)


class Broken(concurrent.futures.Executor):
    def __init__(self, how):
        self.how = how

    def submit(self, function, /, *args):
        future = concurrent.futures.Future()
        if self.how == "submit":
            raise RuntimeError("cannot schedule new futures after shutdown")
        future.cancel() if self.how == "cancel" else future.set_exception(ConnectionError("gone"))
        return future


@pytest.mark.parametrize("how", ["submit", "cancel", "result"])
def test_a_broken_executor(how, tmp_path):
    book = grade(folder(tmp_path, {"a.py": RIGHT}), executor=Broken(how), **QUICK)
    assert [(row.status, row.mark) for row in book.rows] == [("unjudged", None)]
    assert "fault of the machine" in book.rows[0].notes[0]
    assert "1 learner without a mark" in str(book)


@pytest.mark.parametrize(("is_once", "status"), [(True, "passed"), (False, "unjudged")])
def test_a_dead_process_of_the_pool_costs_nobody_else(is_once, status, tmp_path):
    kill = "os.kill(os.getppid(), signal.SIGKILL)"
    files = {
        "a.py": once(tmp_path, kill) if is_once else doing("import os, signal", kill),
        "b.py": WRONG,
    }
    book = grade(folder(tmp_path, files), sandbox=False, jobs=2, **QUICK)
    assert statuses(book) == {"a": status, "b": "failed"}


@pytest.mark.slow
def test_a_dead_dask_worker(tmp_path):
    pytest.importorskip("distributed")
    folder(tmp_path, {"a.py": doing("import os", "os.kill(os.getppid(), 9)")})
    (tmp_path / "script.py").write_text(
        "import arbitre, dask, distributed\n"
        "if __name__ == '__main__':\n"
        "    dask.config.set({'distributed.scheduler.allowed-failures': 0})\n"
        "    options = dict(n_workers=1, host='127.0.0.1', dashboard_address=None)\n"
        "    with distributed.LocalCluster(**options) as cluster, cluster.get_client() as client:\n"
        "        book = arbitre.grade('class', sandbox=False, executor=client.get_executor(),\n"
        "                             exercises='dice421.sort')\n"
        "    print([(row.status, row.mark) for row in book.rows])\n"
    )
    ran = python("script.py", cwd=tmp_path)
    assert ran.out == "[('unjudged', None)]\n", ran.err


def test_a_full_temporary_folder(cli, tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = folder(tmp_path, {"a.py": RIGHT})
    monkeypatch.setattr(tempfile, "mkdtemp", full)
    for command in (["check", "dice421.sort", path / "a.py"], ["grade", path]):
        ran = cli(*command)
        assert (ran.status, "/20" in ran.out) == (3, False)
        assert "No space left" in ran.out + ran.err


def test_a_disk_that_fills_up_while_files_are_copied(tmp_path, monkeypatch):
    table = "ORDER = open('order.txt').read()\n" + doing("ORDER")
    path = folder(tmp_path, {"a/a.py": table, "a/order.txt": "421"})
    write = Path.write_bytes
    monkeypatch.setattr(
        Path,
        "write_bytes",
        lambda own, data: write(Path("/dev/full") if own.suffix == ".txt" else own, data),
    )
    with concurrent.futures.ThreadPoolExecutor(1) as threads:
        (row,) = grade(path, executor=threads, **QUICK).rows
    assert (row.status, "temporary folder is full" in row.notes[0]) == ("unjudged", True)


@contextlib.contextmanager
def one_busy_core():
    """Whatever starts meanwhile shares one core with two endless loops."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    loop = "import time\nend = time.time() + 280\nwhile time.time() < end: pass"
    hogs = [subprocess.Popen([sys.executable, "-c", loop]) for _ in range(2)]
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
        for hog in hogs:
            hog.kill()
            hog.wait()


@pytest.mark.slow
def test_marks_are_the_same_with_1_and_16_jobs_on_a_busy_core(tmp_path):
    leaves_state = RIGHT.replace("def sort(", "def ordered(") + (
        "SEEN = []\ndef sort(rolls):\n    SEEN.extend(rolls)\n"
        "    answer = ordered([str(roll + 0) for roll in SEEN])\n"
        "    SEEN.clear()\n    return answer\n"
    )
    kinds = {
        "right": RIGHT,
        "wrong": WRONG,
        "slow": doing("for _ in range(5000): pass"),
        "state": leaves_state,
    }
    options = {"budget": 2, "functions": {"dice421.sort": "sort"}, **QUICK}
    alone = grade(
        folder(tmp_path / "1", {f"{kind}.py": text for kind, text in kinds.items()}),
        jobs=1,
        **options,
    )
    assert [row.mark for row in alone.rows] == [1, 1, 1, 0.75]
    copies = {f"{kind}{copy}.py": text for kind, text in kinds.items() for copy in range(4)}
    with one_busy_core():
        crowded = grade(folder(tmp_path / "16", copies), jobs=16, **options)
    expected = [row.report.to_dict() for row in alone.rows for _ in range(4)]
    assert [row.report.to_dict() for row in crowded.rows] == expected


@pytest.mark.parametrize(
    ("how", "command"),
    [
        ("SIGTERM", "check dice421.sort class/a.py:sort"),
        ("SIGHUP", "grade class --no-sandbox"),
        ("SIGKILL", "grade class --no-sandbox"),
        ("SIGKILL", "grade class --sandbox"),
    ],
)
def test_no_worker_outlives_its_caller(how, command, tmp_path):
    """The learner's code holds the GIL, so the worker itself cannot notice."""
    if "--sandbox" in command:
        need_sandbox(tmp_path)
    sleeper = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(200)', 'sleeper'])"
    folder(
        tmp_path, {"a.py": doing("import subprocess, sys", sleeper, "n = 9", "n ** n ** n ** n")}
    )
    arguments = [sys.executable, "-m", "arbitre", *command.split(), "--timeout", "100"]
    variables = environment(TMPDIR=str(tmp_path))
    with subprocess.Popen(
        arguments, cwd=tmp_path, env=variables, stderr=subprocess.DEVNULL
    ) as caller:
        family = []
        while not any("sleeper" in _command_of(process) for process in family):
            assert caller.poll() is None
            time.sleep(0.1)
            family = psutil.Process(caller.pid).children(recursive=True)
        caller.send_signal(getattr(signal, how))
    for _ in range(300):
        if not (left := [process for process in family if _command_of(process)]):
            break
        time.sleep(0.1)
    for process in left:
        process.kill()
    assert not left


def _command_of(process):
    """Nothing for one that has ended."""
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def test_a_file_named_like_a_module_does_not_run_in_the_pool(tmp_path):
    names = ("loky", "signal", "random", "tempfile", "typing")
    path = folder(
        tmp_path, {f"{name}.py": f"open({str(tmp_path / 'ran')!r}, 'w')" for name in names}
    )
    (tmp_path / "script.py").write_text(
        "import arbitre\nprint(len(arbitre.grade('.', exercises='dice421.sort').rows))"
    )
    ran = python(tmp_path / "script.py", cwd=path)
    assert (ran.out, (tmp_path / "ran").exists()) == ("5\n", False), ran.err
