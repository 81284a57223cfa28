"""Chooses which top-level statements to run: definitions, and whatever they need.

When in doubt, a statement is run. Running a demo only costs time, but skipping the statement
that builds a table would fail a right function.
"""

import __future__

import ast
import builtins
import dis
import functools
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

from arbitre._code.bytecode import codes

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

_MUTATORS = {"pop", "popitem", "popleft", "setdefault"}
# The methods of containers that keep or look for their arguments, and never change them.
_KEEPERS = {"append", "appendleft", "add", "extend", "insert", "remove", "discard", "update"}
_MAKE_A_CALLABLE = {
    *("partial", "cmp_to_key", "lru_cache", "cache"),
    *("Enum", "IntEnum", "StrEnum", "namedtuple", "NamedTuple", "make_dataclass"),
}
_SETTINGS = {"setrecursionlimit", "set_int_max_str_digits", "setcontext"}
# From Python 3.14, the last is how a method's annotations read a name.
_READS = {"LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS"}
_SHOW = {"print", "display", "pprint", "assert_passed", "help"}


@dataclass
class Statement:
    node: ast.stmt
    code: CodeType
    #: The global names that it, or any function in it, reads, binds, or may change.
    reads: set[str]
    binds: set[str]
    changes: set[str]
    #: Whether it defines a function that may change what it is given.
    changes_an_argument: bool

    @classmethod
    def of(cls, node: ast.stmt, code: CodeType) -> "Statement":
        reads, binds, changes = set[str](), set[str](), set[str]()
        for inner in codes(code):
            for step in dis.get_instructions(inner):
                if step.opname in _READS:
                    reads.add(step.argval)
                elif step.opname == "STORE_GLOBAL":
                    changes.add(step.argval)
                elif step.opname == "STORE_NAME" and inner is code:
                    binds.add(step.argval)
        changed = _reach(_changed(node), _aliases([node]))
        parameters = node.args.args if isinstance(node, ast.FunctionDef) else []
        changes_an_argument = any(own.arg in changed for own in parameters)
        return cls(node, code, reads, binds, changes | (changed & reads), changes_an_argument)

    @property
    def defines(self) -> bool:
        """Whether it gives a name to a module or to something that can be called."""
        match self.node:
            # Such as `getcontext().prec = 50`, or `setrecursionlimit(10_000)`.
            case ast.Assign(targets=[ast.Attribute(value=ast.Call(args=[]))]):
                return True
            case ast.Expr(value=ast.Call() as call) if _callee(call) in _SETTINGS:
                return True
            case ast.Assign(value=value) | ast.AnnAssign(value=value):
                is_made = isinstance(value, ast.Call) and _callee(value) in _MAKE_A_CALLABLE
                return is_made or isinstance(value, ast.Lambda | ast.Name | ast.Attribute)
            case ast.Expr(value=ast.Call(func=function) as call) if _base(function) == "sys":
                return _callee(call) != "exit"
        kinds = (*_DEFINITIONS, ast.Import, ast.ImportFrom)
        return any(isinstance(node, kinds) for node in ast.walk(self.node))

    @property
    def flags(self) -> int:
        """Those with which the statements after it are compiled."""
        return self.code.co_flags & __future__.annotations.compiler_flag

    @functools.cached_property
    def is_definition(self) -> bool:
        return isinstance(self.node, _DEFINITIONS)

    @property
    def sets(self) -> set[str]:
        """The names that it gives a value to, whatever they held."""
        return self.binds if self.is_definition else self.binds - self.reads


def is_stub(node: ast.stmt) -> bool:
    """Whether it is a function with nothing written in it yet."""

    def is_empty(part: ast.stmt) -> bool:
        match part:
            case ast.Return(value=ast.Constant(value=value)):
                return value in (None, ...)
            case ast.Raise(exc=ast.expr() as error):
                return ast.unparse(error).startswith("NotImplementedError")
            case ast.Pass() | ast.Return(value=None) | ast.Expr(value=ast.Constant()):
                return True
        return False

    return isinstance(node, ast.FunctionDef) and all(map(is_empty, node.body))


def without_stale_stubs(statements: list[Statement], wanted: set[str]) -> list[Statement]:
    """A stub that was left in a file never hides the function that is written beside it."""
    written = {
        name
        for own in statements
        if own.defines and not is_stub(own.node)
        for name in own.binds
        if name in wanted or (own.is_definition and _returns_a_value(own.node))
    }
    return [own for own in statements if not (own.binds & written and is_stub(own.node))]


def _returns_a_value(node: ast.stmt) -> bool:
    return any(isinstance(part, ast.Return) and part.value for part in ast.walk(node))


