# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      x_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - x_mean
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
      b = y_mean - x_mean @ w
      return w, b


  def mse(F, y, w, b):
      return float(np.mean((F @ w + b - y) ** 2))


  def select_alpha(x, y, split, degree, alphas):
      tr, va, te = split["train"], split["validation"], split["test"]
      F = np.column_stack([x ** k for k in range(1, degree + 1)])
      mu = F[tr].mean(axis=0)
      sd = F[tr].std(axis=0)
      Z = (F - mu) / sd
      models, train_mse, val_mse = [], [], []
      for a in alphas:
          w, b = fit_ridge(Z[tr], y[tr], a)
          models.append((w, b))
          train_mse.append(mse(Z[tr], y[tr], w, b))
          val_mse.append(mse(Z[va], y[va], w, b))
      best = int(np.argmin(val_mse))
      w, b = models[best]
      return {
          "alphas": list(alphas),
          "train_mse": train_mse,
          "validation_mse": val_mse,
          "alpha": alphas[best],
          "test_mse": mse(Z[te], y[te], w, b),
      }
samples:
  - about: the identity covers the column of ones
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + alpha * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
  - about: augmented least squares with the ones last and a row for every column
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.vstack([np.c_[X, np.ones(n)], np.sqrt(alpha) * np.eye(d + 1)])
              theta = np.linalg.lstsq(B, np.r_[y, np.zeros(d + 1)], rcond=None)[0]
              return theta[:-1], theta[-1]
  - about: a line through the origin
    mistakes: [no-intercept]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w = np.linalg.solve(X.T @ X + alpha * np.eye(d), X.T @ y)
              return w, 0.0
  - about: centred correctly, but b is returned as zero
    mistakes: [no-intercept]
    edits:
      - old: b = y_mean - x_mean @ w
        new: b = 0.0
  - about: covariances in place of sums
    mistakes: [alpha-scaled]
    edits:
      - old: Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean)
        new: Xc.T @ Xc / (n - 1) + alpha * np.eye(d), Xc.T @ (y - y_mean) / (n - 1)
  - about: SVD filter with alpha squared
    mistakes: [alpha-scaled]
    edits:
      - old: '    w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))'
        new: |2-
              U, s, Vt = np.linalg.svd(Xc, full_matrices=False)
              w = Vt.T @ (s / (s ** 2 + alpha ** 2) * (U.T @ (y - y_mean)))
  - about: the loop divides alpha by the number of rows
    mistakes: [alpha-scaled]
    edits:
      - old: y[tr], a)
        new: y[tr], a / len(tr))
  - about: only y is centred
    mistakes: [features-not-centered]
    edits:
      - old: Xc = X - x_mean
        new: Xc = X
  - about: only y is centred and b is its mean
    mistakes: [features-not-centered]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              b = y.mean()
              w = np.linalg.inv(X.T @ X + alpha * np.eye(d)) @ X.T @ (y - b)
              return w, b
  - about: the weights of z-scores are returned
    mistakes: [standardized-weights]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + alpha * np.eye(d), S.T @ (y - y.mean()))
              return w, y.mean()
  - about: columns are divided by their sample deviation and the weights left so
    mistakes: [standardized-weights]
    also: [sample-variance]
    edits:
      - old: Xc = X - x_mean
        new: Xc = (X - x_mean) / X.std(axis=0, ddof=1)
  - about: alpha is added as a scalar
    mistakes: [alpha-added-everywhere]
    edits:
      - old: alpha * np.eye(d)
        new: alpha
  - about: a vector of alphas broadcasts over the rows
    mistakes: [alpha-added-everywhere]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.c_[np.ones(n), X]
              G = B.T @ B
              G[1:, 1:] += alpha * np.ones(d)
              theta = np.linalg.solve(G, B.T @ y)
              return theta[1:], theta[0]
  - about: the Gram matrix is updated in place in the loop
    mistakes: [alpha-accumulated]
    edits:
      - old: |2-
              for a in alphas:
                  w, b = fit_ridge(Z[tr], y[tr], a)
        new: |2-
              G = Z[tr].T @ Z[tr]
              for a in alphas:
                  G += a * np.eye(degree)
                  w, b = np.linalg.solve(G, Z[tr].T @ y[tr]), y[tr].mean()
  - about: penalty rows pile up under the design matrix
    mistakes: [alpha-accumulated]
    edits:
      - old: |2-
              for a in alphas:
                  w, b = fit_ridge(Z[tr], y[tr], a)
        new: |2-
              B, t = Z[tr], y[tr] - y[tr].mean()
              for a in alphas:
                  B = np.vstack([B, np.sqrt(a) * np.eye(degree)])
                  t = np.r_[t, np.zeros(degree)]
                  w, b = np.linalg.lstsq(B, t, rcond=None)[0], y[tr].mean()
  - about: the choice is made by test error
    mistakes: [test-leak]
    edits:
      - old: np.argmin(val_mse)
        new: np.argmin([mse(Z[te], y[te], *m) for m in models])
  - about: validation is every row outside training
    mistakes: [test-leak]
    edits:
      - old: split["validation"], split["test"]
        new: np.setdiff1d(np.arange(len(x)), split["train"]), split["test"]
  - about: scaling from all the rows
    mistakes: [scaler-leak]
    also: [test-leak]
    edits:
      - old: F[tr].mean
        new: F.mean
      - old: F[tr].std
        new: F.std
  - about: scaling from training and validation rows
    mistakes: [scaler-leak]
    edits:
      - old: F[tr].mean
        new: F[np.r_[tr, va]].mean
      - old: F[tr].std
        new: F[np.r_[tr, va]].std
  - about: each part is scaled by its own statistics
    mistakes: [scaler-leak]
    edits:
      - old: '    Z = (F - mu) / sd'
        new: |2-
              Z = F.copy()
              for rows in (tr, va, te):
                  Z[rows] = (F[rows] - F[rows].mean(axis=0)) / F[rows].std(axis=0)
  - about: argmin of the training error
    mistakes: [chosen-on-train]
    edits:
      - old: np.argmin(val_mse)
        new: np.argmin(train_mse)
  - about: sorting tuples that start with the training error
    mistakes: [chosen-on-train]
    edits:
      - old: int(np.argmin(val_mse))
        new: sorted(zip(train_mse, val_mse, range(len(alphas))))[0][2]
  - about: ddof=1
    mistakes: [sample-variance]
    also: [alpha-scaled]
    edits:
      - old: std(axis=0)
        new: std(axis=0, ddof=1)
  - about: statistics.stdev
    mistakes: [sample-variance]
    also: [alpha-scaled]
    edits:
      - old: import numpy as np
        new: |-
          import statistics

          import numpy as np
      - old: F[tr].std(axis=0)
        new: np.array([statistics.stdev(c) for c in F[tr].T.tolist()])
  - about: the raw powers are used
    mistakes: [not-standardized]
    edits:
      - old: Z = (F - mu) / sd
        new: Z = F
  - about: centred but never divided
    mistakes: [not-standardized]
    edits:
      - old: Z = (F - mu) / sd
        new: Z = F - mu
  - about: intercept penalised, alpha times n
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + alpha * n * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
  - about: no intercept, alpha times n
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w = np.linalg.solve(X.T @ X + alpha * n * np.eye(d), X.T @ y)
              return w, 0.0
  - about: standardised weights, alpha times n
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + alpha * n * np.eye(d), S.T @ (y - y.mean()))
              return w, y.mean()
  - about: intercept penalised, alpha times 2n
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + 2 * n * alpha * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
  - about: no intercept, alpha times 2n
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w = np.linalg.solve(X.T @ X + 2 * n * alpha * np.eye(d), X.T @ y)
              return w, 0.0
  - about: standardised weights, alpha times 2n
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + 2 * n * alpha * np.eye(d), S.T @ (y - y.mean()))
              return w, y.mean()
  - about: intercept penalised, half of alpha
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + alpha / 2 * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
  - about: no intercept, half of alpha
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w = np.linalg.solve(X.T @ X + alpha / 2 * np.eye(d), X.T @ y)
              return w, 0.0
  - about: standardised weights, half of alpha
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + alpha / 2 * np.eye(d), S.T @ (y - y.mean()))
              return w, y.mean()
  - about: intercept penalised, alpha squared
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + alpha ** 2 * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
  - about: no intercept, alpha squared
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w = np.linalg.solve(X.T @ X + alpha ** 2 * np.eye(d), X.T @ y)
              return w, 0.0
  - about: standardised weights, alpha squared
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + alpha ** 2 * np.eye(d), S.T @ (y - y.mean()))
              return w, y.mean()
  - about: intercept penalised, 0.3 of alpha
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + 0.3 * alpha * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
  - about: no intercept, 0.3 of alpha
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w = np.linalg.solve(X.T @ X + 0.3 * alpha * np.eye(d), X.T @ y)
              return w, 0.0
  - about: standardised weights, 0.3 of alpha
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + 0.3 * alpha * np.eye(d), S.T @ (y - y.mean()))
              return w, y.mean()
  - about: fit on z-scores and converted back, alpha times n
    mistakes: [features-rescaled]
    also: [alpha-scaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + alpha * n * np.eye(d), S.T @ (y - y.mean())) / X.std(axis=0)
              return w, y.mean() - X.mean(axis=0) @ w
  - about: scaling from all rows and chosen on training error
    mistakes: [scaler-leak, chosen-on-train]
    also: [test-leak]
    edits:
      - old: F[tr].mean
        new: F.mean
      - old: F[tr].std
        new: F.std
      - old: np.argmin(val_mse)
        new: np.argmin(train_mse)
  - about: intercept penalised and ddof=1
    mistakes: [penalized-intercept, sample-variance]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              B = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(B.T @ B + alpha * np.eye(d + 1), B.T @ y)
              return theta[1:], theta[0]
      - old: F[tr].std(axis=0)
        new: F[tr].std(axis=0, ddof=1)
  - about: raw powers and chosen on test error
    mistakes: [not-standardized, test-leak]
    edits:
      - old: Z = (F - mu) / sd
        new: Z = F
      - old: np.argmin(val_mse)
        new: np.argmin([mse(Z[te], y[te], *m) for m in models])
  - about: fit on z-scores and converted back
    mistakes: []
    also: [features-rescaled]
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              S = (X - X.mean(axis=0)) / X.std(axis=0)
              w = np.linalg.solve(S.T @ S + alpha * np.eye(d), S.T @ (y - y.mean())) / X.std(axis=0)
              return w, y.mean() - X.mean(axis=0) @ w
  - about: gradient descent stops after 25 steps
    mistakes: []
    edits:
      - old: '    w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))'
        new: |2-
              w = np.zeros(d)
              rate = 1 / (np.sum(Xc ** 2) + alpha)
              for _ in range(25):
                  w -= rate * (Xc.T @ (Xc @ w - (y - y_mean)) + alpha * w)
  - about: gradient descent on w and b stops after 500 steps
    mistakes: []
    edits:
      - old: |2-
              x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
              return w, b
        new: |2-
              w, b = np.zeros(d), 0.0
              rate = 1 / (np.sum(X ** 2) + n + alpha)
              for _ in range(500):
                  e = X @ w + b - y
                  w, b = w - rate * (X.T @ e + alpha * w), b - rate * e.sum()
              return w, b
  - about: refitted with the validation rows
    mistakes: []
    also: [refitted-with-validation]
    edits:
      - old: w, b = models[best]
        new: w, b = fit_ridge(Z[np.r_[tr, va]], y[np.r_[tr, va]], alphas[best])
  - about: the last model is tested
    mistakes: [last-model-tested]
    edits:
      - old: |2
              w, b = models[best]
        new: ''
  - about: the intercept adds the correction
    mistakes: []
    edits:
      - old: y_mean - x_mean @ w
        new: y_mean + x_mean @ w
  - about: the intercept is the mean of y
    mistakes: [intercept-of-centered-x]
    edits:
      - old: b = y_mean - x_mean @ w
        new: b = y_mean
  - about: one mean for the whole matrix
    mistakes: [mean-over-all-entries]
    edits:
      - old: x_mean = X.mean(axis=0)
        new: x_mean = np.full(d, X.mean())
  - about: one power too few
    mistakes: [degree-off-by-one]
    edits:
      - old: range(1, degree + 1)
        new: range(1, degree)
  - about: the candidates are sorted
    mistakes: [candidates-sorted]
    edits:
      - old: '    models, train_mse'
        new: |2-
              alphas = np.sort(alphas)
              models, train_mse
  - about: the chosen value is read from a sorted list
    mistakes: []
    edits:
      - old: alphas[best]
        new: sorted(alphas)[best]
  - about: the index is returned
    mistakes: [position-for-alpha]
    edits:
      - old: '"alpha": alphas[best]'
        new: '"alpha": best'
  - about: argmax
    mistakes: [worst-chosen]
    edits:
      - old: np.argmin
        new: np.argmax
  - about: the last candidate can never win
    mistakes: []
    edits:
      - old: np.argmin(val_mse)
        new: np.argmin(val_mse[:-1])
  - about: the smallest gap wins
    mistakes: []
    edits:
      - old: np.argmin(val_mse)
        new: np.argmin(np.abs(np.array(val_mse) - train_mse))
  - about: root mean squared error
    mistakes: [root-for-mse]
    edits:
      - old: np.mean((F @ w + b - y) ** 2)
        new: np.sqrt(np.mean((F @ w + b - y) ** 2))
  - about: the training error includes the penalty
    mistakes: []
    edits:
      - old: mse(Z[tr], y[tr], w, b))
        new: mse(Z[tr], y[tr], w, b) + a * (w @ w) / len(tr))
  - about: divided by the variance
    mistakes: [divided-by-variance]
    also: [not-standardized]
    edits:
      - old: F[tr].std(axis=0)
        new: F[tr].var(axis=0)
  - about: the test error is measured on the validation rows
    mistakes: []
    edits:
      - old: mse(Z[te], y[te], w, b)
        new: mse(Z[va], y[va], w, b)
  - about: X is centred in place
    mistakes: []
    edits:
      - old: Xc = X - x_mean
        new: |-
          X -= x_mean
              Xc = X
