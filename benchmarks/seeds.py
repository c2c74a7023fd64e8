"""Grades the examples that are wholly right on many seeds, and lists any point that they lose.

python benchmarks/seeds.py --seeds 300
"""

import argparse
import sys
from pathlib import Path

import yaml

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.defaults import TIMEOUT
from grader.judge.grade import Grader
from grader.sandbox.host.launcher import Launcher
from grader.submission.read import read_folder


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", type=int, default=300, help="how many seeds to grade on")
    seeds = parser.parse_args().seeds
    course, right, losses = load_course(), [], 0
    for path in sorted(Path(__file__).parents[1].glob("submissions_example/*/verdict.yaml")):
        verdict = yaml.safe_load(path.read_bytes())
        if all(value == "right" for value in verdict.values()):
            right.append((path.parent.name, read_folder(path.parent), course.select(list(verdict))))
    with Launcher() as launcher:
        for seed in range(seeds):
            grader = Grader(course, CompiledKey(seed), launcher, TIMEOUT)
            for name, files, assignments in right:
                for result in grader.grade(files, assignments):
                    if result.no_verdict:
                        sys.exit(f"seed {seed}: {result.no_verdict.en}")
                    if result.earned < result.possible:
                        losses += 1
                        print(f"seed {seed}: {name} loses points on {result.id}", flush=True)
    print(f"{len(right)} right submissions, {seeds} seeds: {losses} losses")
    return bool(losses)


if __name__ == "__main__":
    sys.exit(main())