def _base(node: ast.AST) -> str:
    """The name at the start of `a.b[c].d`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _callee(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else _base(call.func)


def _aliases(roots: Iterable[ast.AST]) -> dict[str, set[str]]:
    """For each name, the others whose object, or a part or a holder of it, the name is given."""
    aliases: dict[str, set[str]] = {}
    for node in itertools.chain.from_iterable(map(ast.walk, roots)):
        if isinstance(node, ast.Assign):
            names = [own.id for own in node.targets if isinstance(own, ast.Name)]
            held = getattr(node.value, "elts", None) or getattr(node.value, "values", ())
            others = {*names, *map(_base, [node.value, *held])} - {""}
            for name in names:
                aliases.setdefault(name, set()).update(others)
    return aliases


def _changed(root: ast.AST) -> Iterator[str]:
    """The names of the objects that some code may change in place."""
    for node in ast.walk(root):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                yield _base(node)
            case ast.AugAssign(target=ast.Name(id=name), value=ast.List() | ast.ListComp()):
                yield name
            # A call whose result is dropped is made for its effect.
            case ast.Expr(value=ast.Call() as call) if _callee(call) not in _SHOW:
                receivers = [call.func] if isinstance(call.func, ast.Attribute) else []
                is_kept = bool(receivers) and _callee(call) in _KEEPERS
                yield from map(_base, receivers if is_kept else [*receivers, *call.args])
            case ast.Call(func=ast.Attribute(attr=method) as function) if method in _MUTATORS:
                yield _base(function)
            case ast.For(target=target, iter=source, body=body):
                items = {part.id for part in ast.walk(target) if isinstance(part, ast.Name)}
                if any(items.intersection(_changed(inner)) for inner in body):
                    yield from (part.id for part in ast.walk(source) if isinstance(part, ast.Name))


def separated(node: ast.stmt) -> list[ast.stmt]:
    """The statements to run one by one, such as those under `if __name__ == "__main__":`."""
    if isinstance(node, ast.If) and ast.unparse(node.test) in (
        "__name__ == '__main__'",
        "'__main__' == __name__",
    ):
        return [part for inner in node.body + node.orelse for part in separated(inner)]
    # One missing module must not cost the others on its line.
    if isinstance(node, ast.Import):
        return [ast.copy_location(ast.Import([alias]), node) for alias in node.names]
    return [node]


def reach(names: Iterable[str], statements: list[Statement]) -> set[str]:
    """These names, and every name that they depend on, directly or not."""
    return _reach(names, _uses(statements))


def _uses(statements: list[Statement]) -> dict[str, set[str]]:
    uses: dict[str, set[str]] = {}
    for statement in statements:
        for name in statement.binds:
            uses.setdefault(name, set()).update(statement.reads)
    return uses


def _reach(names: Iterable[str], uses: dict[str, set[str]]) -> set[str]:
    found, pending = set[str](), list(names)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += uses.get(name, ())
    return found


def writes(statements: list[Statement], wanted: set[str]) -> list[set[str]]:
    """For each statement, the names that it may bind or change, itself or by what it calls."""
    uses, changed_by = _uses(statements), dict[str, set[str]]()
    modules, functions = set[str](), set[str]()
    for statement in statements:
        if isinstance(statement.node, ast.Import | ast.ImportFrom):
            modules |= statement.binds
        elif isinstance(statement.node, ast.FunctionDef):
            functions.add(statement.node.name)
        for name in statement.binds if statement.is_definition else ():
            changed_by.setdefault(name, set()).update(statement.changes)
    # Built-ins never count as changed: `for i in range(n): mark(i)` does not change `range`.
    builtin_names = set(dir(builtins)).difference(uses)
    # Passing a function to a demo, or calling `time.sleep`, changes nothing that matters.
    unchanging = functions | (modules - wanted)
    aliases = _aliases(own.node for own in statements if not own.is_definition)
    fillers = {name for own in statements if own.changes_an_argument for name in own.binds}

    def written(statement: Statement) -> set[str]:
        if statement.is_definition:
            return statement.binds
        called = (changed_by.get(name, ()) for name in _reach(statement.reads, uses))
        calls = (own for own in ast.walk(statement.node) if isinstance(own, ast.Call))
        filled = {_base(it) for own in calls if _callee(own) in fillers for it in own.args}
        changes = _reach(statement.changes.union(filled - {""}, *called), aliases) - builtin_names
        is_assignment = isinstance(statement.node, ast.Assign)
        return statement.binds | (changes if is_assignment else changes - unchanging)

    return list(map(written, statements))


def needed(statements: list[Statement], wanted: set[str]) -> list[bool]:
    """For each statement, whether to run it. `wanted` names are needed from outside."""
    # A demo's `sum = total([1, 2])` is not what a function means when it calls `sum(...)`.
    calls = (node for own in statements if own.is_definition for node in ast.walk(own.node))
    called_builtins = {
        node.func.id
        for node in calls
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    }.intersection(dir(builtins))

    writers: dict[str, list[int]] = {}
    for at, written in enumerate(writes(statements, wanted)):
        for name in written - called_builtins:
            writers.setdefault(name, []).append(at)
    chosen = [statement.defines for statement in statements]
    pending = [
        *wanted,
        *(name for own in itertools.compress(statements, chosen) for name in own.reads),
    ]
    while pending:
        for at in writers.pop(pending.pop(), ()):
            pending += () if chosen[at] else statements[at].reads
            chosen[at] = True
    return chosen
