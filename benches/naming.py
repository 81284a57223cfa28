"""How many slips are named, and how many names are wrong, alone and in combinations.

Each slip of `tests/slips.py` is tried alone, then in seeded draws of two, three and four.
SEED=1 makes other draws, and DRAWS=5 fewer. Arguments name the exercises.
"""

import os
import random
import sys
from collections import Counter
from collections.abc import Iterator

import slips
from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre.checking import Report

# These say where a function goes wrong, but not why.
VAGUE = {"unexplained", "raises", "tie-break-wrong", "category-confused"}


def combinations(exercise: str) -> Iterator[list[slips.Slip]]:
    parts = list(slips.SUBJECTS[exercise][2].values())
    yield from ([slip] for part in parts for slip in part)
    generator = random.Random(int(os.environ.get("SEED", "0")))
    for size in (2, 3, 4):
        for _ in range(int(os.environ.get("DRAWS", "20"))):
            yield [generator.choice(part) for part in generator.sample(parts, size)]


def answers(report: Report, made: list[slips.Slip]) -> Iterator[object]:
    builtin, function = BUILTINS[report.exercise], slips.with_slips(report.exercise, made)
    takes = builtin.notation.read_takes(report.takes)
    for case in builtin.suite().cases().inputs:
        arguments = builtin.notation.arguments(takes, case)
        try:
            yield function(*arguments)
        except KeyError:
            yield None


def shows(report: Report, made: list[slips.Slip], code: str) -> bool:
    """Whether mending the slips of one code changes any answer. One slip can hide another."""
    mended = [slip for slip in made if slip.code != code]
    pairs = zip(answers(report, made), answers(report, mended), strict=True)
    return any(before != after for before, after in pairs)


def main() -> None:
    for exercise in sys.argv[1:] or slips.SUBJECTS:
        counts = Counter[str]()
        for made in combinations(exercise):
            report = slips.report(exercise, made)
            planted, told = {it.code for it in made}, {it.code for it in report.findings}
            unnamed = {code for code in planted - told if shows(report, made, code)}
            misnamed = told - planted - VAGUE
            counts.update(named=len(planted & told), unnamed=len(unnamed), misnamed=len(misnamed))
            counts.update(solutions=1, with_leftovers=bool(told & VAGUE))
            if unnamed or told - planted:
                print(f"-{unnamed} +{told - planted}: {made}", file=sys.stderr)
        print(f"{exercise:18} {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
