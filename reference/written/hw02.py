"""Both solutions on the fixed input, before and after a shift of y."""

from grader.authoring import Text
from reference.hw02 import ridge_theta
from reference.shapes import Record
from reference.written.common import fixed_input

HEADER = [
    "`lam`",
    Text("added to y", "y 的平移量"),
    Text("[b, w], intercept free", "[b, w]，不惩罚截距"),
    Text("[b, w], intercept penalised", "[b, w]，惩罚截距"),
]


def figures() -> Record:
    data = fixed_input("hw02")
    rows = [
        [lam, shift, *(ridge_theta(data["X"], data["y"] + shift, lam, p) for p in (False, True))]
        for lam, shift in [(0, 0), (1, 0), (10, 0), (1, 10)]
    ]
    return {"solutions": [HEADER, *rows]}
