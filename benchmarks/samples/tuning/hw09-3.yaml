# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def make_collinear(n, spread, seed):
      rng = np.random.default_rng(seed)
      x1 = rng.normal(0, 1, n)
      x2 = x1 + rng.normal(0, spread, n)
      X = np.column_stack([x1, x2])
      y = 2 * x1 + x2 + rng.normal(0, 0.5, n)
      return X, y


  def bias_and_variance(points, ws, bs):
      preds = np.array([points["X"] @ w + b for w, b in zip(ws, bs)])
      bias2 = np.mean((preds.mean(axis=0) - points["truth"]) ** 2)
      variance = np.mean(preds.var(axis=0))
      return bias2, variance


  def collinearity_study(X, Y, inside, outside, alphas):
      keys = ["condition", "weight_variance", "inside_bias2", "inside_variance", "outside_bias2", "outside_variance"]
      out = {k: [] for k in keys}
      Xc = X - X.mean(axis=0)
      for alpha in alphas:
          A = Xc.T @ Xc + alpha * np.eye(2)
          ws = []
          bs = []
          for y in Y:
              w = np.linalg.solve(A, Xc.T @ (y - y.mean()))
              ws.append(w)
              bs.append(y.mean() - X.mean(axis=0) @ w)
          out["condition"].append(np.linalg.cond(A))
          out["weight_variance"].append(np.var(ws, axis=0).sum())
          bias2, var = bias_and_variance(inside, ws, bs)
          out["inside_bias2"].append(bias2)
          out["inside_variance"].append(var)
          bias2, var = bias_and_variance(outside, ws, bs)
          out["outside_bias2"].append(bias2)
          out["outside_variance"].append(var)
      return out
samples:
- about: Squares before averaging over the fits, giving MSE for bias
  mistakes: []
  also: [error-for-bias]
  edits:
  - {old: preds.mean(axis=0) -, new: preds -}
- about: Takes one variance of all predictions
  mistakes: [variance-across-points]
  edits:
  - {old: np.mean(preds.var(axis=0)), new: np.var(preds)}
- about: Takes the variance of the sum of the weights
  mistakes: [variance-of-sum]
  edits:
  - {old: 'np.var(ws, axis=0).sum()', new: 'np.var(np.sum(ws, axis=1))'}
- about: Gives normal a variance for its scale
  mistakes: []
  edits:
  - {old: 'rng.normal(0, spread, n)', new: 'rng.normal(0, spread ** 2, n)'}
- about: All six keys share one list
  mistakes: []
  edits:
  - {old: '{k: [] for k in keys}', new: 'dict.fromkeys(keys, [])'}
- about: Never empties the fits between alphas
  mistakes: []
  edits:
  - old: "        ws = []\n        bs = []\n"
    new: ''
  - old: "    for alpha in alphas:\n"
    new: "    ws = []\n    bs = []\n    for alpha in alphas:\n"
- about: Draws one noise value for all rows
  mistakes: []
  edits:
  - {old: 'rng.normal(0, spread, n)', new: 'rng.normal(0, spread)'}
- about: Computes the intercept from the centred X
  mistakes: []
  also: [intercept-of-centered-x]
  edits:
  - {old: '- X.mean(axis=0) @ w', new: '- Xc.mean(axis=0) @ w'}
- about: Passes column_stack two arguments
  mistakes: []
  edits:
  - {old: 'np.column_stack([x1, x2])', new: 'np.column_stack(x1, x2)'}
- about: Loops over the columns of Y
  mistakes: []
  edits:
  - {old: 'for y in Y:', new: 'for y in Y.T:'}
- about: Multiplies the record, not its points
  mistakes: []
  edits:
  - {old: 'points["X"] @ w', new: points @ w}
- about: Looks for cond in NumPy's top level
  mistakes: []
  edits:
  - {old: np.linalg.cond, new: np.cond}
