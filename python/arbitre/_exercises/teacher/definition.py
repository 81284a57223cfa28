"""A teacher's exercise as it was written: validated, but not yet run."""

import dataclasses
import inspect
import keyword
from collections.abc import Callable, Mapping
from typing import Any

from arbitre._code import signatures
from arbitre._code.pickling import pickles
from arbitre._core import excerpt, text
from arbitre._exercises.teacher import direct_calls
from arbitre._exercises.teacher.answer_key import Frozen, Recorder, make_key
from arbitre._exercises.teacher.inputs import Classes, read_cases
from arbitre._exercises.teacher.recorded import Recorded
from arbitre._model.arguments import MAX_NAMES, bad_value, quoted, read_topics, wrong_type
from arbitre._model.text import Bilingual, Text, paragraph, say, verbatim


class Definition:
    #: Whether its functions are arbitre's own, about one of its games.
    is_starter = False

    def __init__(
        self,
        reference: Any,
        cases: object,
        name: str | None,
        mistakes: Any,
        accept: Any,
        hidden: object,
    ) -> None:
        signature = _signature("reference", reference)
        names = [
            own for own in (getattr(reference, "__name__", None), name) if isinstance(own, str)
        ]
        usable = [own for own in names if own.isidentifier() and not keyword.iskeyword(own)]
        if not usable:
            raise bad_value("name", "exercise-no-name")
        self.function, self._accept = usable[0], accept
        self._classes = Classes()
        by_topic = read_cases(cases, signature, self._classes)
        self.topics = list(map(str, by_topic))
        self._titles = {
            str(topic): _both(topic, excerpt) if isinstance(cases, Mapping) else say("exercise-all")
            for topic in by_topic
        }

        # A case is an index among the distinct inputs: the visible ones first, smallest first.
        self.hidden_topics = secret = read_topics("hidden", hidden, self.topics)
        visible = {given for topic, own in by_topic.items() if topic not in secret for given in own}
        distinct = dict.fromkeys(given for own in by_topic.values() for given in own)
        self._inputs = sorted(distinct, key=lambda given: (given not in visible, given.size))
        index = {given: case for case, given in enumerate(self._inputs)}
        self._members = {
            str(topic): {index[given] for given in own} for topic, own in by_topic.items()
        }
        self._hidden = frozenset(range(len(visible), len(index)))

        def freeze(function: Callable[..., object]) -> Frozen:
            return Frozen(function, list(pickles(function, self._classes.modules)))

        faulty = _read_mistakes(mistakes, {given.count for given in distinct})
        self.reference = freeze(reference)
        self.mistakes = {sentence: freeze(function) for sentence, function in faulty.items()}
        if accept is not None:
            _require_arities("accept", accept, {3})
        self._recorded: Recorded | None = None

    @property
    def functions(self) -> list[Callable[..., object]]:
        return [own.function for own in (self.reference, *self.mistakes.values())]

    def record(self, recorder: Recorder) -> Recorded:
        """The reference is run on first use, and never again."""
        if self._recorded is None:
            key = make_key(
                direct_calls.recorder if self.is_starter else recorder,
                self.reference,
                self.function,
                self._inputs,
                self._classes,
                self.mistakes,
                self._accept,
            )
            key = dataclasses.replace(key, guards_engines=self.is_starter)
            self._recorded = Recorded(key, self._members, self._titles, self._hidden)
        return self._recorded


def _both(written: str, cleaned: Callable[[str], str]) -> Text:
    return written.both if isinstance(written, Bilingual) else verbatim(cleaned(written))


def _signature(place: str, function: object) -> inspect.Signature:
    if not callable(function):
        raise wrong_type(place, function, text("exercise-want-function"))
    try:
        return signatures.signature(function)
    except (TypeError, ValueError):
        raise bad_value(place, "exercise-no-signature", item=quoted(function)) from None


def _require_arities(place: str, function: object, counts: set[int]) -> None:
    signature = _signature(place, function)
    for count in sorted(counts):
        try:
            signature.bind(*range(count))
        except TypeError:
            raise bad_value(place, "exercise-parameter-count", count=count) from None


def _read_mistakes(mistakes: object, counts: set[int]) -> dict[Text, Callable[..., object]]:
    mistakes = {} if mistakes is None else mistakes
    if not isinstance(mistakes, Mapping):
        raise wrong_type("mistakes", mistakes, text("exercise-want-mistakes"))
    if len(mistakes) > MAX_NAMES:
        raise bad_value("mistakes", "check-too-many", limit=MAX_NAMES)
    for sentence, function in mistakes.items():
        if not isinstance(sentence, str) or not sentence.strip():
            raise wrong_type("mistakes", sentence, text("exercise-want-mistakes"))
        _require_arities(f"mistakes[{quoted(sentence)}]", function, counts)
    return {_both(sentence, paragraph): function for sentence, function in mistakes.items()}
