"""What a file's text shows at a glance. No time limit applies here, so every pass is linear."""

import codecs
import contextlib
import re
from collections.abc import Mapping

from arbitre._decoding import NOT_TEXT, decode
from arbitre.grading._entries import Entry, Parts, UnreadableError

MAX_TEXT_BYTES = 2 << 20

# Python that was saved under an editor's or a browser's default ending.
_MAYBE_CODE = ("", ".txt", ".pyw", ".json")

# The start of a line, in a script or in a notebook's raw JSON.
_LINE = r"""(?:^|["\r\n]|\\n)"""
_IMPORT = re.compile(
    rf"{_LINE}[ \t]*(?:(?:from|%run)[ \t]+\.{{0,9}}(\w+)|import[ \t]+(\w[\w., ]{{0,200}}))"
)
_DEFINITION = re.compile(rf"{_LINE}def[ \t]+(\w+)")
_WHOLE_PROGRAM = re.compile(r"\b(main|input)\s*\(")
_FILE_NAME = re.compile(r"(?<![\w-])[\w-]+\.\w+")

# How the usual languages bring in another file: by a path in quotes, or by the names of modules.
_BY_PATH = re.compile(
    r"\b(?:include|require|import|from|source|load|dofile|open|fopen|readFile)\w*"
    r"[\s(]*[\"'`]([^\"'`\n]{1,200})"
)
_BY_NAME = re.compile(
    r"(?:^|;)[ \t]*(?:pub )?(?:import|from|mod|uses?|source|\.)[ \t]+([\w./:, \t-]{1,200})",
    re.MULTILINE,
)


def text_of(entry: Entry) -> str:
    """Its start, if it is long. It is empty if the file is not text, or cannot be read."""
    with contextlib.suppress(UnreadableError):
        data = entry.read()[:MAX_TEXT_BYTES]
        return "" if data.startswith(NOT_TEXT) else decode(data)
    return ""


def is_copy(parts: Parts, entry: Entry, lent: Mapping[Parts, bytes]) -> bool:
    """Whether it is a lent file, unchanged but for the line ends that an editor may give it."""
    originals = [lent[parts[at:]] for at in range(len(parts)) if parts[at:] in lent]
    with contextlib.suppress(UnreadableError):
        return any(_lines(entry.read()) == _lines(original) for original in originals)
    return False


def _lines(data: bytes) -> bytes:
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").rstrip()


def ending_by_content(entry: Entry) -> str:
    """The ending that a script or a notebook should have had, if its own hides what it is."""
    source = text_of(entry) if entry.suffix in _MAYBE_CODE else ""
    if source.lstrip().startswith("{"):
        return ".ipynb" if '"cells"' in source and '"cell_type"' in source else ""
    return ".py" if defines_a_function(source) else ""


def defines_a_function(source: str) -> bool:
    return re.search(r"(?:^|[\r\n])def[ \t]+\w+[ \t]*\(", source) is not None


def has_entry_point(program: bytes) -> bool:
    return re.search(rb"\bmain\s*\(", program) is not None


def imported_names(source: str) -> list[str]:
    """The modules that Python code seems to import."""
    lists = (one or several for one, several in _IMPORT.findall(source))
    return [name for names in lists for name in re.findall(r"(?:^|,) *(\w+)", names)]


def named_files(source: str) -> list[str]:
    return _FILE_NAME.findall(source)


def brought_in(source: str) -> set[str]:
    """The stems of the files that a program in any language seems to use."""
    paths = [path.rpartition("/")[2] for path in _BY_PATH.findall(source)]
    modules = re.findall(r"[\w-]+", " ".join(_BY_NAME.findall(source)))
    return {*paths, *(path.rpartition(".")[0] for path in paths), *modules}


def offered(source: str) -> set[str]:
    """The functions that it defines. Two answers to one exercise tend to have one in common."""
    # Any program may have a `main`, so that counts only where nothing says more.
    functions = set(_DEFINITION.findall(source)) - {"main", "test"}
    return functions or set(_WHOLE_PROGRAM.findall(source))
