# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def ridge_objective(theta, X, y, lam, penalize_intercept):
      errors = y - X @ theta
      sse = np.sum(errors ** 2)
      if penalize_intercept:
          penalty = np.sum(theta ** 2)
      else:
          penalty = np.sum(theta[1:] ** 2)
      return float(sse + lam * penalty)

  def stationary_system(X, y, lam, penalize_intercept):
      p = X.shape[1]
      D = np.eye(p)
      if not penalize_intercept:
          D[0, 0] = 0
      A = X.T @ X + lam * D
      r = X.T @ y
      return A, r

  def ridge_theta(X, y, lam, penalize_intercept):
      A, r = stationary_system(X, y, lam, penalize_intercept)
      theta = np.linalg.solve(A, r)
      return theta
samples:
- about: factor 2 kept on the penalty only
  mistakes:
  - alpha-scaled
  edits:
  - old: lam * D
    new: 2 * lam * D
- about: penalty has the wrong sign in the system
  mistakes: []
  edits:
  - old: X + lam * D
    new: X - lam * D
  also:
  - alpha-scaled
- about: penalty is the norm, not its square
  mistakes: []
  edits:
  - old: np.sum(theta ** 2)
    new: np.linalg.norm(theta)
  - old: np.sum(theta[1:] ** 2)
    new: np.linalg.norm(theta[1:])
  also:
  - wrong-penalty
- about: only the first slope is penalised
  mistakes: []
  edits:
  - old: np.sum(theta[1:] ** 2)
    new: theta[1] ** 2
- about: squares the sum of errors
  mistakes: []
  edits:
  - old: np.sum(errors ** 2)
    new: np.sum(errors) ** 2
- about: multiplies by the inverse elementwise
  mistakes: []
  edits:
  - old: np.linalg.solve(A, r)
    new: np.linalg.inv(A) * r
- about: == in place of assignment
  mistakes:
  - penalized-intercept
  edits:
  - old: D[0, 0] = 0
    new: D[0, 0] == 0
- about: caret for a power
  mistakes: []
  edits:
  - old: errors ** 2
    new: errors ^ 2
- about: identity sized by rows
  mistakes: []
  edits:
  - old: X.shape[1]
    new: len(X)
- about: forgets to pass the flag on
  mistakes: []
  edits:
  - old: A, r = stationary_system(X, y, lam, penalize_intercept)
    new: A, r = stationary_system(X, y, lam)
