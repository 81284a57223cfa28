"""Finds the one place where a function gives all its answers, and reads them there.

A place is convincing if most of what it holds is right. The first convincing one is the answer,
even if a later one does better, so that a right detail never stands in for a wrong answer. Only
an answer in words outranks it, and words that are wrong spoil the answer wherever they stand.
"""

import functools
import itertools
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from arbitre._exercises.builtin import answer_places as places
from arbitre._exercises.builtin.answer_places import Place, Views
from arbitre._exercises.builtin.notation import Flaw, GameReading, ValueReading
from arbitre._model.calls import Fault, Outcome
from arbitre._model.exercise import Answers, Returns, Shown, spread
from arbitre._model.text import NO_TEXT, Text, explained, join, say

_CONVINCING = 0.75

# Where no place is convincing, one must do so much better than the usual place to replace it.
_MARGIN = 0.15

# Places are compared on about so many cases of each right answer, and so many right answers.
_SAMPLE = 24
_SAMPLED_ANSWERS = 100

_MAX_MISSPELT = 500

# How many of the last printed lines a finding shows.
_SHOWN_LINES = 3

_RETURNED, _PRINTED, _EITHER = Place("returned"), Place("printed"), Place("either")

_NONE = Shown(None, explained(None, None))


@dataclass(frozen=True)
class _Trial:
    """How a place does on a sample: the shares of right answers, and of their opposites."""

    place: Place
    values: list[object]
    right: float
    backwards: float
    #: The share of answers that say what they mean.
    in_words: float
    #: The share of right answers that a constant gets.
    chance: float

    @property
    def is_in_words(self) -> bool:
        return self.in_words > 0.5

    @property
    def may_be_chance(self) -> bool:
        """Among many numbers, such as those of the cards, one always beats a constant."""
        is_a_part = self.place.path or self.place.view
        return bool(is_a_part) and not self.in_words and self.right < (1 + self.chance) / 2

    @property
    def is_statement(self) -> bool:
        """Whether it is all that a text says of the answer, and so no line of a trace."""
        return self.is_in_words and self.place.view is _statement


class Locator:
    """`make` gives a reading that is not fitted yet, and `views` are those of the exercise."""

    def __init__(
        self,
        make: Callable[[], ValueReading],
        views: Views,
        imposed: Returns | None,
        plain_view: object = None,
    ) -> None:
        """`plain_view` only finds what cannot be mistaken, so it is kept where none convinces."""
        self._make, self._views, self._imposed = make, views, imposed
        self._plain_view = plain_view
        self._stated = None if imposed == "printed" else imposed

    def locate(self, answers: Answers) -> GameReading:
        sample = _sample(answers)
        is_plain = self._says_one_thing(answers) and self._try(_RETURNED, sample).right == 1
        candidates = [_RETURNED] if is_plain else list(self._candidates(sample))
        main, statements = candidates[0], list[Place]()
        if len(candidates) > 1:
            trials = [self._try(place, sample) for place in candidates]
            if self._stated is not None and main == _RETURNED:
                main = max(trials, key=lambda own: own.right).place
            else:
                main, statements = _choose(trials, sample, self._plain_view)
        others = [(place, self._fit(place, answers)) for place in statements]
        return _Located(main, self._fit(main, answers), others, self._imposed)

    def _says_one_thing(self, answers: Answers) -> bool:
        """Whether no other place could contradict or outrank a right answer that is returned."""
        kinds = answers.kinds if self._imposed != "printed" else set()
        if kinds == {str}:
            texts = answers.recurring or set(answers.given)
            return all(len(places.lines_of(text)) == 1 for text in texts)
        return kinds == {list} and not self._make().has_words

    def _candidates(self, sample: Answers) -> Iterator[Place]:
        """The usual place, then the others that hold something new, the likeliest first."""
        sources = [_PRINTED] if self._imposed == "printed" else places.sources(sample.given)
        yield sources[0]
        if self._stated is not None and sources[0] == _RETURNED:
            # A stated contract leaves nothing to guess. An answer that is printed is still read.
            yield from (source for source in sources if source == _EITHER)
            return
        seen = {tuple(map(repr, map(sources[0].pick, sample.given)))}
        for source in sources:
            for place in sorted(self._within(source, sample), key=_is_points):
                values = tuple(map(repr, map(place.pick, sample.given)))
                if len(set(values)) > 1 and (place.view is _statement or values not in seen):
                    seen.add(values)
                    yield place

    def _within(self, source: Place, sample: Answers) -> Iterator[Place]:
        for part in places.parts(source, sample.given):
            yield part.place
            if part.texts:
                yield part.place.viewed(_statement, self._make())
            yield from (own for own in self._views(part) if not (self._stated and _is_points(own)))

    def _fit(self, place: Place, answers: Answers) -> ValueReading:
        reading = self._make()
        reading.printed = place.source != "returned"
        reading.fit(_picked(place, answers), "sign" if _is_points(place) else self._stated)
        return reading

    def _try(self, place: Place, sample: Answers) -> _Trial:
        reading, picked = self._fit(place, sample), _picked(place, sample)
        groups = defaultdict(list)
        for due, meaning in zip(sample.expected, reading.read(picked), strict=True):
            groups[due].append(meaning)
        # Ties say little: many functions that do give a winner miss them.
        opposites = {due: other for due in groups if (other := reading.notation.opposite(due))}
        right, backwards = (
            statistics.fmean(
                groups[due].count(wanted(due) or b"") / len(groups[due])
                for due in opposites or groups
            )
            for wanted in (bytes, opposites.get)
        )
        in_words = sum(map(reading.is_in_words, picked.cases, picked.given))
        chance = 1 / len(opposites or groups)
        return _Trial(place, picked.given, right, backwards, in_words / len(picked.cases), chance)


