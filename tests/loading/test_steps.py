"""Several steps in one file: each has its own verdict, whatever the other cells do."""

import contextlib
import dataclasses
import functools
import textwrap

import pytest

from arbitre import Exercise
from arbitre._judging.absence import is_near
from arbitre._judging.case_runner import Options
from arbitre._judging.files import judge_file
from arbitre._loading.sources import read_program
from arbitre._running import sandbox
from arbitre._running.runner import Runner
from arbitre.checking._check import specify
from classes import notebook

OPENING = 'from arbitre.handout import load\ncheck = load("""\nQUJD\n""")'
VALUE = 'RANKS = "23456789"\ndef card_value(card):\n    return RANKS.index(card[0]) + 2'
VALUES = "def hand_values(hand):\n    return [card_value(card) for card in hand]"
BEST = "def best_value(hand):\n    return max(hand_values(hand))"
OWN_BEST = "def best_value(hand):\n    return int(max(hand)[0])"
NAMES = "card_value", "hand_values", "best_value"
STUBS = [f'def {name}(x):\n    """To do."""\n    return None' for name in NAMES]
HANDS = [["2s", "9h"], ["5d", "3c", "4c"], ["7s"]]


def card_value(card):
    return int(card[0])


def hand_values(hand):
    return [int(card[0]) for card in hand]


def best_value(hand):
    return max(int(card[0]) for card in hand)


@functools.cache
def steps():
    cases = [["2s", "5h", "9d"], HANDS, HANDS]
    exercises = map(Exercise, [card_value, hand_values, best_value], cases)
    return [specify(own, None, None, (), Options()) for own in exercises]


def handout(*codes, after=()):
    cells = (
        cell for code, name in zip(codes, NAMES, strict=True) for cell in (code, f"check({name})")
    )
    return [OPENING, *cells, *after, "check.total()"]


def marked(cells, name="work.ipynb", lent=None, exercises=None):
    data = (notebook(*cells) if name.endswith("nb") else "\n".join(cells)).encode()
    program, options = read_program(name, data, lambda _: None), Options.read(False, 0.3, None)
    with (
        sandbox.scratch(lent or {}, (), None) as launch,
        contextlib.closing(Runner.in_workers(launch)) as runner,
    ):
        return [own.row for own in judge_file(runner, name, program, exercises or steps(), options)]


def verdicts(rows):
    """One letter for each step: Passed, Failed, Blank, Missing, or ? for no mark."""
    letters = ("?" if row.mark is None else row.status[0].upper() for row in rows)
    return "".join(
        "B" if own == "F" and row._is_unwritten else own
        for own, row in zip(letters, rows, strict=True)
    )


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def inside(header, code):
    return f"{header}\n{textwrap.indent(code, '    ')}"


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (handout(VALUE, VALUES, BEST), "PPP"),
        (handout(*STUBS), "BBB"),
        (handout(VALUE, "", STUBS[2], after=["print(1", "from nowhere import *"]), "PMB"),
        slow(handout(VALUE, f"{VALUES}\n{STUBS[1]}", BEST, after=[STUBS[0]]), "PPP"),
        slow(handout(*STUBS, after=[VALUE, VALUES]), "PPB"),
        slow(handout(VALUE, VALUES, "%pip install x\nimport nowhere\n" + BEST), "PPP"),
        slow(handout("TOP = RANKS[-1]\n" + VALUES, VALUE, BEST + " if TOP else 0"), "PPP"),
        # A statement shows the functions to write, and a helper is named like a step.
        slow([("markdown", f"```python\n{VALUE}\n```"), *handout(*STUBS)], "BBB"),
        slow(handout(f"# {STUBS[0]}".replace("\n", "\n# "), ("markdown", STUBS[1]), ""), "MMM"),
        slow(
            handout(
                *STUBS[:2],
                "def card_values(hand): return [int(card[0]) for card in hand] + [0]\n"
                "def best_value(hand): return max(card_values(hand))",
            ),
            "BBP",
        ),
    ],
)
def test_marks_that_need_no_note(cells, expected):
    rows = marked(cells)
    assert verdicts(rows) == expected
    assert [row.notes for row in rows if row.status != "missing"] == [[]] * (
        3 - expected.count("M")
    )


@pytest.mark.parametrize("name", ["work.ipynb", slow("work.py")])
def test_each_step_is_judged_as_it_was_checked(name):
    other = "RANKS = '98765432'\ndef hand_values(hand): return [int(own[0]) for own in hand] + [0]"
    rows = marked(handout(VALUE, VALUES, f"{other}\n{BEST}"), name)
    assert verdicts(rows) == "PPP"
    assert [len(row.notes) for row in rows] == [1, 2, 0]
    assert "RANKS is changed after your check" in rows[0].notes[0]


