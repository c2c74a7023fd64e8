import numpy as np


def centre(X):
    return X - X.mean(axis=0)


def variance(scores):
    return np.sum(scores**2, axis=0) / (len(scores) - 1)


def pca(X, k):
    centred = centre(X)
    components = np.linalg.svd(centred).Vh[:k]
    scores = centred @ components.T
    return components, scores, variance(scores)
