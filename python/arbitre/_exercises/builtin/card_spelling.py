"""Recognises cards among a file's examples, and so how that file writes them."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from arbitre._exercises.builtin import card_fields, card_words, cards
from arbitre._exercises.builtin.card_fields import Words
from arbitre._exercises.builtin.card_words import ACE, RANK, UNKNOWN
from arbitre._model.ways import (
    HOLE,
    PLAIN,
    SEPARATOR,
    TEXT,
    Example,
    Leaf,
    Speller,
    Spelling,
    Takes,
)

_SUIT = r"[^\W\d_]{1,9}|[♠♥♦♣♤♡♢♧]\ufe0f?"
_LINK = r" de | of |[-_.,;:/| ]{0,3}"
_CARDS = [
    re.compile(rf"(?P<rank>{RANK})(?P<link>{_LINK})(?P<suit>{_SUIT})", re.I),
    re.compile(rf"(?P<suit>{_SUIT}?)(?P<link>{_LINK})(?P<rank>{RANK})", re.I),
]
_JOINED = re.compile(r"(?:(?:10|[1-9ATJQKVDR])[a-z♠♥♦♣]){5,10}", re.I)
_IN_PROSE = re.compile(r"(?<!\w)(?:10|[1-9ATJQKVDR])[SHDCPKTshdcpkt♠♥♦♣](?!\w)")
_LIST_OF_TEXTS = re.compile(r"[\[(]\$(, \$){4,9}[\])]")

_LINKED_SHAPES = {link: shape for shape, link in cards.LINKS.items()}
_PAIRS = {"($, $)": "tuples", "[$, $]": "lists"}

# A file that splits a text at one of these may be splitting a card.
_SEPARATORS = "-_.;:|"

_LEAST_CARDS = 3


@dataclass(frozen=True)
class _Shown:
    """Some cards, and the words for their ranks and suits."""

    shape: str
    ranks: dict[int, str]
    suits: list[str]
    count: int
    is_suit_first: bool = False
    link: str = ""
    item: str = PLAIN
    is_series: bool = False

    @property
    def kind(self) -> tuple[bool, bool]:
        """Cards of one kind may complete each other's words."""
        return "int-" in self.shape, self.link == "" and self.shape in ("list", "text")


class CardSpeller(Speller):
    shapes = ("list", "text", "tuples", "int-tuples")

    def __init__(self, form: str, arguments: int) -> None:
        self.form, self.arguments = form, arguments
        if arguments == 2:
            self.joined_form, self.listed_form = "ten-cards", "hands"
            # Project Euler's.
            self.data_file = {"shape": "text", "ranks": "A/K/Q/J/T", "suits": "S/H/D/C"}

    def samples(self, takes: Takes) -> list[Any]:
        write = cards.hand_writer(cards.narrowed(cards.NOTATIONS["en"], takes))
        # Hands with the same ranks tell whether suits are looked at.
        return list(map(write, [*cards.EASY_HANDS, cards.hand("98642"), cards.hand("76543")]))

    def spellings(self, examples: Sequence[Example]) -> Iterator[Spelling]:
        found = [(example, shown) for example in examples if (shown := _cards_in(example))]
        tables = [words for example in examples for words in _tables(example)]
        suit_tables = [own.suits for _, own in found] + list(filter(card_words.are_suits, tables))
        rank_tables = list(filter(None, map(card_words.ranks_of_table, tables)))
        for example, shown in found:
            alike = [own.ranks for _, own in found if own.kind == shown.kind]
            suits = card_words.spell_suits(shown.suits, [*suit_tables, *tables])
            for ranks in _completed(shown.ranks, alike, rank_tables) if suits else ():
                yield from _spellings(replace(shown, ranks=ranks, suits=suits or []), example)
        if all(shown.item == PLAIN for _, shown in found):
            yield from card_fields.spellings(examples, *_words_of_tables(examples, found))

        known = (words for words in suit_tables if len(words) == 4)
        suit_words = [{"suits": "/".join(card_words.spell_suits(own, ()) or ())} for own in known]
        rank_words = [{"ranks": card_words.spell_ranks(ranks)} for ranks in rank_tables]
        suggested = list(itertools.product(rank_words[:3] or [{}], suit_words[:2] or [{}]))
        separators = (str(own.rows[0][0]) for own in examples if own.template == SEPARATOR)
        for link in () if found else sorted(set(separators) & set(_SEPARATORS))[:1]:
            for ranks_, suits_ in suggested[:2]:
                suits = suits_.get("suits", cards.NOTATIONS["en"]["suits"]).split("/")
                yield Spelling(ranks_ | {"suits": "/".join(link + suit for suit in suits)})
        yield from (Spelling(ranks_ | suits_) for ranks_, suits_ in suggested)
        for example in examples:
            prose = _IN_PROSE.findall(str(example.rows[0][0])) if example.template == TEXT else []
            quoted = _in_words(prose) if len(prose) >= 5 else None
            if quoted and (suits := card_words.spell_suits(quoted.suits, suit_tables)):
                ranks_ = {"ranks": card_words.spell_ranks(quoted.ranks)}
                yield Spelling(ranks_ | {"suits": "/".join(suits)})


