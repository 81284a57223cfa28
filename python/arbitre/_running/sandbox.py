"""A scratch folder, limits and, where bubblewrap works, a sandbox for one submission."""

import contextlib
import errno
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from arbitre._code import frames
from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.text import Text, pick, say
from arbitre._running.channel import MachineError
from arbitre._running.launch import Launch

MAX_PROCESSES = 64
# With room for those that the user's other programs start meanwhile.
MAX_NEW_THREADS = 2048
MAX_FILE_BYTES = 16 << 20
SCRATCH_BYTES = 64 << 20

_KEPT_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "PYTHONHOME")

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime"),
)

# Where the scratch folder is, as seen from inside.
_INSIDE = "/submission"


class _Trial(NamedTuple):
    works: bool
    #: Whether bubblewrap has the options of version 0.8.
    is_recent: bool = False
    #: Its last words, if it is installed and cannot run a worker.
    error: str = ""


def uses_sandbox(wanted: bool | None) -> bool:
    if wanted is False:
        return False
    works = _try(shutil.which("bwrap")).works
    if wanted and not works:
        raise ArbitreError("\n".join([text("grade-no-sandbox"), *map(pick, why_blocked())]))
    return works


def why_blocked() -> list[Text]:
    """A note with the cause and the cure, if bubblewrap is installed and does not work."""
    error = _try(shutil.which("bwrap")).error
    return [say("grade-sandbox-blocked", reason=excerpt(error))] if error else []


@functools.cache
def _try(bwrap: str | None) -> _Trial:
    error = ""
    for is_recent in (True, False) if bwrap else ():
        python = [sys.executable, "-c", "import sys; sys.path += sys.argv[1:]; import arbitre"]
        command = [
            *_sandbox(is_recent, (), [], ()),
            *python,
            str(Path(frames.PACKAGE).parent),
        ]
        try:
            subprocess.run(command, env=_variables(_INSIDE), capture_output=True, check=True)
        except subprocess.CalledProcessError as failure:
            said = failure.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            error = said or f"status {failure.returncode}"
        except OSError as failure:
            error = str(failure)
        else:
            return _Trial(True, is_recent)
    return _Trial(False, error=error)


@contextlib.contextmanager
def scratch(
    files: Mapping[tuple[str, ...], bytes],
    start: tuple[str, ...],
    hidden: Sequence[str] | None,
    *,
    shown: Sequence[str] = (),
) -> Iterator[Launch]:
    """How to launch a worker among copies of `files`: in a sandbox, unless `hidden` is None.

    The sandbox can also read the places that are `shown`.
    """
    try:
        with tempfile.TemporaryDirectory(prefix="arbitre-", ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve()
            yield _launch(files, folder, start, hidden, shown)
            if hidden is None:
                # If the disk has filled up, the learner's own writing may have failed for that.
                _copy(folder, (".arbitre",), bytes(1 << 16))
    except OSError as error:
        raise MachineError("disk", error) from error


def _launch(
    files: Mapping[tuple[str, ...], bytes],
    folder: Path,
    start: tuple[str, ...],
    hidden: Sequence[str] | None,
    shown: Sequence[str],
) -> Launch:
    copies = [parts for parts, data in files.items() if _copy(folder, parts, data)]
    start = start if any(parts[:-1] == start for parts in copies) else ()
    here = str(folder.joinpath(*start)) if hidden is None else "/".join([_INSIDE, *start])

    def wrap(shared: Path) -> list[str]:
        if hidden is None:
            # An earlier worker may have deleted them.
            Path(here).mkdir(parents=True, exist_ok=True)
            for parts in copies:
                _copy(folder, parts, files[parts])
            return []
        mounts = [
            ("--ro-bind", str(folder.joinpath(*own)), "/".join([_INSIDE, *own])) for own in copies
        ]
        mounts.append(("--bind", str(shared), str(shared)))
        is_recent = _try(shutil.which("bwrap")).is_recent
        return _sandbox(is_recent, hidden, mounts, ("--chdir", here), shown)

    return Launch(
        folder=Path(here) if hidden is None else folder,
        path=[*_libraries(), here],
        variables=_variables(str(folder) if hidden is None else _INSIDE),
        limits={"new threads": MAX_NEW_THREADS, "RLIMIT_FSIZE": MAX_FILE_BYTES},
        wrap=wrap,
        children=MAX_PROCESSES,
        kill_orphans=hidden is None,
        scratch=folder,
    )


def _copy(folder: Path, parts: tuple[str, ...], data: bytes) -> bool:
    """False if this system refuses the name. The code itself is sent, not read from here."""
    try:
        path = folder.joinpath(*parts)
        if path.resolve().is_relative_to(folder):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            return True
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
            raise
    return False


def _variables(home: str) -> dict[str, str]:
    """None of the teacher's own, which may hold secrets."""
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    places = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home)
    return {**kept, **places, "LANG": "C.UTF-8", "PYTHONUTF8": "1"}


def _libraries() -> list[str]:
    """The import path without the teacher's own folders, where a solution may lie."""
    return [path for path in sys.path if path and not frames.is_learners(os.path.join(path, "_"))]  # noqa: PTH118


def _sandbox(
    is_recent: bool,
    hidden: Sequence[str],
    mounts: Sequence[Sequence[str]],
    last: Sequence[str],
    tools: Sequence[str] = (),
) -> list[str]:
    """It starts empty, and gets only the system's programs and this Python, read-only."""
    prefixes = dict.fromkeys([sys.prefix, sys.base_prefix, str(Path(sys.base_prefix).resolve())])
    python = [
        f"{prefix}/{part}" for prefix in prefixes for part in ("bin", "lib", "lib64", "pyvenv.cfg")
    ]
    python += [*_libraries(), frames.PACKAGE, *_links(Path(sys.executable))]
    python += [path for path in tools if not _is_inside(path, _SYSTEM)]
    python = [path for path in dict.fromkeys(python) if path not in _SYSTEM]
    size = ["--size", str(SCRATCH_BYTES)] * is_recent

    command = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent"]
    command += ["--new-session", "--cap-drop", "ALL"]
    command += ["--unshare-user", "--disable-userns"] * is_recent
    command += [*size, "--tmpfs", "/tmp", *size, "--tmpfs", _INSIDE]
    secrets = [os.path.realpath(path) for path in (*hidden, os.path.expanduser("~"))]  # noqa: PTH111
    for shown in (_SYSTEM, python):
        outermost = [path for path in shown if not _is_inside(path, shown)]
        command += [word for path in outermost for word in ("--ro-bind-try", path, path)]
        for secret in secrets:
            if _is_inside(secret, shown) and (place := Path(secret)).exists():
                is_folder = place.is_dir()
                command += ["--tmpfs", secret] if is_folder else ["--ro-bind", os.devnull, secret]
    command += [word for mount in mounts for word in mount]
    command += ["--proc", "/proc", "--dev", "/dev"]
    command += ["--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"]
    return [*command, *last, "--"]


def _is_inside(path: str, folders: Sequence[str]) -> bool:
    return any(path.startswith(f"{folder}/") for folder in folders)


def _links(program: Path) -> list[str]:
    """Each step from a virtual environment's python to the real one."""
    steps = [program]
    while steps[-1].is_symlink() and len(steps) < 10:
        steps.append(Path(os.path.normpath(steps[-1].parent / steps[-1].readlink())))
    return [str(step) for step in steps if not _is_inside(str(step), _SYSTEM)]
