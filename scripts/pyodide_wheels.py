"""Builds arbitre's wheels for Pyodide, each with the toolchain that its version needs."""

from __future__ import annotations

import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from commands import PYTHON, ROOT, call, once

BUILD = ROOT / "target" / "web"
DIST = ROOT / "dist"

# Each takes 3 GB, so that every checkout shares them.
_TOOLCHAINS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "arbitre-build")

_TARGET = "wasm32-unknown-emscripten"

# conda-forge's binaryen cannot optimise further, and the linker needs Rust's symbols bound.
_LINKING = ("-sSIDE_MODULE=2", "-O1", "-Wl,-Bsymbolic")


@dataclass(frozen=True)
class Host:
    """A version of Pyodide. An extension loads only in the Emscripten that it was built with."""

    abi: str
    tag: str
    rust: str
    emscripten: str
    linking: tuple[str, ...] = ()

    @property
    def toolchain(self) -> Path:
        return _TOOLCHAINS / self.abi

    @property
    def unpacked(self) -> Path:
        """What its wheel holds."""
        return BUILD / self.abi / "wheel"


#: Pyodide 314, as in JupyterLite and the page, and 0.26, as in Basthon.
RECENT = Host("2026_0", "cp314-cp314-pyemscripten_2026_0_wasm32", "1.93.1", "4.0.9")
BASTHON = Host(
    "2024_0", "cp312-cp312-emscripten_3_1_58_wasm32", "1.90.0", "3.1.58", ("-sWASM_BIGINT",)
)


def version() -> str:
    return str(re.findall(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.M)[0])


def build() -> None:
    hosts = RECENT, BASTHON
    for host in hosts:
        install_toolchain(host)
    # Most of each compilation uses one core.
    with ThreadPoolExecutor() as threads:
        list(threads.map(compile_extension, hosts))
    for host in hosts:
        pack(host)


def install_toolchain(host: Host) -> None:
    if not (host.toolchain / ".ready").exists():
        print(f"Installing a toolchain of 3 GB in {host.toolchain}", file=sys.stderr)
        packages = [f"rust={host.rust}", f"rust-std-{_TARGET}={host.rust}"]
        packages.append(f"emscripten={host.emscripten}")
        place = "--prefix", host.toolchain, "--channel", "conda-forge", "--override-channels"
        call(_conda(), "create", "--quiet", "--yes", *place, *packages, aside=True)
        (host.toolchain / ".ready").touch()


def compile_extension(host: Host) -> None:
    def action() -> None:
        print(f"Compiling for {host.tag}, which takes a few minutes.", file=sys.stderr)
        options = [f"-Clink-arg={option}" for option in (*_LINKING, *host.linking)]
        call(
            *(_conda(), "run", "--prefix", host.toolchain),
            *("cargo", "rustc", "--quiet", "--locked", "--release", "--features", "python"),
            *("--lib", "--crate-type", "cdylib", "--target", _TARGET, "--", *options),
            CARGO_TARGET_DIR=str(BUILD / host.abi),
            # Linking fails without optimisation across crates.
            CARGO_PROFILE_RELEASE_LTO="fat",
            PYO3_BUILD_EXTENSION_MODULE="1",
            PYO3_NO_PYTHON="1",
            aside=True,
        )

    sources = ["Cargo.*", "src/**/*.rs", "locales/*/*.ftl"]
    once(f"wasm-{host.abi}", sources, action, made=_extension(host))


def pack(host: Host) -> None:
    """Write the wheel to `dist`. It requires nothing, as it holds the libraries that it needs."""
    shutil.rmtree(host.unpacked, ignore_errors=True)
    package = host.unpacked / "arbitre"
    native = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.pdb")
    shutil.copytree(ROOT / "python" / "arbitre", package, ignore=native)
    shutil.copy(_extension(host), package / "_core.so")
    unused = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "bin", "tests", "RECORD")
    shutil.copytree(_libraries(), package / "_bundled", ignore=unused)

    about = host.unpacked / f"arbitre-{version()}.dist-info"
    (about / "licenses").mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", about / "licenses")
    fields = "Name: arbitre", f"Version: {version()}", "License-File: LICENSE"
    (about / "METADATA").write_text("\n".join(["Metadata-Version: 2.4", *fields, ""]))
    (about / "WHEEL").write_text(f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {host.tag}\n")
    DIST.mkdir(exist_ok=True)
    for earlier in DIST.glob(f"*-{host.tag}.whl"):
        earlier.unlink()
    call(PYTHON, "-m", "wheel", "pack", host.unpacked, "--dest-dir", DIST, aside=True)


def _extension(host: Host) -> Path:
    return BUILD / host.abi / _TARGET / "release" / "arbitre.wasm"


def _libraries() -> Path:
    folder = BUILD / "libraries"

    def action() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        options = "--quiet", "--no-deps", "--no-compile", "--target", folder
        call(PYTHON, "-m", "pip", "install", *options, "--group", "bundled", aside=True)

    once("bundled", ["pyproject.toml"], action, made=folder)
    return folder


def _conda() -> str:
    for name in ("micromamba", "mamba", "conda"):
        if found := shutil.which(name):
            return found
    sys.exit("The browser's toolchains come from conda-forge: install micromamba, then try again.")
