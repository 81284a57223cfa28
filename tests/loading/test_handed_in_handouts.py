"""What a handout holds besides the learner's code is neither run nor mentioned."""

import ast

import pytest

import arbitre
from arbitre._loading.checks import Sieve
from arbitre._loading.sources import read_program
from classes import folder, notebook

DATA = ("QUJD" * 250 + "\n") * 3000
OPENING = f'from arbitre.handout import load\n\ncheck = load("""\n{DATA}""")'
CELLS = [
    OPENING,
    "from arbitre import dice421, poker",
    'poker.Hand(["Rp", "5t", "Dc", "Rt", "5c"], notation="fr")',
    'display(dice421.Roll("211"), dice421.Roll("222"))',
    "TABLE = [0, 2, 4]\ndef double(n):\n    found = []\n    found.append(TABLE[n])\n"
    "    return found[0]",
    "for function in [double]:\n    TABLE.append(6)\n    check(function)",
    "check(double)",
    "check.total()\nprint(check.total())",
]


def double(n):
    return 2 * n


def test_a_handout_is_marked_with_no_note(tmp_path):
    files = {"a.ipynb": notebook(*CELLS), "b.py": "\n".join(CELLS)}
    exercise = arbitre.Exercise(double, range(3))
    rows = arbitre.grade(folder(tmp_path, files), exercises=[exercise]).rows
    assert [(row.status, row.notes) for row in rows] == [("passed", [])] * 2
    assert all(row.size < 4000 for row in rows)


def test_the_lines_below_the_data_keep_their_numbers():
    text = f"{OPENING}\nx = 1\n"
    (cell,) = read_program("a.py", text.encode(), lambda _: None).cells
    assert cell.source.split("\n").index("x = 1") == text.split("\n").index("x = 1")
    assert "QUJD" not in cell.source


@pytest.mark.parametrize(
    ("before", "statement", "is_kept"),
    [
        ("", "check(f)", False),
        ("import arbitre as a", "assert a.check('poker.compare', f).passed", False),
        ("from arbitre import check as c", "report = c('poker.compare', f)", False),
        ("from arbitre import *", "next(shieldwall.battle('M', 'W').replay())", False),
        ("from arbitre.poker import Hand", "print(Hand('Ks Kh 2d 3d 4d'))", False),
        ("from arbitre import handout\nv = handout.load('')", "v.total()", False),
        ("def check(hand): pass", "check(hand)", True),
        ("from mine import check", "x = check(hand)", True),
        ("from mine import *", "x = check(hand)", True),
        ("from arbitre import check\nfrom math import *", "check('poker.compare', f)", False),
        ("from json import load", "x = load(file)", True),
        ("from arbitre import poker", "DECK.append(poker.Card('Ks'))", True),
        ("from arbitre import poker\ndef poker(hand): pass", "poker('Ks')", True),
    ],
)
def test_only_what_calls_on_arbitre_is_left_out(before, statement, is_kept):
    sieve = Sieve()
    kept = [sieve.keeps(node, "") for node in ast.parse(f"{before}\n{statement}").body]
    assert kept[-1] == is_kept
