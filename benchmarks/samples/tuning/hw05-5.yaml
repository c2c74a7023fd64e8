# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def fit(X, y, alpha, pen):
      A = np.c_[X, np.ones(len(X))]
      P = alpha * np.eye(A.shape[1])
      if not pen:
          P[-1, -1] = 0
      t = np.linalg.solve(A.T @ A + P, A.T @ y)
      return t[:-1], t[-1]

  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      out = {}
      for name, s, pen in [("original", 1, False), ("rescaled", scale, False), ("penalized_intercept", 1, True)]:
          w, b = fit(X_train * s, y_train, alpha, pen)
          pred = (X_test * s) @ w + b
          rec = {}
          rec["w"] = w
          rec["b"] = b
          rec["weight_norm"] = np.linalg.norm(w)
          rec["predictions"] = pred
          rec["test_mse"] = np.mean((pred - y_test) ** 2)
          out[name] = rec
      return out

  def rescaled_alpha(alpha, scale):
      return alpha * scale ** 2
samples:
- about: one record shared
  mistakes: []
  edits:
  - old: |2
              rec = {}
    new: ''
  - old: '    out = {}'
    new: |2-
          out = {}
          rec = {}
- about: scale added
  mistakes: []
  edits:
  - old: X_train * s,
    new: X_train + (s - 1),
- about: only the first feature scaled
  mistakes: []
  edits:
  - old: fit(X_train * s,
    new: fit(X_train * np.r_[s, np.ones(X_train.shape[1] - 1)],
- about: predictions scaled whole
  mistakes: []
  edits:
  - old: (X_test * s) @ w + b
    new: (X_test @ w + b) * s
- about: root of the sum
  mistakes: []
  edits:
  - old: np.linalg.norm(w)
    new: 'np.sqrt(abs(w.sum())) '
- about: root of each square
  mistakes: []
  edits:
  - old: np.linalg.norm(w)
    new: np.sqrt(w ** 2)
- about: norm of the errors
  mistakes: []
  edits:
  - old: np.mean((pred - y_test) ** 2)
    new: np.linalg.norm(pred - y_test) / len(pred)
- about: penalty only on b
  mistakes: []
  edits:
  - old: P[-1, -1] = 0
    new: |-
      P[-1, -1] = 0
          else:
              P[:-1] = 0
- about: alpha b squared added to the error
  mistakes: []
  edits:
  - old: np.mean((pred - y_test) ** 2)
    new: np.mean((pred - y_test) ** 2) + pen * alpha * b ** 2
- about: alpha doubled in the third
  mistakes: []
  edits:
  - old: y_train, alpha, pen)
    new: y_train, alpha * (1 + pen), pen)
- about: alpha to the scale
  mistakes: []
  edits:
  - old: alpha * scale ** 2
    new: alpha ** scale
- about: alpha plus
  mistakes: []
  edits:
  - old: alpha * scale ** 2
    new: alpha + scale ** 2
- about: key is a constant
  mistakes: []
  edits:
  - old: out[name]
    new: out["name"]
- about: last row zeroed in the Gram matrix
  mistakes: []
  edits:
  - old: P[-1, -1] = 0
    new: P[-1, -1] = 1
- about: c_ called
  mistakes: []
  edits:
  - old: np.c_[X, np.ones(len(X))]
    new: np.c_(X, np.ones(len(X)))
- about: append without an axis
  mistakes: []
  edits:
  - old: np.c_[X, np.ones(len(X))]
    new: np.append(X, np.ones(len(X)))
- about: test mse on the training rows
  mistakes: []
  edits:
  - old: np.mean((pred - y_test) ** 2)
    new: np.mean((X_train * s @ w + b - y_train) ** 2)