def _words_of_tables(
    examples: Sequence[Example], found: list[tuple[Example, _Shown]]
) -> tuple[list[Words], list[Words]]:
    """Ranks and suits. Enumerations come first, then names, which a table turns into numbers."""
    ranks, suits = dict[str, Words](), dict[str, Words]()
    tables = [(example, words) for example in examples for words in _tables(example)]
    tables += [(own, words) for own, it in found for words in (list(it.ranks.values()), it.suits)]
    for example, words in sorted(tables, key=lambda pair: Words("", pair[0]).code("") == ""):
        if shown := card_words.ranks_of_table(words):
            spelt = card_words.spell_ranks(shown)
            ranks.setdefault(spelt, Words(spelt, example))
        elif card_words.are_suits(words) and not words[0].isdecimal():
            spelt = "/".join(card_words.spell_suits(words, ()) or ())
            suits.setdefault(spelt, Words(spelt, example))
    return sorted(ranks.values(), key=lambda own: own.spelt[0].isdecimal()), list(suits.values())


def _completed(
    shown: dict[int, str], others: list[dict[int, str]], tables: list[dict[int, str]]
) -> Iterator[dict[int, str]]:
    """The ranks, with those of other cards and tables that agree with them."""
    ranks = dict(shown)

    def agree(other: dict[int, str]) -> bool:
        words = set(ranks.values())
        return all(ranks.get(at, word) == word for at, word in other.items()) and all(
            at in ranks or word not in words for at, word in other.items()
        )

    for other in others:
        ranks |= other if agree(other) else {}
    is_lettered = not all(map(str.isdecimal, ranks.values()))
    # Beside letters, a table of numbers holds their values.
    fitting = [
        table
        for table in tables
        if agree(table) and not (is_lettered and all(map(str.isdecimal, table.values())))
    ]
    for rank in range(13):
        if len(words := {table[rank] for table in fitting if rank in table}) == 1:
            ranks.setdefault(rank, words.pop())
    yield ranks
    if len(ranks) == 13 and all(map(str.isdecimal, ranks.values())) and ranks[ACE] != "14":
        # Which end the ace is at shows in a table of names, if there is one.
        numbers = sorted(ranks.values(), key=int)
        named = [table for table in tables if len(table) == 13 and not table[1].isdecimal()]
        ends = {next(iter(table)) == ACE and list(table)[1] == 12 for table in named}
        if numbers[0] == "0" and ends != {False}:
            yield dict(enumerate([numbers[0], *numbers[:0:-1]]))
        if numbers[0] == "1" and ends == {False}:
            yield dict(enumerate(numbers[::-1]))


def _spellings(shown: _Shown, example: Example) -> Iterator[Spelling]:
    shape, link, item, suits = shown.shape, shown.link, shown.item, shown.suits
    if shape == "list" and link in _LINKED_SHAPES and not shown.is_suit_first:
        shape = _LINKED_SHAPES[link]
    elif shape == "list" and re.search("[ /]", link):
        parts = ["c[0]", repr(link), "c[1]"][:: -1 if shown.is_suit_first else 1]
        shape, item = "tuples", re.sub(r"\bc(?=\)*$)", " + ".join(parts), item)
    else:
        suits = [suit + link if shown.is_suit_first else link + suit for suit in suits]
        shape += "-suit-first" * shown.is_suit_first
    ranks = card_words.spell_ranks(shown.ranks)
    takes = {"shape": shape, "ranks": ranks, "suits": "/".join(suits)}
    words = [word for word in ranks.split("/") if word != UNKNOWN]
    is_a_deck = takes["suits"].count("/") == 3 and len(set(words)) == len(words)
    if is_a_deck and ("{" not in item or UNKNOWN not in ranks):
        yield Spelling(takes, item, example, {5: 1, 10: 2}.get(shown.count, 0), shown.is_series)
        # A text is often split before it is used, and a list joined.
        if item == PLAIN and shown.shape in ("list", "text", "commas") and " " not in link:
            other = shape.replace(shown.shape, "text" if shown.shape == "list" else "list")
            yield Spelling(takes | {"shape": other}, example=Example(TEXT, ()))


