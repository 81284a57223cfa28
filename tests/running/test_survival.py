"""Nothing that a function does passes by accident, or takes the caller down."""

import contextlib
import functools
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from arbitre import check, dice421, poker, shieldwall
from conftest import environment, python
from learners import define, solution, source

HEAD = "def classify(hand):\n"


def on_full_house(*lines):
    """A right function that first runs `lines` on a full house, and its first line's number."""
    body = "".join(f"        {line}\n" for line in lines)
    text = source("counting", (HEAD, f"{HEAD}    if score(hand)[0] == 6:\n{body}"))
    return text, text[: text.index(HEAD)].count("\n") + 3


def workers_of(caller):
    """All that it has started, except the idle process of which workers are copies."""
    found = set()
    for own in caller.children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            is_server = own.ppid() == caller.pid and "fork_server" in " ".join(own.cmdline())
            is_being_reaped = own.ppid() != caller.pid and own.status() == psutil.STATUS_ZOMBIE
            found |= set() if is_server or is_being_reaped else {own}
    return found


@pytest.fixture(autouse=True)
def _no_process_is_left():
    before = workers_of(psutil.Process())
    yield
    assert workers_of(psutil.Process()) <= before


@pytest.mark.parametrize(
    ("lines", "code", "words", "has_line"),
    [
        (["1 / 0"], "raises", "ZeroDivisionError", True),
        (["while True: pass"], "timeout", "0.5 s", True),
        (["while True:", "    try: hand[9]", "    except: pass"], "timeout", "0.5 s", False),
        (["import time; time.sleep(1000)"], "timeout", "0.5 s", True),
        (["9 ** 9 ** 9 ** 9"], "timeout", "0.5 s", False),
        (["classify(hand)"], "raises", "RecursionError", False),
        (["import sys; sys.exit(0)"], "raises", "end the program", True),
        (["exit()"], "raises", "end the program", True),
        (["import os; os._exit(0)"], "raises", "end the program", True),
        (["import os; os.abort()"], "raises", "Python itself", False),
        (["input('Your hand? ')"], "raises", "keyboard", True),
        (["try: input()", "except BaseException: pass"], "raises", "keyboard", True),
        (["while True: print('x' * 100)"], "raises", "million", True),
        (["raise KeyboardInterrupt"], "raises", "KeyboardInterrupt", True),
        (["kept = []", "while True: kept.append(bytes(10**8))"], "raises", "memory", False),
        (["return None"], "no-answer", "None", False),
        (["print(6)", "return"], "no-answer", "None", False),
        (["return type('A', (int,), {'__eq__': lambda *_: 1 / 0})(6)"], "raises", "Zero", True),
        (["return type('A', (int,), {'__repr__': lambda _: 1 / 0})(6)"], "raises", "Zero", True),
        (
            ["return type('A', (), {'__eq__': lambda *_: True})()"],
            "stray-answer",
            "A object",
            False,
        ),
        (["hand.append(hand); return [hand, 10**9999]"], "stray-answer", "...", False),
    ],
)
@pytest.mark.slow
def test_a_function_that_goes_wrong_on_one_topic(lines, code, words, has_line):
    text, line = on_full_house(*lines)
    report = check(
        "poker.classify",
        define(text, "classify"),
        skip=["pair", "high-card", "flush"],
        timeout=3 if "memory" in words else 0.5,
    )
    (finding,) = report.findings
    assert finding.code == code
    assert words in str(report)
    assert poker.classify(*finding.args, notation="en") == poker.Category.FULL_HOUSE
    assert [topic for topic, passed in report.topics.items() if not passed] == ["full-house"]
    assert not has_line or finding.line == line
    assert "arbitre/" not in str(report)


def test_the_learners_line_is_shown():
    def classify(hand):
        return misspelled(hand)  # noqa: F821

    (finding,) = check("poker.classify", classify).findings
    assert (finding.code, finding.line) == ("raises", classify.__code__.co_firstlineno + 1)
    assert finding.source.startswith("return misspelled(hand)")
    assert finding.source in finding.message


@pytest.mark.parametrize(
    "body", ["while True: pass", "import os; os.abort()", "input()", "exit()", "int('x')"]
)
def test_a_function_that_never_answers(body):
    report = check("poker.compare", define(f"def f(a, b):\n    {body}", "f"), timeout=0.1)
    assert [it.code for it in report.findings] == ["timeout" if "while" in body else "raises"]
    assert report.score == 0


@pytest.mark.parametrize("body", ["pass", "return ...", "raise NotImplementedError"])
@pytest.mark.parametrize(
    "exercise", ["poker.classify", "poker.compare", "dice421.sort", "shieldwall.battle"]
)
def test_a_function_that_is_not_written_yet(exercise, body):
    report = check(exercise, define(f"def f(*inputs):\n    {body}", "f"))
    assert "not written yet" in str(report)
    assert [it.code for it in report.findings] == ["no-answer"]


def test_the_first_call_may_be_slow():
    slow = f"TABLE = []\n{HEAD}    if not TABLE: TABLE.append(__import__('time').sleep(1))\n"
    assert check("poker.classify", solution("counting", "classify", (HEAD, slow)), timeout=0.8)


def test_wrong_notations_leave_nothing_behind():
    """It hangs on English, and an exception would leave cards in its list."""
    text = source("debutant") + (
        "VUES = []\n"
        "def nom(main):\n"
        "    VUES.extend(main.split())\n"
        "    while 'Ts' in VUES: pass\n"
        "    reponse = combinaison(' '.join(VUES))\n"
        "    VUES.clear()\n"
        "    return reponse\n"
    )
    assert check("poker.classify", define(text, "nom"), timeout=0.5).passed


