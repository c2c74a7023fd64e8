"""Which of the student's own files an `import` means. Nothing is run or read here."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

_FORMS = ("{}.py", "{}/__init__.py", "{}.py.txt", "{}.ipynb")


class OwnModules:
    """`aliases` maps a module's name to a file that is called something else."""

    def __init__(self, files: Collection[str], aliases: Mapping[str, str]) -> None:
        self._files = files
        self._aliases = aliases
        self._names = {step.partition(".")[0] for file in files for step in file.split("/")}
        inner = {PurePosixPath(folder) for folder in {file.rpartition("/")[0] for file in files}}
        self._folders = inner.union(*(folder.parents for folder in inner))

    def find(self, importer: str, name: str, level: int = 0) -> list[PurePosixPath]:
        """The path of each part of a dotted name, without its suffix; [] if one is not there.

        The importer's folder is searched first, and then every other.
        """
        parts = name.split(".") if name else []
        # Most imports are of libraries. The aliases come last, as they may take work to find.
        if parts and parts[-1] not in self._names and parts[-1] not in self._aliases:
            return []
        here = PurePosixPath(importer).parent
        bases = [here, *sorted(self._folders)]
        if name in self._aliases:
            bases = [PurePosixPath(self._aliases[name]).parent]
        if level:
            bases = [PurePosixPath(*here.parts[: max(len(here.parts) + 1 - level, 0)])]
        for base in bases:
            paths = [base.joinpath(*parts[: count + 1]) for count in range(len(parts))] or [base]
            if all(map(self.exists, paths)):
                return paths
        # `from homework.hw04 import …`, where the folder that was handed in is `homework` itself.
        inner = here.joinpath(*parts[1:])
        if len(parts) == 2 and self.file_at(inner) not in (None, importer):
            return [here, inner]
        return []

    def file_at(self, path: PurePosixPath) -> str | None:
        alias = self._aliases.get(path.name)
        if alias and PurePosixPath(alias).parent == path.parent:
            return alias
        return next((file for form in _FORMS if (file := form.format(path)) in self._files), None)

    def exists(self, path: PurePosixPath) -> bool:
        return path in self._folders or self.file_at(path) is not None
