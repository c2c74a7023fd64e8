"""Follows names and imports through a student's files, without running them."""

from __future__ import annotations

import builtins
import re
import sys
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from grader.sandbox.own_modules import Aliases, OwnModules
from grader.submission.outline import Import, Part
from grader.submission.read import is_code, stem
from grader.submission.source import Source

DATA_SUFFIXES = (".csv", ".json", ".npy", ".npz", ".pkl", ".txt")

# Importing one of these breaks the course's rules; no file of the student's has been left out.
_WELL_KNOWN = """grader numpy matplotlib mpl_toolkits pylab tqdm IPython ipywidgets google scipy
    sklearn pandas seaborn statsmodels sympy torch torchvision tensorflow keras jax paddle mindspore
    numba cupy cvxpy cvxopt xgboost lightgbm joblib plotly PIL cv2 skimage polars mpmath autograd
    networkx requests yaml pytest rich tabulate prettytable icecream loguru ipdb typing_extensions
    numpy_financial d2l mglearn openpyxl __main__""".split()  # noqa: SIM905


# A script that names one of these writes it, as `savefig` does, and does not depend on it.
_PRODUCT = re.compile(r"\.(png|jpe?g|svg|pdf|md|docx?)$", re.IGNORECASE)
_PATH = re.compile(r"(?:\./)?((?:[\w-]{1,60}/){0,3}[\w-]{1,60}\.\w+)")
_IMPORTS_BY_NAME = "import_module", "__import__", "run_module"


def files_named(parts: Iterable[Part], files: Collection[str]) -> list[str]:
    """The files that strings may refer to: by name, by folder or, as in `*.csv`, by kind."""
    words: set[str] = set()
    modules: set[str] = set()
    options = [file for file in files if not _PRODUCT.search(file)]
    # Most statements name no file, and it is much less work to see that in their text.
    signs = {file[file.rfind(".") :] for file in options}
    signs.update(folder for file in options for folder in file.split("/")[-2:-1])
    for part in parts if len(options) > 1 else ():
        if part.is_import:
            continue
        by_name = any(word in part.text for word in _IMPORTS_BY_NAME)
        may_name = by_name or any(sign in part.text for sign in signs)
        for text in part.uses.strings if may_name else ():
            words.update(re.split(r"[/\\*]", text) if len(text) < 300 else ())
            modules.update(text.split(".") if by_name else ())

    def is_named(file: str) -> bool:
        *folders, name = file.split("/")
        if is_code(file):
            return name in words or stem(name) in modules
        return not words.isdisjoint([name, name[name.rfind(".") :], *folders[-1:]])

    return sorted(filter(is_named, options))


def data_wanted(parts: Iterable[Part]) -> set[str]:
    """The paths of the data files that these statements name."""
    strings = (text for part in parts for text in part.uses.strings if text.endswith(DATA_SUFFIXES))
    return {found[1] for text in strings if (found := _PATH.fullmatch(text))}


def _undefined(own: Iterable[Part], parts: Iterable[Part], also: Iterable[str] = ()) -> set[str]:
    """The names that only a star import could supply."""
    used = {name for part in own for name in part.free_names}.union(also)
    return used - {name for part in parts for name in part.binds} - {*vars(builtins)}


class Reach(NamedTuple):
    """All that some functions depend on."""

    parts: dict[Part, str]  # each with its file
    missing: list[str]  # modules that they need, and that are nowhere to be found


