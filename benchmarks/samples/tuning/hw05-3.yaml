# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def fit(X, y, alpha, penalize_b):
      ones = np.ones((len(X), 1))
      A = np.hstack([ones, X])
      P = np.eye(A.shape[1])
      if not penalize_b:
          P[0, 0] = 0
      theta = np.linalg.inv(A.T @ A + alpha * P) @ A.T @ y
      return theta[1:], theta[0]


  def describe(w, b, X, y):
      pred = X @ w + b
      return {"w": w, "b": b, "weight_norm": np.sqrt(np.sum(w ** 2)), "predictions": pred, "test_mse": np.mean((pred - y) ** 2)}


  def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
      w1, b1 = fit(X_train, y_train, alpha, False)
      original = describe(w1, b1, X_test, y_test)
      w2, b2 = fit(X_train * scale, y_train, alpha, False)
      rescaled = describe(w2, b2, X_test * scale, y_test)
      w3, b3 = fit(X_train, y_train, alpha, True)
      penalized = describe(w3, b3, X_test, y_test)
      return {"original": original, "rescaled": rescaled, "penalized_intercept": penalized}


  def rescaled_alpha(alpha, scale):
      return alpha * scale ** 2
samples:
- about: Leaves the test features in the old units
  mistakes: [test-not-rescaled]
  edits:
  - {old: X_test * scale, new: X_test}
- about: Assumes rescaling just divides the weights
  mistakes: []
  edits:
  - {old: 'w2, b2 = fit(X_train * scale, y_train, alpha, False)', new: 'w2, b2 = w1 / scale, b1'}
- about: Penalises the intercept by shrinking it afterwards
  mistakes: []
  edits:
  - {old: 'w3, b3 = fit(X_train, y_train, alpha, True)', new: 'w3, b3 = w1, b1 / (1 + alpha)'}
- about: Divides alpha by the squared scale
  mistakes: [wrong-scale-power]
  edits:
  - {old: alpha * scale ** 2, new: alpha / scale ** 2}
- about: Leaves the root out of the norm
  mistakes: []
  also: [norm-squared]
  edits:
  - {old: np.sqrt(np.sum(w ** 2)), new: np.sum(w ** 2)}
- about: Copies a line and keeps b1 for the third model
  mistakes: []
  edits:
  - {old: 'describe(w3, b3,', new: 'describe(w3, b1,'}
- about: Leaves the intercept out of the predictions
  mistakes: []
  also: [intercept-left-out]
  edits:
  - {old: X @ w + b, new: X @ w}
- about: Types scale * 2 for scale ** 2
  mistakes: []
  edits:
  - {old: scale ** 2, new: scale * 2}
- about: Gives np.ones two arguments
  mistakes: []
  edits:
  - {old: 'np.ones((len(X), 1))', new: 'np.ones(len(X), 1)'}
- about: Stacks a 1-D vector of ones beside a matrix
  mistakes: []
  edits:
  - {old: 'np.ones((len(X), 1))', new: np.ones(len(X))}
- about: Sizes the penalty before the ones column
  mistakes: []
  edits:
  - {old: 'np.eye(A.shape[1])', new: 'np.eye(X.shape[1])'}
- about: Scores the training predictions against the test targets
  mistakes: []
  edits:
  - {old: 'describe(w1, b1, X_test,', new: 'describe(w1, b1, X_train,'}
