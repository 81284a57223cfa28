"""Nobody is missed, and no two learners are merged."""

from arbitre.grading._entries import listing
from arbitre.grading._roster import roster
from classes import folder


def owners(path, **options):
    with listing(path) as entries:
        learners, _ = roster(entries, **options)
    return {it.name: sorted(entry.path for _, entry in it.files) for it in learners}


def test_the_teachers_named_files_are_nobodys(tmp_path):
    path = folder(tmp_path, {"a.py": "", "tp.py": "", "out/a.txt": "", "out2/tp.py": ""})
    assert owners(path, ignored={"tp.py", "out"}) == {"a": ["a.py"], "out2": ["out2/tp.py"]}


def test_one_submission_is_named_after_its_folder(tmp_path):
    path = folder(tmp_path, {"a.py": "", "b/c.py": ""})
    assert owners(path, is_single=True) == {path.name: ["a.py", "b/c.py"]}
    assert owners(path / "a.py") == owners(path / "a.py", is_single=True) == {"a": ["a.py"]}
