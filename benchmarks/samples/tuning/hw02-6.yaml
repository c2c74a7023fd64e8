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
- about: "The objective uses the mean of the squared errors instead of their sum"
  mistakes: []
  also: [mean-for-sum]
  edits:
  - old: "np.sum(errors ** 2)"
    new: "np.mean(errors ** 2)"
- about: "With a free intercept only theta[1] is penalised, which is wrong for more than two columns"
  mistakes: []
  edits:
  - old: "np.sum(theta[1:] ** 2)"
    new: "theta[1] ** 2"
- about: "The flag is the wrong way round in the system: the intercept is freed when it should be penalised"
  mistakes: []
  also: [penalized-intercept, intercept-never-penalized]
  edits:
  - old: "if not penalize_intercept:"
    new: "if penalize_intercept:"
- about: "The identity has the size of the rows instead of the columns (ValueError)"
  mistakes: []
  edits:
  - old: "np.eye(p)"
    new: "np.eye(n)"
- about: "Keeps the derivative's factor 2 on the penalty but cancels it on the loss"
  mistakes: []
  also: [alpha-scaled]
  edits:
  - old: "X.T @ X + lam * D"
    new: "X.T @ X + 2 * lam * D"
- about: "Multiplies the inverse by r elementwise, so theta is a matrix"
  mistakes: []
  edits:
  - old: "np.linalg.solve(A, r)"
    new: "np.linalg.inv(A) * r"
- about: "Adds a column of ones although X already has one"
  mistakes: []
  edits:
  - old: "    n, p = X.shape\n"
    new: "    X = np.column_stack([np.ones(len(X)), X])\n    n, p = X.shape\n"
- about: "The penalty is the Euclidean norm, not its square"
  mistakes: []
  also: [wrong-penalty]
  edits:
  - old: "np.sum(theta ** 2)"
    new: "np.linalg.norm(theta)"
  - old: "np.sum(theta[1:] ** 2)"
    new: "np.linalg.norm(theta[1:])"
- about: "Forgets the transpose on the right-hand side (ValueError)"
  mistakes: []
  edits:
  - old: "r = X.T @ y"
    new: "r = X @ y"
- about: "Copies the example's scaling by dividing A by A[0, 0], then divides r by the new A[0, 0], which is 1"
  mistakes: []
  edits:
  - old: "    return A, r\n"
    new: "    A = A / A[0, 0]\n    r = r / A[0, 0]\n    return A, r\n"
