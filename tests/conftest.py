import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

import arbitre
from arbitre._cli import main
from systems import mend_wine

ROOT = Path(__file__).parent.parent
DATA = ROOT.parent / "shared" / "data"

# A shell starts a background job with Ctrl-C ignored, and the tests' children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Under nohup, the commands that the tests start would ignore a hang-up too.
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

pytest.register_assert_rewrite("browsing")
mend_wine()

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_configure(config):
    # On Windows, pyzmq says so whenever a test talks to a Jupyter kernel.
    config.addinivalue_line("filterwarnings", "ignore:Proactor event loop:RuntimeWarning")


@pytest.fixture(autouse=True)
def _english():
    arbitre.set_language("en")


@pytest.fixture
def data():
    """Public data, which has its own licences and so is not kept in this repository."""
    if not DATA.is_dir():
        pytest.skip("the public test data is not in ../shared/data")
    return DATA


def require_tools(*tools):
    """Skips the test without them, unless the run demands the tests of programs."""
    if "cc" in tools and sys.platform == "win32":
        pytest.skip("Unix only: the programs in C use POSIX, and are named without .exe")
    for tool in tools:
        if shutil.which(tool) is None and not os.environ.get("ARBITRE_TEST_PROGRAMS"):
            pytest.skip(f"{tool} is not installed")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run the command line in this process."""

    def run(*args):
        status = main([str(arg) for arg in args])
        return Ran(status, *capsys.readouterr())

    return run


def environment(**variables):
    """This process's variables, without those that choose a language or colours."""
    dropped = ("ARBITRE", "LANG", "LC_", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "PYTHON")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return {**kept, "LANG": "C.UTF-8", "PYTHONIOENCODING": "utf-8", **variables}


def python(*args, stdin=b"", cwd=None, **variables):
    """Run a new interpreter."""
    command = [sys.executable, *map(str, args)]
    done = subprocess.run(
        command,
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(**variables),
        timeout=120,
    )
    out, err = (
        it.decode("utf-8", "replace").replace("\r\n", "\n") for it in (done.stdout, done.stderr)
    )
    return Ran(done.returncode, out, err)
