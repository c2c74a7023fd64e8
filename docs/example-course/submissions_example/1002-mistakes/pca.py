import numpy as np


def pca(X, k):
    X = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(X.T @ X / len(X))
    top = np.argsort(-values)[:k]
    return vectors[:, top].T, X @ vectors[:, top], values[top]
