"""Yahtzee scoring: a nested answer, a hidden topic, and a statement in both languages.

Run this file to see the report on a learner's first try.
"""

import itertools

from arbitre import Exercise, check


def scores(dice):
    counts = sorted(dice.count(face) for face in set(dice))
    runs = "".join("x" if face in dice else " " for face in range(1, 7)).split()
    longest_run = max(map(len, runs))
    return {
        "upper": [face * dice.count(face) for face in range(1, 7)],
        "three of a kind": sum(dice) if counts[-1] >= 3 else 0,
        "four of a kind": sum(dice) if counts[-1] >= 4 else 0,
        "full house": 25 if counts == [2, 3] else 0,
        "small straight": 30 if longest_run >= 4 else 0,
        "large straight": 40 if longest_run == 5 else 0,
        "yahtzee": 50 if counts == [5] else 0,
        "chance": sum(dice),
    }


def exactly_three(dice):
    is_exact = any(dice.count(face) == 3 for face in dice)
    return scores(dice) | {"three of a kind": sum(dice) if is_exact else 0}


def any_two_faces(dice):
    return scores(dice) | {"full house": 25 if len(set(dice)) == 2 else 0}


exercise = Exercise(
    scores,
    {
        "Groups": [[1, 1, 1, 2, 3], [2, 2, 5, 5, 5], [4, 4, 4, 4, 1], [6, 6, 6, 6, 6]],
        "Straights": [[1, 2, 3, 4, 6], [3, 2, 4, 5, 3], [5, 4, 3, 2, 1], [1, 2, 3, 5, 6]],
        "Every throw": map(list, itertools.product(range(1, 7), repeat=5)),
    },
    name="Yahtzee",
    statement={
        "en": "`scores(dice)` returns a dictionary: what five dice score in each box.",
        "fr": "`scores(dice)` renvoie un dictionnaire : le score de cinq dés dans chaque case.",
    },
    mistakes={
        "Four or five equal dice also count as three of a kind.": exactly_three,
        "A full house is three dice and two, not four and one.": any_two_faces,
    },
    hidden=["Every throw"],
    weights={"Every throw": 3},
)

if __name__ == "__main__":

    def first_try(dice):
        is_run = max(dice) - min(dice) == 4
        return scores(dice) | {"large straight": 40 if is_run else 0}

    print(check(exercise, first_try))
