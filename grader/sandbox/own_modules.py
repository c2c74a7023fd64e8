"""Which of the student's own files an `import` means. Nothing is run or read here."""

from __future__ import annotations

from collections.abc import Collection, Mapping

Steps = tuple[str, ...]  # a path within the submission, without its suffix; () is its top
Aliases = Mapping[str, list[str]]

_FORMS = ("{}.py", "{}/__init__.py", "{}.py.txt", "{}.ipynb")


class OwnModules:
    """`aliases` maps a module's name to the files that may be meant, likeliest first."""

    def __init__(self, files: Collection[str], aliases: Aliases) -> None:
        self._files = files
        self._aliases = aliases
        self._names = {step.partition(".")[0] for file in files for step in file.split("/")}
        inner = {*map(folder_of, files)}
        self._folders = {folder[:end] for folder in inner for end in range(len(folder) + 1)}

    def find(self, importer: str, name: str, level: int = 0) -> list[Steps]:
        """The path of each part of a dotted name; [] if one is not there.

        The importer's folder is searched first, and then the others, from the nearest.
        """
        parts = tuple(name.split(".")) if name else ()
        # Most imports are of libraries. The aliases come last, as they may take work to find.
        if parts and parts[-1] not in self._names and parts[-1] not in self._aliases:
            return []
        here = folder_of(importer)
        bases = [*map(folder_of, self._aliases.get(name, ()))] or sorted(self._folders)
        bases.sort(key=lambda base: (base != here, -_shared_depth(base, here)))
        if level:
            bases = [here[: max(len(here) + 1 - level, 0)]]
        for base in bases:
            paths = [base + parts[: count + 1] for count in range(len(parts))] or [base]
            if all(map(self.exists, paths)):
                return paths
        # `from homework.hw04 import …`, where the folder that was handed in is `homework` itself.
        inner = here + parts[1:]
        if len(parts) == 2 and self.file_at(inner) not in (None, importer):
            return [here, inner]
        return []

    def file_at(self, path: Steps) -> str | None:
        for alias in self._aliases.get(name_of(path), ()):
            if folder_of(alias) == path[:-1]:
                return alias
        joined = "/".join(path) or "."
        return next((file for form in _FORMS if (file := form.format(joined)) in self._files), None)

    def exists(self, path: Steps) -> bool:
        return path in self._folders or self.file_at(path) is not None


def folder_of(file: str) -> Steps:
    return tuple(file.split("/")[:-1])


def _shared_depth(first: Steps, second: Steps) -> int:
    return max(n for n in range(len(first) + 1) if first[:n] == second[:n])


def name_of(path: Steps) -> str:
    return path[-1] if path else ""
