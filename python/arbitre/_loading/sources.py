"""A learner's files as source text. Nothing here runs or parses their Python."""

import contextlib
import itertools
import json
import re
import tokenize
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from arbitre._core import ArbitreError, excerpt
from arbitre._decoding import NOT_TEXT, decode
from arbitre._loading import imports
from arbitre._model.text import Text, pick, say

# A file may be much larger than its code, with a handout's data or a notebook's pictures.
MAX_BYTES = {".py": 20 << 20, ".ipynb": 50 << 20}
_MAX_CODE = 2 << 20

_HANDOUT = "arbitre.handout"
_HANDOUT_DATA = re.compile(r'''(\bload\(\s*""")([^"]*)("""\s*\))''')

_MAX_MODULES = 100

# How many paths are looked at, for all of a file's imports.
_MAX_LOOKUPS = 20_000

# A longer cell of text holds a picture.
_MAX_PROSE = 100_000

# A file of the notebook's folder, perhaps between quotes, or after "./" or Windows' ".\".
_BESIDE = r"""(?P<quote>["']?)(?:\.[/\\]{1,2})?(?P<module>\w+)"""
_RUN = re.compile(
    rf"^%run[ \t]+(?:-\w+[ \t]+)*{_BESIDE}(?:\.py|\.ipynb)?(?P=quote)[ \t]*(?:#.*)?$", re.M
)
_WRITEFILE = re.compile(
    rf"\A\s*%%(?:writefile|file)[ \t]+(?P<before>(?:-a|--append)[ \t]+)?{_BESIDE}\.py(?P=quote)"
    r"(?P<after>[ \t]+(?:-a|--append))?[ \t]*\n"
)


class UnreadableSourceError(ArbitreError):
    def __init__(self, reason: Text) -> None:
        super().__init__(pick(reason))
        self.reason = reason


@dataclass(frozen=True)
class Cell:
    """A notebook's cell, numbered from 1 among all cells, or a whole file, numbered 0."""

    file: str
    number: int
    source: str
    #: The execution count that a notebook shows beside it.
    count: int | None = None

    @property
    def key(self) -> str:
        """The file name that its code is compiled with."""
        return f"{self.file} [{self.number}]" if self.number else self.file


@dataclass(frozen=True)
class Source:
    """A file, and the learner's own modules that it imports."""

    cells: tuple[Cell, ...]
    modules: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)
    #: The notebook's Markdown and raw cells in which a function may be written.
    prose: tuple[Cell, ...] = ()
    #: The modules to which a notebook only adds. Their start is in a file beside it.
    extended: frozenset[str] = frozenset()

    @property
    def every_cell(self) -> list[Cell]:
        return [*self.cells, *(cell for cells in self.modules.values() for cell in cells)]


def read_program(name: str, data: bytes, beside: Callable[[str], bytes | None]) -> Source:
    """`beside` gives the bytes at a path from the file's folder, such as "../cards.py", if any."""
    main = _read(name, data)
    modules = dict(main.modules)
    for module in sorted(main.extended)[:_MAX_MODULES]:
        if (found := beside(f"{module}.py")) is not None:
            with contextlib.suppress(UnreadableSourceError):
                start = _read(f"{module}.py", found).cells
                # The file already holds the cells that were run before it was handed in.
                held = "".join(cell.source for cell in start)
                added = (own for own in modules[module] if own.source.strip() not in held)
                modules[module] = (*start, *added)
    written = [cell for cells in modules.values() for cell in cells]
    pending, tried = [("", cell) for cell in (*written, *main.cells)], {name}
    while pending:
        package, cell = pending.pop()
        for full_name, may_be_elsewhere in dict.fromkeys(imports.imported(cell.source, package)):
            if len(modules) >= _MAX_MODULES or len(tried) >= _MAX_LOOKUPS:
                return Source(main.cells, modules, main.prose)
            for module in itertools.accumulate(full_name.split(".")[:10], "{}.{}".format):
                for path in imports.paths(module, may_be_elsewhere, cell.file):
                    if module in modules or path in tried:
                        continue
                    tried.add(path)
                    if (found := beside(path)) is not None:
                        with contextlib.suppress(UnreadableSourceError):
                            modules[module] = _read(path, found).cells
                            pending += [(package_of(module, own), own) for own in modules[module]]
    return Source(main.cells, modules, main.prose)


