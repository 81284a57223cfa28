"""The starter notebooks. Each is kept as Markdown, whose `python` blocks are its code cells."""

import json
import re
from collections.abc import Iterator
from importlib import resources

NAMES = ("poker", "421", "wall")

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def starter(name: str, lang: str) -> str:
    """The text of an .ipynb file that has not been run."""
    source = resources.files(__name__).joinpath(f"{name}.{lang}.md").read_text("utf-8")
    cells = [{**cell, "id": f"cell-{at}"} for at, cell in enumerate(_cells(source), start=1)]
    notebook = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    # Use Jupyter's own formatting, so that saving the notebook again changes no line.
    return json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _cells(source: str) -> Iterator[dict[str, object]]:
    for at, part in enumerate(re.split(r"^```python\n(.*?)^```$", source, flags=re.M | re.S)):
        if at % 2:
            yield {**_cell("code", part), "execution_count": None, "outputs": []}
        else:
            sections = re.split(r"^(?=## )", part, flags=re.M)
            yield from (_cell("markdown", section) for section in sections if section.strip())


def _cell(kind: str, source: str) -> dict[str, object]:
    return {"cell_type": kind, "metadata": {}, "source": source.strip().splitlines(keepends=True)}
