import tracemalloc

import pytest

from conftest import python

# The five deals that the statement of Project Euler's problem 54 explains.
DEALS = [
    ("5H 5C 6S 7S KD", "2C 3S 8S 8D TD"),
    ("5D 8C 9S JS AC", "2C 5C 7D 8S QH"),
    ("2D 9C AS AH AC", "3D 6D 7D TD QD"),
    ("4D 6S 9H QH QC", "3D 6D 7H QD QS"),
    ("2H 2D 4C 4D 4S", "3C 3D 3S 9S 9D"),
]
PLAIN = "".join(f"{first} {second}\n" for first, second in DEALS)


@pytest.fixture
def judge(cli, tmp_path):
    def run(content, *options):
        path = tmp_path / "donnes d'été (1).txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("poker", "--file", path, *(options or ("--summary", "--json")))

    return run


@pytest.mark.parametrize("name", ["poker", "commas_and_pipe", "extra_line_duplicate_card"])
def test_project_euler(cli, data, name):
    ran = cli("poker", "--file", data / "euler54" / f"{name}.txt", "--summary", "--json")
    assert ran.json.items() >= {"format": 1, "deals": 1000, "wins": [376, 624], "ties": 0}.items()
    errors = [(error["line"], "8♠" in error["message"]) for error in ran.json["errors"]]
    assert (ran.status, errors) == ((2, [(1001, True)]) if "extra" in name else (0, []))


@pytest.mark.parametrize(
    ("between_cards", "between_hands", "around"),
    [
        *((mark, mark, "") for mark in (",", ";", "\t", "|", ", ", "\xa0", "")),
        *((" ", mark, "") for mark in (",", ";", "\t", "|", " - ", "  ")),
        (",", " ", ""),
        ("|", " ", ""),
        (",", ";", ""),
        (";", ",", ""),
        ("", " ", ""),
        (",", '","', '"'),
        ('";"', '";"', '"'),
        (",", ",,", ","),
    ],
)
def test_separators(judge, between_cards, between_hands, around):
    hands = ((hand.replace(" ", between_cards) for hand in deal) for deal in DEALS)
    ran = judge("\n".join(around + between_hands.join(deal) + around for deal in hands))
    assert (ran.status, ran.json["wins"], ran.err) == (0, [3, 2], "")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(judge, encoding, line_end):
    text = f"Soirée à Noël\n\n{PLAIN}roi de cœur, dame de trèfle, 2p, 3p, 4p # déjà vu\n ;;, \nXx"
    result = judge(text.replace("\n", line_end).encode(encoding)).json
    assert (result["wins"], result["single_hands"], result["deals"]) == ([3, 2], 1, 6)
    assert result["skipped"] == [{"line": 1, "text": "Soirée à Noël"}]
    assert [error["line"] for error in result["errors"]] == [10]


def test_the_first_accent_may_come_late_and_in_either_encoding(judge):
    deal = "roi de cœur, dame de trèfle, 2p, 3p, 4p\n"
    ran = judge(PLAIN.encode() * 1000 + deal.encode("cp1252") + deal.encode())
    assert (ran.status, ran.json["single_hands"]) == (0, 2)


def test_titles_are_skipped_aloud_and_only_above_the_first_deal(judge):
    ran = judge(f"# notes: As Ks Qs\nsep=;\nC1;C2;C3;C4;C5\n{PLAIN}The end\n", "--summary")
    assert ran.err.splitlines()[:2] == [
        'Line 2 skipped, as a title or header: "sep=;"',
        'Line 3 skipped, as a title or header: "C1;C2;C3;C4;C5"',
    ]
    assert ran.err.splitlines()[2].startswith('Line 9: Card 1: "The" is not a card')
    assert ran.status == 2


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("5H 5C 6S Xx Yy", "Xx"),
        ("5H5CXx7SKD", "Xx"),
        ("5H 5C 6S", "3 cards"),
        ("5H 5C 6S 7S KD 2C 3S 8S 8D", "9 cards"),
        ("5H 5C 6S 7S | KD 2C 3S 8S 8D TD", "4 and 6"),
        ("5H,5C,6S,7S KD,2C,3S,8S,8D,TD", "4 and 6"),
        ("5H5C6S7S KD2C3S8S8DTD", "4 and 6"),
        ("As Ks | Qd Qh | 2s 3s 4s", "2, 2 and 3"),
        (" " * 100_000 + "5H 5C 6S 7S KD", "too long"),
    ],
    ids=lambda value: value.strip(),
)
def test_a_bad_first_line_is_an_error_and_costs_no_other(judge, line, told):
    ran = judge(f"{line}\n{PLAIN}")
    (error,) = ran.json["errors"]
    assert (ran.status, ran.json["wins"], ran.json["skipped"], error["line"]) == (2, [3, 2], [], 1)
    assert told in error["message"]


def test_ties_more_players_and_longer_hands(judge):
    ran = judge(
        "8s 5h 4d 3c 2s 8h 5d 4c 3s 2h\n"
        "2s 3s 4s 5s 7h 2d 3d 4d 5d 8h Ac Kc Qc Jc Tc\n"
        "As Ah 2d 3d 4d 9c Jc | Ks Kh Kd 2s 3s 9h Jh\n"
        "Rc Dc Vc 9c 8c 1p 1k 1t 2p 3p\n",
        "--json",
    )
    assert (ran.json["wins"], ran.json["ties"]) == ([1, 1, 1], 1)
    assert [result["winners"] for result in ran.json["results"]] == [[0, 1], [2], [1], [0]]
    assert ran.json["results"][3]["hands"][0]["cards"][0] == "K♥"


@pytest.mark.parametrize(
    ("content", "told"),
    [(b"", "No hand"), (b"Title\n", "No hand"), (b"PK\x03\x04...", "not plain text")],
)
def test_a_file_without_deals(judge, content, told):
    ran = judge(content, "--summary")
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


@pytest.mark.parametrize("args", [["--file", "-"], []])
def test_standard_input(args):
    ran = python("-m", "arbitre", "poker", *args, "--json", stdin=PLAIN.encode("utf-16"))
    assert (ran.status, ran.json["wins"]) == (0, [3, 2])


def test_a_file_is_never_held_whole(cli, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text(PLAIN * 20_000 + "x" * 5_000_000)
    tracemalloc.start()
    ran = cli("poker", "--file", path, "--summary", "--json")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (ran.json["wins"], len(ran.json["errors"])) == ([60_000, 40_000], 1)
    assert peak < 1_000_000
