"""From rows to one mark, and the outputs that show it."""

import json
import pickle
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arbitre
from arbitre._cli import grade_output
from arbitre._model.steps import Step
from arbitre._model.totals import Standing, step_results, with_covers
from classes import RIGHT, folder
from marked import TWO_STEPS, graded, row, sheet, table

MARKS = st.integers(0, 20) | st.sampled_from("?-")
STEPS = st.lists(
    st.tuples(st.integers(1, 9), st.lists(MARKS, min_size=1, max_size=3)), min_size=1, max_size=4
)

CLASS = {"Zoé.py": "20 10", "émile.py": "15 ?", "Ada.py": "- 20"}


def total(work, covers=None):
    """`work` has each step's points and its versions' marks."""
    steps = [
        Step(name=str(at), title=("", ""), points=points, covers=(covers or {}).get(at, ()))
        for at, (points, _) in enumerate(work)
    ]
    rows = [row("a", str(at), mark) for at, (_, marks) in enumerate(work) for mark in marks]
    return Standing(learner="a", results=step_results(steps, with_covers(steps, rows))).total


@settings(max_examples=60)
@given(STEPS)
def test_a_total_is_the_mean_of_the_best_versions_by_points(work):
    if any("?" in marks and 20 not in marks for _, marks in work):
        assert total(work) is None
        return
    best = [max(0 if mark in ("?", "-") else mark for mark in marks) for _, marks in work]
    earned = sum(points * mark for (points, _), mark in zip(work, best, strict=True))
    assert total(work) == pytest.approx(Fraction(earned, 20 * sum(points for points, _ in work)))
    assert (total(work) == 1) == (set(best) == {20})


@settings(max_examples=60)
@given(STEPS, st.integers(0, 20))
def test_another_version_never_lowers_a_total_and_their_order_has_no_say(work, mark):
    assert total([(points, marks[::-1]) for points, marks in work]) == total(work)
    if total(work) is not None:
        assert total([(points, [*marks, mark]) for points, marks in work]) >= total(work)


@settings(max_examples=40)
@given(st.lists(st.integers(1, 9), min_size=2, max_size=5), st.integers(0, 20))
def test_going_straight_to_the_last_step_loses_nothing(points, mark):
    work = [*((own, "-") for own in points[:-1]), (points[-1], [mark])]
    chain = {at: (str(at - 1),) for at in range(1, len(points))}
    assert total(work, chain) == pytest.approx(mark / 20)


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        ([5], [20], 0.625),
        ("-", "-", 0),
        ("-", "?", None),
        ("?", [20], None),
        (["-", 5], [20], 0.625),
    ],
)
def test_only_an_unwritten_step_is_covered(first, last, expected):
    assert total([(1, first), (1, last)], {1: ("0",)}) == expected


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    people = sheet((1, "Zoé"), (2, "émile"), (3, "Ada"), (4, "Bob"))
    return graded(tmp_path_factory.mktemp("totals"), CLASS, assignment=TWO_STEPS, worksheet=people)


def test_totals_steps_and_an_absentee(book):
    assert book.totals == {"Ada": 0.25, "Bob": None, "émile": None, "Zoé": 0.875}
    assert [own.mark for own in book.rows if own.learner == "Bob"] == [None, None]
    data = json.loads(json.dumps(book.to_dict("fr")))
    assert (data["totals"], data["absent"]) == (book.totals, ["Bob"])
    assert [(own["name"], own["points"]) for own in data["steps"]] == [
        ("poker.classify", 6),
        ("dice421.sort", 2),
    ]
    assert pickle.loads(pickle.dumps(book)).to_dict("fr") == data


def test_the_totals_are_sorted_by_name_and_hold_no_code(book, tmp_path):
    book.to_totals(tmp_path / "t.csv", lang="fr")
    lines = [tuple(line.values()) for line in table(tmp_path / "t.csv", ";")]
    assert lines == [
        ("Ada", "5", ""),
        ("Bob", "", "Aucune copie n'a été rendue sous ce nom."),
        ("émile", "", lines[2][2]),
        ("Zoé", "17,5", ""),
    ]
    assert re.fullmatch(r"À noter à la main\s: Trier des lancers\.", lines[2][2])


