# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def ridge_objective(theta, X, y, lam, penalize_intercept):
      residual = y - X @ theta
      loss = np.sum(residual ** 2)
      shrunk = theta if penalize_intercept else theta[1:]
      return float(loss + lam * np.sum(shrunk ** 2))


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
      return np.linalg.solve(A, r)
samples:
  - about: the identity is left whole
    mistakes: [penalized-intercept]
    edits:
      - old: D[0, 0] = 0
        new: pass
  - about: the objective always penalises all of theta
    mistakes: [penalized-intercept]
    edits:
      - old: theta if penalize_intercept else theta[1:]
        new: theta
  - about: a comparison where an assignment was meant, in the solver only
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
              A, r = stationary_system(X, y, lam, penalize_intercept)
              return np.linalg.solve(A, r)
        new: |2-
              E = np.identity(X.shape[1])
              E[0, 0] == int(penalize_intercept)
              return np.linalg.inv(X.T @ X + lam * E) @ X.T @ y
  - about: the corner is always cleared
    mistakes: [intercept-never-penalized]
    edits:
      - old: 'if not penalize_intercept:'
        new: 'if True:'
  - about: the objective always skips the intercept
    mistakes: [intercept-never-penalized]
    edits:
      - old: theta if penalize_intercept else theta[1:]
        new: theta[1:]
  - about: the solver centres the data whatever the flag
    mistakes: [intercept-never-penalized]
    edits:
      - old: |2-
              A, r = stationary_system(X, y, lam, penalize_intercept)
              return np.linalg.solve(A, r)
        new: |2-
              Z = X[:, 1:] - X[:, 1:].mean(axis=0)
              w = np.linalg.solve(Z.T @ Z + lam * np.eye(Z.shape[1]), Z.T @ y)
              return np.r_[y.mean() - X[:, 1:].mean(axis=0) @ w, w]
  - about: the last entry is exempt everywhere
    mistakes: [wrong-entry-exempt]
    edits:
      - old: D[0, 0]
        new: D[-1, -1]
      - old: theta[1:]
        new: theta[:-1]
  - about: counting from one exempts the first weight
    mistakes: [wrong-entry-exempt]
    edits:
      - old: D[0, 0]
        new: D[1, 1]
  - about: the objective leaves out the last entry
    mistakes: [wrong-entry-exempt]
    edits:
      - old: theta[1:]
        new: theta[:-1]
  - about: the 2 is cancelled from the loss only
    mistakes: [alpha-scaled]
    edits:
      - old: lam * D
        new: 2 * lam * D
  - about: the system is that of the mean loss
    mistakes: [alpha-scaled]
    also: [mean-for-sum]
    edits:
      - old: X.T @ X +
        new: X.T @ X / n +
      - old: r = X.T @ y
        new: r = X.T @ y / n
  - about: augmented least squares without the square root
    mistakes: [alpha-scaled]
    edits:
      - old: |2-
              A, r = stationary_system(X, y, lam, penalize_intercept)
              return np.linalg.solve(A, r)
        new: |2-
              E = np.eye(X.shape[1])[0 if penalize_intercept else 1:]
              return np.linalg.lstsq(np.vstack([X, lam * E]), np.r_[y, np.zeros(len(E))], rcond=None)[0]
  - about: the objective averages the errors
    mistakes: [mean-for-sum]
    edits:
      - old: np.sum(residual ** 2)
        new: np.mean(residual ** 2)
  - about: the whole objective is divided by n
    mistakes: [mean-for-sum]
    edits:
      - old: float(loss + lam * np.sum(shrunk ** 2))
        new: float(loss + lam * np.sum(shrunk ** 2)) / len(y)
  - about: a whole identity and lam times n
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: D[0, 0] = 0
        new: pass
      - old: lam * D
        new: n * lam * D
  - about: a whole identity and lam times 2n
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: D[0, 0] = 0
        new: pass
      - old: lam * D
        new: 2 * n * lam * D
  - about: a whole identity and half of lam
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: D[0, 0] = 0
        new: pass
      - old: lam * D
        new: lam / 2 * D
  - about: a whole identity and lam squared
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: D[0, 0] = 0
        new: pass
      - old: lam * D
        new: lam ** 2 * D
  - about: a whole identity and lam times p + 1
    mistakes: [penalized-intercept, alpha-scaled]
    edits:
      - old: D[0, 0] = 0
        new: pass
      - old: lam * D
        new: (p + 1) * lam * D
  - about: never penalised, and lam times n
    mistakes: [intercept-never-penalized, alpha-scaled]
    edits:
      - old: 'if not penalize_intercept:'
        new: 'if True:'
      - old: lam * D
        new: n * lam * D
  - about: last entry exempt, and half of lam
    mistakes: [wrong-entry-exempt, alpha-scaled]
    edits:
      - old: D[0, 0]
        new: D[-1, -1]
      - old: lam * D
        new: 0.5 * lam * D
  - about: mean loss and all of theta in the objective
    mistakes: [mean-for-sum, penalized-intercept]
    edits:
      - old: np.sum(residual ** 2)
        new: np.mean(residual ** 2)
      - old: theta if penalize_intercept else theta[1:]
        new: theta
  - about: the flag is read backwards
    mistakes: [penalized-intercept, intercept-never-penalized]
    edits:
      - old: 'if not penalize_intercept:'
        new: 'if penalize_intercept:'
  - about: gradient descent stops after 60 steps
    mistakes: []
    edits:
      - old: return np.linalg.solve(A, r)
        new: |-
          theta = np.zeros(len(r))
              for _ in range(60):
                  theta = theta - (A @ theta - r) / np.trace(A)
              return theta
  - about: the penalty is the square of the sum
    mistakes: [wrong-penalty]
    edits:
      - old: np.sum(shrunk ** 2)
        new: np.sum(shrunk) ** 2
  - about: the penalty is the norm, not squared
    mistakes: [wrong-penalty]
    edits:
      - old: np.sum(shrunk ** 2)
        new: np.linalg.norm(shrunk)
  - about: the penalty is L1
    mistakes: [wrong-penalty]
    edits:
      - old: np.sum(shrunk ** 2)
        new: np.sum(np.abs(shrunk))
  - about: only one weight is penalised
    mistakes: []
    edits:
      - old: theta[1:]
        new: theta[1:2]
  - about: residuals broadcast to a matrix
    mistakes: [errors-broadcast]
    edits:
      - old: y - X @ theta
        new: y[:, None] - X @ theta
  - about: the loss is halved
    mistakes: [loss-halved]
    edits:
      - old: np.sum(residual ** 2)
        new: 0.5 * np.sum(residual ** 2)
  - about: the objective is rounded
    mistakes: []
    edits:
      - old: float(loss + lam * np.sum(shrunk ** 2))
        new: round(float(loss + lam * np.sum(shrunk ** 2)), 1)
  - about: the penalty matrix is all ones
    mistakes: []
    also: [alpha-added-everywhere]
    edits:
      - old: np.eye(p)
        new: np.ones((p, p))
  - about: an integer matrix truncates lam
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: lam * D
        new: (lam * D).astype(int)
  - about: the penalty is subtracted
    mistakes: [alpha-scaled]
    also: [alpha-scaled]
    edits:
      - old: X.T @ X + lam
        new: X.T @ X - lam
  - about: the right side has the wrong sign
    mistakes: []
    edits:
      - old: r = X.T @ y
        new: r = -X.T @ y
  - about: the 2 is kept on the left only
    mistakes: []
    edits:
      - old: A = X.T @ X + lam * D
        new: A = 2 * (X.T @ X + lam * D)
  - about: each row is scaled by itself
    mistakes: []
    edits:
      - old: return A, r
        new: return A / np.diag(A)[:, None], r / np.diag(A)
  - about: the intercept is returned last
    mistakes: [intercept-last]
    edits:
      - old: return np.linalg.solve(A, r)
        new: return np.roll(np.linalg.solve(A, r), -1)
  - about: a lam of zero is replaced by a default
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: '    n, p = X.shape'
        new: |2-
              n, p = X.shape
              lam = lam or 1.0
  - about: y is centred on the right side
    mistakes: []
    edits:
      - old: r = X.T @ y
        new: r = X.T @ (y - y.mean())
