# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def fit_ridge(X, y, lam):
      # from hw04
      xm = np.mean(X, axis=0)
      ym = np.mean(y)
      Xc = X - xm
      A = Xc.T @ Xc + lam * np.eye(X.shape[1])
      w = np.linalg.inv(A) @ Xc.T @ (y - ym)
      return w, ym - np.dot(xm, w)


  def fit_mean_loss(X, y, alpha):
      return fit_ridge(X, y, alpha * X.shape[0])


  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      n = len(y_train)
      k = len(lambdas)
      d = X_train.shape[1]

      def path(fit, coefs):
          W = np.zeros((k, d))
          B = np.zeros(k)
          errors = np.zeros(k)
          for i in range(k):
              w, b = fit(X_train, y_train, coefs[i])
              W[i] = w
              B[i] = b
              errors[i] = np.mean((y_val - (X_val @ w + b)) ** 2)
          return {"coefficients": coefs, "w": W, "b": B,
                  "validation_mse": errors, "ranking": np.argsort(errors)}

      paths = {}
      paths["sum"] = path(fit_ridge, lambdas)
      paths["mean"] = path(fit_mean_loss, lambdas / n)
      paths["broken"] = path(fit_mean_loss, lambdas)
      return paths
samples:
- about: "fit_mean_loss divides alpha by n instead of multiplying"
  mistakes: []
  also: [conversion-inverted]
  edits:
  - old: "alpha * X.shape[0]"
    new: "alpha / X.shape[0]"
- about: "The mean path multiplies the candidates by n instead of dividing"
  mistakes: []
  also: [conversion-inverted]
  edits:
  - old: "lambdas / n"
    new: "lambdas * n"
- about: "The mean path is fitted correctly but reports the unconverted candidates"
  mistakes: []
  edits:
  - old: "\"coefficients\": coefs"
    new: "\"coefficients\": lambdas"
- about: "The ranking gives each candidate's rank instead of the indices in order"
  mistakes: []
  also: [ranks-for-order]
  edits:
  - old: "np.argsort(errors)"
    new: "np.argsort(np.argsort(errors))"
- about: "The broken path uses the sum loss, so it is a copy of the sum path"
  mistakes: []
  also: [control-not-broken]
  edits:
  - old: "path(fit_mean_loss, lambdas)"
    new: "path(fit_ridge, lambdas)"
- about: "Missing brackets add the intercept to the residual instead of subtracting it"
  mistakes: []
  edits:
  - old: "(y_val - (X_val @ w + b))"
    new: "(y_val - X_val @ w + b)"
- about: "Passes the shape to np.zeros as two arguments (TypeError)"
  mistakes: []
  edits:
  - old: "np.zeros((k, d))"
    new: "np.zeros(k, d)"
- about: "Takes one mean over all of X instead of one per column, which makes the intercept a vector"
  mistakes: []
  edits:
  - old: "np.mean(X, axis=0)"
    new: "np.mean(X)"
- about: "The sum path is fitted with the mean loss too"
  mistakes: []
  also: [alpha-scaled]
  edits:
  - old: "path(fit_ridge, lambdas)"
    new: "path(fit_mean_loss, lambdas)"
- about: "Calls fit_ridge from hw04 without copying or importing it (NameError)"
  mistakes: []
  edits:
  - old: "def fit_ridge(X, y, lam):\n    # from hw04\n    xm = np.mean(X, axis=0)\n    ym = np.mean(y)\n    Xc = X - xm\n    A = Xc.T @ Xc + lam * np.eye(X.shape[1])\n    w = np.linalg.inv(A) @ Xc.T @ (y - ym)\n    return w, ym - np.dot(xm, w)\n\n\n"
    new: ""
