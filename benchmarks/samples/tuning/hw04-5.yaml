# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def fit_ridge(X, y, alpha):
      xm, ym = X.mean(axis=0), y.mean()
      Xc = X - xm
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ (y - ym))
      b = ym - xm @ w
      return w, b

  def select_alpha(x, y, split, degree, alphas):
      F = np.zeros((len(x), degree))
      for k in range(degree):
          F[:, k] = x ** (k + 1)
      tr, va, te = split["train"], split["validation"], split["test"]
      mu, sd = F[tr].mean(axis=0), F[tr].std(axis=0)
      Ztr, Zva, Zte = (F[tr] - mu) / sd, (F[va] - mu) / sd, (F[te] - mu) / sd
      train_mse, val_mse = [], []
      best, best_err = None, float("inf")
      for a in alphas:
          w, b = fit_ridge(Ztr, y[tr], a)
          train_mse.append(np.mean((Ztr @ w + b - y[tr]) ** 2))
          err = np.mean((Zva @ w + b - y[va]) ** 2)
          val_mse.append(err)
          if err < best_err:
              best, best_err = a, err
      w, b = fit_ridge(Ztr, y[tr], best)
      test = np.mean((Zte @ w + b - y[te]) ** 2)
      return {"alphas": alphas, "train_mse": train_mse, "validation_mse": val_mse, "alpha": best, "test_mse": test}
samples:
- about: each feature fitted alone
  mistakes: []
  edits:
  - old: w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ (y - ym))
    new: w = Xc.T @ (y - ym) / ((Xc ** 2).sum(axis=0) + alpha)
- about: least squares shrunk
  mistakes: []
  edits:
  - old: w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ (y - ym))
    new: w = np.linalg.lstsq(Xc, y - ym, rcond=None)[0] / (1 + alpha)
- about: intercept from the centred means
  mistakes: []
  edits:
  - old: b = ym - xm @ w
    new: b = ym - Xc.mean(axis=0) @ w
  also:
  - intercept-of-centered-x
- about: intercept from the grand mean
  mistakes: []
  edits:
  - old: b = ym - xm @ w
    new: b = ym - X.mean() * w.sum()
- about: intercept is a vector
  mistakes: []
  edits:
  - old: xm @ w
    new: xm * w
- about: uncentred Gram matrix
  mistakes: []
  edits:
  - old: Xc.T @ Xc +
    new: X.T @ X +
  also:
  - features-not-centered
- about: each split standardised by itself
  mistakes: []
  edits:
  - old: (F[va] - mu) / sd,
    new: (F[va] - F[va].mean(0)) / F[va].std(0),
  also:
  - scaler-leak
- about: test rows left raw
  mistakes: []
  edits:
  - old: (F[te] - mu) / sd
    new: F[te]
- about: x standardised before the powers
  mistakes: []
  edits:
  - old: x ** (k + 1)
    new: ((x - x[split["train"]].mean()) / x[split["train"]].std()) ** (k + 1)
- about: best_err never updated
  mistakes: []
  edits:
  - old: best, best_err = a, err
    new: best = a
- about: best_err starts at zero
  mistakes: []
  edits:
  - old: float("inf")
    new: '0'
- about: best_err starts at one
  mistakes: []
  edits:
  - old: float("inf")
    new: '1'
- about: powers from zero
  mistakes: []
  edits:
  - old: x ** (k + 1)
    new: x ** k
- about: y standardised
  mistakes: []
  edits:
  - old: '    train_mse, val_mse = [], []'
    new: |2-
          y = (y - y[tr].mean()) / y[tr].std()
          train_mse, val_mse = [], []
- about: mean absolute error
  mistakes: []
  edits:
  - old: np.mean((Zva @ w + b - y[va]) ** 2)
    new: np.mean(abs(Zva @ w + b - y[va]))
- about: fitted on the test rows
  mistakes: []
  edits:
  - old: fit_ridge(Ztr, y[tr], best)
    new: fit_ridge(Zte, y[te], best)
- about: all of y with training features
  mistakes: []
  edits:
  - old: fit_ridge(Ztr, y[tr], a)
    new: fit_ridge(Ztr, y, a)
- about: split unpacked
  mistakes: []
  edits:
  - old: split["train"], split["validation"], split["test"]
    new: split
- about: dicts of errors
  mistakes: []
  edits:
  - old: '"train_mse": train_mse'
    new: '"train_mse": dict(zip(alphas, train_mse))'
- about: only the best error returned
  mistakes: []
  edits:
  - old: '"validation_mse": val_mse'
    new: '"validation_mse": best_err'
- about: times for power
  mistakes: []
  edits:
  - old: x ** (k + 1)
    new: x * (k + 1)
- about: alphas sorted in place
  mistakes: []
  edits:
  - old: '    for a in alphas:'
    new: |2-
          alphas.sort()
          for a in alphas:
