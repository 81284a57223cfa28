"""Poker, from reading one card to comparing two hands."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from arbitre import poker
from arbitre._exercises.starters.deck import ACE, RANKS, Deck
from arbitre._exercises.starters.edition import Edition
from arbitre._model.text import Text

_WHEEL = [ACE, 5, 4, 3, 2]

_TEN = "Tens", "Les dix"


def steps(edition: Edition) -> None:
    for add in (_rank, _suit, _ranks, _flush, _straight, _groups):
        add(edition, Deck(edition.lang))
    edition.whole("poker.classify", points=4, takes=f"hand list {edition.lang}", returns="names")
    _tie_break(edition, Deck(edition.lang))
    meanings = {1: "first", -1: "second", 0: "tie"}
    edition.whole(
        "poker.compare", points=3, takes=f"two-hands list {edition.lang}", returns=meanings
    )


def _rank(edition: Edition, deck: Deck) -> None:
    def rank(card: str) -> int:
        return deck.card(card).rank

    def ace_is_one(card: str) -> int:
        return 1 if rank(card) == ACE else rank(card)

    def queen_above_king(card: str) -> int:
        return {12: 13, 13: 12}.get(rank(card), rank(card))

    def ten_read_as_ace(card: str) -> int:
        return ACE if rank(card) == 10 else rank(card)

    def ten_read_as_one(card: str) -> int:
        return 1 if rank(card) == 10 else rank(card)

    in_french = {
        (
            'A ten is taken for an Ace: the first character of "10t" is "1".',
            'Un dix est pris pour un As : le premier caractère de "10t" est "1".',
        ): ten_read_as_ace,
        (
            "Only the first character of a ten is read, and its rank has two.",
            "Seul le premier caractère d'un dix est lu, alors que sa valeur en compte deux.",
        ): ten_read_as_one,
    }
    edition.step(
        "poker.rank",
        ("card_rank(card)", "valeur_de_carte(carte)"),
        rank,
        points=2,
        topics={
            ("From 2 to 9", "Du 2 au 9"): deck.cards(range(2, 10)),
            _TEN: deck.cards([10]),
            ("Jacks, Queens and Kings", "Valets, Dames et Rois"): deck.cards([11, 12, 13]),
            ("Aces", "Les As"): deck.cards([ACE]),
        },
        mistakes={
            (
                "The Ace is the highest card: it is worth 14, not 1.",
                "L'As est la plus forte carte : il vaut 14, et non 1.",
            ): ace_is_one,
            (
                "The Queen is worth 12, and the King 13.",
                "La Dame vaut 12, et le Roi 13.",
            ): queen_above_king,
            **(in_french if edition.lang == "fr" else {}),
        },
        hints=[
            (
                "card[:-1] is the card without its last character, and so without its suit.",
                "carte[:-1] est la carte sans son dernier caractère, donc sans sa couleur.",
            ),
            (
                'Deal first with the ranks that are not their own number. Then int("7") gives 7.',
                "Traitez d'abord les figures et l'As. Pour le reste, int(\"7\") donne 7.",
            ),
        ],
    )


def _second_character(edition: Edition, mistake: Any) -> dict[Text, Any]:
    """Only a French ten has three characters."""
    sentence = (
        'The suit is the last character, and not always the second: think of "10t".',
        'La couleur est le dernier caractère, et pas toujours le deuxième : pensez à "10t".',
    )
    return {sentence: mistake} if edition.lang == "fr" else {}


def _suit(edition: Edition, deck: Deck) -> None:
    def suit(card: str) -> str:
        return deck.write(2, deck.card(card).suit)[1:]

    def second_character(card: str) -> str:
        return card[1]

    others = [rank for rank in RANKS if rank != 10]
    edition.step(
        "poker.suit",
        ("card_suit(card)", "couleur_de_carte(carte)"),
        suit,
        points=1,
        topics={("Other cards", "Les autres cartes"): deck.cards(others), _TEN: deck.cards([10])},
        mistakes=_second_character(edition, second_character),
        hints=[
            (
                "The last character of a string is at the index -1.",
                "Le dernier caractère d'une chaîne se trouve à l'indice -1.",
            )
        ],
    )


def _ranks(edition: Edition, deck: Deck) -> None:
    def ranks(hand: list[str]) -> list[int]:
        return sorted(deck.ranks(hand), reverse=True)

    def lowest_first(hand: list[str]) -> list[int]:
        return ranks(hand)[::-1]

    def not_sorted(hand: list[str]) -> list[int]:
        return deck.ranks(hand)

    def repeats_dropped(hand: list[str]) -> list[int]:
        return list(dict.fromkeys(ranks(hand)))

    edition.step(
        "poker.ranks",
        ("sorted_ranks(hand)", "valeurs_triees(main)"),
        ranks,
        points=1,
        topics={
            ("Five different ranks", "Cinq valeurs différentes"): deck.of_groups([1] * 5, count=60),
            ("Repeated ranks", "Des valeurs répétées"): deck.of_groups(
                [2, 1, 1, 1], [2, 2, 1], [3, 2]
            ),
        },
        mistakes={
            (
                "The highest rank comes first, not last.",
                "La plus forte valeur vient en premier, et non en dernier.",
            ): lowest_first,
            (
                "The ranks are right, but they are still in the order of the hand. Sort them.",
                "Les valeurs sont justes, mais restent dans l'ordre de la main. Triez-les.",
            ): not_sorted,
            (
                "A rank that is repeated must be listed each time: the list has five numbers.",
                "Une valeur répétée doit figurer à chaque fois : la liste compte cinq nombres.",
            ): repeats_dropped,
        },
        hints=[
            (
                "Start from an empty list, and append the rank of each card to it.",
                "Partez d'une liste vide, et ajoutez-y la valeur de chaque carte avec append.",
            ),
            (
                "sorted(numbers, reverse=True) gives a new list, from the highest number down.",
                "sorted(nombres, reverse=True) donne une nouvelle liste, en ordre décroissant.",
            ),
        ],
    )


def _flush(edition: Edition, deck: Deck) -> None:
    def is_flush(hand: list[str]) -> bool:
        return deck.hand(hand).category in (poker.Category.FLUSH, poker.Category.STRAIGHT_FLUSH)

    def two_cards_compared(hand: list[str]) -> bool:
        return hand[0][-1] == hand[1][-1]

    def last_card_ignored(hand: list[str]) -> bool:
        return len({card[-1] for card in hand[:4]}) == 1

    def only_last_comparison(hand: list[str]) -> bool:
        return hand[0][-1] == hand[4][-1]

    def second_character(hand: list[str]) -> bool:
        return len({card[1] for card in hand}) == 1

    runs = [[deck.write(rank, top % 4) for rank in range(top - 4, top + 1)] for top in (6, 9, ACE)]
    one_odd = [[int(at == odd) for at in range(5)] for odd in range(5)]
    mixed = [[0, 1, 0, 1, 0], [0, 0, 1, 2, 2], [0, 1, 2, 3, 3], [0, 1, 1, 2, 0], [0, 0, 0, 1, 1]]
    edition.step(
        "poker.flush",
        ("is_flush(hand)", "est_une_couleur(main)"),
        is_flush,
        points=2,
        topics={
            ("Five cards of one suit", "Cinq cartes d'une même couleur"): [
                *deck.of_suits([0] * 5, 60),
                *runs,
            ],
            ("One card of another suit", "Une carte d'une autre couleur"): [
                hand for pattern in one_odd for hand in deck.of_suits(pattern, 8)
            ],
            ("Mixed suits", "Des couleurs mélangées"): [
                hand for pattern in mixed for hand in deck.of_suits(pattern, 6)
            ],
        },
        mistakes={
            (
                "Only two cards are compared. Return True after the loop, and not inside it.",
                "Seules deux cartes sont comparées. Renvoyez True après la boucle, et non dedans.",
            ): two_cards_compared,
            (
                "The last card is never looked at.",
                "La dernière carte n'est jamais regardée.",
            ): last_card_ignored,
            (
                "Only the last card is compared with the first. One different card means False.",
                "Seule la dernière carte est comparée à la première. Une seule carte différente "
                "suffit pour répondre False.",
            ): only_last_comparison,
            **_second_character(edition, second_character),
        },
        hints=[
            (
                "Compare the suit of each card with that of the first.",
                "Comparez la couleur de chaque carte à celle de la première.",
            ),
            (
                "Return False as soon as one differs. If the loop ends, return True.",
                "Renvoyez False dès que l'une diffère. Si la boucle se termine, renvoyez True.",
            ),
        ],
    )


def _straight(edition: Edition, deck: Deck) -> None:
    def is_straight(hand: list[str]) -> bool:
        return deck.hand(hand).category in (poker.Category.STRAIGHT, poker.Category.STRAIGHT_FLUSH)

    def ace_low_missed(hand: list[str]) -> bool:
        return is_straight(hand) and sorted(deck.ranks(hand), reverse=True) != _WHEEL

    def ace_high_missed(hand: list[str]) -> bool:
        return is_straight(hand) and not {13, ACE} <= set(deck.ranks(hand))

    def only_the_ends(hand: list[str]) -> bool:
        return is_straight(hand) or max(deck.ranks(hand)) - min(deck.ranks(hand)) == 4

    def round_the_corner(hand: list[str]) -> bool:
        return is_straight(hand) or sorted(deck.ranks(hand)) in map(sorted, corners)

    runs = [list(range(low, low + 5)) for low in range(2, 11)]
    corners = [[*range(low, ACE + 1), *range(2, low - 8)] for low in (11, 12, 13)]
    gaps = [[low + at + (at >= gap) for at in range(5)] for low in (2, 5, 9) for gap in range(1, 5)]
    paired = [
        [low + step for step in offsets]
        for low in (2, 6, 10)
        for offsets in ([0, 0, 2, 3, 4], [0, 1, 1, 3, 4], [0, 2, 2, 2, 4], [0, 1, 2, 3, 3])
    ]
    with_ace = [[*range(low, low + 4), ACE] for low in (3, 5, 9)]

    def hands(lists: Iterable[Sequence[int]], count: int) -> list[list[str]]:
        return [hand for ranks in lists for hand in deck.of_ranks(ranks, count)]

    edition.step(
        "poker.straight",
        ("is_straight(hand)", "est_une_suite(main)"),
        is_straight,
        points=3,
        topics={
            ("Straights", "Les suites"): [
                *hands(runs, 6),
                *([deck.write(rank, 0) for rank in run] for run in runs[::4]),
            ],
            ("The Ace below the 2", "L'As placé avant le 2"): hands([_WHEEL], 8),
            ("Nearly straights", "Les fausses suites"): [
                *hands([*gaps, *paired, *with_ace], 2),
                *hands(corners, 2),
            ],
            ("Other hands", "Les autres mains"): deck.of_groups([1] * 5, [2, 1, 1, 1], [3, 2]),
        },
        mistakes={
            (
                "A-2-3-4-5 is a straight too: the Ace may stand below the 2.",
                "As-2-3-4-5 est aussi une suite : l'As peut se placer avant le 2.",
            ): ace_low_missed,
            (
                "The Ace may follow the King, in the highest straight.",
                "L'As peut suivre le Roi, dans la plus forte des suites.",
            ): ace_high_missed,
            (
                "A gap of 4 between the ends is not enough: the five ranks must all differ.",
                "Un écart de 4 entre les extrêmes ne suffit pas : les cinq valeurs doivent être "
                "toutes différentes.",
            ): only_the_ends,
            (
                "A straight never goes round the corner: Q-K-A-2-3 is not one.",
                "Une suite ne fait jamais le tour : Dame-Roi-As-2-3 n'en est pas une.",
            ): round_the_corner,
        },
        hints=[
            (
                "In the sorted ranks of a straight, each number is 1 less than the one before.",
                "Dans les valeurs triées d'une suite, chaque nombre vaut 1 de moins que le "
                "précédent.",
            ),
            (
                "Deal first with the one exception: [14, 5, 4, 3, 2].",
                "Traitez d'abord la seule exception : [14, 5, 4, 3, 2].",
            ),
        ],
    )


def _groups(edition: Edition, deck: Deck) -> None:
    def sizes(hand: list[str]) -> list[int]:
        return sorted(Counter(deck.ranks(hand)).values(), reverse=True)

    def smallest_first(hand: list[str]) -> list[int]:
        return sizes(hand)[::-1]

    def counted_for_each_card(hand: list[str]) -> list[int]:
        return [size for size in sizes(hand) for _ in range(size)]

    def in_order_of_rank(hand: list[str]) -> list[int]:
        return list(Counter(sorted(deck.ranks(hand), reverse=True)).values())

    edition.step(
        "poker.groups",
        ("group_sizes(hand)", "tailles_des_groupes(main)"),
        sizes,
        points=2,
        topics={
            ("No repeated rank", "Aucune valeur répétée"): deck.of_groups([1] * 5, count=30),
            ("One group", "Un seul groupe"): deck.of_groups([2, 1, 1, 1], [3, 1, 1], [4, 1]),
            ("Two groups", "Deux groupes"): deck.of_groups([2, 2, 1], [3, 2]),
        },
        mistakes={
            (
                "The largest group comes first, not last.",
                "Le plus grand groupe vient en premier, et non en dernier.",
            ): smallest_first,
            (
                "A group is counted once for each of its cards. Count each rank only once.",
                "Un groupe est compté autant de fois qu'il a de cartes. Ne comptez chaque valeur "
                "qu'une fois.",
            ): counted_for_each_card,
            (
                "The sizes are right, but must then be sorted, from the largest down.",
                "Les tailles sont justes, mais il faut ensuite les trier, en ordre décroissant.",
            ): in_order_of_rank,
        },
        hints=[
            (
                "ranks.count(13) tells how many times 13 is in the list ranks.",
                "valeurs.count(13) indique combien de fois 13 figure dans la liste valeurs.",
            ),
            (
                "set(ranks) holds each rank only once.",
                "set(valeurs) ne contient chaque valeur qu'une seule fois.",
            ),
        ],
    )


def _tie_break(edition: Edition, deck: Deck) -> None:
    def order(hand: list[str]) -> list[int]:
        ranks = [card.rank for card in deck.hand(hand).best]
        return [*ranks[:4], 1] if ranks == [*_WHEEL[1:], ACE] else ranks

    def groups_ignored(hand: list[str]) -> list[int]:
        return sorted(order(hand), reverse=True)

    def ace_stays_high(hand: list[str]) -> list[int]:
        return _WHEEL if 1 in order(hand) else order(hand)

    def low_pair_first(hand: list[str]) -> list[int]:
        ranks = order(hand)
        is_two_pair = deck.hand(hand).category == poker.Category.TWO_PAIR
        return [*ranks[2:4], *ranks[:2], ranks[4]] if is_two_pair else ranks

    def repeats_dropped(hand: list[str]) -> list[int]:
        return [rank for rank, _ in itertools.groupby(order(hand))]

    edition.step(
        "poker.tie-break",
        ("tie_break_order(hand)", "ordre_de_departage(main)"),
        order,
        points=2,
        topics={
            ("No repeated rank", "Aucune valeur répétée"): deck.of_groups([1] * 5, count=30),
            ("One group", "Un seul groupe"): deck.of_groups([2, 1, 1, 1], [3, 1, 1], [4, 1]),
            ("Two groups", "Deux groupes"): deck.of_groups([2, 2, 1], [3, 2]),
            ("The Ace below the 2", "L'As placé avant le 2"): deck.of_ranks(_WHEEL, 6),
        },
        mistakes={
            (
                "The largest group comes first, even if another card is higher.",
                "Le plus grand groupe vient en premier, même si une autre carte est plus forte.",
            ): groups_ignored,
            (
                "In A-2-3-4-5, the Ace is worth 1 and comes last.",
                "Dans As-2-3-4-5, l'As vaut 1 et vient en dernier.",
            ): ace_stays_high,
            (
                "Of two pairs, the higher comes first.",
                "De deux paires, la plus haute vient en premier.",
            ): low_pair_first,
            (
                "A rank that is repeated must be listed each time: the list has five numbers.",
                "Une valeur répétée doit figurer à chaque fois : la liste compte cinq nombres.",
            ): repeats_dropped,
        },
        hints=[
            (
                "From the sorted ranks, take those that occur 4 times, then 3 times, 2 and 1.",
                "Dans les valeurs triées, prenez celles qui figurent 4 fois, puis 3 fois, 2 et 1.",
            )
        ],
    )
