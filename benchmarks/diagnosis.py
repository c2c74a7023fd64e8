"""How often the wrong solutions in a folder of `samples/` are caught, explained and named.

    python benchmarks/diagnosis.py FOLDER --seeds 30
    python benchmarks/diagnosis.py tuning --only hw04 --reports
    python benchmarks/diagnosis.py tuning --seeds 30 --caught-only

A file `hw04.yaml` or `hw04-anything.yaml` holds a right `solution` and its `samples`. Each sample
has `about`, the `edits` that make it wrong (`old` and `new`), and the ids of its `mistakes`. `also`
lists ids that are true of it without being asked for. Rates are over every sample on every seed.

    caught     it loses points
    explained  some lost check gives a cause, a finding or a sentence beyond the bare result
    named      every id in `mistakes` is given, among the samples that have any
    misnamed   an id is given that is in neither list

Fixed cases are the same on every seed, so `--caught-only` grades a sample on further seeds only
if no fixed case catches it.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.defaults import SEED, TIMEOUT
from grader.judge.grade import Grader
from grader.report.record import with_messages
from grader.results import AssignmentResult, CheckResult, Result
from grader.sandbox.host.launcher import Launcher

SAMPLES = Path(__file__).parent / "samples"


class WrongSolution(NamedTuple):
    assignment: str
    about: str
    source: str
    mistakes: frozenset[str]
    also: frozenset[str]


def read_samples(folder: Path) -> Iterator[WrongSolution]:
    for path in sorted(folder.glob("*.yaml")):
        listing = yaml.safe_load(path.read_bytes())
        for sample in listing["samples"]:
            source = listing["solution"]
            for edit in sample["edits"]:
                if source.count(edit["old"]) != 1:
                    sys.exit(f"{path}: an edit of '{sample['about']}' must match exactly once")
                source = source.replace(edit["old"], edit["new"])
            labels = (frozenset(sample.get(key, [])) for key in ("mistakes", "also"))
            yield WrongSolution(path.stem.partition("-")[0], sample["about"], source, *labels)


def is_explained(check: CheckResult) -> bool:
    if not (failure := check.failure):
        return False
    # Only the Chinese full stop shows where an exception's own text ends.
    is_bare = failure.differences or re.fullmatch("它抛出了 [^。]*。", failure.what.zh)
    return bool(failure.causes or failure.findings or not is_bare)


def misses(sample: WrongSolution, result: AssignmentResult) -> dict[str, bool]:
    named = {mistake for check in result.checks for mistake in check.mistakes}
    return {
        "not caught": result.earned == result.possible,
        "not explained": not any(map(is_explained, result.checks)),
        "not named": not sample.mistakes <= named,
        "misnamed": not named <= sample.mistakes | sample.also,
    }


def fails_a_fixed_case(result: AssignmentResult) -> bool:
    hidden = result.staff_only.hidden_cases if result.staff_only else {}
    return any(check.failure and check.id not in hidden for check in result.checks)


def print_report(sample: WrongSolution, result: AssignmentResult) -> None:
    [result] = with_messages(Result(student="", assignments=[result]), "en").assignments
    print(f"\n=== {sample.assignment}: {sample.about} ({result.earned} of {result.possible})")
    for check in result.checks:
        if check.message:
            print(f"--- {check.id} {check.mistakes}\n{check.message}")


def graded(
    samples: list[WrongSolution], seeds: int, caught_only: bool
) -> Iterator[tuple[int, WrongSolution, AssignmentResult]]:
    course, settled = load_course(), set[WrongSolution]()
    with Launcher() as launcher:
        for seed in range(SEED, SEED + seeds):
            grader = Grader(course, CompiledKey(seed), launcher, TIMEOUT, hidden=caught_only)
            for sample in (sample for sample in samples if sample not in settled):
                files = {f"{sample.assignment}.py": sample.source.encode()}
                [result] = grader.grade(files, course.select([sample.assignment]))
                if result.no_verdict:
                    sys.exit(f"{sample.about}: {result.no_verdict.en}")
                if caught_only and fails_a_fixed_case(result):
                    settled.add(sample)
                yield seed, sample, result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", help="a folder in benchmarks/samples, or a path")
    parser.add_argument("--seeds", type=int, default=1, help="how many seeds to grade on")
    parser.add_argument("--only", nargs="+", metavar="ID", help="these assignments only")
    parser.add_argument("--reports", action="store_true", help="print the first seed's reports")
    parser.add_argument("--caught-only", action="store_true", help="quicker; gives one rate")
    options = parser.parse_args()
    samples = list(read_samples(SAMPLES / options.folder))
    samples = [one for one in samples if not options.only or one.assignment in options.only]
    if not samples:
        parser.error(f"there are no such samples in {SAMPLES / options.folder}")

    missed = Counter[tuple[str, WrongSolution]]()
    for seed, sample, result in graded(samples, options.seeds, options.caught_only):
        for miss, is_missed in misses(sample, result).items():
            if is_missed and (miss == "not caught" or not options.caught_only):
                missed[miss, sample] += 1
        if options.reports and seed == SEED:
            print_report(sample, result)

    totals = Counter[str]()
    for (miss, sample), seeds in sorted(missed.items(), key=lambda item: item[0][0]):
        totals[miss] += seeds
        print(f"{miss:13} {seeds:3} of {options.seeds}  {sample.assignment}: {sample.about}")
    runs = len(samples) * options.seeds
    labelled = sum(bool(sample.mistakes) for sample in samples) * options.seeds
    rates = [
        ("caught", runs - totals["not caught"], runs),
        ("explained", runs - totals["not explained"], runs),
        ("named", labelled - totals["not named"], labelled),
        ("misnamed", totals["misnamed"], runs),
    ]
    print(f"{len(samples)} samples on {options.seeds} seeds")
    for name, count, out_of in rates[:1] if options.caught_only else rates:
        print(f"{name:10}{count / max(out_of, 1):7.1%}  {count} of {out_of}")
    return bool(totals["not caught"])


if __name__ == "__main__":
    sys.exit(main())
