# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def ridge_objective(theta, X, y, lam, penalize_intercept):
      errors = y - X @ theta
      loss = np.sum(errors ** 2)
      if penalize_intercept:
          penalty = np.sum(theta ** 2)
      else:
          penalty = np.sum(theta[1:] ** 2)
      return float(loss + lam * penalty)


  def stationary_system(X, y, lam, penalize_intercept):
      n, p = X.shape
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
- about: The objective uses the mean of the squared errors instead of their sum
  mistakes: []
  also: [mean-for-sum]
  edits:
  - old: np.sum(errors ** 2)
    new: np.mean(errors ** 2)
- about: With a free intercept only theta[1] is penalised, which is wrong for more than two columns
  mistakes: []
  edits:
  - old: np.sum(theta[1:] ** 2)
    new: theta[1] ** 2
- about: The identity is sized by the number of rows, so adding it to X.T @ X crashes
  mistakes: []
  edits:
  - old: np.eye(p)
    new: np.eye(n)
- about: 'The flag is inverted in the system: the intercept is freed when it should be penalised'
  mistakes: []
  also: [penalized-intercept, intercept-never-penalized]
  edits:
  - old: 'if not penalize_intercept:'
    new: 'if penalize_intercept:'
- about: Keeps the factor 2 from the derivative of the loss but drops it from the penalty
  mistakes: []
  also: [alpha-scaled]
  edits:
  - old: "    A = X.T @ X + lam * D\n    r = X.T @ y"
    new: "    A = 2 * X.T @ X + lam * D\n    r = 2 * X.T @ y"
- about: Multiplies the inverse by r elementwise, so theta comes back as a matrix
  mistakes: []
  edits:
  - old: np.linalg.solve(A, r)
    new: np.linalg.inv(A) * r
- about: The penalty is the Euclidean norm of the parameters, not its square
  mistakes: []
  also: [wrong-penalty]
  edits:
  - old: np.sum(theta ** 2)
    new: np.linalg.norm(theta)
  - old: np.sum(theta[1:] ** 2)
    new: np.linalg.norm(theta[1:])
- about: Frees the intercept by setting theta[0] to zero in the caller's array, which changes the argument
  mistakes: []
  edits:
  - old: '        penalty = np.sum(theta[1:] ** 2)'
    new: "        weights = theta\n        weights[0] = 0\n        penalty = np.sum(weights ** 2)"
