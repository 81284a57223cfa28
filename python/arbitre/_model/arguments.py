"""Validates the arguments that several public functions take, and words their errors."""

import difflib
import itertools
import math
import numbers
from collections.abc import Iterable, Mapping, Sequence

from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.text import LANGUAGES, Text

MAX_NAMES = 100


def quoted(value: object) -> str:
    """The start of a value's repr, whatever the value."""
    try:
        return excerpt(repr(value[:60] if isinstance(value, str | list | tuple) else value), 60)
    except Exception:
        return type(value).__name__


def bad_value(argument: str, id: str, /, **args: str | float | list[str]) -> ArbitreError:
    return ArbitreError(text("located", place=argument, problem=text(id, lang=None, **args)))


def wrong_type(argument: str, value: object, wanted: str) -> TypeError:
    kind = type(value).__name__
    problem = text("python-wrong-type", item=quoted(value), kind=kind, wanted=wanted)
    return TypeError(text("located", place=argument, problem=problem))


def unknown(argument: str, value: object, choices: Sequence[str]) -> ArbitreError:
    problem = text("check-unknown", item=quoted(value), names=list(map(excerpt, choices)))
    if isinstance(value, str) and len(value) < 100:
        close = [choice for choice in choices if value and value.lower() in choice.split(".")]
        for choice in close[:1] or difflib.get_close_matches(value, choices, n=1):
            problem += " " + text("cli-did-you-mean", option=excerpt(choice))
    return ArbitreError(text("located", place=argument, problem=problem))


def read_items(argument: str, given: object) -> list[object]:
    """One item, or a few. A string or a mapping is one item."""
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return [given]
    items = list(itertools.islice(given, MAX_NAMES + 1))
    if len(items) > MAX_NAMES:
        raise bad_value(argument, "check-too-many", limit=MAX_NAMES)
    return items


def read_topics(argument: str, given: object, known: Sequence[str]) -> tuple[str, ...]:
    topics = read_items(argument, given)
    for topic in topics:
        if not isinstance(topic, str):
            names = list(map(excerpt, known))
            raise wrong_type(argument, topic, text("check-want-topics", names=names))
        if topic not in known:
            raise unknown(argument, topic, known)
    return tuple(topic for topic in known if topic in topics)


def read_text(argument: str, given: object) -> Text:
    """A string, or a mapping from "fr" and "en" to its two values."""
    both = given if isinstance(given, Mapping) else dict.fromkeys(LANGUAGES, given)
    english, french = (both.get(lang) for lang in LANGUAGES)
    if len(both) != 2 or not isinstance(english, str) or not isinstance(french, str):
        raise wrong_type(argument, given, text("exercise-want-text"))
    return english, french


def read_seconds(argument: str, seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real):
        raise wrong_type(argument, seconds, text("check-want-seconds"))
    if seconds <= 0 or seconds != seconds:
        raise bad_value(argument, "check-bad-seconds", item=quoted(seconds))
    return float(seconds) if seconds < 1e300 else math.inf


def read_amount(argument: str, amount: object) -> float:
    """A top mark, a number of points or a weight."""
    if isinstance(amount, bool) or not isinstance(amount, numbers.Real):
        raise wrong_type(argument, amount, text("check-want-amount"))
    if amount <= 0 or not amount < 1e9:
        raise bad_value(argument, "check-bad-amount", argument=argument, item=quoted(amount))
    return float(amount)
