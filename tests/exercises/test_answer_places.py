"""An answer is found wherever a function puts it, and no right detail hides a wrong answer."""

import dataclasses
import random

import pytest

from arbitre import check
from learners import solution

score = solution("counting", "score")
compare = solution("counting", "compare")
sort = solution("rolls", "sort")
battle = solution("wall", "battle")

NAMES = [
    *("Carte haute", "Paire", "Double paire", "Brelan", "Suite", "Couleur", "Full", "Carré"),
    "Quinte",
]

PHRASES = {
    "Carte haute": "Ni suite, ni couleur",
    "Paire": "Jacks or better",
    "Suite": "Pas de paire, mais une suite",
    "Full": "Brelan et paire",
    "Quinte": "Suite + couleur",
}

TAKES = {
    "poker.classify": "hand list en",
    "poker.compare": "two-hands list en",
    "dice421.sort": "rolls strings highest-first",
    "shieldwall.battle": "two-walls text upper-case",
}


def judged(exercise, function, **options):
    """On the core of the cases."""
    return check(exercise, function, takes=TAKES[exercise], budget=1e-6, **options)


def name(hand):
    return NAMES[score(hand)[0]]


def misnamed(hand):
    return name(hand).replace("Full", "Brelan")


def elapsed():
    return random.random() / 10 ** random.randrange(6)


@dataclasses.dataclass
class Result:
    cards: list
    answer: object


class Plain:
    def __init__(self, **attributes):
        vars(self).update(attributes)


def won(first, second):
    return int(compare(first, second) > 0)


def seat(first, second, tie="Égalité"):
    return (tie, "Le joueur 1 gagne", "Le joueur 2 gagne")[compare(first, second)]


def are_vikings(vikings, saxons):
    return battle(vikings, saxons) == "Vikings"


def side(vikings, saxons, words=("Vikings", "Saxons")):
    return words[not are_vikings(vikings, saxons)]


def survivors(vikings, saxons):
    return "" if are_vikings(vikings, saxons) else saxons


def trace(vikings, saxons):
    return "".join(f"Tour {at} : vikings {vikings}, saxons {saxons}\n" for at in range(len(saxons)))


RIGHT = {
    "poker.classify": [
        lambda hand: (hand, score(hand)[0]),
        lambda hand: ([0, 0, 2, 3, 4, 6, 9, 25, 50][score(hand)[0]], name(hand)),
        lambda hand: {"cartes": hand, "nom": name(hand)},
        lambda hand: Result(hand, score(hand)[0]),
        lambda hand: Plain(size=5, rank=score(hand)),
        lambda hand: print(name(hand)) or True,
        lambda hand: print(f"{hand}\n{name(hand)}\nCarte haute : {hand[0]}\n{elapsed()} s"),
        lambda hand: print(f"Combinaison la plus haute de {hand} : {name(hand)}"),
        lambda hand: print(f"Votre main ? Catégorie {score(hand)[0]}, en {elapsed()} s"),
        lambda hand: name(hand) if score(hand)[0] else print("Carte haute"),
        lambda hand: (score(hand)[0] and print(name(hand))) or score(hand)[0],
        lambda hand: print("Paire\n" * (score(hand)[0] in (1, 2, 6))) or score(hand)[0],
        lambda hand: score(hand)[0] > 0 and name(hand),
        lambda hand: PHRASES.get(name(hand), name(hand)),
    ],
    "poker.compare": [
        lambda a, b: ([1, 2], [1], [2])[compare(a, b)],
        lambda a, b: "Hand 1 " + ("ties with", "beats", "does not beat")[compare(a, b)] + " hand 2",
        lambda a, b: print(f"Gagnante : {('aucune', a, b)[compare(a, b)]}"),
        lambda a, b: ("Tie", f"Black wins: {name(a)}", f"White wins, {name(b)}")[compare(a, b)],
        lambda a, b: print(*a, "=><"[compare(a, b)], *b),
        lambda a, b: (won(a, b), won(b, a)),
        lambda a, b: [compare(a, b) == 0, won(a, b), won(b, a)],
        lambda a, b: (name(a), name(b), compare(a, b) % 3),
        lambda a, b: (compare(a, b), score(a)[0] == 5),
        lambda a, b: Result(a + b, seat(a, b)),
        lambda a, b: print(f"p1: {won(a, b)}, p2: {won(b, a)}\n--- {elapsed()} seconds ---"),
        lambda a, b: print(won(a, b), won(b, a), elapsed()),
        lambda a, b: print(f"{seat(a, b)}\nCalculé en {elapsed()} seconde") or 0,
    ],
    "dice421.sort": [
        lambda rolls: (len(rolls), sort(rolls)),
        lambda rolls: Result(rolls, sort(rolls)),
        lambda rolls: [(555, roll) for roll in sort(rolls)],
        lambda rolls: print("Avant", rolls, "\nAprès", sort(rolls), f"\n{elapsed():.2f} s") or True,
        lambda rolls: print(*sort(rolls), f"Le meilleur : {sort(rolls)[0]}", sep="\n"),
        lambda rolls: rolls.sort() or print(sort(rolls)),
    ],
    "shieldwall.battle": [
        lambda v, s: len(survivors(v, s)),
        lambda v, s: list(survivors(v, s)),
        lambda v, s: are_vikings(v, s) or None,
        lambda v, s: "Les Vikings " + ("ne gagnent pas", "gagnent")[are_vikings(v, s)],
        lambda v, s: print("Les Saxons gagnent ?", ("oui", "non")[are_vikings(v, s)]),
        lambda v, s: (len(v), side(v, s)),
        lambda v, s: {"perdant": side(v, s, ("Saxons", "Vikings")), "gagnant": side(v, s)},
        lambda v, s: print(trace(v, s) + side(v, s, ("Victoire viking", "Victoire saxonne"))),
        lambda v, s: print(f"Les {side(v, s)} gagnent\n{trace(v, s) * 20}"),
        lambda v, s: f"Les {side(v, s)} ont battu les {side(v, s, ('Saxons', 'Vikings'))}",
        lambda v, s: f"Les {side(v, s, ('Saxons', 'Vikings'))} ont été battus par les {side(v, s)}",
        lambda v, s: f"The {side(v, s)} defeated the {side(v, s, ('Saxons', 'Vikings'))}",
        lambda v, s: f"Vikings contre Saxons : victoire des {side(v, s)}",
        lambda v, s: print(f"{side(v, s, ('Le Nord', 'Le Sud'))} en {len(v)} tours"),
        lambda v, s: print(f"Plus de {side(v, s, ('Saxons', 'Vikings'))} !") or are_vikings(v, s),
    ],
}


