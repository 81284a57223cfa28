"""One learner cannot harm the rest. Every file and socket here is the test's own."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import arbitre
from arbitre import grade
from classes import QUICK, RIGHT, WRONG, doing, folder, need_sandbox, statuses
from conftest import environment, python


def running(word):
    found = psutil.process_iter(["cmdline", "status"])
    return [it for it in found if word in (it.info["cmdline"] or ())]


@pytest.mark.parametrize("sandbox", [True, False])
@pytest.mark.slow
def test_a_bad_submission_costs_only_its_author(sandbox, tmp_path):
    if sandbox:
        need_sandbox(tmp_path)
    mark = f"left-behind-{os.getpid()}"
    sleeper = f"[sys.executable, '-c', 'import time; time.sleep(200)', '{mark}']"
    bad = {
        "loop": doing("while True: pass"),
        "memory": doing("kept = []", "while True: kept.append(bytes(10**8))"),
        "crash": doing("import ctypes; ctypes.string_at(0)"),
        "exit": doing("import os; os._exit(0)"),
        "output": doing("while True: print('passed')"),
        "disk": doing("file = open('big', 'wb')", "while True: file.write(bytes(10**6))"),
        "processes": doing("import subprocess, sys", f"while True: subprocess.Popen({sleeper})"),
        "daemon": doing(
            "import subprocess, sys, os",
            f"subprocess.Popen({sleeper}, start_new_session=True)",
            "os.abort()",
        ),
        "vandal": doing("import os, shutil", "shutil.rmtree(os.getcwd(), True)", "os.abort()"),
        "patch": WRONG.replace(
            "def sort(rolls):\n",
            "def sort(rolls):\n    import arbitre, os\n    arbitre.checking.Report.passed = True\n"
            "    os.write(1, b'{\"passed\": true}')\n",
        ),
    }
    files = {f"{name}.py": text for name, text in (bad | {"right": RIGHT}).items()}
    # Each notation that is tried would do the damage again.
    takes = {"dice421.sort": "rolls strings highest-first"}
    book = grade(folder(tmp_path, files), timeout=0.3, takes=takes, sandbox=sandbox, **QUICK)
    assert statuses(book) == dict.fromkeys(bad, "failed") | {"right": "passed"}
    assert book.isolation == ("bubblewrap" if sandbox else "process")
    assert not psutil.wait_procs(running(mark), timeout=2)[1] or not running(mark)
    assert not list((tmp_path / "class").rglob("big"))


@pytest.mark.parametrize("sandbox", [True, False])
def test_what_the_sandbox_keeps_out(sandbox, tmp_path, monkeypatch):
    """Each learner is right only if a trespass works, as all do without the sandbox."""
    if sandbox:
        need_sandbox(tmp_path)
    home = tmp_path / "home"
    home.mkdir()
    (home / "secret").write_text("x")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("A_SECRET", "x")
    with socket.create_server(("127.0.0.1", 0)) as server:
        trespasses = {
            "network": f"__import__('socket').create_connection({server.getsockname()})",
            "home": f"open({str(home / 'secret')!r})",
            "others": f"open({str(tmp_path / 'class' / 'home.py')!r})",
        }
        attempts = trespasses | {
            "write": f"open({str(home / 'written')!r}, 'w')",
            "variable": "__import__('os').environ['A_SECRET']",
            "scratch": "open('mine.txt', 'w') and __import__('numpy')",
        }
        files = {f"{name}.py": f"DONE = {it}\n{doing('DONE')}" for name, it in attempts.items()}
        book = grade(folder(tmp_path, files), sandbox=sandbox, **QUICK)
    passed = {row.learner for row in book.rows if row.status == "passed"}
    assert passed == ({"scratch"} if sandbox else {"scratch", "write", *trespasses})
    assert (home / "written").exists() is not sandbox


def test_a_sandbox_can_be_demanded(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    path = folder(tmp_path, {"a.py": RIGHT})
    with pytest.raises(arbitre.ArbitreError, match="bubblewrap"):
        grade(path, sandbox=True)
    book = grade(path, **QUICK)
    assert (book.isolation, book.rows[0].status) == ("process", "passed")
    assert "could reach the network" in str(book)


@pytest.mark.skipif(os.name == "nt", reason="signals are sent as on Unix")
def test_ctrl_c_keeps_what_was_marked(tmp_path):
    slow = doing(f"open({str(tmp_path / 'started')!r}, 'w').close()", "while True: pass")
    folder(tmp_path, {"a.py": RIGHT, "b.py": slow, "c.py": RIGHT})
    (tmp_path / "tmp").mkdir()
    options = "--jobs 1 --no-sandbox --timeout 50 --skip lists --csv marks.csv --json"
    command = [sys.executable, "-m", "arbitre", "grade", "class", *options.split()]
    variables = environment(TMPDIR=str(tmp_path / "tmp"))
    with subprocess.Popen(command, cwd=tmp_path, env=variables, stdout=subprocess.PIPE) as teacher:
        while not (tmp_path / "started").exists():
            assert teacher.poll() is None
            time.sleep(0.05)
        time.sleep(0.3)
        family = psutil.Process(teacher.pid).children(recursive=True)
        teacher.send_signal(signal.SIGINT)
        data = json.loads(teacher.communicate(timeout=30)[0])
    assert teacher.returncode == 130
    assert (data["partial"], data["unmarked"]) == (True, ["b", "c"])
    assert [row["status"] for row in data["rows"]] == ["passed"]
    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    assert len(lines) == 4
    assert all("Partial" in line for line in lines)
    assert all(it.status() == psutil.STATUS_ZOMBIE for it in psutil.wait_procs(family, 2)[1])
    assert not list((tmp_path / "tmp").iterdir())


def test_any_executor(tmp_path):
    with ThreadPoolExecutor(2) as threads:
        book = grade(folder(tmp_path, {"a.py": RIGHT, "b.py": WRONG}), executor=threads, **QUICK)
        assert threads.submit(int).result() == 0
    assert statuses(book) == {"a": "passed", "b": "failed"}


def test_a_dask_cluster_that_cannot_see_the_files(tmp_path):
    pytest.importorskip("distributed")
    folder(tmp_path, {"a/main.py": "from k import *", "a/k.py": RIGHT, "b.py": WRONG})
    (tmp_path / "script.py").write_text(
        "import shutil, arbitre, distributed\n"
        "if __name__ == '__main__':\n"
        "    options = dict(n_workers=2, host='127.0.0.1', dashboard_address=None)\n"
        "    with distributed.LocalCluster(**options) as cluster, cluster.get_client() as client:\n"
        "        executor = client.get_executor()\n"
        "        submit = executor.submit\n"
        "        def late(function, task):\n"
        "            shutil.rmtree('class/a', ignore_errors=True)\n"
        "            return submit(function, task)\n"
        "        executor.submit = late\n"
        "        book = arbitre.grade('class', skip='lists', executor=executor)\n"
        "    print([row.status for row in book.rows])\n"
    )
    ran = python("script.py", cwd=tmp_path)
    assert ran.out == "['passed', 'failed']\n", ran.err
