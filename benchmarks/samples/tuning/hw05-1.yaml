# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      x_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - x_mean
      A = Xc.T @ Xc + alpha * np.eye(d)
      w = np.linalg.solve(A, Xc.T @ (y - y_mean))
      b = y_mean - x_mean @ w
      return w, b


  def fit_penalized(X, y, alpha):
      design = np.column_stack([np.ones(len(y)), X])
      gram = design.T @ design + alpha * np.eye(design.shape[1])
      params = np.linalg.solve(gram, design.T @ y)
      return params[1:], params[0]


  def summary(model, X, y):
      w, b = model
      predictions = X @ w + b
      return {
          "w": w,
          "b": b,
          "weight_norm": np.linalg.norm(w),
          "predictions": predictions,
          "test_mse": np.mean((predictions - y) ** 2),
      }


  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      original = fit_ridge(X_train, y_train, alpha)
      rescaled = fit_ridge(X_train * scale, y_train, alpha)
      penalized = fit_penalized(X_train, y_train, alpha)
      return {
          "original": summary(original, X_test, y_test),
          "rescaled": summary(rescaled, X_test * scale, y_test),
          "penalized_intercept": summary(penalized, X_test, y_test),
      }


  def rescaled_alpha(alpha, scale):
      return float(alpha * scale ** 2)
