# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def make_collinear(n, spread, seed):
      rng = np.random.default_rng(seed)
      x1 = rng.normal(0, 1, n)
      x2 = x1 + rng.normal(0, spread, n)
      X = np.column_stack((x1, x2))
      y = 2 * x1 + x2 + rng.normal(0, 0.5, n)
      return X, y


  def fit_ridge(X, y, alpha):
      means = X.mean(axis=0)
      Z = X - means
      w = np.linalg.solve(Z.T @ Z + alpha * np.eye(2), Z.T @ (y - y.mean()))
      return w, y.mean() - means @ w


  def bias_and_variance(fits, points):
      preds = np.array([points["X"] @ w + b for w, b in fits])
      bias2 = np.mean((preds.mean(axis=0) - points["truth"]) ** 2)
      variance = np.mean(preds.var(axis=0))
      return bias2, variance


  def collinearity_study(X, Y, inside, outside, alphas):
      keys = ["condition", "weight_variance", "inside_bias2", "inside_variance",
              "outside_bias2", "outside_variance"]
      res = {key: [] for key in keys}
      Xc = X - X.mean(axis=0)
      for alpha in alphas:
          res["condition"].append(np.linalg.cond(Xc.T @ Xc + alpha * np.eye(2)))
          fits = [fit_ridge(X, row, alpha) for row in Y]
          W = np.array([f[0] for f in fits])
          res["weight_variance"].append(np.var(W[:, 0]) + np.var(W[:, 1]))
          b2, v = bias_and_variance(fits, inside)
          res["inside_bias2"].append(b2)
          res["inside_variance"].append(v)
          b2, v = bias_and_variance(fits, outside)
          res["outside_bias2"].append(b2)
          res["outside_variance"].append(v)
      return res
samples:
- about: "Stacks the two features as rows, so X has shape (2, n)"
  mistakes: []
  edits:
  - old: "np.column_stack((x1, x2))"
    new: "np.array([x1, x2])"
- about: "Draws one noise value for the whole second column, so it lies exactly on a line"
  mistakes: []
  edits:
  - old: "rng.normal(0, spread, n)"
    new: "rng.normal(0, spread)"
- about: "The first feature is uniform on [0, 1], whose standard deviation is below 0.5"
  mistakes: []
  edits:
  - old: "rng.normal(0, 1, n)"
    new: "rng.uniform(0, 1, n)"
- about: "The condition number uses the uncentred X"
  mistakes: []
  also: [condition-not-centered]
  edits:
  - old: "Xc.T @ Xc"
    new: "X.T @ X"
- about: "Squares each prediction's error before averaging, which gives the MSE instead of the squared bias"
  mistakes: []
  also: [error-for-bias]
  edits:
  - old: "preds.mean(axis=0) - points[\"truth\"]"
    new: "preds - points[\"truth\"]"
- about: "Takes the variance across the points instead of across the fits"
  mistakes: []
  also: [variance-across-points]
  edits:
  - old: "preds.var(axis=0)"
    new: "preds.var(axis=1)"
- about: "Takes one variance of all the weights pooled together"
  mistakes: []
  edits:
  - old: "np.var(W[:, 0]) + np.var(W[:, 1])"
    new: "np.var(W)"
- about: "Fits on the centred features but predicts on uncentred points"
  mistakes: []
  also: [intercept-of-centered-x]
  edits:
  - old: "fit_ridge(X, row, alpha)"
    new: "fit_ridge(Xc, row, alpha)"
- about: "Treats the columns of Y as the draws (ValueError)"
  mistakes: []
  edits:
  - old: "[fit_ridge(X, row, alpha) for row in Y]"
    new: "[fit_ridge(X, Y[:, r], alpha) for r in range(Y.shape[1])]"
- about: "Creates the result with dict.fromkeys, so all six keys share one list"
  mistakes: []
  edits:
  - old: "{key: [] for key in keys}"
    new: "dict.fromkeys(keys, [])"
