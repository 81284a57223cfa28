"""In the worker: finds chains of a learner's own functions that lead from an input to an answer.

It is a breadth-first search. Each step passes a value to a function, puts it in an object, calls
a method or reads an attribute. A step is kept if it works on the samples and tells them apart.
Which chains give right answers is for the caller to find.
"""

import ast
import enum
import inspect
import itertools
import marshal
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any, NamedTuple

from arbitre._loading import callables
from arbitre._loading.callables import Callee
from arbitre._loading.loader import Loader
from arbitre._loading.trials import FAILED, Trials
from arbitre._model.ways import STAND_IN, Samples
from arbitre._running.captured_io import replaced
from arbitre._running.host import Host

_MAX_STEPS = 4
_MAX_VALUES_AT_A_STEP = 10
_MAX_CHAINS = 50

# A list of so many items is still the hand, and no answer.
_HAND = 5

# A step is given up once so many samples have failed with no success among them.
_PATIENCE = 3

# What makes a file's own form of the input, even if nothing shows it being used.
_MAKER = re.compile(r"pars|from_|depuis|conver|make|creer|create|build|transform|to_|2", re.I)

# Such as a time or a running balance, which may change between two like calls.
_FIGURES = re.compile(r"\d[\d.e-]+")

# A function that draws at random may still give the same answer twice.
_DRAWS = {"random", "randint", "randrange", "shuffle"}

# In this version of marshal, a list that is met twice is copied twice.
_UNSHARED = 2

# A learner's `__lt__` may give None for no.
_COMPARISON = "bool(a > b) - bool(a < b)"


@dataclass(frozen=True)
class _Chain:
    """Statements and then an expression, where `$0` and `$1` are the inputs."""

    code: str
    setup: tuple[str, ...] = ()
    #: The names of the functions, classes and methods that it goes through.
    used: tuple[str, ...] = ()
    inputs: int = 1
    #: Whether the last step is ours, and only compares what the learner's code gave.
    is_key: bool = False

    @property
    def text(self) -> str:
        return "; ".join([*self.setup, self.code])

    def then(self, name: str, code: str) -> "_Chain":
        return replace(self, code=code, used=(*self.used, name))

    def after(self, name: str, statement: str) -> "_Chain":
        """The same value, once a statement has changed it under the name `a`."""
        setup = self.setup if self.code == "a" else (*self.setup, f"a = {self.code}")
        return _Chain("a", (*setup, statement), (*self.used, name), self.inputs)

    @property
    def second(self) -> "_Chain":
        """The same for the second input."""

        def renamed(code: str) -> str:
            return re.sub(r"""(?<![\w.'"])a(?![\w'"])""", "b", code).replace("$0", "$1")

        return replace(self, code=renamed(self.code), setup=tuple(map(renamed, self.setup)))

    def with_second(self, name: str, code: str) -> "_Chain":
        return _Chain(code, self.setup + self.second.setup, (*self.used, name), 2)


class _Tried(NamedTuple):
    chain: _Chain
    #: What it gave for one sample, and a text for what it gave and printed for each.
    value: Any
    #: There are no results if it always meets a name that nothing defines.
    results: tuple[str, ...]


def select(host: Host, text: str) -> object:
    """A request: take a chain as a function."""
    loader = Loader.of(host)
    return loader.hand_over(lambda: _function(loader, text), text)


def search(
    host: Host, avoided: list[str], samples: Samples, inputs: int, spares: Mapping[str, list[str]]
) -> object:
    """A request. Replies with each chain of so many `inputs`, if it is a key, and what it uses."""
    found = _Search(host, avoided, samples, inputs, spares).run()
    host.loaded.start()
    return [[chain.text, chain.is_key, *chain.used] for chain in found]


