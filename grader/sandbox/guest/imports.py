"""What `import` means in a student's file: their own modules, the allowed ones, and no others."""

from __future__ import annotations

import builtins
import importlib
import sys
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any

from grader.sandbox.wire import Setup, pick_inputs
from grader.values.encoding import decode_trusted

# Other names under which an allowed package installs itself.
_PARTS = {"mpl_toolkits": "matplotlib", "pylab": "matplotlib"}


class RefusedImport(ModuleNotFoundError):
    pass


class Importer:
    """Own modules never enter `sys.path`, so a student's random.py cannot reach a library."""

    def __init__(
        self, setup: Setup, load: Callable[[str], ModuleType], need: Callable[[str], None]
    ) -> None:
        self._setup = setup
        self._load = load
        self._need = need
        self._folders = sorted(
            {folder for file in setup.files for folder in PurePosixPath(file).parents}
        )
        self._packages: dict[PurePosixPath, ModuleType] = {}
        self._grader = ModuleType("grader")
        vars(self._grader)["inputs"] = lambda assignment, name=None: pick_inputs(
            decode_trusted(setup.fixed_inputs), assignment, name
        )

    def builtins_for(self, file: str) -> dict[str, Any]:
        def guarded_import(
            name: str,
            globals: object = None,
            locals: object = None,
            fromlist: Sequence[str] | None = (),
            level: int = 0,
        ) -> ModuleType:
            return self.resolve(file, name, fromlist or (), level)

        return vars(builtins) | {"__import__": guarded_import}

    def resolve(self, file: str, name: str, fromlist: Sequence[str], level: int) -> ModuleType:
        top = name.partition(".")[0]
        here = PurePosixPath(file).parent
        if level:
            base = PurePosixPath(*here.parts[: max(len(here.parts) + 1 - level, 0)])
            if own := self._own(name, [base], fromlist):
                return own
            raise ImportError(f"No module named {'.' * level + name!r}")
        if name in ("grader", "grader.inputs"):
            return self._grader
        if (package := _PARTS.get(top, top)) in self._setup.packages:
            if package not in sys.modules:
                self._need(package)
            return builtins.__import__(name, fromlist=fromlist)
        if top in sys.stdlib_module_names or top == "__main__":
            return self._standard(name, here, fromlist)
        if own := self._own(name, [here, *self._folders], fromlist):
            return own
        # `from homework.hw04 import …`, where the folder that was handed in is `homework` itself.
        inner = name.partition(".")[2]
        if inner and fromlist and (sibling := self._file(here / inner)) not in (None, file):
            return self._load(str(sibling))
        raise RefusedImport(f"No module named {name!r}", name=name if top == "grader" else top)

    def _standard(self, name: str, here: PurePosixPath, fromlist: Sequence[str]) -> ModuleType:
        """A file such as statistics.py wins, as in Python, and the library fills its gaps."""
        if str(here / f"{name}.py") not in self._setup.files:
            return builtins.__import__(name, fromlist=fromlist)
        library = importlib.import_module(name)
        try:
            own = self._load(str(here / f"{name}.py"))
        except SyntaxError:
            return library
        vars(own).setdefault("__getattr__", lambda attribute: getattr(library, attribute))
        return own

    def _own(
        self, name: str, bases: list[PurePosixPath], fromlist: Sequence[str]
    ) -> ModuleType | None:
        if name in self._setup.aliases:
            return self._load(self._setup.aliases[name])
        first, *rest = name.split(".")
        path = next((base / first for base in bases if self._exists(base / first)), None)
        if path is None:
            return None
        top = module = self._module(path)
        for part in rest:
            if not self._exists(path := path / part):
                raise ModuleNotFoundError(f"No module named {name!r}")
            vars(module)[part] = module = self._module(path)
        for part in fromlist:
            if part not in vars(module) and self._exists(path / part):
                vars(module)[part] = self._module(path / part)
        return module if fromlist else top

    def _file(self, path: PurePosixPath) -> str | None:
        options = (f"{path}.py", f"{path}.py.txt", f"{path}.ipynb", str(path / "__init__.py"))
        alias = self._setup.aliases.get(path.name)
        if alias and PurePosixPath(alias).parent == path.parent:
            return alias
        return next((file for file in options if file in self._setup.files), None)

    def _exists(self, path: PurePosixPath) -> bool:
        return path in self._folders or self._file(path) is not None

    def _module(self, path: PurePosixPath) -> ModuleType:
        if file := self._file(path):
            return self._load(file)
        return self._packages.setdefault(path, ModuleType(path.name))
