import numpy as np
from reference.kmeans import one_round


def rounds(X, centres):
    """How many rounds it takes, or 0 if a cluster would come near to being empty."""
    for count in range(1, 100):
        sizes = np.bincount(np.linalg.norm(X[:, None] - centres, axis=2).argmin(axis=1))
        if len(sizes) < len(centres) or sizes.min() < 2:
            return 0
        centres, before = one_round(X, centres)[1], centres
        if np.array_equal(centres, before):
            return count
    return 0


def blob(rng, k, d):
    """Drawn again until it keeps the statement's promise, and takes several rounds."""
    while True:
        X = np.repeat(rng.normal(0, 2, (k, d)), 12, axis=0) + rng.normal(size=(12 * k, d))
        start = rng.choice(X, k, replace=False)
        if rounds(X, start) >= 4:
            return {"X": X, "start": start}


def blobs(rng):
    return [blob(rng, k, d) for k, d in [(2, 1), (3, 2), (4, 3)]]
