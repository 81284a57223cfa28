"""A value that leaves a worker as text is read back whole, and no text runs any code."""

import collections
import dataclasses
import datetime
import enum
import json
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre._exercises.teacher.differences import Comparer
from arbitre._model.calls import Opaque
from arbitre._model.values import decode, encode

SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.just(7**2000)
    | st.floats(allow_nan=False)
    | st.text(st.characters(exclude_categories=()), max_size=5)
    | st.binary(max_size=3)
)
PLAIN = st.recursive(
    SCALARS | st.sets(st.integers(), max_size=3) | st.frozensets(st.text(max_size=2), max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(st.text(max_size=2) | st.integers(), inner, max_size=3)
    ),
    max_leaves=8,
)


def no_class(module, name):
    return None


def typed(value):
    """The value with the type of each part, since `True == 1`."""
    if isinstance(value, dict):
        return [(typed(key), typed(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return type(value), list(map(typed, value))
    return type(value), value


@given(PLAIN)
def test_plain_data_comes_back_as_it_was(value):
    back = decode(encode(value), no_class)
    assert typed(back) == typed(value)
    assert Comparer(0).first(value, back) is None


WHOLE = st.recursive(
    st.integers(0, 2) | st.sampled_from("ab") | st.none() | st.sets(st.integers(0, 2)),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.tuples(inner)
        | st.dictionaries(st.integers(0, 1), inner, max_size=2)
    ),
    max_leaves=4,
)


@given(WHOLE, WHOLE)
def test_without_floats_or_booleans_the_comparison_is_pythons(first, second):
    assert (Comparer(0).first(first, second) is None) == (first == second)


class Colour(enum.Enum):
    RED = 1


@dataclasses.dataclass(frozen=True, slots=True)
class Frozen:
    items: list


class Pair(NamedTuple):
    left: int
    right: str


@pytest.mark.parametrize(
    "value",
    [
        Fraction(1, 3),
        Decimal("1.10"),
        datetime.date(2024, 2, 29),
        collections.deque([1, 2]),
        Colour.RED,
        Frozen([1]),
        Pair(1, "a"),
        range(2, 9, 3),
        1 + 2j,
    ],
    ids=repr,
)
def test_instances_are_rebuilt_only_from_a_known_class(value):
    back = decode(encode(value), lambda module, name: type(value))
    assert (type(back), back) == (type(value), value)
    if type(value).__module__ != "builtins":
        assert type(decode(encode(value), no_class)) is not type(value)


@pytest.mark.parametrize(
    "array", [np.arange(6).reshape(2, 3), np.zeros((0, 2)), np.array(["a", "bc"]), np.array([True])]
)
def test_arrays(array):
    np.testing.assert_array_equal(decode(encode(array), no_class), array, strict=True)


def test_a_cycle():
    items = [1]
    items.append({"back": items})
    back = decode(encode(items), no_class)
    assert back[1]["back"] is back
    assert Comparer(0).first(items, back) is None


def test_what_is_too_long_or_too_deep():
    deep = []
    for _ in range(5000):
        deep = [deep]
    assert decode(encode(deep), no_class).shown.startswith("[[[")
    assert decode(encode("x" * 20, 10), no_class) == Opaque(f"{'x' * 20!r} ...")


TAGS = st.sampled_from(
    ["tuple", "set", "dict", "int", "cycle", "range", "array", "instance", "bytes", "class", "x"]
)


@given(
    st.recursive(
        st.none() | st.integers() | st.text(max_size=2),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TAGS, inner, max_size=2),
    )
)
def test_any_other_text_is_read_without_an_error(tree):
    value = decode(json.dumps(tree), no_class)
    assert isinstance(tree, list | dict) or value == tree
