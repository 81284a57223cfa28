"""Windows' console, encoding and settings. Most are imitated, so that every system tests them."""

import io
import sys

import pytest
import rich.console

from arbitre import grade
from arbitre._cli import excel
from classes import QUICK, RIGHT, folder, statuses
from conftest import python
from systems import only_on


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_rich_sets_the_colours_of_a_table_on_the_classic_console(cli, monkeypatch):
    """There, an escape code that is printed shows as text. Only rich knows how to avoid them."""
    ways = []
    write = rich.console.Console._write_buffer

    def by_rich(console):
        before = sys.stdout.tell()
        write(console)
        ways.append(sys.stdout.getvalue()[before:])

    monkeypatch.setattr(rich.console.Console, "_write_buffer", by_rich)
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", terminal := Terminal())
        cli("poker", "Ah Kh Qh Jh Th", "2c 2d 5s 7h 9c")
    shown, through_rich = terminal.getvalue(), "".join(ways)
    assert "A♥" in through_rich
    assert shown.count("\x1b") == through_rich.count("\x1b")


@pytest.mark.parametrize(("lang", "hand"), [("en", "As Kh Qd Jc 2s"), ("fr", "Ap Rc Dk Vt 2p")])
def test_values_and_reports_print_into_a_windows_1252_pipe(lang, hand):
    script = (
        "from arbitre import check, poker\n"
        "print(poker.Hand('As Kh Qd Jc 2s'))\n"
        "print(poker.equity(['As Ah', 'Kd Kc'], board='2s 3h 4d'))\n"
        "print(check('poker.classify', lambda hand: int('♠')))\n"
    )
    ran = python("-c", script, PYTHONIOENCODING="cp1252", ARBITRE_LANG=lang)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.splitlines()[0] == hand
    assert "ValueError" in ran.out


def test_a_script_keeps_the_error_handler_that_it_chose():
    script = "from arbitre import poker; print(poker.Card('As'))"
    assert python("-c", script, PYTHONIOENCODING="cp1252:replace").out == "A?\n"


def reading(expression):
    """It is right only if it reads the word "Nénette" and the euro sign."""
    check = "def sort(rolls):\n    assert WORD == 'Nénette €'\n"
    return f"import pathlib\nWORD = {expression}\n" + RIGHT.replace("def sort(rolls):\n", check)


@pytest.mark.parametrize(
    ("encoding", "expression"),
    [
        ("utf-8", "open('mots.txt').read()"),
        ("cp1252", "pathlib.Path('mots.txt').read_text()"),
    ],
)
def test_check_and_grade_read_a_data_file_as_its_author_did(encoding, expression, cli, tmp_path):
    files = {"a/a.py": reading(expression), "a/mots.txt": "Nénette €".encode(encoding)}
    path = folder(tmp_path, files)
    assert cli("check", "dice421.sort", path / "a" / "a.py", "--skip", "lists").status == 0
    assert statuses(grade(path, **QUICK)) == {"a": "passed"}


def test_an_encoding_that_is_named_is_obeyed(cli, tmp_path):
    code = reading("open('mots.txt', encoding='utf-8').read()")
    path = folder(tmp_path, {"a.py": code, "mots.txt": "Nénette €".encode("cp1252")})
    ran = cli("check", "dice421.sort", path / "a.py", "--skip", "lists")
    assert (ran.status, "UnicodeDecodeError" in ran.out + ran.err) == (1, True)


@pytest.mark.parametrize(
    ("separator", "lang", "advice"),
    [(";", "en", "Add --lang fr,"), (",", "fr", "Ajoutez --lang en,"), (";", "fr", "")],
)
def test_a_separator_that_excel_will_not_split_at(
    separator, lang, advice, cli, tmp_path, monkeypatch
):
    monkeypatch.setattr(excel, "_list_separator", lambda: separator)
    path = folder(tmp_path, {"a.pdf": "x"})
    ran = cli("grade", path, "--totals", tmp_path / "totals.csv", "--lang", lang)
    assert (advice in ran.err, "Excel" in ran.err) == (True, bool(advice))


@only_on("win32", "it asks Windows for the regional settings")
def test_the_separator_is_that_of_the_regional_settings():
    import ctypes

    user_default, list_separator, found = 0x400, 0xC, ctypes.create_unicode_buffer(8)
    ctypes.windll.kernel32.GetLocaleInfoW(user_default, list_separator, found, 8)
    assert excel._list_separator() == found.value


def test_the_language_of_vs_code_is_not_that_of_the_system():
    """Only on Linux does LANG come from the system, and VS Code then leaves it alone."""
    script = (
        "import os, arbitre\n"
        "for os.environ['LANG'] in ('', 'en_US.UTF-8', 'fr_FR.UTF-8'):\n"
        "    print(arbitre.poker.Card('Ks'))"
    )
    system, *others = python("-c", script, TERM_PROGRAM="vscode").out.split()
    assert others == (["K♠", "R♠"] if sys.platform == "linux" else [system, system])
    assert python("-c", script, TERM_PROGRAM="mintty").out.split()[1:] == ["K♠", "R♠"]
