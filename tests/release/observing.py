"""Describes arbitre as JSON data, for both the recording and the tests."""

import contextlib
import csv
import dataclasses
import enum
import importlib
import inspect
import io
import json
import re
import runpy
import shlex
import sys
from collections.abc import Hashable, Sequence
from unittest import mock

import arbitre
from learners import source

MODULES = ["arbitre"] + [
    f"arbitre.{name}" for name in ("poker", "dice421", "shieldwall", "checking", "grading")
]
PARENTS = [ValueError, arbitre.ArbitreError, int, str, enum.Enum, enum.IntEnum, Sequence, Hashable]
PROTOCOLS = {"_repr_html_", "_repr_mimebundle_", "__bool__", "__len__", "__getitem__", "__iter__"}


def parameters(function):
    """The name, kind and default of each public parameter."""
    return [
        [name, parameter.kind.name, None if default is parameter.empty else repr(default)]
        for name, parameter in inspect.signature(function).parameters.items()
        for default in [parameter.default]
        if name not in ("self", "this") and not name.startswith("_")
    ]


def public_names():
    """What is known of each public name, by its dotted path."""
    names = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            if inspect.isclass(value):
                names |= _class_names(path, value)
            elif callable(value):
                names[path] = {"parameters": parameters(value)}
            else:
                names[path] = {"type": type(value).__name__}
    return names


def _class_names(path, class_):
    parents = [parent.__name__ for parent in PARENTS if issubclass(class_, parent)]
    names = {path: {"module": class_.__module__, "parents": parents}}
    if issubclass(class_, enum.Enum):
        names |= {f"{path}.{member.name}": {"value": member.value} for member in class_}
    elif not issubclass(class_, Exception):
        names[path]["parameters"] = parameters(class_)
    if dataclasses.is_dataclass(class_):
        fields = [field.name for field in dataclasses.fields(class_)]
        names[path]["fields"] = [name for name in fields if not name.startswith("_")]
    for owner in class_.__mro__:
        for name in vars(owner) if owner.__module__.startswith("arbitre") else ():
            if name in PROTOCOLS:
                names[f"{path}.{name}"] = {}
            elif not name.startswith("_") and name not in names[path].get("fields", ()):
                member = getattr(class_, name)
                facts = {"parameters": parameters(member)} if callable(member) else {}
                names.setdefault(f"{path}.{name}", {"callable": callable(member), **facts})
    return names


QUICK = "--skip lists --timeout 30 --budget 250"

# Between them, these use every flag. They run in a folder that `write_inputs` has filled.
COMMANDS = [
    "--version",
    "--help",
    "--lang fr 421 421",
    "421 -h",
    "no-such-command",
    "poker --no-such-flag",
    "poker 'Rp 5t Dc Rt 5c' --notation fr --json",
    "poker 9hKs 9sAh --board '10s Jd Qc 6d 5c' --one-deck --json",
    "poker AsKd9h4c2s AsKd9h4c2s --no-one-deck --json",
    "poker AsKd9h4c2s AsKd9h4c2s",
    "poker --deal 2 --cards 7 --seed 1 --json",
    "poker --file deals.txt --json",
    "poker --file deals.txt --summary --json",
    "421 222 421 652 --top 11 --json",
    "421 789",
    "wall J E --diagonal --close-ranks --json",
    "wall MB FF --replay --no-diagonal --no-close-ranks --json",
    "wall J X",
    "equity AhKh QQ+,AKs --board '2c 7d 9h' --dead 3s --notation en --threads 1 --json",
    "equity AA KK --samples 1000 --seed 1 --json",
    "equity AA",
    "advise --throws 3 --top 11 --json",
    "advise 652 --throws 2 --make 421 --json",
    "advise 641 --throws 2 --beat 654 --json",
    "advise 652",
    "notebook poker --json",
    "notebook 421 lesson.ipynb --lang fr --json",
    "notebook wall --json",
    "notebook chess",
    "check dice421.sort class/right.py:sort --takes 'rolls strings' --returns list --json " + QUICK,
    "check dice421.sort class/raising.py:sort --json " + QUICK,
    "check poker.compare cards.py:compare --returns 1=second,-1=first,0=tie --skip ranks --json",
    "check dice421.sort class/raising.py:sort --exhaustive --skip lists",
    "check dice421.sort nowhere.py",
    "grade class --exercise dice421.sort --function sort --takes strings --returns list --jobs 2 "
    "--csv marks.csv --html marks.html --feedback pages --out-of 10 --no-sandbox --json " + QUICK,
    "grade class --sandbox --help",
    "grade nowhere",
]


def write_inputs(folder):
    files = {
        "deals.txt": "Deals\nAs Kd 9h 4c 2s  3s 3d 8h 7c 6s\nAs Kd 9h 4c 2s\nAs Kd 9h 4c 1x\n",
        "cards.py": source("counting"),
        "class/right.py": source("rolls").partition("def force")[0],
        "class/raising.py": source("rolls", ("(7, 0, roll)", "1 / 0")).partition("def force")[0],
        "class/missing.py": "def greet():\n    return 'hello'\n",
        "class/unloadable.pdf": "%PDF",
    }
    (folder / "class").mkdir()
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")


def run(command):
    """The exit status and the output of `python -m arbitre`, in this process."""
    output = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    arbitre.set_language("en")
    with (
        mock.patch.object(sys, "argv", ["arbitre", *shlex.split(command)]),
        contextlib.redirect_stdout(output),
    ):
        try:
            runpy.run_module("arbitre", run_name="__main__")
        except SystemExit as stop:
            return stop.code, output.buffer.getvalue().decode()
    return 0, output.buffer.getvalue().decode()


def outcome(command):
    """A command's exit status, and the fields of its JSON with their types."""
    status, output = run(command)
    fields = typed_fields(json.loads(output)) if "--json" in command else ()
    return {"status": status, "fields": sorted(set(fields))}


def flags(command):
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", run(f"{command} --help")[1])))


def typed_fields(value, path=""):
    """Lines such as ".hands[].strength: int"."""
    yield f"{path}: {type(value).__name__}"
    if isinstance(value, dict):
        for name, item in value.items():
            yield from typed_fields(item, f"{path}.{name}")
    elif isinstance(value, list):
        for item in value:
            yield from typed_fields(item, f"{path}[]")


def fields(value):
    """The public attributes of a report, a finding, a row or a gradebook, as their reprs."""
    names = {
        "Report": "exercise function passed score cases takes returns",
        "Finding": "code call args expected obtained line source count",
        "Row": "learner file exercise function chosen status score",
        "Gradebook": "exercises isolation partial unmarked",
    }
    return {name: repr(getattr(value, name)) for name in names[type(value).__name__].split()}


def drawn(html):
    """The cards, dice and fighters that the first two pictures name, in English."""
    alts = " ".join(re.findall(r'<img [^>]*?alt="(.*?)"', html)[:2])
    return re.findall(r"\w+ of (?:spades|hearts|diamonds|clubs)|\d-\d-\d|\b[A-Z]\d+\b", alts)


def spreadsheet(book, path, lang):
    book.to_csv(path, lang=lang)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter={"en": ",", "fr": ";"}[lang]))
