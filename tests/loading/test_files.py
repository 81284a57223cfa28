"""`arbitre check`: files as learners write them."""

import pytest

from classes import notebook
from learners import source

NO_WHEEL = "ranks == [14, 5, 4, 3, 2]", "False"


@pytest.fixture
def checked(cli, tmp_path):
    def run(exercise, text, *options, name="work.py", function=""):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        # These tests are about loading, so the largest topics can go.
        large = {"poker.classify": "pair,high-card,flush", "poker.compare": "kickers,ranks"}
        options += ("--skip", large[exercise]) if exercise in large else ()
        return cli("check", exercise, f"{tmp_path / name}{function}", *options)

    return run


@pytest.mark.parametrize(
    ("exercise", "file", "function"),
    [
        ("poker.classify", "counting", "classify"),
        ("poker.compare", "counting", "compare"),
        ("poker.classify", "debutant", "combinaison"),
        ("poker.compare", "debutant", "gagnant"),
        ("poker.compare", "bits", "key"),
        ("dice421.sort", "rolls", "trier"),
        ("shieldwall.battle", "wall", "battle"),
    ],
)
def test_the_function_is_found(checked, exercise, file, function):
    ran = checked(exercise, source(file), "--json")
    assert (ran.status, ran.json["function"], ran.json["format"]) == (0, function, 1)


def test_a_right_helper_does_not_stand_for_a_wrong_function(checked):
    text = source("counting", ("    return 0\n", "    return 1\n"), ("def compare", "def f"))
    ran = checked("poker.compare", text, "--json")
    assert (ran.status, ran.json["function"]) == (1, "f")
    assert checked("poker.compare", text, function=":score").status == 0


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        ("", "print(classify(input('?').split()))", "typed at the keyboard"),
        ("", "while True:\n    print(classify(['As'] * 5))", ""),
        ("", "for line in open('p054_poker.txt'):\n    print(line)", ""),
        ("LINES = open('p054_poker.txt').read()\ndef main(): return LINES\n", "", ""),
        ("NAME = input()\ndef hello(): return NAME\n", "", ""),
        ("import no_such_module\n", "", ""),
        ("def broken(:\n    pass\n", "def worse():\n    x = (1,\n", "syntax error"),
        ("def empty():\n", "", "syntax error"),
        ("", "def show(hand):\n    print 'hand', hand\n", "Python 2"),
        ("N = 0\ndef n(): return N\nwhile True: N += 1\n", "", ""),
        ("import os\nX = os.abort()\ndef x(): return X\n", "", ""),
        ("", "import sys\nif __name__ == '__main__':\n    sys.exit(classify(3))", ""),
        ("", "classify = classify('2s 3s 4s 5s 6s'.split())\ndef f(): classify", "Passed"),
    ],
)
@pytest.mark.slow
def test_definitions_load_whatever_else_the_file_does(checked, before, after, told):
    ran = checked("poker.classify", before + source("counting") + after, "--timeout", "0,5")
    assert ran.status == 0, ran.out + ran.err
    assert told in ran.out
    assert ("Passed over" in ran.out) == (told == "syntax error")


@pytest.mark.parametrize(
    ("before", "told"),
    [
        ("LOW = int(input())", "waits for the keyboard"),
        ("LOW = int(open('low.txt').read())", "the file low.txt was not found"),
        ("import os\nLOW = os.abort()", "stops Python"),
        ("LOW = 1 // 0", "ZeroDivisionError"),
    ],
)
def test_what_a_failing_function_lacks_is_told_once(checked, before, told):
    ran = checked("dice421.sort", f"{before}\ndef sort(rolls):\n    return rolls[LOW:]")
    assert (ran.status, ran.out.count(told)) == (1, 1)


@pytest.mark.parametrize(
    "table",
    [
        "VALUES = {}\nfor i, r in enumerate(RANKS):\n    VALUES[r] = i + 2",
        "VALUES = {}\ndef fill():\n    VALUES.update(zip(RANKS, range(2, 15)))\nfill()",
        "VALUES = {}\ndef fill(d):\n    d.update(zip(RANKS, range(2, 15)))\nfill(VALUES)",
        "def init():\n    global VALUES\n    VALUES = dict(zip(RANKS, range(2, 15)))\n"
        "if __name__ == '__main__':\n    init()",
        "try:\n    from helper import VALUES\nexcept ImportError:\n    pass",
        "import helper\nVALUES = helper.VALUES",
    ],
)
def test_tables_are_built(checked, table, tmp_path):
    helper = "input()\nVALUES = dict(zip('23456789TJQKA', range(2, 15)))\nprint(1 / 0)"
    (tmp_path / "helper.py").write_text(helper)
    own = next(line for line in source("counting").splitlines() if line.startswith("VALUES"))
    ran = checked("poker.classify", source("counting", (own, f"RANKS = '23456789TJQKA'\n{table}")))
    assert ran.status == 0, ran.out + ran.err


