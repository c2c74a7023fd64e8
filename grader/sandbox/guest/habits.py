"""Changes to Python and its libraries that make ordinary habits harmless, and verdicts repeatable.

They are for a student's process under the grader, and never for the student's own.
"""

from __future__ import annotations

import functools
import importlib
import os
import random
import sys
import warnings
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import numpy as np

# What students use of a package, where importing the package alone does not bring it.
_MODULES = {
    "matplotlib": ["matplotlib.pyplot", "matplotlib.backends.backend_agg"],
    "tqdm": ["tqdm.auto", "tqdm.notebook"],
}

_entropy = random.Random(0)
# Taken before a student's code runs, since `np.random.seed = seed` is a slip that people make.
_SEEDS = random.seed, np.random.seed
_STATES = (random.getstate, random.setstate), (np.random.get_state, np.random.set_state)


def is_preloaded(package: str, allowed: Collection[str]) -> bool:
    """Whether the server imports it. Matplotlib can reach its font cache only there."""
    return package in allowed or package == "matplotlib"


def preload(package: str) -> None:
    for module in _MODULES.get(package, [package]):
        importlib.import_module(module)
    if package == "tqdm":  # there is no notebook to draw in
        plain = sys.modules["tqdm"]
        bars = dict.fromkeys(("tqdm", "tqdm_notebook"), plain.tqdm)
        ranges = dict.fromkeys(("trange", "tnrange"), plain.trange)
        for module in ("tqdm", "tqdm.notebook"):
            vars(sys.modules[module]).update(bars | ranges)


def install() -> None:
    sys.argv = ["submission"]
    warnings.formatwarning = _format_warning
    sys.breakpointhook = _do_nothing
    # NumPy's unseeded generators draw from `random.SystemRandom`, which calls this.
    vars(random)["_urandom"] = vars(os)["urandom"] = _entropy.randbytes
    seed = random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_repeatably  # type: ignore[method-assign]
    vars(random)["seed"] = vars(random)["_inst"].seed
    for name in ("chmod", "utime"):
        vars(os)[name] = _pretending(getattr(os, name))


def reseed(seed: int) -> None:
    _entropy.seed(seed + 1)
    for set_seed in _SEEDS:
        set_seed(seed)


def saved_randomness() -> Callable[[], None]:
    """A function that puts the global generators back to where they are now."""
    saved: list[tuple[Any, Any]] = [(set_state, get_state()) for get_state, set_state in _STATES]

    def restore() -> None:
        _entropy.seed(0)
        for set_state, state in saved:
            set_state(state)

    return restore


def disarm_debugger() -> None:
    if pdb := sys.modules.get("pdb"):
        vars(pdb)["set_trace"] = _do_nothing


def _format_warning(
    message: Warning | str, category: type[Warning], filename: str, lineno: int, line: object = None
) -> str:
    """A student reads this, so it leaves out where the grader's libraries are installed."""
    return f"{Path(filename).name}:{lineno}: {category.__name__}: {message}\n"


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _pretending(function: Callable[..., None]) -> Callable[..., None]:
    """No file's mode or times can change under confinement, and `shutil.copy` tries to.

    In the scratch folder, which is the process's home, the attempt seems to work.
    """

    @functools.wraps(function)
    def pretend(path: Any, *args: Any, **options: Any) -> None:
        try:
            function(path, *args, **options)
        except PermissionError:
            target = Path(os.fsdecode(path)).resolve(strict=True)
            if not target.is_relative_to(Path.home()):
                raise

    return pretend
