import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre import DuplicateCardError, NotationError, poker
from arbitre.poker import Card, Category, Hand, Suit

# A♠ K♥ Q♦ J♣ 10♠, by the published formula for ids.
IDS = [51, 46, 41, 36, 35]


@pytest.mark.parametrize(
    "cards",
    [
        "As Kh Qd Jc Ts",
        "AsKhQdJcTs",
        "askhqdjc10s",
        "AS,KH;QD-JC–10S",
        "As\u00a0Kh\u2003Qd\tJc\nTs\u200b",
        "['As', 'Kh', \"Qd\", (Jc), «Ts»]",
        "1p Rc Dk Vt 10p",
        "1PRCDKVT10P",
        "Ap Kc Qk Jt Tp",
        "A♠ K♥ Q♦ J♣ 10♠",
        "A♠️K♥️Q♦️J♣️10♠️",
        "🂡 🂾 🃍 🃛 🂪",
        "🂡🂾🃍🃛🂪",
        "As🂾Qd🃛\ufe0f10s",
        ["🂡", "🂾", "🃍", "🃛", "🂪"],
        "A♤ K♡ Q♢ J♧ T♤",
        "As ♠, K ♥, Q ♦, J ♣, 10 ♠",
        "as de pique, roi de cœur, Dame de carreau, valet de trèfle, dix de pique",
        "AS DE PIQUE ROI DE CŒUR DAME DE CARREAU VALET DE TRÈFLE 10 DE PIQUE",
        "As Roi de coeur, reine de carreaux, valet de tre\u0300fle, Ts",
        "ace of spades, king of hearts, queen of diamonds, jack of clubs, ten of spades",
        ["As", " Kh ", "dame de carreau", ("J", "♣"), Card("Ts")],
        [("1", "p"), ("R", "c"), ("D", "k"), ("V", "t"), ("10", "p")],
        [(14, "S"), (13, "H"), (12, "D"), (11, "C"), (10, "S")],
        [[1, "pique"], ["Roi", "cœur"], ["queen", "diamonds"], [np.int8(11), Suit.CLUBS], "Ts"],
        np.array(["As", "Kh", "Qd", "Jc", "Ts"]),
        Hand("As Kh Qd Jc Ts"),
    ],
    ids=repr,
)
def test_every_way_to_write_a_hand(cards):
    assert [card.id for card in Hand(cards)] == IDS
    assert poker.classify(cards) is Category.STRAIGHT


def test_any_iterable_is_read_once():
    cards = ["As", "Kh", "Qd", "Jc", "Ts"]
    assert poker.classify(iter(cards)) is poker.classify(set(cards)) is Category.STRAIGHT
    assert poker.compare(iter(cards), (rank + "c" for rank in "23457")) == -1


@pytest.mark.parametrize(
    ("cards", "notation", "suit"),
    [
        ("5c Rp Dp Vp 9p", "en", Suit.CLUBS),
        ("5c Ks Qs Js 9s", "fr", Suit.HEARTS),
        ("5c Ks Qp Js 9s", "fr", Suit.HEARTS),
        ("5c Kp Qk Jt 9c", None, Suit.HEARTS),
        ("5c Rs Dh Vd 9c", None, Suit.CLUBS),
        ("5c K♠ Q♠ J♠ 9p", None, Suit.HEARTS),
        ("5c Rc Dc Ac 9c", None, Suit.HEARTS),
        ("5c 1c 10c 8c 9c", None, Suit.HEARTS),
        ("5c Tc Ac 8c 9c", None, Suit.CLUBS),
    ],
)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_what_settles_the_suit_c(cards, notation, suit, lang):
    arbitre.set_language(lang)
    assert Hand(cards, notation=notation)[0].suit is suit


@pytest.mark.parametrize(
    "cards",
    ["5c Ks Qp Js 9s", "5c 7c 8c 9c Ac", "5c Rc Qc 9c 8c", "5c K♠ Q♠ J♠ 9♠", "Rc Dc Vc 9c 8♠"],
)
def test_a_c_that_nothing_settles(cards):
    with pytest.raises(NotationError, match=r'Card 1: ".c".*♥ or .♣.*notation="fr"'):
        Hand(cards)


def test_results_without_cards_need_no_settling_only_if_all_is_c():
    assert poker.classify("5c 7c 8c 9c Ac") is Category.FLUSH
    assert poker.classify([(rank, "c") for rank in (2, 3, 4, 5, 6)]) is Category.STRAIGHT_FLUSH
    assert poker.compare("2c 3c 4c 5c 7c", "8c; 9c; 10c; Jc; Ac") == -1
    for other in ("A♥", Card("Ah")):
        with pytest.raises(NotationError):
            poker.classify(["5c", "7c", "8c", "9c", other])
    with pytest.raises(NotationError):
        poker.classify("5c 7c 8c 9h Ap")


def test_c_is_settled_over_the_whole_call():
    assert poker.showdown(["2c 3c 4c 5c 7c", "2p 3p 4p 5p 8k"]).hands[0][0].suit is Suit.HEARTS
    assert poker.showdown(["2c 3c"], board="4s 5s 9s").hands[0][0].suit is Suit.CLUBS
    with pytest.raises(NotationError, match=r'English "Ks".*French "Rp"'):
        poker.compare("Ks 2c 3h 4h 9h", "Rp 5t 6t 7t 9t")


def test_notations_mix_freely_without_a_c():
    assert poker.classify("Ah 2t 3t 4t 9t") is Category.HIGH_CARD
    with pytest.raises(DuplicateCardError):
        poker.classify("As 1p 3t 4t 9t")
    with pytest.raises(DuplicateCardError):
        poker.classify("Ah Ac 3d 4d 9d", notation="fr")


@given(st.lists(st.integers(0, 51), min_size=5, max_size=7, unique=True), st.data())
def test_what_is_written_reads_back(ids, data):
    hand = Hand(map(Card.from_id, ids))
    arbitre.set_language(data.draw(st.sampled_from(["en", "fr"])))
    assert list(Hand(str(hand))) == list(hand)
    for notation in ("en", "fr"):
        cards = hand.format(notation).split()
        text = data.draw(st.sampled_from(["", " ", ", ", "-"])).join(cards)
        assert list(Hand(text.swapcase(), notation=notation)) == list(hand)
        assert poker.strength(text) == poker.strength(cards) == hand.strength


def test_unicode_cards_are_what_their_names_say():
    read = set()
    for picture in map(chr, range(0x1F0A0, 0x1F100)):
        name = unicodedata.name(picture, "").removeprefix("PLAYING CARD ")
        if " OF " in name and "KNIGHT" not in name:
            assert Card(picture) == Card(name)
            read.add(Card(picture))
        else:
            with pytest.raises(NotationError, match="not one of the 52 cards"):
                Card(picture)
    assert len(read) == 52


def test_unicode_cards_in_holdem():
    pictured = poker.equity(["🂡🂱", "🂮🂾, QQ"], board="🃂🃓🂧")
    assert repr(pictured) == repr(poker.equity(["AsAh", "KsKh, QQ"], board="2d3c7s"))
