import numpy as np


def slope(f, x, step):
    return (f(x + step) - f(x - step)) / (2 * np.linalg.norm(step))


def numerical_gradient(f, x, h):
    return [slope(f, x, step) for step in h * np.eye(len(x))]
