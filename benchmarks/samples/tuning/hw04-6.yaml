# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def fit_ridge(X, y, alpha):
      x_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - x_mean
      yc = y - y_mean
      d = X.shape[1]
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ yc)
      b = y_mean - x_mean @ w
      return w, b


  def mse(X, y, w, b):
      return np.mean((X @ w + b - y) ** 2)


  def select_alpha(x, y, split, degree, alphas):
      tr = split["train"]
      va = split["validation"]
      te = split["test"]

      F = np.array([x ** k for k in range(1, degree + 1)]).T
      mu = F[tr].mean(axis=0)
      sigma = F[tr].std(axis=0)
      Z = (F - mu) / sigma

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
- about: "The powers stop at degree - 1"
  mistakes: []
  also: [degree-off-by-one]
  edits:
  - old: "range(1, degree + 1)"
    new: "range(1, degree)"
- about: "Standardises with the mean and deviation of all rows"
  mistakes: []
  also: [scaler-leak]
  edits:
  - old: "F[tr].mean(axis=0)"
    new: "F.mean(axis=0)"
  - old: "F[tr].std(axis=0)"
    new: "F.std(axis=0)"
- about: "The intercept is the mean of y, without the correction for uncentred features"
  mistakes: []
  also: [intercept-of-centered-x]
  edits:
  - old: "b = y_mean - x_mean @ w"
    new: "b = y_mean"
- about: "The test error is measured on the last model of the loop, not the chosen one"
  mistakes: []
  also: [last-model-tested]
  edits:
  - old: "    w, b = models[best]\n"
    new: ""
- about: "The feature matrix is not transposed, so its rows are powers (IndexError)"
  mistakes: []
  edits:
  - old: "degree + 1)]).T"
    new: "degree + 1)])"
- about: "The standard deviation is taken over the whole training matrix instead of per column"
  mistakes: []
  edits:
  - old: "F[tr].std(axis=0)"
    new: "F[tr].std()"
- about: "Standardises the validation and test rows with their own statistics"
  mistakes: []
  also: [scaler-leak]
  edits:
  - old: "    Z = (F - mu) / sigma\n"
    new: "    Z = (F - mu) / sigma\n    Z[va] = (F[va] - F[va].mean(axis=0)) / F[va].std(axis=0)\n    Z[te] = (F[te] - F[te].mean(axis=0)) / F[te].std(axis=0)\n"
- about: "Looks up the validation rows under the key val (KeyError)"
  mistakes: []
  edits:
  - old: "split[\"validation\"]"
    new: "split[\"val\"]"
- about: "Returns the index of the chosen candidate instead of its value"
  mistakes: []
  also: [position-for-alpha]
  edits:
  - old: "\"alpha\": alphas[best]"
    new: "\"alpha\": best"
- about: "The intercept uses an elementwise product, so b is a vector"
  mistakes: []
  edits:
  - old: "x_mean @ w"
    new: "x_mean * w"
