# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def ridge(X, y, alpha, penalize_b):
      n, d = X.shape
      X1 = np.hstack([np.ones((n, 1)), X])
      P = alpha * np.identity(d + 1)
      if not penalize_b:
          P[0][0] = 0
      theta = np.linalg.solve(np.dot(X1.T, X1) + P, np.dot(X1.T, y))
      return theta


  def summary(theta, X, y):
      b = theta[0]
      w = theta[1:]
      pred = np.dot(X, w) + b
      out = {}
      out["w"] = w
      out["b"] = b
      out["weight_norm"] = np.sqrt(np.sum(w ** 2))
      out["predictions"] = pred
      out["test_mse"] = np.mean((pred - y) ** 2)
      return out


  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      theta1 = ridge(X_train, y_train, alpha, False)
      original = summary(theta1, X_test, y_test)

      theta2 = ridge(X_train * scale, y_train, alpha, False)
      rescaled = summary(theta2, X_test * scale, y_test)

      theta3 = ridge(X_train, y_train, alpha, True)
      penalized = summary(theta3, X_test, y_test)

      return {"original": original, "rescaled": rescaled, "penalized_intercept": penalized}


  def rescaled_alpha(alpha, scale):
      return float(alpha * scale ** 2)
samples:
- about: "The rescaled model predicts on test features left in the old units"
  mistakes: []
  also: [test-not-rescaled]
  edits:
  - old: "summary(theta2, X_test * scale, y_test)"
    new: "summary(theta2, X_test, y_test)"
- about: "weight_norm includes the intercept"
  mistakes: []
  also: [intercept-in-norm]
  edits:
  - old: "np.sum(w ** 2)"
    new: "np.sum(theta ** 2)"
- about: "The matching alpha is multiplied by scale instead of its square"
  mistakes: []
  also: [wrong-scale-power]
  edits:
  - old: "alpha * scale ** 2"
    new: "alpha * scale"
- about: "The matching alpha is divided by the squared scale"
  mistakes: []
  also: [wrong-scale-power]
  edits:
  - old: "alpha * scale ** 2"
    new: "alpha / scale ** 2"
- about: "Stacks a one-dimensional vector of ones next to the matrix (ValueError)"
  mistakes: []
  edits:
  - old: "np.ones((n, 1))"
    new: "np.ones(n)"
- about: "The penalty matrix has no row and column for the intercept (ValueError)"
  mistakes: []
  edits:
  - old: "np.identity(d + 1)"
    new: "np.identity(d)"
- about: "The rescaled model is fitted with the compensated alpha instead of the same one"
  mistakes: []
  also: [two-factors-changed]
  edits:
  - old: "ridge(X_train * scale, y_train, alpha, False)"
    new: "ridge(X_train * scale, y_train, rescaled_alpha(alpha, scale), False)"
- about: "The predictions leave out the intercept"
  mistakes: []
  also: [intercept-left-out]
  edits:
  - old: "np.dot(X, w) + b"
    new: "np.dot(X, w)"
- about: "Overwrites the features with the scaled ones, so the penalised-intercept model uses the new units too"
  mistakes: []
  also: [two-factors-changed]
  edits:
  - old: "    theta2 = ridge(X_train * scale, y_train, alpha, False)\n    rescaled = summary(theta2, X_test * scale, y_test)\n"
    new: "    X_train = X_train * scale\n    X_test = X_test * scale\n    theta2 = ridge(X_train, y_train, alpha, False)\n    rescaled = summary(theta2, X_test, y_test)\n"
- about: "A misplaced bracket squares the mean error instead of averaging the squared errors"
  mistakes: []
  edits:
  - old: "np.mean((pred - y) ** 2)"
    new: "np.mean(pred - y) ** 2"
