import numpy as np


def middle(rows):
    return rows.mean(axis=0)


def one_round(X, centres):
    labels = np.linalg.norm(X[:, None] - centres, axis=2).argmin(axis=1)
    return labels, np.array([middle(X[labels == label]) for label in range(len(centres))])


def kmeans(X, start):
    labels, centres = one_round(X, start)
    return (labels, centres) if np.array_equal(centres, start) else kmeans(X, centres)
