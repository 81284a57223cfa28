"""Mutates the solutions with cosmic-ray's operators, and judges the checker on each mutant.

A mutant that the checker passes is tried on random inputs of which the checker knows
nothing. If it is wrong on one, the checker has missed a fault.
"""

import functools
import itertools
import random

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

from arbitre import check, dice421, poker
from arbitre._exercises.builtin.catalogue import BUILTINS
from learners import define, source
from plain_wall import fight

SUBJECTS = [
    ("poker.classify", "counting", "classify"),
    ("poker.classify", "debutant", "combinaison"),
    ("poker.compare", "counting", "compare"),
    ("poker.compare", "debutant", "gagnant"),
    ("poker.compare", "bits", "key"),
    ("dice421.sort", "rolls", "sort"),
    ("dice421.sort", "rolls", "trier"),
    ("shieldwall.battle", "wall", "battle"),
]

# The functions of each file that a subject does not call.
UNUSED = {
    "classify": ["compare"],
    "combinaison": ["gagnant"],
    "compare": ["classify"],
    "sort": ["force", "trier"],
    "trier": ["key", "sort"],
}


def mutations(file, name):
    """The text that is mutated, and each operator with the place where it applies."""
    blocks = source(file).split("\n\n\n")
    unused = tuple(f"def {it}(" for it in UNUSED.get(name, []))
    text = "\n\n\n".join(block for block in blocks if not block.startswith(unused)) + "\n"
    nodes = list(ast_nodes(get_ast(text)))
    kinds = [kind for kind in map(get_operator, sorted(operator_names())) if not kind.arguments()]
    counts = {kind: sum(len(list(kind().mutation_positions(it))) for it in nodes) for kind in kinds}
    return text, [(kind, place) for kind, count in counts.items() for place in range(count)]


def mutant(text, kind, place):
    return mutate_code(text, kind(), place)


def verdict(exercise, name, text, inputs, *, core_only=False):
    """What becomes of a mutant. Only a wrong answer or an error makes it "caught"."""
    try:
        function = define(text, name)
    except Exception:
        return "invalid"
    # No function is fast enough for so small a budget, and so each is judged on the core.
    report = check(exercise, function, timeout=0.5, budget=1e-6 if core_only else 600)
    if report.passed:
        assert report._is_core_only == core_only
        return "equivalent" if is_right(report, function, inputs) else "missed"
    if report.mark is None:
        return "unjudged"
    return "caught" if any(it.code != "timeout" for it in report.findings) else "timeout"


def is_right(report, function, inputs):
    notation = BUILTINS[report.exercise].notation
    takes = notation.read_takes(report.takes)
    for case, right in itertools.islice(INPUTS[report.exercise](random.Random(1)), inputs):
        calls = notation.calls(takes, [case])
        (arguments,) = calls.arguments
        answer = (functools.partial(calls.adapter, function) if calls.adapter else function)(
            *arguments
        )
        if report.exercise == "dice421.sort":
            answer = arguments[0] if answer is None else answer
            right = notation.arguments(takes, right)[0]
        else:
            answer = report.returns.get(answer, "").replace("royal", "straight")
        if answer != right:
            return False
    return True


def _cards(generator, count):
    """From a short deck half the time, where rare hands and close deals are common."""
    low, span = generator.randrange(13), generator.choice([4, 5, 6, 13, 13, 13])
    ranks = [(low + step) % 13 for step in range(span)]
    suits = generator.sample(range(4), generator.choice([2, 4, 4]) if span > 4 else 4)
    return generator.sample([4 * rank + suit for rank in ranks for suit in suits], count)


def _hands(generator):
    while True:
        ids = _cards(generator, 5)
        yield (
            bytes(ids),
            poker.classify(map(poker.Card.from_id, ids)).name.lower().replace("_", "-"),
        )


def _deals(generator):
    """Half are a hand against its likeness in other suits, with one card changed or none."""
    while True:
        ids = _cards(generator, 10)
        if generator.random() < 0.5:
            if generator.random() < 0.3:
                ids[:5] = [4 * rank + ids[0] % 4 for rank in generator.sample(range(13), 5)]
            ids[5:] = generator.sample([it - it % 4 + (it + 1) % 4 for it in ids[:5]], 5)
            ids[9] = generator.choice([ids[9], 4 * generator.randrange(13) + ids[9] % 4])
        if len(set(ids)) < 10:
            continue
        cards = list(map(poker.Card.from_id, ids))
        yield bytes(ids), ("tie", "first", "second")[poker.compare(cards[:5], cards[5:])]


def _lists(generator):
    while True:
        rolls = generator.sample(range(len(dice421.ROLLS)), generator.randint(1, 12))
        yield bytes(rolls), bytes(sorted(rolls))


def _battles(generator):
    """One Skald and one Priest at most, as the statement is silent on two side by side."""
    while True:
        length = generator.randint(1, 11)
        other = generator.randrange(1, 12, 2) if length % 2 else length
        vikings = "".join(generator.choices("JBCMJBCMS", k=length))
        saxons = "".join(generator.choices("EKWFEKWFP", k=other))
        if vikings.count("S") < 2 and saxons.count("P") < 2:
            winner = fight(vikings, saxons, True, True)[0]
            if winner in ("vikings", "saxons"):
                yield f"{vikings} {saxons}".encode(), winner


INPUTS = {
    "poker.classify": _hands,
    "poker.compare": _deals,
    "dice421.sort": _lists,
    "shieldwall.battle": _battles,
}
