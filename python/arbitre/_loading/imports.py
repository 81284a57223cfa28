"""Which files an import may mean, among a learner's own."""

import ast
import re
import sys
from collections.abc import Iterator

_FROM = re.compile(
    r"^[ \t]*from[ \t]+(?![ \t])(\.{0,20})(\w[\w.]{0,200}|)"
    r"[ \t]+import[ \t]*(\([\w\s,]*\)|[\w \t,]*)",
    re.M,
)
_IMPORT = re.compile(r"^[ \t]*import[ \t]+([\w \t,.]+)", re.M)

_MAX_NAME = 200


def imported(source: str, package: str) -> Iterator[tuple[str, bool]]:
    """The full name of all that may be a module, and whether it may lie in another folder."""
    moves = "sys.path" in source
    for names in _IMPORT.findall(source):
        for name in _names(names):
            yield name, moves or "." in name
    for dots, name, items in _FROM.findall(source):
        base = absolute(name, len(dots), package)
        if base:
            yield base, moves or "." in base or len(dots) > 1
        for item in _names(items.strip("()")):
            yield f"{base}.{item}".lstrip("."), True


def absolute(name: str, level: int, package: str) -> str:
    """The module that `from ..name` means. Dots that lead out of all packages are dropped."""
    parents = package.split(".")[: max(package.count(".") + 2 - level, 0)] if level else []
    return ".".join(filter(None, [*parents, name]))


def paths(name: str, may_be_elsewhere: bool, importer: str) -> Iterator[str]:
    """Where a module may be, from the main file's folder. `importer` is the importing file."""
    if len(name) > _MAX_NAME or not all(name.split(".")):
        return
    roots = ["", importer[: importer.rfind("/") + 1]]
    if may_be_elsewhere and name.partition(".")[0] not in (*sys.stdlib_module_names, "arbitre"):
        roots += ["../", "../../", "src/", "../src/"]
    for root in dict.fromkeys(roots):
        stem = root + name.replace(".", "/")
        yield from (f"{stem}.py", f"{stem}.ipynb", f"{stem}/__init__.py")


def _names(listed: str) -> list[str]:
    return [name.split()[0] for name in listed.split(",") if name.strip()]


def make_absolute(statement: ast.stmt, package: str) -> None:
    """Rewrite relative imports, since a file that is checked alone is in no package."""
    for node in ast.walk(statement):
        if isinstance(node, ast.ImportFrom) and node.level:
            node.module, node.level = absolute(node.module or "", node.level, package), 0
            if not node.module:
                # `from . import cards` is then `import cards`.
                node.__class__ = ast.Import  # type: ignore[assignment]
