"""A lesson as a notebook, or as a script."""

import json
import re
import textwrap
from collections.abc import Iterator

from arbitre._core import __version__, excerpt, text
from arbitre._model.lessons import Lesson, LessonStep
from arbitre._model.text import paragraph
from arbitre._render.text import scaled

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}

_CODE_TO_RUN = re.compile(r"^```python (run|picture)\n(.*?)^```$", re.M | re.S)

# A script cannot show a picture, and leaves it out with the paragraph that presents it.
_PICTURE = re.compile(r"^(?:.+\n\n)?```python picture\n(?:(?!```).*\n)*```$\n*", re.M)
_BOLD = re.compile(r"(?<![\w)*])\*\*(\w[^*\n]*?)\*\*(?![\w(*])")

_WIDTH = 88

_WHEEL = f"arbitre-{__version__}-{{}}_wasm32.whl"
_RECENT, _BASTHON = "cp314-cp314-pyemscripten_2026_0", "cp312-cp312-emscripten_3_1_58"


def notebook(lesson: Lesson) -> str:
    """The text of an .ipynb file that has not been run."""
    cells = [{**cell, "id": f"cell-{at}"} for at, cell in enumerate(_cells(lesson), start=1)]
    whole = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    # Use Jupyter's own formatting, so that saving the notebook again changes no line.
    return json.dumps(whole, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def script(lesson: Lesson) -> str:
    """The text of a .py file that prints its reports when it is run."""
    lang, rule = lesson.lang, "# " + "=" * (_WIDTH - 2)
    advice = [*_advice(lesson, "script"), *_installing(lang, "script")]
    parts = [
        # Without this line, a title such as "Huffman coding: trees" would name an encoding.
        "# -*- coding: utf-8 -*-\n" + _comment([lesson.title, *advice]),
        _loading(lesson, "script"),
        _in_script(lesson.statement),
    ]
    for number, step in enumerate(lesson.steps, 1):
        title = _comment([heading(number, step, step.title, lang)])
        statement = _in_script("\n\n".join([step.statement, *remarks(step, lang)]))
        parts += ["\n".join(filter(None, [rule, title, rule, statement])), stub(step, lang)]
    return "\n\n\n".join(filter(None, [*parts, _last_line(lang)])) + "\n"


def ending(lesson: Lesson) -> str:
    """What makes a script handout of the code that comes before it."""
    return f"\n\n{_loading(lesson, 'script')}\n{_last_line(lesson.lang)}\n"


def parts_of(markdown: str) -> Iterator[tuple[str, str]]:
    """Each part's kind, which is "text", "run" or "picture", and its content."""
    at = 0
    for code in _CODE_TO_RUN.finditer(markdown):
        yield from [("text", markdown[at : code.start()]), (code[1], code[2])]
        at = code.end()
    yield "text", markdown[at:]


def _last_line(lang: str) -> str:
    return f"{_comment([text('handout-last-line', lang=lang)])}\nprint(check.total())"


def _cells(lesson: Lesson) -> Iterator[dict[str, object]]:
    lang = lesson.lang
    summary, ways = _installing(lang, "notebook")
    folded = f"<details><summary>{summary}</summary>\n\n{ways}\n\n</details>"
    yield _markdown(f"# {_escaped(lesson.title)}", *_advice(lesson, "notebook"), folded)
    yield {**_code(_loading(lesson, "notebook")), "metadata": {"jupyter": {"source_hidden": True}}}
    yield from _statement(lesson.statement)
    for number, step in enumerate(lesson.steps, 1):
        title = f"## {heading(number, step, _escaped(step.title), lang)}"
        yield from _statement("\n\n".join([title, step.statement, *remarks(step, lang)]))
        yield _code(stub(step, lang))
        yield from [_code(f"check({step.function})")] * step.is_checked
    yield _markdown(f"## {text('handout-total', lang=lang)}", text("handout-total-how", lang=lang))
    yield _code("check.total()")


def _advice(lesson: Lesson, form: str) -> list[str]:
    return [text("handout-how", lang=lesson.lang, form=form), *lent_files(lesson)]


def lent_files(lesson: Lesson) -> list[str]:
    names = [f"`{excerpt(name).replace('`', '')}`" for name in lesson.lent]
    return [text("handout-lent", lang=lesson.lang, names=names, count=len(names))] * bool(names)


def _installing(lang: str, form: str) -> list[str]:
    """The teacher hands out the wheels, so that no index of packages is needed."""
    hosts = ("computer", "jupyterlite", "basthon") if form == "notebook" else ("computer",)
    commands = {
        "computer": "pip install " + text("handout-wheel", lang=lang),
        "jupyterlite": f"%pip install emfs:{_WHEEL.format(_RECENT)}",
        "basthon": f'import micropip; await micropip.install("emfs:{_WHEEL.format(_BASTHON)}")',
    }
    lines = (
        "- " + text("handout-install-in", lang=lang, host=host, command=f"`{commands[host]}`")
        for host in hosts
    )
    return [text("handout-install", lang=lang, form=form), "\n".join(lines)]


def _loading(lesson: Lesson, form: str) -> str:
    comment = text("handout-data", lang=lesson.lang, form=form)
    data = f'"""\n{lesson.data}\n"""'
    if form == "notebook":
        # Where the import fails, IPython shows the next few lines, which must not be the data.
        data = f'\n    """\n\n{lesson.data}\n"""\n'
    return f"# {comment}\nfrom arbitre.handout import load\n\ncheck = load({data})"


def heading(number: int, step: LessonStep, title: str, lang: str) -> str:
    points = scaled(step.points, 1, lang)
    several = int(step.points >= 2 if lang == "fr" else step.points != 1)
    return text(
        "handout-step", lang=lang, number=number, title=title, points=points, several=several
    )


def remarks(step: LessonStep, lang: str) -> Iterator[str]:
    if step.covers:
        numbers = sorted(step.covers)
        is_run = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1))
        yield text(
            "handout-covers",
            lang=lang,
            kind="run" if is_run else "several" if numbers[1:] else "one",
            numbers=list(map(str, numbers)),
            first=numbers[0],
            last=numbers[-1],
        )
    if step.is_provisional:
        yield text("handout-provisional" if step.is_checked else "handout-unchecked", lang=lang)


