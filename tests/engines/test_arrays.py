"""NumPy arrays of hands. `rows.rs` walks through every hand on every vector path."""

import itertools
import json
import multiprocessing
import re
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre import ArbitreError, DuplicateCardError, NotationError, SizeError, poker
from conftest import python

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
IDS = poker.sample(6000, cards=7, seed=1)
INTEGERS = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]


def one_by_one(ids):
    rows = np.asarray(ids).reshape(-1, ids.shape[-1]).tolist()
    strengths = [poker.strength([DECK[card] for card in row], notation="en") for row in rows]
    return np.array(strengths, dtype=np.uint16).reshape(ids.shape[:-1])


def in_records(ids):
    """Unaligned, and with a stride that is no multiple of the item's size."""
    records = np.zeros(len(ids), dtype=[("flag", "u1"), ("ids", ids.dtype, 7)])
    records["flag"], records["ids"] = 255, ids
    return records["ids"]


LAYOUTS = {
    "rows": lambda ids: ids,
    "columns": np.asfortranarray,
    "backwards": lambda ids: ids[::-1, ::-1],
    "every third": lambda ids: ids[::3],
    "five of seven": lambda ids: ids[:, 1:6],
    "six of seven columns": lambda ids: np.asfortranarray(ids)[:, :6],
    "tables": lambda ids: ids.reshape(10, -1, 6, 7),
    "some seats": lambda ids: ids.reshape(10, -1, 6, 7)[::-2, :, 1:4],
    "transposed tables": lambda ids: ids.reshape(30, -1, 7).swapaxes(0, 1),
    "broadcast": lambda ids: np.broadcast_to(ids[:9, None], (9, 40, 7)),
    "records": in_records,
    "one hand": lambda ids: ids[5],
    "no hand": lambda ids: ids[:0],
    "no seat": lambda ids: ids.reshape(10, -1, 7)[:, :0],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_integer_type_in_every_layout(layout):
    expected = one_by_one(LAYOUTS[layout](IDS))
    for kind in [*INTEGERS, object]:
        ids = LAYOUTS[layout](IDS.astype(kind))
        np.testing.assert_array_equal(poker.strengths(ids), expected, strict=True)


@pytest.mark.parametrize(
    "convert",
    [
        pd.DataFrame,
        lambda ids: pd.DataFrame(ids).astype("Int64"),
        lambda ids: pd.DataFrame(ids).astype({0: "int8", 3: "int64"}),
        lambda ids: pd.DataFrame(ids).astype({0: "uint64", 3: "int64"}),
        np.ndarray.tolist,
        np.ma.array,
        memoryview,
        list,
    ],
)
def test_frames_and_lists(convert):
    assert poker.strengths(convert(IDS)).tolist() == one_by_one(IDS).tolist()


@pytest.mark.parametrize("cards", [5, 6, 7])
def test_categories(cards):
    hands = [[DECK[card] for card in row] for row in IDS[:, :cards]]
    expected = np.array([poker.classify(hand, notation="en") for hand in hands], dtype=np.uint8)
    np.testing.assert_array_equal(poker.categories(IDS[:, :cards]), expected, strict=True)


def test_phevaluators_hands(data):
    cases = json.loads((data / "phevaluator" / "7cards.json").read_text())
    ids = poker.encode(list(cases), notation="en")
    assert poker.strengths(ids).tolist() == [7463 - value for value in cases.values()]


@pytest.mark.parametrize("layout", ["rows", "columns", "records"])
@pytest.mark.parametrize("kind", INTEGERS)
def test_a_bad_id_is_never_wrapped(kind, layout):
    limits = np.iinfo(kind)
    free = next(card for card in range(52) if card not in IDS[4321])
    wrapping = [free + sign * 2**bits for bits in (6, 7, 8, 16, 32, 63) for sign in (1, -1)]
    for bad in [52, -1, 256, limits.max, *wrapping]:
        if limits.min <= bad <= limits.max:
            ids = IDS.astype(kind)
            ids[4321, 2], ids[5000, 0] = bad, 99
            with pytest.raises(SizeError, match=rf"^Row 4321 .*: {bad} is not a card's id"):
                poker.strengths(LAYOUTS[layout](ids))


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_threads_change_neither_the_result_nor_the_row_blamed(threads):
    ids = np.tile(IDS, (250, 1))
    assert (poker.strengths(ids, threads=threads).reshape(250, -1) == one_by_one(IDS)).all()
    ids[700_001] = [47, 1, 2, 47, 4, 5, 6]
    ids[700_002:, 0] = 52
    with pytest.raises(DuplicateCardError, match=r"^Row 700001 .*47 \(K♠\) is there twice"):
        poker.categories(ids, threads=threads)
    with pytest.raises(DuplicateCardError, match=r"^Row \(116, 4001\) "):
        poker.strengths(ids.reshape(250, -1, 7), threads=threads)


@pytest.mark.parametrize(
    ("ids", "error", "said"),
    [
        (IDS.astype(float), TypeError, "float64"),
        (pd.DataFrame(IDS.astype(float)), TypeError, "float64"),
        (IDS.astype(bool), TypeError, "bool"),
        (np.array(["AsKsQsJsTs"]), TypeError, "poker.encode"),
        (["AsKsQsJsTs"], TypeError, "poker.encode"),
        (poker.deal(2, seed=1), TypeError, "poker.encode"),
        ("AsKsQsJsTs", TypeError, "poker.encode"),
        (None, TypeError, "NoneType"),
        (itertools.count(), TypeError, "count"),
        (range(10**12), TypeError, "range"),
        ([[0, True, 2, 3, 4]], TypeError, "True"),
        ([[0, 1.0, 2, 3, 4]], TypeError, "1.0"),
        (pd.DataFrame([[0, 1, 2, 3, None]], dtype="Int64"), TypeError, "NA"),
        ([[0, 1, 2, 3, 2**70]], SizeError, str(2**70)),
        ([[0, 1, 2, 3, 4], [0, 1, 2]], SizeError, "same length"),
        ([np.arange(5), np.arange(6)], SizeError, "same length"),
        (IDS[:, :4], SizeError, "(6000, 4)"),
        (IDS.T, SizeError, "(7, 6000)"),
        (np.array(3), SizeError, "()"),
        (np.ma.masked_equal(IDS, 0), ArbitreError, "masked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_array_of_ids(ids, error, said):
    with pytest.raises(error, match=re.escape(said)):
        poker.strengths(ids)
    arbitre.set_language("fr")
    with pytest.raises(error) as caught:
        poker.categories(ids)
    assert not re.search(r"odds-|\{\$| the ", str(caught.value))


@pytest.mark.parametrize(
    ("threads", "error"), [(0, SizeError), (True, TypeError), ("2", TypeError)]
)
def test_bad_threads(threads, error):
    with pytest.raises(error, match="threads"):
        poker.strengths(IDS, threads=threads)


@pytest.mark.parametrize("layout", ["rows", "columns", "backwards"])
@pytest.mark.parametrize("kind", ["u1", ">i8"])
def test_numpy_is_asked_for_no_copy(layout, kind):
    ids = LAYOUTS[layout](np.tile(IDS, (30, 1)).astype(kind))
    poker.strengths(ids)
    tracemalloc.start()
    result = poker.strengths(ids)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.nbytes <= peak < result.nbytes + 20_000


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_child_forked_after_a_threaded_call_can_make_one():
    program = """
import os, signal
from arbitre import poker
ids = poker.sample(2_000_000, seed=1)
def work():
    odds = poker.equity(["QQ+", "random"], board="2c7d9h", threads=2)
    return int(poker.strengths(ids, threads=2).sum()), odds
before = work()
if os.fork() == 0:
    signal.alarm(60)
    os._exit(7 if work() == before else 1)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert python("-W", "ignore", "-c", program).out == "7\n"


@given(st.integers(5, 7), st.lists(st.permutations(range(52)), max_size=4), st.data())
def test_encode_keeps_the_order_of_cards_in_any_form(cards, decks, data):
    forms = [
        lambda hand: hand,
        list,
        str,
        lambda hand: hand.format("en").replace(" ", "") + "\n",
        lambda hand: hand.format("fr").upper(),
        lambda hand: hand.format("en").split(),
    ]
    rows = [deck[:cards] for deck in decks if any(card % 4 in (1, 3) for card in deck[:cards])]
    hands = [
        data.draw(st.sampled_from(forms))(poker.Hand(map(poker.Card.from_id, row))) for row in rows
    ]
    ids = poker.encode(iter(hands))
    assert (ids.dtype, ids.tolist()) == (np.uint8, rows)
    assert poker.strengths(ids).tolist() == [poker.strength(hand) for hand in hands]


def test_encode_settles_c_hand_by_hand():
    hands = ["2c 3s 4s 5s 7s", "2c 3p 4p 5p 7p", "2c Rc 4c 5c 7c", "2c Kc 4c 5c 7c"]
    assert poker.encode(hands)[:, 0].tolist() == [0, 2, 2, 0]
    assert poker.encode(["2c3c4c5c7c"], notation="fr").tolist() == [[2, 6, 10, 14, 22]]
    assert poker.encode(["2c3s4s5s7s"], notation="fr").tolist() == [[2, 7, 11, 15, 23]]


@pytest.mark.parametrize(
    ("hands", "error", "said"),
    [
        ("AsKsQsJsTs", TypeError, "a list of hands"),
        (["AsKsQsJsTs", 5], TypeError, "Hand 2"),
        (["AsKsQsJsTs", "2c3c4c5c7c"], NotationError, "Hand 2"),
        (["AsKsQsJsTs", "AsKsQsJsXs"], NotationError, "Hand 2"),
        (["AsKsQsJsAs"], DuplicateCardError, "Hand 1"),
        (["AsKsQsJsTs9s8s7s6s"], SizeError, "9 cards"),
        (["AsKsQsJsTs", "AsKsQsJsTs9s"], SizeError, "the first hand has 5"),
        (itertools.repeat("AsKsQsJsTs"), SizeError, "may never end"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_encoded(hands, error, said):
    with pytest.raises(error, match=said):
        poker.encode(hands)


def test_a_seed_gives_the_documented_hands():
    def split_mix(state):
        while True:
            state = mixed = (state + 0x9E3779B97F4A7C15) % 2**64
            mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
            mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
            yield mixed ^ mixed >> 31

    numbers, expected = split_mix(2**64 - 5), []
    for _ in range(17_000):
        deck = list(range(52))
        for at in range(6):
            other = at + (next(numbers) * (52 - at) >> 64)
            deck[at], deck[other] = deck[other], deck[at]
        expected.append(deck[:6])
    assert poker.sample(500_000, cards=6, seed=2**64 - 5)[:17_000].tolist() == expected


def test_samples_have_the_published_frequencies():
    counts = np.array([1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40])
    found = np.bincount(poker.categories(poker.sample(2_598_960, seed=2)), minlength=9)
    assert (abs(found - counts) < 4 * np.sqrt(counts)).all()
    assert (poker.sample(20) != poker.sample(20)).any()
    assert poker.sample(0, cards=7).shape == (0, 7)


@pytest.mark.parametrize(
    ("n", "options", "error"),
    [
        (-1, {}, SizeError),
        (10**30, {}, SizeError),
        (1e6, {}, TypeError),
        (1, {"cards": 8}, SizeError),
        (1, {"seed": -1}, SizeError),
    ],
)
def test_bad_samples(n, options, error):
    with pytest.raises(error):
        poker.sample(n, **options)
