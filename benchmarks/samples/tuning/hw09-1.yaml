# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def make_collinear(n, spread, seed):
      rng = np.random.default_rng(seed)
      x1 = rng.normal(0, 1, n)
      x2 = x1 + rng.normal(0, spread, n)
      y = 2 * x1 + x2 + rng.normal(0, 0.5, n)
      return np.column_stack([x1, x2]), y


  def bias_and_variance(points, W, b):
      predictions = W @ points["X"].T + b[:, None]  # a row for each fit
      bias2 = np.mean((predictions.mean(axis=0) - points["truth"]) ** 2)
      variance = predictions.var(axis=0).mean()
      return bias2, variance


  def collinearity_study(X, Y, inside, outside, alphas):
      keys = ["condition", "weight_variance", "inside_bias2", "inside_variance",
              "outside_bias2", "outside_variance"]
      result = {key: [] for key in keys}
      x_mean = X.mean(axis=0)
      Xc = X - x_mean
      for alpha in alphas:
          A = Xc.T @ Xc + alpha * np.eye(2)
          W = np.array([np.linalg.solve(A, Xc.T @ (y - y.mean())) for y in Y])
          b = Y.mean(axis=1) - W @ x_mean
          result["condition"].append(np.linalg.cond(A))
          result["weight_variance"].append(W.var(axis=0).sum())
          for name, points in [("inside", inside), ("outside", outside)]:
              bias2, variance = bias_and_variance(points, W, b)
              result[name + "_bias2"].append(bias2)
              result[name + "_variance"].append(variance)
      return result
samples:
  - about: ddof=1 in every variance
    mistakes: [sample-variance]
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.var(axis=0, ddof=1).mean()"
      - old: "W.var(axis=0).sum()"
        new: "W.var(axis=0, ddof=1).sum()"
  - about: the weight variance is the trace of np.cov
    mistakes: [sample-variance]
    edits:
      - old: "W.var(axis=0).sum()"
        new: "np.trace(np.cov(W.T))"
  - about: the prediction variance divides by R - 1
    mistakes: [sample-variance]
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "np.mean(((predictions - predictions.mean(axis=0)) ** 2).sum(axis=0) / (len(W) - 1))"
  - about: the condition number of X as given
    mistakes: [condition-of-x]
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(X)"
  - about: the ratio of the centred X's singular values
    mistakes: [condition-of-x]
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.divide(*np.linalg.svd(Xc, compute_uv=False))"
  - about: the condition number of the augmented design
    mistakes: [condition-of-x]
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(np.vstack([Xc, np.sqrt(alpha) * np.eye(2)]))"
  - about: the condition number of the raw Gram matrix
    mistakes: [condition-not-centered]
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(X.T @ X + alpha * np.eye(2))"
  - about: the condition number of the system with a column of ones
    mistakes: [condition-not-centered]
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(np.c_[np.ones(len(X)), X].T @ np.c_[np.ones(len(X)), X] + np.diag([0, alpha, alpha]))"
  - about: the variance runs along the points
    mistakes: [variance-across-points]
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.var(axis=1).mean()"
  - about: one variance over all predictions
    mistakes: [variance-across-points]
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.var()"
  - about: the variance of the mean prediction over the points
    mistakes: [variance-across-points]
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.mean(axis=0).var()"
  - about: the generator gets no seed
    mistakes: [unseeded]
    edits:
      - old: "default_rng(seed)"
        new: "default_rng()"
  - about: the global seed is set but a new generator is used
    mistakes: [unseeded]
    edits:
      - old: "rng = np.random.default_rng(seed)"
        new: |2-
          np.random.seed(seed)
              rng = np.random.default_rng()
  - about: the noise of y comes from the global generator
    mistakes: [unseeded]
    edits:
      - old: "rng.normal(0, 0.5, n)"
        new: "np.random.normal(0, 0.5, n)"
  - about: a seed of zero means no seed
    mistakes: [unseeded]
    edits:
      - old: "default_rng(seed)"
        new: "default_rng(seed if seed else None)"
  - about: sample variances and a raw Gram matrix
    mistakes: [sample-variance, condition-not-centered]
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.var(axis=0, ddof=1).mean()"
      - old: "W.var(axis=0).sum()"
        new: "W.var(axis=0, ddof=1).sum()"
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(X.T @ X + alpha * np.eye(2))"
  - about: the condition of X and variance along the points
    mistakes: [condition-of-x, variance-across-points]
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(X)"
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.var(axis=1).mean()"
  - about: the fits use the mean loss
    mistakes: [alpha-scaled]
    edits:
      - old: "np.linalg.solve(A,"
        new: "np.linalg.solve(Xc.T @ Xc + len(X) * alpha * np.eye(2),"
  - about: the seed is a constant
    also: [seed-ignored]
    mistakes: []
    edits:
      - old: "default_rng(seed)"
        new: "default_rng(0)"
  - about: spread is taken as a variance
    mistakes: []
    edits:
      - old: "rng.normal(0, spread, n)"
        new: "rng.normal(0, np.sqrt(spread), n)"
  - about: the offset is uniform over an interval of width spread
    mistakes: []
    edits:
      - old: "rng.normal(0, spread, n)"
        new: "rng.uniform(-spread / 2, spread / 2, n)"
  - about: the first feature is uniform on 0 to 1.5
    mistakes: []
    edits:
      - old: "rng.normal(0, 1, n)"
        new: "rng.uniform(0, 1.5, n)"
  - about: the true weights cancel
    mistakes: []
    edits:
      - old: "2 * x1 + x2"
        new: "x1 - x2"
  - about: the generator always makes 200 rows
    mistakes: []
    edits:
      - old: "rng = np.random.default_rng(seed)"
        new: "rng, n = np.random.default_rng(seed), 200"
  - about: the condition number is in the 1-norm
    mistakes: []
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(A, 1)"
  - about: the condition number leaves out alpha
    mistakes: []
    edits:
      - old: "np.linalg.cond(A)"
        new: "np.linalg.cond(Xc.T @ Xc)"
  - about: the weight variances are averaged
    mistakes: []
    edits:
      - old: "W.var(axis=0).sum()"
        new: "W.var(axis=0).mean()"
  - about: the variance of the weights' sum
    mistakes: []
    edits:
      - old: "W.var(axis=0).sum()"
        new: "W.sum(axis=1).var()"
  - about: the bias is the mean squared error of all fits
    mistakes: [error-for-bias]
    edits:
      - old: "predictions.mean(axis=0) - points"
        new: "predictions - points"
  - about: the bias is averaged before it is squared
    mistakes: [biases-cancel]
    edits:
      - old: 'np.mean((predictions.mean(axis=0) - points["truth"]) ** 2)'
        new: 'np.mean(predictions.mean(axis=0) - points["truth"]) ** 2'
  - about: all fits share one mean of the targets
    mistakes: []
    edits:
      - old: "Y.mean(axis=1)"
        new: "Y.mean()"
  - about: the alphas are sorted
    mistakes: []
    edits:
      - old: "in alphas:"
        new: "in sorted(alphas):"
  - about: the variances are summed over the points
    mistakes: []
    edits:
      - old: "predictions.var(axis=0).mean()"
        new: "predictions.var(axis=0).sum()"
