"""421, from reading one roll to sorting a list."""

import itertools
from collections.abc import Callable

from arbitre import dice421
from arbitre._exercises.starters.edition import Edition
from arbitre.dice421 import Kind, Roll

_ROLLS = sorted("".join(map(str, roll.dice)) for roll in dice421.ROLLS)


def steps(edition: Edition) -> None:
    for add in (_dice, _aces, _triple, _straight, _points, _stronger):
        add(edition)
    edition.whole("dice421.sort", points=4, takes="rolls strings highest-first", returns="list")


def _where(is_wanted: Callable[[str], bool]) -> list[str]:
    return list(filter(is_wanted, _ROLLS))


def _of_kinds(*kinds: Kind) -> list[str]:
    return _where(lambda roll: Roll(roll).kind in kinds)


def _dice(edition: Edition) -> None:
    def dice(roll: str) -> list[int]:
        return list(Roll(roll).dice)

    def digits_left_as_text(roll: str) -> list[str]:
        return list(roll)

    def lowest_first(roll: str) -> list[int]:
        return dice(roll)[::-1]

    edition.step(
        "dice421.dice",
        ("read_dice(roll)", "lire_les_des(lancer)"),
        dice,
        points=2,
        topics={("All the rolls", "Tous les lancers"): _ROLLS},
        mistakes={
            (
                'The dice must be numbers, not text: int("4") gives 4.',
                'Les dés doivent être des nombres, et non du texte : int("4") donne 4.',
            ): digits_left_as_text,
            (
                "Keep the dice in the order of the roll, the highest first.",
                "Gardez les dés dans l'ordre du lancer, le plus grand en premier.",
            ): lowest_first,
        },
        hints=[
            (
                "roll[0] is the first character, and int(roll[0]) the first die.",
                "lancer[0] est le premier caractère, et int(lancer[0]) le premier dé.",
            )
        ],
    )


def _aces(edition: Edition) -> None:
    def aces(roll: str) -> int:
        return Roll(roll).dice.count(1)

    def stops_at_first_ace(roll: str) -> int:
        return min(aces(roll), 1)

    def last_die_ignored(roll: str) -> int:
        return roll[:2].count("1")

    def first_die_only(roll: str) -> int:
        return roll[:1].count("1")

    edition.step(
        "dice421.aces",
        ("count_aces(roll)", "compter_les_as(lancer)"),
        aces,
        points=2,
        topics={
            ("No ace", "Aucun as"): _where(lambda roll: aces(roll) == 0),
            ("One ace", "Un as"): _where(lambda roll: aces(roll) == 1),
            ("Several aces", "Plusieurs as"): _where(lambda roll: aces(roll) > 1),
        },
        mistakes={
            (
                "The count stops at the first ace. Add 1 for each, and return after the loop.",
                "Le compte s'arrête au premier as. Ajoutez 1 pour chacun, et renvoyez le total "
                "après la boucle.",
            ): stops_at_first_ace,
            (
                "Only the first die is looked at. Return after the loop, and not inside it.",
                "Seul le premier dé est regardé. Renvoyez le total après la boucle, et non dedans.",
            ): first_die_only,
            (
                "The last die is never looked at.",
                "Le dernier dé n'est jamais regardé.",
            ): last_die_ignored,
        },
        hints=[
            (
                'The character "1" is not equal to the number 1. Which do you compare?',
                'Le caractère "1" n\'est pas égal au nombre 1. Lequel comparez-vous ?',
            )
        ],
    )


