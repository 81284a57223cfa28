"""Slips that any exercise may have: of `return`, of `print`, of spelling and of type."""

import re
import textwrap

import pytest

from arbitre import Exercise, check
from learners import define, source

NAMES = [
    "Carte haute",
    "Paire",
    "Double paire",
    "Brelan",
    "Suite",
    "Couleur",
    "Full",
    "Carré",
    "Quinte",
]

SEATS = {1: "first", -1: "second", 0: "tie"}

# For each exercise: right helpers, and a contract such as its notebook states.
CONTRACTS = {
    "poker.classify": ("counting", "hand list en", "names"),
    "poker.compare": ("counting", "two-hands list en", SEATS),
    "dice421.sort": ("rolls", "rolls strings highest-first", "list"),
    "shieldwall.battle": ("wall", "two-walls text upper-case", "names"),
}


def attempt(body, helpers="", parameters="a, b=None"):
    """A function, and the line of its body that is marked "# here"."""
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    text = f"{helpers}\nNAMES = {NAMES}\ndef f({parameters}):\n{body}\n"
    lines = [at for at, line in enumerate(text.split("\n"), 1) if "# here" in line]
    return define(text, "f"), next(iter(lines), None)


def judged(exercise, body, *edits, **options):
    file, takes, returns = CONTRACTS[exercise]
    function, line = attempt(body, source(file, *edits))
    options = {"takes": takes, "returns": returns, **options}
    return check(exercise, function, budget=1e-6, **options), line


def codes(report):
    return [finding.code for finding in report.findings]


CLASSIFY, COMPARE, SORT, BATTLE = CONTRACTS


@pytest.mark.parametrize(
    ("exercise", "body", "code"),
    [
        (CLASSIFY, "print(NAMES[classify(a)])", "prints-instead"),
        (CLASSIFY, "return print(a, '\\n', NAMES[classify(a)])", "prints-instead"),
        (CLASSIFY, "if classify(a): return NAMES[classify(a)]\nprint(NAMES[0])", "prints-instead"),
        (COMPARE, "print(compare(a, b))", "prints-instead"),
        (SORT, "print(sort(a))", "prints-instead"),
        (BATTLE, "print('Les', battle(a, b), 'gagnent')", "prints-instead"),
        (CLASSIFY, "name = NAMES[classify(a)]  # here", "return-missing"),
        (CLASSIFY, "print(a)\nname = NAMES[classify(a)]  # here", "return-missing"),
        (CLASSIFY, "if classify(a):  # here\n    return NAMES[classify(a)]", "return-missing"),
        (COMPARE, "if compare(a, b):  # here\n    return compare(a, b)", "return-missing"),
        (SORT, "a.sort(key=key, reverse=True)  # here", "return-missing"),
        (BATTLE, "if battle(a, b) < 'T':  # here\n    return 'saxons'", "return-missing"),
        (SORT, "return a.sort(key=key, reverse=True)  # here", "none-from-method"),
        (SORT, "a = a.sort(key=key)  # here\nreturn a[::-1]", "none-from-method"),
        (SORT, "b = sorted(a, key=key).reverse()  # here\nreturn b", "none-from-method"),
        (CLASSIFY, "name = NAMES[classify(a)]\nreturn None  # here", "no-answer"),
        (CLASSIFY, "return dict(enumerate(NAMES[:8])).get(classify(a))  # here", "no-answer"),
        (CLASSIFY, "return NAMES[classify(a)].replace('rel', 'rell')", "answer-misspelt"),
        (CLASSIFY, "return NAMES[classify(a)].replace('ble', 'bel')", "answer-misspelt"),
        (BATTLE, "return battle(a, b).replace('ng', 'gn')", "answer-misspelt"),
        (COMPARE, "return str(compare(a, b))", "wrong-type"),
        (COMPARE, "return compare(a, b) or '0'", "wrong-type"),
        (CLASSIFY, "return NAMES[classify(a)] if classify(a) < 4 else '???'", "partly-written"),
        (
            CLASSIFY,
            "if classify(a) < 4: return NAMES[classify(a)]\nprint('?')  # here",
            "partly-written",
        ),
        (CLASSIFY, "if classify(a) == 1:  # here\n    return 'Paire'", "partly-written"),
        (
            CLASSIFY,
            "if classify(a) < 4:\n    return NAMES[classify(a)]\npass  # here",
            "partly-written",
        ),
        (
            COMPARE,
            "if classify(a) != classify(b):\n    return compare(a, b)\nreturn None  # here",
            "partly-written",
        ),
        (
            SORT,
            "if len(a) > 2:\n    raise NotImplementedError  # here\nreturn sort(a)",
            "partly-written",
        ),
    ],
)
def test_one_slip_is_one_named_finding(exercise, body, code):
    report, line = judged(exercise, body)
    assert [(own.code, own.line) for own in report.findings] == [(code, line)], report
    assert report.mark is not None
    assert not re.search("not written yet|returns=|lambda", report.describe("en"))