def _statement(value: object, reading: ValueReading) -> str | None:
    return reading.statement(places.lines_of(value))


# The views that leave an answer as the function wrote it.
_LITERAL_VIEWS = (None, _statement, places.line, places.number)


def _is_points(place: Place) -> bool:
    return place.view is places.lead


def _choose(trials: list[_Trial], sample: Answers, plain_view: object) -> tuple[Place, list[Place]]:
    """The place of the answer, and those of other words that must not contradict it."""
    usual = trials[0]
    convincing = [trial for trial in trials if trial.right >= _CONVINCING]
    in_words = [trial for trial in convincing if trial.is_in_words]
    others = [trial for trial in convincing if not trial.is_in_words]
    # To name the loser is a mistake, unless the winner is named too.
    for trial in [] if in_words else trials:
        if trial.backwards >= _CONVINCING and (trial.is_statement or trial.place == _RETURNED):
            return trial.place, []
    for trial in [] if convincing or plain_view is None else trials:
        if trial.place.view is plain_view and trial.right > trial.backwards:
            return trial.place, []
    if not convincing:
        likely = [own for own in trials if not own.may_be_chance]
        best = max(likely, key=lambda own: own.right + _MARGIN * (own is usual))
        return (usual if usual.backwards >= _CONVINCING else best).place, []
    first = [own for own in others if _completes(own.place, others[0], sample)][:1] or others[:1]
    main = max(sorted(first + in_words, key=trials.index), key=lambda own: own.right).place
    return main, [own.place for own in in_words if own.is_statement and own.place != main]


def _completes(place: Place, trial: _Trial, sample: Answers) -> bool:
    """Whether a place holds each contender's point, and the trial only read one of the two."""
    if not _is_points(place):
        return False
    alone = [place.viewed(places.number, at) for at in place.argument]
    columns = [list(map(own.pick, sample.given)) for own in alone]
    heads = [own[0] if isinstance(own, tuple | list) and own else own for own in trial.values]
    return heads in columns and {*columns[0]} == {*columns[1]} == {0, 1}


def _sample(answers: Answers) -> Answers:
    """Some cases of each right answer, on which the function did not fail."""
    if Fault in answers.kinds:
        answers = answers.at([at for at, own in enumerate(answers.given) if type(own) is not Fault])
    return answers.at(_sampled(tuple(answers.expected)))


@functools.lru_cache(maxsize=32)
def _sampled(expected: tuple[object, ...]) -> list[int]:
    groups = defaultdict(list)
    for at, due in enumerate(expected):
        groups[due].append(at)
    sampled = spread(list(groups.values()), _SAMPLED_ANSWERS)
    return [at for group in sampled for at in spread(group, _SAMPLE)]


def _picked(place: Place, answers: Answers) -> Answers:
    pick: Callable[[Any], object] = place.pick
    if place == _RETURNED and Outcome not in answers.kinds:
        return answers
    if answers.kinds == {str}:
        # Thousands of answers are only a few different texts.
        pick = {text: place.pick(text) for text in set(answers.given)}.__getitem__
    return Answers(answers.cases, answers.expected, list(map(pick, answers.given)))


