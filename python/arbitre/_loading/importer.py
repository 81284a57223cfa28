"""An entry of `sys.meta_path` that makes its modules itself."""

import abc
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, cast


class Importer(abc.ABC):
    """The classes of `importlib.abc` would add a sixth to the time in which a worker starts."""

    @abc.abstractmethod
    def provides(self, name: str) -> bool: ...

    @abc.abstractmethod
    def exec_module(self, module: ModuleType) -> None: ...

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, cast(Any, self), is_package=True) if self.provides(name) else None

    def create_module(self, _: ModuleSpec) -> None:  # noqa: B027
        """Python then makes an ordinary one."""
