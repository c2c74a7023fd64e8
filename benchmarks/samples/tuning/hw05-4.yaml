# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def ridge(X, y, alpha, penalize_b):
      n, d = X.shape
      X1 = np.hstack([np.ones((n, 1)), X])
      P = np.eye(d + 1)
      if not penalize_b:
          P[0, 0] = 0
      theta = np.linalg.solve(X1.T @ X1 + alpha * P, X1.T @ y)
      return theta[1:], theta[0]

  def describe(w, b, X_test, y_test):
      pred = X_test @ w + b
      return {"w": w, "b": b, "weight_norm": np.sqrt(np.sum(w ** 2)),
              "predictions": pred, "test_mse": np.mean((pred - y_test) ** 2)}

  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      w1, b1 = ridge(X_train, y_train, alpha, False)
      w2, b2 = ridge(X_train * scale, y_train, alpha, False)
      w3, b3 = ridge(X_train, y_train, alpha, True)
      out = {}
      out["original"] = describe(w1, b1, X_test, y_test)
      out["rescaled"] = describe(w2, b2, X_test * scale, y_test)
      out["penalized_intercept"] = describe(w3, b3, X_test, y_test)
      return out

  def rescaled_alpha(alpha, scale):
      return alpha * scale ** 2
samples:
- about: rescaled weights taken as w/scale with no refit
  mistakes: []
  edits:
  - old: w2, b2 = ridge(X_train * scale, y_train, alpha, False)
    new: w2, b2 = w1 / scale, b1
  also:
  - two-factors-changed
- about: penalised intercept as the old one shrunk by 1+alpha
  mistakes: []
  edits:
  - old: w3, b3 = ridge(X_train, y_train, alpha, True)
    new: w3, b3 = w1, b1 / (1 + alpha)
- about: alpha divided by scale squared
  mistakes:
  - wrong-scale-power
  edits:
  - old: alpha * scale ** 2
    new: alpha / scale ** 2
- about: X_train overwritten, so the third fit is on scaled features
  mistakes:
  - two-factors-changed
  edits:
  - old: '    w2, b2 = ridge(X_train * scale,'
    new: "    X_train = X_train * scale\n    w2, b2 = ridge(X_train,"
- about: predictions omit the intercept
  mistakes: []
  edits:
  - old: X_test @ w + b
    new: X_test @ w
  also:
  - intercept-left-out
- about: pasted b1 into the third record
  mistakes: []
  edits:
  - old: describe(w3, b3,
    new: describe(w3, b1,
- about: ones go last but the first entry is read as intercept
  mistakes: []
  edits:
  - old: '[np.ones((n, 1)), X]'
    new: '[X, np.ones((n, 1))]'
- about: ones given two arguments
  mistakes: []
  edits:
  - old: np.ones((n, 1))
    new: np.ones(n, 1)
- about: hstack with 1-D ones
  mistakes: []
  edits:
  - old: np.ones((n, 1))
    new: np.ones(n)
- about: norm looked for in np
  mistakes: []
  edits:
  - old: np.sqrt(np.sum(w ** 2))
    new: np.norm(w)
