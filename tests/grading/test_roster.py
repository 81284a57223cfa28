"""Nobody is missed, no two learners are merged, and no project is split."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre._render.pages import GENERATOR
from arbitre.grading._entries import Entry, listing
from arbitre.grading._roster import roster
from classes import folder, notebook, zipped

ANSWER = "def combinaison(main):\n    return 'paire'\n"
PEOPLE = ["alice", "Bob Martin", "Zoé", "DUPONT_Lea", "yanis-k", "22004512", "élève 7", "O'Neil"]

# What one learner hands in, under their name.
WORKS = [
    {".py": ANSWER},
    {".ipynb": notebook(ANSWER)},
    {".py.txt": ANSWER},
    {"/tp.py": ANSWER},
    {"/tp.py": ANSWER, "/rapport.pdf": "%PDF", "/sujet.pdf": "%PDF"},
    {"/v1.py": ANSWER, "/v2.py": ANSWER, "/final.py": ANSWER},
    {"/main.py": "import evaluateur, paquet\n", "/evaluateur.py": ANSWER, "/paquet.py": "N = 1"},
    {"/projet/src/analyse.py": ANSWER, "/projet/tests/test_analyse.py": "def test_a(): pass"},
    {".zip/TP2/tp.py": ANSWER, ".zip/TP2/mains.txt": "AS KS"},
    {"/ex1/tp.py": ANSWER, "/ex2/tp.py": "def comparer(a, b): pass"},
]


def entries_of(files):
    """A list stands for files that each hold an answer."""
    contents = files if isinstance(files, dict) else dict.fromkeys(files, ANSWER)
    data = {
        path: (text if path[-4:] != ".pdf" else "%PDF").encode() for path, text in contents.items()
    }
    return [
        Entry(tuple(path.split("/")), len(own), partial(bytes, own), root="class")
        for path, own in sorted(data.items())
    ]


def found(files, **options):
    learners, notes = roster(entries_of(files), **options)
    paths = {it.name: sorted(entry.path for _, entry in it.files) for it in learners}
    return paths, " ".join(english for english, _ in notes)


def owners(path, **options):
    with listing(path) as entries:
        learners, _ = roster(entries, **options)
    return {it.name: sorted(entry.path for _, entry in it.files) for it in learners}


@settings(max_examples=80)
@given(
    works=st.dictionaries(st.sampled_from(PEOPLE), st.sampled_from(WORKS), min_size=4),
    around=st.lists(
        st.sampled_from(["rendus/", "L1_info_poker_2026/", "TP 3/", "Lycée du Parc/", "2026/"]),
        max_size=2,
    ),
    groups=st.sampled_from(
        [[""], ["groupe A/", "groupe B/"], ["TD1/", "TD2/"], ["1G2/", "1G5/"], ["", "retards/"]]
    ),
    beside=st.sets(
        st.sampled_from(["sujet.pdf", "corrigé.py", "notes.xlsx", "README.md", "sujet/tp.py"])
    ),
)
def test_each_learner_has_all_of_their_files_and_no_others(works, around, groups, beside):
    files, expected = dict.fromkeys(beside, ANSWER), []
    for at, (name, work) in enumerate(works.items()):
        start = "".join(around) + groups[at % len(groups)] + name
        files |= {start + rest: text for rest, text in work.items()}
        expected.append(sorted(start + rest for rest in work))
    learners, told = found(files)
    assert sorted(learners.values()) == sorted(expected)
    assert learners.keys() == works.keys()
    assert all(name.partition("/")[0] in told for name in beside)
    assert all(name.strip("/") in told for name in groups)
    assert bool(told) == bool(around or beside or any(groups))


@settings(max_examples=30)
@given(
    works=st.lists(st.sampled_from(WORKS[3:]), min_size=1, max_size=4),
    around=st.sampled_from(["", "Cours-TP 3-412/", "rendus/export.zip/"]),
    separator=st.sampled_from(["/", "_/", "_"]),
)
def test_moodles_number_tells_namesakes_apart(works, around, separator):
    files = {
        f"{around}Alex Petit_{number}_assignsubmission_file{separator}{rest.lstrip('./')}": text
        for number, work in enumerate(works)
        for rest, text in work.items()
    }
    learners, _ = roster(entries_of({**files, "sujet.pdf": ""}))
    assert [(it.moodle, len(it.files)) for it in learners] == [
        (("Alex Petit", str(number)), len(work)) for number, work in enumerate(works)
    ]


@pytest.mark.parametrize(
    ("paths", "names", "told"),
    [
        ("sujet.pdf rendus/ana.py rendus/bo.py", "ana bo", "rendus"),
        ("aide-memoire.pdf tp.py rendus/ana/tp.py", "ana", "aide-memoire.pdf"),
        ("L1_info_poker_2026/ana.py L1_info_poker_2026/bo.py", "ana bo", "L1_info"),
        ("Parc_Lyon_NSI_1/ana.py Parc_Lyon_NSI_1/bo.py", "ana bo", "Parc_Lyon"),
        ("correction/ana.py correction/bo.py", "ana bo", "correction"),
        ("rouge/ana.py rouge/bo.py bleu/cy/tp.py bleu/di/tp.py", "ana bo cy di", "rouge"),
        ("G1/ana.py G1/bo.py G2/cy.py", "ana bo cy", "G2"),
        ("G1/ana.py G1/bo.py G2/ana.py G2/bo.py", "ana(G1) ana(G2) bo(G1) bo(G2)", "same name"),
        ("TD1/groupe1/tp.py TD1/groupe2/tp.py TD2/groupe3/tp.py", "groupe1 groupe2 groupe3", "TD1"),
        ("groupe1/tp.py groupe2/main.py groupe3/analyse.py", "groupe1 groupe2 groupe3", ""),
        ("groupeA/ana.py groupeB/bo.py cy.py", "ana bo cy", "groupeA"),
        ("TG3/ana.py TG3/bo.py TG4/cy.py", "ana bo cy", "TG4"),
        ("binome1/analyse.py binome2/calcul.py", "binome1 binome2", ""),
        ("poker/a.py poker/b.py des/a.py des/b.py", "a(des) a(poker) b(des) b(poker)", "same name"),
        ("Parc/ana.py Parc/bo.pdf Parc/cy.pdf", "Parc", "may be by different"),
        ("Marks.py ana.py", "ana Marks", ""),
        ("ex1/ana.py ex1/bo.py ex2/ana.py ex2/bo.py", "ana bo", "one exercise each"),
        ("ana/naif.py ana/rapide.py bo/naif.py bo/rapide.py", "ana bo", ""),
        ("ana/lesson1/a.py ana/lesson2/b.py", "ana", "may be by different"),
        ("ana/tp.py bo/tp.py cy/di.py cy/ed.py", "ana bo cy", "di.py and ed.py may be by"),
        ("ana_ex1.py ana_ex2.py bo.py", "ana_ex1 ana_ex2 bo", "ana_ex1.py and ana_ex2.py"),
        ("A_B_ab_1/tp.py C_D_cd_2/tp.py Feedback_files/A_B_ab_1/tp.py", "A_B_ab_1 C_D_cd_2", ""),
        ("src/poker.py tests/test_poker.py", "class", "one project"),
    ],
)
def test_layouts(paths, names, told):
    learners, notes = found(paths.split())
    assert [name.replace(" ", "") for name in learners] == names.split()
    assert told in notes
    assert bool(told) == bool(notes)


def test_a_terms_exercises_are_not_a_crowd_of_learners():
    sheet = {
        f"{name}.py": "def show(x): pass\ndef main(): pass"
        for name in ("chaines", "listes", "mots", "piles", "files", "arbres")
    }
    files = {f"{who}/bases/{name}": text for who in PEOPLE[:3] for name, text in sheet.items()}
    learners, told = found(files)
    assert (set(learners), "different learners" in told) == (set(PEOPLE[:3]), True)
    files |= {f"{who}/tp.py": ANSWER for who in PEOPLE[3:]}
    learners, told = found(files)
    assert (set(learners), told) == (set(PEOPLE), "")


def test_a_teachers_script_that_imports_everyone_hides_nobody():
    files = {f"L1/{name}.py": ANSWER for name in ("ana", "bo", "cy")}
    assert {"ana", "bo", "cy"} <= found({**files, "L1/main.py": "import ana, bo, cy"})[0].keys()


def test_teams():
    paths = [
        "Les As_7_assignsubmission_file/tp.py",
        "Les As_7_assignsubmission_onlinetext/onlinetext.html",
        "Groupe par défaut_assignsubmission_file_tp.py",
        "Groupe 2-Alex Petit_7_assignsubmission_file_/ana.py",
        "Groupe 2-Alex Petit_7_assignsubmission_file_/bo.py",
    ]
    assert [(it.moodle, len(it.files)) for it in roster(entries_of(paths))[0]] == [
        (("Groupe 2-Alex Petit", "7"), 2),
        (("Groupe par défaut", ""), 1),
        (("Les As", "7"), 2),
    ]
    paths = ["Team 4/A_B_ab_1/main.py", "Team 4/C_D_cd_2/k.py", "Team 5/E_F_ef_3/main.py"]
    learners, _ = roster(entries_of([f"TP/Abgaben/{path}" for path in paths]))
    assert {it.name: [parts for parts, _ in it.files] for it in learners} == {
        "Team 4": [("main.py",), ("k.py",)],
        "Team 5": [("main.py",)],
    }


def test_a_zip_beside_what_it_was_unpacked_to_is_not_counted_twice(tmp_path):
    work = {"ana/tp.py": ANSWER, "bo/tp.py": ANSWER}
    assert list(owners(folder(tmp_path, {**work, "export.zip": zipped(work)}))) == ["ana", "bo"]


def test_earlier_outputs_are_nobodys_and_need_no_note():
    page = f"<!doctype html><html><head>{GENERATOR}"
    outputs = {
        **dict.fromkeys(["classe.html", "pages/ana.html", "classe.old-1.html"], page),
        "retours.zip/Ana_1_assignsubmission_file/retour.html": page,
        "bilan.csv": "\ufeffÉlève;Fichier;Exercice\n",
        "out/totals.csv": "learner,mark\n",
    }
    assert found({"ana.py": ANSWER, **outputs}) == ({"ana": ["ana.py"]}, "")


def test_a_lent_file_is_no_learner_but_whoever_sends_it_is():
    lent = {("regles.py",): ANSWER.encode(), ("paquet", "a.py"): ANSWER.encode()}
    learners, told = found(["regles.py", "paquet/a.py", "ana/regles.py", "bo.py"], lent=lent)
    assert list(learners) == ["ana", "bo"]
    assert "regles.py" in told


def test_the_teachers_named_files_are_nobodys(tmp_path):
    path = folder(tmp_path, {"a.py": "", "tp.py": "", "out/a.txt": "", "out2/tp.py": ""})
    assert owners(path, ignored={"tp.py", "out"}) == {"a": ["a.py"], "out2": ["out2/tp.py"]}


def test_one_submission_is_named_after_its_folder(tmp_path):
    path = folder(tmp_path, {"a.py": "", "b/c.py": ""})
    assert owners(path, is_single=True) == {path.name: ["a.py", "b/c.py"]}
    assert owners(path / "a.py") == owners(path / "a.py", is_single=True) == {"a": ["a.py"]}
