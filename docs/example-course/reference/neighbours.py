import numpy as np


def distances(rows, point):
    return np.linalg.norm(rows - point, axis=1)


def vote(nearest_first):
    labels, counts = np.unique(nearest_first, return_counts=True)
    return labels[counts.argmax()]


class NearestNeighbours:
    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        self.X, self.y = X, y

    def predict(self, queries):
        orders = [np.argsort(distances(self.X, query)) for query in queries]
        return [vote(self.y[order[: self.k]]) for order in orders]
