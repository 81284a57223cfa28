"""Records the release. From `tests`, with a built checkout of a858cca in RELEASE:

PYTHONPATH=RELEASE/python python -m release.record
"""

import json
import linecache
import os
import pickle
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import arbitre
from learners import define, source
from release import FOLDER, observing

LANGUAGES = ("en", "fr")

# For each exercise: a solution's file, its function, and an edit that makes it wrong.
SOLUTIONS = {
    "poker.classify": ("debutant", "combinaison(main)", ("[2, 3, 4, 5, 14]", "[]")),
    "poker.compare": ("counting", "compare(first, second)", ("ours > theirs", "ours >= theirs")),
    "dice421.sort": ("rolls", "sort(rolls)", ("if b == 1:", "if False:")),
    "shieldwall.battle": ("wall", "battle(vikings, saxons)", ('"B": 6', '"B": 8')),
}
BODIES = {"raising": "return 1 / 0", "timed-out": "while True: pass", "unwritten": "return None"}


def write(name, data):
    """A JSON object, with a line for each entry."""
    lines = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in data.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    (FOLDER / "recorded" / f"{name}.json").write_bytes(portable(text.encode()))


def store(name, values):
    (FOLDER / "pickles" / f"{name}.pickle").write_bytes(portable(pickle.dumps(values, 4)))


def portable(content):
    for place in (tempfile.gettempdir(), sys.prefix, FOLDER.parent, Path(arbitre.__file__).parent):
        assert str(place).encode() not in content, place
    return content


def reports():
    for exercise, (file, header, edit) in SOLUTIONS.items():
        texts = {"passing": source(file), "failing": source(file, edit)}
        texts |= {kind: f"def {header}:\n    {body}\n" for kind, body in BODIES.items()}
        for kind, text in texts.items():
            # As in a notebook, where a finding can quote the learner's line.
            linecache.cache["<cell>"] = (len(text), None, text.splitlines(True), "<cell>")
            for lang in LANGUAGES:
                arbitre.set_language(lang)
                function = define(text, header.partition("(")[0])
                timeout = 0.1 if kind == "timed-out" else 30
                report = arbitre.check(exercise, function, timeout=timeout)
                assert report.passed == (kind == "passing")
                yield f"{exercise} {kind} {lang}", report


class InterruptedAtTheThird(ThreadPoolExecutor):
    """Stands for a teacher who presses Ctrl-C."""

    submitted = 0

    def submit(self, *args):
        self.submitted += 1
        if self.submitted == 3:
            raise KeyboardInterrupt
        return super().submit(*args)


def gradebooks():
    Path("class/Zoé.py").write_text(source("counting", SOLUTIONS["poker.compare"][2]), "utf-8")
    Path("class/wall.py").write_text(source("wall", SOLUTIONS["shieldwall.battle"][2]), "utf-8")
    Path("class/utils.py").write_text("SIDES = 6\n", "utf-8")
    with Path("class/right.py").open("a", encoding="utf-8") as file:
        file.write("import utils\nimport no_such_module\n")
    yield "several", arbitre.grade("class", exercises=list(SOLUTIONS))
    Path("class/wall.py").unlink()
    yield "no-report", arbitre.grade("class", exercises=["dice421.sort", "shieldwall.battle"])
    arbitre.set_language("fr")
    yield "one", arbitre.grade("class", exercises="dice421.sort", skip="lists", sandbox=False)
    with InterruptedAtTheThird() as executor:
        yield (
            "partial",
            arbitre.grade("class", exercises="poker.compare", executor=executor, jobs=1),
        )


def contents(value):
    """What a stored value must still hold."""
    arbitre.set_language("en")
    held = {"fields": observing.fields(value), **{lang: value.to_dict(lang) for lang in LANGUAGES}}
    if isinstance(value, arbitre.grading.Gradebook):
        sheets = {lang: observing.spreadsheet(value, Path("out.csv"), lang) for lang in LANGUAGES}
        return held | {"rows": [observing.fields(row) for row in value.rows], "csv": sheets}
    return held | {"drawn": observing.drawn(value._repr_html_())}


def main():
    write("names", observing.public_names())
    commands = ("", "poker", "421", "wall", "equity", "advise", "check", "notebook", "grade")
    write("flags", {command: observing.flags(command) for command in commands})
    write("commands", {command: observing.outcome(command) for command in observing.COMMANDS})
    for name in ("poker", "421", "wall"):
        for lang in LANGUAGES:
            observing.run(f"notebook {name} {name}.{lang}.ipynb --lang {lang}")
            notebook = Path(f"{name}.{lang}.ipynb")
            (FOLDER / "recorded" / notebook).write_bytes(notebook.read_bytes())

    stored = {"reports": dict(reports())}
    stored["findings"] = {
        name: report.findings[0] for name, report in stored["reports"].items() if report.findings
    }
    arbitre.set_language("en")
    stored["gradebooks"] = dict(gradebooks())
    for kind, values in stored.items():
        store(kind, values)
        write(kind, {name: contents(value) for name, value in values.items()})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        observing.write_inputs(Path(scratch))
        main()
        os.chdir(FOLDER)
