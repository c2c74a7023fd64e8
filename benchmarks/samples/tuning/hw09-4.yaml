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

  def collinearity_study(X, Y, inside, outside, alphas):
      out = {"condition": [], "weight_variance": [], "inside_bias2": [],
             "inside_variance": [], "outside_bias2": [], "outside_variance": []}
      xm = X.mean(axis=0)
      Xc = X - xm
      for alpha in alphas:
          A = Xc.T @ Xc + alpha * np.eye(2)
          ws = []
          bs = []
          for y in Y:
              w = np.linalg.solve(A, Xc.T @ (y - y.mean()))
              ws.append(w)
              bs.append(y.mean() - xm @ w)
          W = np.array(ws)
          out["condition"].append(np.linalg.cond(A))
          out["weight_variance"].append(W[:, 0].var() + W[:, 1].var())
          for name, pts in [("inside", inside), ("outside", outside)]:
              P = np.array([pts["X"] @ w + b for w, b in zip(ws, bs)])
              out[name + "_bias2"].append(np.mean((P.mean(axis=0) - pts["truth"]) ** 2))
              out[name + "_variance"].append(np.mean(P.var(axis=0)))
      return out
samples:
- about: bias squared before averaging the fits
  mistakes: []
  edits:
  - old: (P.mean(axis=0) - pts["truth"])
    new: (P - pts["truth"])
  also:
  - error-for-bias
- about: 2-norm taken for the condition number
  mistakes: []
  edits:
  - old: np.linalg.cond(A)
    new: np.linalg.norm(A, 2)
- about: second column is a multiple of the first with no noise
  mistakes: []
  edits:
  - old: x1 + rng.normal(0, spread, n)
    new: x1 * (1 + spread)
- about: one noise value for all rows
  mistakes: []
  edits:
  - old: rng.normal(0, spread, n)
    new: rng.normal(0, spread)
- about: fits pile up across alphas
  mistakes: []
  edits:
  - old: "        ws = []\n        bs = []\n"
    new: ''
  - old: '    for alpha in alphas:'
    new: "    ws = []\n    bs = []\n    for alpha in alphas:"
- about: rows for columns in the weight variance
  mistakes: []
  edits:
  - old: W[:, 0].var() + W[:, 1].var()
    new: W[0].var() + W[1].var()
- about: uniform 0..1 first column too narrow
  mistakes: []
  edits:
  - old: rng.normal(0, 1, n)
    new: rng.random(n)
- about: column index on a list
  mistakes: []
  edits:
  - old: W = np.array(ws)
    new: W = ws
- about: randn on a Generator
  mistakes: []
  edits:
  - old: rng.normal(0, 1, n)
    new: rng.randn(n)
- about: record used as the matrix
  mistakes: []
  edits:
  - old: pts["X"] @ w
    new: pts @ w
