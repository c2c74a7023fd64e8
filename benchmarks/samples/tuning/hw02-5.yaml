# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def ridge_objective(theta, X, y, lam, penalize_intercept):
      total = 0
      for i in range(len(y)):
          total += (y[i] - np.dot(X[i], theta)) ** 2
      start = 0 if penalize_intercept else 1
      for j in range(start, len(theta)):
          total += lam * theta[j] ** 2
      return total

  def stationary_system(X, y, lam, penalize_intercept):
      d = X.shape[1]
      A = X.T.dot(X)
      for j in range(d):
          if j > 0 or penalize_intercept:
              A[j][j] += lam
      r = X.T.dot(y)
      return A, r

  def ridge_theta(X, y, lam, penalize_intercept):
      A, r = stationary_system(X, y, lam, penalize_intercept)
      return np.linalg.inv(A).dot(r)
samples:
- about: intercept added twice
  mistakes: []
  edits:
  - old: np.dot(X[i], theta))
    new: np.dot(X[i], theta) - theta[0])
- about: only the first feature
  mistakes: []
  edits:
  - old: np.dot(X[i], theta)
    new: theta[0] - theta[1] * X[i][1]
  - old: y[i] - theta
    new: y[i] - theta
- about: penalty added for each row
  mistakes: []
  edits:
  - old: total += lam * theta[j]
    new: total += len(y) * lam * theta[j]
  also:
  - alpha-scaled
- about: absolute errors
  mistakes: []
  edits:
  - old: (y[i] - np.dot(X[i], theta)) ** 2
    new: abs(y[i] - np.dot(X[i], theta))
- about: penalty inside the square
  mistakes: []
  edits:
  - old: lam * theta[j] ** 2
    new: (lam * theta[j]) ** 2
  also:
  - alpha-scaled
- about: flag compared with a string
  mistakes: []
  edits:
  - old: 0 if penalize_intercept else
    new: 0 if penalize_intercept == "True" else
  also:
  - intercept-never-penalized
- about: diagonal replaced
  mistakes: []
  edits:
  - old: A[j][j] += lam
    new: A[j][j] = lam
- about: diagonal multiplied
  mistakes: []
  edits:
  - old: A[j][j] += lam
    new: A[j][j] *= 1 + lam
- about: whole row gets lam
  mistakes: []
  edits:
  - old: A[j][j] += lam
    new: A[j] += lam
- about: X X transposed
  mistakes: []
  edits:
  - old: X.T.dot(X)
    new: X.dot(X.T)
- about: r is y
  mistakes: []
  edits:
  - old: r = X.T.dot(y)
    new: r = y
- about: lam on the right too
  mistakes: []
  edits:
  - old: r = X.T.dot(y)
    new: r = X.T.dot(y) + lam
- about: ones added again
  mistakes: []
  edits:
  - old: '    d = X.shape[1]'
    new: |2-
          X = np.c_[np.ones(len(X)), X]
          d = X.shape[1]
- about: r divided by A
  mistakes: []
  edits:
  - old: np.linalg.inv(A).dot(r)
    new: r / A
- about: r over the diagonal
  mistakes: []
  edits:
  - old: np.linalg.inv(A).dot(r)
    new: r / np.diag(A)
- about: returns lstsq whole
  mistakes: []
  edits:
  - old: np.linalg.inv(A).dot(r)
    new: np.linalg.lstsq(A, r, rcond=None)
- about: returns b and w
  mistakes: []
  edits:
  - old: return np.linalg.inv(A).dot(r)
    new: |-
      t = np.linalg.inv(A).dot(r)
          return t[0], t[1:]
- about: inverse forgotten
  mistakes: []
  edits:
  - old: np.linalg.inv(A).dot(r)
    new: A.dot(r)
- about: solve with one argument
  mistakes: []
  edits:
  - old: np.linalg.inv(A).dot(r)
    new: np.linalg.solve(A).dot(r)