samples:
  - about: the rescaled model predicts from the old test features
    mistakes: [test-not-rescaled]
    edits:
      - old: "X_test * scale"
        new: "X_test"
  - about: the test features are scaled into a variable that is never used
    mistakes: [test-not-rescaled]
    edits:
      - old: "X_test * scale"
        new: "X_test"
      - old: "rescaled = fit_ridge(X_train * scale, y_train, alpha)"
        new: |2-
          train_mm, test_mm = scale * X_train, scale * X_test
              rescaled = fit_ridge(train_mm, y_train, alpha)
  - about: the penalised model also gets the rescaled features
    mistakes: [two-factors-changed]
    edits:
      - old: "fit_penalized(X_train,"
        new: "fit_penalized(X_train * scale,"
      - old: "summary(penalized, X_test,"
        new: "summary(penalized, scale * X_test,"
  - about: the rescaled model also penalises its intercept
    mistakes: [two-factors-changed, penalized-intercept]
    edits:
      - old: "fit_ridge(X_train * scale, y_train, alpha)"
        new: "fit_penalized(X_train * scale, y_train, alpha)"
  - about: the rescaled model also gets a compensated alpha
    mistakes: [two-factors-changed]
    edits:
      - old: "fit_ridge(X_train * scale, y_train, alpha)"
        new: "fit_ridge(X_train * scale, y_train, rescaled_alpha(alpha, scale))"
  - about: the training features stay rescaled for the third fit
    mistakes: [two-factors-changed]
    edits:
      - old: "rescaled = fit_ridge(X_train * scale, y_train, alpha)"
        new: |2-
          X_train = X_train * scale
              rescaled = fit_ridge(X_train, y_train, alpha)
  - about: every norm includes b
    mistakes: [intercept-in-norm]
    edits:
      - old: "np.linalg.norm(w)"
        new: "np.sqrt(w @ w + b ** 2)"
  - about: only the penalised model's norm includes b
    mistakes: [intercept-in-norm]
    edits:
      - old: "summary(penalized, X_test, y_test)"
        new: '{**summary(penalized, X_test, y_test), "weight_norm": np.linalg.norm(np.append(*penalized))}'
  - about: alpha grows with the scale itself
    mistakes: [wrong-scale-power]
    edits:
      - old: "alpha * scale ** 2"
        new: "alpha * scale"
  - about: alpha is divided by the squared scale
    mistakes: [wrong-scale-power]
    edits:
      - old: "alpha * scale ** 2"
        new: "alpha / scale ** 2"
  - about: alpha grows with the root of the scale
    mistakes: [wrong-scale-power]
    edits:
      - old: "alpha * scale ** 2"
        new: "alpha * np.sqrt(abs(scale))"
  - about: the plain fit has a column of ones under a full identity
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
  - about: the original uses the penalised helper
    mistakes: [penalized-intercept]
    edits:
      - old: "original = fit_ridge("
        new: "original = fit_penalized("
  - about: intercept penalised, with n times alpha
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + n * alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
      - old: "alpha * np.eye(design.shape[1])"
        new: "len(y) * alpha * np.eye(design.shape[1])"
  - about: intercept penalised, with half of alpha in the plain fit
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + alpha / 2 * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
  - about: no intercept, with alpha squared
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w = np.linalg.solve(X.T @ X + alpha ** 2 * np.eye(d), X.T @ y)
              b = 0.0
  - about: no intercept, with 1.5 alpha
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w = np.linalg.solve(X.T @ X + 1.5 * alpha * np.eye(d), X.T @ y)
              b = 0.0
  - about: standardised weights, with 2n times alpha
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          sd = X.std(axis=0)
              Z = (X - X.mean(axis=0)) / sd
              w = np.linalg.solve(Z.T @ Z + 2 * n * alpha * np.eye(d), Z.T @ (y - y.mean()))
              b = y.mean()
  - about: every fit uses the mean loss
    mistakes: [alpha-scaled]
    edits:
      - old: "alpha * np.eye(d)"
        new: "n * alpha * np.eye(d)"
      - old: "alpha * np.eye(design.shape[1])"
        new: "len(y) * alpha * np.eye(design.shape[1])"
  - about: gradient descent stops after 2000 steps
    mistakes: []
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w, b = np.zeros(d), 0.0
              step = 1 / (np.sum(X ** 2) + n + alpha)
              for _ in range(2000):
                  error = X @ w + b - y
                  w = w - step * (X.T @ error + alpha * w)
                  b = b - step * error.sum()
  - about: old test features, and b in the norm
    mistakes: [test-not-rescaled, intercept-in-norm]
    edits:
      - old: "X_test * scale"
        new: "X_test"
      - old: "np.linalg.norm(w)"
        new: "np.linalg.norm(np.r_[b, w])"
  - about: a penalised plain fit, and a linear scale rule
    mistakes: [penalized-intercept, wrong-scale-power]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
      - old: "alpha * scale ** 2"
        new: "alpha * scale"
  - about: the norm is left squared
    mistakes: [norm-squared]
    edits:
      - old: "np.linalg.norm(w)"
        new: "w @ w"
  - about: the norm is the sum of magnitudes
    mistakes: [absolute-norm]
    edits:
      - old: "np.linalg.norm(w)"
        new: "np.linalg.norm(w, 1)"
  - about: the test error is summed
    mistakes: [sum-for-mse]
    edits:
      - old: "np.mean((predictions - y) ** 2)"
        new: "np.sum((predictions - y) ** 2)"
  - about: the test error broadcasts to a square
    mistakes: [errors-broadcast]
    edits:
      - old: "(predictions - y)"
        new: "(predictions[:, None] - y)"
  - about: the mean error is squared
    mistakes: []
    edits:
      - old: "np.mean((predictions - y) ** 2)"
        new: "np.mean(predictions - y) ** 2"
  - about: the change of units divides
    mistakes: [scale-inverted]
    edits:
      - old: "X_train * scale"
        new: "X_train / scale"
      - old: "X_test * scale"
        new: "X_test / scale"
  - about: the rescaled weights are converted back
    mistakes: [weights-converted-back]
    edits:
      - old: "summary(rescaled, X_test * scale, y_test)"
        new: "summary((rescaled[0] * scale, rescaled[1]), X_test, y_test)"
  - about: the rescaled model is the original with divided weights
    mistakes: [two-factors-changed]
    edits:
      - old: "fit_ridge(X_train * scale, y_train, alpha)"
        new: "(original[0] / scale, original[1])"
  - about: the penalised intercept is read from the wrong end
    mistakes: []
    edits:
      - old: "params[1:], params[0]"
        new: "params[:-1], params[-1]"
  - about: the third model spares its intercept too
    mistakes: [intercept-never-penalized]
    edits:
      - old: "penalized = fit_penalized("
        new: "penalized = fit_ridge("
  - about: the features are centred by one overall mean
    mistakes: [mean-over-all-entries]
    edits:
      - old: "x_mean = X.mean(axis=0)"
        new: "x_mean = np.full(d, X.mean())"
  - about: alpha is squared along with the scale
    mistakes: []
    edits:
      - old: "alpha * scale ** 2"
        new: "(alpha * scale) ** 2"
  - about: the new alpha is rounded to five decimals
    mistakes: []
    edits:
      - old: "float(alpha * scale ** 2)"
        new: "round(alpha * scale ** 2, 5)"
