"""What a handout holds and hides, and that it checks as the teacher's own exercise does."""

import ast
import json
import pickle
import sys
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arbitre
from arbitre import ArbitreError, Assignment, Exercise
from arbitre._exercises.assignment_file import read_assignment
from arbitre._exercises.handouts import accepting, envelope, keys
from arbitre._exercises.handouts.reading import outline_in
from arbitre._exercises.handouts.writing import lesson_of
from arbitre._exercises.teacher import direct_calls
from arbitre._render import handouts
from arbitre.handout import load
from conftest import python
from handouts import fill, run_here
from learners import source

LESSON = '''\
import math
from arbitre import Assignment, Exercise

LIMIT = 1

def divides(d, n):
    # a private remark
    return n % d == 0

def a_factor(n):
    """Return a factor of `n`."""
    secret_variable = next(d for d in range(2, n + 1) if divides(d, n))
    return secret_variable

def always_two(n):
    return 2

def secret_slip(n):
    return 1 if n > 1000 else a_factor(n)

def is_factor(args, expected, obtained, low=LIMIT):
    return obtained > low and divides(obtained, math.floor(args[0]))

def square(n):
    return n * n

lesson = Assignment("Factors", [
    Exercise(
        a_factor,
        {"Small": range(2, 30), "Secret topic": [7919 * 7907]},
        mistakes={"Odd numbers too.": always_two, "Secret sentence.": secret_slip},
        accept=is_factor,
        hidden="Secret topic",
        weights={"Secret topic": 3},
        points=3,
    ),
    Exercise(square, {"Secret too": [86753]}, hidden="Secret too"),
])
'''


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def hand_out(cli):
    def write(lesson, path="handout.py", **files):
        Path("teacher").mkdir(exist_ok=True)
        for name, content in {"tp_py": lesson, **files}.items():
            Path("teacher", name.replace("_", ".")).write_text(content, "utf-8")
        return cli("notebook", "teacher/tp.py", path)

    return write


def in_clear(path):
    text = Path(path).read_text("utf-8")
    return text + zlib.decompress(b64decode(text.split('"""')[1])).decode()


def lesson(*exercises, title="T", lang="en", **options):
    return lesson_of(Assignment(title, exercises, **options), direct_calls.recorder, lang)


def double(n):
    return 2 * n


@pytest.mark.slow
def test_it_holds_nothing_hidden_and_calls_its_mark_provisional(hand_out, cli, tmp_path):
    assert hand_out(LESSON).status == 0
    held = in_clear("handout.py")
    assert "Odd numbers too." in held
    assert "def divides" in held
    for secret in ("ecret", "private", "62615533", "7907", "86753", tmp_path.name, "n * n"):
        assert secret not in held.split('"""')[0] + held.split('"""', 2)[2]

    # It is right on what the learner can see, by `accept`, and wrong on the hidden topic.
    mine = {"a_factor": "def a_factor(n):\n    return n if n < 1000 else 5"}
    path = fill("handout.py", mine, "class/mine.py")
    ran = python(path)
    assert "Provisional mark: 3/3 = 20/20" in ran.out
    assert "not checked  2. square" in ran.out
    steps = cli("check", "teacher/tp.py", path, "--json").json["steps"]
    assert [step["status"] for step in steps] == ["failed", "failed"]

    names = run_here("handout.py", {"a_factor": "def a_factor(n):\n    return 2"})
    report = names["check"](names["a_factor"])
    assert [(it.code, it.args) for it in report.findings] == [("always_two", (3,))]
    assert "provisional" in str(report)
    assert "= 0 out of 20. In your total, this step earns 0/3." in str(report)
    for function, told in ((names["square"], "Only your teacher"), (double, "double.*a_factor")):
        with pytest.raises(ArbitreError, match=told):
            names["check"](function)


