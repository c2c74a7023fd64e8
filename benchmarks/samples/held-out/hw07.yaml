# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def fit_ridge(X, y, alpha):
      # from hw04
      mx = np.mean(X, axis=0)
      my = np.mean(y)
      Xc = X - mx
      A = np.dot(Xc.T, Xc) + alpha * np.eye(len(mx))
      w = np.dot(np.linalg.inv(A), np.dot(Xc.T, y - my))
      b = my - np.dot(mx, w)
      return w, b


  def fit_mean_loss(X, y, alpha):
      return fit_ridge(X, y, alpha * len(y))


  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      n = len(y_train)

      def path(fit, coefs):
          ws, bs, errors = [], [], []
          for c in coefs:
              w, b = fit(X_train, y_train, c)
              pred = np.dot(X_val, w) + b
              ws.append(w)
              bs.append(b)
              errors.append(np.mean((y_val - pred) ** 2))
          return {
              "coefficients": list(coefs),
              "w": np.array(ws),
              "b": np.array(bs),
              "validation_mse": np.array(errors),
              "ranking": np.argsort(errors),
          }

      return {
          "sum": path(fit_ridge, lambdas),
          "mean": path(fit_mean_loss, lambdas / n),
          "broken": path(fit_mean_loss, lambdas),
      }
samples:
- about: fit_mean_loss divides alpha by n instead of multiplying
  mistakes: []
  also: [conversion-inverted]
  edits:
  - old: alpha * len(y)
    new: alpha / len(y)
- about: The mean path multiplies the candidates by n instead of dividing
  mistakes: []
  also: [conversion-inverted]
  edits:
  - old: lambdas / n
    new: lambdas * n
- about: ranking gives each candidate's rank instead of the indices in order of error
  mistakes: []
  also: [ranks-for-order]
  edits:
  - old: np.argsort(errors)
    new: '[sorted(errors).index(e) for e in errors]'
- about: The mean path reports the unconverted candidates as its coefficients
  mistakes: []
  edits:
  - old: list(coefs)
    new: list(lambdas)
- about: The mean path fits the converted coefficients with the sum loss
  mistakes: []
  also: [alpha-scaled]
  edits:
  - old: path(fit_mean_loss, lambdas / n)
    new: path(fit_ridge, lambdas / n)
- about: Multiplies w by X_val in the wrong order, which crashes unless X_val is square
  mistakes: []
  edits:
  - old: np.dot(X_val, w)
    new: np.dot(w, X_val)
- about: The validation predictions leave out the intercept
  mistakes: []
  also: [intercept-left-out]
  edits:
  - old: np.dot(X_val, w) + b
    new: np.dot(X_val, w)
- about: The mean of X is taken over all entries instead of per column, so len(mx) crashes
  mistakes: []
  edits:
  - old: np.mean(X, axis=0)
    new: np.mean(X)
