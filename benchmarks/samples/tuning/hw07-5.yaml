# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def ridge(X, y, lam):
      xm, ym = X.mean(0), y.mean()
      w = np.linalg.solve((X - xm).T @ (X - xm) + lam * np.eye(X.shape[1]), (X - xm).T @ y)
      return w, ym - xm @ w

  def fit_mean_loss(X, y, alpha):
      return ridge(X, y, alpha * len(y))

  def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
      n = len(y_train)
      out = {}
      for name in ["sum", "mean", "broken"]:
          cs, ws, bs, ms = [], [], [], []
          for lam in lambdas:
              c = lam / n if name == "mean" else lam
              w, b = ridge(X_train, y_train, c) if name == "sum" else fit_mean_loss(X_train, y_train, c)
              cs.append(c)
              ws.append(w)
              bs.append(b)
              ms.append(np.mean((X_val @ w + b - y_val) ** 2))
          out[name] = {"coefficients": cs, "w": ws, "b": bs, "validation_mse": ms, "ranking": np.argsort(ms)}
      return out
samples:
- about: the fit divided by n
  mistakes: []
  edits:
  - old: return ridge(X, y, alpha * len(y))
    new: |-
      w, b = ridge(X, y, alpha)
          return w / len(y), b / len(y)
- about: data divided by n
  mistakes: []
  edits:
  - old: ridge(X, y, alpha * len(y))
    new: ridge(X / len(y), y / len(y), alpha)
- about: y divided by n
  mistakes: []
  edits:
  - old: ridge(X, y, alpha * len(y))
    new: ridge(X, y / len(y), alpha)
- about: features counted
  mistakes: []
  edits:
  - old: alpha * len(y)
    new: alpha * X.shape[1]
  also:
  - alpha-scaled
- about: candidates counted
  mistakes: []
  edits:
  - old: n = len(y_train)
    new: n = len(lambdas)
- about: weights as coefficients
  mistakes: []
  edits:
  - old: cs.append(c)
    new: cs.append(w)
- about: best only
  mistakes: []
  edits:
  - old: np.argsort(ms)
    new: np.argmin(ms)
- about: ranked by b
  mistakes: []
  edits:
  - old: np.argsort(ms)
    new: np.argsort(bs)
- about: fitted on validation
  mistakes: []
  edits:
  - old: ridge(X_train, y_train, c) if
    new: ridge(X_val, y_val, c) if
- about: lists shared by the paths
  mistakes: []
  edits:
  - old: |2
              cs, ws, bs, ms = [], [], [], []
    new: ''
  - old: '    out = {}'
    new: |2-
          out = {}
          cs, ws, bs, ms = [], [], [], []
- about: mse halved
  mistakes: []
  edits:
  - old: ms.append(np.mean(
    new: ms.append(0.5 * np.mean(
- about: mean path's error divided by n
  mistakes: []
  edits:
  - old: '- y_val) ** 2))'
    new: '- y_val) ** 2) / (1 if name == "sum" else n))'
- about: extends the weights
  mistakes: []
  edits:
  - old: ws.append(w)
    new: ws.extend(w)
- about: sort returns None
  mistakes: []
  edits:
  - old: np.argsort(ms)
    new: ms.sort()
- about: index of an array
  mistakes: []
  edits:
  - old: np.argsort(ms)
    new: '[np.array(ms).index(m) for m in sorted(ms)]'
- about: effective coefficient listed
  mistakes: []
  edits:
  - old: cs.append(c)
    new: cs.append(c if name == "sum" else c * n)
