"""In the worker: the fields that a file's objects have, which show how to make one."""

import ast
import contextlib
from collections.abc import Iterator

from arbitre._code import signatures
from arbitre._loading.literals import MAX_ROWS
from arbitre._loading.loader import Loader
from arbitre._model.ways import DICTIONARY, FIELDS, STAND_IN, Example


def examples(loader: Loader) -> Iterator[Example]:
    """The parameters of each class, then the keys and the attributes that the code reads."""
    for code, kind in loader.functions().items():
        with contextlib.suppress(Exception):
            if isinstance(kind, type) and loader.is_own(kind):
                parameters = list(signatures.signature(kind).parameters.values())
                needs_more = any(own.default is own.empty for own in parameters[2:])
                names = [] if needs_more else [own.name for own in parameters[:2]]
                yield Example(FIELDS, [[code, *names]])
    keys, attributes, methods = dict[str, None](), dict[str, None](), set[str]()
    for cells in (loader.source.cells, *loader.source.modules.values()):
        for node in (part for own in loader.nodes(cells) for part in ast.walk(own)):
            match node:
                case ast.Subscript(slice=ast.Constant(value=str(key)), ctx=ast.Load()):
                    keys[key[:MAX_ROWS]] = None
                case ast.Call(func=ast.Attribute(attr=method)):
                    methods.add(method)
                case ast.Attribute(value=ast.Name(id="self" | "cls")):
                    pass
                case ast.Attribute(attr=name, ctx=ast.Load()) if name not in methods:
                    attributes[name] = None
    for maker, read in ((DICTIONARY, keys), (STAND_IN, attributes)):
        yield Example(FIELDS, [[maker, *list(read)[:MAX_ROWS]]])
