import csv
import json
import re
from collections.abc import Sequence

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre import DuplicateCardError, SizeError, poker
from arbitre.poker import Card, Category, Hand, Suit


def classes(data):
    """Each published class: its rank from 1 for the best, a hand of it, and its name."""
    with (data / "phevaluator/classes.csv").open() as file:
        for row in csv.DictReader(file):
            suits = "sssss" if "Flush" in row["description"] else "shdcs"
            cards = [rank + suit for rank, suit in zip(sorted(row["ranks"]), suits, strict=True)]
            yield int(row["rank"]), cards, row


def test_the_7462_classes_are_in_the_published_order(data):
    found = [(poker.strength(cards), 7463 - rank) for rank, cards, _ in classes(data)]
    assert found == [(strength, strength) for strength in range(7462, 0, -1)]


def test_descriptions_name_the_ranks_that_the_published_ones_do(data):
    name = re.compile("Ace|King|Queen|Jack|Ten|Nine|Eight|Seven|Six|Five|Fours|Threes|Twos|Royal")
    for _, cards, row in classes(data):
        published = row["description"].replace("Deuces", "Twos").replace("Treys", "Threes")
        hand = Hand(cards)
        assert name.findall(hand.describe()) == name.findall(published) != []
        assert not re.search("Quinte(?! flush)|[{}]", hand.describe("fr"))


def test_published_seven_card_hands(data):
    published = json.loads((data / "phevaluator/7cards.json").read_text())
    assert len(published) > 100
    assert {text: 7463 - poker.strength(text) for text in published} == published


def test_every_exercism_case(data):
    cases = json.loads((data / "exercism/canonical-data.json").read_text())["cases"]
    several_decks = 0
    for case in cases:
        hands = case["input"]["hands"]
        winners = poker.showdown(hands, one_deck=False).winners
        assert [hands[index] for index in winners] == case["expected"], case["description"]
        try:
            assert poker.showdown(hands).winners == winners
        except DuplicateCardError:
            several_decks += 1
    assert several_decks == 9


@pytest.mark.parametrize(
    ("cards", "category", "english", "french"),
    [
        ("As Ks Qs Js Ts", 8, "Royal flush", "Quinte flush royale"),
        ("As 2s 3s 4s 5s", 8, "Five-high straight flush", "Quinte flush au Cinq"),
        ("As Ah Ad Ac 2s", 7, "Four of a kind, Aces", "Carré d'As"),
        ("8s 8h 8d 8c As", 7, "Four of a kind, Eights", "Carré de Huit"),
        ("7s Kh Kd 7c Ks", 6, "Full house, Kings full of Sevens", "Full aux Rois par les Sept"),
        ("6s 6h 6d Ac As", 6, "Full house, Sixes full of Aces", "Full aux Six par les As"),
        ("Qs 9s 7s 4s 2s", 5, "Queen-high flush", "Couleur à la Dame"),
        ("As Kh Qd Jc Ts", 4, "Ace-high straight", "Suite à l'As"),
        ("As 2h 3d 4c 5s", 4, "Five-high straight", "Suite au Cinq"),
        ("Js Jh Jd Ac 2s", 3, "Three of a kind, Jacks", "Brelan de Valets"),
        ("Rp 5t Dc Rt 5c", 2, "Two pair, Kings and Fives", "Double paire, Rois et Cinq"),
        ("Qs Qh Ad 5c 2s", 1, "Pair of Queens", "Paire de Dames"),
        ("Qs Kh Ad 2c 3s", 0, "Ace high", "Hauteur As"),
    ],
)
def test_a_hand_in_a_players_words(cards, category, english, french):
    hand = Hand(cards)
    assert poker.classify(cards) is hand.category is Category(category)
    assert (hand.describe(), hand.describe("fr")) == (english, french)


