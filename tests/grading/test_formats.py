"""Work is read in the forms in which platforms, browsers and archivers deliver it."""

import ast
import base64
import gzip
import html
import io
import random
import tarfile
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre import ArbitreError, grade
from arbitre._judging.case_runner import Options
from arbitre.grading._entries import listing
from arbitre.grading._roster import roster
from arbitre.grading._selection import Selection
from arbitre.grading._task import Plan, make_task
from classes import QUICK, RIGHT, folder, notebook, statuses, zipped

PLAN = Plan((), b"", Options(), False, (), {})
ONLINE = "Ana_1_assignsubmission_onlinetext/onlinetext.html"

CODE = """import re

def f(a, b, c):
    # Déjà trié & sans "doublon"
    if a<b and c>a:
        return "<p>  &lt;" + 'x'

    return a&b
"""


def tasks(path, plan=PLAN):
    with listing(path) as entries:
        return {it.name: make_task(it, plan) for it in roster(entries)[0]}


def sources(task):
    return {"/".join(file.parts): file.data for file in task.code}


def told(task):
    return " ".join(english for english, _ in task.notes)


def tarred(files, packer="gz", **options):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{packer}", **options) as archive:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            info = name if isinstance(name, tarfile.TarInfo) else tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def page(body):
    return f'<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{body}</body></html>'


def typed(source):
    """Its lines as an editor stores them, with every other space one that does not break."""
    lines = (html.escape(line, quote=False) for line in source.splitlines())
    return [line.replace("  ", "&nbsp; ") for line in lines]


EDITORS = {
    "paragraphs": lambda code: "\r\n".join(f"<p>{it or '&nbsp;'}</p>" for it in typed(code)),
    "empty paragraphs": lambda code: "".join(
        f'<p dir="ltr" style="text-align: left;">{it}<br></p>' for it in typed(code)
    ),
    "breaks": lambda code: "<p>" + "<br />\n".join(typed(code)) + "</p>",
    "raw spaces": lambda code: "<br>".join(typed(code)).replace("&nbsp;", "\xa0"),
    "pre": lambda code: (
        '<p>Voici (enfin) : a = b</p><pre class="language-python">'
        f"<code>{html.escape(code)}</code></pre><p>Merci</p>"
    ),
    "coloured": lambda code: "<div>{}</div>".format(
        "".join(
            f'<div><span style="color: #c586c0;">{it[:1]}</span><span>{it[1:]}</span></div>'
            if it[:1].isalpha()
            else f"<div>{it or '<br>'}</div>"
            for it in typed(code)
        )
    ),
    "message": lambda code: "".join(
        f"<p>{it}</p>" for it in ["Bonjour, voici mon code :", *typed(code), "Bonne journée !"]
    ),
}


@pytest.mark.parametrize("editor", EDITORS)
def test_online_text_gives_the_code_that_was_typed(editor, tmp_path):
    (data,) = sources(
        tasks(folder(tmp_path, {ONLINE: page(EDITORS[editor](CODE))}))["Ana"]
    ).values()
    assert ast.dump(ast.parse(data)) == ast.dump(ast.parse(CODE))
    assert 'Déjà trié & sans "doublon"' in data.decode()


@settings(max_examples=40)
@given(st.text("ab <>&;/\"'#=é", max_size=12), st.sampled_from(list(EDITORS)))
def test_no_string_is_changed_by_an_editor(tmp_path_factory, string, editor):
    code = f"def f():\n    return {string!r}\n"
    path = folder(tmp_path_factory.mktemp("online"), {ONLINE: page(EDITORS[editor](code))})
    (data,) = sources(tasks(path)["Ana"]).values()
    assert ast.dump(ast.parse(data)) == ast.dump(ast.parse(code))


def test_a_plain_text_area_has_no_tags(tmp_path):
    flat = "Ana_1_assignsubmission_onlinetext_texteenligne.html"
    path = folder(tmp_path, {flat: page(CODE.replace("\n", "\r\n"))})
    assert sources(tasks(path)["Ana"]) == {"texteenligne.py": CODE.encode()}


