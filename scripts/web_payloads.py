"""Run under Pyodide: writes the archives that the page's Workers start from, and its lessons.

Only the Python that will run them can compile the modules, which halves a Worker's start.
"""

import importlib.util
import io
import json
import marshal
import sys
import zipfile
from pathlib import Path

import arbitre
from arbitre._exercises import starters
from arbitre._model.text import LANGUAGES
from arbitre._web import learner, requests, teacher

PACKAGE = Path(arbitre.__path__[0])

# What a copy for a class does without. The starters hold their own solutions.
_TEACHERS = (
    *("_exercises/starters/", "grading/", "_render/pages/", "_render/templates/"),
    *("_web/teacher.py", "_bundled/jinja2", "_bundled/markupsafe"),
)

# The first are seldom needed, and a handout reads the source of the second.
_LEFT_AS_SOURCE = ("_bundled/fissix/", "_exercises/starters/")


def lessons() -> list[dict[str, object]]:
    requests.clear()
    made = []
    for lang in LANGUAGES:
        arbitre.set_language(lang)
        for name in starters.NAMES:
            made.append({**teacher.open_assignment(name)["lesson"], "starter": name})
    return made


def compiled(source: bytes, path: str) -> bytes:
    """A .pyc file that stands without its source."""
    code = compile(source, path, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def standard_library() -> bytes:
    """Not deflated, as the whole archive will be. The modules that are in use now are compiled."""
    path = next(own for own in sys.path if own.endswith(".zip"))
    used = {getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values()}
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(written := io.BytesIO(), "w") as new:
        for name in old.namelist():
            if name.endswith(".py") and f"{path}/{name}" in used:
                new.writestr(
                    zipfile.ZipInfo(f"{name}c"), compiled(old.read(name), f"{path}/{name}")
                )
            else:
                new.writestr(zipfile.ZipInfo(name), old.read(name))
    return written.getvalue()


def package(*, for_teacher: bool) -> dict[str, bytes]:
    files = {}
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE).as_posix()
        is_unused = name.startswith(("_cli/", "_core/")) or "__pycache__" in name
        if path.is_file() and not is_unused and name.startswith(_TEACHERS) == for_teacher:
            if path.suffix == ".py" and not name.startswith(_LEFT_AS_SOURCE):
                files[f"{path}c"] = compiled(path.read_bytes(), str(path))
            else:
                files[str(path)] = path.read_bytes()
    return files


def archive(files: dict[str, bytes]) -> bytes:
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def main(pyodide: Path, folder: Path) -> None:
    made = lessons()
    (folder / "lessons.json").write_text(json.dumps(made))
    # A check imports the last of the modules that are worth compiling.
    learner.check(str(made[0]["data"]), "work.py", str(made[0]["code"]), 0)
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    runtime = {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        "python_stdlib.zip": standard_library(),
    }
    (folder / "python.bin").write_bytes(archive(runtime | package(for_teacher=False)))
    (folder / "teacher.bin").write_bytes(archive(package(for_teacher=True)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