@pytest.mark.parametrize(
    "edit",
    [
        (
            "def score(hand):\n    counts = Counter(",
            "def score(hand, counts=Counter()):\n    counts.update(",
        ),
        ("return score(hand)[0]", "return score(hand)[0] * (__import__('random').random() > 0.01)"),
    ],
)
def test_answers_that_change(edit):
    report = check("poker.classify", solution("counting", "classify", edit))
    assert [it.code for it in report.findings] == ["not-repeatable"]
    assert report.score == 0


def swallowing(hand):
    try:
        return poker.classify(hand)
    except BaseException:
        return 0


ROLLS = dice421.ROLLS


@pytest.mark.parametrize(
    ("exercise", "function"),
    [
        ("poker.classify", poker.classify),
        ("poker.classify", swallowing),
        ("poker.classify", lambda hand: poker.Hand(hand).describe()),
        ("poker.compare", poker.strength),
        ("poker.compare", lambda *hands: poker.showdown(hands).winners),
        ("dice421.sort", lambda rolls: sorted(rolls, key=dice421.Roll, reverse=True)),
        ("dice421.sort", lambda rolls: [str(it) for it in ROLLS if str(it) in rolls]),
        ("shieldwall.battle", lambda *walls: shieldwall.battle(*walls).outcome),
    ],
)
def test_asking_arbitre_does_not_pass(exercise, function):
    report = check(exercise, function)
    assert [it.code for it in report.findings] == ["calls-reference"]
    assert report.score == 0


def test_a_cached_function_is_sent():
    text = "import functools\n" + source(
        "debutant", ("def valeurs", "@functools.cache\ndef valeurs")
    )
    report = check("poker.classify", define(text, "combinaison"))
    assert report.passed
    assert not report.to_dict()["notes"]


def locked(function):
    """A function that cannot be pickled."""
    return functools.partial(lambda _, hand: function(hand), threading.Lock())


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("pass", []),
        ("while True: pass", ["timeout"]),
        ("exit()", ["raises"]),
        ("input()", ["raises"]),
    ],
)
@pytest.mark.slow
def test_a_function_that_cannot_be_sent_runs_here(line, codes):
    streams = sys.stdout, sys.stdin, poker.classify
    report = check(
        "poker.classify",
        locked(define(on_full_house(line)[0], "classify")),
        skip=["pair", "high-card", "flush", "two-pair", "three-of-a-kind"],
        timeout=0.5,
    )
    assert [it.code for it in report.findings] == codes
    assert "separate process" in str(report)
    assert streams == (sys.stdout, sys.stdin, poker.classify)


def test_a_platform_without_processes(monkeypatch):
    def refuse(*_, **__):
        raise OSError("emscripten does not support processes")

    monkeypatch.setattr(subprocess, "Popen", refuse)
    monkeypatch.setattr(socket, "send_fds", refuse, raising=False)
    report = check("dice421.sort", solution("rolls", "sort"), skip="lists")
    assert report.passed
    assert "separate process" in str(report)
    assert check("poker.classify", poker.classify).findings[0].code == "calls-reference"


def test_checks_in_threads():
    functions = [solution("wall", "battle"), solution("wall", "battle", ('"KE"', '"K"'))]
    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(functools.partial(check, "shieldwall.battle"), functions))
    assert [report.passed for report in reports] == [True, False]


def test_a_script_without_a_guard_and_a_module_beside_it(tmp_path):
    (tmp_path / "mine.py").write_text(source("counting") + "print('loaded', input())\n")
    (tmp_path / "script.py").write_text(
        "import mine\nfrom arbitre import check\n"
        "report = check('poker.classify', mine.classify)\n"
        "print(report.passed, report.function, report.to_dict()['notes'])\n"
        "print(check('poker.compare', lambda a, b: mine.compare(a, b)).passed)\n"
    )
    ran = python("script.py", cwd=tmp_path, stdin=b"once\n")
    assert (ran.out, ran.err) == ("loaded once\nTrue mine.classify []\nTrue\n", "")


@pytest.mark.skipif(os.name == "nt", reason="signals are sent as on Unix")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_stopping_the_caller_leaves_no_process(how, tmp_path):
    script = (
        "import arbitre, pathlib, subprocess, sys\n"
        "def f(hand):\n"
        "    subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(100)'])\n"
        "    pathlib.Path('started').touch()\n"
        "    while True:\n"
        "        try: pass\n"
        "        except: pass\n"
        "arbitre.check('poker.classify', f, timeout=100)\n"
    )
    command = [sys.executable, "-c", script]
    variables = environment(TMPDIR=str(tmp_path))
    with subprocess.Popen(command, cwd=tmp_path, env=variables, stderr=subprocess.PIPE) as caller:
        while not (tmp_path / "started").exists():
            assert caller.poll() is None
            time.sleep(0.05)
        family = psutil.Process(caller.pid).children(recursive=True)
        workers = workers_of(psutil.Process(caller.pid))
        caller.send_signal(getattr(signal, how))
        error = caller.communicate(timeout=30)[1]
    assert len(workers) == 2
    assert how == "SIGKILL" or b"KeyboardInterrupt" in error
    alive = psutil.wait_procs(family, timeout=3)[1]
    assert all(it.status() == psutil.STATUS_ZOMBIE for it in alive)
