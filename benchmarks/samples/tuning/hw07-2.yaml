# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def fit_sum_loss(X, y, lam):
      centre = np.mean(X, axis=0)
      Xc, yc = X - centre, y - np.mean(y)
      w = np.linalg.inv(Xc.T.dot(Xc) + lam * np.identity(X.shape[1])).dot(Xc.T.dot(yc))
      return w, np.mean(y) - centre.dot(w)


  def fit_mean_loss(X, y, alpha):
      return fit_sum_loss(X, y, alpha * len(y))


  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      n = len(y_train)

      def path(fit, coefs):
          ws, bs, errors = [], [], []
          for c in coefs:
              w, b = fit(X_train, y_train, c)
              ws.append(w)
              bs.append(b)
              errors.append(np.mean((y_val - X_val.dot(w) - b) ** 2))
          order = np.argsort(errors)
          return {"coefficients": list(coefs), "w": np.array(ws), "b": bs,
                  "validation_mse": errors, "ranking": order}

      return {
          "sum": path(fit_sum_loss, lambdas),
          "mean": path(fit_mean_loss, lambdas / n),
          "broken": path(fit_mean_loss, lambdas),
      }
samples:
  - about: training and validation rows are counted together
    mistakes: [wrong-row-count]
    also: [alpha-scaled]
    edits:
      - old: n = len(y_train)
        new: n = len(y_train) + len(y_val)
  - about: the validation rows are counted
    mistakes: [wrong-row-count]
    also: [alpha-scaled]
    edits:
      - old: lambdas / n
        new: lambdas / X_val.shape[0]
  - about: the size of the fixed data set is typed in
    mistakes: [wrong-row-count]
    also: [alpha-scaled]
    edits:
      - old: n = len(y_train)
        new: n = 24
  - about: the candidates are multiplied by n
    mistakes: [conversion-inverted]
    also: [alpha-scaled]
    edits:
      - old: lambdas / n
        new: lambdas * n
  - about: the mean loss divides alpha by n
    mistakes: [conversion-inverted]
    also: [alpha-scaled]
    edits:
      - old: alpha * len(y)
        new: alpha / len(y)
  - about: the control uses the sum loss
    mistakes: [control-not-broken]
    also: [alpha-scaled]
    edits:
      - old: '"broken": path(fit_mean_loss, lambdas)'
        new: '"broken": path(fit_sum_loss, lambdas)'
  - about: the control is converted too
    mistakes: [control-not-broken]
    also: [alpha-scaled]
    edits:
      - old: '"broken": path(fit_mean_loss, lambdas)'
        new: '"broken": path(fit_mean_loss, [c / n for c in lambdas])'
  - about: argsort twice
    mistakes: [ranks-for-order]
    edits:
      - old: np.argsort(errors)
        new: np.argsort(np.argsort(errors))
  - about: each error's place in the sorted list
    mistakes: [ranks-for-order]
    edits:
      - old: np.argsort(errors)
        new: '[sorted(errors).index(e) for e in errors]'
  - about: the mean loss is plain ridge
    mistakes: [alpha-scaled]
    also: [coefficient-copied, control-not-broken]
    edits:
      - old: alpha * len(y)
        new: alpha
  - about: the loss is halved
    mistakes: [alpha-scaled]
    edits:
      - old: alpha * len(y)
        new: 2 * alpha * len(y)
  - about: np.cov divides by n - 1
    mistakes: [alpha-scaled]
    also: [wrong-row-count, sample-variance]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: |2-
              C = np.cov(np.c_[X, y].T)
              w = np.linalg.solve(C[:-1, :-1] + alpha * np.eye(X.shape[1]), C[:-1, -1])
              return w, y.mean() - X.mean(axis=0) @ w
  - about: intercept penalised, alpha times n
    mistakes: [alpha-scaled]
    also: [penalized-intercept]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: |2-
              B = np.c_[np.ones(len(y)), X]
              t = np.linalg.solve(B.T @ B + alpha * len(y) ** 2 * np.eye(B.shape[1]), B.T @ y)
              return t[1:], t[0]
  - about: intercept penalised, half of alpha
    mistakes: [alpha-scaled]
    also: [penalized-intercept]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: |2-
              B = np.c_[np.ones(len(y)), X]
              t = np.linalg.solve(B.T @ B + alpha * len(y) / 2 * np.eye(B.shape[1]), B.T @ y)
              return t[1:], t[0]
  - about: intercept penalised, alpha squared
    mistakes: [alpha-scaled]
    also: [penalized-intercept]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: |2-
              B = np.c_[np.ones(len(y)), X]
              t = np.linalg.solve(B.T @ B + alpha ** 2 * len(y) * np.eye(B.shape[1]), B.T @ y)
              return t[1:], t[0]
  - about: no intercept, twice alpha
    mistakes: [alpha-scaled]
    also: [no-intercept]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: '    return np.linalg.solve(X.T @ X / len(y) + 2 * alpha * np.eye(X.shape[1]), X.T @ y / len(y)), 0.0'
  - about: standardised weights, 0.7 of alpha
    mistakes: [alpha-scaled]
    also: [standardized-weights]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: '    return fit_sum_loss((X - X.mean(axis=0)) / X.std(axis=0), y, 0.7 * alpha * len(y))'
  - about: all rows counted, and ranks
    mistakes: [wrong-row-count, ranks-for-order]
    also: [alpha-scaled]
    edits:
      - old: n = len(y_train)
        new: n = len(y_train) + len(y_val)
      - old: np.argsort(errors)
        new: np.argsort(np.argsort(errors))
  - about: inverted, and a control on the sum loss
    mistakes: [conversion-inverted, control-not-broken]
    also: [alpha-scaled]
    edits:
      - old: lambdas / n
        new: lambdas * n
      - old: '"broken": path(fit_mean_loss, lambdas)'
        new: '"broken": path(fit_sum_loss, lambdas)'
  - about: a control on the sum loss, and ranks
    mistakes: [control-not-broken, ranks-for-order]
    also: [alpha-scaled]
    edits:
      - old: '"broken": path(fit_mean_loss, lambdas)'
        new: '"broken": path(fit_sum_loss, lambdas)'
      - old: np.argsort(errors)
        new: np.argsort(np.argsort(errors))
  - about: the mean loss penalises the intercept
    mistakes: []
    also: [penalized-intercept]
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: |2-
              B = np.c_[np.ones(len(y)), X]
              t = np.linalg.solve(B.T @ B / len(y) + alpha * np.eye(B.shape[1]), B.T @ y / len(y))
              return t[1:], t[0]
  - about: gradient descent stops after 100 steps
    mistakes: []
    edits:
      - old: '    return fit_sum_loss(X, y, alpha * len(y))'
        new: |2-
              w, b = np.zeros(X.shape[1]), 0.0
              rate = 0.5 / (np.sum(X ** 2) / len(y) + 1 + alpha)
              for _ in range(100):
                  e = X @ w + b - y
                  w, b = w - rate * (X.T @ e / len(y) + alpha * w), b - rate * e.mean()
              return w, b
  - about: the ranking is reversed
    mistakes: []
    edits:
      - old: np.argsort(errors)
        new: np.argsort(errors)[::-1]
  - about: the ranking counts from one
    mistakes: []
    edits:
      - old: np.argsort(errors)
        new: np.argsort(errors) + 1
  - about: the ranking is of the coefficients
    mistakes: []
    edits:
      - old: np.argsort(errors)
        new: np.argsort(coefs)
  - about: the errors are sorted in place afterwards
    mistakes: []
    edits:
      - old: order = np.argsort(errors)
        new: |-
          order = np.argsort(errors)
                  errors.sort()
  - about: the fits follow the sorted candidates
    mistakes: []
    edits:
      - old: 'for c in coefs:'
        new: 'for c in sorted(coefs):'
  - about: every path reports the candidates
    mistakes: []
    also: [coefficient-copied]
    edits:
      - old: list(coefs)
        new: list(lambdas)
  - about: w is transposed
    mistakes: []
    edits:
      - old: np.array(ws)
        new: np.array(ws).T
  - about: w is stacked by columns and reshaped
    mistakes: []
    edits:
      - old: np.array(ws)
        new: np.column_stack(ws).reshape(len(ws), -1)
  - about: the sign of b in the errors
    mistakes: []
    edits:
      - old: X_val.dot(w) - b
        new: X_val.dot(w) + b
  - about: the error is measured on the training rows
    mistakes: [measured-on-train]
    also: [chosen-on-train]
    edits:
      - old: y_val - X_val.dot(w)
        new: y_train - X_train.dot(w)
  - about: the error includes the penalty
    mistakes: [penalty-in-mse]
    edits:
      - old: '- b) ** 2))'
        new: '- b) ** 2) + c * w.dot(w))'
  - about: the squared errors are divided by the training count
    mistakes: []
    also: [wrong-row-count]
    edits:
      - old: np.mean((y_val - X_val.dot(w) - b) ** 2)
        new: np.sum((y_val - X_val.dot(w) - b) ** 2) / n
  - about: floor division of the candidates
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: lambdas / n
        new: lambdas // n
  - about: the median of y in the intercept
    mistakes: []
    edits:
      - old: return w, np.mean(y)
        new: return w, np.median(y)
  - about: the identity is two by two
    mistakes: []
    edits:
      - old: np.identity(X.shape[1])
        new: np.identity(2)
  - about: the intercepts are inserted at the front
    mistakes: []
    edits:
      - old: bs.append(b)
        new: bs.insert(0, b)