def test_labels_are_the_exercises_names():
    french = "Carte haute,Paire,Double paire,Brelan,Suite,Couleur,Full,Carré,Quinte"
    assert ",".join(category.label("fr") for category in Category) == french
    assert f"{Category.FULL_HOUSE}|{Category.PAIR:>6}|{Category.PAIR:02d}" == "Full house|  Pair|01"
    arbitre.set_language("fr")
    assert str(Category.FOUR_OF_A_KIND) == "Carré"


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("2s 9s Ks 4s 7s Js", "Ks Js 9s 7s 4s"),
        ("2s 2h 9s 9h Ks Kh 5d", "Ks Kh 9s 9h 5d"),
        ("5s 5h 9s 9h Ks Kh 2d", "Ks Kh 9s 9h 5s"),
        ("4s 4h 4d Js Jh Jd As", "Js Jh Jd 4s 4h"),
        ("3s 3h 3d 3c 9s 9h Qd", "3s 3h 3d 3c Qd"),
        ("As 2h 3d 4c 5s Kd Kh", "5s 4c 3d 2h As"),
        ("As 2h 3d 4c 5s 6d", "6d 5s 4c 3d 2h"),
        ("9d 8h 8s 7s 6s 5s 4s", "8s 7s 6s 5s 4s"),
    ],
)
def test_best_is_five_cards_most_significant_first(cards, best):
    assert " ".join(card.format("en") for card in Hand(cards).best) == best


def test_what_peers_misread():
    assert poker.classify("2d 6s 6c 3d 10c") is Category.PAIR
    assert len(Hand("AsAhKdKc2s")) == 5
    assert poker.showdown(["9hKs", "9sAh"], board="10s Jd Qc 6d 5c").winners == (0,)


@pytest.mark.parametrize(
    ("hands", "winners", "english", "french"),
    [
        (["Ks Kh 9d 5c 2s"], (0,), "Pair of Kings.", "Paire de Rois."),
        (
            ["Ks Kh Qd 5c 2s", "Kd Kc Ah 5s 2d"],
            (1,),
            "Player 2 wins (Pair of Kings): the Ace beats player 1's Queen.",
            "Le joueur 2 gagne (Paire de Rois) : l'As bat la Dame du joueur 1.",
        ),
        (
            ["As 2h 3d 4c 5s", "2s 3h 4d 5c 6s"],
            (1,),
            "Player 2 wins (Six-high straight): the Six beats player 1's Five.",
            "Le joueur 2 gagne (Suite au Six) : le Six bat le Cinq du joueur 1.",
        ),
        (
            ["2s 3s 4s 5s 7s", "9h 9d 2c 3c 4c", "Ah Kd Qc Jc Tc"],
            (0,),
            "Player 1 wins (Seven-high flush): a flush beats player 3's straight.",
            "Le joueur 1 gagne (Couleur au Sept) : la couleur bat la suite du joueur 3.",
        ),
        (
            ["8s 5h 4d 3c 2s", "8h 5d 4c 3s 2h"],
            (0, 1),
            "Players 1 and 2 tie (Eight high): suits never break a tie.",
            "Les joueurs 1 et 2 sont à égalité (Hauteur Huit) : "
            "les couleurs ne départagent jamais.",
        ),
        (
            ["9s 7h 5d 4c 3s", "9d 7c 5s 4h 2h", "9h 7d 5c 4s 3h"],
            (0, 2),
            "Players 1 and 3 share the win (Nine high): the Three beats player 2's Two.",
            "Les joueurs 1 et 3 se partagent la victoire (Hauteur Neuf) : "
            "le Trois bat le Deux du joueur 2.",
        ),
    ],
)
def test_a_showdown_names_what_decides(hands, winners, english, french):
    result = poker.showdown(iter(hands))
    assert (result.winners, result.describe(), result.describe("fr")) == (winners, english, french)


