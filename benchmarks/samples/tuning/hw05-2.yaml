# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def ridge(X, y, alpha, free_intercept=True):
      B = np.hstack([X, np.ones((len(X), 1))])
      penalty = np.full(B.shape[1], float(alpha))
      if free_intercept:
          penalty[-1] = 0.0
      theta = np.linalg.solve(B.T @ B + np.diag(penalty), B.T @ y)
      return theta[:-1], theta[-1]


  def summary(model, X, y):
      w, b = model
      pred = X @ w + b
      return dict(w=w, b=b, weight_norm=np.linalg.norm(w), predictions=pred, test_mse=np.mean((pred - y) ** 2))


  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      plain = ridge(X_train, y_train, alpha)
      scaled = ridge(X_train * scale, y_train, alpha)
      wrong = ridge(X_train, y_train, alpha, False)
      out = {}
      out["original"] = summary(plain, X_test, y_test)
      out["rescaled"] = summary(scaled, X_test * scale, y_test)
      out["penalized_intercept"] = summary(wrong, X_test, y_test)
      return out


  def rescaled_alpha(alpha, scale):
      return alpha * scale ** 2
samples:
  - about: the test rows keep their old units
    mistakes: [test-not-rescaled]
    edits:
      - old: X_test * scale
        new: X_test
  - about: the scaled test matrix is made and never used
    mistakes: [test-not-rescaled]
    edits:
      - old: '    out["rescaled"] = summary(scaled, X_test * scale, y_test)'
        new: |2-
              X_new = scale * X_test
              out["rescaled"] = summary(scaled, X_test[:len(X_new)], y_test)
  - about: the third model keeps the rescaled features
    mistakes: [two-factors-changed]
    edits:
      - old: ridge(X_train, y_train, alpha, False)
        new: ridge(X_train * scale, y_train, alpha, False)
      - old: summary(wrong, X_test,
        new: summary(wrong, scale * X_test,
  - about: the rescaled model also penalises its intercept
    mistakes: [two-factors-changed]
    also: [penalized-intercept]
    edits:
      - old: '* scale, y_train, alpha)'
        new: '* scale, y_train, alpha, False)'
  - about: the rescaled model also changes alpha
    mistakes: [two-factors-changed]
    also: [alpha-scaled]
    edits:
      - old: '* scale, y_train, alpha)'
        new: '* scale, y_train, rescaled_alpha(alpha, scale))'
  - about: the norm of all the parameters
    mistakes: [intercept-in-norm]
    edits:
      - old: np.linalg.norm(w)
        new: np.linalg.norm(np.append(w, b))
  - about: b joins the norm in the third model only
    mistakes: [intercept-in-norm]
    edits:
      - old: '    return out'
        new: |2-
              out["penalized_intercept"]["weight_norm"] = np.sqrt(np.sum(wrong[0] ** 2) + wrong[1] ** 2)
              return out
  - about: the first power of scale
    mistakes: [wrong-scale-power]
    edits:
      - old: scale ** 2
        new: scale
  - about: divided by the square
    mistakes: [wrong-scale-power]
    edits:
      - old: alpha * scale ** 2
        new: alpha / (scale * scale)
  - about: the intercept is always penalised
    mistakes: [penalized-intercept]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
  - about: the default of the flag is the wrong one
    mistakes: [penalized-intercept]
    edits:
      - old: free_intercept=True
        new: free_intercept=False
      - old: '* scale, y_train, alpha)'
        new: '* scale, y_train, alpha, True)'
  - about: intercept always penalised, alpha times n
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: float(alpha)
        new: float(alpha * len(y))
  - about: intercept always penalised, alpha times 2n
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: float(alpha)
        new: float(2 * len(y) * alpha)
  - about: intercept always penalised, half of alpha
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: float(alpha)
        new: float(alpha / 2)
  - about: intercept always penalised, alpha squared
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: float(alpha)
        new: float(alpha ** 2)
  - about: intercept always penalised, three times alpha
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: float(alpha)
        new: float(3 * alpha)
  - about: old test units and b in the norm
    mistakes: [test-not-rescaled, intercept-in-norm]
    edits:
      - old: X_test * scale
        new: X_test
      - old: np.linalg.norm(w)
        new: np.linalg.norm(np.append(w, b))
  - about: intercept always penalised and the first power
    mistakes: [penalized-intercept, wrong-scale-power]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: scale ** 2
        new: scale
  - about: intercept always penalised and old test units
    mistakes: [penalized-intercept, test-not-rescaled]
    edits:
      - old: penalty[-1] = 0.0
        new: pass
      - old: X_test * scale
        new: X_test
  - about: the mean loss
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: float(alpha)
        new: float(alpha * len(y))
  - about: no intercept and half of alpha
    mistakes: []
    also: [alpha-scaled, no-intercept]
    edits:
      - old: |2-
              theta = np.linalg.solve(B.T @ B + np.diag(penalty), B.T @ y)
              return theta[:-1], theta[-1]
        new: '    return np.linalg.solve(X.T @ X + alpha / 2 * np.eye(X.shape[1]), X.T @ y), 0.0'
  - about: standardised inside and converted back, alpha times n
    mistakes: []
    also: [alpha-scaled, features-rescaled]
    edits:
      - old: float(alpha))
        new: float(alpha)) * len(y) * np.append(X.var(axis=0), 1)
  - about: gradient descent stops after 300 steps
    mistakes: []
    edits:
      - old: '    theta = np.linalg.solve(B.T @ B + np.diag(penalty), B.T @ y)'
        new: |2-
              theta = np.zeros(B.shape[1])
              for _ in range(300):
                  theta -= (B.T @ (B @ theta - y) + penalty * theta) / (np.sum(B ** 2) + alpha)
  - about: the third model has a free intercept too
    mistakes: []
    also: [intercept-never-penalized]
    edits:
      - old: alpha, False)
        new: alpha)
  - about: the first entry is exempt though the ones are last
    mistakes: []
    also: [wrong-entry-exempt, penalized-intercept]
    edits:
      - old: penalty[-1]
        new: penalty[0]
  - about: the squared norm
    mistakes: [norm-squared]
    edits:
      - old: np.linalg.norm(w)
        new: w @ w
  - about: the L1 norm
    mistakes: [absolute-norm]
    edits:
      - old: np.linalg.norm(w)
        new: np.linalg.norm(w, 1)
  - about: the norm skips the first weight
    mistakes: []
    edits:
      - old: np.linalg.norm(w)
        new: np.linalg.norm(w[1:])
  - about: the norm of two weights only
    mistakes: []
    edits:
      - old: np.linalg.norm(w)
        new: np.linalg.norm(w[:2])
  - about: predictions without b
    mistakes: [intercept-left-out]
    also: [no-intercept]
    edits:
      - old: X @ w + b
        new: X @ w
  - about: the errors broadcast to a matrix
    mistakes: [errors-broadcast]
    edits:
      - old: (pred - y)
        new: (pred[:, None] - y)
  - about: the variance of the errors
    mistakes: []
    edits:
      - old: np.mean((pred - y) ** 2)
        new: np.var(pred - y)
  - about: the sum of squared errors
    mistakes: [sum-for-mse]
    edits:
      - old: np.mean(
        new: np.sum(
  - about: the targets are scaled too
    mistakes: []
    also: [two-factors-changed]
    edits:
      - old: '* scale, y_train,'
        new: '* scale, y_train * scale,'
      - old: '* scale, y_test)'
        new: '* scale, y_test * scale)'
  - about: the features are divided by scale
    mistakes: [scale-inverted]
    also: [wrong-scale-power]
    edits:
      - old: X_train * scale
        new: X_train / scale
      - old: X_test * scale
        new: X_test / scale
  - about: w is converted back
    mistakes: [weights-converted-back]
    edits:
      - old: summary(scaled, X_test * scale,
        new: summary((scaled[0] * scale, scaled[1]), X_test,
  - about: the original weights are only converted
    mistakes: []
    also: [alpha-scaled, two-factors-changed]
    edits:
      - old: ridge(X_train * scale, y_train, alpha)
        new: (plain[0] / scale, plain[1])
  - about: alpha is squared as well
    mistakes: []
    edits:
      - old: alpha * scale ** 2
        new: (alpha * scale) ** 2
  - about: times two for squared
    mistakes: []
    also: [wrong-scale-power]
    edits:
      - old: scale ** 2
        new: scale * 2
