"""Slips that learners make, as edits of the right solutions, each with the code that it earns.

The slips are model-written and model-labelled. They are grouped by the part of the code that
they spoil, and those of different parts can be made together.
"""

from typing import NamedTuple

from arbitre import check
from learners import solution


class Slip(NamedTuple):
    code: str
    edits: tuple[tuple[str, str], ...]


def slip(code: str, *texts: str) -> Slip:
    """`texts` are in turn what is there, and what to put instead."""
    return Slip(code, tuple(zip(texts[::2], texts[1::2], strict=True)))


RANK, WHEEL = "RANKS[card[:-1]]", "found == [14, 5, 4, 3, 2]"
RUN, SUITED = "len(set(v)) == 5 and v[0] - v[4] == 4", "suits.count(suits[0]) == 5"

HANDS = {
    "ranks": [
        slip("ten-misread", RANK, "RANKS.get(card[0], 1)"),
        slip("ten-misread", RANK, "RANKS[card[0]]"),
        slip("ten-misread", RANK, "RANKS.get(card[0], 1)", "card[-1]", "card[1]"),
        slip("rank-missing", RANK, "RANKS.get(card[:-1], 0)", '"Q": 12, ', ""),
        slip("rank-missing", '"J": 11, ', ""),
        slip("ranks-misordered", '"Q": 12, "K": 13', '"Q": 13, "K": 12'),
    ],
    "ace": [
        slip("ace-only-low", '"A": 14', '"A": 1'),
        slip("ace-low-missed", WHEEL, "False"),
    ],
    "straights": [
        slip("paired-straight", RUN, "v[0] - v[4] == 4"),
        slip("paired-straight", RUN, "v[0] - v[4] == len(set(v)) - 1"),
        slip(
            "ace-completes-straight",
            RUN,
            "len(set(v)) == 5 and (v[0] - v[4] == 4 or (v[0] == 14 and v[1] - v[4] == 3))",
        ),
        slip("four-card-straight", RUN, "all(v[i] == v[i + 1] + 1 for i in range(3))"),
    ],
    "flushes": [
        slip("ten-misread", "card[-1]", "card[1]"),
        slip("four-card-flush", SUITED, "max(map(suits.count, suits)) >= 4"),
    ],
    "categories": [
        slip("category-missing", "if threes and pairs:", "if False:"),
        slip("category-missing", "len(pairs) == 2", "len(pairs) == 4"),
        slip("category-missing", "is_straight(v) and is_flush(hand)", "False"),
        slip("category-missing", "if fours:", "if False:"),
    ],
}

DEALS = HANDS | {
    "order": [slip("categories-misordered", "return 5, v", "return 3.5, v")],
    "high cards": [
        slip("kickers-ignored", "return 0, v", "return 0, v[:1]"),
        slip("lowest-card-first", "return 0, v", "return 0, v[::-1]"),
        slip("cards-added", "return 0, v", "return 0, sum(v)"),
        slip("ranks-as-text", "return 0, v", "return 0, sorted(c[:-1] for c in hand)[::-1]"),
    ],
    "pairs": [
        slip("kickers-ignored", "1, pairs + kickers", "1, pairs"),
        slip("highest-card-first", "1, pairs + kickers", "1, v"),
        slip("cards-added", "1, pairs + kickers", "1, [*pairs, sum(kickers)]"),
        slip("lowest-card-first", "1, pairs + kickers", "1, pairs + kickers[::-1]"),
    ],
    "two pairs": [
        slip("low-pair-first", "2, pairs + kickers", "2, pairs[::-1] + kickers"),
        slip("kickers-ignored", "2, pairs + kickers", "2, pairs"),
        slip("low-pair-ignored", "2, pairs + kickers", "2, pairs[:1] + kickers"),
        slip("pairs-unsorted", "2, pairs + kickers", "2, [*set(pairs), *kickers]"),
    ],
    "full houses": [
        slip("full-house-by-pair", "threes + pairs", "pairs + threes"),
        slip("highest-card-first", "threes + pairs", "v"),
    ],
    "ties": [slip("tie-missed", "one == two", "False")],
}

ROLLS = {
    "421": [
        slip("four-two-one-misplaced", 'roll == "421"', 'roll == "124"'),
        slip("four-two-one-misplaced", "(10, 0, roll)", "(6, 0, roll)"),
    ],
    "111": [slip("three-aces-misplaced", 'roll == "111"', "False")],
    "two aces": [
        slip("two-aces-misplaced", "if b == 1:", "if False:"),
        slip("two-aces-misplaced", "(a, 2, roll)", "(6.5, 2, roll)"),
    ],
    "triples": [
        slip("triple-misplaced", "if a == c:", "if False:"),
        slip("triple-misplaced", "(a, 1, roll)", "(3, 1, roll)"),
    ],
    "straights": [
        slip("loose-straight", "a == b + 1 and b == c + 1", "a - c == 2"),
        slip("straight-misplaced", "a == b + 1 and b == c + 1", "a == b - 1 and b == c - 1"),
    ],
    "plain rolls": [
        slip("plain-by-sum", "(1, 0, roll)", "(1, 0, f'{a + b + c:02}')"),
        slip("lowest-die-first", "(1, 0, roll)", "(1, 0, roll[::-1])"),
        slip("equal-points-unsorted", "(1, 0, roll)", "(1, 0, '')"),
    ],
    "direction": [slip("lowest-first", ", reverse=True", "")],
}

WALLS = {
    "neighbours": [slip("negative-index", "any(0 <= j <", "any(j <")],
    "targets": [slip("no-diagonal", ", i + shift - 1, i + shift + 1", ",")],
    "centres": [slip("walls-misaligned", "// 2", "* 0")],
    "skalds": [
        slip("skald-strikes", 'letter != "S" and ', ""),
        slip("skald-bonus-wrong", 'beside(attackers, i, "S")', "False"),
    ],
    "warriors": [slip("warrior-bonus-wrong", '"KE"', '"K"')],
    "priests": [
        slip("priest-shields-himself", 'j, "P")', 'j, "P") or defenders[j][0] == "P"'),
        slip("priest-shield-wrong", 'beside(defenders, j, "P")', "False"),
    ],
    "deaths": [slip("alive-at-zero", "fighter[1] > 0", "fighter[1] >= 0")],
    "figures": [slip("wrong-stats", '"B": 6', '"B": 8'), slip("wrong-stats", '"K": 2', '"K": 3')],
}

# Each exercise: its right solution, the words of its `takes`, and its slips.
SUBJECTS = {
    "poker.classify": (("cascade", "name"), "list A/K/Q/J/10 S/H/D/C", HANDS),
    "poker.compare": (("cascade", "winner"), "list A/K/Q/J/10 S/H/D/C", DEALS),
    "dice421.sort": (("rolls", "sort"), "strings highest-first", ROLLS),
    "shieldwall.battle": (("wall", "battle"), "two-walls text", WALLS),
}


def with_slips(exercise, slips):
    edits = dict.fromkeys(edit for it in slips for edit in it.edits)
    return solution(*SUBJECTS[exercise][0], *edits)


def report(exercise, slips):
    return check(exercise, with_slips(exercise, slips), takes=SUBJECTS[exercise][1], timeout=30)
