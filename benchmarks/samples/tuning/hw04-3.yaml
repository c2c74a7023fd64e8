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
      pred = X @ w + b
      return np.mean((y - pred) ** 2)


  def select_alpha(x, y, split, degree, alphas):
      tr = split["train"]
      va = split["validation"]
      te = split["test"]
      columns = []
      for p in range(1, degree + 1):
          columns.append(x ** p)
      F = np.array(columns).T
      mu = F[tr].mean(axis=0)
      sd = F[tr].std(axis=0)
      Z = (F - mu) / sd
      train_mse = []
      val_mse = []
      for a in alphas:
          w, b = fit_ridge(Z[tr], y[tr], a)
          train_mse.append(mse(Z[tr], y[tr], w, b))
          val_mse.append(mse(Z[va], y[va], w, b))
      best = alphas[np.argmin(val_mse)]
      w, b = fit_ridge(Z[tr], y[tr], best)
      test_mse = mse(Z[te], y[te], w, b)
      return {"alphas": alphas, "train_mse": train_mse, "validation_mse": val_mse, "alpha": best, "test_mse": test_mse}
samples:
- about: Standardises each part with its own mean and deviation
  mistakes: []
  also: [scaler-leak]
  edits:
  - old: "    Z = (F - mu) / sd\n"
    new: "    Z = np.zeros(F.shape)\n    for rows in [tr, va, te]:\n        Z[rows] = (F[rows] - F[rows].mean(axis=0)) / F[rows].std(axis=0)\n"
- about: Takes the mean of y as the intercept
  mistakes: []
  also: [intercept-of-centered-x]
  edits:
  - {old: b = y_mean - x_mean @ w, new: b = y_mean}
- about: Fits a new model on the validation rows to measure them
  mistakes: []
  edits:
  - old: '        val_mse.append('
    new: "        w, b = fit_ridge(Z[va], y[va], a)\n        val_mse.append("
- about: Standardises x first and then takes powers
  mistakes: []
  also: [not-standardized]
  edits:
  - {old: columns.append(x ** p), new: 'columns.append(((x - x[tr].mean()) / x[tr].std()) ** p)'}
  - {old: Z = (F - mu) / sd, new: Z = F}
- about: Tests the last model of the loop
  mistakes: []
  also: [last-model-tested]
  edits:
  - old: "    w, b = fit_ridge(Z[tr], y[tr], best)\n"
    new: ''
- about: Stops one power short
  mistakes: []
  also: [degree-off-by-one]
  edits:
  - {old: 'range(1, degree + 1)', new: 'range(1, degree)'}
- about: Leaves the axis out of the standard deviation
  mistakes: []
  edits:
  - {old: 'F[tr].std(axis=0)', new: 'F[tr].std()'}
- about: Reshapes the list of columns in place of transposing it
  mistakes: []
  edits:
  - {old: np.array(columns).T, new: 'np.array(columns).reshape(len(x), degree)'}
- about: Forgets to transpose the list of columns
  mistakes: []
  edits:
  - {old: np.array(columns).T, new: np.array(columns)}
- about: Uses the key val
  mistakes: []
  edits:
  - {old: 'split["validation"]', new: 'split["val"]'}
- about: Calls argmin on a list
  mistakes: []
  edits:
  - {old: np.argmin(val_mse), new: val_mse.argmin()}
- about: Predicts with w @ X
  mistakes: []
  edits:
  - {old: pred = X @ w, new: pred = w @ X}
