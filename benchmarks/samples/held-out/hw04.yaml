# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def fit_ridge(X, y, alpha):
      x_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - x_mean
      yc = y - y_mean
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ yc)
      b = y_mean - x_mean @ w
      return w, b


  def mse(X, y, w, b):
      return np.mean((y - (X @ w + b)) ** 2)


  def select_alpha(x, y, split, degree, alphas):
      tr = split["train"]
      va = split["validation"]
      te = split["test"]

      F = np.array([x ** k for k in range(1, degree + 1)]).T
      mu = F[tr].mean(axis=0)
      sd = F[tr].std(axis=0)
      Z = (F - mu) / sd

      train_mse = []
      val_mse = []
      models = []
      for a in alphas:
          w, b = fit_ridge(Z[tr], y[tr], a)
          models.append((w, b))
          train_mse.append(mse(Z[tr], y[tr], w, b))
          val_mse.append(mse(Z[va], y[va], w, b))

      best = np.argmin(val_mse)
      w, b = models[best]
      return {
          "alphas": list(alphas),
          "train_mse": train_mse,
          "validation_mse": val_mse,
          "alpha": alphas[best],
          "test_mse": mse(Z[te], y[te], w, b),
      }
samples:
- about: The powers stop at degree - 1
  mistakes: []
  also: [degree-off-by-one]
  edits:
  - old: range(1, degree + 1)
    new: range(1, degree)
- about: Standardises with the mean and deviation of all rows, not the training rows
  mistakes: []
  also: [scaler-leak]
  edits:
  - old: F[tr].mean(axis=0)
    new: F.mean(axis=0)
  - old: F[tr].std(axis=0)
    new: F.std(axis=0)
- about: The test error is measured with the last candidate's model, not the chosen one
  mistakes: []
  also: [last-model-tested]
  edits:
  - old: "    w, b = models[best]\n"
    new: ''
- about: The intercept is just the mean of y, without the correction for uncentred X
  mistakes: []
  also: [intercept-of-centered-x]
  edits:
  - old: b = y_mean - x_mean @ w
    new: b = y_mean
- about: The feature matrix is not transposed, so indexing its rows crashes
  mistakes: []
  edits:
  - old: "]).T\n"
    new: "])\n"
- about: 'Missing brackets in the residual: the intercept is added instead of subtracted'
  mistakes: []
  edits:
  - old: y - (X @ w + b)
    new: y - X @ w + b
- about: The standard deviation is taken over the whole training matrix instead of per column
  mistakes: []
  edits:
  - old: F[tr].std(axis=0)
    new: F[tr].std()
- about: Calls .argmin() on a Python list, which crashes
  mistakes: []
  edits:
  - old: np.argmin(val_mse)
    new: val_mse.argmin()
