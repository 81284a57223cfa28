"""The one way from a value to its display, which is imported only when first needed."""

import importlib
from typing import Any


def renderer(name: str) -> Any:
    """A module of the render layer, such as "text" or "pictures"."""
    return importlib.import_module(f"arbitre._render.{name}")


class Displayed:
    """What reads as text, and shows as a picture in a notebook."""

    def describe(self, lang: str | None = None) -> str:
        """All of it, in text."""
        return str(renderer("text").describe(self, lang))

    def svg(self, lang: str | None = None) -> str:
        """The picture that a notebook shows, as the text of an SVG file."""
        return str(renderer("pictures").draw(self, lang).svg())

    def _repr_html_(self) -> str:
        return str(renderer("pictures").draw(self, None).html())

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        return dict(renderer("pictures").draw(self, None).bundle())
