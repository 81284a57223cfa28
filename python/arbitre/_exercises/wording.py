"""Compares the words of answers, whatever their case, accents and punctuation."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable

# Longer texts are sentences, and are slow to compare.
_MAX_LENGTH = 40


@functools.lru_cache(maxsize=4096)
def words(text: str) -> str:
    """Lower-case words without accents, separated by one space."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    bare = unicodedata.normalize("NFKD", text.casefold())
    if not bare.isascii():
        bare = "".join(char for char in bare if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(re.findall(r"[^\W_]+", bare))


def meant(text: str, names: Iterable[str], likeness: float = 0.75) -> str | None:
    """The name that a text is closest to, if it is a misspelling. Digits are never misspelt."""
    if len(text) > _MAX_LENGTH:
        return None
    plain = words(text)
    digits = re.findall(r"\d", plain)
    known = {words(name): name for name in names if re.findall(r"\d", name) == digits}
    has_letters = len(plain) > len(digits)
    close = difflib.get_close_matches(plain, known, 1, likeness) if has_letters else []
    return known[close[0]] if close else None