def stub(step: LessonStep, lang: str) -> str:
    comment = text("handout-stub", lang=lang)
    return f"def {step.function}({step.parameters}):\n    # {comment}\n    return None"


def _escaped(title: str) -> str:
    """As Markdown that shows it as it is. An underscore inside a word has no effect."""
    special = r"[&<>$*`~\[\]\\#]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(special, lambda found: f"&#{ord(found[0])};", excerpt(title, 200))


def _statement(markdown: str) -> Iterator[dict[str, object]]:
    for kind, part in parts_of(markdown):
        if part.strip():
            yield _markdown(part) if kind == "text" else _code(part)


def _markdown(*paragraphs: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": {}, "source": _lines("\n\n".join(paragraphs))}


def _code(source: str) -> dict[str, object]:
    empty: dict[str, object] = {"metadata": {}, "execution_count": None, "outputs": []}
    return {"cell_type": "code", "source": _lines(source), **empty}


def _lines(source: str) -> list[str]:
    return source.strip().splitlines(keepends=True)


def _in_script(markdown: str) -> str:
    parts = parts_of(_PICTURE.sub("", markdown))
    texts = (_comment([part]) if kind == "text" else part.strip() for kind, part in parts)
    return "\n\n".join(filter(None, texts))


def _comment(paragraphs: list[str]) -> str:
    """Markdown as comments. The lines of tables, code and examples are never cut."""
    markdown = re.sub(r"(?m)^```.*\n?", "", "\n\n".join(filter(None, paragraphs)))
    lines = []
    for line in _BOLD.sub(r"\1", markdown).strip().splitlines():
        is_prose = not line.startswith(("|", " ", "- `")) and len(line) > _WIDTH - 2
        lines += textwrap.wrap(line, _WIDTH - 2, break_long_words=False) if is_prose else [line]
    return "\n".join(f"# {paragraph(line)}".rstrip() for line in lines)
