"""Puts the learners' pages in a folder, or in the zip that Moodle imports."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.display import renderer
from arbitre._model.text import pick
from arbitre.grading import _earlier, _writing
from arbitre.grading._matching import listed

#: Ends the teacher's page, which may lie among those of the learners.
CLASS_PAGE = b"<!-- class -->\n"


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112 (never raises)


def write_folder(
    folder: Path, learners: Sequence[str], page: Callable[[str], bytes]
) -> dict[str, Path]:
    """Earlier pages that are not written again, the same, move to a folder beside it."""
    _writing.make_folder(folder)
    paths = {own: folder / name for own, name in _writing.file_names(learners, ".html").items()}
    pages = {path: page(learner) for learner, path in paths.items()}
    errors = []
    try:
        with _writing.os_errors_explained(folder):
            _set_aside(folder, pages)
    except ArbitreError as error:
        errors.append(error)
    for path, content in pages.items():
        try:
            _writing.write(path, content)
        except ArbitreError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return paths


def _set_aside(folder: Path, pages: Mapping[Path, bytes]) -> None:
    generator = renderer("pages").GENERATOR.encode()
    stale = []
    for path in sorted(own for own in folder.glob("*.html") if own.is_file()):
        content = path.read_bytes()
        is_learners = generator in content[:1000] and not content.endswith(CLASS_PAGE)
        if content != pages[path] if path in pages else is_learners:
            stale.append(path)
    if stale:
        aside = _earlier.free_name(folder.resolve(), is_folder=True)
        aside.mkdir()
        for path in stale:
            path.rename(aside / path.name)
        name, kept = excerpt(str(folder)), excerpt(aside.name)
        _earlier.tell(text("grade-pages-moved", name=name, kept=kept, count=len(stale)))


def write_zip(
    path: Path,
    learners: Sequence[str],
    page: Callable[[str], bytes],
    participants: Mapping[str, Sequence[tuple[str, str]]],
) -> dict[str, Path]:
    """Each member of a team has the team's page. One whom Moodle cannot know has no folder."""
    unknown = _writing.file_names([own for own in learners if own not in participants], ".html")
    paths, buffer = {}, io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for learner in learners:
            names = [_moodle_name(*own) for own in participants.get(learner, ())]
            names, content = names or [unknown[learner]], page(learner)
            paths[learner] = path / names[0]
            for name in names:
                # With no date of its own, the same pages make the same zip.
                member = zipfile.ZipInfo(name)
                member.external_attr = 0o644 << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    _writing.write(path, buffer.getvalue(), is_zip=True)
    if unknown:
        names = [pick(name) for name in listed(list(unknown))]
        _earlier.tell(text("grade-not-importable", name=excerpt(str(path)), names=names))
    return paths


def _moodle_name(name: str, number: str) -> str:
    """Moodle takes what follows the first underscore for the number."""
    plain = re.sub(r"[^\w ()'’.-]|_", " ", name)[:80].strip(" .") or "Participant"
    return f"{plain}_{number}_assignsubmission_file/retour.html"
