"""`arbitre notebook`, and what it writes."""

import ast
import re
from dataclasses import dataclass

import pytest

from arbitre import dice421, poker, shieldwall
from conftest import environment
from learners import source
from reading import Page, say

nbformat = pytest.importorskip("nbformat")

OTHER = {"en": "fr", "fr": "en"}


@dataclass
class Answer:
    """How a learner fills in a function from `solutions/`, and a slip that gives one finding."""

    file: str
    body: str
    notation: str
    slip: tuple[str, str]
    code: str

    def fill(self, cell, edits):
        # The solution's own functions must not take the notebook's names.
        helpers = re.sub(
            r"\b(combinaison|classify|compare)\(", r"my_\1(", source(self.file, *edits)
        )
        assert cell.endswith("    return None")
        return f"{helpers}\n\n{cell.removesuffix('None')}{self.body}"


NAMES = [category.label("en") for category in poker.Category]
ENGLISH = {"file": "counting", "notation": "[2-9TJQKA][shdc]"}
FRENCH = {"file": "debutant", "notation": "([1-9VDR]|10)[pckt]"}
ROLLS = {"file": "rolls", "notation": "[1-6]{3}", "slip": ("(2, 0, roll)", "(1, 0, roll)")}
WALL = {"file": "wall", "notation": "[JCBMS]", "slip": (", i + shift - 1, i + shift + 1", ",")}
ANSWERS = {
    "poker": {
        "en": [
            Answer(
                **ENGLISH,
                body=f"{NAMES}[my_classify(hand)]",
                slip=("[14, 5, 4, 3, 2]", "[]"),
                code="ace-low-missed",
            ),
            Answer(
                **ENGLISH,
                body="my_compare(first, second)",
                slip=("ours > theirs", "ours >= theirs"),
                code="tie-missed",
            ),
        ],
        "fr": [
            Answer(
                **FRENCH,
                body="my_combinaison(' '.join(main))",
                slip=("[2, 3, 4, 5, 14]", "[]"),
                code="ace-low-missed",
            ),
            Answer(
                **FRENCH,
                body="[0, 1, -1][gagnant(' '.join(main1), ' '.join(main2))]",
                slip=("    return 0", "    return 2"),
                code="tie-missed",
            ),
        ],
    },
    "421": {
        "en": [Answer(**ROLLS, body="sort(rolls)", code="straight-misplaced")],
        "fr": [Answer(**ROLLS, body="sort(lancers)", code="straight-misplaced")],
    },
    "wall": {
        lang: [Answer(**WALL, body="battle(vikings, saxons).lower()", code="no-diagonal")]
        for lang in OTHER
    },
}
each_language = pytest.mark.parametrize("lang", ["fr", "en"])


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cells(cli):
    def read(name, lang, kind):
        path = f"{name}-{kind}.ipynb"
        assert cli("notebook", name, path, "--lang", lang).status == 0
        notebook = nbformat.read(path, as_version=nbformat.NO_CONVERT)
        nbformat.validate(notebook)
        return [cell.source for cell in notebook.cells if cell.cell_type == kind]

    return read


def table_rows(markdown):
    lines = [line for cell in markdown for line in cell.splitlines() if line.startswith("| ")]
    return [[it.strip() for it in line.strip("|").split("|")] for line in lines]


def outputs(client, index):
    """Run a code cell, and give the page of each thing that it shows."""
    cell = client.execute_cell(client.nb.cells[index], index)
    assert {it.output_type for it in cell.outputs} <= {"execute_result", "display_data"}
    return [Page(it.data["text/html"]) for it in cell.outputs]


def codes(page):
    return [found[1] for it in page.lines if (found := re.match(r"\d\. .*  ([a-z-]+)", it))]


