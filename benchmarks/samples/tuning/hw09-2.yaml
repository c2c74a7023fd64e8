# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def make_collinear(n, spread, seed):
      rng = np.random.default_rng(seed)
      x1 = rng.normal(size=n)
      x2 = x1 + spread * rng.normal(size=n)
      y = 2 * x1 + x2 + rng.normal(0, 0.5, n)
      return np.column_stack([x1, x2]), y


  def bias_and_variance(points, W, b):
      pred = W @ points["X"].T + b[:, None]  # a row for each fit
      bias2 = np.mean((pred.mean(axis=0) - points["truth"]) ** 2)
      variance = pred.var(axis=0).mean()
      return bias2, variance


  def collinearity_study(X, Y, inside, outside, alphas):
      keys = ["condition", "weight_variance", "inside_bias2", "inside_variance", "outside_bias2", "outside_variance"]
      result = {k: [] for k in keys}
      means = X.mean(axis=0)
      Xc = X - means
      for alpha in alphas:
          G = Xc.T @ Xc + alpha * np.eye(2)
          W = np.linalg.solve(G, Xc.T @ Y.T).T
          b = Y.mean(axis=1) - W @ means
          row = [np.linalg.cond(G), W.var(axis=0).sum()]
          row += bias_and_variance(inside, W, b)
          row += bias_and_variance(outside, W, b)
          for k, value in zip(keys, row):
              result[k].append(float(value))
      return result
