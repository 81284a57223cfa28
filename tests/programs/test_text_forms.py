"""What a program is given, and how its output is read. A Python function plays the program."""

import ast
import fractions
import json
import re

import pytest

from arbitre import ArbitreError, Exercise, dice421, poker, shieldwall
from arbitre._exercises.exercise import read_exercise
from arbitre._exercises.programs import text_form
from arbitre._judging.case_runner import Options
from arbitre._judging.programs.verdict import program_row
from arbitre._model.programs import Run
from arbitre._running.commands import Commands
from arbitre._running.launch import Launch
from arbitre._running.program_runner import ProgramRunner
from arbitre.checking._check import specify

OPTIONS = Options()


class Played(ProgramRunner):
    def __init__(self, program):
        super().__init__("prog", Commands(("./prog",)), Launch())
        self.program, self.inputs = program, []

    def _new_run(self, given, timeout):
        self.inputs.append(given)
        try:
            printed = self.program(given)
        except (KeyError, SyntaxError, TypeError, ValueError) as error:
            return Run(errors=repr(error), status=1)
        return printed if isinstance(printed, Run) else Run(f"{printed}\n")


def play(exercise, program, takes=None, returns=None, skip=()):
    specification = specify(read_exercise(exercise), takes, returns, skip, OPTIONS)
    runner = Played(program)
    return program_row(runner, specification, text_form(specification), OPTIONS), runner.inputs


def status(*arguments, **options):
    return play(*arguments, **options)[0].status


def category(line):
    return poker.classify(line, notation="en")


def sign(line):
    cards = line.split()
    return poker.compare(cards[:5], cards[5:], notation="en")


def vikings_win(line):
    return shieldwall.battle(*line.split()).outcome == shieldwall.Outcome.VIKINGS


def rolls(line):
    return dice421.sort(line.split())


@pytest.mark.parametrize(
    ("exercise", "program", "form"),
    [
        ("poker.classify", lambda line: int(category(line)), r"([2-9TJQKA][shdc][ \n]){5}"),
        ("poker.compare", sign, r"([2-9TJQKA][shdc][ \n]){10}"),
        ("dice421.sort", rolls, r"[1-6]{3}( [1-6]{3})*\n"),
        ("shieldwall.battle", vikings_win, r"[JBCMS]+ [EKWFP]+\n"),
    ],
)
def test_a_right_program_gets_at_most_200_documented_lines(exercise, program, form):
    row, inputs = play(exercise, program)
    assert row.status == "passed"
    assert 100 < len(set(inputs)) <= row.report.cases <= 200
    assert len(inputs) <= 220
    assert all(re.fullmatch(form, line) for line in inputs)


SEATS = {1: "Joueur 1 gagne", -1: "Joueur 2 gagne", 0: "Égalité"}


@pytest.mark.parametrize(
    ("exercise", "program", "expected"),
    [
        ("poker.classify", lambda it: f"Main ? {category(it).label('fr')}\nAu revoir", "passed"),
        ("poker.classify", lambda it: f"{it.strip()} => {int(category(it))}", "passed"),
        ("poker.classify", lambda it: f"Category: {'012354678'[category(it)]}", "failed"),
        ("poker.classify", lambda it: "Pair", "failed"),
        ("poker.classify", lambda it: Run(status=int(category(it))), "unjudged"),
        (
            "poker.classify",
            lambda it: "Pair\n" * (category(it) == 6) + category(it).label("en"),
            "unjudged",
        ),
        ("poker.classify", lambda it: "Hello world", "unjudged"),
        ("poker.classify", lambda it: it.upper(), "unjudged"),
        ("poker.compare", lambda it: f"Main 1 : Main 2 : {SEATS[sign(it)]}", "passed"),
        ("poker.compare", lambda it: SEATS[-sign(it)], "failed"),
        ("poker.compare", lambda it: 0, "failed"),
        ("dice421.sort", lambda it: "Lancers :\n" + "\n".join(rolls(it)), "passed"),
        ("dice421.sort", lambda it: f"lu {it}{json.dumps(rolls(it))}", "passed"),
        ("dice421.sort", lambda it: " ".join(rolls(it)[::-1]), "failed"),
        ("dice421.sort", lambda it: it, "failed"),
        ("dice421.sort", lambda it: "", "unjudged"),
        ("dice421.sort", lambda it: f"{rolls(it)}\nTotal : {int(it[:3]) + 3} points", "passed"),
        ("dice421.sort", lambda it: " ".join(rolls(it)[:-1]), "failed"),
        ("dice421.sort", lambda it: Run("", "Usage: prog ROLLS", 1), "unjudged"),
        ("dice421.sort", lambda it: Run("", "prompt is not defined", 1), "unjudged"),
        ("dice421.sort", lambda it: "done", "unjudged"),
        ("dice421.sort", lambda it: Run(" ".join(rolls(it)), status=37), "passed"),
        ("dice421.sort", lambda it: Run(" ".join(rolls(it)), "EOFError", 1), "unjudged"),
        ("dice421.sort", lambda it: Run(" ".join(rolls(it)), "", -11, "SIGSEGV"), "failed"),
        ("dice421.sort", lambda it: Run("Rolls? ", "TypeError", 1), "failed"),
        ("dice421.sort", lambda it: Run("", "SyntaxError: Unexpected token", 1), "unjudged"),
        ("dice421.sort", lambda it: Run("", "Cannot find module 'a.js'", 1), "unjudged"),
        ("dice421.sort", lambda it: Run("", "sh: 1: ruby: not found", 127), "unjudged"),
        ("shieldwall.battle", lambda it: f"Vikings: Saxons: {int(vikings_win(it))}", "passed"),
        (
            "shieldwall.battle",
            lambda it: f"Loser: {('Vikings', 'Saxons')[vikings_win(it)]}",
            "passed",
        ),
        ("shieldwall.battle", lambda it: ("Vikings", "Saxons")[vikings_win(it)], "failed"),
        ("shieldwall.battle", lambda it: "Vikings", "failed"),
        ("shieldwall.battle", lambda it: "1" * vikings_win(it), "unjudged"),
    ],
)
def test_the_output_for_a_game(exercise, program, expected):
    row, _ = play(exercise, program)
    assert row.status == expected, row.report
    assert (row.mark is None) == (expected == "unjudged")


