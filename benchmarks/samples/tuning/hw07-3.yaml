# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def ridge(X, y, lam):
      xm = np.mean(X, axis=0)
      ym = np.mean(y)
      Xc = X - xm
      w = np.linalg.solve(Xc.T @ Xc + lam * np.eye(X.shape[1]), Xc.T @ (y - ym))
      return w, ym - xm @ w


  def fit_mean_loss(X, y, alpha):
      n = len(y)
      return ridge(X, y, alpha * n)


  def make_path(fit, coefs, X, y, X_val, y_val):
      ws = []
      bs = []
      mses = []
      for c in coefs:
          w, b = fit(X, y, c)
          ws.append(w)
          bs.append(b)
          pred = X_val @ w + b
          mses.append(np.mean((y_val - pred) ** 2))
      return {"coefficients": coefs, "w": ws, "b": bs, "validation_mse": mses, "ranking": np.argsort(mses)}


  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      alphas = lambdas / len(y_train)
      result = {}
      result["sum"] = make_path(ridge, lambdas, X_train, y_train, X_val, y_val)
      result["mean"] = make_path(fit_mean_loss, alphas, X_train, y_train, X_val, y_val)
      result["broken"] = make_path(fit_mean_loss, lambdas, X_train, y_train, X_val, y_val)
      return result
samples:
- about: Divides alpha by n inside the mean-loss fit
  mistakes: [conversion-inverted, alpha-scaled]
  edits:
  - {old: alpha * n, new: alpha / n}
- about: Fits the converted coefficients with the sum loss
  mistakes: []
  also: [alpha-scaled]
  edits:
  - {old: 'make_path(fit_mean_loss, alphas', new: 'make_path(ridge, alphas'}
- about: Adds the penalty to the validation error
  mistakes: []
  also: [penalty-in-mse]
  edits:
  - {old: np.mean((y_val - pred) ** 2), new: np.mean((y_val - pred) ** 2) + c * np.sum(w ** 2)}
- about: Centres the validation rows and adds b too
  mistakes: []
  edits:
  - {old: pred = X_val @ w + b, new: pred = (X_val - X.mean(axis=0)) @ w + b}
- about: Returns the sorted errors as the ranking
  mistakes: []
  edits:
  - {old: np.argsort(mses), new: sorted(mses)}
- about: Divides lambdas in place
  mistakes: []
  edits:
  - old: "    alphas = lambdas / len(y_train)\n"
    new: "    alphas = lambdas\n    alphas /= len(y_train)\n"
- about: Takes n from X.size
  mistakes: [wrong-row-count]
  edits:
  - {old: len(y_train), new: X_train.size}
- about: Returns from inside the loop
  mistakes: []
  edits:
  - {old: '    return {"coefficients"', new: '        return {"coefficients"'}
- about: Assigns the result of append
  mistakes: []
  edits:
  - {old: ws.append(w), new: ws = ws.append(w)}
- about: Divides a list by a number
  mistakes: []
  edits:
  - {old: lambdas / len, new: lambdas.tolist() / len}
- about: Loops over range of an array
  mistakes: []
  edits:
  - {old: for c in coefs, new: for c in range(coefs)}
- about: Takes the feature means along the wrong axis
  mistakes: []
  edits:
  - {old: 'np.mean(X, axis=0)', new: 'np.mean(X, axis=1)'}
