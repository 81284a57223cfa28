"""Prints what arbitre finds in many kinds of work. It runs natively and under Pyodide."""

import builtins
import json
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent))

import arbitre
from arbitre import Assignment, Exercise, check, dice421, grade, poker, shieldwall
from learners import define, solution, source

ROLLS = source("rolls").partition("\n\n\ndef force")[0] + "\n"

ENDLESS = {
    "loop": "def f(n):\n    while n: pass\n",
    "caught": "def f(n):\n    while True:\n        try:\n            while True:\n"
    "                try: n += 1\n                except: pass\n        except: pass\n",
    "recursion": "def g(n):\n    return n < 2 or h(n - 1) + h(n - 2)\n"
    "def h(n):\n    return g(n)\ndef f(n):\n    return g(200)\n",
    "library": "import heapq\ndef f(n):\n    while True: list(heapq.merge(range(9999), []))\n",
    "sleep": "import time\ndef f(n):\n    time.sleep(1000)\n",
}

OTHERS = {
    "deep": "def f(n, depth=900):\n    return f(n, depth - 1) if depth else 2 * n\n",
    "bottomless": "def f(n):\n    return f(n)\n",
    "input": "def f(n):\n    return 2 * int(input())\n",
    "interrupt": "def f(n):\n    raise KeyboardInterrupt\n",
    "state": "seen = []\ndef f(n):\n    seen.append(n)\n    return 2 * seen[0]\n",
}

CLASS = {
    "right.py": ROLLS,
    "slip.py": ROLLS.replace("if b == 1:", "if False:") + "\nwhile input(): pass\n",
    "a-vandal.py": "import builtins\nprint(setattr(builtins, 'sorted', list))\n"
    "def sort(rolls):\n    builtins.sorted = builtins.max = list\n    return rolls\n",
    "engine.py": "from arbitre.dice421 import sort as s\ndef sort(rolls):\n    return s(rolls)\n",
    "module.py": "def sort(rolls):\n    import matplotlib_of_mine\n",
    "old.py": ROLLS + "\nprint 'Python 2', xrange(3)\n",
    "first/main.py": "from helper import sort\n",
    "first/helper.py": ROLLS,
    "second/main.py": "from helper import sort\n",
    "second/helper.py": ROLLS.replace("if b == 1:", "if False:"),
    "magic.ipynb": json.dumps(
        {"cells": [{"cell_type": "code", "source": f"!ls\n{ROLLS}"}], "nbformat": 4}
    ),
}


def double(n):
    return 2 * n


def summary(report):
    findings = [[own.code, own.call] for own in report.findings]
    return [report.passed, report.mark, findings]


def engines():
    values = [
        poker.classify("Rp 5t Dc Rt 5c").label("fr"),
        poker.Hand("As Ks Qs Js Ts 2d 2c").svg(),
        str(poker.equity(["AhKh", "QsQd"])),
        str(poker.equity(["TT+", "AKs"], board="2c7d9h")),
        str(dice421.advise("652", throws=2)),
        shieldwall.battle("CBSBJ", "WKP").svg(),
    ]
    return list(map(str, values))


def checks():
    subjects = [
        ("poker.classify", "debutant", "combinaison", ("[2, 3, 4, 5, 14]", "[]")),
        ("poker.compare", "counting", "compare", ("return 5, ranks", "return 5, ranks[:1]")),
        ("shieldwall.battle", "wall", "battle", ('"KE"', '"K"')),
    ]
    return [str(check(exercise, solution(*rest))) for exercise, *rest in subjects]


def hard_cases():
    exercise, found = Exercise(double, range(1, 6)), {}
    for name, code in (ENDLESS | OTHERS).items():
        report = check(exercise, define(code, "f"), timeout=0.05 if name in ENDLESS else 2)
        found[name] = summary(report)
    return found


def classes_of_the_caller():
    """A check works on copies, and leaves the learner's own variables and classes alone."""
    code = "calls = []\nclass Twice:\n    def of(self, n):\n        calls.append(n)\n"
    function = define(code + "        return 2 * n\ndef f(n):\n    return Twice().of(n)\n", "f")
    passed = check(Exercise(double, range(5)), function).passed
    return [passed, function(7), function.__globals__["calls"]]


def handout():
    script = Path("handout.py").read_text("utf-8")
    names = {"__name__": "__main__"}
    exec(compile(script.removesuffix("print(check.total())\n"), "handout.py", "exec"), names)
    return str(names["check"].total())


def marks(folder):
    for name, code in CLASS.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(code, "utf-8")
    before = dict(vars(builtins)), sys.path[:], Path.cwd(), time.sleep
    lesson = Assignment("Dice", [Exercise.builtin("dice421.sort", function="sort", skip="lists")])
    book = grade(folder, assignment=lesson, sandbox=False)
    book.to_html(folder.with_suffix(".html"))
    book.write_feedback(folder.with_suffix(".zip"))
    is_unchanged = before == (dict(vars(builtins)), sys.path, Path.cwd(), time.sleep)
    return [is_unchanged, {row.learner: [row.status, row.mark] for row in book.rows}]


if __name__ == "__main__":
    arbitre.set_language("en")
    parts = (engines, checks, hard_cases, classes_of_the_caller, handout)
    results = {part.__name__: part() for part in parts}
    print(json.dumps({**results, "marks": marks(Path(sys.argv[1]).absolute())}))
