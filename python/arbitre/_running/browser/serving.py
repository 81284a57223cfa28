"""In a Web Worker of the page: passes each request to a host."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

from arbitre._model import snapshots
from arbitre._running import progress_file
from arbitre._running.browser.inline_worker import InlineWorker
from arbitre._running.channel import LostError
from arbitre._running.launch import Launch


class Server:
    def __init__(self, tell: Callable[[str], None]) -> None:
        """`tell` sends the page a note of where the Worker is."""
        self._tell = tell
        self._worker: InlineWorker

    def reply_to(self, message: Any) -> bytes:
        """The host's reply to an array of JavaScript, or "!" and how the host was lost."""
        set_up, request, seconds, waiting = pickle.loads(message.to_bytes())
        if set_up is not None:
            self._start(*set_up)
        try:
            data = self._worker.reply_to(request, seconds, waiting)
        except LostError as lost:
            fault = snapshots.fault(lost.fault.kind, (), "", lost.fault.file, lost.fault.line)
            return b"!" + snapshots.dumps([fault, lost.index, *lost.loading])
        return data

    def _start(self, launch: Launch, files: dict[str, bytes], tells_each_call: bool) -> None:
        for name, data in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        if launch.folder is not None:
            launch.folder.mkdir(parents=True, exist_ok=True)
        progress = progress_file.Writer(bytearray(progress_file.SIZE))

        def report() -> None:
            loading = progress.place(progress_file.LOADING)
            self._tell(snapshots.dumps([progress.position[0], *loading]).decode())

        if tells_each_call:
            vars(progress)["position"] = _Reporting(report)
        self._worker = InlineWorker(launch, progress, report)


class _Reporting(list[int]):
    """A position that is reported as soon as it changes."""

    def __init__(self, report: Callable[[], None]) -> None:
        super().__init__([progress_file.IDLE, 0])
        self._report = report

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, value)
        self._report()
