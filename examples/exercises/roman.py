"""Roman numerals: topics, named mistakes, hints, and a reference that raises.

Run this file to see the report on a learner's first try.
"""

from arbitre import Exercise, check

LETTERS = {1000: "M", 500: "D", 100: "C", 50: "L", 10: "X", 5: "V", 1: "I"}
PAIRS = {900: "CM", 400: "CD", 90: "XC", 40: "XL", 9: "IX", 4: "IV"}


def write(n, symbols):
    if not 1 <= n <= 3999:
        raise ValueError("Roman numerals go from 1 to 3999")
    numeral = ""
    for value in sorted(symbols, reverse=True):
        count, n = divmod(n, value)
        numeral += symbols[value] * count
    return numeral


def roman(n):
    """Return `n` in Roman numerals. Raise `ValueError` unless it is from 1 to 3999."""
    return write(n, LETTERS | PAIRS)


def never_subtracts(n):
    return write(n, LETTERS)


def subtracts_only_units(n):
    return write(n, LETTERS | {9: "IX", 4: "IV"})


exercise = Exercise(
    roman,
    {
        "Additions": [1, 2, 3, 5, 8, 10, 26, 1666],
        "Subtractions": [4, 9, 40, 90, 400, 900],
        "Every number": range(1, 4000),
        "Out of range": [0, -1, 4000],
    },
    mistakes={
        "4 is written IV, not IIII, and 9 is IX.": never_subtracts,
        "Tens and hundreds subtract too: 40 is XL, and 900 is CM.": subtracts_only_units,
    },
    hints=[
        "Take the largest value that fits, write its letters, and go on with the rest.",
        "Treat CM, CD, XC, XL, IX and IV as if each were one letter.",
    ],
    weights={"Every number": 2},
)

if __name__ == "__main__":

    def first_try(n):
        numeral = ""
        for value, letter in LETTERS.items():
            while n >= value:
                numeral += letter
                n -= value
        return numeral

    print(check(exercise, first_try))
