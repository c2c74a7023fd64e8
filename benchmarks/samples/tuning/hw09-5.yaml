# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def make_collinear(n, spread, seed):
      np.random.seed(seed)
      x1 = np.random.randn(n)
      x2 = x1 + spread * np.random.randn(n)
      X = np.column_stack((x1, x2))
      y = 2 * x1 + x2 + 0.3 * np.random.randn(n)
      return X, y

  def collinearity_study(X, Y, inside, outside, alphas):
      res = {k: [] for k in ["condition", "weight_variance", "inside_bias2", "inside_variance", "outside_bias2", "outside_variance"]}
      m = X.mean(axis=0)
      Xc = X - m
      for a in alphas:
          M = Xc.T @ Xc + a * np.eye(2)
          res["condition"].append(np.linalg.cond(M))
          W = np.array([np.linalg.solve(M, Xc.T @ y) for y in Y])
          B = Y.mean(axis=1) - W @ m
          res["weight_variance"].append(W.var(axis=0).sum())
          for name, pts in (("inside", inside), ("outside", outside)):
              P = W @ pts["X"].T + B[:, None]
              res[name + "_bias2"].append(np.mean((P.mean(axis=0) - pts["truth"]) ** 2))
              res[name + "_variance"].append(P.var(axis=0).mean())
      return res
samples:
- about: seed assigned
  mistakes: []
  edits:
  - old: np.random.seed(seed)
    new: np.random.seed = seed
  also:
  - unseeded
- about: reseeded before each draw
  mistakes: []
  edits:
  - old: '    x2 = x1'
    new: |2-
          np.random.seed(seed)
          x2 = x1
- about: independent columns
  mistakes: []
  edits:
  - old: x2 = x1 + spread * np.random.randn(n)
    new: x2 = np.random.randn(n)
- about: rows for columns
  mistakes: []
  edits:
  - old: np.column_stack((x1, x2))
    new: np.array([x1, x2])
- about: y is noise
  mistakes: []
  edits:
  - old: 2 * x1 + x2 + 0.3 * np
    new: np
- about: noise as a column
  mistakes: []
  edits:
  - old: 0.3 * np.random.randn(n)
    new: 0.3 * np.random.randn(n, 1)
- about: randn with a tuple
  mistakes: []
  edits:
  - old: x1 = np.random.randn(n)
    new: x1 = np.random.randn((n,))
- about: normal of n
  mistakes: []
  edits:
  - old: x1 = np.random.randn(n)
    new: x1 = np.random.normal(n)
- about: determinant
  mistakes: []
  edits:
  - old: np.linalg.cond(M)
    new: np.linalg.det(M)
- about: ratio of entries
  mistakes: []
  edits:
  - old: np.linalg.cond(M)
    new: M.max() / M.min()
- about: eigenvalues the wrong way
  mistakes: []
  edits:
  - old: np.linalg.cond(M)
    new: np.linalg.eigvalsh(M)[0] / np.linalg.eigvalsh(M)[1]
- about: b is the mean of y
  mistakes: []
  edits:
  - old: Y.mean(axis=1) - W @ m
    new: Y.mean(axis=1)
  also:
  - intercept-of-centered-x
- about: variance with the intercept
  mistakes: []
  edits:
  - old: W.var(axis=0).sum()
    new: W.var(axis=0).sum() + B.var()
- about: variance about the truth
  mistakes: []
  edits:
  - old: P.var(axis=0).mean()
    new: np.mean((P - pts["truth"]) ** 2)
- about: last fit only
  mistakes: []
  edits:
  - old: P.mean(axis=0) -
    new: P[-1] -
- about: one fit to the mean of Y
  mistakes: []
  edits:
  - old: for y in Y])
    new: for y in [Y.mean(axis=0)] * len(Y)])
- about: deviation of the weights
  mistakes: []
  edits:
  - old: W.var(axis=0).sum()
    new: W.std(axis=0).sum()
- about: variance of all predictions
  mistakes: []
  edits:
  - old: P.var(axis=0).mean()
    new: P.var()
  also:
  - variance-across-points
