"""In the worker: makes a function of a whole script, by running it again on each input."""

import ast
import builtins
import contextlib
import copy
import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from arbitre._code import frames
from arbitre._loading import literals, slicing
from arbitre._loading.loader import Loader
from arbitre._loading.slicing import Statement
from arbitre._model.ways import lines
from arbitre._running.captured_io import CapturedIO, Stopped, replaced
from arbitre._running.host import Host

# Project Euler's file has so many deals, and some scripts count on that.
_DEALS = 1000

# Questions that come before the data, such as a file's name, get this answer.
_ANY_ANSWER, _MAX_OTHER_QUESTIONS = "1", 5

# Such a question is never about the input.
_ASIDE = re.compile(r"\b(?:pr[ée]nom|pseudo|(?:ton|votre|your) (?:nom|name|mise|bet))\b", re.I)
_ABOUT_THE_INPUT = re.compile(r"carte|card|main|hand|lancer|roll|mur|wall", re.I)

# Whatever uses one of these may get the input.
_SOURCES = {"input", "open", "sys", "stdin", "argv", "urllib", "urlopen", "_given"}


@dataclass(frozen=True)
class Entry:
    """Where a script gets its input."""

    #: "keyboard", "file", "arguments" or "literal".
    channel: str
    #: A function of no argument, which the script defines and never calls.
    driver: str = ""
    #: How the input is typed: "plain", "counted" (after a line with its size) or "code".
    style: str = "plain"
    ends_its_last_line: bool = True
    #: Whether a loop over all of Project Euler's deals is cut to one.
    is_cut: bool = False
    #: What is on the command line, such as the name of the file.
    words: Sequence[str] = ()
    #: Whether an error is passed over once something has been printed, as in a later demo.
    forgives_its_end: bool = False
    #: Whether only its closing lines are read, and not the trace that comes before them.
    hides_its_trace: bool = False
    #: The code to put in the place of each literal, where `_given()` is all the arguments.
    replacements: Mapping[int, str] = field(default_factory=dict)
    #: The literals of later demos, at which a function has done with ours.
    others: Sequence[int] = ()


def select(host: Host, entry: Entry) -> object:
    """A request: take the script as a function."""
    loader = Loader.of(host)

    def make_again() -> Callable[..., object]:
        loader.start()
        return _Script(loader, host.io, entry)

    return host.adopt(lambda: _Script(loader, host.io, entry), make_again)


class _Step(NamedTuple):
    statement: Statement
    #: The globals that it reads and changes, itself or through the functions that it calls.
    reads: set[str]
    changes: set[str]


class _Script:
    def __init__(self, loader: Loader, captured: CapturedIO, entry: Entry) -> None:
        self._loader, self._captured, self._entry = loader, captured, entry
        statements = list(_statements(loader, entry))
        definitions = [own for own in statements if own.is_definition]
        self._counters = [name for own in statements if _is_zero(own.node) for name in own.binds]
        self._steps = []
        for own in statements:
            reads = own.reads | slicing.reach(own.reads, definitions)
            changes = own.changes.union(*(it.changes for it in definitions if it.binds & reads))
            self._steps.append(_Step(own, reads, changes))
        lone = [own for own in statements if isinstance(own.node, ast.Expr)]
        closing = [own for own in lone if own.reads.intersection(self._counters)] or lone
        self._heard = set(map(id, closing if entry.hides_its_trace else statements))

    def __call__(self, *arguments: object) -> object:
        feed = _Feed(self._entry, arguments, self._captured)
        namespace = self._loader.fresh_namespace()
        namespace.update(_given=feed.given, _other=feed.other)
        self._captured.skips_sleep = True
        # The names whose values may come from the input.
        touched = {*_SOURCES, *self._loader.module_names}
        with feed.installed(), contextlib.suppress(Stopped, SystemExit, EOFError):
            self._run(namespace, feed, touched)
        if not feed.uses:
            raise LookupError
        return self._left_over(namespace, touched)

    def _left_over(self, namespace: dict[str, Any], touched: set[str]) -> object:
        """The last value, as a notebook shows it. A count is shown as if it had been printed."""
        last, has_printed = namespace.get("_last"), self._captured.has_printed
        if has_printed and not self._entry.driver:
            return None
        if type(last) is int:
            print(last)
            return None
        for name in self._counters if last is None and not has_printed else ():
            if name in touched:
                print(name, "=", namespace.get(name))
        return last

    def _run(self, namespace: dict[str, Any], feed: "_Feed", touched: set[str]) -> None:
        """Other demos may fail, and what they print is no part of the answer."""
        for statement, reads, changes in self._steps:
            uses, is_touched = feed.uses, not touched.isdisjoint(reads)
            if uses and not is_touched and isinstance(statement.node, ast.Expr):
                continue
            try:
                if id(statement) in self._heard:
                    exec(statement.code, namespace)
                else:
                    with replaced(sys, "stdout", _Nowhere()):
                        exec(statement.code, namespace)
            except Exception:
                if uses and self._entry.forgives_its_end and self._captured.has_printed:
                    return
                if feed.uses > uses or (uses and is_touched):
                    raise
            if statement.is_definition:
                continue
            if feed.uses > uses or (uses and is_touched):
                touched |= statement.binds | changes
            else:
                touched -= statement.binds - _SOURCES


