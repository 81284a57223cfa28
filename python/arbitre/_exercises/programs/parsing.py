"""Reads a printed text as a value of the same sort as a teacher's answer."""

import ast
import contextlib
import decimal
import json
import math
import re
import warnings
from typing import Any, NamedTuple

from arbitre._model.values import is_array

NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-+]?\d{1,3})?")

_NOT_FINITE = re.compile(r"[-+]?(inf|infinity|nan)", re.I)
_TRUTHS = {
    **dict.fromkeys(("true", "vrai", "yes", "oui", "y", "o", "1"), True),
    **dict.fromkeys(("false", "faux", "no", "non", "n", "0"), False),
}
_VERDICT = re.compile(r"^([a-z]+)\s*[.!,].*")
_THOUSANDS = re.compile(r"-?\d{1,3}([ ,_'\xa0\u202f])\d{3}(\1\d{3})*")
_QUOTED = re.compile(r"\"(.*)\"|'(.*)'|«((?s:.*))»")
_NOTHING = ("", "none", "null", "nil", "undefined")

# C and C++ print six digits, of which rounding in a `float` may sway the last.
_TOLERANCE = 1e-5

# What JavaScript leaves out when it shows an array.
_ABRIDGED = re.compile(r"\.\.\. \d+ more items?|\[(Array|Object)\]")
_BARE_KEY = re.compile(r"(?<=[{,])(\s*)(\w+)(?=\s*:)")
_SIZED = re.compile(r"^\w+\(\d+\) ")

# Spaces are only matched from the first of a row, or a long row would be read again from each.
_SPACES = r"(?<!\s)\s+"
_BETWEEN_PHRASES = re.compile(rf"(?:{_SPACES})?[,;]\s*")
_BETWEEN_ENTRIES = re.compile(rf"(?:{_SPACES})?[\n,;]\s*")
_AFTER_A_KEY = re.compile(rf"(?:{_SPACES})?(?:=>|->|[:=])\s*|{_SPACES}(?=\S+$)")

_COLLECTIONS = (list, tuple, set, frozenset)


class Habits(NamedTuple):
    """What must be known of an exercise's values, to read them."""

    #: The size of its floats, up to 1.
    scale: float
    #: Whether the texts in its lists may hold spaces.
    has_phrases: bool
    #: Whether the spaces, or the quotes, around a text count.
    keeps_spaces: bool
    keeps_quotes: bool