def test_an_unreadable_output_is_quoted_with_what_to_print():
    row, _ = play("dice421.sort", lambda line: "done")
    assert """| ./prog prints "done", which could not be read as an answer.""" in row.notes[0]
    given, answer = row.notes[0].split("'")[1], row.notes[0].rpartition(": ")[2]
    assert answer.split() == rolls(given)


def test_a_program_that_never_answers_is_soon_given_up():
    row, inputs = play("poker.compare", lambda line: Run("", "TypeError", 1))
    assert (row.status, row.mark) == ("failed", 0)
    assert len(inputs) < 120
    assert "TypeError" in str(row.report)
    assert "\nIt is run once for each case" in str(row.report)


def on_lines(given, count):
    lines = given.splitlines()
    if len(lines) != count:
        raise ValueError(given)
    return lines


def counted(given):
    count, *items = given.split()
    return items[: int(count)] if int(count) <= len(items) else []


def total(numbers, start):
    return start + sum(numbers)


TOTAL = Exercise(total, [([1, 2, 3], 4), ([5], 0), ([7, 7], -1), ([10, 20, 30, 40], 2)])


@pytest.mark.parametrize(
    ("exercise", "program", "words"),
    [
        ("poker.compare", lambda it: sign(" ".join(on_lines(it, 2))), "each hand or wall"),
        ("poker.classify", lambda it: french(" ".join(on_lines(it, 5))), "one item on each line"),
        ("dice421.sort", lambda it: dice421.sort(list(json.loads(f"[{it}]"))), "commas"),
        ("dice421.sort", lambda it: dice421.sort(counted(it)), "the number of items first"),
        (TOTAL, lambda it: sum(map(int, on_lines(it, 1)[0].split())), "everything on one line"),
        (TOTAL, lambda it: total(*map(ast.literal_eval, it.splitlines())), "square brackets"),
    ],
)
def test_a_program_may_read_another_layout(exercise, program, words):
    row, _ = play(exercise, program)
    assert row.status == "passed", row.report
    assert words in " ".join(row.notes)


def test_to_skip_the_first_item_is_not_to_read_a_count():
    assert status("dice421.sort", lambda it: dice421.sort(it.split()[1:])) == "failed"
    assert status(TOTAL, lambda it: sum(map(int, it.split()[1:]))) == "failed"


def test_an_input_that_is_never_read_is_no_mistake():
    row, _ = play("poker.classify", lambda line: {}[line])
    assert (row.status, row.mark) == ("unjudged", None)
    assert "It may expect its input in another form" in row.notes[0]


def test_no_rule_speaks_of_a_function():
    row, _ = play("poker.compare", lambda line: SEATS[-sign(line)])
    (finding,) = row.report.findings
    assert "Your solution" in finding.describe("en")
    assert "Votre solution" in finding.describe("fr")


def french(line):
    if set(line) & set("AKQJTshd"):
        raise KeyError(line)
    return poker.classify(line, notation="fr").label("fr")


