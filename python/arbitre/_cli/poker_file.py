"""`arbitre poker --file`: a file of deals, in constant memory."""

import contextlib
import json
import sys
import tempfile
from collections.abc import Generator, Iterator
from typing import IO

from arbitre._cli import console, json_output, poker_output, usage
from arbitre._cli.text_file import TextFile
from arbitre._core import Judge, text
from arbitre.poker import Category, Showdown

# Notes are printed at the end of the JSON object. Past this size, they wait in a temporary file.
_NOTES_IN_MEMORY = 1 << 20


class _Notes:
    """Reports bad and skipped lines at once, and keeps them if JSON will list them."""

    def __init__(self, kept: dict[str, IO[str]]) -> None:
        self.errors = 0
        self._kept = kept

    def error(self, line: int, message: str) -> None:
        self.errors += 1
        console.complain(text("cli-line-error", line=str(line), problem=message))
        self._keep("errors", {"line": line, "message": message})

    def skipped(self, line: int, title: str) -> None:
        console.complain(text("cli-line-skipped", line=str(line), item=title))
        self._keep("skipped", {"line": line, "text": title})

    def _keep(self, name: str, note: dict[str, object]) -> None:
        if name in self._kept:
            print(json.dumps(note), file=self._kept[name])


def run(judge: Judge, path: str, *, summary: bool, as_json: bool) -> int:
    """Judge every line, and return the exit status."""
    with contextlib.ExitStack() as stack:
        file = stack.enter_context(TextFile(path))
        kept: dict[str, IO[str]] = {
            name: stack.enter_context(tempfile.SpooledTemporaryFile(_NOTES_IN_MEMORY, "w+"))
            for name in ("errors", "skipped")
            if as_json
        }
        notes = _Notes(kept)
        deals = stack.enter_context(contextlib.closing(_deals(judge, file, notes, summary=summary)))
        if as_json:
            _print_json(judge, deals, kept, summary=summary)
        else:
            _print_text(judge, deals, summary=summary)

    if notes.errors:
        console.complain(text("cli-bad-lines", count=notes.errors))
    elif judge.totals()["deals"]:
        return 0
    else:
        console.complain(text("cli-no-deal", name=file.name))
    return usage.BAD_INPUT


def _deals(
    judge: Judge, file: TextFile, notes: _Notes, *, summary: bool
) -> Generator[tuple[int, Showdown], None, None]:
    """Read the whole file. For a summary, nothing is yielded."""
    with console.progress(file.size, printing=not summary) as advance:
        for piece, last in file.pieces():
            for line, kind, content in judge.feed(piece, last=last, deals=not summary):
                if isinstance(content, Showdown):
                    yield line, content
                elif kind == "skipped":
                    notes.skipped(line, content)
                else:
                    notes.error(line, content)
            if not summary:
                sys.stdout.flush()
            advance(file.bytes_read)


def _print_json(
    judge: Judge, deals: Iterator[tuple[int, Showdown]], kept: dict[str, IO[str]], *, summary: bool
) -> None:
    results = (json.dumps({"line": line, **poker_output.to_json(deal)}) for line, deal in deals)
    if summary:
        next(results, None)
    stream = json_output.Stream()
    if not summary:
        stream.items("results", results)
    totals = judge.totals()
    names = (category.name.lower() for category in Category)
    stream.fields({**totals, "categories": dict(zip(names, totals["categories"], strict=True))})
    for name, notes in kept.items():
        notes.seek(0)
        stream.items(name, map(str.rstrip, notes))
    stream.close()


def _print_text(judge: Judge, deals: Iterator[tuple[int, Showdown]], *, summary: bool) -> None:
    for line, deal in deals:
        print(f"{line:>4}  {' | '.join(map(str, deal.hands))}  {deal.describe()}")
    totals = judge.totals()
    if not totals["deals"]:
        return

    if not summary:
        print()
    rows: list[tuple[str, int]] = [
        (text("cli-player-wins", player=player), wins)
        for player, wins in enumerate(totals["wins"], 1)
    ]
    if totals["wins"]:
        rows.append((text("cli-ties"), totals["ties"]))
        if totals["single_hands"]:
            rows.append((text("cli-single-hands"), totals["single_hands"]))
        console.table(["cli-result", "cli-deals"], [*rows, (text("cli-total"), totals["deals"])])
    else:
        rows = [
            (category.label(), totals["categories"][category]) for category in reversed(Category)
        ]
        console.table(["cli-category", "cli-hands"], [*rows, (text("cli-total"), totals["deals"])])
