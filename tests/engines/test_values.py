"""What every value promises, and the language of its text."""

import copy
import inspect
import pickle

import pytest

import arbitre
from arbitre import dice421, poker, shieldwall
from conftest import python
from release.values import ENGINES, ODDS

MODULES = (arbitre, poker, dice421, shieldwall)
NAMES = {name: getattr(module, name) for module in MODULES for name in module.__all__}

VALUES = ENGINES + ODDS
MEMBERS = [poker.Category.FLUSH, poker.Suit.HEARTS, dice421.Kind.PLAIN, shieldwall.Outcome.DRAW]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("value", VALUES + MEMBERS, ids=lambda value: type(value).__name__)
def test_values_copy_pickle_and_hash(value, lang):
    arbitre.set_language(lang)
    pickled = [pickle.dumps(value, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    assert not any(b"_core" in each for each in pickled)
    for twin in [*map(pickle.loads, pickled), copy.deepcopy(value)]:
        assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
    assert sum(value == other for other in VALUES) == (value not in MEMBERS)


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_values_are_immutable_and_their_repr_is_a_constructor(value):
    assert eval(repr(value), dict(NAMES)) == value
    for name in [*(name for name in dir(value) if not name.startswith("_")), "new"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)


@pytest.mark.parametrize("module", MODULES)
def test_public_names_have_their_public_module_and_help(module):
    for thing in filter(callable, (getattr(module, name) for name in module.__all__)):
        assert thing.__doc__
        assert "._" not in thing.__module__
        assert pickle.loads(pickle.dumps(thing)) is thing
        if inspect.isclass(thing):
            members = [it for name, it in vars(thing).items() if not name.startswith("_")]
            assert all(member.__doc__ for member in members)


@pytest.mark.parametrize(
    ("variables", "label"),
    [
        ({}, "Pair"),
        ({"LANG": "fr_FR.UTF-8"}, "Paire"),
        ({"LANG": "de_DE.UTF-8"}, "Pair"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "Pair"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "br:fr:en"}, "Paire"),
        ({"LANG": "C", "LANGUAGE": "fr"}, "Pair"),
        ({"LANG": "fr_CA", "ARBITRE_LANG": "en"}, "Pair"),
        ({"LANG": "fr_CA", "ARBITRE_LANG": "xx"}, "Paire"),
        ({"ARBITRE_LANG": "FR"}, "Paire"),
    ],
)
def test_the_language_before_and_after_it_is_set(variables, label):
    program = (
        "import arbitre; pair = arbitre.poker.Category.PAIR; print(pair);"
        "arbitre.set_language('en'); print(pair)"
    )
    assert python("-c", program, **variables).out.split() == [label, "Pair"]


def test_importing_loads_nothing_heavy():
    loaded = python("-c", "import sys, arbitre; print(*sys.modules)").out.split()
    assert "arbitre.poker" in loaded
    heavy = {"click", "rich", "numpy", "cloudpickle", "IPython", "charset_normalizer", "jinja2"}
    assert not heavy & set(loaded)
