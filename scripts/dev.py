"""Build, run and check arbitre from its source, with only Rust and Python installed.

    python3 scripts/dev.py run ARGS...   the `arbitre` command
    python3 scripts/dev.py test          the tests, in Rust and in Python
    python3 scripts/dev.py slow          the slow ones: docs, notebooks, diagnoses, mutants
    python3 scripts/dev.py lint          rustfmt, clippy, rustdoc, ruff, the layers, mypy, stubtest
    python3 scripts/dev.py package       install a wheel, an sdist and a git URL, and run each
    python3 scripts/dev.py package wheel only the first, which is much quicker
    python3 scripts/dev.py web           the wheels for Pyodide and arbitre.html; needs micromamba
    python3 scripts/dev.py web test      the same, then their linters and their tests
    python3 scripts/dev.py bench [NAME]  the benchmarks

Each first creates `.venv` and builds the package there, if that is not yet done.
"""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any

import pyodide_wheels
import web_page
from commands import PYTHON, ROOT, VENV, call, once, program

# Some tests mostly wait, so there is one process more than there are cores.
_IN_PARALLEL = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 4)}", "--dist=worksteal"]

_QUICK = {"OPT_LEVEL": "0", "LTO": "off", "CODEGEN_UNITS": "16"}


def install(group: str) -> None:
    def action() -> None:
        call(PYTHON, "-m", "pip", "install", "--quiet", "pip>=25.1", aside=True)
        call(PYTHON, "-m", "pip", "install", "--quiet", "--group", group, aside=True)

    once(group, ["pyproject.toml"], action)


def install_tools(*groups: str) -> None:
    if sys.version_info < (3, 10):  # noqa: UP036 (any Python may start this script)
        sys.exit("arbitre needs Python 3.10 or later.")
    if not program(VENV, "pip.exe" if os.name == "nt" else "pip").exists():
        venv.create(VENV, with_pip=True)
    for group in groups:
        install(group)


def set_up(*groups: str) -> None:
    if shutil.which("cargo") is None:
        sys.exit("Rust is needed to build arbitre: install it from rustup.rs, then try again.")
    install_tools("build", *groups)
    if not any(path.suffix in (".so", ".pyd") for path in ROOT.glob("python/arbitre/_core.*")):
        (VENV / ".arbitre.done").unlink(missing_ok=True)

    def build() -> None:
        print("Building arbitre, which takes a few minutes the first time.", file=sys.stderr)
        call(PYTHON, "-m", "maturin", "develop", "--release", "--locked", aside=True)

    once("arbitre", ["pyproject.toml", "Cargo.*", "src/**/*.rs", "locales/*/*.ftl"], build)
    # As pip does. A worker writes no bytecode, and would compile its modules at each start.
    call(PYTHON, "-m", "compileall", "-q", ROOT / "python", aside=True)


def run(args: list[str]) -> None:
    set_up()
    call(PYTHON, "-m", "arbitre", *args, cwd=Path.cwd())


def test(args: list[str]) -> None:
    set_up("test", "jupyter")
    call("cargo", "test", "--locked", "--quiet")
    call(PYTHON, "-m", "pytest", *(args or [*_IN_PARALLEL, "-m", "not slow and not web"]))


def slow(args: list[str]) -> None:
    set_up("test", "jupyter")
    call("cargo", "test", "--locked", "--quiet", "--lib", "--", "--ignored")
    call(PYTHON, "-m", "pytest", "-m", "slow", *(args or _IN_PARALLEL))


def lint(_: list[str]) -> None:
    set_up("lint")
    call("cargo", "fmt", "--check")
    for features in ([], ["--all-features"]):
        call("cargo", "clippy", "--locked", "--all-targets", *features, "--", "-D", "warnings")
    call("cargo", "doc", "--locked", "--no-deps", RUSTDOCFLAGS="-D warnings")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "ruff", "check")
    call(program(VENV, "lint-imports"), "--no-cache")
    call(PYTHON, "-m", "mypy")
    call(PYTHON, "-m", "mypy.stubtest", "arbitre._core")


def package(args: list[str]) -> None:
    set_up()
    # What is tested is that the sources are whole, not that they are fast.
    unoptimised: dict[str, Any] = {
        f"CARGO_PROFILE_RELEASE_{name}": it for name, it in _QUICK.items()
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        call(PYTHON, "-m", "maturin", "build", "--release", "--locked", "--out", folder)
        call(PYTHON, "-m", "maturin", "sdist", "--out", folder)
        (wheel,), (sdist,) = folder.glob("*-abi3-*.whl"), folder.glob("*.tar.gz")
        fresh, examples = folder / "venv", ROOT / "examples"
        venv.create(fresh, with_pip=True)
        pip = [str(program(fresh, "python")), "-m", "pip", "--quiet"]
        arbitre = program(fresh, "arbitre")
        # One build folder for both builds from source, so that crates compile once.
        variables = {**unoptimised, "CARGO_TARGET_DIR": str(folder / "target")}
        sources = [str(wheel), str(sdist), f"git+{ROOT.as_uri()}"]
        for index, source in enumerate(sources[:1] if args == ["wheel"] else sources):
            call(*pip, "install", "--no-cache-dir", source, cwd=folder, **variables)
            call(arbitre, "poker", "--file", examples / "deals.txt", "--summary", cwd=folder)
            call(arbitre, "notebook", "poker", f"{index}.ipynb", cwd=folder)
            if source == str(wheel):
                call(arbitre, "grade", examples / "class", "--html", "marks.html", cwd=folder)
            call(*pip, "uninstall", "--yes", "arbitre", cwd=folder)


def web(args: list[str]) -> None:
    """The wheels and the page. The tests also compare them with the native package."""
    if args[:1] not in ([], ["test"]):
        sys.exit(__doc__)
    set_up("web", "test", "jupyter") if args else install_tools("web")
    pyodide_wheels.build()
    web_page.install_packages()
    web_page.build()
    if args:
        web_page.lint()
        chosen = args[1:] or ["tests/web", *_IN_PARALLEL]
        call(PYTHON, "-m", "pytest", "-m", "web", *chosen, ARBITRE_TEST_NODE=str(web_page.NODE))


def bench(names: list[str]) -> None:
    set_up("bench", "test", "jupyter")
    for name in names or sorted(path.stem for path in ROOT.glob("benches/[!_]*.py")):
        call(PYTHON, ROOT / "benches" / f"{name}.py", PYTHONPATH=str(ROOT / "tests"))


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (run, test, slow, lint, package, web, bench)}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit(__doc__)
    try:
        tasks[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
