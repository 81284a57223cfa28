"""Builds `arbitre.html` from the sources in `web`, Pyodide, and the wheel for it."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import os
import string
import sys
from pathlib import Path

from commands import ROOT, call, once
from pyodide_wheels import BUILD, DIST, RECENT

WEB = ROOT / "web"
NODE = RECENT.toolchain / "bin" / "node"
PAGE = DIST / "arbitre.html"

_PARTS = BUILD / "page"
_MAX_BYTES = 15_000_000

_OTHER_LICENCES = """\
This page also holds CPython (PSF licence, docs.python.org/3/license.html), and Pyodide,
unchanged, whose source is at github.com/pyodide/pyodide. The licence of each Python library is
beside it, in arbitre/_bundled."""


def node(*command: str | Path) -> None:
    """Run `node`, `npm` or `npx`. They come with the toolchain, and are recent enough."""
    path = f"{NODE.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    call(*command, cwd=WEB, aside=True, PATH=path)


def install_packages() -> None:
    def action() -> None:
        node("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")

    once("npm", ["web/package*.json"], action, made=WEB / "node_modules")


def lint() -> None:
    node("npx", "--no", "--", "biome", "ci", "--error-on-warnings")
    node("npx", "--no", "--", "tsc")


def build() -> None:
    _PARTS.mkdir(parents=True, exist_ok=True)
    node("node", "tools/bundle.ts", _PARTS)
    payloads = ROOT / "scripts" / "web_payloads.py"

    def action() -> None:
        pyodide = WEB / "node_modules" / "pyodide"
        node("node", "tools/pyodide.ts", RECENT.abi, payloads, pyodide, _PARTS)

    sources = [
        "python/**/*.py",
        "python/**/*.md",
        "python/**/templates/*",
        "scripts/web_payloads.py",
    ]
    sources += ["src/**/*.rs", "locales/*/*.ftl", "web/package*.json", "*.toml"]
    once("payloads", sources, action, made=_PARTS / "teacher.bin")
    PAGE.write_bytes(_page().encode())
    if (size := PAGE.stat().st_size) > _MAX_BYTES:
        sys.exit(f"{PAGE.name} takes {size} bytes, and may take {_MAX_BYTES}.")
    print(f"Wrote {PAGE.relative_to(ROOT)}: {size / 1e6:.1f} MB", file=sys.stderr)


def _page() -> str:
    package = ROOT / "python" / "arbitre"
    example = {lang: _text(package / "_cli" / f"example.{lang}.txt") for lang in ("en", "fr")}
    contents = {
        "lessons": json.loads(_text(_PARTS / "lessons.json")),
        # Its docstring is about the command line.
        "example": {lang: code.split('"""', 2)[2].lstrip() for lang, code in example.items()},
    }
    # Inside a script, the start of a comment changes where HTML looks for the script's end.
    script = _text(_PARTS / "main.js").replace("<!--", "\\x3c!--")
    # The frames of the Workers and of the gradebook inherit the page's policy.
    gradebook = package / "_render" / "templates" / "class.js"
    hashes = " ".join(map(_hash, [script, _text(_PARTS / "frame.js"), _text(gradebook)]))
    policy = [
        "default-src 'none'",
        # Pyodide compiles WebAssembly, and evaluates JavaScript of its own.
        f"script-src {hashes} 'unsafe-eval'",
        *("worker-src blob:", "frame-src blob:", "style-src 'unsafe-inline'", "img-src data:"),
        *("base-uri 'none'", "form-action 'none'"),
    ]
    licences = [_text(ROOT / "LICENSE"), _OTHER_LICENCES, _text(_PARTS / "licences.txt")]
    return string.Template(_text(WEB / "index.html")).substitute(
        policy="; ".join(policy),
        style=_text(_PARTS / "style.css"),
        contents=json.dumps(contents).replace("<", "\\u003c"),
        script=script,
        worker=_payload("worker.js"),
        python=_payload("python.bin"),
        teacher=_payload("teacher.bin"),
        licences="\n\n".join(licences).replace("<", "(").replace(">", ")"),
    )


def _text(path: Path) -> str:
    return path.read_text("utf-8")


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _payload(name: str) -> str:
    return base64.b64encode(gzip.compress((_PARTS / name).read_bytes(), 6, mtime=0)).decode()
