"""Recognises walls among a file's examples, and so how that file writes its warriors."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from arbitre._exercises.builtin import shieldwall
from arbitre._model.text import LANGUAGES
from arbitre._model.ways import PLAIN, TEXT, Example, Leaf, Speller, Spelling, Takes
from arbitre.shieldwall import Fighter

_SIDES = "JBCMS", "EKWFP"
_SHAPES = {"text": "", "commas": ",", "spaces": " "}


class WallSpeller(Speller):
    form, arguments, listed_form = "two-walls", 2, "walls"
    shapes = ("text", "list")

    def samples(self, takes: Takes) -> list[Any]:
        notation = shieldwall.Fight()
        write = notation.writer({**notation.usual, **takes})
        return [wall for case in notation.probes[2:9] for wall in write(case)]

    def spellings(self, examples: Sequence[Example]) -> Iterator[Spelling]:
        return filter(None, map(_spelling, examples))


def _spelling(example: Example) -> Spelling | None:
    if example.template == TEXT:
        text = str(example.rows[0][0])
        letters = re.sub("[, ]", "", text)
        shape = next((own for own, link in _SHAPES.items() if link.join(letters) == text), "")
        takes = {"shape": shape, "letters": "upper-case"}
        return (
            Spelling(takes, PLAIN, example, _holds(letters))
            if shape and _is_wall(letters)
            else None
        )
    columns = list(zip(*example.rows, strict=False))
    for table in _facts()[: 1 + 2 * len(LANGUAGES)]:
        letter_of = {word: letter for letter, word in table.items()}
        for column in columns:
            letters = "".join(letter_of.get(word, "?") for word in column)
            codes = [_code(letters, own) for own in columns] if _is_wall(letters) else [""]
            if all(codes):
                takes = {"shape": "list", "letters": "upper-case"}
                return Spelling(takes, example.filled(codes), example, _holds(letters))
    return None


def _is_wall(letters: str) -> bool:
    return bool(letters) and any(set(letters) <= set(side) for side in _SIDES)


def _holds(letters: str) -> int:
    """One of each kind is a table of the kinds."""
    return int(letters not in _SIDES)


@functools.cache
def _facts() -> list[dict[str, Leaf]]:
    """What a warrior may be made of: his letter, his names, his hit points and his damage."""
    fighters = [Fighter(letter, 1) for letter in "".join(_SIDES)]

    def table(fact: Callable[[Fighter], Leaf]) -> dict[str, Leaf]:
        return {fighter.letter: fact(fighter) for fighter in fighters}

    names: list[dict[str, Any]] = [
        {own.letter: own.label(lang) for own in fighters} for lang in LANGUAGES
    ]
    return [
        table(lambda fighter: fighter.letter),
        *(
            dict[str, Leaf](zip(own, map(change, own.values()), strict=True))
            for own in names
            for change in (str, str.lower)
        ),
        table(lambda fighter: fighter._full_hp),
        table(lambda fighter: fighter._damage),
    ]


def _code(letters: str, column: Sequence[Leaf]) -> str:
    """The code that gives a column from the letter `c`, or nothing."""
    for at, table in enumerate(_facts()):
        if [table[letter] for letter in letters] == list(column):
            return f"{table!r}[c]" if at else PLAIN
    return ""
