"""`arbitre notebook`, and what it writes."""

import re

import pytest

from arbitre import dice421, poker, shieldwall

nbformat = pytest.importorskip("nbformat")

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
    pytest.importorskip("jupyterlab")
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
