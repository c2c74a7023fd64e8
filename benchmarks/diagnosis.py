"""How often the wrong solutions in `samples/` are caught, named and misnamed.

python benchmarks/diagnosis.py [held-out|tuning]
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.defaults import SEED, TIMEOUT
from grader.judge.grade import Grader
from grader.sandbox.host.launcher import Launcher


def main(folder: Path) -> None:
    course, counts = load_course(), Counter[str]()
    with Launcher() as launcher:
        grader = Grader(course, CompiledKey(SEED), launcher, TIMEOUT)
        for path in sorted(folder.glob("*.yaml")):
            id, samples = path.stem, yaml.safe_load(path.read_bytes())
            for sample in samples["samples"]:
                source = samples["solution"]
                for edit in sample["edits"]:
                    assert source.count(edit["old"]) == 1, sample["about"]
                    source = source.replace(edit["old"], edit["new"])
                [result] = grader.grade({f"{id}.py": source.encode()}, course.select([id]))
                labels = set(sample["mistakes"])
                named = {mistake for check in result.checks for mistake in check.mistakes}
                misses = {
                    "not caught": result.earned == result.possible,
                    "not named": not labels <= named,
                    # `also` lists ids that are true of a sample without being asked for.
                    "misnamed": not named <= labels | set(sample.get("also", [])),
                }
                counts.update({"samples": 1, "labelled": bool(labels), **misses})
                for miss in filter(misses.get, misses):
                    print(f"{miss:10}  {path.stem}: {sample['about']} {sorted(named)}")
    samples, labelled = counts["samples"], counts["labelled"]
    print(f"caught   {samples - counts['not caught']} of {samples}")
    print(f"named    {labelled - counts['not named']} of {labelled}")
    print(f"misnamed {counts['misnamed']} of {samples}")


if __name__ == "__main__":
    main(Path(__file__).parent / "samples" / (sys.argv[1] if sys.argv[1:] else "held-out"))
