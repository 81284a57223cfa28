"""The three starters, against solutions that owe nothing to the engines."""

import ast
import json
import re
from pathlib import Path

import pytest

import arbitre
from arbitre._exercises.starters import NAMES, starter
from arbitre._model.calls import Outcome
from arbitre._model.values import decode
from conftest import environment
from handouts import fill, run_here, solution
from reading import Page
from release import FOLDER

each_starter = pytest.mark.parametrize("name", NAMES)
each_language = pytest.mark.parametrize("lang", ["fr", "en"])


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def plain_functions(name, lang):
    names = {}
    exec("\n\n".join(solution(name, lang).values()), names)
    return names


@each_starter
@each_language
def test_the_answers_of_each_small_step_are_those_of_a_plain_solution(name, lang):
    functions, compared = plain_functions(name, lang), 0
    for step in starter(name, lang).exercises:
        if hasattr(step._source, "record"):
            key = step._source.record(None).key
            for given, expected in zip(key.inputs, key.expected, strict=True):
                assert isinstance(expected, Outcome)
                own = functions[step._functions[0]](*given.arguments)
                assert repr(own) == repr(decode(expected.value, None)), given.call_text(step.name)
                compared += 1
    assert compared > 500


@each_starter
@each_language
def test_the_examples_of_each_statement_are_true(name, lang):
    functions = plain_functions(name, lang)
    for step in starter(name, lang).exercises:
        examples = re.findall(
            r"^- `(\w+\(.*?\))` (?:returns|renvoie) `(.*?)`", step.statement, re.M
        )
        assert examples
        for call, answer in examples:
            assert call.startswith(step._functions[0] + "(")
            assert eval(call, functions) == ast.literal_eval(answer), call


@each_starter
def test_both_editions_have_the_same_steps_worth_twenty_points(name):
    english, french = starter(name, "en"), starter(name, "fr")
    assert english._steps == french._steps
    assert sum(step.points for step in french._steps) == 20
    *earlier, last = french._steps
    assert last.covers == tuple(step.name for step in earlier)
    assert all(step.name not in step.title for step in french._steps)


# For each starter: the learner's slips, and the codes that the steps which they spoil must show.
SLIPS = {
    "poker": (
        [
            ("return carte[-1]", "return carte[1]"),
            ("len(set(v)) == 5 and v[0]", "v[0]"),
            ("1 if force1 > force2 else -1", "-1 if force1 > force2 else 1"),
        ],
        {"poker.suit": "second_character", "poker.straight": "only_the_ends"},
    ),
    "421": (
        [("a - b == 1 and b - c == 1", "a - c == 2")],
        {"dice421.straight": "only_the_ends", "dice421.points": "earlier-step"},
    ),
    "wall": (
        [("if place > 0:", "if True:"), ("recus[place] > 0 and ", "")],
        {f"shieldwall.{step}": "wraps_round" for step in ("neighbours", "damage", "protected")},
    ),
}


@pytest.mark.parametrize(("name", "lang"), [("poker", "fr"), ("421", "en"), ("wall", "fr")])
@pytest.mark.slow
def test_grade_gives_the_marks_that_the_learner_saw_in_a_kernel(cli, tmp_path, name, lang):
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    edits, codes = SLIPS[name]
    assert cli("notebook", name, "handout.ipynb", "--lang", lang).status == 0
    path = fill("handout.ipynb", solution(name, lang, *edits), "class/mine.ipynb")
    notebook = nbformat.read(path, as_version=nbformat.NO_CONVERT)
    # The cell of the total would run every check again.
    assert notebook.cells.pop().source == "check.total()"
    notebook.cells.append(
        nbformat.v4.new_code_cell("print([it.mark for it in Out.values() if hasattr(it, 'mark')])")
    )
    other = {"fr": "en", "en": "fr"}[lang]
    variables = environment(ARBITRE_LANG=other, IPYTHONDIR=str(tmp_path / "ipython"))
    nbclient.NotebookClient(notebook, timeout=300).execute(env=variables)
    seen = ast.literal_eval(notebook.cells.pop().outputs[0].text)
    nbformat.write(notebook, path)

    shown = [it for cell in notebook.cells for it in cell.get("outputs", ())]
    # A slow check leaves an empty output where its progress bar was.
    pages = [Page(it.data["text/html"]) for it in shown if it.data != {"text/plain": ""}]
    assert sum(bool(page.figures) for page in pages) >= 2
    verdicts = {"fr": "Pas encore réussi", "en": "Not passed yet"}
    assert any(verdicts[lang] in page.lines[0] for page in pages if page.lines)

    book = cli("grade", "class", "--assignment", name, "--json", "--lang", other).json
    assert [row["mark"] for row in book["rows"]] == seen
    assert 0 < seen.count(1) < len(seen)
    assert [note for row in book["rows"] for note in row["notes"]] == []
    found = {row["exercise"]: row["report"]["findings"] for row in book["rows"]}
    assert {step: [it["code"] for it in found[step]] for step in codes} == {
        step: [code] for step, code in codes.items()
    }


@pytest.mark.slow
def test_whoever_writes_only_the_last_function_loses_nothing(cli):
    assert cli("notebook", "wall", "handout.py", "--lang", "fr").status == 0
    *helpers, last = solution("wall").values()
    inside = "\n".join(f"    {line}" for helper in helpers for line in helper.splitlines())
    head, body = last.split("\n", 1)
    functions = {"vainqueur": f"{head}\n{inside}\n{body}"}
    seen = run_here("handout.py", functions)["check"].total()
    assert seen.mark == 1
    assert str(seen).count("d'après l'étape 8") == 7

    fill("handout.py", functions, "class/direct.py")
    fill("handout.py", {}, "class/blank.py")
    book = cli("grade", "class", "--assignment", "wall", "--json").json
    marks = {
        own: {row["mark"] for row in book["rows"] if row["learner"] == own}
        for own in ("direct", "blank")
    }
    assert marks == {"direct": {1}, "blank": {0}}


def test_a_small_step_may_not_ask_the_engine(cli):
    assert cli("notebook", "421", "handout.py").status == 0
    asking = (
        "def roll_points(roll):\n    from arbitre import dice421\n    return dice421.points(roll)"
    )
    names = run_here("handout.py", {"roll_points": asking})
    report = names["check"](names["roll_points"])
    assert ([it.code for it in report.findings], report.mark) == (["calls-reference"], 0)


@pytest.mark.slow
def test_a_released_notebook_gets_the_marks_of_its_own_cells():
    """It never asked for the small steps, so a helper with the name of one is no answer to it."""
    recorded = FOLDER / "recorded" / "421.fr.ipynb"
    notebook = json.loads(recorded.read_text("utf-8"))
    functions = solution(
        "421",
        "fr",
        ("est_une_suite(lancer):\n    a, b, c = lire_les_des(lancer)", "est_une_suite(a, b, c):"),
        ("est_une_suite(lancer)", "est_une_suite(*lire_les_des(lancer))"),
    )
    (cell,) = (it for it in notebook["cells"] if "".join(it["source"]).startswith("def "))
    cell["source"] = "\n\n".join(functions.values())
    Path("old.ipynb").write_text(json.dumps(notebook))
    assert arbitre.grade("old.ipynb", assignment="421", skip="lists").totals == {"old": 1}
