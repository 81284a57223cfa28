"""Prints what happens under Pyodide with the host's own interrupt, and past a browser's limits."""

import json
import sys
from pathlib import Path
from types import ModuleType

sys.path.append(str(Path(__file__).parent.parent))

import pyodide_js
from pyodide.code import run_js
from scenarios import ENDLESS

from arbitre import Exercise, _progress, check
from learners import define

# As a host's stop button does, it writes SIGINT once its time has come.
BUTTON = run_js(
    """({
        due: Infinity,
        get 0() { if (Date.now() < this.due) return 0; this.due = Infinity; return 2; },
        set 0(_) {},
        press(wait) { this.due = Date.now() + wait; },
    })"""
)


def double(n):
    return 2 * n


def is_interrupted(work):
    BUTTON.press(300)
    try:
        work()
    except KeyboardInterrupt:
        return True
    return False


def count_for_a_while():
    for _ in range(10**8):
        pass


class Finders(list):
    """Basthon keeps them in such a list."""

    def __setitem__(self, index, finder):
        super().__setitem__(int(index), finder)


sys.meta_path = Finders(sys.meta_path)
# Basthon's IPython is a stub too. A check must not need it for its progress bar.
sys.modules.update({name: ModuleType(name) for name in ("IPython", "IPython.display")})
_progress._SECONDS_BEFORE_A_CHECKS_BAR = 0
pyodide_js.setInterruptBuffer(BUTTON)
exercise = Exercise(double, range(5))
assert check(exercise, double).passed
deaf = "def f(n):\n    while True:\n        try: n += 1\n        except BaseException: pass\n"
thread = "import threading\ndef f(n):\n    threading.Thread().start()\n    return 2 * n\n"
cached = "import functools\n@functools.cache\ndef g(n):\n    return g(n + 1)\nf = lambda n: g(n)\n"
results = {
    "during a check": is_interrupted(lambda: check(exercise, define(deaf, "f"))),
    "after a time-out": not check(exercise, define(deaf, "f"), timeout=0.05)
    and is_interrupted(count_for_a_while),
    "a thread has no mark": check(exercise, define(thread, "f")).mark is None,
    "cached recursion is survived": not check(exercise, define(cached, "f")).passed,
    "checks still work": check(exercise, double).passed,
}
for name in ("loop", "library", "sleep"):
    report = check(exercise, define(ENDLESS[name], "f"), timeout=0.05)
    results[f"the line of {name}"] = f"line {len(ENDLESS[name].splitlines())}" in str(report)
print(json.dumps(results))
