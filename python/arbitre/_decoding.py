"""Text as people save it: UTF-8, UTF-16, UTF-32 or Windows-1252."""

import codecs
import json
import math

# Zip (xlsx, ods, docx), old Office, PDF, RTF and gzip.
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rt", b"\x1f\x8b")

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """The text of a whole file. `legacy` is the encoding to consider besides Unicode's."""
    from charset_normalizer import from_bytes

    # The library's scores are made for prose, and misread code with a few symbols in it. So none
    # is used: a wrong reading inflates the text, and the shortest in UTF-8 is the right one.
    encodings = ["utf_8", *(_WIDE if b"\0" in data else [legacy])]
    readings = from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    texts = [str(reading) for reading in readings] or [data.decode("cp1252", "replace")]
    return min(texts, key=lambda text: len(text.encode(errors="replace")))


def encoding_of(data: bytes) -> tuple[bytes, str] | None:
    """The byte order mark and the encoding that give `data` back from its text, if any do."""
    whole = decode(data)
    for encoding in ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        for mark in (b"", "\ufeff".encode(encoding, "ignore")):
            if mark + whole.encode(encoding, "replace") == data:
                return mark, encoding
    return None


def stream_decoder(start: bytes) -> codecs.IncrementalDecoder:
    """The decoder for a stream that starts with these four bytes or more.

    charset-normalizer needs the whole text, and a stream's first accent may come at any time.
    So any byte that is not UTF-8 is read as Windows-1252 when it arrives.
    """
    encoding = json.detect_encoding(start)
    errors = or_windows_1252() if encoding.startswith("utf-8") else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def or_windows_1252() -> str:
    """The `errors` with which a decoder reads as Windows-1252 the bytes that it would refuse."""
    codecs.register_error("arbitre-1252", _read_as_windows_1252)
    return "arbitre-1252"


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
