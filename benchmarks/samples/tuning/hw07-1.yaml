# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def fit_mean_loss(X, y, alpha):
      n, d = X.shape
      x_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - x_mean
      A = Xc.T @ Xc + n * alpha * np.eye(d)
      w = np.linalg.solve(A, Xc.T @ (y - y_mean))
      b = y_mean - x_mean @ w
      return w, b


  def fit_ridge(X, y, lam):
      design = np.column_stack([np.ones(len(y)), X])
      penalty = lam * np.eye(design.shape[1])
      penalty[0, 0] = 0
      params = np.linalg.solve(design.T @ design + penalty, design.T @ y)
      return params[1:], params[0]


  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      rows = len(y_train)

      def path(fit, coefficients):
          ws, bs, errors = [], [], []
          for c in coefficients:
              w, b = fit(X_train, y_train, c)
              ws.append(w)
              bs.append(b)
              errors.append(np.mean((X_val @ w + b - y_val) ** 2))
          return {
              "coefficients": list(coefficients),
              "w": np.array(ws),
              "b": bs,
              "validation_mse": errors,
              "ranking": np.argsort(errors),
          }

      return {
          "sum": path(fit_ridge, lambdas),
          "mean": path(fit_mean_loss, lambdas / rows),
          "broken": path(fit_mean_loss, lambdas),
      }
