"""How to make a file's cards where it shows none, from the names of the fields that it reads."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre._model.ways import DICTIONARY, FIELDS, HOLE, STAND_IN, Example, Spelling

_CARD = re.compile(r"(card|carte)$", re.I)
_RANK = re.compile(
    r"(card_?)?(rank|rang|val(ue|eur)?|hauteur|face|num(ber|ero)?|nombre|figure|denomination)", re.I
)
_SUIT = re.compile(r"(card_?)?(suite?|couleur|colou?r|enseigne|famille|symbole?|signe)", re.I)


class Words(NamedTuple):
    """The ranks or the suits of a file, as `takes` has them, and the table that they are from."""

    spelt: str
    table: Example | None = None

    @property
    def are_numbers(self) -> bool:
        return self.table is not None and any(type(row[0]) is int for row in self.table.rows)

    def code(self, plain: str) -> str:
        """A member of an enumeration is found by its name."""
        template = self.table.template if self.table else HOLE
        is_member = re.fullmatch(r"[\w.]+\[\$\]|getattr\(\w+, \$\)", template)
        return template.replace(HOLE, plain) if is_member else plain


def spellings(
    examples: Sequence[Example], ranks: Sequence[Words], suits: Sequence[Words]
) -> Iterator[Spelling]:
    listed = [own for own in examples if own.template == FIELDS]
    has_a_class = any(_CARD.search(str(own.rows[0][0])) for own in listed)
    for example in listed:
        maker, *names = map(str, example.rows[0])
        if maker == STAND_IN and has_a_class:
            return
        of_rank, of_suit = (list(filter(own.fullmatch, names)) for own in (_RANK, _SUIT))
        # With two names for the rank, one may be its word and the other its value.
        if len(of_rank) == len(of_suit) == 1:
            for rank in ranks[:2] or [Words("")]:
                suit = suits[0] if suits else Words("")
                fields = {of_rank[0]: rank.code("c[0]"), of_suit[0]: suit.code("c[1]")}
                words = {"ranks": rank.spelt, "suits": suit.spelt}
                shapes = ["int-tuples"] if rank.are_numbers else ["tuples", "int-tuples"]
                for shape in shapes[: 1 + (not rank.spelt)]:
                    takes = {"shape": shape} | {part: own for part, own in words.items() if own}
                    yield Spelling(takes, _made(maker, fields), example)
            if maker != DICTIONARY:
                return


def _made(maker: str, fields: dict[str, str]) -> str:
    if maker == DICTIONARY:
        return "{" + ", ".join(f"{name!r}: {code}" for name, code in fields.items()) + "}"
    return f"{maker}({', '.join(f'{name}={code}' for name, code in fields.items())})"