def test_the_detailed_sheet_has_no_zero_for_what_was_not_judged(tmp_path):
    overrides = "learner,exercise,mark,comment\nb,trier,15,"
    book = graded(tmp_path, {"a.py": "?", "b.py": "?"}, overrides=overrides)
    book.to_csv(tmp_path / "m.csv", lang="en")
    waiting, reviewed = table(tmp_path / "m.csv")
    assert "0" not in [*waiting.values(), *reviewed.values()]
    assert (reviewed["Mark out of 20"], reviewed["Total out of 20"]) == ("15", "15")
    assert "teacher" in reviewed["Origin of the mark"]


def test_the_better_of_two_versions_counts_and_that_is_said(tmp_path):
    book = graded(tmp_path, {"a/v1.py": "18", "a/v2.py": "12", "b/tp.py": "7"})
    assert book.totals == {"a": 0.9, "b": 0.35}
    book.to_csv(tmp_path / "m.csv", lang="en")
    assert [line["Counts in the total"] for line in table(tmp_path / "m.csv")] == ["1", "0", "1"]
    assert ["Several versions" in line for line in str(book).splitlines()[:2]] == [True, False]


def test_text_has_a_line_for_each_learner_and_first_who_waits(book, capsys):
    grade_output.show(book, 10, False)
    printed = capsys.readouterr().out.splitlines()[2:6]
    for lines, mark in ((printed, "8.75/10"), (str(book).splitlines()[:4], "17.5/20")):
        assert [line.split()[0] for line in lines] == ["émile", "Ada", "Bob", "Zoé"]
        assert mark in lines[3]
        assert "/" not in lines[0] + lines[2]


def test_french_text_holds_no_code(book, tmp_path, capsys):
    alone = graded(tmp_path, {"a.py": "12", "b.py": "-"})
    arbitre.set_language("fr")
    for own in (book, alone):
        grade_output.show(own, 20, False)
        shown = capsys.readouterr().out + str(own)
        assert not re.search(r"classify|dice421|unexplained|failed|missing|à corriger", shown)
        assert "Trier des lancers" in shown


def test_gradescope(tmp_path):
    graded(tmp_path, {"a.py": "20 10"}, assignment=TWO_STEPS).to_gradescope(tmp_path / "r.json")
    results = json.loads((tmp_path / "r.json").read_text())
    assert results["score"] == 17.5
    tests = [(own["score"], own["max_score"], own["status"]) for own in results["tests"]]
    assert tests == [(15, 15, "passed"), (2.5, 5, "failed")]


def test_gradescope_has_no_score_for_what_was_not_judged(book, tmp_path):
    graded(tmp_path, {"a.py": "20 ?"}, assignment=TWO_STEPS).to_gradescope(tmp_path / "r.json")
    results = json.loads((tmp_path / "r.json").read_text())
    assert ["score" in own for own in (results, *results["tests"])] == [False, True, False]
    assert "status" not in results["tests"][1]
    with pytest.raises(arbitre.ArbitreError, match="one submission"):
        book.to_gradescope(tmp_path / "r.json")


@pytest.mark.slow
def test_gradescope_takes_a_folder_for_one_learner(cli, tmp_path):
    path = folder(tmp_path, {"tp.py": RIGHT, "draft.py": "x = 1"})
    options = "--exercise", "dice421.sort", "--skip", "lists", "--gradescope", path / "results.json"
    assert cli("grade", path, *options).status == 0
    assert json.loads((path / "results.json").read_text())["score"] == 20


def test_gradescope_refuses_a_moodle_export(cli, tmp_path):
    path = folder(tmp_path, {f"A_{at}_assignsubmission_file/tp.py": RIGHT for at in (1, 2)})
    ran = cli("grade", path, "--gradescope", tmp_path / "results.json")
    assert (ran.status, "one submission" in ran.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "slip",
    [
        "0",
        "int('x' + str(n))",
        "None",
        "str(2 * n)",
        "print(2 * n)",
        "exit(n)",
        "__import__(f'm{n}')",
        "open(f'{n}.txt')",
        "input(n)",
    ],
)
def test_gradescope_reveals_no_hidden_input(slip, tmp_path):
    def double(n):
        return 2 * n

    exercise = arbitre.Exercise(double, {"secret": [731943], "open": [1, 2]}, hidden="secret")
    path = folder(tmp_path, {"a.py": f"def double(n):\n    return 2 * n if n < 9 else {slip}\n"})
    arbitre.grade(path, exercises=exercise).to_gradescope(tmp_path / "r.json")
    written = (tmp_path / "r.json").read_text()
    assert json.loads(written)["tests"][0].get("status") != "passed"
    assert not re.search("731943|1463886", written)
