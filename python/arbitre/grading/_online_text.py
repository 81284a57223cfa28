"""The code that a learner typed or pasted in Moodle's editor."""

import html
import re
import textwrap
from html.parser import HTMLParser

from arbitre.grading._contents import MAX_TEXT_BYTES, defines_a_function, text_of
from arbitre.grading._entries import Entry

_BLOCKS = ("p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = ("title", "style", "script")

# Editors keep indentation with spaces that do not break, and leave marks of no width.
_PLAIN = str.maketrans({"\xa0": " ", "\u202f": " ", "\u2003": "    ", "\u200b": "", "\ufeff": ""})

# The editor's own button indents a paragraph by 30 or 40 pixels.
_INDENT = re.compile(r"(?:margin|padding)-left: ?(\d{1,3})px")

_MARKUP = re.compile(r"</(?:p|div|pre|span|code|li|td|h\d)>|<br ?/?>", re.I)
_STRAY = re.compile(
    r"""<(?!(?:/?[a-zA-Z][\w:-]{0,30}(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[\w#%.-]+))*\s*/?"""
    r"|!DOCTYPE[^<>]*|!--[^<>]*--)>)"
)

# A line that is indented, starts as a statement does, assigns, calls, or closes something.
_CODE_LIKE = re.compile(
    r"^(?:[\s@)\]}\"']|(?:def|class|import|from|if|for|while|try|with|return|assert)\b)"
    r"|=|\w[(\[]|\"\"\"|'''"
)

_STATEMENT = re.compile(r"^(?:print\(|\w+ ?= ?(?:\w+\()?input\()", re.M)


def is_online_text(entry: Entry) -> bool:
    return entry.suffix == ".html" and "onlinetext" in "/".join(entry.parts[-2:])


def code_of(entry: Entry, *, is_alone: bool) -> str:
    """Nothing if it is only a message. Beside a file, it must define a function to count."""
    page = re.sub(r"\r\n?", "\n", text_of(entry)) if entry.size <= MAX_TEXT_BYTES else ""
    # No character has so long a number, and reading it would take quadratic time.
    page = re.sub(r"&#(?=\d{9})", "&amp;#", page)
    body = page.partition("<body>")[2].rpartition("</body>")[0] or page
    source = _of_markup(page) if _is_markup(body) else _of_plain_text(body)
    is_code = defines_a_function(source) or (is_alone and _STATEMENT.search(source))
    return _without_message(source) if is_code else ""


def _is_markup(body: str) -> bool:
    """Code that was typed in a plain text area may itself print tags."""
    is_indented = (
        re.search(r"(?<!>)\n[ \t]+\w", body) and not re.match(r"\s*<", body) and "<pre" not in body
    )
    return not is_indented and _MARKUP.search(body) is not None


def _of_markup(page: str) -> str:
    reader = _Reader()
    try:
        # A "<" that starts no tag is text. HTMLParser takes quadratic time over unfinished ones.
        reader.feed(_STRAY.sub("&lt;", page) + "<p>")
    except (AssertionError, ValueError):
        return ""
    whole, preformatted, rest = (reader.text(kinds) for kinds in ((True, False), (True,), (False,)))
    # Around a block of code, the paragraphs are a message.
    return preformatted if preformatted.strip() and not defines_a_function(rest) else whole


def _of_plain_text(body: str) -> str:
    """Moodle exports what was typed in a plain text area as it is, "a<b" included."""
    is_escaped = re.search(r"&(?:lt|gt|nbsp|quot);", body) and "<" not in body
    return _tidied(html.unescape(body) if is_escaped else body)


def _tidied(source: str) -> str:
    return textwrap.dedent(source.translate(_PLAIN)).strip("\n") + "\n"


def _without_message(source: str) -> str:
    """A greeting before the code, or a signature after it, becomes a comment."""
    lines = source.split("\n")
    for order in (range(len(lines)), reversed(range(len(lines)))):
        for at in order:
            if lines[at].strip() and not lines[at].startswith("#"):
                if _CODE_LIKE.search(lines[at]):
                    break
                lines[at] = f"# {lines[at]}"
    return "\n".join(lines)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        # Each line's pieces, and whether it is preformatted.
        self._lines: list[tuple[list[str], bool]] = []
        self._pieces: list[str] = []
        self._indent = ""
        self._is_preformatted = self._is_unseen = self._follows_break = False

    def text(self, kinds: tuple[bool, ...]) -> str:
        lines = ("".join(pieces) for pieces, kind in self._lines if kind in kinds)
        return _tidied("\n".join(lines))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_unseen = tag in _UNSEEN
        if tag == "br":
            self._end_line()
        elif tag in _BLOCKS:
            self._end_block()
            self._is_preformatted = self._is_preformatted or tag == "pre"
            pixels = _INDENT.search(dict(attrs).get("style") or "")
            self._indent = " " * (int(pixels[1]) // 10) if pixels else ""
        self._follows_break = tag == "br" or tag in _BLOCKS

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen = False
        if tag in _BLOCKS:
            self._end_block()
            self._is_preformatted = self._is_preformatted and tag != "pre"
            self._indent, self._follows_break = "", True

    def handle_data(self, data: str) -> None:
        if self._is_unseen:
            return
        first, *others = data.removeprefix("\n" * self._follows_break).split("\n")
        self._follows_break = False
        self._pieces.append(first)
        for line in others:
            self._end_line()
            self._pieces.append(line)

    def _end_line(self) -> None:
        self._lines.append(([self._indent, *self._pieces], self._is_preformatted))
        self._pieces = []

    def _end_block(self) -> None:
        if "".join(self._pieces).strip(" \t"):
            self._end_line()
        self._pieces = []
