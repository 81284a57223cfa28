"""What a step's report says when the cause lies outside its function."""

import subprocess
import sys
from pathlib import Path

import pytest

import arbitre
from handouts import fill, run_here, solution

pytestmark = pytest.mark.slow

IN_PLACE = ("return [int(chiffre) for chiffre in lancer]", "return list(lancer).sort()")
FIRST = "Reprenez d'abord lire_les_des"


@pytest.fixture(autouse=True)
def _with_a_handout(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("notebook", "421", "handout.py", "--lang", "fr").status == 0


def test_a_failing_helper_is_named_first_in_the_steps_that_use_it():
    functions = solution("421", "fr", IN_PLACE, ("lancer[0] == lancer[1] and ", ""))
    names = run_here("handout.py", functions)
    check = names["check"]
    assert FIRST in check(names["points_du_lancer"]).describe("fr")
    seen = check.total().rows
    fill("handout.py", functions, "class/ana.py")
    book = arbitre.grade("class", assignment="421")
    for rows in (seen, book.rows):
        told = [FIRST in row.report.describe("fr") for row in rows]
        # The third step has a slip of its own, and uses no other.
        assert told == [False, True, False, True, True, True, True]


@pytest.mark.parametrize(
    "slip", ["return list(lancer)", "print([int(chiffre) for chiffre in lancer])", "return [0]"]
)
def test_a_slip_in_the_first_step_costs_the_least_in_the_others(slip):
    functions = solution("421", "fr", (IN_PLACE[0], slip))
    seen = run_here("handout.py", functions)["check"].total()
    fill("handout.py", functions, "class/ana.py")
    book = arbitre.grade("class", assignment="421")
    for rows in (seen.rows, book.rows):
        # The third step uses no other.
        assert [row.mark for row in rows[1:]] == [0.95, 1, 0.95, 0.95, 0.95, 0.95]
        assert {own.code for row in rows[1:] for own in row.report.findings} == {"earlier-step"}
    book.to_html("marks.html")
    page = Path("marks.html").read_text("utf-8")
    assert "se répercute" in page
    assert "se répercute" not in page.partition('id="teaching"')[2].partition('id="marks"')[0]


def test_a_steps_own_slip_is_still_charged_behind_an_earlier_one():
    own = ("forces[0] > forces[1]", "forces[0] < forces[1]")
    marks = []
    for edits in ([own], [own, (IN_PLACE[0], "return [0]")]):
        names = run_here("handout.py", solution("421", "fr", *edits))
        marks.append(names["check"](names["est_plus_fort"]).mark)
    assert marks[0] == marks[1] < 0.95


def test_skipped_steps_earn_nothing_from_the_answers_that_stand_in_for_a_helper():
    functions = {
        "est_plus_fort": "def est_plus_fort(a, b):\n    return a == b",
        "trier": (
            "def trier(lancers):\n"
            "    return sorted(lancers, key=lambda a: sum(est_plus_fort(b, a) for b in lancers))"
        ),
    }
    seen = run_here("handout.py", functions)["check"].total()
    fill("handout.py", functions, "class/ana.py")
    book = arbitre.grade("class", assignment="421")
    assert book.totals["ana"] == seen.mark <= 0.1
    assert "Des étapes suivantes utilisent est_plus_fort" in str(book)


def test_a_function_that_a_stub_replaces_is_told():
    twice = "def lire_les_des(lancer):\n    return [1]\n\n\ndef lire_les_des(lancer):\n    pass"
    fill("handout.py", {"lire_les_des": twice}, "ana.py")
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "ana.py"], encoding="utf-8")
    assert "lire_les_des est définie deux fois" in printed


def test_a_right_helper_is_not_blamed():
    names = run_here("handout.py", solution("421", "fr", (".count(1)", ".count(2)")))
    assert "utilise" not in names["check"](names["compter_les_as"]).describe("fr")