def test_a_long_number_is_no_character(tmp_path):
    for body in ("<p>def f(): pass</p><p># &#{}</p>", "def f(): pass\n# &lt; &#{}"):
        path = folder(tmp_path, {ONLINE: page(body.format("7" * 300_000))})
        assert tasks(path)["Ana"].code[0].data.count(b"7") == 300_000


def test_a_message_is_not_code(tmp_path):
    message = page("<p>Désolé du retard.</p><p>print(f(3)) ne marche pas</p>")
    files = {
        ONLINE: message,
        "Ana_1_assignsubmission_file/tp.py": RIGHT,
        ONLINE.replace("Ana_1", "Bo_2"): page("<p>Je n'ai pas réussi.</p>"),
    }
    found = tasks(folder(tmp_path, files))
    assert (list(sources(found["Ana"])), told(found["Ana"])) == (["tp.py"], "")
    assert not found["Bo"].code
    assert "online text" in told(found["Bo"])


@pytest.mark.parametrize(
    ("ending", "packer"),
    [
        *[(".tar", ""), (".tar.gz", "gz"), (".tgz", "gz"), (".TAR.GZ", ""), (".tar(1).gz", "gz")],
        *[(".tar.bz2", "bz2"), (".tar.xz", "xz"), (".zip", "gz")],
    ],
)
def test_tars(ending, packer, tmp_path):
    work = {"./tp/é.py": RIGHT, "./tp/._é.py": b"\0", f"./{'long' * 40}/k.py": "K = 1"}
    path = folder(tmp_path, {f"ana{ending}": tarred(work, packer), "bo.py": RIGHT})
    expected = {"tp/é.py": RIGHT.encode(), f"{'long' * 40}/k.py": b"K = 1"}
    assert sources(tasks(path)["ana"]) == expected
    (tmp_path / f"L1{ending}").write_bytes(tarred({"a.py": RIGHT, "b/tp.py": RIGHT}, packer))
    assert list(tasks(tmp_path / f"L1{ending}")) == ["a", "b"]


def test_a_tar_has_the_limits_of_a_zip(tmp_path):
    link, pipe, huge = (tarfile.TarInfo("a.py") for _ in range(3))
    link.type, link.linkname, pipe.type, huge.size = (
        tarfile.SYMTYPE,
        "b.py",
        tarfile.FIFOTYPE,
        1 << 32,
    )
    whole = tarred({"a.py": RIGHT, "b.py": RIGHT}, "")
    bad = {
        "link": (tarred({link: ""}), "link"),
        "pipe": (tarred({pipe: ""}), "device"),
        "up": (tarred({"../a.py": RIGHT}), "outside"),
        "absolute": (tarred({f"{tmp_path}/a.py": RIGHT}), "outside"),
        "swollen": (gzip.compress(huge.tobuf()), "200 MB"),
        "crowded": (tarred({f"{at}.txt": "" for at in range(2001)}), "2,000 entries"),
        "deep": (tarred({"b.zip": zipped({"c.tgz": tarred({"a.py": RIGHT})})}), "inside two"),
        "cut": (gzip.compress(whole)[:-20], "damaged"),
        "short": (whole[:1100], "damaged"),
        "header": (tarred({"a" * 100_000: RIGHT}), "damaged"),
        "settings": (
            tarred({"a.py": ""}, pax_headers=dict.fromkeys(map(str, range(99)), "")),
            "dam",
        ),
        "xz": (tarred({"a.py": RIGHT}, "xz")[:30] + bytes(99), "damaged"),
    }
    files = {f"{name}.tar.gz": data for name, (data, _) in bad.items()}
    found = tasks(folder(tmp_path, {**files, "odd.rar": b"Rar!", "good.py": RIGHT}))
    assert [name for name, task in found.items() if task.code] == ["good"]
    assert "send a zip" in told(found["odd"])
    for name, (_, reason) in bad.items():
        assert reason.replace(",", "") in told(found[name]).replace(",", ""), name
    assert [it.name for it in tmp_path.iterdir()] == ["class"]
    with pytest.raises(ArbitreError, match="readable zip or tar"):
        tasks(tmp_path / "class" / "cut.tar.gz")


