"""In the worker: stands in for the libraries that open windows, so that no code opens one."""

from types import ModuleType
from typing import Any

from arbitre._loading.importer import Importer

_LIBRARIES = {
    *("tkinter", "Tkinter", "customtkinter", "ttkbootstrap", "turtle", "pygame", "pyglet", "pyxel"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "wx", "kivy", "arcade", "easygui", "webbrowser"),
}


class _AnyAttribute(type):
    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Nothing


class _Nothing(metaclass=_AnyAttribute):
    """Any class, function or constant of such a library. A learner's class may inherit from it."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __call__(self, *_: object, **__: object) -> "_Nothing":
        return _Nothing()

    def __getattr__(self, name: str) -> Any:
        return getattr(_Nothing, name)


class NoWindows(Importer):
    def provides(self, name: str) -> bool:
        return name.partition(".")[0] in _LIBRARIES

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = lambda name: getattr(_Nothing, name)
