"""Whether `grader similar` ranks disguised copies ahead of honest pairs, beside copydetect.

python benchmarks/similarity.py [--plantings N]

Each planting adds ten copies of solutions chosen at random. Needs `pip install copydetect`.
"""

from __future__ import annotations

import argparse
import ast
import builtins
import itertools
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from copydetect import CodeFingerprint, compare_files

from grader.course.load import load_course

SAMPLES = Path(__file__).with_name("samples") / "written-apart.yaml"
ASSIGNMENT = load_course().assignments["hw04"]
COPIES = 10

Pair = frozenset[str]


def disguised(text: str, rng: random.Random) -> str:
    """New names, layout and comments, a stray print, and statements in another order."""
    tree = ast.parse(text)
    nodes = list(ast.walk(tree))
    own = {node.id for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Store}
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own -= {*ASSIGNMENT.names, *dir(builtins), *(it.arg for it in nodes if type(it) is ast.keyword)}
    own -= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    new = {name: f"{rng.choice(['val', 'my', 'tmp'])}_{at}" for at, name in enumerate(sorted(own))}
    for node in nodes:
        for field in ("id", "arg", "name"):
            if getattr(node, field, None) in new and not isinstance(node, ast.alias):
                setattr(node, field, new[getattr(node, field)])
        if isinstance(node, ast.FunctionDef | ast.Module):
            node.body = node.body[bool(ast.get_docstring(node)) :]
            _shuffle(node.body, rng)
        if isinstance(node, ast.FunctionDef):
            node.body.insert(rng.randrange(len(node.body)), ast.parse("print('here')").body[0])
    lines = ast.unparse(tree).split("\n")
    return "".join(line + "  # 这一步很重要" * (rng.random() < 0.3) + "\n" for line in lines)


def _shuffle(body: list[ast.stmt], rng: random.Random) -> None:
    def names(node: ast.stmt, kind: type[ast.expr_context]) -> set[str]:
        return {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and type(it.ctx) is kind}

    for at in [*range(len(body) - 1)] * 3:
        a, b = body[at : at + 2]
        written = names(a, ast.Store), names(b, ast.Store)
        is_free = type(a) is type(b) is ast.FunctionDef or (
            type(a) is type(b) is ast.Assign
            and all(written)
            and written[0].isdisjoint(names(b, ast.Load) | written[1])
            and written[1].isdisjoint(names(a, ast.Load))
        )
        if is_free and rng.random() < 0.5:
            body[at : at + 2] = b, a


def as_notebook(text: str) -> str:
    cells = ["%matplotlib inline", *text.replace("\ndef ", "\0def ").split("\0")]
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def by_grader(code: dict[str, str], notebooks: set[str]) -> list[Pair]:
    with tempfile.TemporaryDirectory() as folder:
        for student, text in code.items():
            home = Path(folder, "download", student)
            home.mkdir(parents=True)
            if student in notebooks:
                (home / "hw04.ipynb").write_text(as_notebook(text), "utf-8")
            else:
                (home / "hw04.py").write_text(text, "utf-8")
        for words in ("batch download --out class --only hw04", "similar class --json pairs.json"):
            command = [sys.executable, "-m", "grader", *words.split()]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        pairs = json.loads(Path(folder, "pairs.json").read_bytes())["pairs"]
    return [frozenset(pair["students"]) for pair in pairs]


def by_copydetect(code: dict[str, str]) -> list[Pair]:
    """With its defaults and the starter as boilerplate. It gets notebooks as plain scripts."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (code | {"starter": ASSIGNMENT.starter("en")}).items():
            Path(folder, f"{name}.py").write_text(text, "utf-8")
        starter = list(CodeFingerprint(f"{folder}/starter.py", 25, 1).hashes)
        prints = {id: CodeFingerprint(f"{folder}/{id}.py", 25, 1, starter) for id in code}
    scores = {
        frozenset(pair): max(compare_files(*(prints[id] for id in pair))[1])
        for pair in itertools.combinations(code, 2)
    }
    return sorted((pair for pair in scores if scores[pair] > 0.33), key=lambda it: -scores[it])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plantings", type=int, default=5)
    plantings = parser.parse_args().plantings
    texts = yaml.safe_load(SAMPLES.read_bytes())
    honest = {f"2026{number:04}": text for number, text in enumerate(texts)}
    print(f"Pairs listed among {len(honest)} solutions written apart:")
    print(f"  grader {len(by_grader(honest, set()))}, copydetect {len(by_copydetect(honest))}")
    print(f"Of {COPIES} copies, listed ahead of every honest pair:")
    for seed in range(plantings):
        rng = random.Random(seed)
        originals = {f"2027{id[4:]}": id for id in rng.sample(sorted(honest), COPIES)}
        code = honest | {id: disguised(honest[source], rng) for id, source in originals.items()}
        planted = {frozenset(pair) for pair in originals.items()}
        ours, theirs = (
            len(list(itertools.takewhile(planted.__contains__, listed)))
            for listed in (by_grader(code, set(sorted(originals)[::2])), by_copydetect(code))
        )
        print(f"  planting {seed}: grader {ours}, copydetect {theirs}")


if __name__ == "__main__":
    main()
