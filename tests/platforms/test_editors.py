"""What people write in Thonny, and in a notebook on Windows."""

import pytest

from arbitre._loading.sources import read_program
from classes import RIGHT, folder, notebook
from conftest import python


def test_a_script_prints_the_report_that_it_would_drop(tmp_path):
    call = "check('dice421.sort', sort, skip='lists')"
    script = f"from arbitre import check\n{RIGHT}\nreport = {call}\nprint(report, end='\\n===')\n"
    (tmp_path / "script.py").write_text(script + call, "utf-8")
    asked, dropped = python("script.py", cwd=tmp_path).out.split("===")
    assert "sort" in asked
    assert dropped == asked


def test_a_prompt_shows_the_report_once():
    line = "arbitre.check('dice421.sort', lambda rolls: 1 / 0)"
    ran = python("-c", f"import arbitre; exec(compile({line!r}, '<stdin>', 'single'))")
    assert ran.out == python("-c", f"import arbitre; print({line})").out
    assert "ZeroDivisionError" in ran.out


def test_a_handouts_script_prints_the_results_that_it_would_drop(cli, tmp_path):
    script = tmp_path / "dice.py"
    cli("notebook", "421", script)
    steps = script.read_text("utf-8")
    ending = "print('@')\ncheck.total()\n"
    script.write_text(steps + ending, "utf-8")
    asked, dropped = python(script).out.split("@\n")
    assert "421" in asked
    assert dropped == asked


@pytest.mark.parametrize(
    "line", [r"%run .\m.py", "%run -i 'm.py'", r'%run ".\\m.py"', "%run ./m  # mes fonctions"]
)
def test_the_ways_to_run_a_module(line):
    source = read_program("a.ipynb", notebook(line).encode(), {"m.py": b"A = 1"}.get)
    assert [cell.source for cell in source.every_cell] == ["from m import *", "A = 1"]


@pytest.mark.parametrize(
    ("cells", "beside", "expected"),
    [
        (["%%writefile m.py\nA", "%%writefile -a m.py\nB"], "C", "AB"),
        (["%%writefile '.\\m.py'\nA", "%%writefile m.py --append\nB"], None, "AB"),
        (["%%writefile -a m.py\nA", "%%writefile m.py\nB"], "C", "B"),
        (["%%writefile -a m.py\nB"], "A", "AB"),
        (["%%writefile -a m.py\nB"], "A\nB", "AB"),
        (["%%writefile -a m.py\nB"], None, "B"),
    ],
)
def test_a_module_that_is_written_in_parts(cells, beside, expected):
    files = {"m.py": beside.encode()} if beside else {}
    source = read_program("a.ipynb", notebook(*cells).encode(), files.get)
    assert [word for cell in source.modules["m"] for word in cell.source.split()] == list(expected)


def test_a_solution_that_is_written_in_parts_passes(cli, tmp_path):
    helpers, _, rest = RIGHT.partition("def sort(")
    cells = f"%%writefile m.py\n{helpers}", f"%%writefile -a m.py\ndef sort({rest}", r"%run .\m.py"
    path = folder(tmp_path, {"a.ipynb": notebook(*cells)}) / "a.ipynb"
    assert cli("check", "dice421.sort", path, "--skip", "lists").status == 0
