"""Every mutant of every solution: do the cases catch each one that changes an answer?

A mutant is called directly on the core, and again on all the default cases. It is caught if it
raises, or if no reading of its answers could be right. A call that runs out of time or memory
catches nothing. One that only renames its answers is left to the checker itself.

MUTANTS=30 runs a seeded sample of that many from each solution, and JOBS=1 uses one process.
Arguments name the functions to mutate.
"""

import functools
import itertools
import os
import pickle
import random
import resource
import signal
import sys
import warnings
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import mutants
from arbitre import check
from arbitre._exercises.builtin.catalogue import BUILTINS
from learners import define, solution

INPUTS = {"shieldwall.battle": 5_000}
SECONDS_A_CALL = 0.05
MAX_TIMEOUTS = 100

Subject = tuple[str, str, str]


class OutOfTime(BaseException):
    """No mutant's own code catches it."""


def limit_this_process() -> None:
    def interrupt(*_: object) -> None:
        raise OutOfTime

    warnings.simplefilter("ignore", SyntaxWarning)
    signal.signal(signal.SIGVTALRM, interrupt)
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))


def answer(subject: Subject, function: Callable[..., Any], call: bytes) -> str:
    arguments = pickle.loads(call)
    given = function(*arguments)
    return repr(arguments[0] if given is None and subject[0] == "dice421.sort" else given)


@functools.cache
def posed(subject: Subject) -> tuple[Any, dict[str, list[tuple[bytes, str]]]]:
    """The adapter of a solution's calls, and each set of calls with the solution's answers."""
    exercise, file, name = subject
    builtin, right = BUILTINS[exercise], solution(file, name)
    report = check(exercise, right)
    assert report.passed
    takes, cases = builtin.notation.read_takes(report.takes), builtin.suite().cases()
    adapter = builtin.notation.calls(takes, cases.inputs[:1]).adapter
    right = functools.partial(adapter, right) if adapter else right

    def answered(inputs: list[Any]) -> list[tuple[bytes, str]]:
        calls = map(pickle.dumps, builtin.notation.calls(takes, inputs).arguments)
        return [(call, answer(subject, right, call)) for call in calls]

    unknown = itertools.islice(mutants.INPUTS[exercise](random.Random(1)), inputs_of(exercise))
    everything = answered(cases.inputs)
    return adapter, {
        "core": [everything[at] for at in cases.core],
        "all": random.Random(0).sample(everything, len(everything)),
        "unknown": answered([case for case, _ in unknown]),
    }


def inputs_of(exercise: str) -> int:
    return INPUTS.get(exercise, 30_000)


def trial(subject: Subject, function: Callable[..., Any], calls: list[tuple[bytes, str]]) -> str:
    """One of "caught", "timeout", "renamed" and "same"."""
    meanings, timeouts = dict[str, str](), 0
    for call, right in calls:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_CALL)
            try:
                given = answer(subject, function, call)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except (OutOfTime, MemoryError):
            timeouts += 1
            if timeouts == MAX_TIMEOUTS:
                break
            continue
        except Exception:
            return "caught"
        is_list = subject[0] == "dice421.sort"
        if (is_list and given != right) or meanings.setdefault(given, right) != right:
            return "caught"
    if timeouts:
        return "timeout"
    return "same" if all(given == right for given, right in meanings.items()) else "renamed"


def verdicts(subject: Subject, text: str) -> tuple[str, str]:
    """On the core, and on all the cases."""
    (exercise, _, name), (adapter, calls) = subject, posed(subject)
    try:
        function = define(text, name)
    except Exception:
        return "invalid", "invalid"
    function = functools.partial(adapter, function) if adapter else function
    core, whole = (trial(subject, function, calls[cases]) for cases in ("core", "all"))
    is_same = whole == "same" and trial(subject, function, calls["unknown"]) == "same"

    def settled(result: str, *, core_only: bool) -> str:
        if result == "renamed":
            return mutants.verdict(exercise, name, text, inputs_of(exercise), core_only=core_only)
        return ("equivalent" if is_same else "missed") if result == "same" else result

    return settled(core, core_only=True), settled(whole, core_only=False)


def main(pool: ProcessPoolExecutor) -> None:
    total = Counter[tuple[str, str]]()
    for subject in (it for it in mutants.SUBJECTS if it[2] in sys.argv or not sys.argv[1:]):
        text, mutations = mutants.mutations(*subject[1:])
        if size := os.environ.get("MUTANTS"):
            mutations = random.Random(0).sample(mutations, int(size))
        texts = list(dict.fromkeys(mutants.mutant(text, *it) for it in mutations))
        counts = Counter[tuple[str, str]]()
        judged = pool.map(functools.partial(verdicts, subject), texts)
        for mutant, both in zip(texts, judged, strict=True):
            counts[both] += 1
            if not set(both) <= {"caught", "equivalent", "invalid"}:
                print(both, *set(mutant.splitlines()) - set(text.splitlines()), file=sys.stderr)
        print(*subject, dict(sorted(counts.items())), flush=True)
        total += counts
    print(f"  => {total.total()} mutants, by (core, all): {dict(sorted(total.items()))}")


if __name__ == "__main__":
    jobs = int(os.environ.get("JOBS", "0")) or None
    with ProcessPoolExecutor(jobs, initializer=limit_this_process) as processes:
        main(processes)