class _Located(GameReading):
    def __init__(
        self,
        place: Place,
        values: ValueReading,
        statements: list[tuple[Place, ValueReading]],
        imposed: Returns | None,
    ) -> None:
        self._place, self._values, self._statements = place, values, statements
        self._imposed, self._flaw_of = imposed, functools.lru_cache(None, typed=True)(values.flaw)
        self.notation, self.numbered = values.notation, values.numbered and not statements
        self.printed, self.omits_ties = place.source == "printed", values.omits_ties
        self.is_imposed = imposed is not None
        self.is_fitted = not self.is_imposed and not values.has_names()

    def read(self, answers: Answers) -> list[bytes | None]:
        picked = _picked(self._place, answers)
        meanings = self._values.read(picked)
        for at, flaw in self._misshapen(picked, meanings):
            meanings[at] = flaw.meaning
        for place, reading in self._statements:
            picked = _picked(place, answers)
            for at, said in enumerate(reading.read(picked)):
                is_wrong = said is not None and meanings[at] == answers.expected[at] != said
                if is_wrong and reading.is_in_words(picked.cases[at], picked.given[at]):
                    meanings[at] = said
        return meanings

    def _misshapen(self, picked: Answers, meanings: list[bytes | None]) -> list[tuple[int, Flaw]]:
        if None not in meanings:
            return []
        unread = {at: picked.given[at] for at, meaning in enumerate(meanings) if meaning is None}
        values = {at: own for at, own in unread.items() if isinstance(own, str | int | float)}
        # A function with so many stray answers is not misspelling a few.
        distinct = set(itertools.islice(dict.fromkeys(values.values()), _MAX_MISSPELT))
        flaws = ((at, self._flaw_of(own)) for at, own in values.items() if own in distinct)
        return [(at, flaw) for at, flaw in flaws if flaw]

    def flaws(self, answers: Answers, meanings: list[bytes | None]) -> dict[int, str]:
        flaws = {}
        if self._flaw_of.cache_info().currsize:
            picked = _picked(self._place, answers)
            found = self._misshapen(picked, self._values.read(picked))
            flaws = {at: flaw.code for at, flaw in found}
        if self.must_return and self._place.source != "returned":
            outcomes = enumerate(answers.given)
            printed = [at for at, own in outcomes if self._is_printed(own) and meanings[at]]
            flaws |= dict.fromkeys(printed, "prints-instead")
        return flaws

    def _is_printed(self, outcome: object) -> bool:
        return type(outcome) is Outcome and (self.printed or outcome.value is None)

    def is_silent(self, outcome: object) -> bool:
        is_only_printed = type(outcome) is Outcome and outcome.value is None
        return (self.must_return and is_only_printed) or super().is_silent(outcome)

    def answer_in(self, outcome: object) -> object:
        return self._place.whole(outcome)

    def names_several_answers(self, outcome: object) -> bool:
        return self.printed and self._values.names_several_answers(self.answer_in(outcome))

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        is_literal = self._place.view in _LITERAL_VIEWS
        return self._values.write(case, meaning) if is_literal else ()

    def show_expected(self, case: bytes, meaning: bytes) -> Shown:
        if self._place.view in _LITERAL_VIEWS:
            return self._values.show_expected(case, meaning)
        return super().show_expected(case, meaning)

    def show_obtained(self, case: bytes, outcome: object, meaning: bytes | None) -> Shown:
        if self.must_return and type(outcome) is Outcome and self.is_silent(outcome):
            printed = explained(next(reversed(places.lines_of(outcome.stdout)), ""), None, 200)
            return Shown(None, say("check-only-printed", printed=printed)) if meaning else _NONE
        shown, own = super().show_obtained(case, outcome, meaning), self._place.pick(outcome)
        words = None if meaning is None else self.notation.describe(meaning)
        for place, reading in self._statements:
            said = place.pick(outcome)
            is_its_meaning = reading.read(Answers([case], [b""], [said])) == [meaning]
            if place.source != self._place.source and said and is_its_meaning:
                texts = {"answer": explained(shown.value, None), "words": explained(said, words)}
                return shown._replace(text=say("check-beside", **texts))
        if len(lines := places.lines_of(shown.value)) > _SHOWN_LINES:
            brief = own if own in lines else "\n".join(["…", *lines[-_SHOWN_LINES:]])
            return shown._replace(text=explained(brief, words))
        return shown

    def returns(self) -> Returns | None:
        if self._imposed == "printed" or (self._imposed is None and self.printed):
            return "printed"
        is_usual = self._imposed is not None or self._place == _RETURNED
        return self._values.returns() if is_usual else None

    def describe(self) -> Text:
        how = self._values.how()
        if self._place.view in places.SUMMARIES:
            how = say(places.SUMMARIES[self._place.view])
        if how == NO_TEXT or (self.must_return and self.printed):
            return NO_TEXT
        sentence = say("check-prints" if self.printed else "check-returns", how=how)
        ties = say("check-omits-ties") if self.omits_ties else NO_TEXT
        return join(" ", [sentence, self._place.describe(), ties])
