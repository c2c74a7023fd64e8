"""Right throughout, and unlike the reference: other signs, cluster numbers and orders of rows."""

import math
from collections import Counter

import numpy as np


class NearestNeighbours:
    def __init__(self, k):
        self.k = k

    def fit(self, X, y):
        self.examples = list(zip(X.tolist(), y.tolist(), strict=True))
        return self

    def predict(self, queries):
        return np.array([self.classify(query) for query in queries])

    def classify(self, query):
        ranked = sorted(self.examples, key=lambda example: math.dist(example[0], query))
        return Counter(label for _, label in ranked[: self.k]).most_common(1)[0][0]


def numerical_gradient(f, x, h):
    gradient = np.zeros_like(x)
    for i in range(len(x)):
        above, below = x.copy(), x.copy()
        above[i] += h
        below[i] -= h
        gradient[i] = (f(above) - f(below)) / (2 * h)
    return gradient


def mean_by_station(readings):
    return readings.pivot(index="month", columns="station", values="rain_mm").mean()


def wettest_months(readings):
    ranked = readings.sort_values("rain_mm", ascending=False)
    return ranked.drop_duplicates("station").set_index("station")[["rain_mm", "month"]]


def pca(X, k):
    values, vectors = np.linalg.eigh(np.cov(X.T))
    components = -vectors.T[::-1][:k]
    return components, (X - X.mean(axis=0)) @ components.T, values[::-1][:k]


def kmeans(X, start):
    centres, labels = list(start[::-1]), None
    while True:
        nearest = [np.argmin([math.dist(row, centre) for centre in centres]) for row in X]
        if nearest == labels:
            return labels, centres
        labels = nearest
        centres = [X[np.equal(labels, j)].mean(axis=0) for j in range(len(centres))]
