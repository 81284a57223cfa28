"""Run natively and under Pyodide by `browser.py`. It prints its results as JSON."""

import json
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import slips
from arbitre import check
from learners import solution

SUBJECTS = [
    ("poker.classify", "debutant", "combinaison"),
    ("poker.compare", "counting", "compare"),
    ("dice421.sort", "rolls", "sort"),
    ("shieldwall.battle", "wall", "battle"),
]


def times():
    def once(exercise, *function):
        start = time.perf_counter()
        assert check(exercise, solution(*function)).passed
        return time.perf_counter() - start

    return {subject[0]: min(once(*subject) for _ in range(3)) for subject in SUBJECTS}


def reports():
    return [
        str(slips.report(exercise, [slip]))
        for exercise, (_, _, parts) in slips.SUBJECTS.items()
        for part in parts.values()
        for slip in part
    ]


print(json.dumps({"times": times, "reports": reports}[sys.argv[1]]()))