def test_one_deck():
    same = "As Kd 9h 4c 2s"
    with pytest.raises(DuplicateCardError, match=r"Hand 2, card 1: .*As.* hand 1.*one_deck=False"):
        poker.compare(same, same)
    assert poker.compare(same, same, one_deck=False) == 0
    with pytest.raises(DuplicateCardError, match=r"Hand 2, card 2: .*9h.* on the board"):
        poker.showdown(["As Ks", "As 9h"], board="9h 4c 2s", one_deck=False)
    with pytest.raises(DuplicateCardError, match=r"Hand 2, card 2: .*As.* already card 1"):
        poker.compare(same, "As As 9h 4c 2s", one_deck=False)


@given(st.integers(0, 2**64 - 1), st.integers(5, 7))
def test_compare_showdown_and_strength_agree(seed, size):
    first, second = poker.deal(2, cards=size, seed=seed)
    sign = (first.strength > second.strength) - (first.strength < second.strength)
    assert poker.compare(first, second) == -poker.compare(str(second), str(first)) == sign
    assert poker.showdown([first, second]).winners == {1: (0,), -1: (1,), 0: (0, 1)}[sign]


def splitmix64(state):
    while True:
        state = z = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


@pytest.mark.parametrize("seed", [0, 1, 421, 2**64 - 1])
def test_a_seed_always_gives_the_documented_shuffle(seed):
    deck = list(range(52))
    for index, number in zip(range(52), splitmix64(seed), strict=False):
        other = index + (number * (52 - index) >> 64)
        deck[index], deck[other] = deck[other], deck[index]
    assert [card.id for hand in poker.deal(7, cards=7, seed=seed) for card in hand] == deck[:49]


def test_deals_without_a_seed_differ():
    assert poker.deal(10) != poker.deal(10)
    assert [len(hand) for hand in poker.deal()] == [5]


@pytest.mark.parametrize(
    "options",
    [{"players": 0}, {"players": 11}, {"players": 8, "cards": 7}, {"cards": 4}, {"seed": -1}],
)
def test_deals_that_a_deck_cannot_give(options):
    with pytest.raises(SizeError):
        poker.deal(**options)


def test_card_ids():
    for rank in range(2, 15):
        for index, symbol in enumerate("♣♦♥♠"):
            card = Card.from_id(4 * (rank - 2) + index)
            assert card == Card((rank, symbol))
            assert (card.rank, card.suit, card.id) == (rank, Suit(index), 4 * (rank - 2) + index)
            assert str(card)[-1] == f"{card.suit}" == symbol


def test_a_hand_is_a_sequence_of_cards():
    hand = Hand("Rp 10t Dc 1t 5c")
    assert isinstance(hand, Sequence)
    assert (hand[0], hand[-1], hand[1:3]) == (Card("Ks"), Card("5h"), (Card("T♣"), Card("Qh")))
    assert list(reversed(hand)) == list(hand)[::-1]
    assert ("Ks" in hand, Card("Kh") in hand, None in hand) == (True, False, False)
    assert (hand.index("Qh"), hand.count("Qh"), hand.count("Qd")) == (2, 1, 0)
    assert (hand.format("en"), hand.format("fr")) == ("Ks Tc Qh Ac 5h", "Rp 10t Dc 1t 5c")
    assert str(hand) == "K♠ 10♣ Q♥ A♣ 5♥"
    with pytest.raises(IndexError, match="0 to 4"):
        hand[5]
    with pytest.raises(ValueError, match="not in this hand"):
        hand.index("Qh", 3)


def test_hands_are_equal_by_their_cards_and_have_no_order():
    hand, shuffled, tied = Hand("As Kd 9h 4c 2s"), Hand("2s 4c 9h Kd As"), Hand("Ah Kd 9h 4c 2s")
    assert hand == shuffled != tied
    assert hash(hand) == hash(shuffled)
    with pytest.raises(TypeError, match=r"poker\.compare.*key=poker\.strength"):
        sorted([hand, tied])
    with pytest.raises(TypeError, match="rank"):
        sorted(hand)
