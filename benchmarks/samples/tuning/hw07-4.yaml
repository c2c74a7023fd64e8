# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def fit_sum(X, y, lam):
      xm = X.mean(axis=0)
      Xc = X - xm
      w = np.linalg.solve(Xc.T @ Xc + lam * np.eye(X.shape[1]), Xc.T @ (y - y.mean()))
      return w, y.mean() - xm @ w

  def fit_mean_loss(X, y, alpha):
      return fit_sum(X, y, alpha * len(y))

  def path(fit, coefs, X, y, X_val, y_val):
      ws = []
      bs = []
      mses = []
      for c in coefs:
          w, b = fit(X, y, c)
          ws.append(w)
          bs.append(b)
          mses.append(np.mean((X_val @ w + b - y_val) ** 2))
      return {"coefficients": coefs, "w": np.array(ws), "b": bs,
              "validation_mse": mses, "ranking": np.argsort(mses)}

  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      n = len(y_train)
      s = path(fit_sum, lambdas, X_train, y_train, X_val, y_val)
      m = path(fit_mean_loss, lambdas / n, X_train, y_train, X_val, y_val)
      br = path(fit_mean_loss, lambdas, X_train, y_train, X_val, y_val)
      return {"sum": s, "mean": m, "broken": br}
samples:
- about: divides the Gram matrix by n but not the right side
  mistakes: []
  edits:
  - old: '    return fit_sum(X, y, alpha * len(y))'
    new: "    xm = X.mean(axis=0)\n    Xc = X - xm\n    w = np.linalg.solve(Xc.T @ Xc / len(y) + alpha * np.eye(X.shape[1]), Xc.T @ (y - y.mean()))\n    return w, y.mean() - xm @ w"
- about: converted coefficient given to the sum fit
  mistakes: []
  edits:
  - old: path(fit_mean_loss, lambdas / n
    new: path(fit_sum, lambdas / n
  also:
  - alpha-scaled
- about: validation MSE includes the penalty
  mistakes: []
  edits:
  - old: '- y_val) ** 2))'
    new: '- y_val) ** 2) + c * np.sum(w ** 2))'
  also:
  - penalty-in-mse
- about: ranking lists candidates and not indices
  mistakes: []
  edits:
  - old: np.argsort(mses)
    new: coefs[np.argsort(mses)]
- about: X.size for n
  mistakes:
  - wrong-row-count
  edits:
  - old: n = len(y_train)
    new: n = X_train.size
- about: append indented outside the loop
  mistakes: []
  edits:
  - old: '        mses.append'
    new: '    mses.append'
- about: sorts the MSEs in place before ranking
  mistakes: []
  edits:
  - old: '    return {"coefficients"'
    new: "    mses.sort()\n    return {\"coefficients\""
- about: assigns what append returns
  mistakes: []
  edits:
  - old: ws.append(w)
    new: ws = ws.append(w)
- about: shape called
  mistakes: []
  edits:
  - old: n = len(y_train)
    new: n = X_train.shape(0)
- about: return forgotten in fit_mean_loss
  mistakes: []
  edits:
  - old: return fit_sum(X, y, alpha
    new: fit_sum(X, y, alpha
