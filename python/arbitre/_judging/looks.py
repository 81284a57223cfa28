"""What the names in a file say of which code is meant for an exercise."""

import re
from collections.abc import Iterable

from arbitre._judging.screening import Screened
from arbitre._judging.ways import Way
from arbitre._loading.outline import TOP
from arbitre._model.exercise import Signs, Specification

# The names of functions that take the same input as the answer, and only test, read or show it.
_AIDE = re.compile(
    r"(is|has|est|a)(_|[A-Z])|test_|display|show|print|affich|pars|convert|read|lire|lit_"
)


def last(name: str) -> str:
    return name.rpartition(".")[2]


def is_named_for(signs: Signs, way: Way) -> bool:
    return TOP not in way.parts and bool(re.search(signs.names, "".join(way.parts[-1:]).lower()))


def is_aide(way: Way) -> bool:
    return bool(_AIDE.match("".join(way.parts[-1:])))


def rules_among(exercise: Specification, parts: Iterable[str]) -> list[str]:
    """Those that are named after a rule of the exercise, and not after another exercise."""
    others = [own.names for own in exercise.signs_of_others]
    return [
        part
        for part in map(str.lower, parts)
        if exercise.signs and re.search(exercise.signs.helpers, part)
        if not part.startswith("test") and not any(re.search(own, part) for own in others)
    ]


def holds_the_rules(exercise: Specification, way: Way) -> bool:
    """Whether it uses at least half of the functions that are named after a rule."""
    deciding = set(way.submission.outline.deciding)
    inside, outside = deciding & way.reach, deciding - way.reach
    return len(rules_among(exercise, inside)) >= len(rules_among(exercise, outside))


def is_passed_on(signs: Signs, screened: Screened) -> bool:
    """Whether another function may make the answer from its own, such as a name from a number."""
    way = screened.way
    users = {user for part in way.parts[-1:] for user in way.submission.outline.users(part)} - {TOP}
    return any(screened.is_numbered or re.search(signs.names, user.lower()) for user in users)


def outranks_key(signs: Signs, screened: Screened, key: Way) -> bool:
    way = screened.way
    wraps_it = bool(screened.share) and way.reach.issuperset(key.parts)
    is_attempt = is_named_for(signs, way) or screened.is_broken or wraps_it
    return is_attempt and not screened.is_key


def compares_with(signs: Signs, screened: Screened, key: Way) -> bool:
    """Whether it does better than chance by means of the key, whatever it is called."""
    uses_it = screened.way.submission.outline.reach(screened.way.parts[-1:]) > set(key.parts[-1:])
    candidate = screened.way.candidate
    is_comparator = candidate is not None and candidate.arities == (2,)
    return uses_it and (is_comparator or not screened.is_key) and screened.share > signs.chance


def is_plausible(signs: Signs, others: tuple[Signs, ...], screened: Screened) -> bool:
    """Whether a way that does badly still looks like an attempt at this exercise."""
    way = screened.way
    is_promising = screened.share >= signs.promising and not screened.is_key
    if way.candidate is None or way.kind != "function":
        is_telling = screened.share > signs.chance or screened.is_broken
        return is_promising or (is_telling and not screened.is_key and _is_whole(signs, way))
    parameters = way.candidate.parameters.lower()
    takes_input = _takes_its_input(signs, parameters)
    if not takes_input and any(_takes_its_input(other, parameters) for other in others):
        return False
    if is_named_for(signs, way) or parameters in signs.telling_parameters:
        return True
    if is_aide(way) or any(
        parameters in other.telling_parameters or is_named_for(other, way) for other in others
    ):
        return False
    # Hands are a key's input and a whole exercise's too, so only the usual form is a sign.
    is_usual = signs.arities[0].issubset(way.candidate.arities)
    return is_promising or (is_usual and (takes_input or screened.is_broken))


def _is_whole(signs: Signs, way: Way) -> bool:
    return TOP in way.parts or is_named_for(signs, way)


def _takes_its_input(signs: Signs, parameters: str) -> bool:
    return any(re.search(signs.parameters, name) for name in parameters.split())
