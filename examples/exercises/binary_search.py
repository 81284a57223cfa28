"""A binary search: several right answers, forbidden names, and inputs drawn by Hypothesis.

It needs `pip install hypothesis`. Run this file to see the report on a learner's first try.
"""

from hypothesis import strategies as st

from arbitre import Exercise, check


def search(items, target):
    """Return an index of `target` in the sorted list `items`, or -1 if it is not there."""
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return -1


def any_index_of_it(args, expected, obtained):
    """Where the target is repeated, each of its places is right."""
    items, target = args
    if expected == -1:
        return obtained == -1
    return obtained in range(len(items)) and items[obtained] == target


def stops_too_early(items, target):
    low, high = 0, len(items) - 1
    while low < high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        low, high = (middle + 1, high) if items[middle] < target else (low, middle - 1)
    return -1


def keeps_the_middle(items, target):
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        low, high = (middle, high) if items[middle] < target else (low, middle - 1)
    return -1


numbers = st.integers(0, 20)

exercise = Exercise(
    search,
    {
        "Short lists": [([], 1), ([1], 1), ([1], 2), ([1, 3], 1), ([1, 3], 2), ([1, 3], 3)],
        "Repeated items": [([2, 2], 2), ([1, 2, 2, 2], 2), ([1, 1, 1, 2], 1)],
        "Any sorted list": st.tuples(st.lists(numbers, max_size=12).map(sorted), numbers),
    },
    accept=any_index_of_it,
    mistakes={
        "When low == high, one item is still to be looked at.": stops_too_early,
        "The middle was looked at already: go on from middle + 1.": keeps_the_middle,
    },
    forbid=["index", "bisect"],
)

if __name__ == "__main__":

    def first_try(items, target):
        start, end = 0, len(items) - 1
        while start < end:
            half = (start + end) // 2
            if target > items[half]:
                start = half + 1
            elif target < items[half]:
                end = half - 1
            else:
                return half
        return -1

    print(check(exercise, first_try))
