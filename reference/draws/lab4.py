import numpy as np
from numpy.random import Generator

from reference.draws.data import both_signs, is_clear_of_ties
from reference.lab4 import descent_curve
from reference.shapes import Record


def points(rng: Generator) -> list[Record]:
    degrees = (int(rng.integers(2, 5)), int(rng.integers(8, 13)))
    return [
        {"x": (both_signs(rng, 6) * rng.random(6)).round(2), "degree": degree} for degree in degrees
    ]


def systems(rng: Generator) -> list[Record]:
    """Tall, square and wide."""
    size = int(rng.integers(3, 6))
    return [system(rng, *shape) for shape in ((size + 4, size), (size, size), (size, size + 3))]


def system(rng: Generator, rows: int, columns: int) -> Record:
    while True:
        A = rng.normal(0.5, 1.5, (rows, columns)).round(2)
        if np.linalg.cond(A) < 20:
            return {"A": A, "y": (both_signs(rng, rows) * rng.uniform(1, 5, rows)).round(2)}


def curves(rng: Generator) -> list[Record]:
    """Few points, almost evenly spread, keep even the square system well conditioned."""
    while True:
        rows, frequency = int(rng.integers(6, 9)), rng.uniform(2, 4)
        x = rng.permutation(np.linspace(-0.9, 0.9, rows) + rng.uniform(-0.05, 0.05, rows))
        x_test = rng.uniform(-1, 1, 11)
        case: Record = {
            "x": x.round(2),
            "y": (1 + np.sin(frequency * x) + rng.normal(0, 0.3, rows)).round(2),
            "x_test": x_test.round(2),
            "y_test": (1 + np.sin(frequency * x_test) + rng.normal(0, 0.3, 11)).round(2),
            "degrees": rng.permutation([2, rows - 1, rows + 2, 2 * rows]),
        }
        if is_clear_of_ties(descent_curve(**case)["test_mse"]):
            return [case]