def _triple(edition: Edition) -> None:
    triples = _of_kinds(Kind.THREE_OF_A_KIND, Kind.THREE_ACES)

    def is_triple(roll: str) -> bool:
        return roll in triples

    def two_dice_compared(roll: str) -> bool:
        return roll[0] == roll[1]

    def a_pair_is_enough(roll: str) -> bool:
        return len(set(roll)) < 3

    edition.step(
        "dice421.triple",
        ("is_three_of_a_kind(roll)", "est_un_brelan(lancer)"),
        is_triple,
        points=2,
        topics={
            ("Three equal dice", "Trois dés identiques"): triples,
            ("Two equal dice", "Deux dés identiques"): _where(lambda roll: len(set(roll)) == 2),
            ("Three different dice", "Trois dés différents"): _where(
                lambda roll: len(set(roll)) == 3
            ),
        },
        mistakes={
            (
                "Only the first two dice are compared.",
                "Seuls les deux premiers dés sont comparés.",
            ): two_dice_compared,
            (
                "Two equal dice are not enough: join the comparisons with and, not with or.",
                "Deux dés identiques ne suffisent pas : reliez les comparaisons par and, et non "
                "par or.",
            ): a_pair_is_enough,
        },
        hints=[
            (
                "The first die must equal the second, and the second the third.",
                "Le premier dé doit être égal au deuxième, et le deuxième au troisième.",
            )
        ],
    )


def _straight(edition: Edition) -> None:
    def is_straight(roll: str) -> bool:
        return Roll(roll).kind == Kind.STRAIGHT

    def only_the_ends(roll: str) -> bool:
        return int(roll[0]) - int(roll[2]) == 2

    def last_die_ignored(roll: str) -> bool:
        return int(roll[0]) - int(roll[1]) == 1

    near = _where(lambda roll: only_the_ends(roll) or last_die_ignored(roll))
    edition.step(
        "dice421.straight",
        ("is_straight(roll)", "est_une_suite(lancer)"),
        is_straight,
        points=2,
        topics={
            ("Straights", "Les suites"): _of_kinds(Kind.STRAIGHT),
            ("Nearly straights", "Les fausses suites"): itertools.filterfalse(is_straight, near),
            ("Other rolls", "Les autres lancers"): _where(lambda roll: roll not in near),
        },
        mistakes={
            (
                "A gap of 2 between the ends is not enough: the middle die counts too.",
                "Un écart de 2 entre les extrêmes ne suffit pas : le dé du milieu compte aussi.",
            ): only_the_ends,
            (
                "The last die is never looked at.",
                "Le dernier dé n'est jamais regardé.",
            ): last_die_ignored,
        },
        hints=[
            (
                "The dice come highest first: in a straight, each is 1 less than the one before.",
                "Les dés sont en ordre décroissant : dans une suite, chacun vaut 1 de moins que "
                "le précédent.",
            )
        ],
    )


def _points(edition: Edition) -> None:
    points = dice421.points

    def top_roll_missed(roll: str) -> int:
        return 1 if Roll(roll).kind == Kind.FOUR_TWO_ONE else points(roll)

    def three_aces_missed(roll: str) -> int:
        return 1 if Roll(roll).kind == Kind.THREE_ACES else points(roll)

    def two_aces_score_one(roll: str) -> int:
        return 1 if Roll(roll).kind == Kind.TWO_ACES else points(roll)

    def triple_added_up(roll: str) -> int:
        return points(roll) * (3 if Roll(roll).kind == Kind.THREE_OF_A_KIND else 1)

    def only_the_ends(roll: str) -> int:
        is_taken = Roll(roll).kind == Kind.PLAIN and int(roll[0]) - int(roll[2]) == 2
        return 2 if is_taken else points(roll)

    edition.step(
        "dice421.points",
        ("roll_points(roll)", "points_du_lancer(lancer)"),
        points,
        points=4,
        topics={
            ("421 and three aces", "421 et trois as"): _of_kinds(
                Kind.FOUR_TWO_ONE, Kind.THREE_ACES
            ),
            ("Two aces", "Deux as"): _of_kinds(Kind.TWO_ACES),
            ("Three of a kind", "Les brelans"): _of_kinds(Kind.THREE_OF_A_KIND),
            ("Straights", "Les suites"): _of_kinds(Kind.STRAIGHT),
            ("Other rolls", "Les autres lancers"): _of_kinds(Kind.PLAIN),
        },
        mistakes={
            ("421 scores 10 points.", "421 rapporte 10 points."): top_roll_missed,
            (
                "Three aces score 7 points. Test for them before any other equal dice.",
                "Trois as rapportent 7 points. Testez ce cas avant celui du brelan.",
            ): three_aces_missed,
            (
                "With two aces, the score is the other die, which comes first in the roll.",
                "Avec deux as, on marque la valeur de l'autre dé, qui est le premier du lancer.",
            ): two_aces_score_one,
            (
                "Three of a kind scores one of its dice, and not their sum.",
                "Un brelan rapporte la valeur d'un seul de ses dés, et non leur somme.",
            ): triple_added_up,
            (
                "A gap of 2 between the ends does not make a straight: the middle die counts too.",
                "Un écart de 2 entre les extrêmes ne fait pas une suite : le dé du milieu compte "
                "aussi.",
            ): only_the_ends,
        },
        hints=[
            (
                "Write one if for each line of the table, in the order of the table.",
                "Écrivez un if par ligne du tableau, dans l'ordre du tableau.",
            )
        ],
    )