class _Nowhere(io.TextIOBase):
    def write(self, text: str, /) -> int:
        return len(text)


def _is_zero(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node.value) == "0"


def _statements(loader: Loader, entry: Entry) -> Iterator[Statement]:
    """Those of the main file, changed to take the input, without its tests."""
    originals = loader.main_statements
    nodes = copy.deepcopy(loader.nodes(loader.source.cells))
    by_place = dict(zip(map(id, loader.nodes(loader.source.cells)), nodes, strict=True))
    rewriter = _Rewriter(entry, literals.numbered(nodes))
    last = {name: own for own in originals if own.is_definition for name in own.binds}
    for own in originals:
        is_replaced = own.is_definition and any(last[name] is not own for name in own.binds)
        is_test = isinstance(own.node, ast.Assert) or own.reads & (
            {"check", "unittest"} - set(last)
        )
        # In a notebook, the last definition wins.
        if (is_replaced and loader.source.cells[0].number) or (is_test and not own.defines):
            continue
        if "get_ipython" not in own.reads or own.is_definition:
            yield _compiled(rewriter.visit(by_place[id(own.node)]), own.code.co_filename, own)
    if entry.driver:
        yield _compiled(ast.parse(f"{entry.driver}()").body[0], __file__, None)


def _compiled(node: ast.stmt, file: str, original: Statement | None) -> Statement:
    """The value of a lone expression is kept, as a notebook would show it."""
    kept = node
    if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
        kept = ast.copy_location(ast.Assign([ast.Name("_last", ast.Store())], node.value), node)
    module = ast.fix_missing_locations(ast.Module([kept], []))
    flags = original.flags if original else 0
    return Statement.of(node, compile(module, file, "exec", flags, dont_inherit=True))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, entry: Entry, nodes: list[ast.AST]) -> None:
        self._is_cut = entry.is_cut
        self._codes = {id(nodes[at]): code for at, code in entry.replacements.items()}
        # At the top level, other demos are told apart by the variables that they use.
        scopes = [
            set(map(id, ast.walk(node))) for node in nodes if isinstance(node, ast.FunctionDef)
        ]
        beside = set().union(*(scope for scope in scopes if scope & self._codes.keys()))
        self._others = {id(nodes[at]) for at in entry.others} & beside

    def visit(self, node: ast.AST) -> Any:
        if id(node) in self._codes and isinstance(node, ast.stmt):
            # It dealt a hand, which is then exchanged.
            after = ast.parse(self._codes[id(node)]).body
            return ast.copy_location(ast.If(ast.Constant(True), [node, *after], []), node)
        if id(node) in self._codes:
            new: Any = ast.parse(self._codes[id(node)], mode="eval").body
        elif id(node) in self._others:
            new = ast.Call(ast.Name("_other", ast.Load()), [node], [])  # type: ignore[list-item]
        else:
            self._cut(node)
            return self.generic_visit(node)
        for part in ast.walk(new):
            ast.copy_location(part, node)
        return new

    def _cut(self, node: ast.AST) -> None:
        match node:
            case (
                ast.Call(func=ast.Name(id="range"), args=bounds)
                | ast.While(test=ast.Compare(comparators=bounds))
            ) if self._is_cut:
                for bound in bounds:
                    if isinstance(bound, ast.Constant) and bound.value in (_DEALS, _DEALS + 1):
                        bound.value = bound.value - _DEALS + 1


