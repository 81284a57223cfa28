"""Builds SVG markup. Text is always escaped, and a repeated shape is defined only once."""

import base64
import hashlib
import html
import re
import string
from collections.abc import Mapping
from dataclasses import dataclass, field

from arbitre._render.pictures.colours import INK

FONT = "Arial,Helvetica,sans-serif"

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Shape:
    """Markup, and the definitions that it refers to, by id."""

    markup: str = ""
    defs: Mapping[str, str] = field(default_factory=dict)


def printable(text: str) -> str:
    """Replace the characters that XML forbids with their backslash escapes."""
    return _NOT_XML.sub(lambda found: ascii(found[0])[1:-1], text)


def escape(text: str) -> str:
    """Escape text for HTML or XML."""
    return html.escape(printable(text))


def join(*shapes: Shape | str) -> Shape:
    """Shapes from back to front. A string is text, never markup."""
    parts = [Shape(escape(shape)) if isinstance(shape, str) else shape for shape in shapes]
    defs = {name: markup for part in parts for name, markup in part.defs.items()}
    return Shape("".join(part.markup for part in parts), defs)


def tag(name: str, /, *children: Shape | str, **attributes: str | float | None) -> Shape:
    """An element. `stroke_width=2` is stroke-width="2", and None leaves an attribute out."""
    opening = name + "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    inside = join(*children)
    markup = f"<{opening}>{inside.markup}</{name}>" if inside.markup else f"<{opening}/>"
    return Shape(markup, inside.defs)


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"


def use(shape: Shape, x: float = 0, y: float = 0, **attributes: str | float | None) -> Shape:
    """A <use> reference to a shape, so that repeating the shape costs only a few bytes.

    The id comes from the markup, so two files pasted into one page agree on every id.
    """
    digest = hashlib.blake2s(shape.markup.encode(), digest_size=5).digest()
    name = base64.b32encode(digest).decode().translate(_LETTERS_ONLY)
    copy = tag("use", href=f"#{name}", x=x or None, y=y or None, **attributes)
    if shape.markup.count("<") == 1 and shape.markup.endswith("/>"):
        definition = f'{shape.markup[:-2]} id="{name}"/>'
    else:
        definition = f'<g id="{name}">{shape.markup}</g>'
    return Shape(copy.markup, {**shape.defs, name: definition})


# An id may not start with a digit.
_LETTERS_ONLY = str.maketrans("234567", "abcdef")


def move(shape: Shape, x: float, y: float, scale: float = 1) -> Shape:
    """A shape, translated and scaled. Unlike `use`, this adds no definition."""
    scaling = f"scale({scale:.3g})" if scale != 1 else ""
    return tag("g", shape, transform=f"translate({_value(x)} {_value(y)}){scaling}")


def path(outline: str, fill: str | None = None, **attributes: str | float | None) -> Shape:
    """A path. Without `fill`, it inherits the fill of its parent or of the <use>."""
    return tag("path", d=outline, fill=fill, **attributes)


def box(width: float, height: float, radius: float, **attributes: str | float | None) -> Shape:
    """A rounded rectangle centred on the origin."""
    corner = {"x": -width / 2, "y": -height / 2}
    return tag("rect", **corner, width=width, height=height, rx=radius, **attributes)


def label(
    text: str, size: float, fill: str | None = INK, x: float = 0, y: float = 0, **more: str | float
) -> Shape:
    """Bold text centred on a point. The baseline is computed, as some viewers cannot centre."""
    baseline = round(y + 0.36 * size, 1)
    return tag("text", text, x=x or None, y=baseline, font_size=size, fill=fill, **more)


def text_width(text: str, size: float) -> float:
    """A little more than the width of a text, in any common sans-serif font."""
    return size * sum(map(_ems, text))


def _ems(char: str) -> float:
    if char in " \xa0.,:;'()!fijlrtI":
        return 0.34
    return 1 if char in "mwMW…@%" or char >= "\u2e80" else 0.66


def pill(text: str, fill: str, ink: str, size: float = 11, width: float | None = None) -> Shape:
    """A word on a rounded background, centred on the origin."""
    width = width or round(text_width(text, size) + size)
    return join(box(width, size + 7, 4, fill=fill), label(text, size, ink))


def viewport(width: float, height: float, *children: Shape, **attributes: str) -> Shape:
    """An <svg> element. Its text is bold and centred unless it says otherwise."""
    return tag(
        "svg",
        *children,
        **attributes,
        width=width,
        height=height,
        viewBox=f"0 0 {_value(width)} {_value(height)}",
        font_family=FONT,
        font_weight="bold",
        text_anchor="middle",
    )


def definitions(defs: Mapping[str, str]) -> Shape:
    """The <defs> element for these definitions, if there are any."""
    return tag("defs", Shape("".join(defs.values()))) if defs else Shape()


def document(shape: Shape, width: float, height: float, *head: Shape) -> str:
    """The text of an SVG file."""
    parts = (*head, definitions(shape.defs), shape)
    return viewport(width, height, *parts, xmlns="http://www.w3.org/2000/svg").markup


def with_short_ids(file: str) -> str:
    """Shorten a file's ids. This is safe in an <img>, where they cannot clash with others."""
    ids: dict[str, int] = {}

    def shorten(found: re.Match[str]) -> str:
        number = ids.setdefault(found[2], len(ids))
        return f"{found[1]}{string.ascii_letters[number % 52]}{number // 52 or ''}"

    # A quote in text is always escaped, so these can only be attributes.
    return re.sub(r'( id="| href="#)(\w+)', shorten, file)


def for_old_readers(file: str) -> str:
    """The same file in SVG 1.1, which word processors need and browsers do not."""
    file = file.replace("<svg ", '<svg xmlns:xlink="http://www.w3.org/1999/xlink" ', 1)
    return file.replace("<use href=", "<use xlink:href=")
