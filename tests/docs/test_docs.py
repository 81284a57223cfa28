"""Every example in the docs and docstrings gives what it shows."""

import doctest
import re
import shlex
import shutil
import xml.etree.ElementTree as ET

import pytest

import arbitre
from conftest import ROOT, python, require_tools

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.slow
def test_page(page, cli, tmp_path, monkeypatch):
    """Blocks run in order, in one folder. `python title="x.py"` is saved there as a file."""
    # Wine lacks the function that the default way of copying calls.
    shutil.copytree(ROOT / "examples", tmp_path / "examples", copy_function=shutil.copy)
    monkeypatch.chdir(tmp_path)
    # On Windows, a remark would depend on the regional settings.
    monkeypatch.setattr("arbitre._cli.excel.advice", lambda: None)
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    require_tools(*re.findall(r'^(?:\$|>>>) .*?"(cc|node)\b', text, re.M))
    for kind, title, block in re.findall(
        r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', text, re.M | re.S
    ):
        if title:
            (tmp_path / title).write_text(block, "utf-8")
        elif kind == "python":
            exec(block, names)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            report = []
            doctest.DocTestRunner(optionflags=FLAGS).run(test, out=report.append, clear_globs=False)
            assert not report, "".join(report)
            names = test.globs
        elif kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                program, *args = shlex.split(command)
                assert program == "arbitre"
                ran = cli(*args)
                arbitre.set_language("en")
                printed = ran.err + ran.out
                assert doctest.OutputChecker().check_output(shown, printed, FLAGS), printed

    for link in re.findall(r"\]\((?!\w+:)([^)#]+)", text):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize(("ending", "lang"), [(".md", "en"), (".fr.md", "fr")])
def test_the_pytest_recipe_fails_with_the_report(ending, lang, cli, tmp_path):
    """The recipe is in the teacher's guide, and its solution.py in the learner's."""
    pages = [ROOT / "docs" / f"{name}{ending}" for name in ("guide", "teaching")]
    text = "".join(page.read_text("utf-8") for page in pages)
    for title, block in re.findall(r'^```python title="(.+?)"\n(.*?)^```', text, re.M | re.S):
        (tmp_path / title).write_text(block, "utf-8")
    assert python("-m", "pytest", "--junitxml=out.xml", cwd=tmp_path).status == 1
    (failure,) = ET.parse(tmp_path / "out.xml").iter("failure")
    (function,) = re.findall(r"^from solution import (\w+)", text, re.M)
    report = cli("check", "dice421.sort", f"{tmp_path / 'solution.py'}:{function}", "--lang", lang)
    shown = " ".join(re.findall(r"^E (.*)", failure.text, re.M))
    assert shown.split() == ["AssertionError:", *report.out.split()]


def test_the_pictures_of_the_readme_are_current(tmp_path):
    ran = python(ROOT / "scripts" / "readme_pictures.py", tmp_path)
    assert ran.status == 0, ran.err
    shown = re.findall(r"\]\((docs/images/.+?\.svg)\)", (ROOT / "README.md").read_text("utf-8"))
    committed = {(ROOT / path).name: (ROOT / path).read_text() for path in shown}
    is_current = committed == {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert is_current, "run: .venv/bin/python scripts/readme_pictures.py"


@pytest.mark.parametrize("module", [arbitre, arbitre.poker, arbitre.dice421, arbitre.shieldwall])
def test_docstrings(module):
    things = [module, *filter(callable, (getattr(module, name) for name in module.__all__))]
    runner, report = doctest.DocTestRunner(optionflags=FLAGS), []
    for thing in things:
        test = doctest.DocTestParser().get_doctest(thing.__doc__, vars(module), str(thing), None, 0)
        runner.run(test, out=report.append)
    assert runner.tries
    assert not report, "".join(report)