def package_of(module: str, cell: Cell) -> str:
    return module if cell.file.endswith("/__init__.py") else module.rpartition(".")[0]


def _read(name: str, data: bytes) -> Source:
    is_named_notebook = name.lower().endswith(".ipynb")
    _refuse_above(name, len(data), MAX_BYTES[".ipynb" if is_named_notebook else ".py"])
    source = _with_newlines(decode(data, _legacy_encoding(data))).removesuffix("\x1a")
    if data.startswith(NOT_TEXT) or "\0" in source:
        raise UnreadableSourceError(say("check-not-source", file=excerpt(name)))
    # Go by the content, since people rename a notebook to .py, or a script to .ipynb.
    is_json = source.lstrip().startswith("{")
    if is_json and (is_named_notebook or '"nbformat"' in source):
        return _read_notebook(name, source)
    if is_named_notebook and not re.search(r"^def ", source, re.M):
        raise UnreadableSourceError(say("check-bad-notebook", file=excerpt(name)))
    source = _without_data(source) if _HANDOUT in source else source
    _refuse_above(name, len(source), _MAX_CODE)
    return Source((Cell(name, 0, source),))


def _refuse_above(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise UnreadableSourceError(say("check-too-big", file=excerpt(name), limit=limit >> 20))


def _without_data(code: str) -> str:
    """A handout's data is no code. The lines that follow it keep their numbers."""

    def emptied(call: re.Match[str]) -> str:
        is_last = len(code) - call.end() <= 1
        return call[1] + "..." + "\n" * (0 if is_last else call[2].count("\n")) + call[3]

    return _HANDOUT_DATA.sub(emptied, code)


def _legacy_encoding(data: bytes) -> str:
    """What a `# coding:` line declares, or else Windows-1252."""
    lines = data[:1000].decode("ascii", "ignore").encode().splitlines(keepends=True)
    try:
        declared, _ = tokenize.detect_encoding(iter(lines).__next__)
    except SyntaxError:
        return "cp1252"
    # UTF-8 is always considered, and editors that declare Latin-1 write Windows-1252.
    return "cp1252" if declared in ("utf-8", "iso-8859-1") else declared


def _with_newlines(source: str) -> str:
    return source.replace("\r\n", "\n").replace("\r", "\n")


def _read_notebook(name: str, source: str) -> Source:
    try:
        notebook = json.loads(source)
        # Before version 4 of the format, the cells were in worksheets.
        sheets = notebook.get("worksheets", [notebook])
        saved = (cell for sheet in sheets for cell in sheet["cells"])
        written = [
            (cell.get("cell_type") == "code", _cell(name, number, cell))
            for number, cell in enumerate(saved, 1)
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnreadableSourceError(say("check-bad-notebook", file=excerpt(name))) from None
    codes = [cell for is_code, cell in written if is_code]
    if _HANDOUT in source:
        codes = [replace(cell, source=_without_data(cell.source)) for cell in codes]
    _refuse_above(name, sum(len(cell.source) for cell in codes), _MAX_CODE)

    cells, modules, extended = [], dict[str, tuple[Cell, ...]](), set[str]()
    for cell in codes:
        if magic := _WRITEFILE.match(cell.source):
            blank = "\n" * magic[0].count("\n")
            module, adds = magic["module"], magic["before"] or magic["after"]
            earlier = modules.get(module, ()) if adds else ()
            if adds and module not in modules:
                extended.add(module)
            elif not adds:
                extended.discard(module)
            modules[module] = (*earlier, replace(cell, source=blank + cell.source[magic.end() :]))
        else:
            cells.append(replace(cell, source=_RUN.sub(r"from \g<module> import *", cell.source)))
    prose = [cell for is_code, cell in written if not is_code and "def" in cell.source]
    prose = [own for own in prose if len(own.source) < _MAX_PROSE]
    return Source(tuple(cells), modules, tuple(prose), frozenset(extended))


def _cell(file: str, number: int, saved: Mapping[str, Any]) -> Cell:
    count = saved.get("execution_count", saved.get("prompt_number"))
    lines = saved.get("source", saved.get("input", ""))
    # The oldest notebooks list their lines without their ends.
    is_bare = "input" in saved and type(lines) is list and not any("\n" in own for own in lines)
    source = _with_newlines(("\n" if is_bare else "").join(lines))
    return Cell(file, number, source, count if type(count) is int and count > 0 else None)