samples:
  - about: n counts training and validation rows
    mistakes: [wrong-row-count]
    edits:
      - old: "rows = len(y_train)"
        new: "rows = len(y_train) + len(y_val)"
  - about: n is the number of validation rows
    mistakes: [wrong-row-count]
    edits:
      - old: "rows = len(y_train)"
        new: "rows = X_val.shape[0]"
  - about: n is written in as 16
    mistakes: [wrong-row-count]
    edits:
      - old: "rows = len(y_train)"
        new: "rows = 16"
  - about: the candidates are multiplied by n
    mistakes: [conversion-inverted]
    edits:
      - old: "lambdas / rows"
        new: "lambdas * rows"
  - about: the fit divides alpha by n
    mistakes: [conversion-inverted, alpha-scaled]
    edits:
      - old: "n * alpha * np.eye(d)"
        new: "alpha / n * np.eye(d)"
  - about: the control is converted too
    mistakes: [control-not-broken]
    edits:
      - old: "path(fit_mean_loss, lambdas)"
        new: "path(fit_mean_loss, lambdas / len(X_train))"
  - about: the control uses the sum loss
    mistakes: [control-not-broken]
    edits:
      - old: "path(fit_mean_loss, lambdas)"
        new: "path(fit_ridge, lambdas)"
  - about: a double argsort gives each candidate's rank
    mistakes: [ranks-for-order]
    edits:
      - old: "np.argsort(errors)"
        new: "np.argsort(np.argsort(errors))"
  - about: each error is looked up in the sorted list
    mistakes: [ranks-for-order]
    edits:
      - old: "np.argsort(errors)"
        new: "[sorted(errors).index(e) for e in errors]"
  - about: ranks counted from one
    mistakes: [ranks-for-order]
    edits:
      - old: "np.argsort(errors)"
        new: "[sum(other <= e for other in errors) for e in errors]"
  - about: the mean-loss fit is plain ridge
    mistakes: [alpha-scaled]
    edits:
      - old: "n * alpha * np.eye(d)"
        new: "alpha * np.eye(d)"
  - about: the mean-loss fit is for the half mean
    mistakes: [alpha-scaled]
    edits:
      - old: "n * alpha * np.eye(d)"
        new: "2 * n * alpha * np.eye(d)"
  - about: the covariance matrix divides by n - 1
    mistakes: [alpha-scaled]
    edits:
      - old: "n * alpha * np.eye(d)"
        new: "(n - 1) * alpha * np.eye(d)"
  - about: the sum path halves its penalty
    mistakes: [alpha-scaled]
    edits:
      - old: "penalty = lam *"
        new: "penalty = lam / 2 *"
  - about: the intercept is penalised in both fits
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + n * alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
      - old: "penalty[0, 0] = 0"
        new: "pass"
  - about: intercept penalised, with alpha not multiplied by n
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
  - about: intercept penalised, with 2n times alpha
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          Z = np.column_stack([np.ones(n), X])
              theta = np.linalg.solve(Z.T @ Z + 2 * n * alpha * np.eye(d + 1), Z.T @ y)
              w, b = theta[1:], theta[0]
  - about: no intercept, with half the strength
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w = np.linalg.solve(X.T @ X + n * alpha / 2 * np.eye(d), X.T @ y)
              b = 0.0
  - about: no intercept, with alpha squared
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w = np.linalg.solve(X.T @ X + n * alpha ** 2 * np.eye(d), X.T @ y)
              b = 0.0
  - about: standardised weights, with alpha not multiplied by n
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          sd = X.std(axis=0)
              Z = (X - X.mean(axis=0)) / sd
              w = np.linalg.solve(Z.T @ Z + alpha * np.eye(d), Z.T @ (y - y.mean()))
              b = y.mean()
  - about: standardised and converted back, with three times the strength
    also: [features-rescaled]
    mistakes: [alpha-scaled]
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          sd = X.std(axis=0)
              Z = (X - X.mean(axis=0)) / sd
              w = np.linalg.solve(Z.T @ Z + 3 * n * alpha * np.eye(d), Z.T @ (y - y.mean())) / sd
              b = y.mean() - X.mean(axis=0) @ w
  - about: gradient descent stops after 300 steps
    mistakes: []
    edits:
      - old: |2-
          x_mean = X.mean(axis=0)
              y_mean = y.mean()
              Xc = X - x_mean
              A = Xc.T @ Xc + n * alpha * np.eye(d)
              w = np.linalg.solve(A, Xc.T @ (y - y_mean))
              b = y_mean - x_mean @ w
        new: |2-
          w, b = np.zeros(d), 0.0
              step = 1 / (np.sum(X ** 2) + n + n * alpha)
              for _ in range(300):
                  error = X @ w + b - y
                  w = w - step * (X.T @ error + n * alpha * w)
                  b = b - step * error.sum()
  - about: all rows counted, and ranks for the order
    mistakes: [wrong-row-count, ranks-for-order]
    edits:
      - old: "rows = len(y_train)"
        new: "rows = len(y_train) + len(y_val)"
      - old: "np.argsort(errors)"
        new: "np.argsort(errors).argsort()"
  - about: an inverted conversion, and a sum-loss control
    mistakes: [conversion-inverted, control-not-broken]
    edits:
      - old: "lambdas / rows"
        new: "lambdas * rows"
      - old: "path(fit_mean_loss, lambdas)"
        new: "path(fit_ridge, lambdas)"
  - about: the mean path is left unconverted
    mistakes: [coefficient-copied]
    edits:
      - old: "lambdas / rows"
        new: "lambdas"
  - about: the ranking runs from worst to best
    mistakes: []
    edits:
      - old: "np.argsort(errors)"
        new: "np.argsort(errors)[::-1]"
  - about: the ranking counts from one
    mistakes: []
    edits:
      - old: "np.argsort(errors)"
        new: "np.argsort(errors) + 1"
  - about: the ranking sorts the coefficients
    mistakes: []
    edits:
      - old: "np.argsort(errors)"
        new: "np.argsort(coefficients)"
  - about: the ranking uses errors rounded to two decimals
    mistakes: []
    edits:
      - old: "np.argsort(errors)"
        new: 'np.argsort(np.round(errors, 2), kind="stable")'
  - about: the candidates are sorted
    mistakes: [candidates-sorted]
    edits:
      - old: "rows = len(y_train)"
        new: "rows, lambdas = len(y_train), np.sort(lambdas)"
  - about: every path reports the original candidates
    mistakes: []
    edits:
      - old: "list(coefficients)"
        new: "list(lambdas)"
  - about: the weights have a column for each candidate
    mistakes: []
    edits:
      - old: "np.array(ws)"
        new: "np.array(ws).T"
  - about: the validation error includes the penalty
    mistakes: [penalty-in-mse]
    edits:
      - old: "- y_val) ** 2))"
        new: "- y_val) ** 2) + c * w @ w)"
  - about: the validation error divides by the training rows
    mistakes: []
    edits:
      - old: "np.mean((X_val @ w + b - y_val) ** 2)"
        new: "np.sum((X_val @ w + b - y_val) ** 2) / rows"
  - about: the predictions leave out the intercept
    mistakes: [intercept-left-out]
    edits:
      - old: "X_val @ w + b"
        new: "X_val @ w"
  - about: the conversion uses floor division
    mistakes: []
    edits:
      - old: "lambdas / rows"
        new: "lambdas // rows"
  - about: the intercept is the mean of y
    mistakes: [intercept-of-centered-x]
    edits:
      - old: "b = y_mean - x_mean @ w"
        new: "b = y_mean"
  - about: only the Gram matrix is averaged
    mistakes: []
    edits:
      - old: "Xc.T @ Xc + n * alpha * np.eye(d)"
        new: "Xc.T @ Xc / n + alpha * np.eye(d)"
