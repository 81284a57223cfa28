"""Poker as a cascade of tests, on cards such as "10H": names, and 1, 2 or 0."""

FACES = {"J": 11, "Q": 12, "K": 13, "A": 14}
RANKS = {str(number): number for number in range(2, 11)} | FACES
NAMES = ["high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house"]


def values(hand):
    found = sorted((RANKS[card[:-1]] for card in hand), reverse=True)
    return [5, 4, 3, 2, 1] if found == [14, 5, 4, 3, 2] else found


def of_a_kind(size, v):
    return [value for value in sorted(set(v), reverse=True) if v.count(value) == size]


def is_flush(hand):
    suits = [card[-1] for card in hand]
    return suits.count(suits[0]) == 5


def is_straight(v):
    return len(set(v)) == 5 and v[0] - v[4] == 4


def rate(hand):
    v = values(hand)
    fours, threes, pairs, kickers = (of_a_kind(size, v) for size in (4, 3, 2, 1))
    if is_straight(v) and is_flush(hand):
        return 8, v[:1]
    if fours:
        return 7, fours + kickers
    if threes and pairs:
        return 6, threes + pairs
    if is_flush(hand):
        return 5, v
    if is_straight(v):
        return 4, v[:1]
    if threes:
        return 3, threes + kickers
    if len(pairs) == 2:
        return 2, pairs + kickers
    if pairs:
        return 1, pairs + kickers
    return 0, v


def name(hand):
    return [*NAMES, "four of a kind", "straight flush"][rate(hand)[0]]


def winner(first, second):
    one, two = rate(first), rate(second)
    if one == two:
        return 0
    return 1 if one > two else 2