samples:
  - about: ddof=1 throughout
    mistakes: [sample-variance]
    edits:
      - old: pred.var(axis=0)
        new: pred.var(axis=0, ddof=1)
      - old: W.var(axis=0)
        new: W.var(axis=0, ddof=1)
  - about: the trace of np.cov for the weights
    mistakes: [sample-variance]
    edits:
      - old: W.var(axis=0).sum()
        new: np.trace(np.cov(W.T))
  - about: the condition number of X
    mistakes: [condition-of-x]
    also: [condition-not-centered]
    edits:
      - old: np.linalg.cond(G)
        new: np.linalg.cond(X)
  - about: the ratio of the centred matrix's singular values
    mistakes: [condition-of-x]
    edits:
      - old: np.linalg.cond(G)
        new: np.divide(*np.linalg.svd(Xc, compute_uv=False))
  - about: the uncentred Gram matrix
    mistakes: [condition-not-centered]
    edits:
      - old: np.linalg.cond(G)
        new: np.linalg.cond(X.T @ X + alpha * np.eye(2))
  - about: eigenvalues of the uncentred Gram matrix, shifted
    mistakes: [condition-not-centered]
    edits:
      - old: np.linalg.cond(G)
        new: (np.linalg.eigvalsh(X.T @ X)[1] + alpha) / (np.linalg.eigvalsh(X.T @ X)[0] + alpha)
  - about: the variance along the points
    mistakes: [variance-across-points]
    edits:
      - old: pred.var(axis=0)
        new: pred.var(axis=1)
  - about: the variance of the mean prediction over the points
    mistakes: [variance-across-points]
    edits:
      - old: pred.var(axis=0).mean()
        new: np.var(pred.mean(axis=0))
  - about: the variance of all predictions together
    mistakes: [variance-across-points]
    edits:
      - old: pred.var(axis=0).mean()
        new: np.var(pred)
  - about: the generator gets no seed
    mistakes: [unseeded]
    edits:
      - old: default_rng(seed)
        new: default_rng()
  - about: the noise of y comes from the global generator
    mistakes: [unseeded]
    edits:
      - old: rng.normal(0, 0.5, n)
        new: np.random.normal(0, 0.5, n)
  - about: ddof=1 and the uncentred Gram matrix
    mistakes: [sample-variance, condition-not-centered]
    edits:
      - old: pred.var(axis=0)
        new: pred.var(axis=0, ddof=1)
      - old: W.var(axis=0)
        new: W.var(axis=0, ddof=1)
      - old: np.linalg.cond(G)
        new: np.linalg.cond(X.T @ X + alpha * np.eye(2))
  - about: condition of X and variance along the points
    mistakes: [condition-of-x, variance-across-points]
    also: [condition-not-centered]
    edits:
      - old: np.linalg.cond(G)
        new: np.linalg.cond(X)
      - old: pred.var(axis=0)
        new: pred.var(axis=1)
  - about: ddof=1 along the points
    mistakes: [sample-variance, variance-across-points]
    edits:
      - old: pred.var(axis=0)
        new: pred.var(axis=1, ddof=1)
      - old: W.var(axis=0)
        new: W.var(axis=0, ddof=1)
  - about: a constant seed
    mistakes: []
    also: [seed-ignored]
    edits:
      - old: default_rng(seed)
        new: default_rng(0)
  - about: a seed of zero means no seed
    mistakes: []
    also: [unseeded]
    edits:
      - old: default_rng(seed)
        new: default_rng(seed or None)
  - about: spread is used as a variance
    mistakes: []
    edits:
      - old: spread * rng
        new: np.sqrt(spread) * rng
  - about: spread is fixed
    mistakes: []
    edits:
      - old: spread * rng
        new: 0.05 * rng
  - about: the first column is too narrow
    mistakes: []
    edits:
      - old: x1 = rng.normal(size=n)
        new: x1 = rng.uniform(0, 1, n)
  - about: the weights cancel
    mistakes: []
    edits:
      - old: 2 * x1 + x2
        new: x1 - x2
  - about: always 200 rows
    mistakes: []
    edits:
      - old: '    x1 = rng'
        new: |2-
              n = 200
              x1 = rng
  - about: the mean loss
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: alpha * np.eye(2)
        new: len(X) * alpha * np.eye(2)
  - about: intercept penalised, half of alpha
    mistakes: []
    also: [alpha-scaled, penalized-intercept]
    edits:
      - old: |2-
                  W = np.linalg.solve(G, Xc.T @ Y.T).T
                  b = Y.mean(axis=1) - W @ means
        new: |2-
                  B = np.c_[X, np.ones(len(X))]
                  T = np.linalg.solve(B.T @ B + alpha / 2 * np.eye(3), B.T @ Y.T).T
                  W, b = T[:, :2], T[:, 2]
  - about: no intercept, alpha squared
    mistakes: []
    also: [alpha-scaled, no-intercept]
    edits:
      - old: |2-
                  W = np.linalg.solve(G, Xc.T @ Y.T).T
                  b = Y.mean(axis=1) - W @ means
        new: |2-
                  W = np.linalg.solve(X.T @ X + alpha ** 2 * np.eye(2), X.T @ Y.T).T
                  b = np.zeros(len(Y))
  - about: gradient descent stops after 200 steps
    mistakes: []
    edits:
      - old: '        W = np.linalg.solve(G, Xc.T @ Y.T).T'
        new: |2-
                  W = np.zeros((len(Y), 2))
                  for _ in range(200):
                      W -= (W @ G - Y @ Xc) / np.trace(G)
  - about: the condition number in the 1-norm
    mistakes: []
    edits:
      - old: np.linalg.cond(G)
        new: np.linalg.cond(G, 1)
  - about: the condition number without alpha
    mistakes: []
    edits:
      - old: np.linalg.cond(G)
        new: np.linalg.cond(Xc.T @ Xc)
  - about: the weight variances are averaged
    mistakes: []
    edits:
      - old: W.var(axis=0).sum()
        new: W.var(axis=0).mean()
  - about: the variance of the weights' sum
    mistakes: []
    edits:
      - old: W.var(axis=0).sum()
        new: W.sum(axis=1).var()
  - about: one mean of y for all the draws
    mistakes: []
    edits:
      - old: Y.mean(axis=1)
        new: Y.mean()
  - about: the bias is averaged before it is squared
    mistakes: [biases-cancel]
    edits:
      - old: np.mean((pred.mean(axis=0) - points["truth"]) ** 2)
        new: np.mean(pred.mean(axis=0) - points["truth"]) ** 2
  - about: the whole error for the bias
    mistakes: [error-for-bias]
    edits:
      - old: (pred.mean(axis=0) -
        new: (pred -
  - about: the deviation for the variance
    mistakes: []
    edits:
      - old: pred.var(axis=0)
        new: pred.std(axis=0)
  - about: the points are centred by their own mean
    mistakes: []
    edits:
      - old: W @ points["X"].T
        new: W @ (points["X"] - points["X"].mean(axis=0)).T
  - about: the alphas are sorted
    mistakes: []
    edits:
      - old: 'in alphas:'
        new: 'in sorted(alphas):'
  - about: inside is used twice
    mistakes: []
    edits:
      - old: bias_and_variance(outside,
        new: bias_and_variance(inside,
