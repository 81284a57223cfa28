"""In the worker: the lists, tables and texts that are written in a file, as examples."""

import ast
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from arbitre._model.ways import HOLE, SEPARATOR, TEXT, Example, Leaf

#: A template and what fills it in.
Item: TypeAlias = tuple[str, list[Leaf]]

MAX_LEAVES, MAX_ROWS, MAX_TEXT = 10, 60, 2000


def numbered(nodes: Iterable[ast.stmt]) -> list[ast.AST]:
    """Every node, in an order that the same source always gives."""
    return [part for node in nodes for part in ast.walk(node)]


def examples(nodes: Sequence[ast.stmt], *, is_main: bool) -> Iterator[Example]:
    """In the order of the source."""
    parts = numbered([ast.Module(list(nodes), [])])  # type: ignore[list-item]
    numbers = {id(part): at for at, part in enumerate(numbered(nodes))}
    variables = {
        id(inner): part.targets[0].id
        for part in parts
        if isinstance(part, ast.Assign) and isinstance(part.targets[0], ast.Name)
        for inner in ast.walk(part.value)
    }
    found: list[tuple[Sequence[ast.AST], Example]] = []
    inside: set[int] = set()
    for part in parts:
        if id(part) in inside:
            continue
        for places, example in _written_in(part):
            found.append((places, example))
            if len(example.rows) == MAX_ROWS:
                inside.update(map(id, ast.walk(part)))
    found.sort(key=lambda pair: (pair[0][0].lineno, pair[0][0].col_offset))  # type: ignore[attr-defined]
    for places, example in found:
        literals = [numbers[id(place)] for place in places] if is_main and example.literals else []
        yield example._replace(literals=literals, variable=variables.get(id(places[0]), ""))


def _written_in(node: ast.AST) -> Iterator[tuple[Sequence[ast.AST], Example]]:
    """An example has `literals` if its nodes could be replaced by others like them."""
    if isinstance(node, ast.FunctionDef) and len(words := _compared(node)) > 2:
        yield [node], Example(HOLE, [[word] for word in words[:MAX_ROWS]])
    match node:
        case ast.Constant(value=str(text)) if text.strip():
            yield [node], Example(TEXT, [[text[:MAX_TEXT]]], literals=[0])
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            for example in grouped(map(_item, items[:MAX_ROWS])):
                is_whole = len(example.rows) == len(items[:MAX_ROWS])
                yield [node], example._replace(literals=[0] * is_whole)
        case ast.Dict(keys=keys, values=values):
            for column in (keys, values):
                yield from (([node], own) for own in grouped(map(_item, column[:MAX_ROWS])))
        case ast.Call(func=ast.Name(id="range"), args=[*bounds]) if 0 < len(bounds) < 3:
            ends = [getattr(bound, "value", None) for bound in bounds]
            if all(type(end) is int for end in ends):
                counted = range(*ends)[:MAX_ROWS]  # type: ignore[arg-type]
                yield [node], Example(HOLE, [[number] for number in counted])
        case ast.Call(func=ast.Attribute(attr="split"), args=[ast.Constant(value=str(link))]):
            yield [node], Example(SEPARATOR, [[link[:MAX_LEAVES]]])
        case ast.Module(body=body) | ast.FunctionDef(body=body) | ast.If(body=body):
            # One item on each line, as in `hand.add(Card("K", "s"))`.
            lone = [(place, _item(place)) for place in map(_lone_value, body)]
            for template, group in itertools.groupby(lone, lambda pair: pair[1] and pair[1][0]):
                places, items_ = zip(*group, strict=True)
                if template and 2 < len(places) < MAX_ROWS:
                    yield places, Example(template, [item[1] for item in items_], literals=[0])


def _compared(function: ast.FunctionDef) -> list[str]:
    """The texts that it tests for, which stand for a table."""
    tests = (node for node in ast.walk(function) if isinstance(node, ast.Compare))
    values = (getattr(part, "value", None) for test in tests for part in test.comparators)
    return list(dict.fromkeys(own for own in values if isinstance(own, str) and len(own) < 20))


def _lone_value(statement: ast.stmt) -> ast.expr | None:
    match statement:
        case ast.Assign(value=value) | ast.Expr(value=ast.Call(func=ast.Attribute(), args=[value])):
            return value
    return None


def grouped(items: Iterable[Item | None]) -> Iterator[Example]:
    """One example for each template."""
    rows: dict[str, list[list[Leaf]]] = {}
    for template, leaves in filter(None, items):
        if 0 < len(leaves) <= MAX_LEAVES:
            rows.setdefault(template, []).append(leaves)
    return (Example(template, own) for template, own in rows.items())


def joined(opening: str, items: Iterable[tuple[str, Item | None]], closing: str) -> Item | None:
    """An item made of others, each after a prefix such as a keyword."""
    templates, leaves = list[str](), list[Leaf]()
    for prefix, item in items:
        if item is None or len(leaves) > MAX_LEAVES:
            return None
        templates.append(prefix + item[0])
        leaves += item[1]
    return f"{opening}{', '.join(templates)}{closing}", leaves


def _item(node: ast.AST | None) -> Item | None:
    match node:
        case ast.Constant(value=None | True | False as value):
            return repr(value), []
        case ast.Constant(value=str(value) | int(value)):
            return (HOLE, [value]) if len(str(value)) < 100 else None
        case ast.Attribute(value=ast.Name(id=owner), attr=member):
            return f"getattr({owner}, {HOLE})", [member]
        case ast.Tuple(elts=[_, _, *_] as items):
            return joined("(", (("", _item(item)) for item in items), ")")
        case ast.List(elts=items):
            return joined("[", (("", _item(item)) for item in items), "]")
        case ast.Dict(keys=keys, values=values) if all(type(key) is ast.Constant for key in keys):
            names = (f"{ast.unparse(key)}: " for key in keys if key)
            return joined("{", zip(names, map(_item, values), strict=True), "}")
        case ast.Call(func=ast.Name() | ast.Attribute() as function, args=args, keywords=keywords):
            named = [(f"{keyword.arg}=", _item(keyword.value)) for keyword in keywords]
            arguments = [*(("", _item(argument)) for argument in args), *named]
            return joined(f"{ast.unparse(function)}(", arguments, ")")
    return None
