"""Whether all of an allowed package imports under confinement, whatever else is installed.

    python -m benchmarks.imports numpy matplotlib tqdm scipy pandas

The baseline is a Python that sees only that package and its dependencies, which are found here with
`importlib.metadata` and `packaging`, and not by the grader's own code. Each public submodule that
imports there, `import *` included, must import in a student's process too. Exits 1 if one does not.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from grader.sandbox.host.launcher import Launcher
from grader.sandbox.host.session import Session
from grader.sandbox.wire import Raised, Returned, Setup

STUDENT = "def star(name):\n    exec(f'from {name} import *', {'__builtins__': __builtins__})\n"

BASELINE = """
import json, sys
sys.path.append(sys.argv[1])
working = []
for name in sys.argv[3:]:
    try:
        exec(f"from {name} import *", {})
        working.append(name)
    except BaseException:
        pass
json.dump(working, open(sys.argv[2], "w"))
"""


def distributions_for(package: str) -> list[metadata.Distribution]:
    names = [*metadata.packages_distributions()[package]]
    for name in names:
        for needed in map(Requirement, metadata.requires(name) or []):
            applies = not needed.marker or needed.marker.evaluate({"extra": ""})
            names += [needed.name] * (applies and needed.name not in names)
    return [metadata.distribution(name) for name in names]


def public_modules(distribution: metadata.Distribution) -> list[str]:
    found = set()
    for file in distribution.files or []:
        *folders, name = file.parts
        parts = [*folders, *{name.partition(".")[0]} - {"__init__"}]
        is_public = all(part.isidentifier() and part[0] != "_" for part in parts)
        if file.suffix in (".py", ".so") and is_public and not {"tests", "conftest"} & {*parts}:
            found.add(".".join(parts))
    return sorted(found)


def importable_alone(package: str) -> list[str]:
    needed = distributions_for(package)
    with tempfile.TemporaryDirectory() as folder:
        for each in needed:
            for entry in {file.parts[0] for file in each.files or []} - {"..", "__pycache__"}:
                if not (link := Path(folder, entry)).exists():
                    link.symlink_to(str(each.locate_file(entry)))
        out = Path(folder, "working.json")
        command = [sys.executable, "-S", "-c", BASELINE, folder, str(out)]
        command += public_modules(needed[0])
        environment = {"MPLBACKEND": "Agg", "HOME": str(Path.home()), "PATH": os.defpath}
        subprocess.run(command, env=environment, cwd=folder, capture_output=True, check=True)
        return list(json.loads(out.read_bytes()))


def refused(package: str, modules: list[str]) -> dict[str, object]:
    setup = Setup(b"", {"a.py": []}, {}, [], [package], b"", 60, {"a.py": STUDENT})
    with Launcher() as launcher, Session(launcher, {}, setup) as session:
        outcomes = {name: session.call("a.py", "star", [name]) for name in modules}
    return {
        name: outcome.error.text if isinstance(outcome, Raised) else outcome
        for name, outcome in outcomes.items()
        if not isinstance(outcome, Returned)
    }


def main() -> int:
    print(f"{len(list(metadata.distributions()))} distributions are installed")
    is_complete = True
    for package in sys.argv[1:]:
        modules = importable_alone(package)
        failures = refused(package, modules)
        print(f"{package}: {len(modules) - len(failures)} of {len(modules)} submodules import")
        for name, why in failures.items():
            print(f"  {name}: {why}")
        is_complete &= bool(modules) and not failures
    return int(not is_complete)


if __name__ == "__main__":
    sys.exit(main())