def _cards_in(example: Example) -> _Shown | None:
    template, rows = example.template, example.rows
    first = [str(row[0]) for row in rows]
    if template == TEXT:
        return _in_text(first[0])
    if _LIST_OF_TEXTS.fullmatch(template):
        words = list(dict.fromkeys(str(word) for row in rows for word in row))
        shown = _in_words(words)
        return shown and replace(shown, count=len(rows[0]), is_series=True)
    if template.count(HOLE) > 1:
        return _in_columns(example) if len(rows) >= _LEAST_CARDS else None
    if shown := _in_words(first):
        return replace(shown, item=example.filled([PLAIN]))
    shown = _in_text("\n".join(first))
    return shown and replace(shown, is_series=True, count=shown.count * (template == HOLE))


def _in_text(text: str) -> _Shown | None:
    # A long text was cut, perhaps in the middle of a line.
    lines = [line.strip() for line in text.strip().splitlines()[:20] if line.strip()]
    if lines and all(map(_JOINED.fullmatch, lines)):
        shape, hands = "joined", [re.findall(r"(?:10|.).", line) for line in lines]
    else:
        shape = "commas" if "," in text and " " not in text else "text"
        hands = [line.split("," if shape == "commas" else None) for line in lines]
    shown = _in_words(list(dict.fromkeys(word for hand in hands for word in hand)))
    if shown is None or len(hands[0]) < 5:
        return None
    return replace(shown, shape=shape, count=len(hands[0]))


def _in_words(words: Sequence[str]) -> _Shown | None:
    # "Valet" and "Dame" are not a V of "alet" and a D of "ame".
    if sum(len(word) > 2 and bool(card_words.ranks_of([word])) for word in words) > 1:
        return None
    for is_suit_first, pattern in enumerate(_CARDS if len(words) >= _LEAST_CARDS else ()):
        found = list(itertools.takewhile(bool, map(pattern.fullmatch, words)))
        if len(found) == len(words):
            ranks, links, suits = (
                list(dict.fromkeys(card[part] for card in found if card))
                for part in ("rank", "link", "suit")
            )
            if len(links) == 1 and len(suits) <= 4 and (own := card_words.ranks_of(ranks)):
                return _Shown("list", own, suits, len(words), bool(is_suit_first), links[0])
    return None


def _in_columns(example: Example) -> _Shown | None:
    """Cards such as `("K", "s")` or `Card("King", 13, "spades")`."""
    columns = list(zip(*example.rows, strict=False))
    words = [list(dict.fromkeys(map(str, column))) for column in columns]
    choices = [
        (rank, suit)
        for rank, suit in itertools.permutations(range(len(columns)), 2)
        if card_words.ranks_of(words[rank])
        and len(words[suit]) <= 4
        and len(set(zip(columns[rank], columns[suit], strict=True))) > 0.7 * len(example.rows)
        and card_words.spell_suits(words[suit], ())
    ]
    if not choices:
        return None
    rank, suit = max(choices, key=lambda pair: len(words[pair[0]]) - pair[0] / 10)
    has_numbers = int in map(type, columns[rank] + columns[suit])
    ranks = card_words.ranks_of(words[rank]) or {}
    shown = _Shown("int-" * has_numbers + "tuples", ranks, words[suit], len(example.rows))
    if example.template in _PAIRS:
        shape = shown.shape.replace("tuples", _PAIRS[example.template])
        return replace(shown, shape=shape, is_suit_first=suit < rank)
    codes = []
    for at, column in enumerate(columns):
        code = {rank: "c[0]", suit: "c[1]"}.get(at) or _derived(
            column, columns[rank], columns[suit]
        )
        if code is None:
            return None
        is_text = at in (rank, suit) and has_numbers and int not in map(type, column)
        codes.append(f"str({code})" if is_text and any(map(str.isdecimal, words[at])) else code)
    return replace(shown, item=example.filled(codes))


def _derived(column: Sequence[Leaf], *known: Sequence[Leaf]) -> str | None:
    """The code of a further value of a card, which follows from its rank or its suit."""
    if len(set(column)) == 1:
        return repr(column[0])
    for at, (keys, size) in enumerate(zip(known, (13, 4), strict=True)):
        table = dict(zip(keys, column, strict=True))
        if len(table) == size == len(set(zip(keys, column, strict=True))):
            return f"{table!r}[c[{at}]]"
    pairs = list(zip(*known, strict=True))
    table_ = dict(zip(pairs, column, strict=True))
    return f"{table_!r}[c]" if len(table_) == 52 else None


def _tables(example: Example) -> Iterator[list[str]]:
    """The lists of words that an example may be."""
    if example.template == TEXT:
        text = str(example.rows[0][0])
        if len(text) < 120:
            yield re.findall(r"[^\s,;]+" if re.search(r"\S[\s,;]+\S", text) else "10|.", text)
    elif len(example.rows) < 16:
        yield from ([*map(str, column)] for column in zip(*example.rows, strict=False))
