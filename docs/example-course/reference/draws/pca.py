import numpy as np


def cloud(rng, n, d):
    """Each spread is half the one before, so that no two directions come near a tie."""
    noise = rng.normal(size=(n, d))
    uncorrelated = np.linalg.qr(noise - noise.mean(axis=0)).Q
    rotation = np.linalg.qr(rng.normal(size=(d, d))).Q
    spreads = rng.uniform(10, 20) / 2.0 ** np.arange(d)
    return uncorrelated * spreads @ rotation + rng.uniform(2, 6, d)


def clouds(rng):
    return [{"X": cloud(rng, n, d), "k": k} for n, d, k in [(8, 2, 2), (12, 3, 1), (20, 5, 3)]]
