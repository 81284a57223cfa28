"""What a learner is told of an error, of where it is, and of what they can do about it."""

import pytest

from arbitre import check
from arbitre._judging.errors import explain
from arbitre._loading.places import locate
from arbitre._model.calls import Fault
from learners import define


@pytest.mark.parametrize(
    ("code", "english", "french"),
    [
        ("true", "capital letter", "majuscule"),
        ("Paire", "name Paire is not", "nom Paire n'est"),
        ("def f(): n += 1\nf()", "variable n is used", "variable n est"),
        ("{'2': 2}[2]", "no key 2", "clé 2"),
        ("[].pop()", "empty", "vide"),
        ("max([])", "empty", "vide"),
        ("[][0] = 1", "append", "append"),
        ("[1][1]", "len(list) - 1", "len(liste) - 1"),
        ("[].sort().pop()", "is None", "vaut None"),
        ("'a'.sort()", "str has no sort", "attribut sort"),
        ("len[0]", "round brackets", "parenthèses"),
        ("'7' + 1", 'int("7")', 'int("7")'),
        ("7 < '1'", 'int("7")', 'int("7")'),
        ("[7] < 1", "list and int", "list et int"),
        ("[7] + 1", "append", "append"),
        ("xs = [7]; xs[0 / 2]", "//", "//"),
        ("range(4 / 2)", "//", "//"),
        ("xs = [7]; xs['a']", "position", "position"),
        ("max = 3; max(1)", "int is called", "int est appelée"),
        ("for x in 5: pass", "range(n)", "range(n)"),
        ("len(5)", "int is used", "int est utilisée"),
        ("1 in 5", "int is used", "int est utilisée"),
        ("'ab'[0] = 'c'", "str cannot be changed", "modifiée"),
        ("{[1]}", "tuple", "tuple"),
        ("def f(a): pass\nf()", "f is not called", "f n'est pas appelée"),
        ("''.join([1])", "join", "join"),
        ("int('R')", "'R' is not a number", "'R' n'est pas un nombre"),
        ("a, b = '10p'", "as many values", "autant de valeurs"),
        ("[1].index(2)", "not there", "absente"),
        ("d = {1: 1}\nfor k in d: del d[k]", "copy", "copie"),
        ("import cartes", "module cartes", "module cartes"),
    ],
)
def test_a_common_error_is_explained_in_both_languages(code, english, french):
    with pytest.raises(Exception) as raised:  # noqa: PT011
        exec(code, {})
    texts = explain(Fault("error", (raised.typename,), str(raised.value)))
    assert english in texts[0]
    assert french in texts[1]


CELL = """\
class Main:
    def force(
        self,
    ):
# to do
        return 1
    size = 5
print(Main()
"""


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (6, "In cell 4, function Main.force, at line 6:"),
        (7, "In cell 4, at line 7:"),
        (8, "In cell 4, at line 8:"),
    ],
)
def test_a_line_comes_with_its_cell_and_function(line, words):
    assert locate("<cell>", line, 4, CELL)[0][0] == words


@pytest.mark.parametrize(
    ("text", "options", "advice"),
    [
        ("def f(hand): return hand[0].rank", {}, {"lambda"}),
        ("class C: pass\ndef f(hand): return C() if hand[7] else 0", {}, {"lambda"}),
        ("def f(hand): return {}[hand[0]]", {}, {"takes="}),
        ("def f(hand): return str(hand)", {}, {"returns="}),
        ("def f(hand): return str(hand)", {"takes": "list en"}, {"returns="}),
        ("def f(hand): return str(hand)", {"returns": "names"}, set()),
        ("def f(hand): print(hand)", {}, set()),
    ],
)
def test_advice_is_what_the_reader_can_do(text, options, advice):
    report = check("poker.classify", define(text, "f"), budget=1e-6, **options)
    assert not report.passed
    assert {own for own in ("lambda", "takes=", "returns=") if own in str(report)} == advice
