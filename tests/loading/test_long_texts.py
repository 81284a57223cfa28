"""No pass over a learner's text, outside a worker's limits, may take quadratic time.

Nothing is timed here: on texts of this size, such a pass would not end.
"""

import contextlib
import re

import pytest

from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre._exercises.programs import cuts
from arbitre._exercises.programs.parsing import Habits, Parser
from arbitre._exercises.programs.prompts import Frame
from arbitre._judging.absence import is_near
from arbitre._loading import magics
from arbitre._loading.outline import Outline
from arbitre._loading.places import locate
from arbitre._loading.sources import read_program
from classes import notebook

SIZE = 300_000
UNITS = ["1", " ", "\n", ".", "des ", "%%time\n", 'load("""']
STARTS = ["", "from ", "import ", "%run ", "%%writefile ", "arbitre.handout\n"]


@pytest.mark.parametrize("unit", UNITS)
def test_a_source_of_one_thing_repeated(unit):
    text = unit * (SIZE // len(unit))
    cells = [start + text + "!" for start in STARTS]
    program = read_program("a.ipynb", notebook(*cells).encode(), lambda _: None)
    assert [cell.number for cell in program.cells] == [1, 2, 3, 4, 5, 6]
    assert not any(re.search(own.signs.words, text, re.I) for own in BUILTINS.values())
    assert locate("a.py", text.count("\n") + 1, 0, text + "x")[1]
    assert not is_near(text, "card_value")


def test_blank_lines_and_repeated_magics():
    assert magics.as_python("%%time\n" * SIZE + "x = 1") == "\n" * SIZE + "x = 1"


def test_imports_cost_a_bounded_number_of_lookups():
    asked = []
    text = f"from {'a.' * 90}a import " + ", ".join(f"n{at}" for at in range(20_000))
    read_program("a.py", f"{text}\n{text.replace('a.', '')}".encode(), asked.append)
    assert 0 < len(asked) < 21_000


def test_a_long_chain_of_callers():
    outline = Outline({f"f{at}": [f"f{at - 1}"] for at in range(50_000)})
    assert outline.callers(["f0"])[:2] == ["f1", "f2"]


@pytest.mark.parametrize("like", ["a", ["a b", "c"], {"a": 1}])
def test_a_program_that_prints_a_row_of_spaces(like):
    parser, read = Parser(Habits(1, True, False, False)), None
    with contextlib.suppress(ValueError):
        read = parser.read(f"«{' ' * SIZE}x y z", like)
    assert read != like


def test_a_sentence_is_not_sought_in_every_way_among_spaces():
    samples = [cuts.Sample(str(n), f"{n + 50} is its answer", str(n + 50)) for n in range(9)]
    *_, cut = cuts.in_last_line(Frame(), samples)
    assert cut("7 is its answer") == "7"
    assert cut(" " * 1900 + "x") == " " * 1900 + "x"
