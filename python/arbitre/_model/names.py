"""People's names, as a class list compares and sorts them."""

import re
import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def words_of(name: str) -> tuple[str, ...]:
    """Its words and numbers, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LIGATURES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"\d+|[^\W\d_]+", bare))


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Léa Petit" and "PETIT_Lea". Numbers keep their order."""
    return tuple(sorted(words_of(name), key=lambda word: "" if word.isdigit() else word))


def name_order(name: str) -> list[tuple[str, int]]:
    """Sorts as a class list does: it ignores case and accents, and puts 2 before 10."""
    spaced = " ".join(words_of(name))
    return [(word, int(number or 0)) for word, number in re.findall(r"(\D*)(\d{0,9})", spaced)]