class Parser:
    """Its methods raise ValueError for what they cannot read."""

    def __init__(self, habits: Habits) -> None:
        self._habits = habits
        #: Whether a value was taken for right, though too little of it was printed to be sure.
        self.has_guessed = False

    def read(self, text: str, like: Any) -> Any:
        like = like.tolist() if is_array(like) else like
        like = list(like) if isinstance(like, range) else like
        if isinstance(like, str):
            return self._text(text, like)
        if not isinstance(like, (dict, *_COLLECTIONS)):
            return self._scalar(text.strip(), like)
        if _ABRIDGED.search(text):
            self.has_guessed = True
            return like
        text = _SIZED.sub("", text.strip())
        with contextlib.suppress(ValueError):
            return self._shaped(_literal(text), like)
        return self._shaped(self._split(text, like), like)

    def _text(self, text: str, like: str) -> str:
        if self._habits.keeps_spaces:
            return like if text == like else text.removesuffix("\n")
        if not self._habits.keeps_quotes and (quoted := _QUOTED.fullmatch(text.strip())):
            with contextlib.suppress(ValueError):
                return str(json.loads(text))
            return quoted[1] or quoted[2] or (quoted[3] or "").strip()
        return "\n".join(line.rstrip() for line in text.strip().split("\n"))

    def _scalar(self, word: str, like: Any) -> Any:
        lower = word.lower()
        if isinstance(like, bool):
            lower = _VERDICT.sub(r"\1", lower)
        if lower in _TRUTHS and (isinstance(like, bool) or lower in ("true", "false")):
            return _TRUTHS[lower]
        if lower in _NOTHING:
            return None
        # JavaScript shows its large integers as 12n.
        word = re.sub(r"(?<=\d)n$", "", word)
        if type(like) is int and _THOUSANDS.fullmatch(word):
            whole = int(re.sub(r"[^-\d]", "", word))
            # "1,000" may also be 1.
            if whole == like or not NUMBER.fullmatch(word):
                return whole
        if isinstance(like, bool) or not (NUMBER.fullmatch(word) or _NOT_FINITE.fullmatch(word)):
            raise ValueError(word)
        number = decimal.Decimal(word.replace(",", "."))
        if isinstance(like, float):
            return like if self._stands_for(number, like) else float(number)
        is_whole = number.is_finite() and number == number.to_integral_value()
        return int(number) if is_whole else float(number)

    def _stands_for(self, number: decimal.Decimal, like: float) -> bool:
        if not number.is_finite() or not math.isfinite(like):
            return False
        gap, last = abs(float(number) - like), int(number.as_tuple().exponent)
        if gap <= _TOLERANCE * abs(like) or gap <= _TOLERANCE / 10 * self._habits.scale:
            return True
        is_rounded = last < 0 and gap <= 0.5000001 * 10.0**last
        self.has_guessed = self.has_guessed or is_rounded
        return is_rounded

    def _split(self, text: str, like: Any) -> Any:
        """The items of a text that is no literal, still as text."""
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if isinstance(like, dict):
            entries = _BETWEEN_ENTRIES.split(text.strip("{} \n")) if text.strip("{} \n") else []
            return dict(_AFTER_A_KEY.split(own) for own in entries)
        if any(isinstance(item, _COLLECTIONS) or is_array(item) for item in like):
            inner = text[1:-1] if re.match(r"[\[({]\s*[\[({]", text) else text
            return re.findall(r"[\[({]([^][(){}]*)[])}]", inner) or lines
        if not any(isinstance(item, str) for item in like):
            return re.findall(r"[^][\s,;(){}|]+", text)
        if self._habits.has_phrases:
            return lines if len(lines) != 1 or len(like) == 1 else _BETWEEN_PHRASES.split(text)
        has_marks = any(re.search(r"[][,;(){}]", str(item)) for item in like)
        return text.split() if has_marks else re.findall(r"[^][\s,;(){}]+", text)

    def _shaped(self, value: Any, like: Any) -> Any:
        """A literal, or what was split, in the types of `like`."""
        like = like.tolist() if is_array(like) else like
        if isinstance(value, str):
            is_word = like is None and not NUMBER.fullmatch(value) and value.lower() not in _NOTHING
            return value if is_word or isinstance(like, str) else self.read(value, like)
        if isinstance(like, dict) and isinstance(value, dict):
            keys = {str(key): key for key in like}
            pairs = ((keys.get(str(key), key), item) for key, item in value.items())
            return {key: self._shaped(item, like.get(key)) for key, item in pairs}
        if isinstance(like, _COLLECTIONS) and isinstance(value, _COLLECTIONS):
            models = list(like) or [None]
            items = [self._shaped(own, models[at % len(models)]) for at, own in enumerate(value)]
            try:
                return next(kind for kind in _COLLECTIONS if isinstance(like, kind))(items)
            except TypeError:
                raise ValueError(value) from None
        if isinstance(value, (dict, *_COLLECTIONS)):
            return value
        return str(value) if isinstance(like, str) else self._scalar(str(value), like)


def _literal(text: str) -> Any:
    """A collection as JSON, Python or JavaScript writes it."""
    if text[:1] in ("[", "(", "{"):
        with contextlib.suppress(ValueError, RecursionError):
            return json.loads(text)
        for code in (text, _BARE_KEY.sub(r"\1'\2'", text)):
            errors = ValueError, SyntaxError, TypeError, RecursionError, MemoryError
            with contextlib.suppress(*errors), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                if isinstance(value := ast.literal_eval(code), (dict, *_COLLECTIONS)):
                    return value
    raise ValueError(text)