@pytest.mark.parametrize(
    ("pack", "name", "sign"),
    [
        (zipped, ".venv", "pyvenv.cfg"),
        (tarred, "env3", "pyvenv.cfg"),
        (zipped, "e", "conda-meta/a"),
    ],
)
def test_an_environment_does_not_count(pack, name, sign, tmp_path):
    files = {f"tp/{name}/Lib/m{at}.py": "" for at in range(2100)}
    files |= {f"tp/{name}/{sign}": "", f"tp/{name}/bin/activate_this.py": "", "tp/z.py": RIGHT}
    task = tasks(folder(tmp_path, {"ana.zip": pack(files), "bo.py": RIGHT}))["ana"]
    assert (list(sources(task)), task.others, task.notes) == (["tp/z.py"], (), ())


def test_a_second_ending_is_taken_off(tmp_path):
    files = {
        "a.ipynb.json": notebook(RIGHT),
        "b/tp.ipynb (1).txt": notebook(RIGHT),
        "c/main.py": "import outils",
        "c/outils.py.txt": RIGHT.encode("utf-16"),
        "d/tp.json": notebook(RIGHT),
        "e/tp.txt": RIGHT.encode("utf-16"),
        "e/mains.json": '{"cells": 5}',
    }
    assert {name: list(sources(it)) for name, it in tasks(folder(tmp_path, files)).items()} == {
        **{"a": ["a.ipynb"], "b": ["tp.ipynb"], "c": ["main.py", "outils.py"]},
        **{"d": ["tp.ipynb"], "e": ["tp.py"]},
    }


def test_a_copy_of_a_lent_file_is_not_the_learners_work(tmp_path):
    files = {
        **{"a/tp/main.py": "pass", "a/tp/regles.py": RIGHT.replace("\n", "\r\n")},
        **{"b/regles.py": RIGHT, "c/regles.py": RIGHT + "N = 1\n", "d/autre.py": RIGHT},
    }
    found = tasks(folder(tmp_path, files), replace(PLAN, lent={("regles.py",): RIGHT.encode()}))
    expected = {"a": ["tp/main.py"], "b": [], "c": ["regles.py"], "d": ["autre.py"]}
    assert {name: list(sources(task)) for name, task in found.items()} == expected
    assert "came with the assignment" in told(found["b"])


def test_a_lent_part_of_a_program_is_still_built(tmp_path):
    lent = {("lire.c",): b"int lire() {}", ("exemple.c",): b"int main() {}"}
    files = {f"{who}/{name}": data for who in "ab" for (name,), data in lent.items()}
    programs = Selection.read("./prog", "cc {} -o prog", "*.c", ["x"])
    path = folder(tmp_path, {**files, "a/tp.c": "int main() { lire(); }"})
    found = tasks(path, replace(PLAN, lent=lent, programs=programs))
    assert [list(sources(task)) for task in found.values()] == [["lire.c", "tp.c"], []]


@pytest.mark.slow
def test_every_form_is_marked(tmp_path):
    data = base64.b64encode(random.Random(0).randbytes(30_000)).decode()
    lines = "\n".join(data[at : at + 4000] for at in range(0, len(data), 4000))
    files = {
        "sujet.pdf": b"%PDF",
        "rendus/a.ipynb.json": notebook(RIGHT),
        "rendus/b.ipynb.txt": notebook(RIGHT).encode("utf-16"),
        "rendus/c.py.txt": RIGHT.replace("\n", "\r\n").encode("utf-16"),
        "rendus/d.tar.gz": tarred({"tp/tp.py": RIGHT}),
        "rendus/e.py": f'DATA = """\n{lines}\n"""\n{RIGHT}',
        "rendus/f.py": f"# {'7' * 300_000}\n{RIGHT}",
        f"rendus/{ONLINE}": page(EDITORS["message"](RIGHT)),
    }
    book = grade(folder(tmp_path, files), **QUICK)
    assert statuses(book) == dict.fromkeys(["Ana", *"abcdef"], "passed")
