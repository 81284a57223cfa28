"""Whole files, including the short and symbol-laden ones that mislead a guess made for prose."""

import pytest

from arbitre._decoding import decode
from learners import source

FRENCH = ["trèfle", "«\xa0CARRÉ\xa0»", "# é\n", "# é è à ù ç œ « » € … ’\n", source("debutant")]
SYMBOLS = ["x='🂡🂢🂣'", "A♠K♥Q♦J♣T♠\n" * 50, source("counting") + "# █╗ \n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_text_comes_back_as_it_was_written(encoding):
    texts = ["a", *FRENCH, *(SYMBOLS if encoding in UNICODE else ())]
    assert [decode(text.encode(encoding)) for text in texts] == texts


def test_a_byte_of_no_known_encoding_costs_only_itself():
    assert decode(b"# tr\x8ffle, carr\xe9\n") == "# tr\ufffdfle, carré\n"


def test_a_stray_zero_byte_does_not_make_it_utf_16():
    text = "def f(x):\n    return x\n\0"
    assert [decode(f"{text}{end}".encode()) for end in ("", "\n")] == [text, f"{text}\n"]
