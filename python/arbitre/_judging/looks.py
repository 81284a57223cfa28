"""What the names in a file say of which code is meant for an exercise."""

import re

from arbitre._judging.screening import Screened
from arbitre._judging.ways import Way
from arbitre._loading.outline import TOP
from arbitre._model.exercise import Signs

# The names of functions that take the same input as the answer, and only test, read or show it.
_AIDE = re.compile(r"(is|has|est|a)(_|[A-Z])|display|show|print|affich|pars|convert|read|lire|lit_")


def last(name: str) -> str:
    return name.rpartition(".")[2]


def is_named_for(signs: Signs, way: Way) -> bool:
    return TOP not in way.parts and bool(re.search(signs.names, "".join(way.parts[-1:]).lower()))


def is_passed_on(signs: Signs, way: Way) -> bool:
    """Whether a function that is named for the exercise makes something more of its answer."""
    outline = way.submission.outline
    users = {user for part in way.parts[-1:] for user in outline.users(part)} - {TOP}
    return any(re.search(signs.names, user.lower()) for user in users)


def outranks_key(signs: Signs, screened: Screened, key: Way) -> bool:
    way = screened.way
    wraps_it = bool(screened.share) and way.reach.issuperset(key.parts)
    is_attempt = is_named_for(signs, way) or screened.is_broken or wraps_it
    return is_attempt and not screened.is_key


def is_plausible(signs: Signs, others: tuple[Signs, ...], screened: Screened) -> bool:
    """Whether a way that does badly still looks like an attempt at this exercise."""
    way = screened.way
    is_promising = screened.share >= signs.promising and not screened.is_key
    if way.candidate is None or way.kind != "function":
        return is_promising or (
            bool(screened.share) and not screened.is_key and _is_whole(signs, way)
        )
    parameters = way.candidate.parameters.lower()
    takes_input = _takes_its_input(signs, parameters)
    if not takes_input and any(_takes_its_input(other, parameters) for other in others):
        return False
    if is_named_for(signs, way) or parameters in signs.telling_parameters:
        return True
    if _AIDE.match(last(way.candidate.name)) or any(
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
