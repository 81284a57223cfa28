"""In the worker: a notebook's cell as plain Python, line for line.

IPython has a transformer for this, but a browser has no IPython, and a notebook must be read
in the same way everywhere. The tests check that the two agree.
"""

import re
import textwrap
from collections.abc import Iterator

# Magics that only run the Python that they are given.
_AROUND_A_CELL = re.compile(r"\A(?:\s*%%(?:time|capture|prun)\b.*)+")
_AROUND_A_LINE = re.compile(r"^([ \t]*)%time[ \t]+", re.M)

# This one runs its cell as the body of a function, whose variables are its own.
_TIMED = re.compile(r"\A(\s*)%%timeit\b.*")

_MARKS = re.compile(r"^[ \t]*[%!?]|=[ \t]*[%!]|\?[ \t]*$|\A(?:[ \t]*\n)*[ \t]+\S|^>>>|^In \[", re.M)

# Each is the prompt that shows a pasted session, and then all the prompts of that session.
_PROMPTS = [
    (re.compile(r">>>( |$)"), re.compile(r"^(>>>|\.\.\.)( |$)", re.M)),
    (re.compile(r"In \[\d+\]: "), re.compile(r"^(In \[\d+\]: |[ \t]*\.{3,}: ?)", re.M)),
]

_REST = r"(?:\\\n|.)*"
_COMMAND = re.compile(rf"([ \t]*)(?:[%!?]{_REST}|[\w.*\[\]-]+\?\??[ \t]*$)", re.M)

# The pieces of a statement that tell where it ends, and the command that it may assign.
_PIECES = re.compile(
    r"""#.*|\\\n|[\n(\[{)\]}]|[=!<>]=|("{3}|'{3})(?:\\[\s\S]|[^\\])*?(?:\1|\Z)"""
    rf"""|(["'])(?:\\[\s\S]|[^\\\n])*?(?:\2|$)|(?P<assigned>=[ \t]*(?:!|%\w){_REST})""",
    re.M,
)

_NOTHING = "get_ipython().run()"


def as_python(code: str) -> str:
    """Other magics and shell escapes become calls of `get_ipython`, which do nothing."""
    code = _AROUND_A_CELL.sub(lambda found: "\n" * found[0].count("\n"), code)
    if timed := _TIMED.match(code):
        body = textwrap.indent(as_python(code[timed.end() :]), "    ")
        return f"{timed[1]}def timeit_cell():{body}" if body.strip() else ""
    code = _AROUND_A_LINE.sub(r"\1", code)
    if not _MARKS.search(code):
        return code
    if all(line.lstrip().startswith(("%", "!", "#")) for line in code.split("\n") if line.strip()):
        return ""
    code = _without_prompts(code)
    return "" if code.lstrip().startswith("%%") else "".join(_statements(code))


def _without_prompts(code: str) -> str:
    """Code that was pasted may also be indented as a whole."""
    first = next(line for line in code.split("\n") if line.strip())
    indent = first.removesuffix(first.lstrip(" \t"))
    code = re.sub(f"(?m)^{indent}", "", code)
    start = code.lstrip().split("\n", 2)[:2]
    for sign, prompts in _PROMPTS:
        if any(map(sign.match, start)):
            code = prompts.sub("", code)
    return code


def _statements(code: str) -> Iterator[str]:
    at = 0
    while at < len(code):
        if command := _COMMAND.match(code, at):
            yield command[1] + _NOTHING + "\n" * command[0].count("\n")
            at = command.end()
            continue
        depth, end = 0, len(code)
        for piece in _PIECES.finditer(code, at):
            depth += (piece[0] in "([{") - (piece[0] in ")]}")
            if depth <= 0 and piece["assigned"]:
                yield f"{code[at : piece.start()]}= {_NOTHING}" + "\n" * piece[0].count("\n")
                at = piece.end()
            elif depth <= 0 and piece[0] == "\n":
                end = piece.end()
                break
        yield code[at:end]
        at = end
