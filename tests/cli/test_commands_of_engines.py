import os
import subprocess
import sys

import pytest

from conftest import environment, python

KINGS, WHEEL = "Rp 5t Dc Rt 5c", "1p 2c 3k 4t 5p"


@pytest.mark.parametrize(
    "args",
    [
        [KINGS],
        KINGS.split(),
        ["roi", "de", "pique", "5t", "Dame", "de", "cœur", "Rt", "5c"],
        ["Rp", "5t", "--board", "Dc Rt 5c"],
    ],
)
def test_one_hand_with_or_without_quotes(cli, args):
    assert "Two pair, Kings and Fives" in cli("poker", *args).out
    (hand,) = cli("poker", *args, "--json").json["hands"]
    assert hand["cards"] == ["K♠", "5♣", "Q♥", "K♣", "5♥"]


@pytest.mark.parametrize(
    "args", [[KINGS, WHEEL], [f"{KINGS} | {WHEEL}"], f"{KINGS} {WHEEL}".split()]
)
def test_who_wins_and_why(cli, args):
    ran = cli("poker", *args)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.endswith("a straight beats player 1's two pair.\n")


def test_json_data_does_not_depend_on_the_language(cli):
    results = [cli("poker", KINGS, WHEEL, "--json", "--lang", lang).json for lang in ("en", "fr")]
    for result in results:
        assert (result["format"], result["winners"]) == (1, [1])
        assert result["hands"][1]["category"] == "straight"
        assert result["hands"][0]["best"] == ["K♠", "K♣", "5♣", "5♥", "Q♥"]
    assert [result["hands"][1]["label"] for result in results] == ["Straight", "Suite"]


@pytest.mark.parametrize(
    ("options", "card"),
    [(["--lang", "fr"], "2♥"), (["--lang=en"], "2♣"), (["--lang", "fr", "--notation", "en"], "2♣")],
)
def test_the_language_settles_c_last(cli, options, card):
    assert cli("poker", "2c 3c 4c 5c 7c", "--json", *options).json["hands"][0]["cards"][0] == card


def test_a_seeded_deal(cli):
    first, again = (cli("poker", "--deal", 3, "--cards", 7, "--seed", 5, "--json") for _ in "12")
    assert first == again
    assert [len(hand["cards"]) for hand in first.json["hands"]] == [7, 7, 7]


def test_several_decks(cli):
    assert cli("poker", KINGS, KINGS).status == 2
    assert cli("poker", KINGS, KINGS, "--no-one-deck", "--json").json["winners"] == [0, 1]


def test_421(cli):
    rolls = cli("421", "222", "1-1-1", "124", "--top", 8, "--json").json["rolls"]
    assert [(roll["roll"], roll["points"]) for roll in rolls] == [
        ("421", 8),
        ("111", 7),
        ("222", 2),
    ]


@pytest.mark.parametrize(
    "written",
    [
        "[[3,2,1],[4,2,1],[6,6,5]]",
        "[[3, 2, 1], [4, 2, 1], [6, 6, 5]]",
        "[ (1, 2, 3) , (4, 2, 1) , (6, 6, 5) , ]",
        "[3, 2, 1] [4, 2, 1] , [6, 6, 5]",
        "[321,421,665]",
        "[321, 421, 665]",
        "['3 2 1', '4-2-1', \"⚅⚅⚄\"]",
        "321, 421, 665",
    ],
)
def test_421_reads_a_list_whole_or_split_by_the_shell(cli, written):
    for args in ([written], written.split()):
        rolls = cli("421", *args, "--json").json["rolls"]
        assert [roll["roll"] for roll in rolls] == ["421", "321", "665"]


@pytest.mark.parametrize("written", ["[M, J, M] [F, E, F]", "[[M, J, M], [F,E,F]]"])
def test_wall_reads_lists_whole_or_split_by_the_shell(cli, written):
    for args in ([written], written.split()):
        assert cli("wall", *args, "--json").json == cli("wall", "MJM", "FEF", "--json").json


def test_wall(cli):
    result = cli("wall", "J", "E", "--replay", "--json").json
    assert (result["outcome"], result["rounds"], len(result["replay"])) == ("vikings", 10, 10)
    assert result["vikings"] == [{"letter": "J", "hp": 5}]
    erratum = ("wall", "MMBCBCJCBCBMM", "FFWKWKEKWKWFF")
    assert cli(*erratum).out.startswith("The Saxons win in 7 rounds")
    assert cli(*erratum, "--no-diagonal").out.startswith("The Vikings win")
    assert "Vikings  .   J8" in cli("wall", "SJ", "KE", "--replay", "--no-close-ranks").out


