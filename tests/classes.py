"""Classes to mark, built in a folder or a zip."""

import io
import json
import os
import zipfile

import pytest

import arbitre
from learners import source

# The quickest check there is: 421 without its 30,000 longer lists.
QUICK = {"exercises": "dice421.sort", "skip": "lists"}

RIGHT = source("rolls").partition("\n\n\ndef force")[0] + "\n"
WRONG = RIGHT.replace("if b == 1:", "if False:")


def doing(*lines):
    """A right solution that first runs these lines at each call."""
    body = "".join(f"    {line}\n" for line in lines)
    return RIGHT.replace("def sort(rolls):\n", f"def sort(rolls):\n{body}")


def notebook(*cells):
    """All its cells have the same id, as copied cells do.

    A cell is its code, or a pair of its execution count, or "markdown", and its source.
    """
    made = []
    for cell in cells:
        count, text = cell if isinstance(cell, tuple) else (None, cell)
        kind = {"cell_type": "code", "execution_count": count, "outputs": []}
        kind = {"cell_type": count} if isinstance(count, str) else kind
        made.append({**kind, "id": "same", "metadata": {}, "source": text})
    return json.dumps({"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def folder(place, files):
    for name, content in files.items():
        path = place / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return place / "class"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def archive(place, files):
    (place / "class.zip").write_bytes(zipped(files))
    return place / "class.zip"


def statuses(book):
    assert len({row.learner for row in book.rows}) == len(book.rows)
    return {row.learner: row.status for row in book.rows}


def need_sandbox(place):
    """`.ci/run` sets ARBITRE_TEST_SANDBOX, so that there these tests cannot skip."""
    try:
        arbitre.grade(folder(place / "probe", {"a.pdf": "x"}), sandbox=True)
    except arbitre.ArbitreError:
        if os.environ.get("ARBITRE_TEST_SANDBOX"):
            raise
        pytest.skip("bubblewrap is not installed, or cannot make a sandbox here")
