"""Recognises rolls of 421 among a file's examples, and so how that file writes them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from arbitre._exercises.builtin import dice421
from arbitre._model.ways import HOLE, PLAIN, TEXT, Example, Speller, Spelling, Takes

_WORDS = {"strings": re.compile(r"[1-6]{3}"), "dashes": re.compile(r"[1-6]-[1-6]-[1-6]")}
_TRIPLES = {"[$, $, $]": "lists", "($, $, $)": "tuples"}


class RollSpeller(Speller):
    form, arguments = "rolls", 1
    sorts = True
    shapes = ("strings", "ints", "lists")

    def samples(self, takes: Takes) -> list[Any]:
        notation = dice421.Sort()
        write = notation.writer({**notation.usual, **takes})
        return [write(case)[0] for case in notation.probes[:12]]

    def spellings(self, examples: Sequence[Example]) -> Iterator[Spelling]:
        return filter(None, map(_spelling, examples))


def _spelling(example: Example) -> Spelling | None:
    template, rows = example.template, example.rows
    if template == TEXT:
        words = str(rows[0][0]).split()
        is_rolls = len(words) > 1 and all(map(_WORDS["strings"].fullmatch, words))
        takes = {"form": "text", "shape": "strings"}
        return Spelling(takes, PLAIN, example, _holds(words)) if is_rolls else None
    if template.count(HOLE) == 3:
        if not all(type(die) is int and 1 <= die <= 6 for row in rows for die in row):
            return None
        item = PLAIN if template in _TRIPLES else example.filled(["c[0]", "c[1]", "c[2]"])
        return Spelling({"shape": _TRIPLES.get(template, "tuples")}, item, example, _holds(rows))
    for shape, pattern in _WORDS.items():
        if all(len(row) == 1 and pattern.fullmatch(str(row[0])) for row in rows):
            takes = {"shape": "ints" if type(rows[0][0]) is int else shape}
            return Spelling(takes, example.filled([PLAIN]), example, _holds(rows))
    return None


def _holds(rolls: Sequence[object]) -> int:
    """A list that starts with the best rolls, in their order, is a table and not an input."""
    ends = [re.sub(r"\D", "", str(roll)) for roll in (*rolls[:3], *rolls[:-4:-1])]
    return int(len(rolls) > 1 and ["421", "111", "611"] not in (ends[:3], ends[3:]))