def test_french_cards_are_tried_unless_others_are_imposed():
    row, _ = play("poker.classify", french)
    assert row.status == "passed"
    assert '"Rp 10c Dk 1t 5p"' in row.notes[0]
    assert status("poker.classify", french, takes="en") == "failed"
    row, inputs = play("poker.classify", french, takes="list fr")
    assert (row.status, row.notes) == ("passed", [])
    assert not set("".join(inputs)) & set("KQJ[")


def test_imposed_answers_and_skipped_topics():
    answers = {1: "first", -1: "second", 0: "tie"}
    assert status("poker.compare", sign, returns=answers) == "passed"
    assert status("poker.compare", lambda line: -sign(line), returns=answers) == "failed"
    row, _ = play("poker.compare", lambda line: sign(line) or 1, skip="ties")
    assert row.status == "passed"
    assert "ties" not in row.report.topics


def test_answers_that_change_are_told():
    seen = set()

    def program(line):
        is_new = line not in seen
        seen.add(line)
        return rolls(line)[:: 1 if is_new else -1]

    row, _ = play("dice421.sort", program)
    assert [finding.code for finding in row.report.findings] == ["not-repeatable"]


def first(a, b=None, c=None):
    return a


@pytest.mark.parametrize(
    ("cases", "inputs"),
    [
        ([(1, 2.5, True), (-3, None, "a b")], ["1\n2.5\ntrue\n", "-3\nnull\na b\n"]),
        ([([3, 1], ("é", "b"), {10, 9}), ([], (), set())], ["3 1\né b\n9 10\n", "\n\n\n"]),
        ([([[1], [2]], {"a": 1}), ([1], {})], ['[[1], [2]]\n{"a": 1}\n', "[1]\n{}\n"]),
        ([("a\nb", ["x y"]), ("c", ["z"])], ['"a\\nb"\n["x y"]\n', '"c"\n["z"]\n']),
    ],
)
def test_a_teachers_input_has_a_line_for_each_argument(cases, inputs):
    assert set(play(Exercise(first, cases), lambda given: "?")[1][:2]) == set(inputs)


def third(n):
    return n / 3


def square(n):
    if n < 0:
        raise ValueError(n)
    return n * n


def is_even(n):
    return n % 2 == 0


def millions(n):
    return 1234567 * n


def stars(n):
    return "x" * n + "y"


def divisors(n):
    return [own for own in range(2, n) if n % own == 0]


def table(n):
    return [[row * n + column for column in range(2)] for row in range(2)]


