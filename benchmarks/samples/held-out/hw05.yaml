# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  class Ridge:
      def __init__(self, alpha, penalize_b=False):
          self.alpha = alpha
          self.penalize_b = penalize_b

      def fit(self, X, y):
          n, d = X.shape
          X1 = np.hstack([np.ones((n, 1)), X])
          P = self.alpha * np.identity(d + 1)
          if not self.penalize_b:
              P[0, 0] = 0
          self.theta = np.linalg.solve(X1.T @ X1 + P, X1.T @ y)
          self.b = self.theta[0]
          self.w = self.theta[1:]
          return self

      def summary(self, X, y):
          pred = X @ self.w + self.b
          return {
              "w": self.w,
              "b": self.b,
              "weight_norm": np.linalg.norm(self.w),
              "predictions": pred,
              "test_mse": np.mean((pred - y) ** 2),
          }


  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      result = {}

      plain = Ridge(alpha).fit(X_train, y_train)
      result["original"] = plain.summary(X_test, y_test)

      scaled = Ridge(alpha).fit(X_train * scale, y_train)
      result["rescaled"] = scaled.summary(X_test * scale, y_test)

      wrong = Ridge(alpha, penalize_b=True).fit(X_train, y_train)
      result["penalized_intercept"] = wrong.summary(X_test, y_test)

      return result


  def rescaled_alpha(alpha, scale):
      return float(alpha * scale ** 2)
samples:
- about: The rescaled model predicts from test features left in the old units
  mistakes: []
  also: [test-not-rescaled]
  edits:
  - old: X_test * scale
    new: X_test
- about: weight_norm includes the intercept
  mistakes: []
  also: [intercept-in-norm]
  edits:
  - old: np.linalg.norm(self.w)
    new: np.linalg.norm(self.theta)
- about: rescaled_alpha divides by scale squared instead of multiplying
  mistakes: []
  also: [wrong-scale-power]
  edits:
  - old: alpha * scale ** 2
    new: alpha / scale ** 2
- about: Stacks a 1-D vector of ones beside the matrix with hstack, which crashes
  mistakes: []
  edits:
  - old: np.ones((n, 1))
    new: np.ones(n)
- about: The penalty matrix has no row for the intercept, so the addition crashes
  mistakes: []
  edits:
  - old: np.identity(d + 1)
    new: np.identity(d)
- about: weight_norm is the sum of squares, without the square root
  mistakes: []
  also: [norm-squared]
  edits:
  - old: np.linalg.norm(self.w)
    new: np.sum(self.w ** 2)
- about: Overwrites X_train and X_test with scaled copies, so the penalised-intercept model also uses the new units
  mistakes: []
  also: [two-factors-changed]
  edits:
  - old: '    scaled = Ridge(alpha).fit(X_train * scale, y_train)'
    new: "    X_train = X_train * scale\n    X_test = X_test * scale\n    scaled = Ridge(alpha).fit(X_train, y_train)"
  - old: scaled.summary(X_test * scale, y_test)
    new: scaled.summary(X_test, y_test)
- about: test_mse squares the mean error instead of averaging the squared errors
  mistakes: []
  edits:
  - old: np.mean((pred - y) ** 2)
    new: np.mean(pred - y) ** 2