@pytest.mark.parametrize(
    ("second", "third", "expected"),
    [
        (VALUES.replace("):", ")"), OWN_BEST, "P?P"),
        slow(VALUES.replace("):", ")"), BEST, "P??"),
        slow(VALUES.replace("def ", ""), OWN_BEST, "P?P"),
        slow(VALUES.replace("    return", "    pass\nreturn"), OWN_BEST, "P?P"),
        slow("def hand_values(hand):\n    while True: pass", OWN_BEST, "PFP"),
        slow("import os\ndef hand_values(hand):\n    os.abort()", OWN_BEST, "PFP"),
        slow(f"N = 0\nwhile True: N += 1\n{VALUES} if N else 0", "def best_value(h): typo", "PFF"),
        slow(f"import os\nN = os.abort()\n{VALUES} if N else 0", OWN_BEST, "P?P"),
    ],
)
def test_a_broken_step_does_not_cost_the_others(second, third, expected):
    rows = marked(handout(VALUE, second, third))
    assert verdicts(rows) == expected
    assert rows[0].notes == []


@pytest.mark.parametrize(
    ("opening", "spoil", "use"),
    [
        ("SEEN = []", "SEEN.append(1)", "len(SEEN)"),
        slow("import lent", "lent.SEEN.append(1)", "len(lent.SEEN)"),
        slow("import sys", "sys.seen = 1", "getattr(sys, 'seen', 0)"),
    ],
)
def test_what_one_step_leaves_behind_is_forgotten(opening, spoil, use):
    first = f"{opening}\ndef card_value(card):\n    {spoil}\n    return int(card[0])"
    rows = marked(handout(first, "", f"{OWN_BEST} + {use}"), lent={("lent.py",): b"SEEN = []"})
    assert verdicts(rows) == "PMP"


@pytest.mark.parametrize("stub", [[], slow([STUBS[0]])])
@pytest.mark.parametrize(
    ("cell", "told"),
    [
        (("markdown", VALUE), "Markdown"),
        (VALUE.replace("card_value", "Card_Valué"), "exactly the name card_value"),
        slow(VALUE.replace("card_value", "card_vlaue").replace("2", "3"), "card_vlaue"),
        slow(VALUE.replace("card_value", "mine"), "mine seems to be meant for card_value"),
        slow(inside("def play(game):", VALUE), "inside play"),
        slow(inside("if False:", VALUE), "inside a block"),
        slow(textwrap.indent(VALUE, "# "), "commented out"),
        slow(f"'''\n{VALUE}\n'''", "in a string"),
        slow(f"%%script false\n{VALUE}", "not run as Python"),
        slow(f"%%writefile cards.py\n{VALUE}", "in a module"),
        slow("from cards import card_value", "the module cards was not found"),
    ],
)
def test_a_function_that_is_elsewhere_has_no_mark(cell, told, stub):
    rows = marked([*stub, *handout(cell, STUBS[1], OWN_BEST)])
    assert verdicts(rows) == "?BP"
    assert told in "\n".join(rows[0].notes)


@pytest.mark.parametrize(
    "first",
    [
        "from cards import *\ndef card_value(card): return RANKS.index(card[0]) + 2",
        slow("from cards import RANKS\nR = RANKS[:]\ndef card_value(c): return R.index(c[0]) + 2"),
        slow("def card_value(c):\n    import cards\n    return cards.RANKS.index(c[0]) + 2"),
    ],
)
def test_a_module_must_be_lent_or_handed_in(first):
    cells = handout(first, STUBS[1], OWN_BEST)
    rows = marked(cells)
    assert verdicts(rows) == "?BP"
    assert "module cards" in rows[0].notes[0]
    assert verdicts(marked(cells, lent={("cards.py",): b"RANKS = '23456789'"})) == "PBP"


@pytest.mark.slow
def test_the_name_that_is_written_outranks_a_stub_in_the_other_language():
    step = dataclasses.replace(steps()[0], functions=("valeur", "card_value"))
    (row,) = marked(["def valeur(carte): pass", VALUE], exercises=[step])
    assert (row.status, row.function) == ("passed", "card_value")


@pytest.mark.parametrize(
    ("name", "wanted", "expected"),
    [
        *((name, "est_suite", True) for name in ["EstSuite", "est_suité", "est_suit", "est_siute"]),
        *((name, "est_suite", True) for name in ["est_suitte", "est_suife", "est_suite2"]),
        *((name, "est_suite", False) for name in ["suite", "est_site2", "est_couleur", "est"]),
        ("etape2", "etape1", False),
        ("g", "f", False),
        ("F", "f", True),
    ],
)
def test_near_names(name, wanted, expected):
    assert is_near(name, wanted) == expected
