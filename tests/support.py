"""Shared by the tests: the command, and short right answers to build wrong ones from."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "submissions_example"
RIGHT_EXAMPLES = [
    EXAMPLES / name for name in ("20260001-plain-lists", "20260002-matrices", "20260003-svd")
]
HOMEWORK = [f"hw{number:02}" for number in range(1, 11)]

FIT = """\
import numpy as np

def fit_ridge(X, y, alpha):
    A = np.c_[X, np.ones(len(y))]
    P = alpha * np.eye(A.shape[1])
    P[-1, -1] = 0
    theta = np.linalg.solve(A.T @ A + P, A.T @ y)
    return theta[:-1], theta[-1]
"""

SELECT = """
def select_alpha(x, y, split, degree, alphas):
    F = np.vander(x, degree + 1, increasing=True)[:, 1:]
    tr, va, te = split["train"], split["validation"], split["test"]
    F = (F - F[tr].mean(0)) / F[tr].std(0)
    fits = [fit_ridge(F[tr], y[tr], a) for a in alphas]
    err = lambda rows: [np.mean((F[rows] @ w + b - y[rows]) ** 2) for w, b in fits]
    k = np.argmin(err(va))
    return dict(alphas=alphas, train_mse=err(tr), validation_mse=err(va), alpha=alphas[k],
                test_mse=err(te)[k])
"""

HW04 = FIT + SELECT
PENALIZED = HW04.replace("    P[-1, -1] = 0\n", "")


def edited(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


def command(*args, code=0, env=None, cwd=ROOT, module="grader", path=ROOT):
    """Runs the command as a user would, and gives all that it printed."""
    ours = {"PYTHONPATH": str(path), "LC_ALL": "C.UTF-8", "COLUMNS": "100", "GITHUB_ACTIONS": ""}
    done = subprocess.run(
        [sys.executable, "-m", module, *map(str, args)],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | ours | (env or {}),
        cwd=cwd,
        capture_output=True,
        check=False,
        timeout=300,
    )
    output = (done.stdout + done.stderr).decode((env or {}).get("PYTHONIOENCODING", "utf-8"))
    assert done.returncode == code, output
    assert "Traceback (most recent" not in output
    return output


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def copy_of_course(folder):
    for part in ("assignments", "reference"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def check_of(result, id):
    return next(check for check in result.checks if check.id == id)


def mistakes_of(result):
    return {id for check in result.checks for id in check.mistakes}


def write_tree(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})
