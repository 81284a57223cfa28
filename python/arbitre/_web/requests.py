"""The requests of the page to the judge, which has a Web Worker to itself."""

import importlib
import json
import re
import shutil
import sys
from collections.abc import Callable
from typing import Any

from arbitre import _progress
from arbitre._code import frames
from arbitre._core import ArbitreError, set_language, text
from arbitre._running.browser import web_worker
from arbitre._web.folders import HOME

# Each is a function of the module that is named here.
_MODULES = {
    "check": "learner",
    "read_work": "learner",
    "warm_up": "learner",
    "read_source": "teacher",
    "open_assignment": "teacher",
    "mark_class": "teacher",
}


def connect(
    start_worker: Callable[[], Any] | None, on_progress: Callable[[int, int | None], None]
) -> None:
    """Without `start_worker`, a learner's code shares this interpreter."""
    web_worker.start_worker, _progress.observer = start_worker or None, on_progress


def answer(name: str, lang: str, arguments: str) -> str:
    """The arguments and the answer are JSON. The page has put the request's files in `HOME`."""
    set_language(lang)
    module = importlib.import_module(f"{__package__}.{_MODULES[name]}")
    try:
        return json.dumps({"value": getattr(module, name)(**json.loads(arguments))})
    except ArbitreError as error:
        message = re.sub(rf"{HOME}/\w+/", "", str(error))
        message = message.replace(text("assignment-lend-beside"), text("assignment-lend-on-page"))
        return json.dumps({"refusal": message})
    except KeyboardInterrupt:
        return json.dumps({"stopped": True})


def clear() -> None:
    """Forget the files of the last request, and the modules that came from them."""
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    sys.path[:] = [own for own in sys.path if not own.startswith(str(HOME))]
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and frames.is_learners(file) and name != "__main__":
            del sys.modules[name]
