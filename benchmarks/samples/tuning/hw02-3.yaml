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
- about: Uses the mean squared error in the objective
  mistakes: [mean-for-sum]
  edits:
  - {old: np.sum(errors ** 2), new: np.mean(errors ** 2)}
- about: Keeps the 2 from the derivative on the penalty only
  mistakes: [alpha-scaled]
  edits:
  - {old: lam * D, new: 2 * lam * D}
- about: Uses the textbook formula and ignores the flag
  mistakes: [penalized-intercept]
  edits:
  - old: "    if not penalize_intercept:\n        D[0, 0] = 0\n"
    new: ''
- about: Uses the norm of the weights, not its square
  mistakes: []
  also: [wrong-penalty]
  edits:
  - {old: np.sum(theta ** 2), new: np.linalg.norm(theta)}
  - {old: 'np.sum(theta[1:] ** 2)', new: 'np.linalg.norm(theta[1:])'}
- about: Squares the sum of the errors
  mistakes: []
  edits:
  - {old: np.sum(errors ** 2), new: np.sum(errors) ** 2}
- about: Penalises only theta[1], forgetting the colon
  mistakes: []
  edits:
  - {old: 'theta[1:]', new: 'theta[1]'}
- about: Has the flag the wrong way round in the system
  mistakes: []
  also: [penalized-intercept, intercept-never-penalized]
  edits:
  - {old: if not penalize_intercept, new: if penalize_intercept}
- about: Multiplies the inverse by r elementwise
  mistakes: []
  edits:
  - {old: 'np.linalg.solve(A, r)', new: np.linalg.inv(A) * r}
- about: Squares with ^
  mistakes: []
  edits:
  - {old: errors ** 2, new: errors ^ 2}
- about: Sizes the identity by the rows
  mistakes: []
  edits:
  - {old: 'X.shape[1]', new: 'X.shape[0]'}
- about: Uses * for the product of X and theta
  mistakes: []
  edits:
  - {old: X @ theta, new: X * theta}
- about: Leaves the flag out when calling its own function
  mistakes: []
  edits:
  - {old: 'A, r = stationary_system(X, y, lam, penalize_intercept)', new: 'A, r = stationary_system(X, y, lam)'}