@pytest.mark.parametrize(
    ("args", "told"),
    [
        (["poker", "Ah Ah Kh 7h 2h"], "Ah"),
        (["poker", KINGS, "Xx"], "Xx"),
        (["poker", "[bold]\x1b[31m"], "bold"),
        (["poker", "Ah", "Kh", "Qs", "Qd", "--board", "2s 3s 4s"], "--board"),
        (["poker", KINGS, "--deal", "2"], "--deal"),
        (["poker", KINGS, "--seed", "0"], "--deal"),
        (["poker", KINGS, "--summary"], "--file"),
        (["poker", "--deal", "deux"], "deux"),
        (["poker", "--deal", "11"], "11"),
        (["poker", "--deal"], "--deal"),
        (["poker", "--json=1"], "--json"),
        (["poker", "--sumary"], "--summary"),
        (["poker", "--notation", "de"], "de"),
        (["poker", "--file", "nowhere.txt"], "nowhere.txt"),
        (["poker", "--file", "."], "."),
        (["pokr"], "pokr"),
        (["421"], "222"),
        (["421", "427"], "427"),
        (["421", "[[3,2,1],[4,2]]"], "[4,2]"),
        (["421", "[321,", "42]"], "42"),
        (["421", "[[3,2,1]x[4,2,1]]"], "x"),
        (["421", "[3,2,1,4,2,1]"], "[3,2,1,4,2,1]"),
        (["poker", "🂡🂢🂣🂤🃏"], "joker"),
        (["wall", "J"], "MJM"),
        (["wall", "E", "J"], "E"),
    ],
)
def test_bad_input_is_told_in_both_languages(cli, args, told):
    english, french = (cli("--lang", lang, *args) for lang in ("en", "fr"))
    for ran in (english, french):
        assert (ran.status, ran.out) == (2, "")
        assert told in ran.err
        assert "\x1b" not in ran.err
    assert not set(english.err.splitlines()) & set(french.err.splitlines())


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_all_help_comes_from_the_catalogue(cli, lang):
    from arbitre._cli import _arbitre

    for command in ([], *([name] for name in _arbitre.commands)):
        ran = cli(*command, "--help", "--lang", lang)
        assert ran.status == 0
        assert ran.out.startswith({"en": "Usage: arbitre", "fr": "Utilisation : arbitre"}[lang])
        assert "cli-" not in ran.out
        assert lang == "en" or "Show" not in ran.out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp850"])
def test_a_console_without_suit_symbols(encoding):
    ran = python("-m", "arbitre", "poker", "A♠ A♥ A♦ A♣ K♠", "--lang=fr", PYTHONIOENCODING=encoding)
    assert (ran.status, ran.err) == (0, "")
    assert "Ap Ac Ak At Rp" in ran.out
    assert encoding != "ascii" or "Carre d'As" in ran.out


def test_a_pipe_that_closes_early():
    command = [sys.executable, "-m", "arbitre", "wall", "J", "P" * 1000, "--replay"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(), **pipes) as process:
        assert process.stdout.readline().startswith(b"Round 1")
        process.stdout.close()
        assert process.stderr.read() == b""


def on_a_terminal(*args, typed="", **variables):
    """Everything that a terminal would be sent."""
    pty = pytest.importorskip("pty", reason="this platform has no pseudo-terminals")
    ours, theirs = pty.openpty()
    env = environment(TERM="xterm", **variables)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([sys.executable, *args], env=env, **streams):
        os.close(theirs)
        os.write(ours, typed.encode())
        shown = b""
        try:
            while piece := os.read(ours, 4096):
                shown += piece
        except OSError:
            pass
    os.close(ours)
    return shown.decode()


def test_colour_only_on_a_terminal_that_wants_it():
    args, red = ("-m", "arbitre", "poker", KINGS), "\x1b[31m"
    assert red in on_a_terminal(*args)
    assert red not in on_a_terminal(*args, NO_COLOR="1")
    assert "\x1b" not in python(*args).out


def test_a_terminal_is_asked_for_hands_until_they_are_right():
    shown = on_a_terminal("-m", "arbitre", "poker", typed=f"{KINGS}\nXx\n{WHEEL}\n\n")
    assert 'Hand 2, card 1: "Xx" is not a card' in shown
    assert "Player 2 wins" in shown


def test_long_work_shows_a_bar_only_on_a_terminal():
    program = (
        "import time; from arbitre._cli import console\n"
        "with console.progress(10, printing=False) as advance: time.sleep(0.5); advance(5)"
    )
    assert "50%" in on_a_terminal("-c", program)
    assert python("-c", program).err == ""
