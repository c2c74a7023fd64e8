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


  def mse(X, y, w, b):
      return float(np.mean((y - (X @ w + b)) ** 2))


  def select_alpha(x, y, split, degree, alphas):
      train, val, test = split["train"], split["validation"], split["test"]
      F = np.column_stack([x ** k for k in range(1, degree + 1)])
      mu = F[train].mean(axis=0)
      sigma = F[train].std(axis=0)
      F = (F - mu) / sigma
      models, train_mse, val_mse = [], [], []
      for candidate in alphas:
          w, b = fit_ridge(F[train], y[train], candidate)
          models.append((w, b))
          train_mse.append(mse(F[train], y[train], w, b))
          val_mse.append(mse(F[val], y[val], w, b))
      best = int(np.argmin(val_mse))
      w, b = models[best]
      return {
          "alphas": list(alphas),
          "train_mse": train_mse,
          "validation_mse": val_mse,
          "alpha": alphas[best],
          "test_mse": mse(F[test], y[test], w, b),
      }
samples:
  - about: a column of ones under a full identity matrix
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
  - about: least squares on augmented rows that cover the intercept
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
          Z = np.vstack([np.c_[X, np.ones(n)], np.sqrt(alpha) * np.eye(d + 1)])
              theta = np.linalg.lstsq(Z, np.r_[y, np.zeros(d + 1)], rcond=None)[0]
              w, b = theta[:-1], theta[-1]
  - about: the textbook formula with b = 0
    mistakes: [no-intercept]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w = np.linalg.solve(X.T @ X + alpha * np.eye(d), X.T @ y)
              b = 0.0
  - about: centred weights, but the intercept is never recovered
    mistakes: [no-intercept]
    edits:
      - old: "b = y_mean - x_mean @ w"
        new: "b = 0.0"
  - about: the mean loss is minimised
    mistakes: [alpha-scaled]
    edits:
      - old: "Xc.T @ Xc +"
        new: "Xc.T @ Xc / n +"
      - old: "Xc.T @ (y - y_mean))"
        new: "Xc.T @ (y - y_mean) / n)"
  - about: the gradient's 2 stays on the penalty
    mistakes: [alpha-scaled]
    edits:
      - old: "alpha * np.eye(d)"
        new: "2 * alpha * np.eye(d)"
  - about: augmented rows without the square root
    mistakes: [alpha-scaled]
    edits:
      - old: "np.linalg.solve(A, Xc.T @ (y - y_mean))"
        new: "np.linalg.lstsq(np.vstack([Xc, alpha * np.eye(d)]), np.r_[y - y_mean, np.zeros(d)], rcond=None)[0]"
  - about: the selection divides each candidate by the rows
    mistakes: [alpha-scaled]
    edits:
      - old: "y[train], candidate)"
        new: "y[train], candidate / len(train))"
  - about: only y is centred, and b is its mean
    mistakes: [features-not-centered]
    edits:
      - old: "x_mean = X.mean(axis=0)"
        new: "x_mean = np.zeros(d)"
  - about: raw X in the solve, with the intercept recovered from the means
    mistakes: [features-not-centered]
    edits:
      - old: "Xc = X - x_mean"
        new: "Xc = X"
  - about: the weights of standardised features are returned
    mistakes: [standardized-weights]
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
              w = np.linalg.solve(Z.T @ Z + alpha * np.eye(d), Z.T @ (y - y.mean()))
              b = y.mean()
  - about: the centred columns are scaled and the weights never scaled back
    mistakes: [standardized-weights]
    edits:
      - old: "Xc = X - x_mean"
        new: "Xc = (X - x_mean) / X.std(axis=0)"
  - about: standardised with the sample deviation inside the fit
    mistakes: [standardized-weights]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          sd = X.std(axis=0, ddof=1)
              Z = (X - X.mean(axis=0)) / sd
              w = np.linalg.solve(Z.T @ Z + alpha * np.eye(d), Z.T @ (y - y.mean()))
              b = y.mean()
  - about: alpha is broadcast over the Gram matrix
    mistakes: [alpha-added-everywhere]
    edits:
      - old: "alpha * np.eye(d)"
        new: "alpha"
  - about: a vector of alphas is added to every row
    mistakes: [alpha-added-everywhere]
    edits:
      - old: "alpha * np.eye(d)"
        new: "alpha * np.ones(d)"
  - about: one Gram matrix is updated in place across the loop
    mistakes: [alpha-accumulated]
    edits:
      - old: |2-
          for candidate in alphas:
                  w, b = fit_ridge(F[train], y[train], candidate)
        new: |2-
          gram = F[train].T @ F[train]
              for candidate in alphas:
                  gram += candidate * np.eye(degree)
                  b = y[train].mean()
                  w = np.linalg.solve(gram, F[train].T @ (y[train] - b))
  - about: a shallow copy of a list of lists keeps each candidate
    mistakes: [alpha-accumulated]
    edits:
      - old: |2-
          for candidate in alphas:
                  w, b = fit_ridge(F[train], y[train], candidate)
        new: |2-
          gram = (F[train].T @ F[train]).tolist()
              for candidate in alphas:
                  system = gram[:]
                  for j in range(degree):
                      system[j][j] += candidate
                  w = np.linalg.solve(system, F[train].T @ y[train])
                  b = y[train].mean()
  - about: the candidate with the lowest test error is chosen
    mistakes: [test-leak]
    edits:
      - old: "best = int(np.argmin(val_mse))"
        new: "best = int(np.argmin([mse(F[test], y[test], *m) for m in models]))"
  - about: validation uses every row outside training
    mistakes: [test-leak]
    edits:
      - old: "mse(F[val], y[val], w, b)"
        new: "mse(F[np.r_[val, test]], y[np.r_[val, test]], w, b)"
  - about: validation and test rows are unpacked the wrong way round
    mistakes: [test-leak]
    edits:
      - old: "train, val, test ="
        new: "train, test, val ="
  - about: the scaler sees all rows
    mistakes: [scaler-leak]
    edits:
      - old: "mu = F[train].mean(axis=0)"
        new: "mu = F.mean(axis=0)"
      - old: "sigma = F[train].std(axis=0)"
        new: "sigma = F.std(axis=0)"
  - about: the scaler sees training and validation rows
    mistakes: [scaler-leak]
    edits:
      - old: "mu = F[train].mean(axis=0)"
        new: "mu = F[np.r_[train, val]].mean(axis=0)"
      - old: "sigma = F[train].std(axis=0)"
        new: "sigma = F[np.r_[train, val]].std(axis=0)"
  - about: each part is standardised by its own statistics
    mistakes: [scaler-leak]
    edits:
      - old: "F = (F - mu) / sigma"
        new: |2-
          for rows in (train, val, test):
                  F[rows] = (F[rows] - F[rows].mean(axis=0)) / (F[rows].std(axis=0) + 1e-12)
  - about: argmin of the training errors
    mistakes: [chosen-on-train]
    edits:
      - old: "np.argmin(val_mse)"
        new: "np.argmin(train_mse)"
  - about: the validation errors are measured on the training rows
    mistakes: [chosen-on-train]
    edits:
      - old: "mse(F[val], y[val], w, b)"
        new: "mse(F[train], y[train], w, b)"
  - about: the deviation uses ddof=1
    mistakes: [sample-variance]
    edits:
      - old: "sigma = F[train].std(axis=0)"
        new: "sigma = F[train].std(axis=0, ddof=1)"
  - about: statistics.stdev gives the deviation
    mistakes: [sample-variance]
    edits:
      - old: "import numpy as np"
        new: |2-
          import statistics

          import numpy as np
      - old: "sigma = F[train].std(axis=0)"
        new: "sigma = np.array([statistics.stdev(column) for column in F[train].T.tolist()])"
  - about: raw powers are used
    mistakes: [not-standardized]
    edits:
      - old: "F = (F - mu) / sigma"
        new: "pass"
  - about: the features are centred but not scaled
    mistakes: [not-standardized]
    edits:
      - old: "F = (F - mu) / sigma"
        new: "F = F - mu"
  - about: x is standardised before the powers, and the powers are not
    mistakes: [not-standardized]
    edits:
      - old: "F = (F - mu) / sigma"
        new: |2-
          z = (x - x[train].mean()) / x[train].std()
              F = np.column_stack([z ** k for k in range(1, degree + 1)])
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
  - about: intercept penalised, with alpha squared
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
              theta = np.linalg.solve(Z.T @ Z + alpha ** 2 * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
  - about: intercept penalised, with alpha times the parameter count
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
              theta = np.linalg.solve(Z.T @ Z + (d + 1) * alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
  - about: no intercept, with 2n times alpha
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
          w = np.linalg.solve(X.T @ X + 2 * n * alpha * np.eye(d), X.T @ y)
              b = 0.0
  - about: no intercept, with half of alpha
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
          w = np.linalg.solve(X.T @ X + alpha / 2 * np.eye(d), X.T @ y)
              b = 0.0
  - about: standardised weights, with n times alpha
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
              w = np.linalg.solve(Z.T @ Z + n * alpha * np.eye(d), Z.T @ (y - y.mean()))
              b = y.mean()
  - about: standardised and converted back, with 0.3 alpha
    also: [features-rescaled]
    mistakes: [alpha-scaled]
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
              w = np.linalg.solve(Z.T @ Z + 0.3 * alpha * np.eye(d), Z.T @ (y - y.mean())) / sd
              b = y.mean() - X.mean(axis=0) @ w
  - about: gradient descent stops after 500 steps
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
              for _ in range(500):
                  error = X @ w + b - y
                  w = w - step * (X.T @ error + alpha * w)
                  b = b - step * error.sum()
  - about: sample deviation over all rows
    mistakes: [scaler-leak, sample-variance]
    edits:
      - old: "mu = F[train].mean(axis=0)"
        new: "mu = F.mean(axis=0)"
      - old: "sigma = F[train].std(axis=0)"
        new: "sigma = F.std(axis=0, ddof=1)"
  - about: a penalised intercept, and the choice made on training error
    mistakes: [penalized-intercept, chosen-on-train]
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
      - old: "np.argmin(val_mse)"
        new: "np.argmin(train_mse)"
  - about: raw powers, and the choice made on test error
    mistakes: [not-standardized, test-leak]
    edits:
      - old: "F = (F - mu) / sigma"
        new: "pass"
      - old: "best = int(np.argmin(val_mse))"
        new: "best = int(np.argmin([mse(F[test], y[test], *m) for m in models]))"
  - about: the intercept is the mean of y
    mistakes: [intercept-of-centered-x]
    edits:
      - old: "b = y_mean - x_mean @ w"
        new: "b = y_mean"
  - about: the intercept's correction has the wrong sign
    mistakes: []
    edits:
      - old: "b = y_mean - x_mean @ w"
        new: "b = y_mean + x_mean @ w"
  - about: the first weight escapes the penalty
    mistakes: [wrong-entry-exempt]
    edits:
      - old: "alpha * np.eye(d)"
        new: "alpha * np.diag([0] + [1] * (d - 1))"
  - about: X is centred in place
    mistakes: []
    edits:
      - old: "Xc = X - x_mean"
        new: |2-
          X -= x_mean
              Xc = X
  - about: the last power is missing
    mistakes: [degree-off-by-one]
    edits:
      - old: "range(1, degree + 1)"
        new: "range(1, max(degree, 2))"
  - about: the candidates are sorted
    mistakes: [candidates-sorted]
    edits:
      - old: "models, train_mse, val_mse = [], [], []"
        new: "alphas, models, train_mse, val_mse = sorted(alphas), [], [], []"
  - about: the last model is tested
    mistakes: [last-model-tested]
    edits:
      - old: "models[best]"
        new: "models[-1]"
  - about: the winner is refitted with the validation rows
    also: [refitted-with-validation]
    mistakes: []
    edits:
      - old: "models[best]"
        new: "fit_ridge(F[np.r_[train, val]], y[np.r_[train, val]], alphas[best])"
  - about: the index is returned for the value
    mistakes: [position-for-alpha]
    edits:
      - old: "alphas[best]"
        new: "best"
  - about: the last candidate can never win
    mistakes: []
    edits:
      - old: "np.argmin(val_mse)"
        new: "np.argmin(val_mse[:-1] or val_mse)"
  - about: the first candidate can never win
    mistakes: []
    edits:
      - old: "np.argmin(val_mse)"
        new: "min(range(1, len(alphas)), key=val_mse.__getitem__, default=0)"
  - about: the features are divided by the variance
    mistakes: [divided-by-variance]
    edits:
      - old: "sigma = F[train].std(axis=0)"
        new: "sigma = F[train].var(axis=0)"
  - about: the training error includes the penalty
    mistakes: []
    edits:
      - old: "mse(F[train], y[train], w, b)"
        new: "mse(F[train], y[train], w, b) + candidate * (w @ w) / len(train)"
  - about: the training rows are assumed to come first
    also: [test-leak]
    mistakes: []
    edits:
      - old: '= split["train"],'
        new: '= np.arange(len(split["train"])),'
  - about: the error is the variance of the residuals
    mistakes: []
    edits:
      - old: "np.mean((y - (X @ w + b)) ** 2)"
        new: "np.var(y - (X @ w + b))"
