import numpy as np


class NearestNeighbours:
    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        self.rows = X
        self.labels = y

    def predict(self, queries):
        predictions = []
        for query in queries:
            distance = np.sqrt((self.rows - query) ** 2).sum(axis=1)
            voters = list(self.labels[distance.argsort()][: self.k])
            predictions.append(max(voters, key=voters.count))
        return predictions
