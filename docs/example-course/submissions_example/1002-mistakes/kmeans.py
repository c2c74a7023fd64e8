import numpy as np


def kmeans(X, start):
    labels = np.array([((start - row) ** 2).sum(axis=1).argmin() for row in X])
    return labels, [X[labels == j].mean(axis=0) for j in range(len(start))]
