"""The process of which workers are copies. `forking` starts it, on a socket for standard input."""

import contextlib
import gc
import importlib
import os
import pickle
import socket
import sys
from typing import NoReturn

from arbitre._running import worker

_MAX_MESSAGE = 1 << 20

# What the first requests to a worker would import.
_MODULES = (
    "cloudpickle",
    "arbitre._code.bytecode",
    "arbitre._code.pickling",
    "arbitre._loading.loader",
    "arbitre._model.values",
)


def main(_: str) -> None:
    for name in _MODULES:
        importlib.import_module(name)
    # The collector would otherwise touch, and so copy, every page in each worker.
    gc.freeze()
    caller = socket.socket(fileno=os.dup(0))
    while True:
        message, ends = socket.recv_fds(caller, _MAX_MESSAGE, 3)[:2]
        if not message:
            return
        if not ends:
            with contextlib.suppress(ChildProcessError):
                os.waitpid(pickle.loads(message), 0)
        elif os.fork() == 0:
            _become_a_worker(caller, ends, *pickle.loads(message))
        for end in ends:
            os.close(end)


def _become_a_worker(
    caller: socket.socket, ends: list[int], folder: str, variables: dict[str, str], progress: str
) -> NoReturn:
    try:
        with caller:
            os.setsid()
            caller.send(b"%d" % os.getpid())
        for end, standard in zip(ends, (0, 1), strict=False):
            os.dup2(end, standard)
            os.close(end)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(variables)
        sys.path_importer_cache.clear()
        worker.main(progress)
    finally:
        os._exit(1)
