# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def ridge_objective(theta, X, y, lam, penalize_intercept):
      residuals = y - X @ theta
      loss = np.sum(residuals ** 2)
      penalised = theta if penalize_intercept else theta[1:]
      return float(loss + lam * np.sum(penalised ** 2))


  def stationary_system(X, y, lam, penalize_intercept):
      n, p = X.shape
      penalty = np.eye(p)
      if not penalize_intercept:
          penalty[0, 0] = 0
      A = X.T @ X + lam * penalty
      r = X.T @ y
      return A, r


  def ridge_theta(X, y, lam, penalize_intercept):
      A, r = stationary_system(X, y, lam, penalize_intercept)
      return np.linalg.solve(A, r)
samples:
  - about: the identity matrix covers the column of ones too
    mistakes: [penalized-intercept]
    edits:
      - old: "penalty[0, 0] = 0"
        new: "pass"
  - about: the objective always sums over all of theta
    mistakes: [penalized-intercept]
    edits:
      - old: "theta if penalize_intercept else theta[1:]"
        new: "theta"
  - about: the exemption is a comparison, and the objective ignores the flag
    mistakes: [penalized-intercept]
    edits:
      - old: "penalty[0, 0] = 0"
        new: "penalty[0, 0] == 0"
      - old: "theta if penalize_intercept else theta[1:]"
        new: "theta[0:]"
  - about: the solver has its own textbook formula
    mistakes: [penalized-intercept]
    edits:
      - old: "A, r = stationary_system(X, y, lam, penalize_intercept)"
        new: "A, r = X.T @ X + lam * np.eye(X.shape[1]), X.T @ y"
  - about: the corner is zeroed whatever the flag
    mistakes: [intercept-never-penalized]
    edits:
      - old: "if not penalize_intercept:"
        new: "if True:"
  - about: the objective always skips the first entry
    mistakes: [intercept-never-penalized]
    edits:
      - old: "theta if penalize_intercept else theta[1:]"
        new: "theta[1:]"
  - about: the solver always centres and recovers the intercept
    mistakes: [intercept-never-penalized]
    edits:
      - old: |2-
          A, r = stationary_system(X, y, lam, penalize_intercept)
              return np.linalg.solve(A, r)
        new: |2-
          mean = X[:, 1:].mean(axis=0)
              Z = X[:, 1:] - mean
              w = np.linalg.solve(Z.T @ Z + lam * np.eye(Z.shape[1]), Z.T @ y)
              return np.r_[y.mean() - mean @ w, w]
  - about: the last diagonal entry is exempt
    mistakes: [wrong-entry-exempt]
    edits:
      - old: "penalty[0, 0] = 0"
        new: "penalty[-1, -1] = 0"
  - about: the objective drops the last entry
    mistakes: [wrong-entry-exempt]
    edits:
      - old: "theta if penalize_intercept else theta[1:]"
        new: "theta if penalize_intercept else theta[:-1]"
  - about: the first entry is counted from one
    mistakes: [wrong-entry-exempt]
    edits:
      - old: "penalty[0, 0] = 0"
        new: "penalty[1, 1] = 0"
  - about: the 2 is cancelled from the loss but not from the penalty
    mistakes: [alpha-scaled]
    edits:
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X + 2 * lam * penalty"
  - about: the normal equations are averaged but lam is not
    mistakes: [alpha-scaled]
    edits:
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X / n + lam * penalty"
      - old: "r = X.T @ y"
        new: "r = X.T @ y / n"
  - about: the objective halves the penalty
    mistakes: [alpha-scaled]
    edits:
      - old: "loss + lam *"
        new: "loss + 0.5 * lam *"
  - about: lam is inside the square of the objective
    mistakes: [alpha-scaled]
    edits:
      - old: "lam * np.sum(penalised ** 2)"
        new: "np.sum((lam * penalised) ** 2)"
  - about: the objective uses the mean squared error
    mistakes: [mean-for-sum]
    edits:
      - old: "np.sum(residuals ** 2)"
        new: "np.mean(residuals ** 2)"
  - about: the dot product of the residuals is divided by the rows
    mistakes: [mean-for-sum]
    edits:
      - old: "np.sum(residuals ** 2)"
        new: "residuals @ residuals / len(y)"
  - about: the whole objective is divided by n
    mistakes: [mean-for-sum]
    edits:
      - old: "float(loss + lam * np.sum(penalised ** 2))"
        new: "float(loss + lam * np.sum(penalised ** 2)) / len(y)"
  - about: intercept penalised, with n times lam
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X + n * lam * np.eye(p)"
  - about: intercept penalised, with half of lam
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X + lam / 2 * np.eye(p)"
  - about: augmented rows without the square root, intercept included
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: |2-
          A, r = stationary_system(X, y, lam, penalize_intercept)
              return np.linalg.solve(A, r)
        new: |2-
          p = X.shape[1]
              return np.linalg.lstsq(np.vstack([X, lam * np.eye(p)]), np.r_[y, np.zeros(p)], rcond=None)[0]
  - about: intercept never penalised, with 2n times lam
    mistakes: [intercept-never-penalized, alpha-scaled]
    edits:
      - old: "if not penalize_intercept:"
        new: "if True:"
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X + 2 * n * lam * penalty"
  - about: the last entry exempt, with lam times p
    mistakes: [wrong-entry-exempt, alpha-scaled]
    edits:
      - old: "penalty[0, 0] = 0"
        new: "penalty[-1, -1] = 0"
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X + p * lam * penalty"
  - about: the column of ones is dropped, with n times lam
    mistakes: [no-intercept, alpha-scaled]
    edits:
      - old: |2-
          A, r = stationary_system(X, y, lam, penalize_intercept)
              return np.linalg.solve(A, r)
        new: |2-
          Z = X[:, 1:]
              w = np.linalg.solve(Z.T @ Z + len(y) * lam * np.eye(Z.shape[1]), Z.T @ y)
              return np.r_[0.0, w]
  - about: the solver standardises the features and halves lam
    mistakes: [standardized-weights, alpha-scaled]
    edits:
      - old: "A, r = stationary_system(X, y, lam, penalize_intercept)"
        new: |2-
          Z = X.copy()
              Z[:, 1:] = (X[:, 1:] - X[:, 1:].mean(axis=0)) / X[:, 1:].std(axis=0)
              A, r = stationary_system(Z, y, lam / 2, penalize_intercept)
  - about: a mean loss with every entry penalised in the objective
    mistakes: [mean-for-sum, penalized-intercept]
    edits:
      - old: "np.sum(residuals ** 2)"
        new: "np.mean(residuals ** 2)"
      - old: "theta if penalize_intercept else theta[1:]"
        new: "theta"
  - about: gradient descent stops after 200 steps
    mistakes: []
    edits:
      - old: "return np.linalg.solve(A, r)"
        new: |2-
          theta = np.zeros(len(r))
              for _ in range(200):
                  theta = theta - (A @ theta - r) / np.trace(A)
              return theta
  - about: lam is added to every entry of A
    mistakes: [alpha-added-everywhere]
    edits:
      - old: "penalty = np.eye(p)"
        new: "penalty = np.ones((p, p))"
  - about: the penalty is the square of the sum
    mistakes: [wrong-penalty]
    edits:
      - old: "np.sum(penalised ** 2)"
        new: "np.sum(penalised) ** 2"
  - about: the penalty is the norm, not its square
    mistakes: [wrong-penalty]
    edits:
      - old: "np.sum(penalised ** 2)"
        new: "np.linalg.norm(penalised)"
  - about: only the first slope is penalised in the objective
    mistakes: []
    edits:
      - old: "theta if penalize_intercept else theta[1:]"
        new: "theta if penalize_intercept else theta[1:2]"
  - about: the residuals broadcast to a square
    mistakes: [errors-broadcast]
    edits:
      - old: "y - X @ theta"
        new: "y.reshape(-1, 1) - X @ theta"
  - about: the objective halves the loss
    mistakes: [loss-halved]
    edits:
      - old: "np.sum(residuals ** 2)"
        new: "0.5 * np.sum(residuals ** 2)"
  - about: the objective is rounded to two decimals
    mistakes: []
    edits:
      - old: "float(loss + lam * np.sum(penalised ** 2))"
        new: "round(float(loss + lam * np.sum(penalised ** 2)), 2)"
  - about: the flag is inverted in the system
    also: [intercept-never-penalized, penalized-intercept]
    mistakes: []
    edits:
      - old: "if not penalize_intercept:"
        new: "if penalize_intercept:"
  - about: the penalty is subtracted
    mistakes: [alpha-scaled]
    edits:
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X - lam * penalty"
  - about: the penalty matrix has integer entries
    also: [alpha-scaled]
    mistakes: []
    edits:
      - old: "A = X.T @ X + lam * penalty"
        new: "A = X.T @ X + np.diag(np.full(p, lam, dtype=int)) * penalty"
  - about: each equation is scaled by its own diagonal entry
    mistakes: []
    edits:
      - old: "return A, r"
        new: "return A / np.diag(A)[:, None], r / np.diag(A)"
  - about: the right-hand side has the wrong sign
    mistakes: []
    edits:
      - old: "r = X.T @ y"
        new: "r = -X.T @ y"
  - about: the intercept is returned last
    mistakes: [intercept-last]
    edits:
      - old: "return np.linalg.solve(A, r)"
        new: "return np.roll(np.linalg.solve(A, r), -1)"
  - about: a lam of zero falls back on a default
    also: [alpha-scaled]
    mistakes: []
    edits:
      - old: "A, r = stationary_system(X, y, lam, penalize_intercept)"
        new: "A, r = stationary_system(X, y, lam or 1.0, penalize_intercept)"