def test_a_class_is_adapted_and_loses_only_its_broken_method(checked):
    text = source("counting", ("def compare", "def _compare")) + (
        "del _compare\n"
        "class Hand:\n"
        "    def __init__(self, text):\n        self.cards = text.split()\n"
        "    def show(self):\n        print self.cards\n"
        "    def against(self, other):\n        return _compare(self.cards, other.cards)\n"
    ).removeprefix("del _compare\n")
    ran = checked("poker.compare", text, "--json", function=":against")
    assert ran.json["passed"]
    assert ran.json["takes"] == "two-hands text en"


def test_files_named_like_standard_modules_do_no_harm(checked, tmp_path):
    for name in ("json", "mmap", "random", "ast", "dis"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit\n")
    assert checked("poker.classify", source("counting")).status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(checked, encoding):
    data = source("debutant").replace("\n", "\r\n").encode(encoding)
    assert "Carré" in dict(checked("poker.classify", data, "--json").json["returns"])


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("mac-roman", "mac-roman"), ("cp850", "cp850"), ("cp1252", "utf-8"), ("utf-8", "cp1252")],
)
def test_a_declared_encoding_yields_to_the_real_one(checked, declared, encoding):
    data = f"# Écrit par Zoé\n# coding: {declared}\n{source('debutant')}".encode(encoding)
    assert "Carré" in dict(checked("poker.classify", data, "--json").json["returns"])


def test_a_notebook(checked, tmp_path):
    text = notebook(
        f"%pip install nothing\n!touch {tmp_path}/ran",
        source("counting", NO_WHEEL),
        "def oops(:",
        "%%time\n" + source("counting"),
        "\ndef mine(hand):\n    return classify(hand) if classify(hand) != 6 else hand[7]",
        "from arbitre import check\ncheck('poker.classify', lambda cards: mine(cards))",
    )
    ran = checked("poker.classify", text, name="p (1).ipynb")
    assert "In cell 5, function mine, at line 3:" in ran.out
    assert "In cell 3, function oops, at line 1: a syntax error" in ran.out
    assert "1 thing to mend" in ran.out
    assert not (tmp_path / "ran").exists()


def test_a_table_taken_from_arbitre_does_not_pass(checked):
    text = (
        "from arbitre.dice421 import ROLLS\nORDER = [str(roll) for roll in ROLLS]\n"
        "def sort(rolls):\n    return sorted(rolls, key=ORDER.index)\n"
    )
    findings = checked("dice421.sort", text, "--json").json["findings"]
    assert [it["code"] for it in findings] == ["calls-reference"]


def test_options(checked):
    text = source("counting", NO_WHEEL)
    assert checked("poker.compare", text, "--skip", "ace-low").status == 0
    assert "oubliée" in checked("poker.compare", text, "--lang", "fr").out
    for returns, status in [
        ("1=first,-1=second,0=tie", 0),
        ('{"1": "first", "-1": "second", "0": "tie"}', 0),
        ("1=first,2=second,0=tie", 1),
    ]:
        options = "--skip", "ace-low,ties", "--takes", "list en", "--returns", returns
        assert checked("poker.compare", text, *options).status == status


@pytest.mark.parametrize(
    ("text", "name", "function", "told"),
    [
        ("def hello(name):\n    return name", "a.py", "", "No function"),
        ("def hello(name):\n    return name", "a.py", ":helo", "It defines hello"),
        ("", "a.py", ":f", "none at all"),
        (b"%PDF-1.7", "a.pdf", "", "not a Python file"),
        ('{"cells": [', "a.ipynb", "", "not a readable notebook"),
        ("#" * 3_000_000, "a.py", "", "larger than 2 MB"),
        ("", "a.py", "x", "no file"),
    ],
    ids=range(7),
)
def test_bad_files(checked, text, name, function, told):
    ran = checked("shieldwall.battle", text, name=name, function=function)
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err
