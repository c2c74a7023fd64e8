import numpy as np
from reference.gradient import slope

from grader.authoring import mistake


@mistake("one-sided", replaces=slope)
def forward(f, x, step):
    return (f(x + step) - f(x)) / np.linalg.norm(step)


@mistake("one-sided", replaces=slope)
def backward(f, x, step):
    return (f(x) - f(x - step)) / np.linalg.norm(step)


@mistake("half-the-width", replaces=slope)
def over_one_step(f, x, step):
    return (f(x + step) - f(x - step)) / np.linalg.norm(step)
