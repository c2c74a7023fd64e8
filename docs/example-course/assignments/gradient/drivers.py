"""A function cannot be written in a spec, so a case names one and the driver looks it up."""

import numpy as np

SHAPES = {
    "cubes": lambda x: np.sum(x**3),
    "product": np.prod,
    "ripple": lambda x: np.sin(x @ x),
}


def on_a_named_function(work, shape, x, h):
    return work.numerical_gradient(SHAPES[shape], x, h)
