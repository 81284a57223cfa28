"""docs/reference.md lists every public name, with its true parameters, and nothing else."""

import functools
import importlib
import inspect
import pkgutil
import re

import pytest

import arbitre
from conftest import ROOT

MODULES = [
    "arbitre",
    *(f"arbitre.{it.name}" for it in pkgutil.iter_modules(arbitre.__path__) if it.name[0] != "_"),
]


def entries(module):
    """From each name in the first column of a module's section to its "(...)", or ""."""
    page = (ROOT / "docs" / "reference.md").read_text("utf-8")
    section = page.partition(f"\n## `{module}`\n")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?`) \| \S", section, re.M)
    return dict(re.findall(r"`([\w.]+)(\(.*?\))?`", " ".join(cells)))


def members(class_):
    """Its own, and those that it inherits from other classes of ours."""
    ours = [it for it in class_.__mro__ if it.__module__.partition(".")[0] == "arbitre"]
    names = {name for it in ours for name in (*vars(it), *inspect.get_annotations(it))}
    return {name for name in (*names, *getattr(class_, "__members__", ())) if name[0] != "_"}


def public_names(module):
    for name in module.__all__:
        yield name
        if isinstance(value := getattr(module, name), type):
            yield from (f"{name}.{member}" for member in members(value))


@pytest.mark.parametrize("module", MODULES)
def test_every_public_name_has_its_entry(module):
    assert set(entries(module)) == set(public_names(importlib.import_module(module)))


@pytest.mark.parametrize("module", MODULES)
def test_parameters_are_the_real_ones(module):
    def shape(function):
        parameters = inspect.signature(function).parameters.values()
        return [
            (it.name, it.kind is it.KEYWORD_ONLY, it.default)
            for it in parameters
            if it.name not in ("self", "this")
        ]

    for name, written in entries(module).items():
        if written:
            real = functools.reduce(getattr, name.split("."), importlib.import_module(module))
            assert shape(eval(f"lambda {written[1:-1]}: None")) == shape(real), name
