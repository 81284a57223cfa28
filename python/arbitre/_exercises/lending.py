"""The teacher's files that a learner's code may import or open."""

import contextlib
import importlib
import os
import sys
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TypeAlias

from arbitre._code import frames
from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.arguments import MAX_NAMES, bad_value, read_items, wrong_type

#: The contents of each file, by its path from the folder of a learner's own file.
Lent: TypeAlias = dict[tuple[str, ...], bytes]

MAX_BYTES = 16 << 20


def read_lent(given: object, folder: Path, solutions: Collection[Path]) -> tuple[Lent, list[Path]]:
    """A path inside `folder` keeps its place there, and any other only its last name."""
    lent, places, room = Lent(), dict[tuple[str, ...], Path](), MAX_BYTES
    for item in read_items("lend", given):
        if not isinstance(item, str | os.PathLike):
            raise wrong_type("lend", item, text("assignment-want-files"))
        top = Path(os.path.abspath(folder / os.path.expanduser(item)))  # noqa: PTH100, PTH111
        base = folder if top.is_relative_to(folder) else top.parent
        for path in _files(top):
            parts, name = path.relative_to(base).parts, excerpt(str(path))
            if places.get(parts) == path:
                continue
            if parts in places:
                raise bad_value("lend", "assignment-lent-twice", name=excerpt("/".join(parts)))
            lent[parts], places[parts] = _read(path, room), path
            if any(own.exists() and path.samefile(own) for own in solutions):
                raise bad_value("lend", "assignment-lends-solution", name=name)
            room -= len(lent[parts])
            if room < 0 or len(lent) > MAX_NAMES:
                limits = {"count": MAX_NAMES, "size": MAX_BYTES >> 20}
                raise bad_value("lend", "assignment-lends-too-much", name=name, **limits)
    return lent, list(places.values())


def _files(path: Path) -> Iterator[Path]:
    """The file itself, or those of a folder that are neither hidden nor Python's caches."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        yield path
        return
    for place, folders, names in os.walk(path):
        folders[:] = sorted(own for own in folders if own[0] != "." and own != "__pycache__")
        yield from (Path(place, name) for name in sorted(names) if name[0] != ".")


def _read(path: Path, room: int) -> bytes:
    name = excerpt(str(path))
    if not os.path.isfile(path):  # noqa: PTH113
        raise bad_value("lend", "assignment-no-lent-file", name=name)
    try:
        with path.open("rb") as file:
            return file.read(room + 1)
    except OSError as error:
        raise bad_value(
            "lend", "cli-file-unreadable", name=name, reason=error.strerror or ""
        ) from None


def modules_to_lend(modules: Iterable[str], solutions: Collection[Path]) -> Lent:
    """The teacher's own, among the modules of the classes that inputs and answers are made of."""
    lent = Lent()
    for name in modules:
        file = getattr(sys.modules.get(name), "__file__", None) or ""
        if Path(os.path.abspath(file)) in solutions:  # noqa: PTH100
            raise bad_value("exercises", "grade-class-beside-reference", module=name)
        if file.endswith(".py") and frames.is_learners(file):
            depth = name.count(".") + 1 + (Path(file).stem == "__init__")
            lent[Path(file).parts[-depth:]] = Path(file).read_bytes()
    return lent


def write_lent(lent: Lent, folder: Path) -> None:
    """Put a handout's files where its learner's code finds them. One that is there is kept."""
    for parts, data in lent.items():
        path = folder.joinpath(*parts)
        if ".." in parts or not all(parts):
            raise ArbitreError(text("handout-damaged"))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.suppress(FileExistsError), path.open("xb") as file:
                file.write(data)
        except OSError as error:
            name, reason = excerpt(str(path)), error.strerror or ""
            raise ArbitreError(text("handout-cannot-lend", name=name, reason=reason)) from None
    if lent:
        place = os.path.abspath(folder)  # noqa: PTH100
        sys.path += [place] * (place not in sys.path)
        importlib.invalidate_caches()
