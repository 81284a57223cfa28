"""Long calls let other threads run, and stop at Ctrl-C."""

import os
import signal
import subprocess
import sys

import pytest

from conftest import environment, python

# The other thread can only press Ctrl-C if the call has let go of the GIL. The
# results are gathered by `map`, in C, so no bytecode notices the signal instead.
PROGRAM = """
import _thread, itertools, signal, sys, threading, time
import numpy
from functools import partial
from arbitre import dice421, poker, shieldwall
walls = "B" + "M" * 9_999, "P" * 10_000
call, argument = {work}
# Loading NumPy's interface also lets go of the GIL, which would prove nothing.
poker.strengths(poker.sample(1))
# A job in the background inherits a Ctrl-C that is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
started, finished = threading.Event(), []
def press():
    started.wait()
    _thread.interrupt_main()
sys.setswitchinterval(100)
threading.Thread(target=press).start()
try:
    started.set()
    finished.extend(map(call, [argument]))
except KeyboardInterrupt:
    print("finished" if finished else "stopped")
"""


@pytest.mark.parametrize(
    "work",
    [
        "partial(shieldwall.battle, walls[0]), walls[1]",
        "list, itertools.islice(shieldwall.battle('J', walls[1]).replay(), 20_000)",
        "dice421.sort, [421] * 5_000_000",
        "poker.strengths, numpy.broadcast_to(numpy.arange(7), (500_000_000, 7))",
        "poker.strengths, numpy.broadcast_to(numpy.arange(7).astype(object), (50_000_000, 7))",
        "poker.sample, 200_000_000",
        "poker.encode, ['AsKsQsJsTs'] * 5_000_000",
        "partial(poker.equity, dead='2c 3d 4h'), ['random', 'random']",
        "poker.equity, ['AA', 'KK', 'QQ', 'JJ', 'TT', '99', '88']",
        "partial(poker.equity, samples=10**12, threads=3), ['AA', 'KK']",
    ],
)
def test_another_thread_can_interrupt(work):
    ran = python("-c", PROGRAM.format(work=work))
    assert (ran.out, ran.err) == ("stopped\n", "")


def test_a_long_equity_shows_progress_until_ctrl_c():
    pty = pytest.importorskip("pty", reason="this platform has no pseudo-terminals")
    ours, theirs = pty.openpty()
    program = (
        "import signal, sys; from arbitre._cli import main; signal.alarm(60);"
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "equity", "AA", "KK", "--samples", str(10**12)]
    with subprocess.Popen(command, env=environment(TERM="xterm"), stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        for awaited in (b"0%", b"Interrupted."):
            while awaited not in shown:
                piece = os.read(ours, 4096)
                assert piece
                shown += piece
            if awaited == b"0%":
                process.send_signal(signal.SIGINT)
    os.close(ours)
    assert process.returncode == 130
