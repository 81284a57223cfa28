"""Printing in an encoding that lacks some characters: ♠ becomes the suit's letter, é becomes e."""

import codecs
import io
import unicodedata

from arbitre._core import language

_PLAIN = {"«": '"', "»": '"', "…": "...", "œ": "oe", "°": "o", "−": "-"}
_SUIT_LETTERS = {"en": "cdhs", "fr": "tkcp"}


def never_fail(stream: object) -> None:
    """Only what the stream's encoding cannot hold is changed."""
    codecs.register_error("arbitre-plain", _write_plainly)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="arbitre-plain")


def _write_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    known = _PLAIN | dict(zip("♣♦♥♠", _SUIT_LETTERS[language()], strict=True))
    char = error.object[error.start]
    bare = unicodedata.normalize("NFD", char.replace("\xa0", " ")).encode("ascii", "ignore")
    return known.get(char) or (bare or char.encode("unicode_escape")).decode(), error.start + 1
