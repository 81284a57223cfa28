"""A check beside a bare loop over the same calls, and an assignment beside its slowest step."""

import functools
import tempfile
from pathlib import Path

import handouts
from _measure import best_times, verdict
from arbitre import Assignment, check
from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre._exercises.starters import NAMES, starter
from arbitre._judging.case_runner import Options
from arbitre.checking._check_assignment import check_assignment
from learners import solution

SUBJECTS = [
    ("poker.classify", "debutant", "combinaison", ("[2, 3, 4, 5, 14]", "[]")),
    ("poker.compare", "counting", "compare", ("return 5, ranks", "return 5, ranks[:1]")),
    ("dice421.sort", "rolls", "sort", ("if b == 1:", "if False:")),
    ("shieldwall.battle", "wall", "battle", ('"KE"', '"K"')),
]


def loop(function, calls):
    for args in calls:
        function(*args)


def checks() -> None:
    """From a process's second check on."""
    for exercise, file, name, fault in SUBJECTS:
        right, wrong = solution(file, name), solution(file, name, fault)
        suite, notation = BUILTINS[exercise].suite(), BUILTINS[exercise].notation
        takes = notation.read_takes(check(exercise, right).takes)
        calls = list(notation.calls(takes, suite.cases().inputs).arguments)
        works = {
            "bare": functools.partial(loop, right, calls),
            "right": functools.partial(check, exercise, right),
            "wrong": functools.partial(check, exercise, wrong),
        }
        times = best_times(works, passes=9)
        print(f"{exercise}: {len(calls)} calls of {1e6 * times['bare'] / len(calls):.1f} µs")
        print("  " + ", ".join(f"{name} {seconds:.2f} s" for name, seconds in times.items()))
        verdict("check / bare loop", times["right"] / times["bare"], at_most=1.5)


def assignments(file: Path) -> None:
    options = Options()

    def work(assignment):
        assert check_assignment(assignment, file, None, options).mark == 1

    for name in NAMES:
        file.write_text("\n\n\n".join(handouts.solution(name).values()), "utf-8")
        whole = starter(name, "fr")
        works = {"whole": functools.partial(work, whole)}
        for step in whole.exercises:
            step._covers = ()
            works[step.name] = functools.partial(work, Assignment("One step", [step]))
        times = best_times(works, passes=5)
        seconds, slowest = times.pop("whole"), max(times.values())
        print(f"{name}: {len(times)} steps {seconds:.2f} s, the slowest alone {slowest:.2f} s")
        verdict("assignment / slowest step", seconds / slowest, at_most=2.5)


if __name__ == "__main__":
    checks()
    with tempfile.TemporaryDirectory() as folder:
        assignments(Path(folder, "work.py"))
