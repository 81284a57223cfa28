"""The files that `arbitre grade` writes."""

import functools
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from arbitre._cli import usage
from arbitre._core import ArbitreError, excerpt, text

if TYPE_CHECKING:
    from arbitre.grading import Gradebook

# The quickest come first, so that a second Ctrl-C costs the least.
_KINDS = ("totals", "moodle", "gradescope", "csv", "html", "feedback")
_TABLES = ("totals", "moodle", "csv")


def prepared(options: Mapping[str, Any], source: Path, overrides: Path | None) -> dict[str, Path]:
    """Each one's path. What cannot be written is refused now, before the marking."""
    from arbitre.grading import _feedback, _writing

    outputs = {
        kind: (_writing.read_csv_path if kind in _TABLES else _writing.read_path)(
            f"--{kind}", options[kind]
        )
        for kind in _KINDS
        if options[kind] is not None
    }
    places = {_identity(path) for path in outputs.values()}
    if len(places) < len(outputs):
        raise usage.Misuse(text("cli-same-output"), click.get_current_context())
    for path in (source, overrides):
        if path is not None and os.path.isfile(path) and _identity(path) in places:  # noqa: PTH113
            raise ArbitreError(text("grade-is-an-input", name=excerpt(str(path))))
    for kind, path in reversed(outputs.items()):
        if kind == "feedback" and not _feedback.is_zip(path):
            _writing.make_folder(path)
        else:
            _writing.refuse_unwritable(path, is_zip=kind == "feedback")
    return outputs


def _identity(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def write(book: "Gradebook", outputs: Mapping[str, Path], out_of: int) -> list[ArbitreError]:
    """Tries every one, whatever became of the others, and says which failed."""
    on_scale: dict[str, Callable[..., object]] = {
        "totals": book.to_totals,
        "gradescope": book.to_gradescope,
        "csv": book.to_csv,
        "html": book.to_html,
        "feedback": book.write_feedback,
    }
    writers = {kind: functools.partial(own, out_of=out_of) for kind, own in on_scale.items()}
    errors, faults = [], []
    for kind, path in outputs.items():
        try:
            (book.to_moodle if kind == "moodle" else writers[kind])(path)
        except ArbitreError as error:
            errors.append(error)
        except Exception as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return errors
