import itertools
from dataclasses import dataclass

import numpy as np
from helpers import Ridge


@dataclass(frozen=True)
class World:
    x: tuple[float, ...]
    slope: float
    intercept: float
    noise: tuple[float, ...]
    test_x: tuple[float, ...]
    alphas: tuple[float, ...]


def exact_risk(mechanism: dict) -> dict[str, np.ndarray]:
    world = World(**mechanism)
    line = np.polynomial.Polynomial([world.intercept, world.slope])
    x, new = np.array(world.x, dtype=float), np.array(world.test_x, dtype=float)
    ridge, truth = Ridge(x[:, None]), line(new)
    samples = line(x) + np.array(list(itertools.product(world.noise, repeat=x.size)))
    excess = [[ridge.fit(y, a).mse(new[:, None], truth) for a in world.alphas] for y in samples]
    risks = np.array(excess) + np.mean(np.square(world.noise))
    return {"risk": risks.mean(axis=0), "best": risks.min(axis=0), "worst": risks.max(axis=0)}


def counterexample() -> World:
    return World(
        x=(-2, -1, 1, 2),
        slope=0.7,
        intercept=5,
        noise=(-0.3, 0.1, 0.2),
        test_x=(-3, 3),
        alphas=(0, 0.1, 1, 10, 100),
    )
