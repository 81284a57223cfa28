"""A teacher's `accept` as source text, with the functions, modules and data that it names.

The data is a list of functions, of which the first is `accept`. Each has its source, and a
reference for each name that it uses and for each of its default values.
"""

import ast
import copy
import dis
import importlib
import importlib.util
import inspect
import linecache
import sys
from collections.abc import Callable, Collection, Container, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

from arbitre._code import frames
from arbitre._core import ArbitreError, excerpt
from arbitre._exercises.teacher.inputs import Classes
from arbitre._model import values
from arbitre._model.arguments import bad_value


def to_data(
    accept: Callable[..., object], step: str, secrets: Collection[object], lent: Container[str]
) -> list[dict[str, Any]]:
    """It may reach none of the `secrets`, and of the teacher's modules only the `lent` ones."""
    return _Writer(step, secrets, lent).functions(accept)


def from_data(data: list[dict[str, Any]]) -> Callable[..., object]:
    spaces: list[dict[str, Any]] = [{"__name__": "__main__"} for _ in data]
    functions: list[FunctionType] = []
    for own, space in zip(data, spaces, strict=True):
        made: dict[str, Any] = {}
        exec(compile(own["source"], "<accept>", "exec", dont_inherit=True), space, made)
        functions += made.values()

    def value(reference: list[Any]) -> Any:
        match reference:
            case ["function", int(index)]:
                return functions[index]
            case ["import", str(module), str(name)]:
                found = importlib.import_module(module)
                return getattr(found, name) if name else found
        (classes := Classes()).require(reference[1])
        return values.decode(reference[1], classes.find)

    for own, space, function in zip(data, spaces, functions, strict=True):
        space.update({name: value(reference) for name, reference in own["names"].items()})
        function.__defaults__ = tuple(map(value, own["defaults"]))
        function.__kwdefaults__ = {name: value(it) for name, it in own["keywords"].items()}
    accept: Callable[..., object] = functions[0]
    return accept


class _Writer:
    def __init__(self, step: str, secrets: Collection[object], lent: Container[str]) -> None:
        self._step, self._secrets, self._lent = step, secrets, lent
        self._found: list[FunctionType] = []

    def functions(self, accept: object) -> list[dict[str, Any]]:
        if not isinstance(accept, FunctionType):
            raise self._refusal("source", "accept")
        self._refuse_secret("accept", accept)
        self._found = [accept]
        # The list grows while it is read, as each function names others.
        return [self._function(function) for function in self._found]

    def _refusal(self, why: str, name: str) -> ArbitreError:
        details = {"why": why, "step": excerpt(self._step), "name": excerpt(name)}
        return bad_value("accept", "handout-bad-accept", **details)

    def _refuse_secret(self, name: str, value: object) -> None:
        if any(value is secret for secret in self._secrets):
            raise self._refusal("secret", getattr(value, "__name__", name))

    def _function(self, function: FunctionType) -> dict[str, Any]:
        code, source = function.__code__, _source(function.__code__)
        if source is None:
            raise self._refusal("source", function.__name__)
        used = dict(inspect.getclosurevars(function).nonlocals)
        for step in _instructions(code):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and step.argval in function.__globals__:
                used[step.argval] = function.__globals__[step.argval]
            elif step.opname == "IMPORT_NAME" and not self._is_available(step.argval):
                raise self._refusal("module", step.argval)
        keywords = function.__kwdefaults__ or {}
        return {
            "source": source,
            "names": {name: self._reference(name, own) for name, own in used.items()},
            "defaults": [self._reference(code.co_name, own) for own in function.__defaults__ or ()],
            "keywords": {name: self._reference(name, own) for name, own in keywords.items()},
        }

    def _reference(self, name: str, value: Any) -> list[Any]:
        self._refuse_secret(name, value)
        if isinstance(value, ModuleType):
            if not self._is_available(value.__name__):
                raise self._refusal("module", value.__name__)
            return ["import", value.__name__, ""]
        module, own = getattr(value, "__module__", ""), getattr(value, "__name__", "")
        is_named = isinstance(own, str) and getattr(sys.modules.get(module), own, None) is value
        if callable(value) and is_named and self._is_available(module):
            return ["import", module, own]
        # A cache changes no answer.
        if hasattr(value, "cache_clear") and hasattr(value, "__wrapped__"):
            return self._reference(name, value.__wrapped__)
        if isinstance(value, FunctionType):
            self._found += [value] * (value not in self._found)
            return ["function", self._found.index(value)]
        classes, written = Classes(), values.encode(value)
        if not classes.admit(written) or not all(map(self._is_available, classes.modules)):
            raise self._refusal("value", name)
        return ["data", written]

    def _is_available(self, module: str) -> bool:
        """Whether a learner can import it too."""
        top = module.partition(".")[0]
        if top in self._lent or top in sys.stdlib_module_names:
            return True
        try:
            found = importlib.util.find_spec(top)
        except (ImportError, ValueError):
            return False
        return bool(found and found.origin and not frames.is_learners(found.origin))


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        yield from _instructions(inner) if isinstance(inner, CodeType) else ()


def _source(code: CodeType) -> str | None:
    """One statement that defines the function alone, with no comment, decorator or default."""
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except (SyntaxError, ValueError):
        return None
    sources = {
        _alone(node)
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and getattr(node, "name", "<lambda>") == code.co_name
        and min(own.lineno for own in [node, *getattr(node, "decorator_list", ())])
        == code.co_firstlineno
    }
    # Several lambdas may share a line, and the file may have changed since it was run.
    alike = [own for own in sources if _outline(_code_of(own)) == _outline(code)]
    return alike[0] if len(alike) == 1 else None


def _alone(node: ast.FunctionDef | ast.Lambda) -> str:
    node = copy.deepcopy(node)
    node.args.defaults, node.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    for parameter in ast.walk(node.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    if isinstance(node, ast.Lambda):
        return f"function = {ast.unparse(node)}"
    node.decorator_list, node.returns = [], None
    if ast.get_docstring(node) is not None:
        node.body = node.body[1:] or [ast.Pass()]
    return ast.unparse(node)


def _code_of(source: str) -> CodeType | None:
    try:
        compiled = compile(source, "<accept>", "exec", dont_inherit=True)
    except SyntaxError:
        return None
    return next(own for own in compiled.co_consts if isinstance(own, CodeType))


def _outline(code: CodeType | None) -> object:
    """Its parameters and the names that it uses, which do not depend on where it is compiled."""
    return code and (code.co_varnames[: code.co_argcount], {*code.co_names, *code.co_freevars})
