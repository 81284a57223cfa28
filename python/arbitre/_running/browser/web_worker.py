"""The `Channel` to a host in a Web Worker of its own, on arbitre's page.

The page starts the Worker and carries the messages. Waiting for them in the middle of a check
needs a browser that can suspend WebAssembly (JSPI).
"""

import contextlib
import dataclasses
import importlib
import os
import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from arbitre._model import snapshots
from arbitre._model.calls import Fault
from arbitre._running.browser.inline_worker import SLOWDOWN, read_reply
from arbitre._running.channel import UNPLACED, LostError, MachineError, seconds_for_a_request
from arbitre._running.launch import Launch
from arbitre._running.wire import MAX_REPLY

# A Worker reports in at each tick. It is ended if it is silent for so long past a call's limit.
_SECONDS_OF_GRACE = 1

#: The page's function that starts a Worker. It stays None everywhere else.
start_worker: Callable[[], Any] | None = None


class WebWorkers:
    """Makes the channels of one runner."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        #: Telling the page of every call is slow, so it is only done once a Worker has hung.
        self.tells_each_call = False

    def __call__(self) -> "WebWorker":
        return WebWorker(self)


class WebWorker:
    def __init__(self, maker: WebWorkers) -> None:
        assert start_worker is not None
        self.seconds, self._maker = 0.0, maker
        launch = maker.launch
        plain = dataclasses.replace(launch, wrap=_no_sandbox, variables={})
        self._set_up: object = plain, _files(launch.scratch), maker.tells_each_call
        self._worker = start_worker()

    def ask(
        self,
        request: Sequence[object],
        seconds: float,
        waiting: float,
        meanwhile: Callable[[], object],
    ) -> object:
        ffi = importlib.import_module("pyodide.ffi")
        message = pickle.dumps((self._set_up, pickle.dumps(request), seconds, waiting))
        self._set_up = None
        silence = SLOWDOWN * seconds + _SECONDS_OF_GRACE
        whole = SLOWDOWN * seconds_for_a_request(waiting)
        promise = self._worker.ask(ffi.to_js(message), silence, whole, MAX_REPLY)
        meanwhile()
        answer = ffi.run_sync(promise)
        if answer.kind == "stopped":
            raise KeyboardInterrupt
        if answer.kind == "unstarted":
            raise MachineError("start", answer.note)
        if answer.kind == "reply":
            data = answer.data.to_bytes()
            with contextlib.suppress(ValueError):
                if not data.startswith(b"!"):
                    self.seconds += min(answer.seconds, whole) / SLOWDOWN
                    return read_reply(data, request)
                match snapshots.loads(data[1:]):
                    case [Fault() as fault, int(index), str(file), int(line)]:
                        raise LostError(fault, index, (file, line))
        raise self._lost(answer.kind, answer.note)

    def _lost(self, kind: str, note: str) -> Exception:
        if not self._maker.tells_each_call:
            self._maker.tells_each_call = True
            return LostError(Fault(UNPLACED), 0, ("", 0))
        with contextlib.suppress(ValueError):
            match kind, snapshots.loads(note.encode(errors="replace")):
                case "silent", [int(index), str(file), int(line)] if index >= 0:
                    return LostError(Fault("timeout"), index, (file, line))
        # A browser's stack is smaller than a process's, so right code may overflow it.
        return MachineError("browser", kind)

    def close(self) -> None:
        self._worker.close()


def _no_sandbox(_: Path) -> list[str]:
    return []


def _files(folder: Path | None) -> dict[str, bytes]:
    found = (Path(at, name) for at, _, names in os.walk(folder or "") for name in names)
    return {str(path): path.read_bytes() for path in found}
