"""Text in both languages at once, so that a finished report can be read in either."""

from collections.abc import Iterable
from typing import TypeAlias, final

from arbitre._core import excerpt, text

Text: TypeAlias = tuple[str, str]

LANGUAGES = ("en", "fr")

NO_TEXT = ("", "")


class Aside(tuple[str, str]):
    """A note that asks nothing of a learner. Reports pickle it, so it keeps its name."""

    __slots__ = ()


@final
class Bilingual(str):
    """A key, such as a topic's, that is English and also knows its French."""

    both: Text

    def __new__(cls, both: Text) -> "Bilingual":
        self = super().__new__(cls, both[0])
        self.both = both
        return self


def without_asides(notes: Iterable[Text]) -> tuple[Text, ...]:
    return tuple(note for note in notes if not isinstance(note, Aside))


def say(id: str, /, **args: "str | float | Text | list[Text] | list[str]") -> Text:
    """A message of the catalogue. Its arguments may themselves be in both languages."""

    def render(index: int) -> str:
        chosen: dict[str, str | float | list[str] | list[int]] = {}
        for name, arg in args.items():
            if isinstance(arg, list):
                chosen[name] = [item if isinstance(item, str) else item[index] for item in arg]
            else:
                chosen[name] = arg[index] if isinstance(arg, tuple) else arg
        return text(id, lang=LANGUAGES[index], **chosen)

    return render(0), render(1)


def language_of(lang: str | None) -> str:
    """`lang`, validated, or the language in force."""
    return text("check-language", lang=lang)


def pick(both: Text, lang: str | None = None) -> str:
    """The text in `lang`, or in the language in force."""
    return both[LANGUAGES.index(language_of(lang))]


def join(separator: str, parts: Iterable[Text]) -> Text:
    """Texts one after the other, without the empty ones."""
    english, french = (separator.join(filter(None, own)) for own in zip(NO_TEXT, *parts))  # noqa: B905
    return english, french


def verbatim(both: str) -> Text:
    """What is not translated, such as code."""
    return both, both


def exercise_name(name: str) -> Text:
    """A built-in exercise's name is English, so a French sentence has its title."""
    title = text("check-exercise", lang="fr", key=name.replace(".", "-"), name=name)
    return name, name if title == name else f"«\xa0{title}\xa0»"


def paragraph(written: str) -> str:
    """A user's text with its line breaks, and with other control characters spelled out."""
    return "\n".join(excerpt(line, 2000) for line in written.splitlines())


def explained(answer: object, meaning: Text | None, limit: int = 600) -> Text:
    """An answer as code, then what it means, unless it says so itself."""
    code = excerpt(repr(answer), limit)
    if meaning is None:
        return verbatim(code)
    with_meaning = say("check-means", answer=code, meaning=meaning)
    english, french = (
        code if str(answer).casefold() == name.casefold() else whole
        for name, whole in zip(meaning, with_meaning, strict=True)
    )
    return english, french
