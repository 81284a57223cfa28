"""How a file writes cards, rolls and walls is read from whatever lists and texts it holds."""

import ast
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre._exercises.builtin.card_spelling import CardSpeller
from arbitre._exercises.builtin.roll_spelling import RollSpeller
from arbitre._exercises.builtin.wall_spelling import WallSpeller
from arbitre._model.ways import Example

CARDS = CardSpeller("hand", 1)
SPELLERS = [CARDS, CardSpeller("two-hands", 2), RollSpeller(), WallSpeller()]

RANKS = [*"AKQJTRDV0123456789", "10", "14", "As", "roi", "²", "٣"]
SUITS = [*"shdcpkt♠♥/$?", "pique", "cœur", "", "1"]
WORDS = st.sampled_from([*RANKS, *SUITS, "421", "3-2-1", "MJB", "FEK"]) | st.text(max_size=3)
LINKED = st.tuples(*map(st.sampled_from, (RANKS, ["", "", "-", "/", " de "], SUITS))).map("".join)
LEAVES = WORDS | LINKED | st.integers(-1, 15) | st.integers()


@st.composite
def examples(draw):
    template = draw(st.sampled_from(["", "$", "($, $)", "Card($, $, $)", "[$, $, $, $, $]"]))
    if not template:
        return Example("", [[draw(st.lists(WORDS | LINKED, min_size=1).map(" ".join))]])
    size = template.count("$")
    row = st.lists(draw(st.sampled_from([LEAVES, LINKED, WORDS])), min_size=size, max_size=size)
    return Example(template, draw(st.lists(row, min_size=1, max_size=14)))


@settings(max_examples=200)
@given(st.lists(examples(), max_size=4))
def test_any_examples_give_spellings_that_can_be_used(found):
    for speller in SPELLERS:
        for spelling in speller.spellings(found):
            ast.parse(spelling.of("cards"))
            assert speller.samples({"shape": speller.shapes[0], **spelling.takes})


@pytest.mark.parametrize(
    ("ranks", "suits", "write"),
    [
        ("1 R D V 10", "p c k t", "{}{}".format),
        ("A K Q J 10", "h d c s", "{}-{}".format),
        ("As Roi Dame Valet 10", "pique coeur carreau trèfle", "{} de {}".format),
        ("A R D V 10", "pi co ca tr", "{};{}".format),
        ("A K Q J T", "♠ ♥ ♦ ♣", "{1}{0}".format),
    ],
)
def test_hands_are_written_with_the_cards_of_the_files_deck(ranks, suits, write):
    deck = list(
        itertools.starmap(write, itertools.product([*ranks.split(), *"98765432"], suits.split()))
    )
    spelling = next(CARDS.spellings([Example("$", [[card] for card in deck])]))
    for hand in CARDS.samples(spelling.takes):
        assert set(eval(spelling.of("hand"), {"hand": hand})) <= set(deck)
    assert spelling.takes["ranks"] == "/".join(ranks.split())
