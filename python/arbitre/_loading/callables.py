"""In the worker: a learner's functions, classes and methods, and the code that calls each."""

import ast
import builtins
import contextlib
import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from arbitre._code import signatures
from arbitre._loading import slicing
from arbitre._loading.loader import Loader
from arbitre._loading.outline import TOP

_MAX_FUNCTIONS = 60
_MAX_PARAMETERS = 5

# Anything longer is no hand and no deal.
_MAX_INPUT = 10

_HALF_A_CARD = re.compile(r"(suit|couleur|colou?r)s?")

# What a spare parameter is given where the file shows no call, by its name.
_USUAL_SPARES = {
    r"name|nom|label|etiquette|pseudo": "'A'",
    r"board|table|communit|commun|flop|tapis|river": "[]",
    r"": "1",
}


@dataclass(frozen=True)
class Callee:
    code: str
    name: str
    #: The code to give each parameter, if the input does not go there. Required ones come first.
    spares: Sequence[str]
    required: Sequence[str]
    is_class: bool = False
    #: The globals that may hold its input.
    globals: Sequence[str] = ()
    #: The required parameters whose names say that they take some of the input, and no spare.
    fed: Sequence[int] = ()

    def calls(self, *inputs: str) -> Iterator[str]:
        """With these inputs side by side, at each place that they fit."""
        places = range(len(self.spares) - len(inputs) + 1) if inputs else [0]
        for at in places:
            if inputs and not all(at <= own < at + len(inputs) for own in self.fed):
                continue
            rest = self.required[at + len(inputs) :]
            yield f"{self.code}({', '.join([*self.spares[:at], *inputs, *rest])})"


def functions(loader: Loader, spares: Mapping[str, list[str]]) -> list[Callee]:
    """The functions and classes, and the methods that need no object made from the input."""
    found = []
    for code, value in loader.functions().items():
        with contextlib.suppress(Exception):
            is_error = isinstance(value, type) and issubclass(value, Exception)
            if is_error or not loader.is_own(value):
                continue
            callee = _callee(loader, code, value, spares)
            found.append(replace(callee, globals=() if callee.is_class else _globals(loader, code)))
            for method in methods(loader, value, spares) if callee.is_class else ():
                is_bound = not inspect.isfunction(inspect.getattr_static(value, method.name))
                owner = code if is_bound else next(callee.calls())
                # A method that makes no use of its object is given none.
                if not is_bound and "self" not in loader.outline.mentions.get(
                    method.name, ["self"]
                ):
                    owner = f"object.__new__({code})" if callee.required else owner
                if method.spares:
                    found.append(replace(method, code=f"{owner}.{method.name}"))
    return [own for own in found if not own.name.lower().startswith("test")][-_MAX_FUNCTIONS:]


def methods(loader: Loader, kind: type, spares: Mapping[str, list[str]]) -> list[Callee]:
    members = {name: own for base in kind.__mro__[::-1] for name, own in vars(base).items()}
    found = []
    for name, member in members.items():
        function = getattr(member, "__func__", member)
        if not name.startswith("__") and inspect.isfunction(function) and loader.is_own(function):
            has_self = not isinstance(member, staticmethod)
            found.append(_callee(loader, name, function, spares, has_self))
    return found


def attributes(value: object) -> dict[str, Any]:
    """What an object holds, itself or in its class."""
    own = {**vars(type(value)), **getattr(value, "__dict__", {})}
    slots = {name: getattr(value, name, None) for name in own.get("__slots__", ())}
    if isinstance(value, tuple | list):
        slots["__items__"] = list(value)
    return {
        name: held
        for name, held in (own | slots).items()
        if (name in slots or not name.startswith("__")) and not hasattr(held, "__get__")
    }


def sorts(loader: Loader) -> Iterator[tuple[str, str]]:
    """Each part of the main file that sorts, with the keywords of its call."""
    seen = set()
    for node in loader.nodes(loader.source.cells):
        inner = [own for own in ast.walk(node) if isinstance(own, ast.FunctionDef)]
        places: list[tuple[str, ast.AST]] = [(own.name, own) for own in inner]
        for place, root in places or [(TOP, node)]:
            for call in (own for own in ast.walk(root) if isinstance(own, ast.Call)):
                options = "".join(f", {ast.unparse(keyword)}" for keyword in call.keywords)
                is_sort = re.search(r"sort(ed)?$", ast.unparse(call.func))
                if is_sort and (place, options) not in seen:
                    seen.add((place, options))
                    yield place, options


def _callee(
    loader: Loader, code: str, value: Any, seen: Mapping[str, list[str]], has_self: bool = False
) -> Callee:
    name = code.rpartition(".")[2]
    parameters = [
        own
        for own in list(signatures.signature(value).parameters.values())[has_self:]
        if own.kind <= own.VAR_POSITIONAL
    ][:_MAX_PARAMETERS]
    given = [*seen.get(name, ()), *[""] * _MAX_PARAMETERS]
    spares = [
        code or _spare(loader, own.name) for own, code in zip(parameters, given, strict=False)
    ]
    count = sum(own.default is own.empty and own.kind < own.VAR_POSITIONAL for own in parameters)
    fed = [at for at, own in enumerate(parameters[:count]) if _HALF_A_CARD.fullmatch(own.name)]
    return Callee(code, name, spares, spares[:count], isinstance(value, type), fed=fed)


def _spare(loader: Loader, parameter: str) -> str:
    """A table that has the parameter's name, or else a usual value."""
    held = loader.globals().get(parameter)
    if isinstance(held, dict | list | tuple) and len(held) > _MAX_INPUT:
        return parameter
    return next(usual for words, usual in _USUAL_SPARES.items() if re.search(words, parameter))


def _globals(loader: Loader, function: str) -> list[str]:
    """Those that it reads, itself or through others, and that are unset or hold a short list."""
    values = loader.globals()
    definitions = [own for own in loader.main_statements if own.is_definition]
    return [
        name
        for name in sorted(slicing.reach([function], definitions) - {function})
        if not hasattr(builtins, name)
        and isinstance(values.get(name, []), list)
        and len(values.get(name, [])) <= 5
    ][:3]
