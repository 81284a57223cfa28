"""A handout's data as text: two lines of JSON, compressed, in base 64.

The first line is a short outline. Marking reads only that one from a learner's file.
"""

import base64
import json
import re
import zlib
from typing import Any

from arbitre._core import ArbitreError, text
from arbitre._exercises.lending import Lent

FORMAT = 1

#: With the learner's own code, a handout must stay under the size that marking reads.
MAX_LENGTH = 16_000_000

_MAX_OUTLINE = 1 << 20
_MAX_WHOLE = 1 << 28

# Few long lines keep the data out of a learner's way, and editors still cope with them.
_WIDTH = 4000

# A notebook escapes quotes and line ends, and puts each line in a string of its own.
_CALL = re.compile(rb'check = load\((?:\\[nr]|[\s",]){0,40}?(?:\\?"){3}')
_BETWEEN_DIGITS = re.compile(rb"\\[nr]|[^A-Za-z0-9+/]")


def pack(outline: dict[str, Any], rest: dict[str, Any]) -> str:
    lines = (
        json.dumps(own, separators=(",", ":")) for own in ({"format": FORMAT, **outline}, rest)
    )
    packed = base64.b64encode(zlib.compress("\n".join(lines).encode(), 9)).decode()
    if len(packed) > MAX_LENGTH:
        raise ArbitreError(text("handout-too-big", size=MAX_LENGTH // 10**6))
    return "\n".join(packed[at : at + _WIDTH] for at in range(0, len(packed), _WIDTH))


def unpack(packed: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The outline and the rest."""
    try:
        inflater = zlib.decompressobj()
        first, _, rest = inflater.decompress(base64.b64decode(packed), _MAX_WHOLE).partition(b"\n")
        outline = json.loads(first)
        if inflater.eof and outline["format"] == FORMAT:
            return outline, json.loads(rest)
    except (ValueError, zlib.error, LookupError, TypeError, RecursionError):
        raise ArbitreError(text("handout-damaged")) from None
    raise ArbitreError(text("handout-newer" if inflater.eof else "handout-damaged"))


def lent_in(rest: dict[str, Any]) -> Lent:
    return {tuple(name.split("/")): base64.b64decode(data) for name, data in rest["lent"].items()}


def outline_in(file: bytes) -> Any:
    """What the handout in a script or a notebook gives as its outline, or None.

    A learner may have changed it, so it may be anything.
    """
    # Only ASCII is looked for, and UTF-16 merely puts zeros between its characters.
    plain = file.replace(b"\0", b"")
    if (found := _CALL.search(plain)) is None:
        return None
    digits = _BETWEEN_DIGITS.sub(b"", plain[found.end() : found.end() + _MAX_OUTLINE])
    try:
        packed = base64.b64decode(digits[: len(digits) // 4 * 4])
        start = zlib.decompressobj().decompress(packed, _MAX_OUTLINE)
        return json.loads(start.partition(b"\n")[0])
    except (ValueError, zlib.error, RecursionError):
        return None
