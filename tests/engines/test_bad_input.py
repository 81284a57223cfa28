import itertools
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre import ArbitreError, DuplicateCardError, NotationError, SizeError, dice421, poker
from arbitre.poker import Card, Hand, Suit
from arbitre.shieldwall import Blow, Fighter, Round, battle

GOOD = "As Kd 9h 4c 2s"


class Unprintable:
    def __repr__(self):
        raise RuntimeError


def refusal(kind, call, *args, **options):
    """The English message, after checking its type and that French has its own."""
    messages = []
    for lang in ("fr", "en"):
        arbitre.set_language(lang)
        with pytest.raises(kind) as caught:
            call(*args, **options)
        assert type(caught.value) is kind
        assert len(str(caught.value)) < 400
        assert "{$" not in str(caught.value)
        messages.append(str(caught.value))
    assert messages[0] != messages[1]
    return messages[1]


@pytest.mark.parametrize("read", [poker.classify, poker.strength, Hand])
@pytest.mark.parametrize(
    ("cards", "kind", "quoted"),
    [
        ("Ah Ah Kh 7h 2h", DuplicateCardError, 'Card 2: "Ah" (A♥) is already card 1'),
        ("As Ks Qs Js", SizeError, '"As Ks Qs Js" has 4 cards'),
        ("As Ks Qs Js Ts 9s 8s 7s", SizeError, '"As Ks Qs Js Ts 9s 8s 7s" has 8 cards'),
        ("As Ks Xx Js Ts", NotationError, 'Card 3: "Xx" is not a card'),
        ("AsKsXxJsTs", NotationError, 'Card 3: "Xx" is not a card'),
        ("AsKsQsJsTs9", NotationError, 'Card 5: "Ts9"'),
        ("As Ks Qs Js 11s", NotationError, '"11s"'),
        ("As Ks Qs Js Tss", NotationError, '"Tss"'),
        ("H8 Ks Qs Js Ts", NotationError, '"H8" has its suit first. Write the rank first: 8H'),
        ("A K Q J T", NotationError, '"A" has no suit'),
        ("roi de couer Ks Qs Js Ts", NotationError, '"roi de couer"'),
        ("", SizeError, '"" holds no card'),
        ("[masked]", NotationError, '"masked"'),
        ("As Ks Qs Js \x1b[2J", NotationError, r"\u{1b}"),
        ("As Ks Qs Js \ud800", NotationError, "Card 5"),
        ([2, 3, 4, 5, 6], TypeError, "Card 1: 2 is of type int"),
        (np.arange(5), TypeError, "a number alone is never a card"),
        ([np.ma.masked], TypeError, "Card 1: masked"),
        ([None] * 5, TypeError, "Card 1: None"),
        ([Unprintable()], TypeError, "Unprintable"),
        (["As Ks", "Qs", "Js", "Ts"], SizeError, 'Card 1: "As Ks" holds 2 cards'),
        (["As", "", "Ks", "Qs", "Js", "Ts"], SizeError, 'Card 2: "" holds no card'),
        ([("s", "A")], NotationError, "('s', 'A') does not start with a rank"),
        ([(Suit.SPADES, "s")], NotationError, "does not start with a rank"),
        ([(15, "s")], NotationError, "(15, 's')"),
        ([("A", "x")], NotationError, "does not end with a suit"),
        ([("A", "s", "s")], NotationError, "A pair holds a rank then a suit"),
        ([(True, "s")], TypeError, "True is of type bool"),
        ([(14, 3)], TypeError, "Suit.HEARTS"),
        (GOOD.encode(), TypeError, "bytes"),
        (dict.fromkeys(GOOD.split()), TypeError, "dict"),
        (None, TypeError, "None"),
        (itertools.repeat("As"), SizeError, "repeat('As') has more than 52 cards"),
        ([itertools.repeat("A")], NotationError, "repeat('A') is not a card"),
    ],
)
def test_bad_hands(read, cards, kind, quoted):
    assert quoted in refusal(kind, read, cards)


