"""Which parts of a file use which others. It goes by names, and runs nothing."""

import ast
import functools
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

#: The name of the part that is the main file's top-level code.
TOP = "<top>"

_FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef
_CHOICES = ast.If, ast.IfExp, ast.Compare, ast.Match
_LOOPS = ast.For, ast.While, ast.ListComp, ast.GeneratorExp, ast.DictComp, ast.Lambda
_ORDERING = {"sort", "sorted", "max", "min", "reverse", "reversed"}
_COUNTING = {"sum", "len", "count"}

# No solution has so many layers, and each caller costs a pass over the whole file.
_MAX_CALLERS = 200


@dataclass
class Outline:
    """A part is a function, a method, a class with its special methods, or a global."""

    mentions: dict[str, list[str]] = field(default_factory=dict)
    #: The parts that choose, compare or sort. The others only pass values on.
    deciding: list[str] = field(default_factory=list)
    #: What each part may use more than once: it is named twice, in a loop, or handed on.
    repeats: dict[str, list[str]] = field(default_factory=dict)
    classes: list[str] = field(default_factory=list)
    #: The parts that add something up.
    counting: list[str] = field(default_factory=list)
    #: Every name that anything in the file gives a value to.
    bound: list[str] = field(default_factory=list)
    #: The functions whose result is used.
    valued: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, main: Sequence[ast.stmt], others: Sequence[ast.stmt]) -> "Outline":
        outline, own_nodes = cls(), dict[str, list[ast.AST]]()
        for owner, node in (*_parts(main, TOP), *_parts(others, "")):
            names = set(map(_name, _own(node))) - {""}
            if "getattr" in names:
                texts = (getattr(part, "value", None) for part in _own(node))
                names.update(word for own in texts if type(own) is str for word in own.split())
            outline.mentions[owner] = sorted(names.union(outline.mentions.get(owner, ())))
            if names & _ORDERING or any(isinstance(part, _CHOICES) for part in _own(node)):
                outline.deciding.append(owner)
            own_nodes.setdefault(owner, []).extend(_own(node))
            outline.classes += [owner] * isinstance(node, ast.ClassDef)
        for owner, nodes in own_nodes.items():
            outline.repeats[owner] = sorted(_repeated(nodes) & outline.mentions.keys())
            if any(isinstance(own, ast.AugAssign) or _name(own) in _COUNTING for own in nodes):
                outline.counting.append(owner)
        every_node = [part for node in (*main, *others) for part in ast.walk(node)]
        dropped = {id(node.value) for node in every_node if isinstance(node, ast.Expr)}
        calls = (own for own in every_node if isinstance(own, ast.Call) and id(own) not in dropped)
        outline.valued = sorted({getattr(call.func, "id", "") for call in calls})
        outline.bound = sorted(set(map(_bound, every_node)))
        return outline

    def reach(self, names: Iterable[str], avoided: Iterable[str] = ()) -> set[str]:
        """These parts and all that they use, except through the avoided ones."""
        found, pending = set(avoided), list(names)
        while pending:
            if (name := pending.pop()) not in found and name in self.mentions:
                found.add(name)
                pending += self.mentions[name]
        return found.difference(avoided)

    def words(self, names: Iterable[str]) -> set[str]:
        """Every name that these parts, or those that they use, mention."""
        return {word for part in self.reach(names) for word in self.mentions[part]}

    def users(self, name: str) -> list[str]:
        """Those that mention it, other than tests."""
        return self._users.get(name, [])

    @functools.cached_property
    def _users(self) -> dict[str, list[str]]:
        users: dict[str, list[str]] = {}
        for user, used in self.mentions.items():
            for name in () if user.lower().startswith("test") else used:
                users.setdefault(name, []).extend([user] * (name != user))
        return users

    def callers(self, names: Sequence[str]) -> list[str]:
        """The parts that use these, directly or not, and that these do not use."""
        found, inner = list(names), self.reach(names)
        for name in found:
            known = set(found)
            new = (user for user in self.users(name) if user not in known)
            found += itertools.islice(new, max(_MAX_CALLERS - len(found), 0))
        return [name for name in found if name not in inner]

    def decides(self, names: Iterable[str]) -> bool:
        return not set(names).isdisjoint(self.deciding)

    def orderers(self, key: str) -> list[str]:
        """The parts that may compare or sort several results of a key."""
        callers = self.callers([key])
        return [
            caller
            for caller in callers
            if {key, *callers}.intersection(self.repeats.get(caller, ()))
            and self.decides(self.reach([caller], self.reach([key])))
        ]

    def written(self) -> list[object]:
        """For a worker's reply."""
        tables = (self.mentions, self.repeats)
        rows = [[[name, *used] for name, used in table.items()] for table in tables]
        return [*rows, [self.deciding, self.classes, self.counting, self.bound, self.valued]]

    @classmethod
    def read(cls, reply: object) -> "Outline":
        def texts(table: object) -> list[list[str]]:
            rows = table if isinstance(table, list) else []
            return [list(map(str, row)) for row in rows if isinstance(row, list)]

        match list(map(texts, reply)) if isinstance(reply, list) else None:
            case [mentions, repeats, [deciding, classes, counting, bound, valued]]:
                tables = [{row[0]: row[1:] for row in own if row} for own in (mentions, repeats)]
                return cls(tables[0], deciding, tables[1], classes, counting, bound, valued)
        return cls()


def _name(node: ast.AST) -> str:
    return str(getattr(node, "id", getattr(node, "attr", "")))


def _bound(node: ast.AST) -> str:
    match node:
        case ast.Name(ctx=ast.Store()):
            return node.id
        case ast.alias(name=name, asname=other):
            return other or name.partition(".")[0]
    return node.name if isinstance(node, _FUNCTIONS | ast.ClassDef) else ""


def _repeated(nodes: list[ast.AST]) -> set[str]:
    once = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    once -= {id(part) for node in nodes if isinstance(node, _LOOPS) for part in ast.walk(node)}
    counts = Counter[str]()
    for node in nodes:
        counts[_name(node)] += 1 if id(node) in once else 2
    return {name for name, count in counts.items() if count > 1}


def _parts(nodes: Iterable[ast.stmt], top: str) -> Iterator[tuple[str, ast.AST]]:
    """Each piece of code, with the name of its part."""
    for node in nodes:
        for inner in ast.walk(node):
            if isinstance(inner, _FUNCTIONS | ast.ClassDef) and not inner.name.startswith("__"):
                yield inner.name, inner
        match node:
            case ast.FunctionDef() | ast.ClassDef() | ast.Assert():
                pass
            # A table of functions, or a function under another name, is no use of them yet.
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if not _calls(value):
                yield name, value
            case _ if top and not _is_check(node):
                yield top, node


def _calls(value: ast.expr) -> bool:
    if isinstance(value, ast.Lambda):
        return False
    calls = (part for part in ast.walk(value) if isinstance(part, ast.Call))
    return any(not ast.unparse(call.func).endswith(("partial", "cmp_to_key")) for call in calls)


def _is_check(node: ast.stmt) -> bool:
    calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
    return any(
        ast.unparse(call.func) in ("check", "arbitre.check") and call.args[1:] for call in calls
    )


def _own(root: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a part, without those of the functions that are parts of their own."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += [
            child
            for child in ast.iter_child_nodes(node)
            if not isinstance(child, _FUNCTIONS) or child.name.startswith("__")
        ]