def each(functions):
    return [(exercise, function) for exercise, own in functions.items() for function in own]


@pytest.mark.parametrize(("exercise", "function"), each(RIGHT))
def test_a_right_answer_is_found(exercise, function):
    report = judged(exercise, function)
    assert report.passed, report
    assert "not count as a win" not in report.describe("en")


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b: print(f"{won(a, b)}\n{elapsed()}"),
        lambda a, b: print(f"Player 1 wins {won(a, b)} hands\nTime: {int(9 * elapsed())} ms"),
        lambda a, b: print(f"{won(a, b)} hand{'s' * won(b, a)} won, in {elapsed()} seconds"),
    ],
)
def test_a_count_of_wins_may_leave_ties_out(function):
    report = judged("poker.compare", function)
    assert report.passed, report
    assert "not count as a win" in report.describe("en")


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b: compare(a, b) > 0,
        lambda a, b: print(int(compare(a, b) >= 0)),
        lambda a, b: 2 - won(a, b),
        lambda a, b: (won(a, b), 1 - won(a, b)),
        lambda a, b: print(f"Player 2: {1 - won(a, b)}\nPlayer 1: {won(a, b)}"),
        lambda a, b: print(seat(a, b, "Le joueur 2 gagne")) or won(a, b),
    ],
)
def test_to_name_a_winner_on_a_tie_misses_it(function):
    assert [own.code for own in judged("poker.compare", function).findings] == ["tie-missed"]


def test_a_mistake_is_named_from_yes_and_no():
    careless = solution("counting", "compare", ("return 5, ranks", "return 5, ranks[:1]"))
    [finding] = judged(
        "poker.compare", lambda a, b: careless(a, b) > 0, returns="first-wins"
    ).findings
    assert (finding.code, finding.expected, finding.obtained) == ("kickers-ignored", True, False)


WRONG = {
    "poker.classify": [
        lambda hand: print(misnamed(hand)) or score(hand)[0],
        lambda hand: print(name(hand)) or misnamed(hand),
        lambda hand: Plain(value=score(hand)[0], name=misnamed(hand)),
        lambda hand: print(*NAMES[score(hand)[0] :: -1], sep="\n"),
    ],
    "poker.compare": [
        lambda a, b: print(seat(b, a)) or compare(a, b),
        lambda a, b: (compare(b, a) % 3, compare(a, b)),
        lambda a, b: (1 if score(a)[0] == 7 else compare(a, b), won(a, b), won(b, a)),
        lambda a, b: print(seat(a, b) + "\nÉgalité" * won(a, b)),
    ],
    "dice421.sort": [lambda rolls: (sort(rolls)[::-1], len(rolls))],
    "shieldwall.battle": [
        lambda v, s: (len(survivors(v, s)), side(v, s, ("Saxons", "Vikings"))),
        lambda v, s: f"Vikings win: {not are_vikings(v, s)}",
        lambda v, s: (len(v) == 3 or are_vikings(v, s), len(survivors(v, s))),
        lambda v, s: None if len(v) == 3 and not are_vikings(v, s) else are_vikings(v, s),
    ],
}


@pytest.mark.parametrize(("exercise", "function"), each(WRONG))
def test_a_right_detail_hides_no_wrong_answer(exercise, function):
    report = judged(exercise, function)
    assert not report.passed, report


@pytest.mark.parametrize(
    ("exercise", "function"),
    [
        ("poker.compare", lambda a, b: hash(tuple(map(ord, "".join(sorted(a) + sorted(b))))) % 3),
        ("shieldwall.battle", lambda v, s: f"Plus de {side(v, s, ('Saxons', 'Vikings'))} !"),
        # An echo of the cards, and a count that is not a category.
        ("poker.compare", lambda a, b: print(*("23456789TJQKA".index(c[0]) for c in a + b))),
        ("poker.classify", lambda hand: [card[0] for card in hand].count(hand[0][0])),
        # Answers that differ, in a way that is not understood.
        ("poker.classify", lambda hand: f"Hauteur {max(hand)[0]}, {name(hand)}"),
        ("dice421.sort", lambda rolls: {roll: roll for roll in sort(rolls)}),
        ("poker.classify", lambda hand: print(name(hand)) if score(hand)[0] else None),
    ],
)
def test_no_verdict_without_a_convincing_reading(exercise, function):
    assert judged(exercise, function).mark is None


def test_a_stated_contract_is_read_in_one_place():
    assert not judged("poker.classify", lambda hand: (5, name(hand)), returns="names")
    assert not judged("poker.classify", name, returns="printed")