def test_a_helper_that_lacks_return_is_blamed_and_not_its_caller():
    edit = (
        "    if straight:\n        return 4, ranks\n    return 0, ranks",
        "    if straight:  # here\n        return 4, ranks",
    )
    # A predicate whose None only stands for False is not at fault.
    predicate = (
        "    flush = len({card[1] for card in hand}) == 1",
        "    def is_flush():\n        if len({card[1] for card in hand}) == 1: return True\n"
        "    flush = is_flush()",
    )
    report, line = judged(COMPARE, "return compare(a, b)", edit, predicate)
    assert [(own.code, own.line) for own in report.findings] == [("return-missing", line)]
    assert "score reaches its end" in report.findings[0].message


def test_a_flaw_of_form_hides_no_mistake_in_the_rules():
    report, _ = judged(CLASSIFY, "print(NAMES[classify(a)])", ("[14, 5, 4, 3, 2]", "[]"))
    assert codes(report) == ["prints-instead", "ace-low-missed"]
    assert not any(report.topics.values())


def test_a_number_is_not_a_text_where_its_sign_counts():
    assert codes(judged(COMPARE, "return str(compare(a, b))", returns="sign")[0]) == ["wrong-type"]


@pytest.mark.parametrize(
    "body", ["print(NAMES[classify(a)])", "return NAMES[classify(a)].replace('ble', 'bel')"]
)
def test_without_a_contract_the_form_is_free(body):
    assert judged(CLASSIFY, body, returns=None)[0].passed


def test_what_is_expected_is_in_the_statements_words():
    report, _ = judged(CLASSIFY, "return NAMES[classify(a) if classify(a) < 8 else 5]")
    assert {own.expected for own in report.findings} == {"Quinte"}
    report, _ = judged(BATTLE, "return None")
    assert report.findings[0].expected in ("vikings", "saxons")


def parity(n):
    return "impair" if n % 2 else "pair"


def roman(n):
    return "X" * (n // 10) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][n % 10]


@pytest.mark.parametrize(
    ("reference", "body", "code"),
    [
        (parity, "print('impair' if n % 2 else 'pair')", "prints-instead"),
        (parity, "print(n)\nif n % 2:  # here\n    return 'impair'", "return-missing"),
        (parity, "return 'inpair' if n % 2 else 'pair'", "answer-misspelt"),
        (parity, "return 'impair' if n % 2 else 'Pair'", "answer-misspelt"),
        (parity, "return 'impair' if n % 3 else 'pair'", "unexplained"),
        (parity, "if n % 2: return 'impair'\nraise NotImplementedError  # here", "partly-written"),
        (roman, "return 'X' * (n // 10) + 'V' * (n % 10 // 5) + 'I' * (n % 5)", "unexplained"),
        (lambda n: [n], "return [].append(n)  # here", "none-from-method"),
        (lambda n: n + 1, "return str(n + 1)", "wrong-type"),
    ],
)
def test_a_teachers_exercise_names_the_same_slips(reference, body, code):
    function, line = attempt(body, parameters="n")
    report = check(Exercise(reference, range(1, 40), name="f"), function)
    assert [(own.code, own.line) for own in report.findings] == [(code, line)], report


def test_a_missing_high_card_does_not_sway_the_guess_of_the_suits():
    report, _ = judged(
        CLASSIFY, "if classify(a): return NAMES[classify(a)]", takes=None, returns=None
    )
    assert codes(report) == ["return-missing"]


def test_answers_that_are_never_right_are_not_called_constant():
    assert "rolls-lost" in codes(judged(SORT, "return sort(a)[1:]")[0])