def counts(n):
    return {"n": n, "half": n // 2}


def last_word(sentence):
    return sentence.split()[-1]


def reverse(items):
    items.reverse()


def count_down(n):
    for left in range(n, 0, -1):
        print(left, "left")


NUMBERS = range(1, 13)
EXERCISES = {
    **{own: Exercise(own, NUMBERS) for own in (third, is_even, stars, divisors, table, counts)},
    millions: Exercise(millions, NUMBERS),
    square: Exercise(
        square, [*NUMBERS, -1], mistakes={"Not twice.": lambda n: square(n) and 2 * n}
    ),
    last_word: Exercise(last_word, ["a: b c", "a: b d", "a: b e"]),
    reverse: Exercise(reverse, [[1, 2], [3, 4, 5], []]),
    count_down: Exercise(count_down, NUMBERS),
}


@pytest.mark.parametrize(
    ("reference", "program", "expected"),
    [
        (third, lambda n: f"{n / 3:f}", "passed"),
        (third, lambda n: f"{n / 3:g}".replace(".", ","), "passed"),
        (third, lambda n: f"{n / 3:.2f}", "unjudged"),
        (third, lambda n: f"{n / 3.001:f}", "failed"),
        (third, lambda n: n // 3, "failed"),
        (square, square, "passed"),
        (square, lambda n: f"n ? Le carré de {n} vaut {square(n)}.", "passed"),
        (square, lambda n: f"{square(n)} is the square of {n}", "passed"),
        (square, lambda n: f"debug {n}\n{square(n)}.0\nBye", "passed"),
        (square, lambda n: Run("error", status=1) if n < 0 else n * n, "passed"),
        (square, lambda n: n * n, "failed"),
        (square, lambda n: Run(str(n * n), status=3), "failed"),
        (square, lambda n: f"Le carré de {n} vaut {square(n) + (n == 7)}.", "failed"),
        (square, lambda n: "four" if n == 2 else square(n), "failed"),
        (square, lambda n: "*" * square(n), "unjudged"),
        (square, lambda n: "", "unjudged"),
        (is_even, lambda n: ("oui", "non")[n % 2], "passed"),
        (is_even, lambda n: 1 - n % 2, "passed"),
        (is_even, lambda n: ("Oui, il est pair", "Non !")[n % 2], "passed"),
        (is_even, lambda n: f"{n} est {('pair', 'impair')[n % 2]}", "unjudged"),
        (is_even, lambda n: ("oui", "")[n % 2], "unjudged"),
        (is_even, lambda n: ("true", "undefined")[n % 2], "failed"),
        (is_even, lambda n: "true\n" + "false" * (n % 2), "unjudged"),
        (millions, lambda n: f"{millions(n):,}", "passed"),
        (millions, lambda n: f"{millions(n):,}".replace(",", " "), "passed"),
        (millions, lambda n: f"{millions(n) + 1:,}", "failed"),
        (millions, lambda n: f"Pour {n}, {millions(n)}.5 sur 20", "failed"),
        (is_even, lambda n: n % 2, "failed"),
        (is_even, lambda n: ("pair", "impair")[n % 2], "unjudged"),
        (stars, lambda n: f"Entrez n : {stars(n)}  ", "passed"),
        (stars, lambda n: f"{n} donne {stars(n)}", "passed"),
        (stars, lambda n: f"voici {stars(n)} pour vous", "passed"),
        (stars, lambda n: repr(stars(n)), "passed"),
        (stars, lambda n: f"{n} {stars(n)}", "unjudged"),
        (stars, lambda n: "xy\n" * (n == 5) + stars(n), "unjudged"),
        (stars, lambda n: stars(n).upper(), "failed"),
        (stars, lambda n: "x" + stars(n), "failed"),
        (divisors, lambda n: "\n".join(map(str, divisors(n))), "passed"),
        (divisors, lambda n: f"[ {', '.join(map(str, divisors(n)))} ]", "passed"),
        (divisors, lambda n: f"Diviseurs de {n} : {' '.join(map(str, divisors(n)))}", "passed"),
        (divisors, lambda n: " ".join(map(str, [1, *divisors(n)])), "failed"),
        (divisors, lambda n: divisors(n)[::-1], "failed"),
        (divisors, lambda n: divisors(n) or "Aucun", "unjudged"),
        (divisors, lambda n: "\n".join(f"{n} / {own}" for own in divisors(n)), "unjudged"),
        (divisors, lambda n: f"Pour {n} : {' '.join(map(str, [1, *divisors(n)]))}", "failed"),
        (table, lambda n: f"0 1\n{n} {n + 1}", "passed"),
        (table, table, "passed"),
        (table, lambda n: f"0 {n}\n1 {n + 1}", "failed"),
        (counts, lambda n: f"{{ n: {n}, half: {n // 2} }}", "passed"),
        (counts, lambda n: f"half {n // 2}\nn {n}", "passed"),
        (counts, lambda n: json.dumps({"n": n}), "failed"),
        (count_down, lambda n: "n? " + "".join(f"{n - at} left\n" for at in range(n)), "passed"),
        (count_down, lambda n: "".join(f"{n - at}  left\n" for at in range(n)), "failed"),
    ],
)
def test_the_output_for_a_teachers_exercise(reference, program, expected):
    row, _ = play(EXERCISES[reference], lambda given: program(int(given)))
    assert row.status == expected, row.report


def test_an_echo_of_the_input_is_no_answer():
    assert status(EXERCISES[last_word], last_word) == "passed"
    assert status(EXERCISES[last_word], str.strip) == "failed"
    assert status(EXERCISES[reverse], lambda given: " ".join(given.split()[::-1])) == "passed"
    assert status(EXERCISES[reverse], str.strip) == "failed"


def test_a_teachers_mistake_is_named():
    row, _ = play(EXERCISES[square], lambda given: square(int(given)) and 2 * int(given))
    (finding,) = row.report.findings
    assert (finding.message, finding.call) == ("Not twice.", "echo 1 | ./prog")
    assert (finding.args, finding.expected, finding.obtained) == (("1\n",), 1, 2)


def test_a_large_exercise_gives_200_cases_with_each_topic():
    exercise = Exercise(is_even, {"Many": range(5000), "One": [-4]}, forbid="divmod")
    row, inputs = play(exercise, lambda given: is_even(int(given)))
    assert (row.status, row.report.cases) == ("passed", 200)
    assert "-4\n" in inputs
    assert "forbids divmod" in row.notes[0]


def loud(n):
    print(n)
    return n


@pytest.mark.parametrize(
    ("exercise", "problem"),
    [
        (Exercise(third, [fractions.Fraction(1, 2)]), "type Fraction has no form as text"),
        (Exercise(loud, [1]), "does several things"),
    ],
)
def test_an_exercise_that_needs_python_is_refused(exercise, problem):
    with pytest.raises(ArbitreError, match=problem):
        play(exercise, str)
