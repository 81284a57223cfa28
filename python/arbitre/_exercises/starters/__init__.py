"""The three built-in assignments, each in one edition for each language.

A module gives a game's small steps and their cases. Its right answers come from the engines.
Two Markdown files beside it hold the statements, in sections that start with a comment.
"""

import functools
import importlib

from arbitre._exercises.assignment import Assignment
from arbitre._exercises.starters.edition import Edition
from arbitre._model.text import LANGUAGES

_MODULES = {"poker": "poker", "421": "dice421", "wall": "wall"}

NAMES = tuple(_MODULES)

_STARTER_OF_GAME = {"poker": "poker", "dice421": "421", "shieldwall": "wall"}


def starter(name: str, lang: str) -> Assignment:
    """Each of its steps also knows its twin in the other language."""
    return _editions(name)[lang]


def starter_of(exercise: str) -> str:
    """The name of the starter that leads to a built-in exercise."""
    return _STARTER_OF_GAME[exercise.partition(".")[0]]


@functools.cache
def _editions(name: str) -> dict[str, Assignment]:
    module = importlib.import_module(f"{__name__}.{_MODULES[name]}")
    english, french = (Edition(name, lang).assignment(module.steps) for lang in LANGUAGES)
    for first, second in zip(english.exercises, french.exercises, strict=True):
        first._twin, second._twin = second, first
    return {"en": english, "fr": french}
