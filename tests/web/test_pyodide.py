"""Each wheel for Pyodide, installed alone, finds what the native package finds."""

import zipfile
from pathlib import Path

import pytest

import handouts
from browsing import NEEDS_A_BUILD, under_pyodide
from conftest import ROOT, python

pytestmark = NEEDS_A_BUILD

HERE = Path(__file__).parent
ABIS = ["2026_0", "2024_0"]


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenarios")
    made = python("-m", "arbitre", "notebook", "421", "handout.py", "--lang", "fr", cwd=folder)
    assert made.status == 0
    slip = ("return 7", "return 6")
    handouts.fill(folder / "handout.py", handouts.solution("421", "fr", slip))
    ran = python(HERE / "scenarios.py", "native", cwd=folder)
    assert ran.status == 0, ran.err
    return folder, ran.json


def test_verdicts_and_marks_are_those_of_the_native_package(native):
    folder, expected = native
    is_unchanged, marks = expected["marks"]
    assert is_unchanged
    passed = {learner for learner, (status, _) in marks.items() if status == "passed"}
    assert passed == {"right", "old", "first", "magic"}
    assert expected["hard_cases"]["loop"] == [False, 0, [["timeout", "f(1)"]]]
    assert expected["hard_cases"]["deep"][0]
    assert expected["classes_of_the_caller"] == [True, 14, [7]]
    for abi in ABIS:
        found = under_pyodide(abi, HERE / "scenarios.py", abi, cwd=folder)
        for part in expected:
            assert found[part] == expected[part], abi


@pytest.mark.parametrize("abi", ABIS)
def test_the_host_can_interrupt_and_a_browsers_limits_fail_nobody(abi, tmp_path):
    results = under_pyodide(abi, HERE / "only_in_pyodide.py", cwd=tmp_path)
    assert [name for name, holds in results.items() if not holds] == []
    assert len(results) == 8


def test_a_handout_names_the_wheels_that_were_built_and_they_require_nothing(cli, tmp_path):
    assert cli("notebook", "421", tmp_path / "a.ipynb").status == 0
    wheels = sorted((ROOT / "dist").glob("*wasm32.whl"))
    assert len(wheels) == len(ABIS)
    for wheel in wheels:
        assert wheel.name in (tmp_path / "a.ipynb").read_text("utf-8")
        with zipfile.ZipFile(wheel) as archive:
            metadata = archive.read(f"{'-'.join(wheel.name.split('-')[:2])}.dist-info/METADATA")
        assert b"Requires-Dist" not in metadata
