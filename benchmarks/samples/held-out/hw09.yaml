# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def make_collinear(n, spread, seed):
      np.random.seed(seed)
      x1 = np.random.randn(n)
      x2 = x1 + spread * np.random.randn(n)
      X = np.column_stack((x1, x2))
      y = 2 * x1 + x2 + 0.5 * np.random.randn(n)
      return X, y


  def bias_and_variance(points, W, B):
      preds = np.array([points["X"] @ w + b for w, b in zip(W, B)])
      bias2 = np.mean((preds.mean(axis=0) - points["truth"]) ** 2)
      variance = np.mean(preds.var(axis=0))
      return bias2, variance


  def collinearity_study(X, Y, inside, outside, alphas):
      keys = ["condition", "weight_variance", "inside_bias2", "inside_variance",
              "outside_bias2", "outside_variance"]
      out = {key: [] for key in keys}
      means = X.mean(axis=0)
      Xc = X - means
      R = Y.shape[0]

      for alpha in alphas:
          A = Xc.T @ Xc + alpha * np.eye(2)
          W = np.zeros((R, 2))
          B = np.zeros(R)
          for r in range(R):
              y = Y[r]
              W[r] = np.linalg.solve(A, Xc.T @ (y - y.mean()))
              B[r] = y.mean() - means @ W[r]

          out["condition"].append(np.linalg.cond(A))
          out["weight_variance"].append(W.var(axis=0).sum())
          for name, points in [("inside", inside), ("outside", outside)]:
              bias2, variance = bias_and_variance(points, W, B)
              out[name + "_bias2"].append(bias2)
              out[name + "_variance"].append(variance)

      return out
samples:
- about: Stacks the two features as rows, so X has shape (2, n)
  mistakes: []
  edits:
  - old: np.column_stack((x1, x2))
    new: np.array([x1, x2])
- about: Draws the first feature uniformly from 0 to 1, so its standard deviation is below 0.5
  mistakes: []
  edits:
  - old: x1 = np.random.randn(n)
    new: x1 = np.random.rand(n)
- about: bias2 squares each fit's error before averaging, so it is the mean squared error
  mistakes: []
  also: [error-for-bias]
  edits:
  - old: (preds.mean(axis=0) - points["truth"])
    new: (preds - points["truth"])
- about: The prediction variance is taken across the points instead of across the fits
  mistakes: []
  also: [variance-across-points]
  edits:
  - old: preds.var(axis=0)
    new: preds.var(axis=1)
- about: weight_variance is the variance of all the weights pooled together
  mistakes: []
  edits:
  - old: W.var(axis=0).sum()
    new: W.var()
- about: The condition number is computed from the uncentred X
  mistakes: []
  also: [condition-not-centered]
  edits:
  - old: np.linalg.cond(A)
    new: np.linalg.cond(X.T @ X + alpha * np.eye(2))
- about: Takes a column of Y as one draw instead of a row, which crashes unless Y is square
  mistakes: []
  edits:
  - old: y = Y[r]
    new: y = Y[:, r]
- about: Builds the result with dict.fromkeys, so all six keys share one list
  mistakes: []
  edits:
  - old: '{key: [] for key in keys}'
    new: dict.fromkeys(keys, [])