class Dependencies:
    def __init__(
        self, sources: Mapping[str, Source], aliases: Aliases, packages: Collection[str]
    ) -> None:
        self._sources = sources
        self._modules = OwnModules(sources, aliases)
        self._packages = packages
        self._reached: dict[tuple[str, ...], Reach] = {}

    def files_for(self, importer: str, wanted: Import) -> list[str]:
        """The student's files that one import loads; the one that it names comes last."""
        if wanted.module in self._sources[importer].outline.writes:
            return [importer]
        paths = self._modules.find(importer, wanted.module, wanted.level)
        if paths and wanted.name.isidentifier():
            paths.append((*paths[-1], wanted.name))
        if files := [file for path in paths if (file := self._modules.file_at(path))]:
            return files
        writers = (source for source in self._sources.values() if "%%" in source.text)
        return [each.file for each in writers if wanted.module in each.outline.writes][:1]

    def imported_by(self, file: str) -> list[str]:
        """The student's files that `file` imports, directly or not."""
        found = [file]
        for current in found:
            for part in self._sources[current].outline.parts:
                for wanted in part.uses.imports if part.is_import or "import" in part.text else ():
                    found += [new for new in self.files_for(current, wanted) if new not in found]
        return found[1:]

    def reach(self, file: str, functions: Iterable[str]) -> Reach:
        """The statements that define the functions, those that define what these use, and so on."""
        key = (file, *functions)
        if key not in self._reached:
            self._reached[key] = self._reach(file, key[1:])
        return self._reached[key]

    def lacking(self, reach: Reach, files: Collection[str]) -> list[str]:
        """Names such as `helpers.norm` that an import into or from these files does not find."""
        defined = {name for part in reach.parts if not part.is_import for name in part.binds}
        found = set()
        for part, importer in reach.parts.items():
            for wanted in part.uses.imports:
                file = "".join(self.files_for(importer, wanted)[-1:])
                if not file or stem(file) == wanted.name or {file, importer}.isdisjoint(files):
                    continue
                own = [each for each, where in reach.parts.items() if where == importer]
                if wanted.name == "*":
                    names = _undefined(own, reach.parts)
                elif wanted.name:
                    names = {wanted.name}
                else:
                    pattern = rf"(?<![\w.]){re.escape(wanted.bound)}\.(\w+)\("
                    names = {name for each in own for name in re.findall(pattern, each.text)}
                absent = (
                    it for it in names - defined if not self._sources[file].parts_defining(it)
                )
                found |= {f"{wanted.module}.{name}" for name in absent}
        return sorted(found)

    def _reach(self, file: str, functions: Iterable[str]) -> Reach:
        queue = [(file, name) for name in functions]
        seen = {*queue}
        parts: dict[Part, str] = {}
        modules: dict[str, set[str]] = {}  # for each file, the own files that it imports whole
        names: dict[str, set[str]] = {}  # for each file, the names that were asked of it
        missing = []

        def ask(file: str, wanted: Iterable[str]) -> None:
            fresh = {(file, name) for name in wanted} - seen
            seen.update(fresh)
            queue.extend(sorted(fresh))

        for current, name in queue:
            names.setdefault(current, set()).add(name)
            for module in modules.get(current, ()):
                ask(module, [name])
            for part in self._sources[current].parts_defining(name):
                if part in parts:
                    continue
                parts[part] = current
                ask(current, part.uses.names | {"*"})
                for wanted in part.uses.imports:
                    files = self.files_for(current, wanted)
                    if not files and self._is_missing(current, wanted):
                        missing.append((current, wanted))
                    for other in files:
                        ask(other, [wanted.name])
                        if wanted.name in ("", "*") or other.endswith(f"{wanted.name}.py"):
                            modules.setdefault(current, set()).add(other)
                            ask(other, names[current])
            ask(current, ["*"])
        needed = [
            wanted.module or wanted.name
            for current, wanted in missing
            if self._lacks(current, wanted, parts, functions)
        ]
        in_order = sorted(parts, key=lambda part: (parts[part] != file, part.line))
        return Reach({part: parts[part] for part in in_order}, sorted({*needed}))

    def _is_missing(self, importer: str, wanted: Import) -> bool:
        top = "" if wanted.level else wanted.module.partition(".")[0]
        is_library = top in sys.stdlib_module_names or top in self._packages or top in _WELL_KNOWN
        is_folder = wanted.name in ("", "*") and self._modules.find(importer, wanted.module)
        return not (is_library or is_folder)

    def _lacks(
        self, file: str, wanted: Import, parts: Mapping[Part, str], functions: Iterable[str]
    ) -> bool:
        """Whether a failed import leaves a name undefined that is used, with no fallback."""
        own = [part for part, where in parts.items() if where == file]
        if wanted.name == "*":
            return bool(_undefined(own, parts, functions))
        binds = sum(part.binds.count(wanted.bound) for part in own)
        return binds <= sum(part.uses.imports.count(wanted) for part in own)