@each_language
@pytest.mark.parametrize("name", ANSWERS)
@pytest.mark.slow
def test_a_notebook_runs_untouched_then_right_then_wrong(cli, tmp_path, name, lang):
    """In one kernel, as a learner would: edit a function, run it, and run its check again."""
    nbclient = pytest.importorskip("nbclient")
    assert cli("notebook", name, "mine.ipynb", "--lang", lang).status == 0
    notebook = nbformat.read("mine.ipynb", as_version=nbformat.NO_CONVERT)
    code = {at: it.source for at, it in enumerate(notebook.cells) if it.cell_type == "code"}
    empty = [at for at, text in code.items() if text.startswith("def ")]
    checks = [at for at, text in code.items() if text.startswith("check(")]
    assert checks[-1] == len(notebook.cells) - 1

    client = nbclient.NotebookClient(notebook, timeout=120, shutdown_kernel="immediate")
    variables = environment(ARBITRE_LANG=OTHER[lang], IPYTHONDIR=str(tmp_path / "ipython"))
    with client.setup_kernel(env=variables):
        untouched = {at: outputs(client, at) for at in code}
        examples = [page for at in code if at not in checks for page in untouched[at]]
        assert len(examples) >= 2
        assert all(page.figures for page in examples)

        for at, check, answer in zip(empty, checks, ANSWERS[name][lang], strict=True):
            function = ast.parse(code[at]).body[0]
            names = {"function": function.name, "exercise": code[check].split('"')[1]}
            (report,) = untouched[check]
            assert report.lines[0] == say("check-verdict-unwritten", lang, **names)
            # The example is in the notation that the notebook teaches.
            (call,) = (it for it in report.lines if it.startswith(f"{function.name}("))
            first = ast.literal_eval(ast.parse(call, mode="eval").body.args[0])
            assert all(re.fullmatch(answer.notation, item) for item in first)

            for edits, found in (((), []), ([answer.slip], [answer.code])):
                notebook.cells[at].source = answer.fill(code[at], edits)
                assert outputs(client, at) == []
                (report,) = outputs(client, check)
                assert report.lines[0] == say("check-verdict", lang, count=len(found), **names)
                assert codes(report) == found
                assert bool(report.figures) == bool(found)


@each_language
def test_the_tables_agree_with_the_referee(cells, lang):
    names = [row[0].strip('`"') for row in table_rows(cells("poker", lang, "markdown"))[1:]]
    assert names == [category.label(lang) for category in reversed(poker.Category)]

    rolls = table_rows(cells("421", lang, "markdown"))[1:]
    assert len(rolls) == len(dice421.Kind)
    for _, roll, points in rolls:
        assert dice421.points(roll.strip('`"')) == int(re.findall(r"\d+", points)[-1])

    warriors = [row for row in table_rows(cells("wall", lang, "markdown")) if row[0][0] == "`"]
    assert len(warriors) == 10
    for who, hp, damage, _ in warriors:
        fighter = shieldwall.Fighter(who[1], 1)
        assert (who[4:], int(hp)) == (fighter.label(lang), fighter._full_hp)
        assert int(damage) == fighter._damage


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ([], "wall.ipynb"),
        (["td 1.ipynb"], "td 1.ipynb"),
        (["td1"], "td1.ipynb"),
        (["classe"], "classe/wall.ipynb"),
    ],
)
def test_where_it_is_written(cli, tmp_path, given, written):
    (tmp_path / "classe").mkdir()
    told = cli("notebook", "wall", *given, "--json").json
    assert list(tmp_path.rglob("*.*")) == [tmp_path / written] == [tmp_path / told.pop("path")]
    assert told == {"format": 1, "exercise": "wall", "lang": "en"}


def test_it_says_how_to_open_the_notebook(cli):
    assert cli("notebook", "421").out == "Wrote 421.ipynb. To open it: jupyter lab 421.ipynb\n"


def test_it_never_overwrites(cli, tmp_path):
    (tmp_path / "poker.ipynb").write_text("my work")
    for given in ([], ["poker"], ["."], ["poker.ipynb"]):
        ran = cli("notebook", "poker", *given)
        assert (ran.status, ran.out) == (2, "")
        assert ran.err.startswith('"poker.ipynb" already exists')
    assert (tmp_path / "poker.ipynb").read_text() == "my work"


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ([], "poker"),
        (["chess"], "chess"),
        (["poker", "a", "b"], "wall"),
        (["poker", "nowhere/a.ipynb"], "nowhere"),
        (["poker", "nowhere/"], "nowhere"),
        (["poker", "x" * 5_000], "xxx"),
    ],
)
def test_bad_arguments_write_nothing(cli, tmp_path, args, told):
    english, french = (cli("notebook", *args, "--lang", lang) for lang in ("en", "fr"))
    assert english.err != french.err
    for ran in (english, french):
        assert (ran.status, ran.out) == (2, "")
        assert told in ran.err
        assert len(ran.err) < 500
    assert not list(tmp_path.iterdir())
