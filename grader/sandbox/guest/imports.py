"""What `import` means in a student's file: their own modules, the allowed ones, and no others."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from types import ModuleType

from grader.sandbox.guest.packages import with_dependencies
from grader.sandbox.guest.stand_ins import grader_module, ipython_module
from grader.sandbox.own_modules import OwnModules, Steps, folder_of, name_of
from grader.sandbox.wire import Setup


class RefusedImport(ModuleNotFoundError):
    pass


class Importer:
    """Own modules never enter `sys.path`, so a student's random.py cannot reach a library."""

    def __init__(
        self,
        setup: Setup,
        load: Callable[[str], ModuleType],
        load_written: Callable[[str, str | None], ModuleType | None],
        import_library: Callable[[str, Sequence[str]], ModuleType],
    ) -> None:
        self._setup = setup
        self._load = load
        self._load_written = load_written
        self._import_library = import_library
        self._own_modules = OwnModules(setup.files, setup.aliases)
        self._allowed = with_dependencies(tuple(setup.packages)).importable
        self._folders: dict[Steps, ModuleType] = {}

    def resolve(self, file: str, name: str, fromlist: Sequence[str], level: int) -> ModuleType:
        top = name.partition(".")[0]
        if level:
            if own := self._own(file, name, fromlist, level):
                return own
            raise ImportError(f"No module named {'.' * level + name!r}")
        if name in ("grader", "grader.inputs"):
            return grader_module(self._setup.fixed_inputs)
        if top in self._allowed:
            return self._import_library(name, fromlist)
        if top in sys.stdlib_module_names or top == "__main__":
            return self._standard(file, name, fromlist)
        if top == "IPython":
            return ipython_module()
        if own := (
            self._load_written(name, file)
            or self._own(file, name, fromlist, level)
            or self._load_written(name, None)
        ):
            return own
        if self._own_modules.find(file, top):
            raise ModuleNotFoundError(f"No module named {name!r}")
        raise RefusedImport(f"No module named {name!r}", name=name if top == "grader" else top)

    def _standard(self, file: str, name: str, fromlist: Sequence[str]) -> ModuleType:
        """A file such as statistics.py wins, as in Python, and the library fills its gaps."""
        beside = "/".join([*folder_of(file), f"{name}.py"])
        if beside not in self._setup.files:
            return self._import_library(name, fromlist)
        library = self._import_library(name, ["__name__"])
        own = self._load(beside)
        vars(own).setdefault("__getattr__", lambda attribute: getattr(library, attribute))
        return own

    def _own(self, file: str, name: str, fromlist: Sequence[str], level: int) -> ModuleType | None:
        paths = self._own_modules.find(file, name, level)
        if not paths:
            return None
        top = module = self._module(paths[0])
        for path in paths[1:]:
            vars(module)[name_of(path)] = module = self._module(path)
        for part in fromlist:
            if part not in vars(module) and self._own_modules.exists((*paths[-1], part)):
                vars(module)[part] = self._module((*paths[-1], part))
        return module if fromlist else top

    def _module(self, path: Steps) -> ModuleType:
        if file := self._own_modules.file_at(path):
            return self._load(file)
        return self._folders.setdefault(path, ModuleType(name_of(path)))
