"""Notebooks are read as nbformat and IPython read them."""

import ast
import json

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.inputtransformer2 import TransformerManager

from arbitre._loading import magics
from arbitre._loading.sources import UnreadableSourceError, read_program

STATEMENTS = [
    "x = 1",
    "%matplotlib inline",
    "!pip install l'ami (",
    "%timeit f(3)",
    "len?",
    "poker.classify??",
    "?len",
    "files = !ls",
    "a, b = %sx echo",
    "x = (7\n% 2)",
    "y = 7 \\\n% 2",
    "ok = [1\n!= 2]",
    "ok = 1 != 2",
    's = """\n%d\n!\nwhy?\n"""',
    "s = '''it's\n% 3'''",
    's = "x = !ls"  # why?',
    "s = 'a\\'(' % ()",
    "# a comment (?",
    "if x:\n    !echo\n    y = 2",
    "def f(n=1):\n    %ls\n    return n % 2",
    "!echo one \\\n two",
    "",
]


class WithoutCommands(ast.NodeTransformer):
    def visit_Call(self, node):
        return ast.Name("command") if "get_ipython" in ast.unparse(node.func) else node


def meaning(code):
    return ast.dump(WithoutCommands().visit(ast.parse(code)))


@settings(max_examples=300)
@given(st.lists(st.sampled_from(STATEMENTS), max_size=5), st.sampled_from(["", "\n\n"]))
def test_a_cell_means_what_it_means_to_ipython_and_keeps_its_lines(statements, start):
    cell = start + "\n".join([*statements, "last = 1"])
    python = magics.as_python(cell)
    assert meaning(python) == meaning(TransformerManager().transform_cell(cell))
    assert ast.parse(python).body[-1].lineno == cell.count("\n") + 1


@pytest.mark.parametrize(
    "cell",
    [
        "\n    def f():\n        return 1\n",
        ">>> def f():\n...     return 1\n>>> f()",
        "In [3]: def f():\n   ...:     return 1\n",
    ],
)
def test_pasted_code_is_read_as_ipython_reads_it(cell):
    assert meaning(magics.as_python(cell)) == meaning(TransformerManager().transform_cell(cell))


def test_a_cell_in_another_language_holds_no_python():
    assert magics.as_python("%%html\ndef f(): pass") == ""


@pytest.mark.parametrize("version", [2, 3, 4])
def test_every_version_of_the_format_gives_the_same_cells(version):
    code = "def f():\n\n    return 'é'"
    cells = [nbformat.v4.new_markdown_cell("Text"), nbformat.v4.new_code_cell(code)]
    cells[1].execution_count = 7
    data = nbformat.writes(nbformat.v4.new_notebook(cells=cells), version).encode()
    (cell,) = read_program("a.ipynb", data, lambda _: None).cells
    assert (cell.number, cell.source, cell.count) == (2, code, 7)


@pytest.mark.parametrize(
    "notebook", [{}, {"cells": 3}, {"cells": [3]}, {"cells": [{"source": [3]}]}, {"worksheets": 1}]
)
def test_other_json_is_refused(notebook):
    with pytest.raises(UnreadableSourceError, match=r"a\.ipynb"):
        read_program("a.ipynb", json.dumps(notebook).encode(), lambda _: None)