def test_a_function_under_a_near_name_has_no_mark_in_the_handout_either():
    first = solution("421")["lire_les_des"]
    functions = {"lire_les_des": first.replace("lire_les_des", "lire_les_dés")}
    seen = run_here("handout.py", functions)["check"].total()
    assert seen.mark is None
    assert "La fonction lire_les_dés semble tenir lieu de lire_les_des" in seen.describe("fr")
    fill("handout.py", functions, "class/ana.py")
    assert arbitre.grade("class", assignment="421").totals == {"ana": None}


def test_a_name_that_was_given_a_value_is_told():
    names = run_here("handout.py", {"lire_les_des": solution("421")["lire_les_des"]})
    names["lire_les_des"] = names["lire_les_des"]("421")
    with pytest.raises(TypeError, match=r"\[4, 2, 1\].*une autre valeur"):
        names["check"](names["lire_les_des"])
    assert "lire_les_des n'est plus une fonction" in names["check"].total().describe("fr")


def test_code_for_another_assignment_is_not_given_0(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ana.py").write_text("\n\n".join(solution("wall").values()), "utf-8")
    (tmp_path / "class/bob.py").write_text("# Je n'ai pas eu le temps.\n", "utf-8")
    assert arbitre.grade("class", assignment="421").totals == {"ana": None, "bob": 0}


@pytest.mark.parametrize(
    ("starter", "function", "edit", "code"),
    [
        ("421", "compter_les_as", (".count(1)", "[:1].count(1)"), "first_die_only"),
        ("421", "est_plus_fort", ("forces[0] > forces[1]", "forces[0] < forces[1]"), "backwards"),
        (
            "421",
            "est_plus_fort",
            ("append((points_du_lancer", "append((-points_du_lancer"),
            "points_backwards",
        ),
        ("wall", "pertes", ("if visee is not None", "if visee"), "first_place_spared"),
    ],
)
def test_one_common_slip_is_named_and_costs_at_most_8(cli, starter, function, edit, code):
    assert cli("notebook", starter, "own.py", "--lang", "fr").status == 0
    names = run_here("own.py", solution(starter, "fr", edit))
    report = names["check"](names[function])
    assert [own.code for own in report.findings] == [code]
    assert 12 <= 20 * report.mark <= 19


def test_handing_back_all_the_arguments_earns_nothing(cli):
    assert cli("notebook", "wall", "own.py", "--lang", "fr").status == 0
    names = run_here("own.py", {"survivants": "def survivants(mur, pv):\n    return mur, pv"})
    assert names["check"](names["survivants"]).mark == 0


SORTED = "    return sorted(valeurs, reverse=True)"


@pytest.mark.parametrize(
    "slip", ["    return valeurs.sort(reverse=True)", "    valeurs.sort(reverse=True)"]
)
def test_a_result_that_a_helper_does_not_return_is_charged_once(cli, slip):
    assert cli("notebook", "poker", "own.py", "--lang", "fr").status == 0
    functions = solution("poker", "fr", (SORTED, slip))
    names = run_here("own.py", functions)
    seen = names["check"].total()
    assert [row.mark for row in seen.rows] == [1, 1, 0.6, 1, *[0.95] * 5]
    assert names["valeurs_triees"](["2t"]) is None
    fill("own.py", functions, "class/ana.py")
    assert arbitre.grade("class", assignment="poker").totals == {"ana": seen.mark}


@pytest.mark.parametrize(
    ("body", "mark"),
    [
        ("n = 0\n    for de in lancer:\n        if de == '1':\n            n += 1", 0.6),
        ("n = len([de for de in lancer if de == '1'])", 0.6),
        ("des = list(lancer)\n    n = sum([de == '1' for de in des])", 0.6),
        ("lancer.count('1')", 0.6),
        ("n = lancer.count('1')\n    return None", 0.6),
        ("n = 0\n    for de in lancer:\n        n += de == '1'\n        dernier = de", 0.6),
        ("len(lancer)", 0),
        ("n = 0", 0),
        ("n = int(lancer[0])", 0),
    ],
)
def test_a_forgotten_return_earns_only_what_the_code_worked_out(body, mark):
    names = run_here("handout.py", {"compter_les_as": f"def compter_les_as(lancer):\n    {body}"})
    assert names["check"](names["compter_les_as"]).mark == mark
