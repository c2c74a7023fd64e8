import numpy as np


class RidgeRegression:
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        centred = X - X.mean(axis=0)
        gram = centred.T @ centred + self.alpha * np.eye(X.shape[1])
        self.coef_ = np.linalg.solve(gram, centred.T @ y)
        self.intercept_ = np.mean(y - X @ self.coef_)
        return self

    def predict(self, X):
        return X @ self.coef_ + self.intercept_

    def mse(self, X, y):
        return np.mean((self.predict(X) - y) ** 2)