def _stronger(edition: Edition) -> None:
    points = dice421.points

    def is_stronger(first: str, second: str) -> bool:
        return dice421.compare(first, second) > 0

    def ties_ignored(first: str, second: str) -> bool:
        return points(first) > points(second)

    def kinds_ignored(first: str, second: str) -> bool:
        return (points(first), first) > (points(second), second)

    def dice_added_up(first: str, second: str) -> bool:
        if Roll(first).kind == Roll(second).kind == Kind.PLAIN:
            return sum(Roll(first).dice) > sum(Roll(second).dice)
        return is_stronger(first, second)

    def backwards(first: str, second: str) -> bool:
        return is_stronger(second, first)

    def points_backwards(first: str, second: str) -> bool:
        return is_stronger(first, second) == (points(first) == points(second))

    pairs = list(itertools.permutations(_ROLLS, 2))
    ties = [(first, second) for first, second in pairs if points(first) == points(second)]
    edition.step(
        "dice421.stronger",
        ("is_stronger(first, second)", "est_plus_fort(lancer1, lancer2)"),
        is_stronger,
        points=4,
        topics={
            ("Different points", "Des points différents"): sorted(set(pairs).difference(ties)),
            ("Equal points, two combinations", "Autant de points, deux combinaisons"): [
                pair for pair in ties if Roll(pair[0]).kind != Roll(pair[1]).kind
            ],
            ("Equal points, one combination", "Autant de points, même combinaison"): [
                pair for pair in ties if Roll(pair[0]).kind == Roll(pair[1]).kind
            ],
        },
        mistakes={
            (
                "Two rolls that score the same points must still be told apart.",
                "Deux lancers qui rapportent autant de points doivent encore être départagés.",
            ): ties_ignored,
            (
                "On equal points, two aces beat three of a kind, which beats a straight.",
                "À égalité de points, deux as battent un brelan, qui bat une suite.",
            ): kinds_ignored,
            (
                "Do not add the dice up: compare the highest, then the middle, then the lowest.",
                "N'additionnez pas les dés : comparez les plus grands, puis ceux du milieu, puis "
                "les plus petits.",
            ): dice_added_up,
            (
                "Every answer is the wrong way round: True means that the first roll is stronger.",
                "Toutes les réponses sont inversées : True signifie que le premier lancer est le "
                "plus fort.",
            ): backwards,
            (
                "The points are compared the wrong way round: more points make a stronger roll.",
                "Les points sont comparés à l'envers : le lancer qui rapporte le plus est le plus "
                "fort.",
            ): points_backwards,
        },
        hints=[
            (
                "Compare the points. If they are equal, the combinations. Then the dice.",
                "Comparez les points ; s'ils sont égaux, les combinaisons ; puis les dés.",
            ),
            (
                "Python compares two lists item by item: [6, 5, 2] > [6, 4, 3] is True.",
                "Python compare deux listes élément par élément : [6, 5, 2] > [6, 4, 3] vaut True.",
            ),
        ],
    )
