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
      F = np.column_stack([x ** k for k in range(1, degree + 1)])
      mu = F[tr].mean(axis=0)
      sd = F[tr].std(axis=0)
      Z = (F - mu) / sd
      train_mse = []
      val_mse = []
      for a in alphas:
          w, b = fit_ridge(Z[tr], y[tr], a)
          train_mse.append(mse(Z[tr], y[tr], w, b))
          val_mse.append(mse(Z[va], y[va], w, b))
      best = np.argmin(val_mse)
      w, b = fit_ridge(Z[tr], y[tr], alphas[best])
      test_mse = mse(Z[te], y[te], w, b)
      return {"alphas": list(alphas), "train_mse": train_mse, "validation_mse": val_mse,
              "alpha": alphas[best], "test_mse": test_mse}
samples:
- about: intercept is just the mean of y
  mistakes: []
  edits:
  - old: b = y_mean - x_mean @ w
    new: b = y_mean
  also:
  - intercept-of-centered-x
- about: each split standardised by its own statistics
  mistakes:
  - scaler-leak
  edits:
  - old: "    Z = (F - mu) / sd\n"
    new: "    Z = np.zeros(F.shape)\n    for rows in [tr, va, te]:\n        Z[rows] = (F[rows] - F[rows].mean(axis=0)) / F[rows].std(axis=0)\n"
- about: fits again on the validation rows to score them
  mistakes: []
  edits:
  - old: '        val_mse.append('
    new: "        w, b = fit_ridge(Z[va], y[va], a)\n        val_mse.append("
- about: tests the last model of the loop
  mistakes: []
  edits:
  - old: "    w, b = fit_ridge(Z[tr], y[tr], alphas[best])\n"
    new: ''
  also:
  - last-model-tested
- about: highest power left out
  mistakes: []
  edits:
  - old: degree + 1
    new: degree
  also:
  - degree-off-by-one
- about: brackets missing in the residual
  mistakes: []
  edits:
  - old: (y - (X @ w + b))
    new: (y - X @ w + b)
- about: mean over the whole matrix in standardising
  mistakes: []
  edits:
  - old: F[tr].std(axis=0)
    new: F[tr].std()
  - old: F[tr].mean(axis=0)
    new: F[tr].mean()
- about: features stacked as rows
  mistakes: []
  edits:
  - old: np.column_stack(
    new: np.array(
- about: wrong split key
  mistakes: []
  edits:
  - old: split["validation"]
    new: split["val"]
- about: min for argmin
  mistakes: []
  edits:
  - old: np.argmin(
    new: min(