def _function(loader: Loader, text: str) -> Callable[..., object]:
    *setup, last = ast.parse(text.replace("$", "_")).body
    definition: Any = ast.parse(f"def chain(_0{', _1' * ('$1' in text)}): return").body[0]
    definition.body[0].value = last.value  # type: ignore[attr-defined]
    targets = (own.targets[0] for own in setup if isinstance(own, ast.Assign))
    names = [own.id for own in targets if isinstance(own, ast.Name) and own.id not in ("a", "b")]
    definition.body[:0] = [ast.Global(names)] * bool(names) + setup
    made: dict[str, Any] = {}
    loader.globals().setdefault(STAND_IN, SimpleNamespace)
    module = ast.fix_missing_locations(ast.Module([definition], []))
    exec(compile(module, __file__, "exec"), loader.globals(), made)
    chain: Callable[..., object] = made["chain"]

    def leaving_no_global(hand: object) -> object:
        with replaced(loader.module, names[0], None):
            return chain(hand)

    return leaving_no_global if names else chain


class _Search:
    def __init__(
        self,
        host: Host,
        avoided: list[str],
        samples: Samples,
        inputs: int,
        spares: Mapping[str, list[str]],
    ) -> None:
        self._loader = Loader.of(host)
        self._trials, self._samples, self._inputs = Trials(host, avoided), samples, inputs
        self._spares = spares
        mentions = self._loader.outline.mentions
        self._callees = [
            own
            for own in callables.functions(self._loader, spares)
            if own.is_class or _DRAWS.isdisjoint(mentions.get(own.name, ()))
        ]
        self._sorts = list(callables.sorts(self._loader))

    def run(self) -> list[_Chain]:
        start = self._try(_Chain(self._samples.code))
        values, seen = [start] if start else [], {start and start.results}
        answers: dict[object, _Chain] = {}
        for _ in range(_MAX_STEPS):
            following = []
            for before in values:
                for tried in filter(None, map(self._try, self._steps(before))):
                    is_new = tried.results not in seen
                    if self._is_answer(tried) and (is_new or tried.chain.code != "a"):
                        answers.setdefault((tried.chain.used[-1], tried.results), tried.chain)
                    if is_new and tried.results and self._leads_on(tried):
                        seen.add(tried.results)
                        following.append(tried)
            # Objects of the learner's own are the likeliest to lead somewhere.
            following.sort(key=lambda own: not self._is_object(own.value))
            values = following[:_MAX_VALUES_AT_A_STEP]
        reach = self._loader.outline.reach
        chains = sorted(answers.values(), key=lambda own: (own.is_key, -len(reach(own.used[-1:]))))
        return chains[:_MAX_CHAINS]

    def _try(self, chain: _Chain) -> _Tried | None:
        try:
            function = _function(self._loader, chain.text)
        except SyntaxError:
            return None
        given = self._samples.inputs
        pairs = [pair[::way] for pair in itertools.pairwise(given) for way in (1, -1)][1::3]
        samples: list[Any] = pairs if chain.inputs == 2 else list(zip(given))
        value, results, unknown_names = FAILED, [], 0
        # The first comes again at the end, as a step that draws at random leads nowhere.
        for arguments in [*samples, samples[0]]:
            fresh = marshal.loads(marshal.dumps(arguments, _UNSHARED))
            own = self._trials.attempt(chain.used[-1] if chain.used else "", function, *fresh)
            printed = "" if chain.code == "a" else _FIGURES.sub("", self._trials.printed)
            value = own if value is FAILED else value
            results.append("" if own is FAILED else self._state(own) + printed)
            unknown_names += self._trials.met_unknown_name
            if value is FAILED and len(results) == _PATIENCE:
                return _Tried(chain, None, ()) if unknown_names == _PATIENCE else None
        is_repeatable = results.pop() == results[0] or self._is_object(value)
        is_telling = len(set(results) - {""}) >= (2 if chain.inputs == 2 else 4)
        return _Tried(chain, value, tuple(results)) if is_repeatable and is_telling else None

    def _state(self, value: Any, depth: int = 0) -> str:
        """All that a value holds, without calling any of the learner's code."""
        if isinstance(value, enum.Enum):
            return value._name_
        if self._is_object(value) or type(value) is SimpleNamespace:
            return type(value).__name__ + self._state(callables.attributes(value), depth)
        if isinstance(value, dict):
            value = list(value.items())
        if isinstance(value, list | tuple | set | frozenset) and depth < 6:
            items = (self._state(item, depth + 1) for item in itertools.islice(value, 60))
            return f"{type(value).__name__}[{','.join(items)}]"
        is_plain = isinstance(value, str | float | None) or (type(value) is int and value < 9**99)
        return repr(value)[:500] if is_plain or type(value) is bool else type(value).__name__

    def _is_object(self, value: object) -> bool:
        return self._loader.is_own(type(value))

    def _is_answer(self, tried: _Tried) -> bool:
        chain, outline = tried.chain, self._loader.outline
        is_whole = chain.inputs == self._inputs and not chain.used[-1].startswith("<")
        is_input = chain.code == "a" or (
            isinstance(tried.value, list) and len(tried.value) == _HAND
        )
        if chain.inputs == 1 and is_input and not self._samples.are_sorted:
            return False
        deciders = chain.used[-1:] if chain.used[-1] in self._classes else chain.used
        return is_whole and outline.decides(outline.reach(deciders))

    def _leads_on(self, tried: _Tried) -> bool:
        if tried.chain.inputs == 2:
            return self._is_object(tried.value)
        # A function of each card that drops its suit does not make the file's cards.
        if tried.chain.code.startswith("[") and len(set(tried.results)) < len(tried.results):
            return False
        return tried.value is not None

    def _may_follow(self, chain: _Chain, name: str) -> bool:
        """Whether the file itself passes what the chain gives to this function, or may well."""
        outline, last = self._loader.outline, (chain.used or ("",))[-1]
        if name in chain.used:
            return False
        if not last or last.startswith("<made") or last in self._classes or _MAKER.search(last):
            return True
        last = last.removeprefix("<sorted in ")
        return any(last in outline.reach([user], [name]) for user in outline.users(name))

    @property
    def _classes(self) -> set[str]:
        return {callee.name for callee in self._callees if callee.is_class}

    def _steps(self, before: _Tried) -> Iterator[_Chain]:
        chain, value = before.chain, before.value
        if self._is_object(value) and not isinstance(value, enum.Enum):
            yield from self._steps_of_object(chain, value)
        if chain.inputs == 2:
            return
        callees = [own for own in self._callees if self._may_follow(chain, own.name)]
        # A class takes cards, or an object that holds them. To store an answer adds nothing to it.
        is_cards = isinstance(value, list | tuple) and len(value) == _HAND
        may_be_input = not chain.used or is_cards or self._is_object(value) or type(value) is str
        for callee in callees:
            if may_be_input or not callee.is_class:
                yield from self._calls(chain, value, callee)
        for callee in self._callees if isinstance(value, tuple | list) else ():
            is_free = callee.name not in chain.used and (may_be_input or not callee.is_class)
            if len(value) == len(callee.required) > 1 and is_free:
                yield chain.then(callee.name, f"{callee.code}(*{chain.code})")
        # A name beside a score, of which only the score is compared.
        if type(value) is tuple and len(value) == self._inputs == 2 and chain.used:
            scores = (at for at, item in enumerate(value) if isinstance(item, tuple | list))
            yield from (replace(chain, code=f"{chain.code}[{at}]") for at in scores)
        if isinstance(value, list):
            yield from self._steps_of_list(chain, value, callees)
        if self._inputs == 2 and chain.used and not chain.used[-1].startswith("<"):
            setup = [f"a = {chain.code}", f"b = {chain.second.code}"][: 2 * (chain.code != "a")]
            both = chain.setup + chain.second.setup + tuple(setup)
            yield _Chain(_COMPARISON, both, chain.used, 2, not self._is_object(value))

    def _calls(self, chain: _Chain, value: Any, callee: Callee) -> Iterator[_Chain]:
        name, second = callee.name, chain.second.code
        for call in callee.calls(chain.code):
            yield chain.then(name, call)
        if not callee.is_class and not isinstance(value, str | int | tuple):
            yield from (chain.after(name, call) for call in callee.calls("a"))
        if self._inputs == 2:
            hands = f"[{chain.code}, {second}]"
            for call in (*callee.calls(chain.code, second), *callee.calls(hands)):
                yield chain.with_second(name, call)
            # A function of many deals counts the first player's wins.
            for deal in () if chain.used else (hands, "$0 + $1", '" ".join([$0, $1])'):
                counts = (f"print({call})" for call in callee.calls(f"[{deal}]"))
                yield from (chain.with_second(name, call) for call in counts)
        for variable in callee.globals if self._inputs == 1 else ():
            setup = (*chain.setup, f"{variable} = {chain.code}")
            yield _Chain(next(callee.calls()), setup, (*chain.used, name))

    def _steps_of_object(self, chain: _Chain, value: object) -> Iterator[_Chain]:
        code, owner = chain.code, chain.used[-1] if chain.used else ""
        for method in callables.methods(self._loader, type(value), self._spares):
            if method.name not in chain.used:
                call = next(method.calls())
                yield chain.then(method.name, f"{code}.{call}")
                yield chain.after(method.name, f"a.{call}")
            for call in method.calls(chain.second.code) if chain.inputs < self._inputs else ():
                yield chain.with_second(method.name, f"{code}.{call}")
        for name, member in (*vars(type(value)).items(), *callables.attributes(value).items()):
            if isinstance(member, property):
                yield chain.then(name, f"{code}.{name}")
            elif name in callables.attributes(value) and not inspect.isroutine(member):
                yield replace(chain, code=f"{code}.{name}", used=(*chain.used[:-1], owner))

    def _steps_of_list(
        self, chain: _Chain, value: Sequence[Any], callees: list[Callee]
    ) -> Iterator[_Chain]:
        code = chain.code
        for place, options in self._sorts:
            yield chain.then(f"<sorted in {place}", f"sorted({code}{options})")
        if code == "$0":
            is_text = all(isinstance(item, str) for item in value)
            yield from [_Chain(code='" ".join($0)', used=("<made",))] * is_text
            for callee in callees:
                items = ["c"] if len(callee.required) < 2 else ["*c", "*c[::-1]"]
                items += ["c[:-1], c[-1]", "c[-1], c[:-1]"] * (is_text and items != ["c"])
                for item in items[2 * (is_text and len(items) > 1) :]:
                    yield chain.then(callee.name, f"[{callee.code}({item}) for c in $0]")
        for callee in () if chain.setup else callees:
            if callee.is_class:
                yield from self._filled(chain, len(value), callee)

    def _filled(self, chain: _Chain, size: int, kind: Callee) -> Iterator[_Chain]:
        """An empty object, which is then given the items."""
        empty = next(kind.calls())
        made = self._trials.attempt(kind.name, eval, empty, self._loader.globals())
        if made is FAILED:
            return
        box = _Chain("a", (f"a = {empty}",), chain.used)
        for method in callables.methods(self._loader, type(made), self._spares):
            if len(method.required) == 1:
                yield box.after(kind.name, f"[a.{method.name}(item) for item in {chain.code}]")
                yield box.after(method.name, f"a.{method.name}({chain.code})")
        places = callables.attributes(made)
        for name, part in list(places.items()):
            inner = callables.attributes(part) if self._is_object(part) else {}
            places |= {f"{name}.{own}": held for own, held in inner.items()}
        for name, held in places.items():
            if held is None or (isinstance(held, list) and len(held) in (0, size)):
                yield box.after(kind.name, f"a.{name} = {chain.code}")
