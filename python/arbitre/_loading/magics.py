"""In the worker: a notebook's cell as plain Python, line for line."""

import re
from typing import Any

# Magics that only run the Python that they are given.
_AROUND_A_CELL = re.compile(r"\A(?:\s*%%(?:time|timeit|capture|prun)\b.*)+")
_AROUND_A_LINE = re.compile(r"^([ \t]*)%time[ \t]+", re.M)

_MARKS = re.compile(r"^[ \t]*[%!?]|=[ \t]*[%!]|\?[ \t]*$|\A(?:[ \t]*\n)*[ \t]+\S|^>>>|^In \[", re.M)


def as_python(code: str) -> str:
    """Other magics and shell escapes become calls of `get_ipython`, which do nothing."""
    code = _AROUND_A_CELL.sub(lambda found: "\n" * found[0].count("\n"), code)
    code = _AROUND_A_LINE.sub(r"\1", code)
    # The transformer is slow to import, and slower on a long cell than all the rest.
    if not _MARKS.search(code):
        return code
    if all(line.lstrip().startswith(("%", "!", "#")) for line in code.split("\n") if line.strip()):
        return ""
    from IPython.core.inputtransformer2 import TransformerManager

    manager: Any = TransformerManager
    body = code.lstrip("\n")
    try:
        return "\n" * (len(code) - len(body)) + str(manager().transform_cell(body))
    except Exception:
        return code