@pytest.mark.parametrize(
    ("accept", "told"),
    [
        ("def accept(a, e, o):\n    return o == double(*a)", "uses double"),
        ("accept = lambda a, e, o: all(o == helper(it) for it in a)", "uses double"),
        ("def accept(a, e, o, f=double):\n    return o == f(*a)", "uses double"),
        ("accept = (lambda f: lambda a, e, o: o == f(*a))(double)", "uses double"),
        ("TABLE = {1: double}\naccept = lambda a, e, o: o == TABLE[1](*a)", "uses TABLE"),
        ("def accept(a, e, o):\n    import tp\n    return e == o", "module tp"),
        ("import mine\naccept = lambda a, e, o: mine.same(e, o)", "module mine"),
        ("accept = eval('lambda a, e, o: e == o')", "source"),
    ],
)
def test_an_accept_that_cannot_travel_alone_is_refused(accept, told):
    Path("mine.py").write_text("def same(a, b):\n    return a == b")
    Path("tp.py").write_text(
        "from arbitre import Assignment, Exercise\n"
        "def double(n):\n    return 2 * n\n"
        f"def helper(n):\n    return double(n)\n{accept}\n"
        "lesson = Assignment('T', [Exercise(double, [1], accept=accept)])"
    )
    assignment = read_assignment("tp.py")
    (step,) = assignment.exercises
    with pytest.raises(ArbitreError, match=told):
        accepting.to_data(step._source._accept, "double", step._own_functions, ())


def test_a_lambda_travels_without_the_rest_of_its_line():
    margin = 2
    near, _ = (lambda a, e, o: abs(e - o) < margin), (lambda a, e, o: "secret" in a)
    data = json.loads(json.dumps(accepting.to_data(near, "step", (), ())))
    assert "secret" not in str(data)
    assert [accepting.from_data(data)((), 5, it) for it in (6, 7)] == [True, False]


LENDING = """\
from arbitre import Assignment, Exercise
from shapes import Point

def moved(point):
    return Point(point.x + int(open("step.txt").read()))

lesson = Assignment("T", [Exercise(moved, [Point(1), Point(5)])], lend=["step.txt"],
    statement="```python run\\nfrom shapes import Point\\n```")
"""
SHAPES = "class Point:\n    def __init__(self, x):\n        self.x = x\n"


@pytest.mark.slow
def test_lent_files_and_classes_reach_the_learner_and_the_marking(hand_out, cli):
    assert hand_out(LENDING, shapes_py=SHAPES, step_txt="10").status == 0
    mine = "def moved(point):\n    return Point(int(open('step.txt').read()) + point.x)"
    fill("handout.py", {"moved": mine}, "class/mine.py")
    assert cli("check", "teacher/tp.py", "class/mine.py").status == 0
    book = cli("grade", "class", "--assignment", "teacher/tp.py", "--json").json
    assert [(row["status"], row["notes"]) for row in book["rows"]] == [("passed", [])]
    assert [it.name for it in Path("class").iterdir()] == ["mine.py"]

    assert "Mark: 1/1 = 20/20" in python("mine.py", cwd="class").out
    assert Path("class/shapes.py").read_text() == SHAPES
    Path("class/step.txt").write_text("7")
    assert "Mark: 1/1 = 20/20" not in python("mine.py", cwd="class").out
    assert Path("class/step.txt").read_text() == "7"


@pytest.mark.slow
def test_without_its_assignment_a_handout_binds_its_contract_and_gets_no_false_zero(hand_out, cli):
    assert hand_out(LESSON).status == 0
    rows = arbitre.grade("handout.py").rows
    assert {(row.status, row.mark) for row in rows} == {("unjudged", None)}
    assert "--assignment" in rows[0].notes[0]

    assert cli("notebook", "421", "dice.py").status == 0
    printing = "def sort_rolls(rolls):\n    print(sorted(rolls, key=key, reverse=True))\n"
    key = source("rolls").partition("\n\n\ndef sort")[0]
    fill("dice.py", {"sort_rolls": f"{key}\n\n{printing}"})
    book = arbitre.grade("dice.py", skip="lists")
    (row,) = book.rows
    assert any("--assignment" in note for note in book.to_dict()["notes"])
    assert [it.code for it in row.report.findings] == ["prints-instead"]


_PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


def identity(value):
    return [value]


def round_trip(inputs):
    recorded = Exercise(identity, inputs)._source.record(direct_calls.recorder)
    data = json.loads(json.dumps(keys.to_data(recorded, ["all"])))
    return recorded.key, keys.from_data(data, None).key


@settings(max_examples=15)
@given(st.lists(_PLAIN, min_size=1, max_size=5))
def test_any_plain_inputs_and_answers_come_back_as_they_were(inputs):
    before, after = round_trip(inputs)
    assert [repr(it.arguments) for it in after.inputs] == [
        repr(it.arguments) for it in before.inputs
    ]
    assert list(after.expected) == list(before.expected)


def test_inputs_keep_their_type_and_their_shared_rows():
    counter, grid = (
        round_trip([it])[1].inputs[0].arguments[0] for it in (Counter("aa"), [[0]] * 2)
    )
    assert type(counter) is Counter
    assert grid[0] is grid[1]


@settings(max_examples=25)
@given(
    st.text(min_size=1, max_size=30).filter(lambda it: it.strip() and it.splitlines() == [it]),
    st.text(),
)
def test_a_teachers_text_never_becomes_code_in_a_script(title, statement):
    made = lesson(Exercise(double, [1], statement=statement), title=title, statement=statement)
    kinds = [type(it).__name__ for it in ast.parse(handouts.script(made).encode()).body]
    assert kinds == ["ImportFrom", "Assign", "FunctionDef", "Expr"]


def test_a_title_stays_text():
    made = lesson(Exercise(double, [1]), title="<b>Huffman</b> coding: *trees* $x$ my_name")
    heading = json.loads(handouts.notebook(made))["cells"][0]["source"][0]
    assert not set(heading) & set("<*$")
    assert "my_name" in heading
    assert ast.parse(handouts.script(made).encode())


def test_a_stub_has_the_parameters_that_the_checks_need():
    def pad(text: "Unknown", width=3, *, fill=object(), end=("x",)):  # noqa: B008, F821
        return text

    steps = lesson(
        Exercise(pad, [("a",)]),
        Exercise.builtin("dice421.sort", function={"fr": "ranger", "en": "order"}),
        Exercise.builtin("poker.compare", takes="hands"),
        lang="en",
    ).steps
    assert [(it.function, it.parameters.count(",")) for it in steps[1:]] == [
        ("order", 0),
        ("compare", 0),
    ]
    assert steps[0].parameters == "text, width=3, *, fill=None, end=('x',)"
    assert '`"421"` | 10' in steps[1].statement


def test_changed_data_is_a_clear_error():
    data = lesson(Exercise(double, range(300))).data
    newer = b64encode(zlib.compress(b'{"format": 2}\n{}')).decode()
    for changed, told in [
        *((it, "changed or cut") for it in ("", "é", None, data[:-20], data[:99] + data[103:])),
        (newer, "later version"),
    ]:
        with pytest.raises(ArbitreError, match=told):
            load(changed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_marking_finds_the_outline_in_either_form(encoding):
    made = lesson(Exercise(double, range(3000)))
    for text in (handouts.notebook(made), handouts.script(made).replace("\n", "\r\n")):
        assert outline_in(text.encode(encoding)).steps[0].functions == ("double",)


@given(
    st.recursive(st.none() | st.integers() | st.text(), st.lists),
    st.sampled_from(["title", "lang", "steps"]),
)
def test_an_outline_that_a_learner_spoiled_is_ignored(value, field):
    sound = {"title": ["T", "T"], "lang": "en", "steps": []}
    file = f'check = load("""\n{envelope.pack({**sound, field: value}, {})}\n""")'
    found = outline_in(file.encode())
    assert found is None or (found.lang, len(found.title), found.steps) == ("en", 2, ())


def test_the_answers_do_not_follow_a_function_to_its_worker():
    check = load(lesson(Exercise(double, range(3000))).data)
    assert len(pickle.dumps(check)) < 200
