"""A whole check, worker included, beside a bare Python loop over the same calls."""

import functools

from _measure import best_times, verdict
from arbitre import check
from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre._exercises.builtin.suite import default_cases
from learners import solution

SUBJECTS = [
    ("poker.classify", "debutant", "combinaison", ("[2, 3, 4, 5, 14]", "[]")),
    ("poker.compare", "counting", "compare", ("return 5, ranks", "return 5, ranks[:1]")),
    ("dice421.sort", "rolls", "sort", ("if b == 1:", "if False:")),
    ("shieldwall.battle", "wall", "battle", ('"KE"', '"K"')),
]


def first_check(exercise, function):
    default_cases.cache_clear()
    return check(exercise, function)


def loop(function, calls):
    for args in calls:
        function(*args)


def main() -> None:
    for exercise, file, name, fault in SUBJECTS:
        right, wrong = solution(file, name), solution(file, name, fault)
        suite, notation = BUILTINS[exercise].suite(), BUILTINS[exercise].notation
        takes = notation.read_takes(check(exercise, right).takes)
        calls = notation.calls(takes, suite.cases().inputs).arguments
        times = best_times(
            {
                "bare": functools.partial(loop, right, calls),
                "right": functools.partial(first_check, exercise, right),
                "wrong": functools.partial(first_check, exercise, wrong),
            },
            passes=5,
        )
        print(f"{exercise}: {len(calls)} calls of {1e6 * times['bare'] / len(calls):.1f} µs")
        print("  " + ", ".join(f"{name} {seconds:.2f} s" for name, seconds in times.items()))
        verdict("check / bare loop", times["right"] / times["bare"], at_most=2)


if __name__ == "__main__":
    main()
