"""Wrong in ways that a looser comparison would let through. The gradient is not started."""

import numpy as np


class NearestNeighbours:
    """A second fit adds to the first."""

    def __init__(self, k):
        self.k, self.rows, self.labels = k, [], []

    def fit(self, X, y):
        self.rows.extend(X)
        self.labels.extend(y)

    def predict(self, queries):
        distances = np.linalg.norm(queries[:, None] - np.array(self.rows), axis=2)
        voters = np.array(self.labels)[distances.argsort()[:, : self.k]].tolist()
        return [max(row, key=row.count) for row in voters]


def mean_by_station(readings):
    """The right numbers, under the wrong labels."""
    means = readings.groupby("station")["rain_mm"].mean()
    return means.set_axis(readings["station"].unique())


def wettest_months(readings):
    """The month and the rain come from different rows."""
    return readings.groupby("station").max()


def pca(X, k):
    """The directions are turned round, and their scores are not."""
    u, s, vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return -vt[:k], (u * s)[:, :k], s[:k] ** 2 / (len(X) - 1)


def kmeans(X, start):
    """The centres are put in another order, and the labels are not."""
    centres = start
    for _ in range(100):
        labels = np.linalg.norm(X[:, None] - centres, axis=2).argmin(axis=1)
        centres = np.array([X[labels == j].mean(axis=0) for j in range(len(start))])
    return labels, centres[::-1]