@pytest.mark.parametrize(
    ("call", "kind", "quoted"),
    [
        (lambda: Card("5c"), NotationError, 'Write 5♥ or 5♣, or add notation="fr"'),
        (lambda: Card("Kc"), NotationError, '"Kc"'),
        (lambda: Card("Xx"), NotationError, '"Xx"'),
        (lambda: Card(7), TypeError, "Card.from_id"),
        (lambda: Card.from_id(52), SizeError, "52 is out of range"),
        (lambda: Card.from_id(10**5000), SizeError, "out of range"),
        (lambda: Card.from_id(True), TypeError, "True"),
        (lambda: Card("As", notation="de"), ArbitreError, "notation: 'de'"),
        (lambda: Card("As").format(None), TypeError, '"fr" or "en"'),
        (lambda: Hand(GOOD).describe("de"), ArbitreError, "lang: 'de'"),
        (lambda: poker.compare(GOOD, "Xx"), NotationError, "Hand 2, card 1"),
        (lambda: poker.compare(GOOD, GOOD, one_deck="no"), TypeError, "one_deck: 'no'"),
        (lambda: poker.showdown(GOOD), TypeError, "one hand for each player"),
        (lambda: poker.showdown([]), SizeError, "no hand"),
        (lambda: poker.showdown(itertools.repeat(GOOD)), SizeError, "more than 10,000"),
        (lambda: poker.showdown(["As Ks"], board="2s 3s"), SizeError, "the board has 2"),
        (lambda: poker.showdown([""], board=GOOD), SizeError, "Hand 1: this player has no card"),
        (lambda: poker.showdown(["As Ks"], board="2s Xx"), NotationError, "Board, card 2"),
        (lambda: poker.deal(True), TypeError, "players: True"),
        (lambda: poker.deal(seed=1.5), TypeError, "seed: 1.5"),
        (lambda: dice421.Roll("427"), NotationError, '"427" is not a roll: die 3'),
        (lambda: dice421.Roll(427), NotationError, '"427"'),
        (lambda: dice421.Roll("42"), SizeError, '"42" has 2 dice'),
        (lambda: dice421.Roll(42), SizeError, '"42" has 2 dice'),
        (lambda: dice421.Roll("4.21"), NotationError, '"4.21"'),
        (lambda: dice421.Roll("4,21"), NotationError, '"4,21"'),
        (lambda: dice421.Roll(4.21), TypeError, "4.21 is of type float"),
        (lambda: dice421.Roll(-421), NotationError, '"-421"'),
        (lambda: dice421.Roll(""), SizeError, "no dice"),
        (lambda: dice421.Roll((4, 2, 257)), NotationError, "(4, 2, 257)"),
        (lambda: dice421.Roll((4, 2, True)), TypeError, "True"),
        (lambda: dice421.Roll(np.array([4.0, 2, 1])), TypeError, "float"),
        (lambda: dice421.Roll(np.ma.array([4, 2, 1], mask=[0, 1, 0])), TypeError, "masked"),
        (lambda: dice421.Roll(b"\4\2\1"), TypeError, "bytes"),
        (lambda: dice421.Roll(itertools.repeat(1)), SizeError, "repeat(1)"),
        (lambda: dice421.sort("421"), TypeError, "a list of rolls"),
        (lambda: dice421.sort([421, 427]), NotationError, 'Roll 2: "427"'),
        (lambda: dice421.sort(itertools.repeat(421)), SizeError, "may never end"),
        (lambda: dice421.points(421, top=7), SizeError, "top=7"),
        (lambda: dice421.points(421, top=None), TypeError, "top: None"),
        (lambda: battle("", "E"), SizeError, "Viking wall: it is empty"),
        (lambda: battle("J", []), SizeError, "Saxon wall: it is empty"),
        (
            lambda: battle("MME", "E"),
            NotationError,
            '3: "E" (Earl) is a Saxon. Were the walls swap',
        ),
        (lambda: battle("J", "EX"), NotationError, 'Saxon wall, warrior 2: "X"'),
        (lambda: battle(["MM"], "E"), NotationError, '"MM"'),
        (lambda: battle("M" * 10_001, "E"), SizeError, "warrior 10,001"),
        (lambda: battle(itertools.cycle("MJ"), "E"), SizeError, "at most 10,000"),
        (lambda: battle({"M", "J"}, "E"), TypeError, "set"),
        (lambda: battle(["M", 1], "E"), TypeError, "warrior 2: 1"),
        (lambda: battle("J", "E", diagonal=None), TypeError, "diagonal: None"),
        (lambda: Fighter("J", 16), SizeError, "hp: 16"),
        (lambda: Fighter("JJ", 1), NotationError, "'JJ'"),
        (lambda: Blow("danes", 0, 0, 1), ArbitreError, "'danes'"),
        (lambda: Round(1, ["J"], [], []), TypeError, "Fighter"),
        (lambda: Round(1, itertools.repeat(Fighter("J", 1)), [], []), SizeError, "vikings"),
    ],
)
def test_other_bad_calls(call, kind, quoted):
    assert quoted in refusal(kind, call)


READERS = [
    poker.strength,
    Hand,
    Card,
    lambda text: poker.showdown([text]),
    lambda text: Hand([text]),
    dice421.Roll,
    lambda text: dice421.sort([text]),
    lambda text: battle(text, "E"),
]


@pytest.mark.parametrize("piece", ["As", "♠ ", "  "])
def test_a_100_mb_string_is_refused_and_not_echoed(piece):
    huge = piece * 50_000_000
    size = huge.__sizeof__()
    for read in READERS:
        assert "too long" in refusal(SizeError, read, huge)
    # Python would have kept a UTF-8 copy, had the whole string been read.
    assert huge.__sizeof__() == size


def test_an_error_from_the_users_own_iterator_passes_through():
    def cards():
        yield "As"
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        Hand(cards())


def test_errors_are_value_errors_that_pickle():
    assert issubclass(ArbitreError, ValueError)
    for kind in (NotationError, DuplicateCardError, SizeError):
        copy = pickle.loads(pickle.dumps(kind("why")))
        assert isinstance(copy, ArbitreError)
        assert (type(copy), kind.__module__, str(copy)) == (kind, "arbitre", "why")


ANYTHING = st.recursive(
    st.text(st.characters()) | st.text("AK10cs♠ ,JE42") | st.integers() | st.none() | st.floats(),
    lambda inner: st.lists(inner, max_size=7) | st.tuples(inner, inner),
    max_leaves=10,
)


@given(ANYTHING)
def test_any_value_gives_a_result_or_a_typed_error(value):
    for read in READERS:
        try:
            outcome = read(value)
        except (ArbitreError, TypeError) as error:
            outcome = str(error)
            assert outcome.endswith(".")
        assert outcome
