"""The project's folders, and the way in which its scripts run a command."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def program(environment: Path, name: str) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / name


PYTHON = program(VENV, "python")


def call(*command: str | Path, cwd: Path = ROOT, aside: bool = False, **variables: str) -> None:
    """Run a command, and stop if it fails. What runs `aside` is heard only if it fails."""
    path = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    env = {**os.environ, "VIRTUAL_ENV": str(VENV), "PATH": path, **variables}
    # maturin refuses to choose between two active environments.
    env.pop("CONDA_PREFIX", None)
    heard, errors = (subprocess.PIPE, subprocess.STDOUT) if aside else (None, None)
    done = subprocess.run(command, cwd=cwd, env=env, stdout=heard, stderr=errors, check=False)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout or b"")
        sys.exit(done.returncode)


def once(step: str, sources: list[str], action: Callable[[], None], made: Path = ROOT) -> None:
    """Do a step of the set-up, unless it has `made` its result since its sources last changed."""
    stamp = VENV / f".{step}.done"
    changed = max(path.stat().st_mtime for source in sources for path in ROOT.glob(source))
    if not (stamp.exists() and made.exists()) or stamp.read_text() != str(changed):
        action()
        stamp.write_text(str(changed))