class _Feed(io.TextIOBase):
    """The input of one run. It also stands for standard input."""

    def __init__(self, entry: Entry, arguments: Sequence[Any], captured: CapturedIO) -> None:
        #: How many times the script has taken some of it.
        self.uses = 0
        self._entry, self._arguments, self._captured = entry, arguments, captured
        typed = list(map(repr, arguments)) if entry.style == "code" else lines(arguments)
        if entry.style == "counted":
            is_one_text = len(typed) == 1 and " " in typed[0] and typed[0].split()[0].isdecimal()
            items = arguments[0] if len(arguments) == 1 and len(typed) > 1 else typed
            typed.insert(0, str(len(typed[0].split() if is_one_text else items)))
        self._text = "\n".join(typed) + "\n" * entry.ends_its_last_line
        self._left = io.StringIO(self._text if entry.channel == "keyboard" else "")
        self._questions, self._file, self._open = 0, None, builtins.open

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        words = _Words(["", *self._text.split()] if self._entry.channel == "arguments" else [""])
        words.use = self._use if self._entry.channel == "arguments" else lambda: None
        words += self._entry.words
        web = sys.modules.get("urllib.request") or self
        with (
            replaced(web, "urlopen", lambda *_, **__: self._opened("deals.txt", "rb")),
            replaced(builtins, "input", self._ask),
            replaced(builtins, "open", self._opened),
            replaced(io, "open", self._opened),
            replaced(sys, "stdin", self),
            replaced(sys, "argv", words),
        ):
            yield

    def _use(self) -> None:
        """What was printed before the input came cannot be its answer."""
        if not self.uses or self._entry.channel == "keyboard":
            self._captured.forget()
        self.uses += 1

    def given(self) -> Sequence[Any]:
        self._use()
        return copy.deepcopy(self._arguments)

    def other(self, value: object) -> object:
        if self.uses >= len(self._entry.replacements):
            raise Stopped
        return value

    def read(self, size: int | None = -1, /) -> str:
        return self._taken(self._left.read(size))

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return self._taken(self._left.readline(-1 if size is None else size))

    def _taken(self, text: str) -> str:
        # A script may answer each line before it finds that there are no more.
        if text:
            self._use()
        return text

    def close(self) -> None:
        """`exit()` closes it."""

    def _ask(self, question: object = "") -> str:
        is_aside = _ASIDE.search(str(question)) and not _ABOUT_THE_INPUT.search(str(question))
        if line := not (is_aside and not self.uses) and self.readline():
            return line.removesuffix("\n")
        self._questions += 1
        if not self.uses and self._questions <= _MAX_OTHER_QUESTIONS:
            return _ANY_ANSWER
        raise EOFError if self._questions == 1 else Stopped

    def _opened(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        """The first file of its own that the script reads holds the input."""
        if file == 0:
            return self
        mode, name = mode.replace("U", ""), "" if isinstance(file, int) else os.fsdecode(file)
        is_read = self._entry.channel == "file" and mode.startswith("r")
        if is_read and frames.is_learners(name) and self._file in (None, name):
            self._file = name  # type: ignore[assignment]
            self._use()
            is_binary = "b" in mode
            return io.BytesIO(self._text.encode()) if is_binary else io.StringIO(self._text)
        if set(mode) & set("wa") and "b" not in mode and frames.is_learners(name):
            # What it writes to a file is read like what it prints.
            return sys.stdout
        return self._open(file, mode, *arguments, **options)


class _Words(list[str]):
    """The arguments of the command, which tell when they are read."""

    use: Callable[[], None]

    def __getitem__(self, at: Any) -> Any:
        self.use()
        return super().__getitem__(at)
