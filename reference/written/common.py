"""What the figures of several worked answers share."""

from pathlib import Path
from typing import Any

from grader.authoring import Text
from grader.course.load import load_course

TRAIN = Text("training", "训练")
VALIDATION = Text("validation", "验证")


def fixed_input(id: str) -> dict[str, Any]:
    """From the course that this file is in, which may be an edited copy of the installed one."""
    inputs = load_course(Path(__file__).parents[2]).assignments[id].inputs
    return next(iter(inputs.values()))
