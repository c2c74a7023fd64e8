# Model-written solutions to hw04, from the statement alone. They are not real students' work.
- |
  def fit_ridge(X, y, alpha):
      n = len(X)
      d = len(X[0])
      m = d + 1
      a = [[0.0] * (m + 1) for i in range(m)]
      for i in range(n):
          row = [1.0] * m
          for j in range(d):
              row[j] = float(X[i][j])
          for j in range(m):
              for k in range(m):
                  a[j][k] += row[j] * row[k]
              a[j][m] += row[j] * y[i]
      for j in range(d):
          a[j][j] += alpha
      for j in range(m):
          p = j
          for i in range(j + 1, m):
              if abs(a[i][j]) > abs(a[p][j]):
                  p = i
          tmp = a[j]
          a[j] = a[p]
          a[p] = tmp
          for i in range(j + 1, m):
              f = a[i][j] / a[j][j]
              for k in range(j, m + 1):
                  a[i][k] -= f * a[j][k]
      out = [0.0] * m
      i = m - 1
      while i >= 0:
          s = a[i][m]
          for k in range(i + 1, m):
              s -= a[i][k] * out[k]
          out[i] = s / a[i][i]
          i -= 1
      return out[:d], out[d]


  def calc_err(buf, y, idx, w, b):
      acc = 0.0
      for i in range(len(idx)):
          e = y[idx[i]] - b
          for j in range(len(w)):
              e -= buf[idx[i]][j] * w[j]
          acc += e * e
      return acc / len(idx)


  def select_alpha(x, y, split, degree, alphas):
      n = len(x)
      tr = split["train"]
      nt = len(tr)
      buf = [[0.0] * degree for i in range(n)]
      for j in range(degree):
          s = 0.0
          for i in range(n):
              buf[i][j] = float(x[i]) ** (j + 1)
          for i in range(nt):
              s += buf[tr[i]][j]
          s /= nt
          ss = 0.0
          for i in range(nt):
              ss += (buf[tr[i]][j] - s) ** 2
          ss = (ss / nt) ** 0.5
          for i in range(n):
              buf[i][j] = (buf[i][j] - s) / ss
      e1 = [0.0] * len(alphas)
      e2 = [0.0] * len(alphas)
      best = -1
      for k in range(len(alphas)):
          w, b = fit_ridge([buf[i] for i in tr], [y[i] for i in tr], alphas[k])
          e1[k] = calc_err(buf, y, tr, w, b)
          e2[k] = calc_err(buf, y, split["validation"], w, b)
          if best < 0 or e2[k] < e2[best]:
              best = k
              bw = w
              bb = b
      return {"alphas": list(alphas), "train_mse": e1, "validation_mse": e2, "alpha": alphas[best], "test_mse": calc_err(buf, y, split["test"], bw, bb)}
- |
  import numpy as np


  def _checked(value, ndim, name):
      array = np.array(value, dtype=np.float64, copy=True)
      if array.ndim != ndim:
          raise ValueError(f"{name} must have {ndim} dimensions, got {array.ndim}")
      if not np.all(np.isfinite(array)):
          raise ValueError(f"{name} must be finite")
      return array


  def fit_ridge(X, y, alpha):
      X = _checked(X, 2, "X")
      y = _checked(y, 1, "y")
      if X.shape[0] != y.shape[0] or y.size == 0:
          raise ValueError("X and y must have the same, positive number of rows")
      if alpha < 0:
          raise ValueError("alpha must not be negative")
      x_mean, y_mean = X.mean(axis=0), y.mean()
      X -= x_mean
      y -= y_mean
      lhs = X.T @ X
      lhs[np.diag_indices_from(lhs)] += alpha
      try:
          w = np.linalg.solve(lhs, X.T @ y)
      except np.linalg.LinAlgError:
          w = np.linalg.lstsq(X, y, rcond=None)[0]
      assert w.shape == (X.shape[1],)
      return w, float(y_mean - x_mean @ w)


  def select_alpha(x, y, split, degree, alphas):
      x, y, alphas = _checked(x, 1, "x"), _checked(y, 1, "y"), _checked(alphas, 1, "alphas")
      if degree < 1 or alphas.size == 0:
          raise ValueError("need at least one feature and one candidate")
      rows = {}
      for key in ("train", "validation", "test"):
          if key not in split or len(split[key]) == 0:
              raise ValueError(f"split has no {key} rows")
          rows[key] = np.asarray(split[key], dtype=int)
      if np.intersect1d(rows["train"], rows["test"]).size:
          raise ValueError("training and test rows overlap")
      raw = np.column_stack([x**p for p in range(1, int(degree) + 1)])
      std = raw[rows["train"]].std(axis=0, ddof=0)
      design = (raw - raw[rows["train"]].mean(axis=0)) / np.where(std > 0, std, 1.0)

      def measure(model, key):
          predicted = design[rows[key]] @ model[0] + model[1]
          assert predicted.shape == y[rows[key]].shape
          return float(np.mean((y[rows[key]] - predicted) ** 2))

      models = [fit_ridge(design[rows["train"]], y[rows["train"]], float(a)) for a in alphas]
      validation = [measure(m, "validation") for m in models]
      chosen = int(np.nanargmin(validation))
      return {
          "alphas": alphas.tolist(),
          "train_mse": [measure(m, "train") for m in models],
          "validation_mse": validation,
          "alpha": float(alphas[chosen]),
          "test_mse": measure(models[chosen], "test"),
      }
- |
  from functools import partial, reduce
  from operator import add, itemgetter
  from statistics import fmean, pstdev

  import numpy as np

  total = partial(reduce, add)
  centred = lambda a: a - a.mean(axis=0)


  def fit_ridge(X, y, alpha):
      gram = total(map(lambda r: np.outer(r, r), centred(X)), alpha * np.eye(X.shape[1]))
      moment = total(map(np.multiply, centred(X), centred(y)))
      return (w := np.linalg.solve(gram, moment)), fmean(y - X @ w)


  def standardiser(sample):
      return lambda v: (v - fmean(sample)) / pstdev(sample.tolist())


  def select_alpha(x, y, split, degree, alphas):
      train, validation, test = itemgetter("train", "validation", "test")(split)
      feature = lambda p: standardiser(x[train] ** p)(x**p)
      Z = np.transpose(tuple(map(feature, range(1, degree + 1))))
      loss = lambda rows: lambda model: fmean((Z[rows] @ model[0] + model[1] - y[rows]) ** 2)
      models = tuple(map(partial(fit_ridge, Z[train], y[train]), alphas))
      alpha, model = min(zip(alphas, models), key=lambda pair: loss(validation)(pair[1]))
      return dict(
          alphas=tuple(alphas),
          train_mse=tuple(map(loss(train), models)),
          validation_mse=tuple(map(loss(validation), models)),
          alpha=alpha,
          test_mse=loss(test)(model),
      )
- |
  import numpy as np


  def column_means(M):
      return M.mean(axis=0)


  def column_spreads(M):
      return M.std(axis=0)


  def with_ones(M):
      return np.column_stack([M, np.ones(len(M))])


  def penalty_matrix(d, alpha):
      return np.diag([alpha] * d + [0.0])


  def solve_normal(A, y, penalty):
      return np.linalg.solve(A.T @ A + penalty, A.T @ y)


  def unpack(theta):
      return theta[:-1], theta[-1]


  def fit_ridge(X, y, alpha):
      return unpack(solve_normal(with_ones(X), y, penalty_matrix(X.shape[1], alpha)))


  def exponents(degree):
      return range(1, degree + 1)


  def expand(x, degree):
      return np.column_stack([x**e for e in exponents(degree)])


  def scale_like(M, reference):
      return (M - column_means(reference)) / column_spreads(reference)


  def predict(model, M):
      w, b = model
      return M @ w + b


  def mean_square(v):
      return np.mean(v * v)


  def error_of(model, part):
      return mean_square(part[1] - predict(model, part[0]))


  def errors_of(models, part):
      return [error_of(model, part) for model in models]


  def prepare(x, y, split, degree, name):
      return scale_like(expand(x[split[name]], degree), expand(x[split["train"]], degree)), y[split[name]]


  def fit_all(part, alphas):
      return [fit_ridge(part[0], part[1], alpha) for alpha in alphas]


  def position_of_lowest(values):
      return values.index(min(values))


  def select_alpha(x, y, split, degree, alphas):
      train, validation, test = [prepare(x, y, split, degree, name) for name in ["train", "validation", "test"]]
      models = fit_all(train, alphas)
      best = position_of_lowest(errors_of(models, validation))
      return {"alphas": alphas, "train_mse": errors_of(models, train), "validation_mse": errors_of(models, validation),
              "alpha": alphas[best], "test_mse": error_of(models[best], test)}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      # Plain descent was too slow at high degree, so this adds heavy-ball momentum.
      shift = X.mean(axis=0)
      D = X - shift
      t = y - y.mean()
      curvature = np.linalg.eigvalsh(D.T @ D) + alpha
      hi, lo = np.sqrt(curvature[-1]), np.sqrt(max(curvature[0], 1e-12))
      lr = 4 / (hi + lo) ** 2
      momentum = ((hi - lo) / (hi + lo)) ** 2
      w = np.zeros(X.shape[1])
      velocity = np.zeros_like(w)
      tolerance = 1e-12 * np.linalg.norm(D.T @ t)
      for epoch in range(50000):
          grad = D.T @ (D @ w - t) + alpha * w
          if np.linalg.norm(grad) <= tolerance:
              break
          velocity = momentum * velocity - lr * grad
          w = w + velocity
      return w, y.mean() - shift @ w


  def select_alpha(x, y, split, degree, alphas):
      inputs = np.array([[value**p for p in range(1, degree + 1)] for value in x])
      batch = inputs[split["train"]]
      inputs = (inputs - batch.mean(0)) / batch.std(0)
      history = {"train": [], "validation": []}
      checkpoints = []
      for weight_decay in alphas:
          w, b = fit_ridge(inputs[split["train"]], y[split["train"]], weight_decay)
          checkpoints.append((w, b))
          for phase in history:
              history[phase].append(((inputs[split[phase]] @ w + b - y[split[phase]]) ** 2).mean())
      run = np.argmin(history["validation"])
      w, b = checkpoints[run]
      test_loss = ((inputs[split["test"]] @ w + b - y[split["test"]]) ** 2).mean()
      return {"alphas": alphas, "train_mse": history["train"], "validation_mse": history["validation"], "alpha": alphas[run], "test_mse": test_loss}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      X_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - X_mean
      yc = y - y_mean
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ yc)
      b = y_mean - X_mean @ w
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      X = np.column_stack([x**i for i in range(1, degree + 1)])
      X_train, y_train = X[split["train"]], y[split["train"]]
      X_val, y_val = X[split["validation"]], y[split["validation"]]
      X_test, y_test = X[split["test"]], y[split["test"]]

      mean = X_train.mean(axis=0)
      std = X_train.std(axis=0)
      X_train = (X_train - mean) / std
      X_val = (X_val - mean) / std
      X_test = (X_test - mean) / std

      train_mse = []
      val_mse = []
      for alpha in alphas:
          w, b = fit_ridge(X_train, y_train, alpha)
          train_mse.append(np.mean((y_train - (X_train @ w + b)) ** 2))
          val_mse.append(np.mean((y_val - (X_val @ w + b)) ** 2))

      best_alpha = alphas[np.argmin(val_mse)]
      w, b = fit_ridge(X_train, y_train, best_alpha)
      test_mse = np.mean((y_test - (X_test @ w + b)) ** 2)
      return {"alphas": alphas, "train_mse": train_mse, "validation_mse": val_mse, "alpha": best_alpha, "test_mse": test_mse}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      ones = np.ones((len(X), 1))
      newX = np.concatenate((ones, X), axis=1)
      I = np.identity(len(newX[0]))
      I[0][0] = 0  # dont penalize b
      left = np.matmul(newX.transpose(), newX) + I * alpha
      right = np.matmul(newX.transpose(), y)
      answer = np.matmul(np.linalg.inv(left), right)
      b = answer[0]
      w = answer[1:]
      return (w, b)


  def get_mse(X, y, w, b):
      total = 0
      for row, actual in zip(X, y):
          guess = sum(row * w) + b
          total = total + (actual - guess) ** 2
      return total / len(y)


  def select_alpha(x, y, split, degree, alphas):
      train = split["train"]
      val = split["validation"]
      test = split["test"]
      features = np.zeros((len(x), degree))
      for i in range(degree):
          col = x ** (i + 1)
          features[:, i] = (col - col[train].mean()) / col[train].std()
      list1 = []
      list2 = []
      ws = []
      bs = []
      for i in range(len(alphas)):
          w, b = fit_ridge(features[train], y[train], alphas[i])
          ws.append(w)
          bs.append(b)
          list1.append(get_mse(features[train], y[train], w, b))
          list2.append(get_mse(features[val], y[val], w, b))
      index = list2.index(min(list2))
      final = get_mse(features[test], y[test], ws[index], bs[index])
      return {"alphas": alphas, "train_mse": list1, "validation_mse": list2, "alpha": alphas[index], "test_mse": final}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      centered = X - np.average(X, axis=0)
      A = centered.T.dot(centered)
      for j in range(d):
          A[j, j] += alpha
      w = np.linalg.solve(A, centered.T.dot(y))
      b = np.average(y - X.dot(w))
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      # steps 1 and 2
      poly = x.reshape(-1, 1) ** np.arange(1, degree + 1)
      m = np.mean(poly[split['train']], axis=0, keepdims=True)
      v = np.var(poly[split['train']], axis=0, keepdims=True)
      z = (poly - m) / np.sqrt(v)

      def mse_on(which, w, b):
          diff = z[split[which]].dot(w) + b - y[split[which]]
          return np.sum(diff**2) / len(diff)

      # steps 3 and 4
      train_errors = np.zeros(len(alphas))
      valid_errors = np.zeros(len(alphas))
      best = None
      for i, a in enumerate(alphas):
          w, b = fit_ridge(z[split['train']], y[split['train']], a)
          train_errors[i] = mse_on('train', w, b)
          valid_errors[i] = mse_on('validation', w, b)
          if best is None or valid_errors[i] < best['error']:
              best = {'error': valid_errors[i], 'alpha': a, 'w': w, 'b': b}

      # step 5
      return {
          'alphas': np.array(alphas),
          'train_mse': train_errors,
          'validation_mse': valid_errors,
          'alpha': best['alpha'],
          'test_mse': mse_on('test', best['w'], best['b']),
      }
- |
  import numpy as np
  from numpy import ones, zeros, eye, hstack, tile


  def fit_ridge(X, y, alpha):
      [m, n] = X.shape
      A = hstack([ones((m, 1)), X])
      L = eye(n + 1)
      L[0, 0] = 0
      theta = np.linalg.pinv(A.T @ A + alpha * L) @ A.T @ y.reshape(m, 1)  # A\y
      return theta[1:, 0], theta[0, 0]


  def select_alpha(x, y, split, degree, alphas):
      N = np.size(x)
      iTr = split['train']; iVa = split['validation']; iTe = split['test']
      Phi = zeros((N, degree))
      for p in range(1, degree + 1):
          Phi[:, p - 1] = np.power(x, p)
      mu = np.mean(Phi[iTr, :], 0)
      sigma = np.std(Phi[iTr, :], 0)
      Phi = (Phi - tile(mu, (N, 1))) / tile(sigma, (N, 1))
      K = np.size(alphas)
      J = zeros((K, 2))
      Yhat = zeros((N, K))
      for k in range(K):
          [w, b] = fit_ridge(Phi[iTr, :], y[iTr], alphas[k])
          Yhat[:, k] = Phi @ w + b
          J[k, 0] = np.linalg.norm(Yhat[iTr, k] - y[iTr]) ** 2 / len(iTr)
          J[k, 1] = np.linalg.norm(Yhat[iVa, k] - y[iVa]) ** 2 / len(iVa)
      I = np.argmin(J[:, 1])
      S = {}
      S['alphas'] = alphas
      S['train_mse'] = J[:, 0]
      S['validation_mse'] = J[:, 1]
      S['alpha'] = alphas[I]
      S['test_mse'] = np.linalg.norm(Yhat[iTe, I] - y[iTe]) ** 2 / len(iTe)
      return S
- |
  import numpy as np


  def crossprod(a, b=None):
      return a.T.dot(a if b is None else b)


  def sapply(v, f):
      return np.array([f(el) for el in v])


  def fit_ridge(X, y, alpha):
      mm = np.c_[np.repeat(1, len(y)), X]
      lam = np.diag(np.r_[0, np.repeat(alpha, X.shape[1])])
      coefs = np.linalg.solve(crossprod(mm) + lam, crossprod(mm, y))
      return (coefs[1:], coefs[0])


  def select_alpha(x, y, split, degree, alphas):
      df = np.power.outer(x, np.arange(degree) + 1)
      center = np.apply_along_axis(np.mean, 0, df[split["train"],])
      scale = np.apply_along_axis(np.std, 0, df[split["train"],])
      df = (df - center) / scale
      fits = [fit_ridge(df[split["train"],], y[split["train"]], lam) for lam in alphas]

      def mse(fit, subset):
          resid = y - (df.dot(fit[0]) + fit[1])
          return np.mean(resid[split[subset]] ** 2)

      cv = sapply(fits, lambda m: mse(m, "validation"))
      which_min = np.where(cv == min(cv))[0][0]
      return dict(alphas=alphas, train_mse=sapply(fits, lambda m: mse(m, "train")),
                  validation_mse=cv, alpha=alphas[which_min], test_mse=mse(fits[which_min], "test"))
- |
  from dataclasses import dataclass

  import numpy as np


  @dataclass
  class Dataset:
      features: np.ndarray
      targets: np.ndarray

      def __getitem__(self, rows):
          return Dataset(self.features[rows], self.targets[rows])


  class Scaler:
      def __init__(self, data):
          self._offset = data.features.mean(axis=0)
          self._spread = data.features.std(axis=0)

      def __call__(self, data):
          return Dataset((data.features - self._offset) / self._spread, data.targets)


  class RidgeModel:
      def __init__(self, alpha):
          self.alpha = alpha

      def fit(self, data):
          centre = data.features.mean(axis=0)
          shifted = data.features - centre
          gram = shifted.T @ shifted + self.alpha * np.identity(len(centre))
          self.coef_ = np.linalg.solve(gram, shifted.T @ (data.targets - data.targets.mean()))
          self.intercept_ = float(data.targets.mean() - centre @ self.coef_)
          return self

      def predict(self, features):
          return features @ self.coef_ + self.intercept_

      def score(self, data):
          return float(np.square(self.predict(data.features) - data.targets).mean())


  class Search:
      def __init__(self, train, validation, alphas):
          self.validation = validation
          self.models = [RidgeModel(a).fit(train) for a in alphas]

      def scores(self, data):
          return [model.score(data) for model in self.models]

      @property
      def winner(self):
          return min(self.models, key=lambda model: model.score(self.validation))


  def fit_ridge(X, y, alpha):
      model = RidgeModel(alpha).fit(Dataset(X, y))
      return model.coef_, model.intercept_


  def select_alpha(x, y, split, degree, alphas):
      data = Dataset(np.stack([x ** (k + 1) for k in range(degree)], axis=1), y)
      data = Scaler(data[split["train"]])(data)
      search = Search(data[split["train"]], data[split["validation"]], alphas)
      return {
          "alphas": [model.alpha for model in search.models],
          "train_mse": search.scores(data[split["train"]]),
          "validation_mse": search.scores(search.validation),
          "alpha": search.winner.alpha,
          "test_mse": search.winner.score(data[split["test"]]),
      }
- |
  import numpy as np


  def ridge_path(X, y, alphas):
      """One SVD gives every alpha: shrink each direction by s / (s^2 + alpha)."""
      xbar, ybar = X.mean(0), y.mean()
      U, s, Vt = np.linalg.svd(X - xbar, full_matrices=False)
      keep = s > 1e-13 * s.max()
      U, s, Vt = U[:, keep], s[keep, None], Vt[keep]
      W = Vt.T @ (s / (s**2 + np.asarray(alphas)) * (U.T @ (y - ybar))[:, None])
      return W, ybar - xbar @ W


  def fit_ridge(X, y, alpha):
      W, B = ridge_path(X, y, [alpha])
      return W[:, 0], B[0]


  def select_alpha(x, y, split, degree, alphas):
      t = split["train"]
      V = np.vander(x, degree + 1, increasing=True)[:, 1:]
      V = (V - V[t].mean(0)) / V[t].std(0)
      W, B = ridge_path(V[t], y[t], alphas)
      E = (V @ W + B - y[:, None]) ** 2
      curve = E[split["validation"]].mean(0)
      j = curve.argmin()
      return {"alphas": alphas, "train_mse": E[t].mean(0), "validation_mse": curve,
              "alpha": alphas[j], "test_mse": E[split["test"], j].mean()}
- |
  import numpy as np


  def back_substitute(R, c):
      z = np.zeros(len(c))
      for i in reversed(range(len(c))):
          z[i] = (c[i] - R[i, i + 1:] @ z[i + 1:]) / R[i, i]
      return z


  def fit_ridge(X, y, alpha):
      # QR avoids squaring the condition number
      n, d = X.shape
      M = np.block([[X, np.ones((n, 1))], [np.sqrt(alpha) * np.eye(d), np.zeros((d, 1))]])
      Q, R = np.linalg.qr(M)
      z = back_substitute(R, Q[:n].T @ y)
      return z[:-1], z[-1]


  def select_alpha(x, y, split, degree, alphas):
      powers = np.cumprod(np.repeat(x[:, None], degree, axis=1), axis=1)
      ref = powers[split["train"]]
      parts = {name: ((powers[rows] - ref.mean(axis=0)) / ref.std(axis=0), y[rows]) for name, rows in split.items()}

      def error(name, w, b):
          A, target = parts[name]
          r = target - A @ w - b
          return r @ r / r.size

      table = []
      for a in alphas:
          w, b = fit_ridge(*parts["train"], a)
          table.append((error("validation", w, b), error("train", w, b), a, w, b))
      _, _, a, w, b = sorted(table, key=lambda row: row[0])[0]
      return {"alphas": alphas.copy(), "train_mse": [row[1] for row in table],
              "validation_mse": [row[0] for row in table], "alpha": a, "test_mse": error("test", w, b)}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      # 先中心化，截距不惩罚
      hang, lie = X.shape
      x_junzhi = np.sum(X, axis=0) / hang
      y_junzhi = np.sum(y) / hang
      X1 = X - x_junzhi
      y1 = y - y_junzhi
      ni = np.linalg.inv(np.dot(X1.T, X1) + alpha * np.eye(lie))
      quanzhong = np.dot(np.dot(ni, X1.T), y1)
      jieju = y_junzhi - np.dot(x_junzhi, quanzhong)
      return quanzhong, jieju


  def select_alpha(x, y, split, degree, alphas):
      xunlian = split["train"]
      yanzheng = split["validation"]
      ceshi = split["test"]
      tezheng = []
      for i in range(1, degree + 1):
          yilie = x ** i
          tezheng.append((yilie - np.mean(yilie[xunlian])) / np.std(yilie[xunlian]))  # 只用训练集
      tezheng = np.array(tezheng).T
      wucha1 = []
      wucha2 = []
      zuixiao = float("inf")
      for a in alphas:
          w, b = fit_ridge(tezheng[xunlian], y[xunlian], a)
          yuce = np.dot(tezheng, w) + b
          wucha1.append(np.mean((yuce[xunlian] - y[xunlian]) ** 2))
          wucha2.append(np.mean((yuce[yanzheng] - y[yanzheng]) ** 2))
          if wucha2[-1] < zuixiao:
              zuixiao = wucha2[-1]
              zuihao = a
              zuihao_yuce = yuce
      jieguo = {"alphas": alphas, "train_mse": wucha1, "validation_mse": wucha2, "alpha": zuihao}
      jieguo["test_mse"] = np.mean((zuihao_yuce[ceshi] - y[ceshi]) ** 2)
      return jieguo
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      # the penalty is d extra observations whose target is zero
      d = X.shape[1]
      real = np.insert(X.astype(float), 0, 1.0, axis=1)
      fake = alpha ** 0.5 * np.eye(d + 1)[1:]
      sol, *_ = np.linalg.lstsq(np.vstack((real, fake)), np.pad(y, (0, d)), rcond=None)
      return sol[1:], sol[0]


  def select_alpha(x, y, split, degree, alphas):
      fit_rows, val_rows, test_rows = (split[k] for k in ("train", "validation", "test"))
      F = np.polynomial.polynomial.polyvander(x, degree)[:, 1:]
      F = F - F[fit_rows].mean(axis=0)
      F = F / np.sqrt((F[fit_rows] ** 2).mean(axis=0))
      out = {"alphas": list(alphas), "train_mse": [], "validation_mse": []}
      squares = []
      for strength in alphas:
          w, b = fit_ridge(F[fit_rows], y[fit_rows], strength)
          squares.append((y - F @ w - b) ** 2)
          out["train_mse"].append(squares[-1][fit_rows].mean())
          out["validation_mse"].append(squares[-1][val_rows].mean())
      pick = int(np.argmin(out["validation_mse"]))
      out.update(alpha=alphas[pick], test_mse=squares[pick][test_rows].mean())
      return out
- |
  import numpy as np
  from numpy import einsum


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      m = einsum("ni->i", X) / n
      C = X - m
      G = einsum("ni,nj->ij", C, C) + alpha * np.eye(d)
      w = np.linalg.solve(G, einsum("ni,n->i", C, y - y.mean()))
      return w, y.mean() - einsum("i,i->", m, w)


  def select_alpha(x, y, split, degree, alphas):
      T = split["train"]
      P = x[..., None] ** np.arange(1, degree + 1)
      P = P - einsum("np->p", P[T]) / T.size
      P = einsum("np,p->np", P, (einsum("np,np->p", P[T], P[T]) / T.size) ** -0.5)
      W, B = map(np.array, zip(*[fit_ridge(P[T], y[T], a) for a in alphas]))
      R = einsum("np,kp->kn", P, W) + B[:, None] - y
      L = {s: einsum("kn,kn->k", R[:, i], R[:, i]) / i.size for s, i in split.items()}
      k = L["validation"].argmin()
      return {"alphas": alphas, "train_mse": L["train"], "validation_mse": L["validation"], "alpha": alphas[k], "test_mse": L["test"][k]}
- |
  from numpy import *
  from numpy import asmatrix as mat   # mat() is gone in NumPy 2

  def fit_ridge(X, y, alpha):
      xMat = mat(X); yMat = mat(y).T
      m, n = shape(xMat)
      xMat = hstack((mat(ones((m, 1))), xMat))
      I = eye(n + 1); I[0, 0] = 0
      denom = xMat.T * xMat + I * alpha
      ws = denom.I * (xMat.T * yMat)
      return array(ws[1:]).flatten(), ws[0, 0]

  def rssError(yArr, yHatArr):
      return mean((yArr - yHatArr) ** 2)

  def select_alpha(x, y, split, degree, alphas):
      F = zeros((len(x), degree))
      for j in range(degree):
          F[:, j] = power(x, j + 1)
      tr = split['train']; va = split['validation']; te = split['test']
      F = (F - mean(F[tr], 0)) / sqrt(var(F[tr], 0))
      e1 = []; e2 = []; lowest = inf
      for a in alphas:
          w, b = fit_ridge(F[tr], y[tr], a)
          e1.append(rssError(y[tr], dot(F[tr], w) + b))
          e2.append(rssError(y[va], dot(F[va], w) + b))
          if e2[-1] < lowest:
              lowest = e2[-1]; bestA = a; bestW = w.copy(); bestB = b
      return {'alphas': alphas, 'train_mse': array(e1), 'validation_mse': array(e2), 'alpha': bestA,
              'test_mse': rssError(y[te], dot(F[te], bestW) + bestB)}
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      A = np.concatenate([X, np.ones((X.shape[0], 1))], axis=1)
      R = np.diag([alpha] * X.shape[1] + [0])
      *w, b = np.linalg.inv(A.T.dot(A) + R).dot(A.T).dot(y)
      return np.array(w), b

  def select_alpha(x, y, split, degree, alphas):
      feats = np.stack([x ** p for p in range(1, degree + 1)], axis=-1)
      known = feats.take(split["train"], axis=0)
      feats = (feats - known.mean(axis=0)) / known.std(axis=0)

      def score(name, w, b):
          idx = split[name]
          return sum((y[idx] - feats[idx].dot(w) - b) ** 2) / len(idx)

      ranking, train, valid, saved = [], [], [], {}
      for alpha in alphas:
          saved[alpha] = fit_ridge(feats[split["train"]], y[split["train"]], alpha)
          train.append(score("train", *saved[alpha]))
          valid.append(score("validation", *saved[alpha]))
          ranking.append((valid[-1], alpha))
      ranking.sort()
      _, winner = ranking[0]
      return {"alphas": list(alphas), "train_mse": train, "validation_mse": valid, "alpha": winner, "test_mse": score("test", *saved[winner])}
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      X_mean = np.mean(X, axis=0)
      y_mean = np.mean(y)
      Xc = X - X_mean
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ (y - y_mean))
      return w, y_mean - np.dot(X_mean, w)

  def standardize(X):
      return (X - X.mean(axis=0)) / X.std(axis=0)

  def select_alpha(x, y, split, degree, alphas):
      # 先标准化，再划分
      X = standardize(np.vstack([x ** i for i in range(1, degree + 1)]).T)
      X_train, y_train = X[split["train"]], y[split["train"]]
      X_val, y_val = X[split["validation"]], y[split["validation"]]
      X_test, y_test = X[split["test"]], y[split["test"]]
      train_mse, val_mse, models = [], [], []
      for alpha in alphas:
          w, b = fit_ridge(X_train, y_train, alpha)
          models.append((w, b))
          train_mse.append(np.mean((y_train - X_train @ w - b) ** 2))
          val_mse.append(np.mean((y_val - X_val @ w - b) ** 2))
      best = np.argmin(val_mse)
      w, b = models[best]
      return {"alphas": alphas, "train_mse": train_mse, "validation_mse": val_mse, "alpha": alphas[best], "test_mse": np.mean((y_test - X_test @ w - b) ** 2)}
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      n = X.shape[0]
      d = X.shape[1]
      X1 = np.ones((n, d + 1))
      X1[:, 1:] = X
      A = np.matmul(np.transpose(X1), X1)
      for i in range(1, d + 1):
          A[i][i] = A[i][i] + alpha
      theta = np.matmul(np.linalg.pinv(A), np.matmul(np.transpose(X1), y))
      return (theta[1:], theta[0])

  def get_mse(X, y, w, b):
      total = 0
      for i in range(len(y)):
          total += (y[i] - (np.sum(X[i] * w) + b)) ** 2
      return total / len(y)

  def select_alpha(x, y, split, degree, alphas):
      X = np.zeros((len(x), degree))
      for j in range(degree):
          col = x ** (j + 1)
          X[:, j] = (col - col[split['train']].mean()) / col[split['train']].std()
      result = {}
      result['alphas'] = alphas
      result['train_mse'] = []
      result['validation_mse'] = []
      best = None
      for a in alphas:
          w, b = fit_ridge(X[split['train'], :], y[split['train']], a)
          m1 = get_mse(X[split['train'], :], y[split['train']], w, b)
          m2 = get_mse(X[split['validation'], :], y[split['validation']], w, b)
          print("alpha =", a, "训练", m1, "验证", m2)
          result['train_mse'].append(m1)
          result['validation_mse'].append(m2)
          if best is None or m2 < best[0]:
              best = [m2, a, w, b]
      result['alpha'] = best[1]
      result['test_mse'] = get_mse(X[split['test'], :], y[split['test']], best[2], best[3])
      return result

  if __name__ == "__main__":
      from grader import inputs
      print(select_alpha(**inputs("hw04")))
- |
  import numpy as np
  from collections import defaultdict

  class Scaler:
      def fit(self, X):
          self.mean_, self.scale_ = X.mean(axis=0), X.std(axis=0)
          self.scale_[self.scale_ == 0] = 1.0
          return self
      def transform(self, X):
          return (X - self.mean_) / self.scale_

  def fit_ridge(X, y, alpha):
      X = np.array(X, dtype=np.float64); y = np.array(y, dtype=np.float64)
      assert X.ndim == 2 and len(X) == len(y), "维度不对"
      mx, my = X.mean(axis=0), y.mean()
      X -= mx; y -= my
      L = np.linalg.cholesky(X.T @ X + alpha * np.eye(X.shape[1]))
      w = np.linalg.solve(L.T, np.linalg.solve(L, X.T @ y))
      return w, float(my - mx @ w)

  def select_alpha(x, y, split, degree, alphas):
      P = np.polynomial.polynomial.polyvander(x, degree)[:, 1:]
      Z = Scaler().fit(P[split["train"]]).transform(P)
      log = defaultdict(list)
      fitted = []
      for a in alphas:
          w, b = fit_ridge(Z[split["train"]], y[split["train"]], a)
          fitted.append(Z @ w + b)
          log["alphas"].append(float(a))
          for part in ("train", "validation"):
              log[f"{part}_mse"].append(float(np.mean((fitted[-1] - y)[split[part]] ** 2)))
      k = log["validation_mse"].index(min(log["validation_mse"]))
      log["alpha"] = log["alphas"][k]
      log["test_mse"] = float(np.mean((fitted[k] - y)[split["test"]] ** 2))
      return log
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      Xb = np.hstack([np.ones((len(X), 1)), X])
      reg = alpha * np.eye(Xb.shape[1])
      reg[0, 0] = 0  # 截距不惩罚
      beta = np.linalg.solve(Xb.T @ Xb + reg, Xb.T @ y)
      w, b = beta[1:], beta[0]
      return w, b

  def mse(a, b): return np.square(np.subtract(a, b)).mean()

  def select_alpha(x, y, split, degree, alphas):
      tr, va, te = split["train"], split["validation"], split["test"]
      X = np.hstack([x.reshape(-1, 1) ** k for k in range(1, degree + 1)])
      mu = X[tr].mean(0); sigma = X[tr].std(0) + 1e-12
      X = (X - mu) / sigma
      tm = np.array([]); vm = np.array([])
      for al in alphas:
          w, b = fit_ridge(X[tr], y[tr], al)
          tm = np.append(tm, mse(X[tr] @ w + b, y[tr]))
          vm = np.append(vm, mse(X[va] @ w + b, y[va]))
      al = alphas[np.where(vm == vm.min())[0][0]]
      w, b = fit_ridge(X[tr], y[tr], al)
      return {"alphas": alphas, "train_mse": tm, "validation_mse": vm, "alpha": al, "test_mse": mse(X[te] @ w + b, y[te])}
- |
  from operator import mul, sub

  dot = lambda u, v: sum(map(mul, u, v))
  avg = lambda v: sum(v) / len(v)

  def gauss(A, r):
      M = list(map(lambda p: list(p[0]) + [p[1]], zip(A, r)))
      for i in range(len(M)):
          p = max(range(i, len(M)), key=lambda k: abs(M[k][i]))
          M[i], M[p] = M[p], M[i]
          M[i] = list(map(lambda t: t / M[i][i], M[i]))
          for k in range(len(M)):
              if k != i:
                  M[k] = list(map(lambda s, t: s - M[k][i] * t, M[k], M[i]))
      return list(map(lambda row: row[-1], M))

  def fit_ridge(X, y, alpha):
      cols = list(zip(*X.tolist())) if hasattr(X, "tolist") else list(zip(*X))
      ms = list(map(avg, cols))
      cs = [[t - m for t in c] for c, m in zip(cols, ms)]
      A = [[dot(u, v) + alpha * (i == j) for j, v in enumerate(cs)] for i, u in enumerate(cs)]
      ym = avg(y)
      w = gauss(A, map(lambda c: dot(c, [t - ym for t in y]), cs))
      return w, ym - dot(ms, w)

  def select_alpha(x, y, split, degree, alphas):
      x, y = x.tolist(), y.tolist()
      take = lambda v, k: list(map(v.__getitem__, split[k]))
      def column(p):
          c = list(map(lambda t: t ** p, x))
          m = avg(take(c, "train"))
          s = avg([(t - m) ** 2 for t in take(c, "train")]) ** .5
          return [(t - m) / s for t in c]
      rows = list(zip(*map(column, range(1, degree + 1))))
      def err(model, k):
          d = list(map(sub, map(lambda r: dot(r, model[0]) + model[1], take(rows, k)), take(y, k)))
          return dot(d, d) / len(d)
      models = list(map(lambda a: fit_ridge(take(rows, "train"), take(y, "train"), a), alphas))
      t, v = zip(*map(lambda m: (err(m, "train"), err(m, "validation")), models))
      i = v.index(min(v))
      return dict(zip(("alphas", "train_mse", "validation_mse", "alpha", "test_mse"), (tuple(alphas), t, v, alphas[i], err(models[i], "test"))))
- |
  import statistics as st
  import numpy as np

  def fit_ridge(X, y, alpha):
      X = np.asarray(X, float)
      n, d = X.shape
      cols = X.T.tolist()
      ys = [float(v) for v in y]
      S = [[st.covariance(a, c) * (n - 1) for c in cols] for a in cols]
      r = [st.covariance(c, ys) * (n - 1) for c in cols]
      for j in range(d):
          S[j][j] += alpha
      w = np.linalg.solve(S, r).tolist()
      return w, st.fmean(ys) - sum(wj * st.fmean(c) for wj, c in zip(w, cols))

  def select_alpha(x, y, split, degree, alphas):
      xs = x.tolist()
      dists = []
      for p in range(1, degree + 1):
          vals = [xs[i] ** p for i in split["train"]]
          dists.append(st.NormalDist(st.mean(vals), st.pstdev(vals)))
      def row(i):
          return [dist.zscore(xs[i] ** p) for p, dist in enumerate(dists, 1)]
      def mse(w, b, part):
          return st.fmean((y[i] - b - sum(u * v for u, v in zip(w, row(i)))) ** 2 for i in split[part])
      out = {"alphas": alphas.tolist(), "train_mse": [], "validation_mse": []}
      fits = {}
      for a in out["alphas"]:
          fits[a] = fit_ridge([row(i) for i in split["train"]], [y[i] for i in split["train"]], a)
          out["train_mse"].append(mse(*fits[a], "train"))
          out["validation_mse"].append(mse(*fits[a], "validation"))
      out["alpha"] = min(fits, key=lambda a: mse(*fits[a], "validation"))
      out["test_mse"] = mse(*fits[out["alpha"]], "test")
      return out
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      xm, ym = X.mean(0), y.mean()
      U, s, Vt = np.linalg.svd(X - xm, full_matrices=False)
      w = Vt.T @ (s / (s * s + alpha) * (U.T @ (y - ym)))
      return w, ym - xm @ w

  def select_alpha(x, y, split, degree, alphas):
      P = np.cumprod(np.repeat(x[:, None].astype(float), degree, axis=1), axis=1)
      base = P[split["train"]]
      P -= base.mean(0)
      P /= base.std(0)
      table = np.empty((len(alphas), 2))
      coef = np.empty((len(alphas), degree + 1))
      for k, a in enumerate(alphas):
          coef[k, 1:], coef[k, 0] = fit_ridge(P[split["train"]], y[split["train"]], a)
          sq = np.square(P @ coef[k, 1:] + coef[k, 0] - y)
          table[k] = sq[split["train"]].mean(), sq[split["validation"]].mean()
      k = table[:, 1].argmin()
      res = (P @ coef[k, 1:] + coef[k, 0] - y)[split["test"]]
      return dict(alphas=alphas.copy(), train_mse=table[:, 0], validation_mse=table[:, 1], alpha=alphas[k], test_mse=res @ res / res.size)
- |
  from __future__ import annotations
  from typing import NamedTuple
  import numpy as np

  class Model(NamedTuple):
      w: np.ndarray
      b: float

      def mse(self, X, y) -> float:
          return float(np.average((X.dot(self.w) + self.b - y) ** 2))

  class Selection(NamedTuple):
      alphas: list[float]
      train_mse: list[float]
      validation_mse: list[float]
      alpha: float
      test_mse: float

  def fit_ridge(X, y, alpha) -> Model:
      n, d = X.shape
      A = np.r_[np.c_[X, np.ones(n)], np.sqrt(alpha) * np.eye(d, d + 1)]
      theta, *_ = np.linalg.lstsq(A, np.r_[y, np.zeros(d)], rcond=None)
      return Model(theta[:d], float(theta[d]))

  def select_alpha(x, y, split, degree, alphas):
      V = np.vander(x, degree + 1, increasing=True)[:, 1:]
      mu, sd = V[split["train"]].mean(axis=0), V[split["train"]].std(axis=0)
      data = {k: ((V[i] - mu) / sd, y[i]) for k, i in split.items()}
      models = [fit_ridge(*data["train"], a) for a in alphas]
      val = [m.mse(*data["validation"]) for m in models]
      best = int(np.argmin(val))
      return Selection(list(alphas), [m.mse(*data["train"]) for m in models], val, float(alphas[best]), models[best].mse(*data["test"]))._asdict()
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      """牛顿法"""
      Z = np.insert(X.astype(float), 0, 1.0, axis=1)
      pen = np.full(Z.shape[1], float(alpha)); pen[0] = 0
      H = 2 * Z.T @ Z + 2 * np.diag(pen)
      t = np.zeros(Z.shape[1])
      for it in range(50):
          g = 2 * Z.T @ (Z @ t - y) + 2 * pen * t
          step = np.linalg.solve(H, g)
          t = t - step
          if np.linalg.norm(step) < 1e-10:
              break
      return t[1:], t[0]

  def select_alpha(x, y, split, degree, alphas):
      训练, 验证, 测试 = (split[k] for k in ("train", "validation", "test"))
      特征 = np.array([x ** k for k in range(1, degree + 1)]).T
      特征 = (特征 - np.mean(特征[训练], axis=0)) / np.std(特征[训练], axis=0, ddof=0)
      def 误差(行, w, b):
          return np.linalg.norm(y[行] - 特征[行] @ w - b) ** 2 / len(行)
      a1, a2 = [], []
      for a in alphas:
          w, b = fit_ridge(特征[训练], y[训练], a)
          a1 += [误差(训练, w, b)]
          a2 += [误差(验证, w, b)]
      最优 = alphas[np.argmin(a2)]
      return {"alphas": alphas, "train_mse": a1, "validation_mse": a2, "alpha": 最优, "test_mse": 误差(测试, *fit_ridge(特征[训练], y[训练], 最优))}
- |
  import numpy as np

  def cg(apply, rhs, tol=1e-13):
      z = np.zeros_like(rhs); r = rhs.copy(); p = r.copy(); rr = r @ r
      stop = tol ** 2 * rr
      for _ in range(50 * len(rhs)):
          if rr <= stop:
              break
          q = apply(p)
          s = rr / (p @ q)
          z += s * p; r -= s * q
          rr, old = r @ r, rr
          p = r + rr / old * p
      return z

  def fit_ridge(X, y, alpha):
      C = X - X.mean(axis=0, keepdims=True)
      w = cg(lambda v: C.T @ (C @ v) + alpha * v, C.T @ (y - y.mean()))
      return w, np.mean(y - X @ w)

  def select_alpha(x, y, split, degree, alphas):
      raw = np.power.outer(x, np.arange(1, degree + 1))
      mask = np.zeros(len(x), bool); mask[split["train"]] = True
      Z = (raw - raw[mask].mean(0)) / raw[mask].std(0)
      hist = []
      for a in alphas:
          w, b = fit_ridge(Z[mask], y[mask], a)
          hist.append(y - Z @ w - b)
      val = [np.mean(r[split["validation"]] ** 2) for r in hist]
      j = np.argsort(val)[0]
      return {"alpha": alphas[j], "alphas": alphas, "test_mse": np.mean(hist[j][split["test"]] ** 2), "train_mse": [np.mean(r[mask] ** 2) for r in hist], "validation_mse": val}
- |
  import numpy as np
  from numpy.linalg import solve

  def fit_ridge(X, y, alpha):
      n, d = X.shape
      one = np.ones((n, 1)); Y = y.reshape(-1, 1)
      lhs = np.block([[X.T @ X + alpha * np.identity(d), X.T @ one], [one.T @ X, one.T @ one]])
      rhs = np.block([[X.T @ Y], [one.T @ Y]])
      sol = solve(lhs, rhs).ravel()
      return sol[:-1], sol[-1].item()

  def design(x, degree):
      return np.column_stack([x ** (k + 1) for k in range(degree)])

  def select_alpha(x, y, split, degree, alphas):
      Xtr, Xva, Xte = [design(x[split[s]], degree) for s in ["train", "validation", "test"]]
      ytr, yva, yte = [y[split[s]] for s in ["train", "validation", "test"]]
      m = Xtr.sum(0) / len(Xtr)
      s = np.sqrt(((Xtr - m) ** 2).sum(0) / len(Xtr))
      Xtr, Xva, Xte = (Xtr - m) / s, (Xva - m) / s, (Xte - m) / s
      rec = dict(alphas=np.array(alphas), train_mse=np.zeros(len(alphas)), validation_mse=np.zeros(len(alphas)))
      for i in range(len(alphas)):
          w, b = fit_ridge(Xtr, ytr, alphas[i])
          rec["train_mse"][i] = ((Xtr @ w + b - ytr) ** 2).mean()
          rec["validation_mse"][i] = ((Xva @ w + b - yva) ** 2).mean()
      rec["alpha"] = rec["alphas"][rec["validation_mse"].argmin()]
      w, b = fit_ridge(Xtr, ytr, rec["alpha"])
      rec["test_mse"] = ((Xte @ w + b - yte) ** 2).mean()
      return rec
- |
  import numpy as np

  def path(X, y, alphas):
      mx = X.mean(0)
      lam, Q = np.linalg.eigh((X - mx).T @ (X - mx))
      c = Q.T @ (X - mx).T @ (y - y.mean())
      W = np.einsum("ij,kj->ki", Q, c / (lam + np.asarray(alphas, float)[:, None]))
      return W, y.mean() - W @ mx

  def fit_ridge(X, y, alpha):
      W, B = path(X, y, [alpha])
      return W[0], B[0]

  def select_alpha(x, y, split, degree, alphas):
      t = split["train"]
      F = x[:, np.newaxis] ** np.arange(1, degree + 1)
      F = (F - F[t].mean(0)) / F[t].std(0)
      W, B = path(F[t], y[t], alphas)
      E = (W @ F.T + B[:, None] - y) ** 2
      v = E[:, split["validation"]].mean(1)
      return {"alphas": alphas, "train_mse": E[:, t].mean(1), "validation_mse": v, "alpha": alphas[v.argmin()], "test_mse": E[v.argmin(), split["test"]].mean()}
- |
  import numpy as np
  from numpy.polynomial import polynomial as P


  def fit_ridge(X, y, alpha):
      xm, ym = X.mean(0), y.mean()
      U, s, Vt = np.linalg.svd(X - xm, full_matrices=False)
      w = Vt.T @ (s / (s**2 + alpha) * (U.T @ (y - ym)))
      return w, ym - xm @ w


  def select_alpha(x, y, split, degree, alphas):
      V = P.polyvander(x, degree)[:, 1:]
      mu = V[split["train"]].mean(0)
      sd = V[split["train"]].std(0)
      polys = []
      for a in alphas:
          w, b = fit_ridge((V[split["train"]] - mu) / sd, y[split["train"]], a)
          # 换回原始 x 的多项式
          polys.append(np.polynomial.Polynomial(np.r_[b - np.sum(w * mu / sd), w / sd]))

      def err(p, name):
          return np.mean((p(x[split[name]]) - y[split[name]]) ** 2)

      val = [err(p, "validation") for p in polys]
      k = np.argmin(val)
      return dict(alphas=alphas, train_mse=[err(p, "train") for p in polys],
                  validation_mse=val, alpha=alphas[k], test_mse=err(polys[k], "test"))
- |
  import numpy as np  # noqa: F401


  def fit_ridge(X, y, alpha):
      """返回 Ridge 的拟合结果 (w, b)，截距不受惩罚。"""
      # 先中心化
      X_mean = np.mean(X, axis=0)
      y_mean = np.mean(y)
      X_c = X - X_mean
      y_c = y - y_mean
      d = X.shape[1]
      A = np.dot(X_c.T, X_c) + alpha * np.eye(d)
      w = np.dot(np.linalg.inv(A), np.dot(X_c.T, y_c))
      b = y_mean - np.dot(X_mean, w)
      return w, b


  def get_mse(X, y, w, b):
      y_pred = np.dot(X, w) + b
      return np.sum((y - y_pred) ** 2) / len(y)


  def select_alpha(x, y, split, degree, alphas):
      # 1. 特征
      X = np.ones((len(x), degree))
      for i in range(degree):
          X[:, i] = x ** (i + 1)
      X_train, y_train = X[split["train"]], y[split["train"]]
      X_val, y_val = X[split["validation"]], y[split["validation"]]
      X_test, y_test = X[split["test"]], y[split["test"]]
      # 2. 标准化
      mean = X_train.mean(axis=0)
      std = X_train.std(axis=0)
      X_train = (X_train - mean) / std
      X_val = (X_val - mean) / std
      X_test = (X_test - mean) / std
      # 3. 选择
      train_mse = []
      val_mse = []
      best_mse = float("inf")
      for alpha in alphas:
          w, b = fit_ridge(X_train, y_train, alpha)
          train_mse.append(get_mse(X_train, y_train, w, b))
          val_mse.append(get_mse(X_val, y_val, w, b))
          if val_mse[-1] < best_mse:
              best_mse = val_mse[-1]
              best_alpha, best_w, best_b = alpha, w, b
      result = {}
      result["alphas"] = alphas
      result["train_mse"] = train_mse
      result["validation_mse"] = val_mse
      result["alpha"] = best_alpha
      result["test_mse"] = get_mse(X_test, y_test, best_w, best_b)
      return result
- |
  import numpy as np


  class Ridge:
      def __init__(self, lam):
          self.lam = lam

      def fit(self, X, y):
          Xb = np.concatenate((X, np.ones((len(X), 1))), axis=1)
          reg = np.diag(np.append(np.full(X.shape[1], self.lam), 0))
          beta = np.linalg.solve(np.matmul(Xb.T, Xb) + reg, np.matmul(Xb.T, y))
          self.coef_, self.intercept_ = beta[:-1], beta[-1]
          return self

      def score(self, X, y):
          return np.linalg.norm(np.matmul(X, self.coef_) + self.intercept_ - y) ** 2 / y.size


  def fit_ridge(X, y, alpha):
      m = Ridge(alpha).fit(X, y)
      return m.coef_, m.intercept_


  def select_alpha(x, y, split, degree, alphas):
      phi = np.cumprod(np.tile(x.reshape(-1, 1), (1, degree)), axis=1)
      t = phi[split['train'], :]
      phi = (phi - t.mean(axis=0, keepdims=True)) / np.sqrt(t.var(axis=0, keepdims=True))
      data = lambda key: (phi[split[key], :], y[split[key]])
      models = [Ridge(a).fit(*data('train')) for a in alphas]
      scores = np.array([[m.score(*data('train')), m.score(*data('validation'))] for m in models])
      winner = models[np.argsort(scores[:, 1])[0]]
      return {'alphas': alphas, 'train_mse': scores[:, 0], 'validation_mse': scores[:, 1],
              'alpha': winner.lam, 'test_mse': winner.score(*data('test'))}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      yangben, weidu = np.shape(X)
      H = np.eye(yangben) - np.ones((yangben, yangben)) / yangben  # 中心化矩阵
      w = np.linalg.solve(X.T @ H @ X + np.eye(weidu) * alpha, X.T @ H @ y)
      b = (sum(y) - sum(X @ w)) / yangben
      return (w, b)


  def select_alpha(x, y, split, degree, alphas):
      tezheng = np.array([[xi ** (k + 1) for k in range(degree)] for xi in x])
      xunlian = tezheng[split["train"]]
      junzhi = sum(xunlian) / len(xunlian)
      biaozhuncha = np.sqrt(sum((xunlian - junzhi) ** 2) / len(xunlian))
      tezheng = (tezheng - junzhi) / biaozhuncha
      jieguo = []
      for i in range(len(alphas)):
          w, b = fit_ridge(tezheng[split["train"]], y[split["train"]], alphas[i])
          yuce = tezheng @ w + b
          e1 = np.average((yuce[split["train"]] - y[split["train"]]) ** 2)
          e2 = np.average((yuce[split["validation"]] - y[split["validation"]]) ** 2)
          jieguo.append((e2, e1, alphas[i], yuce))
      zuihao = sorted(jieguo, key=lambda r: r[0])[0]
      e3 = np.average((zuihao[3][split["test"]] - y[split["test"]]) ** 2)
      return {"alphas": [r[2] for r in jieguo], "train_mse": [r[1] for r in jieguo],
              "validation_mse": [r[0] for r in jieguo], "alpha": zuihao[2], "test_mse": e3}
- |
  import numpy as np


  def make_scaler(ref):
      centre, spread = np.mean(ref, axis=0), np.std(ref, axis=0)
      return lambda M: (M - centre) / spread


  def make_expander(degree):
      def expand(v):
          return np.stack([v ** p for p in range(1, degree + 1)], axis=-1)
      return expand


  def fit_ridge(X, y, alpha):
      demean = lambda a: a - np.mean(a, axis=0)
      gram = lambda a, c: demean(a).T.dot(demean(c))
      w = np.linalg.solve(gram(X, X) + alpha * np.identity(X.shape[1]), gram(X, y))
      return w, np.mean(y - X.dot(w))


  def select_alpha(x, y, split, degree, alphas):
      expand = make_expander(degree)
      scale = make_scaler(expand(x[split["train"]]))

      def trained(alpha):
          w, b = fit_ridge(scale(expand(x[split["train"]])), y[split["train"]], alpha)

          def loss_on(part):
              rows = split[part]
              return float(np.square(scale(expand(x[rows])).dot(w) + b - y[rows]).mean())
          return loss_on

      losses = list(map(trained, alphas))
      chosen, loss = min(zip(alphas, losses), key=lambda t: t[1]("validation"))
      return {
          "alphas": list(alphas),
          "train_mse": [f("train") for f in losses],
          "validation_mse": [f("validation") for f in losses],
          "alpha": chosen,
          "test_mse": loss("test"),
      }
- |
  def gauss(rows):
      """递归消元，rows 是增广矩阵。"""
      if not rows:
          return []
      rows = sorted(rows, key=lambda r: -abs(r[0]))
      head = rows[0]
      rest = gauss([[v - r[0] / head[0] * h for v, h in zip(r[1:], head[1:])] for r in rows[1:]])
      return [(head[-1] - sum(c * t for c, t in zip(head[1:-1], rest))) / head[0]] + rest


  def powers(v, k):
      if k == 1:
          return [v]
      lower = powers(v, k - 1)
      return lower + [lower[-1] * v]


  def fit_ridge(X, y, alpha):
      A = [[1.0] + list(r) for r in X]
      m = len(A[0])
      rows = []
      for i in range(m):
          row = [sum(a[i] * a[j] for a in A) for j in range(m)]
          if i > 0:
              row[i] += alpha
          rows.append(row + [sum(a[i] * t for a, t in zip(A, y))])
      sol = gauss(rows)
      return sol[1:], sol[0]


  def select_alpha(x, y, split, degree, alphas):
      F = [powers(float(v), degree) for v in x]
      tr = split["train"].tolist()
      for j in range(degree):
          m = sum(F[i][j] for i in tr) / len(tr)
          s = (sum((F[i][j] - m) ** 2 for i in tr) / len(tr)) ** 0.5
          for f in F:
              f[j] = (f[j] - m) / s

      def mse(model, idx):
          w, b = model
          return sum((y[i] - b - sum(p * q for p, q in zip(w, F[i]))) ** 2 for i in idx) / len(idx)

      def search(cands):
          if not cands:
              return [], [], None
          model = fit_ridge([F[i] for i in tr], [y[i] for i in tr], cands[0])
          v = mse(model, split["validation"])
          ts, vs, best = search(cands[1:])
          if best is None or v < best[0]:
              best = (v, cands[0], model)
          return [mse(model, tr)] + ts, [v] + vs, best

      ts, vs, best = search(alphas.tolist())
      return {"alphas": alphas.tolist(), "train_mse": ts, "validation_mse": vs,
              "alpha": best[1], "test_mse": mse(best[2], split["test"])}
- |
  import numpy as np
  INF=1e18
  def fit_ridge(X, y, alpha):
      n,d=X.shape
      a=np.c_[X,np.ones(n)]
      g=np.c_[a.T@a,a.T@y].astype(float)
      for i in range(d): g[i,i]+=alpha
      for i in range(d+1):
          p=i+abs(g[i:,i]).argmax()
          g[[i,p]]=g[[p,i]]
          g[i]/=g[i,i]
          for j in range(d+1):
              if j!=i: g[j]-=g[j,i]*g[i]
      return g[:d,-1],g[d,-1]
  def select_alpha(x, y, split, degree, alphas):
      A,B,C=split['train'],split['validation'],split['test']
      f=x[:,None]**np.arange(1,degree+1)
      f=(f-f[A].mean(0))/f[A].std(0)
      r1,r2=[],[];mn=INF;ans=res=-1
      for t in alphas:
          w,b=fit_ridge(f[A],y[A],t)
          e=(f@w+b-y)**2
          r1+=[e[A].mean()];r2+=[e[B].mean()]
          if r2[-1]<mn: mn,ans,res=r2[-1],t,e
      return {'alphas':alphas,'train_mse':r1,'validation_mse':r2,'alpha':ans,'test_mse':res[C].mean()}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      s = {"x_mean": X.mean(axis=0), "y_mean": y.mean()}
      s["Xc"] = X - s["x_mean"]
      s["lhs"] = s["Xc"].T @ s["Xc"] + np.diag([alpha] * X.shape[1])
      s["rhs"] = s["Xc"].T @ (y - s["y_mean"])
      s["w"] = np.linalg.solve(s["lhs"], s["rhs"])
      return s["w"], s["y_mean"] - s["x_mean"] @ s["w"]


  def select_alpha(x, y, split, degree, alphas):
      parts = {}
      for name, idx in split.items():
          parts[name] = {"raw": np.vander(x[idx], degree + 1, increasing=True)[:, 1:],
                         "y": y[idx], "mse": []}
      for part in parts.values():
          part["X"] = (part["raw"] - parts["train"]["raw"].mean(axis=0)) / parts["train"]["raw"].std(axis=0)
      parts["train"]["fits"] = [fit_ridge(parts["train"]["X"], parts["train"]["y"], a) for a in alphas]
      for name in ("train", "validation"):
          for w, b in parts["train"]["fits"]:
              parts[name]["mse"].append(((parts[name]["X"] @ w + b - parts[name]["y"]) ** 2).mean())
      pos = parts["validation"]["mse"].index(min(parts["validation"]["mse"]))
      w, b = parts["train"]["fits"][pos]
      out = {name + "_mse": parts[name]["mse"] for name in ("train", "validation")}
      out.update(alphas=alphas.copy(), alpha=alphas[pos],
                 test_mse=((parts["test"]["X"] @ w + b - parts["test"]["y"]) ** 2).mean())
      return out
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      top = np.hstack([np.ones((n, 1)), X])
      bottom = np.hstack([np.zeros((d, 1)), np.sqrt(alpha) * np.eye(d)])
      theta = np.linalg.lstsq(np.vstack([top, bottom]), np.append(y, np.zeros(d)), rcond=None)[0]
      b, w = np.split(theta, [1])
      return w, b.item()


  def select_alpha(x, y, split, degree, alphas):
      order = np.concatenate([split["train"], split["validation"], split["test"]])
      cuts = np.cumsum([len(split["train"]), len(split["validation"])])
      feats = np.power.outer(np.take(x, order), np.arange(1, degree + 1))
      first = np.split(feats, cuts)[0]
      Xa, Xb, Xc = np.split((feats - first.mean(axis=0)) / first.std(axis=0), cuts)
      ya, yb, yc = np.split(np.take(y, order), cuts)
      ws, bs = zip(*(fit_ridge(Xa, ya, a) for a in alphas))
      W, B = np.array(ws), np.array(bs)
      train = np.mean((Xa @ W.T + B - ya[:, None]) ** 2, axis=0)
      valid = np.mean((Xb @ W.T + B - yb[:, None]) ** 2, axis=0)
      i = valid.argmin()
      test = np.mean((Xc @ np.take(W, i, axis=0) + np.take(B, i) - yc) ** 2)
      return {"alphas": alphas, "train_mse": train, "validation_mse": valid,
              "alpha": np.take(alphas, i), "test_mse": test}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      M = np.empty((d + 1, d + 1))
      v = np.empty(d + 1)
      M[:d, :d] = X.T @ X + alpha * np.eye(d)
      M[:d, d] = M[d, :d] = X.sum(axis=0)
      M[d, d] = n
      v[:d] = X.T @ y
      v[d] = y.sum()
      z = np.linalg.solve(M, v)
      return z[:d], z[d]


  def select_alpha(x, y, split, degree, alphas):
      K = len(alphas)
      Z = np.zeros((len(x), degree))
      weights = np.zeros((K, degree))
      bias = np.zeros(K)
      train_mse = np.zeros(K)
      validation_mse = np.zeros(K)
      it, iv, ie = split["train"], split["validation"], split["test"]
      for j in range(degree):
          Z[:, j] = x ** (j + 1)
          Z[:, j] -= Z[it, j].mean()
          Z[:, j] /= Z[it, j].std()
      for k in range(K):
          weights[k], bias[k] = fit_ridge(Z[it], y[it], alphas[k])
          r = y - Z @ weights[k] - bias[k]
          train_mse[k] = r[it] @ r[it] / len(it)
          validation_mse[k] = r[iv] @ r[iv] / len(iv)
      k = int(np.argmin(validation_mse))
      r = y[ie] - Z[ie] @ weights[k] - bias[k]
      return {"alphas": np.array(alphas), "train_mse": train_mse, "validation_mse": validation_mse,
              "alpha": float(alphas[k]), "test_mse": float(r @ r / len(ie))}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      X = np.asarray(X, dtype=float)
      y = np.asarray(y, dtype=float).ravel()
      if X.ndim == 1:
          X = X.reshape(-1, 1)
      design = np.insert(X, 0, 1.0, axis=1)
      penalty = alpha * np.eye(design.shape[1])
      penalty[0, 0] = 0
      try:
          coef = np.linalg.solve(design.T @ design + penalty, design.T @ y)
      except np.linalg.LinAlgError:
          # 奇异时退回伪逆
          coef = np.linalg.pinv(design.T @ design + penalty) @ design.T @ y
      return coef[1:], float(coef[0])


  def select_alpha(x, y, split, degree, alphas):
      poly = np.column_stack([np.asarray(x, dtype=float) ** k for k in range(1, degree + 1)])
      std = poly[split["train"]].std(axis=0, ddof=0)
      std[std == 0] = 1.0
      poly = (poly - poly[split["train"]].mean(axis=0)) / std
      record = {"alphas": [], "train_mse": [], "validation_mse": [], "alpha": None, "test_mse": None}
      for a in alphas:
          w, b = fit_ridge(poly[split["train"]], y[split["train"]], a)
          record["alphas"].append(float(a))
          for part in ["train", "validation"]:
              diff = poly[split[part]] @ w + b - y[split[part]]
              record[f"{part}_mse"].append(float(np.mean(diff * diff)))
      record["alpha"] = record["alphas"][int(np.nanargmin(record["validation_mse"]))]
      w, b = fit_ridge(poly[split["train"]], y[split["train"]], record["alpha"])
      diff = poly[split["test"]] @ w + b - y[split["test"]]
      record["test_mse"] = float(np.mean(diff * diff))
      return record
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      I = np.eye(X.shape[1])
      w = np.linalg.inv(X.T @ X + alpha * I) @ X.T @ y
      b = 0
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      X = []
      for i in range(1, degree + 1):
          X.append(x ** i)
      X = np.array(X).T
      train = split["train"]
      val = split["validation"]
      test = split["test"]
      X = (X - np.mean(X[train], axis=0)) / np.std(X[train], axis=0)
      l1 = []
      l2 = []
      for alpha in alphas:
          w, b = fit_ridge(X[train], y[train], alpha)
          l1.append(np.mean((y[train] - X[train] @ w) ** 2))
          l2.append(np.mean((y[val] - X[val] @ w) ** 2))
      best = alphas[l2.index(min(l2))]
      w, b = fit_ridge(X[train], y[train], best)
      return {"alphas": alphas, "train_mse": l1, "validation_mse": l2, "alpha": best,
              "test_mse": np.mean((y[test] - X[test] @ w) ** 2)}
- |
  import numpy as np


  class Ridge:
      def __init__(self, alpha=1.0):
          self.alpha = alpha

      def fit(self, X, y):
          X = np.asarray(X, dtype=float)
          y = np.asarray(y, dtype=float)
          X_offset = np.average(X, axis=0)
          y_offset = np.average(y)
          X = X - X_offset
          gram = X.T @ X
          gram.flat[:: X.shape[1] + 1] += self.alpha
          self.coef_ = np.linalg.solve(gram, X.T @ (y - y_offset))
          self.intercept_ = y_offset - X_offset @ self.coef_
          return self

      def predict(self, X):
          return X @ self.coef_ + self.intercept_


  class StandardScaler:
      def fit(self, X):
          self.mean_ = X.mean(axis=0)
          self.scale_ = X.std(axis=0)
          return self

      def transform(self, X):
          return (X - self.mean_) / self.scale_


  def mean_squared_error(y_true, y_pred):
      return float(np.average((y_true - y_pred) ** 2))


  def fit_ridge(X, y, alpha):
      model = Ridge(alpha=alpha).fit(X, y)
      return model.coef_, model.intercept_


  def select_alpha(x, y, split, degree, alphas):
      poly = np.vander(x, degree + 1, increasing=True)[:, 1:]
      scaler = StandardScaler().fit(poly[split["train"]])
      X = scaler.transform(poly)

      def score(model, part):
          return mean_squared_error(y[split[part]], model.predict(X[split[part]]))

      models = [Ridge(a).fit(X[split["train"]], y[split["train"]]) for a in alphas]
      results = {"alphas": list(alphas)}
      results["train_mse"] = [score(m, "train") for m in models]
      results["validation_mse"] = [score(m, "validation") for m in models]
      best_estimator = models[np.argmin(results["validation_mse"])]
      results["alpha"] = best_estimator.alpha
      results["test_mse"] = score(best_estimator, "test")
      return results
- |
  import numpy as np  # noqa: F401


  def fit_ridge(X, y, alpha):
      # add the bias column and use the formula from the slides
      ones = np.ones((X.shape[0], 1))
      Xb = np.concatenate((X, ones), axis=1)
      Xt = np.transpose(Xb)
      inverse = np.linalg.inv(np.matmul(Xt, Xb) + alpha * np.eye(Xb.shape[1]))
      weights = np.matmul(inverse, np.matmul(Xt, y))
      w = weights[:-1]
      b = weights[-1]
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      features = []
      for value in x:
          features.append([value ** (i + 1) for i in range(degree)])
      features = np.array(features)

      trainX = features[split["train"]]
      m = trainX.mean(axis=0)
      s = trainX.std(axis=0)
      trainX = (trainX - m) / s
      valX = (features[split["validation"]] - m) / s
      testX = (features[split["test"]] - m) / s
      trainY = y[split["train"]]
      valY = y[split["validation"]]
      testY = y[split["test"]]

      trainErrors = []
      valErrors = []
      for a in alphas:
          w, b = fit_ridge(trainX, trainY, a)
          pred = np.matmul(trainX, w) + b
          trainErrors.append(sum((pred - trainY) ** 2) / len(trainY))
          pred = np.matmul(valX, w) + b
          valErrors.append(sum((pred - valY) ** 2) / len(valY))

      bestAlpha = alphas[np.argmin(valErrors)]
      w, b = fit_ridge(trainX, trainY, bestAlpha)
      pred = np.matmul(testX, w) + b
      testError = sum((pred - testY) ** 2) / len(testY)
      # print(bestAlpha, testError)
      return {"alphas": alphas, "train_mse": trainErrors, "validation_mse": valErrors, "alpha": bestAlpha, "test_mse": testError}
- |
  # 第四次作业：选择 alpha
  import numpy as np


  def 均方误差(真实值, 预测值):
      return np.sum((真实值 - 预测值) ** 2) / len(真实值)


  def fit_ridge(X, y, alpha):
      样本数, 维数 = X.shape
      增广矩阵 = np.insert(X.astype(float), 0, 1, axis=1)
      惩罚项 = np.diag([0] + [alpha] * 维数)  # 截距不加惩罚
      参数 = np.linalg.solve(增广矩阵.T @ 增广矩阵 + 惩罚项, 增广矩阵.T @ y)
      return 参数[1:], 参数[0]


  def select_alpha(x, y, split, degree, alphas):
      训练, 验证, 测试 = split["train"], split["validation"], split["test"]
      # 构造多项式特征
      特征 = x.reshape(-1, 1) ** np.arange(1, degree + 1)
      # 只用训练集做标准化
      均值 = 特征[训练].mean(axis=0)
      标准差 = 特征[训练].std(axis=0)
      特征 = (特征 - 均值) / 标准差
      训练误差, 验证误差, 所有预测 = [], [], []
      for 候选 in alphas:
          权重, 截距 = fit_ridge(特征[训练], y[训练], 候选)
          预测 = 特征 @ 权重 + 截距
          所有预测.append(预测)
          训练误差.append(均方误差(y[训练], 预测[训练]))
          验证误差.append(均方误差(y[验证], 预测[验证]))
      最优 = int(np.argmin(验证误差))
      return {
          "alphas": alphas.tolist(),
          "train_mse": 训练误差,
          "validation_mse": 验证误差,
          "alpha": float(alphas[最优]),
          "test_mse": 均方误差(y[测试], 所有预测[最优][测试]),
      }
- |
  """hw04 Choosing alpha"""

  import numpy as np  # noqa: F401


  def mse(X, y, w, b):
      return np.mean((y - X @ w - b) ** 2)


  def fit_ridge(X, y, alpha):
      """Return (w, b), the ridge fit with an unpenalised intercept."""
      x_mean = X.mean(axis=0)
      y_mean = y.mean()
      Xc = X - x_mean
      d = X.shape[1]
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(d), Xc.T @ (y - y_mean))
      return w, y_mean - x_mean @ w


  def select_alpha(x, y, split, degree, alphas):
      """Return the dict {alphas, train_mse, validation_mse, alpha, test_mse}."""
      train, val, test = split["train"], split["validation"], split["test"]
      X = np.column_stack([x**i for i in range(1, degree + 1)])
      mu = X[train].mean(axis=0)
      sd = X[train].std(axis=0)
      Z = (X - mu) / sd

      train_mse, validation_mse = [], []
      for a in alphas:
          w, b = fit_ridge(Z[train], y[train], a)
          train_mse.append(mse(Z[train], y[train], w, b))
          validation_mse.append(mse(Z[val], y[val], w, b))

      best = alphas[np.argmin(validation_mse)]
      w, b = fit_ridge(Z[train], y[train], best)
      return {
          "alphas": alphas,
          "train_mse": train_mse,
          "validation_mse": validation_mse,
          "alpha": best,
          "test_mse": mse(Z[test], y[test], w, b),
      }
- |
  import numpy as np

  def fit_ridge(X, y, alpha):
      X=np.array(X); y=np.array(y)
      X1=np.ones((X.shape[0],X.shape[1]+1))
      X1[:,1:]=X
      L=np.eye(X1.shape[1])*alpha
      L[0,0]=0
      res=np.linalg.solve(np.dot(X1.T,X1)+L,np.dot(X1.T,y))
      b=res[0]
      w=res[1:]
      return w,b

  def select_alpha(x, y, split, degree, alphas):
      # step 1
      cols=[]
      for i in range(degree):
          cols.append(np.power(x,i+1))
      data=np.vstack(cols).T.astype(float)
      # step 2
      t=data[split['train'],:]
      data=data-t.mean(axis=0)
      data=data/t.std(axis=0)
      # step 3
      out={'alphas':[],'train_mse':[],'validation_mse':[]}
      saved={}
      for al in alphas:
          w,b=fit_ridge(data[split['train'],:],y[split['train']],al)
          yhat=np.dot(data,w)+b
          saved[al]=yhat
          out['alphas'].append(al)
          out['train_mse'].append(((yhat-y)[split['train']]**2).mean())
          out['validation_mse'].append(((yhat-y)[split['validation']]**2).mean())
      # step 4
      out['alpha']=sorted(zip(out['validation_mse'],out['alphas']))[0][1]
      # step 5
      out['test_mse']=((saved[out['alpha']]-y)[split['test']]**2).mean()
      return out

  if __name__=='__main__':
      from grader import inputs
      print(select_alpha(**inputs("hw04")))
- |
  from statistics import fmean, pstdev

  import numpy as np


  def fit_ridge(X, y, alpha):
      centre = X.sum(axis=0) / len(X)
      U, s, Vt = np.linalg.svd(X - centre, full_matrices=False)
      shrink = s / (s**2 + alpha)
      w = Vt.T @ (shrink * (U.T @ (y - fmean(y))))
      return w, fmean(y - X @ w)


  def make_features(xs, degree, train_idx):
      columns = []
      for power in range(1, degree + 1):
          raw = [v**power for v in xs]
          on_train = [raw[i] for i in train_idx]
          m, s = fmean(on_train), pstdev(on_train)
          columns.append([(v - m) / s for v in raw])
      return np.array(list(zip(*columns)))


  def evaluate(params, data):
      (w, b), (rows, labels) = params, data
      return fmean((row @ w + b - label) ** 2 for row, label in zip(rows, labels))


  def select_alpha(x, y, split, degree, alphas):
      X = make_features(x.tolist(), degree, split["train"])
      sets = {key: (X[idx], y[idx]) for key, idx in split.items()}
      fits = [fit_ridge(*sets["train"], alpha) for alpha in alphas]
      val = [evaluate(f, sets["validation"]) for f in fits]
      i = min(range(len(val)), key=val.__getitem__)
      return dict(
          alphas=alphas,
          train_mse=[evaluate(f, sets["train"]) for f in fits],
          validation_mse=val,
          alpha=alphas[i],
          test_mse=evaluate(fits[i], sets["test"]),
      )
- |
  import numpy as np
  from numpy.linalg import pinv


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      A = np.hstack([np.ones((n, 1)), X])
      R = alpha * np.identity(d + 1)
      R[0][0] = 0  # bias is free
      theta = pinv(A.T.dot(A) + R).dot(A.T).dot(y)
      return theta[1:], theta[0]


  def select_alpha(x, y, split, degree, alphas):
      tr = split['train']
      va = split['validation']
      te = split['test']
      P = np.array([x ** k for k in range(1, degree + 1)]).T
      P = (P - np.mean(P[tr], 0)) / np.std(P[tr], 0)

      e_tr = np.zeros(len(alphas))
      e_va = np.zeros(len(alphas))
      for i in range(len(alphas)):
          w, b = fit_ridge(P[tr], y[tr], alphas[i])
          r = P.dot(w) + b - y
          e_tr[i] = np.mean(r[tr] ** 2)
          e_va[i] = np.mean(r[va] ** 2)

      a = alphas[e_va.argmin()]
      w, b = fit_ridge(P[tr], y[tr], a)
      r = P[te].dot(w) + b - y[te]
      return dict(alphas=alphas, train_mse=e_tr, validation_mse=e_va, alpha=a, test_mse=np.mean(r ** 2))
- |
  """hw04. With H = I - 11'/n, eliminating b gives (X'HX + alpha I) w = X'Hy."""
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      H = np.eye(n) - np.ones((n, n)) / n
      w = np.linalg.solve(X.T @ H @ X + alpha * np.eye(d), X.T @ H @ y)
      b = np.ones(n) @ (y - X @ w) / n
      return w, b


  def risk(Phi, y, theta):
      w, b = theta
      return np.linalg.norm(y - Phi @ w - b) ** 2 / y.size


  def select_alpha(x, y, split, degree, alphas):
      T, V, S = split["train"], split["validation"], split["test"]
      Phi = np.power.outer(x.astype(float), np.arange(1, degree + 1))
      mu = Phi[T].mean(axis=0)
      sigma = np.sqrt(((Phi[T] - mu) ** 2).mean(axis=0))
      Phi = (Phi - mu) @ np.diag(1 / sigma)
      thetas = [fit_ridge(Phi[T], y[T], lam) for lam in alphas]
      R_T = np.array([risk(Phi[T], y[T], t) for t in thetas])
      R_V = np.array([risk(Phi[V], y[V], t) for t in thetas])
      star = int(np.argmin(R_V))
      return {
          "alphas": alphas,
          "train_mse": R_T,
          "validation_mse": R_V,
          "alpha": alphas[star],
          "test_mse": risk(Phi[S], y[S], thetas[star]),
      }
- |
  import numpy as np

  MAX_SWEEPS = 20000
  TOL = 1e-13


  def fit_ridge(X, y, alpha):
      # cyclic coordinate descent, keeping the residual up to date
      w = np.zeros(X.shape[1])
      b = 0.0
      resid = np.array(y, dtype=float)
      norms = (X * X).sum(axis=0)
      for sweep in range(MAX_SWEEPS):
          shift = resid.mean()
          b += shift
          resid -= shift
          biggest = abs(shift)
          for j, col in enumerate(X.T):
              new = (col @ resid + norms[j] * w[j]) / (norms[j] + alpha)
              step = new - w[j]
              resid -= step * col
              w[j] = new
              biggest = max(biggest, abs(step))
          if biggest < TOL:
              break
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      feats = np.empty((len(x), degree))
      for p in range(degree):
          col = x ** (p + 1)
          seen = col[split["train"]]
          feats[:, p] = (col - seen.mean()) / seen.std()

      table = []
      for alpha in alphas:
          w, b = fit_ridge(feats[split["train"]], y[split["train"]], alpha)
          sq = np.square(feats @ w + b - y)
          table.append({name: sq[rows].mean() for name, rows in split.items()})
          table[-1]["alpha"] = alpha
      winner = min(table, key=lambda row: row["validation"])
      return {"alphas": [row["alpha"] for row in table],
              "train_mse": [row["train"] for row in table],
              "validation_mse": [row["validation"] for row in table],
              "alpha": winner["alpha"],
              "test_mse": winner["test"]}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      m, k = X.shape
      # ridge = least squares with k fake rows
      top = np.c_[X, np.ones(m)]
      bottom = np.c_[np.sqrt(alpha) * np.eye(k), np.zeros(k)]
      sol = np.linalg.lstsq(np.r_[top, bottom], np.r_[y, np.zeros(k)], rcond=None)[0]
      return sol[:-1], sol[-1]


  def select_alpha(x, y, split, degree, alphas):
      F = np.c_[x]
      for p in np.r_[2:degree + 1]:
          F = np.c_[F, x**p]
      i, j, k = (split[s] for s in ("train", "validation", "test"))
      F = (F - F[i].mean(0)) / F[i].std(0)
      W = np.array([np.r_[fit_ridge(F[i], y[i], a)] for a in alphas])
      E = (np.c_[F, np.ones(len(x))] @ W.T - np.c_[y]) ** 2
      val = E[j].mean(0)
      pick = val.argmin()
      return {"alphas": alphas, "train_mse": E[i].mean(0), "validation_mse": val,
              "alpha": alphas[pick], "test_mse": E[k, pick].mean()}
- |
  import numpy as np  # noqa: F401


  def fit_ridge(X, y, alpha):
      """Return (w, b), the ridge fit with an unpenalised intercept.

      X: (n, d), with no column of ones. y: (n,). w: (d,). b: a number.
      """
      xbar = np.mean(X, axis=0)
      ybar = np.mean(y)
      Xc = X - xbar
      yc = y - ybar
      I = np.eye(len(xbar))
      w = np.linalg.inv(Xc.T @ Xc + alpha * I) @ Xc.T @ yc
      b = ybar - np.dot(xbar, w)
      return (w, b)


  def select_alpha(x, y, split, degree, alphas):
      X = np.zeros((len(x), degree))
      for d in range(1, degree + 1):
          X[:, d - 1] = x ** d
      mean = np.mean(X[split["train"]], axis=0)
      std = np.std(X[split["train"]], axis=0)
      X = (X - mean) / std

      X_train, y_train = X[split["train"]], y[split["train"]]
      X_val, y_val = X[split["validation"]], y[split["validation"]]
      X_test, y_test = X[split["test"]], y[split["test"]]

      train_mse = []
      val_mse = []
      best_mse = float("inf")
      best_alpha = None
      best_w = None
      best_b = None
      for alpha in alphas:
          w, b = fit_ridge(X_train, y_train, alpha)
          t = np.mean((X_train @ w + b - y_train) ** 2)
          v = np.mean((X_val @ w + b - y_val) ** 2)
          train_mse.append(t)
          val_mse.append(v)
          if v < best_mse:
              best_mse = v
              best_alpha = alpha
              best_w = w
              best_b = b

      test_mse = np.mean((X_test @ best_w + best_b - y_test) ** 2)
      return {"alphas": alphas, "train_mse": train_mse, "validation_mse": val_mse,
              "alpha": best_alpha, "test_mse": test_mse}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n = len(X)
      d = len(X[0])
      A = np.zeros((d + 1, d + 1))
      c = np.zeros(d + 1)
      i = 0
      while i < n:
          row = np.append(X[i], 1.0)
          A = A + np.outer(row, row)
          c = c + row * y[i]
          i = i + 1
      j = 0
      while j < d:
          A[j][j] = A[j][j] + alpha
          j = j + 1
      ans = np.linalg.solve(A, c)
      return ans[0:d], ans[d]


  def getError(Z, y, idx, w, b):
      total = 0
      i = 0
      while i < len(idx):
          diff = y[idx[i]] - np.dot(Z[idx[i]], w) - b
          total = total + diff * diff
          i = i + 1
      return total / len(idx)


  def select_alpha(x, y, split, degree, alphas):
      train = split["train"]
      Z = np.zeros((len(x), degree))
      p = 0
      while p < degree:
          f = x ** (p + 1)
          Z[:, p] = (f - np.mean(f[train])) / np.std(f[train])
          p = p + 1
      list1 = []
      list2 = []
      best = 0
      k = 0
      while k < len(alphas):
          w, b = fit_ridge(Z[train], y[train], alphas[k])
          list1.append(getError(Z, y, train, w, b))
          list2.append(getError(Z, y, split["validation"], w, b))
          if list2[k] < list2[best]:
              best = k
          k = k + 1
      w, b = fit_ridge(Z[train], y[train], alphas[best])
      result = {}
      result["alphas"] = alphas
      result["train_mse"] = list1
      result["validation_mse"] = list2
      result["alpha"] = alphas[best]
      result["test_mse"] = getError(Z, y, split["test"], w, b)
      return result
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, p = X.shape
      # joint covariance of (X, y); beta = (Sxx + alpha/n I)^-1 Sxy
      S = np.cov(np.column_stack((X, y)), rowvar=False, bias=True)
      Sxx, Sxy = S[:p, :p], S[:p, p]
      beta = np.linalg.solve(Sxx + np.diag(np.full(p, alpha / n)), Sxy)
      beta0 = y.mean() - X.mean(axis=0) @ beta
      return beta, beta0


  def zscore(design, ref):
      return (design - design[ref].mean(axis=0)) / np.sqrt(design[ref].var(axis=0, ddof=0))


  def select_alpha(x, y, split, degree, alphas):
      design = zscore(np.cumprod(np.tile(x[:, None], degree), axis=1), split["train"])

      def mse(lam, subset):
          beta, beta0 = fit_ridge(design[split["train"]], y[split["train"]], lam)
          e = (y - beta0 - design @ beta)[split[subset]]
          return e.var() + e.mean() ** 2

      out = {s + "_mse": np.array([mse(lam, s) for lam in alphas]) for s in ["train", "validation"]}
      lam_hat = alphas[np.argsort(out["validation_mse"])[0]]
      out.update(alphas=alphas.copy(), alpha=lam_hat, test_mse=mse(lam_hat, "test"))
      return out
- |
  """Homework 4: ridge regression and hold-out selection of the penalty."""

  import numpy as np


  def compute_mean_squared_error(feature_matrix, targets, weight_vector, intercept) -> float:
      predicted_targets = feature_matrix @ weight_vector + intercept
      assert predicted_targets.shape == targets.shape
      squared_errors = (targets - predicted_targets) ** 2
      return float(squared_errors.mean())


  def build_polynomial_features(input_values, highest_power):
      assert highest_power >= 1, "need at least one feature"
      feature_columns = [input_values**power for power in range(1, highest_power + 1)]
      return np.stack(feature_columns, axis=1)


  def fit_ridge(X, y, alpha):
      assert X.ndim == 2, "X must be a matrix"
      number_of_samples, number_of_features = X.shape
      assert y.shape == (number_of_samples,)
      assert alpha >= 0
      feature_means = X.mean(axis=0)
      target_mean = y.mean()
      centred_features = X - feature_means
      centred_targets = y - target_mean
      penalty_matrix = alpha * np.eye(number_of_features)
      left_hand_side = centred_features.T @ centred_features + penalty_matrix
      right_hand_side = centred_features.T @ centred_targets
      weight_vector = np.linalg.solve(left_hand_side, right_hand_side)
      intercept = float(target_mean - feature_means @ weight_vector)
      return weight_vector, intercept


  def select_alpha(x, y, split, degree, alphas):
      assert len(x) == len(y)
      assert len(alphas) > 0
      training_rows = split["train"]
      validation_rows = split["validation"]
      test_rows = split["test"]

      raw_features = build_polynomial_features(x, degree)
      training_means = raw_features[training_rows].mean(axis=0)
      training_deviations = raw_features[training_rows].std(axis=0)
      assert np.all(training_deviations > 0), "constant feature"
      scaled_features = (raw_features - training_means) / training_deviations

      fitted_models, training_errors, validation_errors = [], [], []
      for candidate_alpha in alphas:
          fitted_model = fit_ridge(scaled_features[training_rows], y[training_rows], candidate_alpha)
          fitted_models.append(fitted_model)
          training_errors.append(
              compute_mean_squared_error(scaled_features[training_rows], y[training_rows], *fitted_model)
          )
          validation_errors.append(
              compute_mean_squared_error(scaled_features[validation_rows], y[validation_rows], *fitted_model)
          )

      index_of_best_candidate = validation_errors.index(min(validation_errors))
      final_test_error = compute_mean_squared_error(
          scaled_features[test_rows], y[test_rows], *fitted_models[index_of_best_candidate]
      )
      return {
          "alphas": list(alphas),
          "train_mse": training_errors,
          "validation_mse": validation_errors,
          "alpha": alphas[index_of_best_candidate],
          "test_mse": final_test_error,
      }
- |
  import numpy as np


  class RidgeModel:
      def __init__(self, alpha):
          self.alpha = alpha
          self.weights = None
          self.bias = 0.0

      def fit(self, X, y):
          numRows = len(X)
          numCols = len(X[0])
          design = np.zeros((numRows, numCols + 1))
          for i in range(0, numRows):
              for j in range(0, numCols):
                  design[i][j] = X[i][j]
              design[i][numCols] = 1.0
          gram = np.dot(design.transpose(), design)
          for j in range(0, numCols):
              gram[j][j] = gram[j][j] + self.alpha
          solution = np.linalg.solve(gram, np.dot(design.transpose(), y))
          self.weights = solution[0:numCols]
          self.bias = solution[numCols]

      def getWeights(self):
          return self.weights

      def getBias(self):
          return self.bias


  def computeError(X, y, w, b):
      total = 0.0
      for i in range(0, len(y)):
          prediction = b
          for j in range(0, len(w)):
              prediction += X[i][j] * w[j]
          total += (y[i] - prediction) * (y[i] - prediction)
      return total / len(y)


  def fit_ridge(X, y, alpha):
      if X is None or y is None:
          raise ValueError("arguments must not be null")
      model = RidgeModel(alpha)
      model.fit(X, y)
      return (model.getWeights(), model.getBias())


  def select_alpha(x, y, split, degree, alphas):
      trainIdx = split["train"]
      valIdx = split["validation"]
      testIdx = split["test"]
      features = np.zeros((len(x), degree))
      for j in range(0, degree):
          for i in range(0, len(x)):
              features[i][j] = pow(x[i], j + 1)
          mean = 0.0
          for i in trainIdx:
              mean += features[i][j]
          mean /= len(trainIdx)
          variance = 0.0
          for i in trainIdx:
              variance += (features[i][j] - mean) ** 2
          variance /= len(trainIdx)
          for i in range(0, len(x)):
              features[i][j] = (features[i][j] - mean) / variance ** 0.5
      trainErrors = []
      valErrors = []
      bestIndex = -1
      bestModel = None
      for k in range(0, len(alphas)):
          w, b = fit_ridge(features[trainIdx], y[trainIdx], alphas[k])
          trainErrors.append(computeError(features[trainIdx], y[trainIdx], w, b))
          valErrors.append(computeError(features[valIdx], y[valIdx], w, b))
          if bestIndex == -1 or valErrors[k] < valErrors[bestIndex]:
              bestIndex = k
              bestModel = (w, b)
      result = dict()
      result["alphas"] = alphas
      result["train_mse"] = trainErrors
      result["validation_mse"] = valErrors
      result["alpha"] = alphas[bestIndex]
      result["test_mse"] = computeError(features[testIdx], y[testIdx], bestModel[0], bestModel[1])
      return result
- |
  import numpy as np


  def _cho_solve(L, r):
      z = np.empty(len(r))
      for i in range(len(r)):
          z[i] = (r[i] - L[i, :i] @ z[:i]) / L[i, i]
      for i in range(len(r) - 1, -1, -1):
          z[i] = (z[i] - L[i + 1:, i] @ z[i + 1:]) / L[i, i]
      return z


  def fit_ridge(X, y, alpha):
      X = np.array(X, dtype=float)
      mean = X.mean(axis=0)
      X -= mean
      G = X.T @ X
      G[np.diag_indices_from(G)] += alpha  # SPD, so Cholesky applies
      w = _cho_solve(np.linalg.cholesky(G), X.T @ (y - np.mean(y)))
      return w, np.mean(y) - mean @ w


  def select_alpha(x, y, split, degree, alphas):
      P = np.cumprod(np.tile(np.asarray(x, float)[:, None], degree), axis=1)
      train = split["train"]
      P -= P[train].mean(axis=0)
      P /= P[train].std(axis=0)
      out = {"alphas": np.array(alphas), "train_mse": [], "validation_mse": []}
      lowest = np.inf
      for a in alphas:
          w, b = fit_ridge(P[train], y[train], a)
          r = y - P @ w - b
          for part in ("train", "validation"):
              out[part + "_mse"].append(np.linalg.norm(r[split[part]]) ** 2 / split[part].size)
          if out["validation_mse"][-1] < lowest:
              lowest, out["alpha"], kept = out["validation_mse"][-1], a, r
      out["test_mse"] = np.mean(kept[split["test"]] ** 2)
      return out
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      Xc = X - X.mean(axis=0)
      w = np.linalg.solve(Xc.T @ Xc + alpha * np.eye(X.shape[1]), Xc.T @ (y - y.mean()))
      return w, y.mean() - X.mean(axis=0) @ w


  def select_alpha(x, y, split, degree, alphas):
      X = np.column_stack([x ** (i + 1) for i in range(degree)])
      tr, va, te = split["train"], split["validation"], split["test"]
      X = (X - X[tr].mean(axis=0)) / X[tr].std(axis=0)
      train_mse = []
      validation_mse = []
      for alpha in alphas:
          w, b = fit_ridge(X[tr], y[tr], alpha)
          train_mse.append(np.mean((y[tr] - X[tr] @ w - b) ** 2))
          validation_mse.append(np.mean((y[va] - X[va] @ w - b) ** 2))
      best_alpha = alphas[np.argmin(validation_mse)]
      # final score on the test set
      test_mse = np.mean((y[te] - X[te] @ w - b) ** 2)
      return {"alphas": alphas, "train_mse": train_mse, "validation_mse": validation_mse,
              "alpha": best_alpha, "test_mse": test_mse}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n = X.shape[0]
      d = X.shape[1]
      X1 = np.concatenate((np.ones((n, 1)), X), axis=1)
      reg = alpha * np.eye(d + 1)
      reg[0, 0] = 0  # dont penalise intercept
      coef = np.linalg.pinv(X1.T @ X1 + reg) @ X1.T @ y
      b = coef[0]
      w = coef[1:]
      return w, b


  def make_features(x, degree):
      X = np.zeros((len(x), degree))
      for i in range(degree):
          X[:, i] = x ** (i + 1)
      return X


  def mse(a, b):
      return np.mean((a - b) ** 2)


  def select_alpha(x, y, split, degree, alphas):
      X_train = make_features(x[split["train"]], degree)
      X_val = make_features(x[split["validation"]], degree)
      X_test = make_features(x[split["test"]], degree)
      y_train = y[split["train"]]
      y_val = y[split["validation"]]
      y_test = y[split["test"]]
      mean = X_train.mean(axis=0)
      std = X_train.std(axis=0)
      std[std == 0] = 1
      X_train = (X_train - mean) / std
      X_val = (X_val - mean) / std
      X_test = (X_test - mean) / std
      train_list = []
      val_list = []
      best_val = 1e9
      for a in alphas:
          w, b = fit_ridge(X_train, y_train, a)
          train_list.append(mse(y_train, X_train @ w + b))
          val = mse(y_val, X_val @ w + b)
          val_list.append(val)
          if val < best_val:
              best_val = val
              best_a = a
              best_w = w
              best_b = b
      return {"alphas": list(alphas), "train_mse": train_list, "validation_mse": val_list,
              "alpha": best_a, "test_mse": mse(y_test, X_test @ best_w + best_b)}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      X = np.asarray(X, dtype=float)
      y = np.asarray(y, dtype=float).ravel()
      if X.ndim == 1:
          X = X.reshape(-1, 1)
      assert len(X) == len(y)
      x_bar = X.mean(axis=0, keepdims=True)
      U, s, Vt = np.linalg.svd(X - x_bar, full_matrices=False)
      w = Vt.T @ np.diag(s / (s ** 2 + alpha)) @ U.T @ (y - y.mean())
      return w, (y.mean() - x_bar @ w).item()


  def select_alpha(x, y, split, degree, alphas):
      feats = np.hstack([x.reshape(-1, 1) ** p for p in range(1, degree + 1)])
      ref = np.take(feats, split["train"], axis=0)
      feats = (feats - ref.mean(axis=0)) / (ref.std(axis=0) + 1e-12)

      def score(model, rows):
          return float(np.average((feats[rows] @ model[0] + model[1] - y[rows]) ** 2))

      results = []
      for a in alphas:
          model = fit_ridge(feats[split["train"]], y[split["train"]], a)
          results.append({"a": float(a), "model": model, "tr": score(model, split["train"]),
                          "va": score(model, split["validation"])})
      winner = sorted(results, key=lambda r: r["va"])[0]
      return {"alphas": [r["a"] for r in results], "train_mse": [r["tr"] for r in results],
              "validation_mse": [r["va"] for r in results], "alpha": winner["a"],
              "test_mse": score(winner["model"], split["test"])}


  if __name__ == "__main__":
      import matplotlib.pyplot as plt
      from grader import inputs

      rec = select_alpha(**inputs("hw04"))
      plt.semilogx(rec["alphas"], rec["train_mse"], rec["alphas"], rec["validation_mse"])
      plt.savefig("hw04.png")
- |
  import numpy as np
  def fit_ridge(X, y, alpha):
      mx=X.sum(0)/len(X)
      my=sum(y)/len(y)
      a=X.T@X-len(X)*np.outer(mx,mx)
      c=X.T@y-len(X)*mx*my
      w=np.linalg.solve(a+np.eye(len(a))*alpha,c)
      return [w,my-np.dot(w,mx)]
  def select_alpha(x, y, split, degree, alphas):
      t=split['train']
      v=split['validation']
      l=[]
      for i in range(1,degree+1):
          f=x**i
          l.append((f-np.mean(f[t]))/np.std(f[t]))
      X=np.transpose(l)
      e1=np.array([])
      e2=np.array([])
      for i in range(len(alphas)):
          r=fit_ridge(X[t],y[t],alphas[i])
          p=np.matmul(X,r[0])+r[1]
          e1=np.append(e1,sum((p[t]-y[t])**2)/len(t))
          e2=np.append(e2,sum((p[v]-y[v])**2)/len(v))
      best=alphas[np.where(e2==e2.min())[0][0]]
      r=fit_ridge(X[t],y[t],best)
      t=split['test']
      e3=sum((np.matmul(X[t],r[0])+r[1]-y[t])**2)/len(t)
      return {'alpha':best,'alphas':alphas,'test_mse':e3,'train_mse':e1,'validation_mse':e2}
- |
  from numpy import *
  from numpy.linalg import eigh


  def fit_ridge(X, y, alpha):
      # go to the centre-of-mass frame, then to normal modes
      x0, y0 = X.mean(0), y.mean()
      dX = X - x0
      lam, U = eigh(einsum("ni,nj->ij", dX, dX))
      f = U.T @ (dX.T @ (y - y0))
      w = U @ (f / (lam + alpha))
      return w, y0 - x0 @ w


  def select_alpha(x, y, split, degree, alphas):
      T, V, S = split["train"], split["validation"], split["test"]
      phi = x[:, newaxis] ** arange(1, degree + 1)
      phi = (phi - phi[T].mean(0)) / sqrt(phi[T].var(0))
      chi2 = lambda p, I: mean((y[I] - phi[I] @ p[0] - p[1]) ** 2)
      P = [fit_ridge(phi[T], y[T], a) for a in alphas]
      Et = array([chi2(p, T) for p in P])
      Ev = array([chi2(p, V) for p in P])
      k = argmin(Ev)
      return dict(alphas=alphas, train_mse=Et, validation_mse=Ev, alpha=alphas[k], test_mse=chi2(P[k], S))
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      n, d = X.shape
      A = np.matrix(np.hstack([np.ones((n, 1)), X]))
      Y = np.matrix(y).T
      L = np.matrix(np.eye(d + 1))
      L[0, 0] = 0
      theta = (A.T * A + alpha * L).I * A.T * Y
      return theta[1:].A1, theta[0, 0]


  def cost(X, y, w, b):
      e = np.matrix(X) * np.matrix(w).T + b - np.matrix(y).T
      return (e.T * e)[0, 0] / len(y)


  def select_alpha(x, y, split, degree, alphas):
      X = np.matrix(np.zeros((len(x), degree)))
      for p in range(1, degree + 1):
          X[:, p - 1] = np.power(np.matrix(x).T, p)
      tr = split['train']; cv = split['validation']; te = split['test']
      mu = np.mean(X[tr, :], 0)
      sigma = np.std(X[tr, :], 0)
      X = (X - mu) / sigma
      Jtrain = np.zeros(len(alphas))
      Jcv = np.zeros(len(alphas))
      for i in range(len(alphas)):
          w, b = fit_ridge(X[tr, :], y[tr], alphas[i])
          Jtrain[i] = cost(X[tr, :], y[tr], w, b)
          Jcv[i] = cost(X[cv, :], y[cv], w, b)
      best = alphas[Jcv.argmin()]
      w, b = fit_ridge(X[tr, :], y[tr], best)
      return {'alphas': alphas, 'train_mse': Jtrain, 'validation_mse': Jcv, 'alpha': best,
              'test_mse': cost(X[te, :], y[te], w, b)}
- |
  import math


  def as_list(a):
      return a.tolist() if hasattr(a, "tolist") else list(a)


  def gauss(M, v):
      n = len(v)
      rows = [M[i][:] + [v[i]] for i in range(n)]
      for c in range(n):
          p = max(range(c, n), key=lambda r: abs(rows[r][c]))
          rows[c], rows[p] = rows[p], rows[c]
          for r in range(c + 1, n):
              k = rows[r][c] / rows[c][c]
              for j in range(c, n + 1):
                  rows[r][j] -= k * rows[c][j]
      out = [0] * n
      for i in reversed(range(n)):
          out[i] = (rows[i][n] - sum(rows[i][j] * out[j] for j in range(i + 1, n))) / rows[i][i]
      return out


  def fit_ridge(X, y, alpha):
      rows = [r + [1] for r in as_list(X)]
      y = as_list(y)
      m = len(rows[0])
      M = [[sum(r[i] * r[j] for r in rows) for j in range(m)] for i in range(m)]
      for i in range(m - 1):
          M[i][i] += alpha
      v = [sum(r[i] * t for r, t in zip(rows, y)) for i in range(m)]
      *w, b = gauss(M, v)
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      x, y, alphas = as_list(x), as_list(y), as_list(alphas)
      train = as_list(split["train"])
      cols = []
      for p in range(1, degree + 1):
          col = [v ** p for v in x]
          m = sum(col[i] for i in train) / len(train)
          s = math.sqrt(sum((col[i] - m) ** 2 for i in train) / len(train))
          cols.append([(v - m) / s for v in col])
      rows = [list(r) for r in zip(*cols)]

      def error(model, name):
          w, b = model
          ids = as_list(split[name])
          return sum((sum(a * c for a, c in zip(rows[i], w)) + b - y[i]) ** 2 for i in ids) / len(ids)

      models = [fit_ridge([rows[i] for i in train], [y[i] for i in train], a) for a in alphas]
      val = [error(m, "validation") for m in models]
      k = val.index(min(val))
      return {"alphas": alphas, "train_mse": [error(m, "train") for m in models],
              "validation_mse": val, "alpha": alphas[k], "test_mse": error(models[k], "test")}
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      """Representer theorem: w = Xc^T c, with (K + alpha I) c = yc."""
      n = len(y)
      H = np.eye(n) - np.full((n, n), 1 / n)
      Xc = H @ X
      K = Xc @ Xc.T
      dual = np.linalg.solve(K + alpha * np.eye(n), H @ y)
      w = Xc.T @ dual
      return w, float(np.mean(y - X @ w))


  def select_alpha(x, y, split, degree, alphas):
      Phi = np.stack([x ** k for k in range(1, degree + 1)], axis=1)
      tr = split["train"]
      Phi = (Phi - Phi[tr].mean(axis=0)) / Phi[tr].std(axis=0)
      sq = []
      for a in alphas:
          w, b = fit_ridge(Phi[tr], y[tr], a)
          sq.append((Phi @ w + b - y) ** 2)
      sq = np.array(sq)
      val = sq[:, split["validation"]].mean(axis=1)
      j = int(val.argmin())
      return {"alphas": alphas.copy(), "train_mse": sq[:, tr].mean(axis=1), "validation_mse": val,
              "alpha": alphas[j], "test_mse": sq[j, split["test"]].mean()}
- |
  import numpy as np

  print("loading hw04...")


  def fit_ridge(X, y, alpha):
      print("fit_ridge called, X =", X, "y =", y, "alpha =", alpha)
      xm = np.mean(X, axis=0)
      ym = np.mean(y)
      print("means", xm, ym)
      A = (X - xm).T.dot(X - xm) + alpha * np.identity(X.shape[1])
      print("A:\n", A, "\ncond", np.linalg.cond(A))
      w = np.linalg.inv(A).dot((X - xm).T).dot(y - ym)
      b = ym - xm.dot(w)
      print(f"w={w} b={b:.4f}")
      return w, b


  def select_alpha(x, y, split, degree, alphas):
      print("=" * 60)
      print(split)
      F = np.array([[v ** k for k in range(1, degree + 1)] for v in x])
      print("features", F.shape, F)
      m = F[split["train"]].mean(axis=0)
      s = F[split["train"]].std(axis=0)
      F = (F - m) / s
      print("scaled", F)
      t, v, fits = [], [], []
      for a in alphas:
          w, b = fit_ridge(F[split["train"]], y[split["train"]], a)
          fits.append((w, b))
          t.append(np.mean((F[split["train"]].dot(w) + b - y[split["train"]]) ** 2))
          v.append(np.mean((F[split["validation"]].dot(w) + b - y[split["validation"]]) ** 2))
          print("α = %g → train %.5f, val %.5f" % (a, t[-1], v[-1]))
      i = np.argmin(v)
      w, b = fits[i]
      test = np.mean((F[split["test"]].dot(w) + b - y[split["test"]]) ** 2)
      print("BEST ✓", alphas[i], "test", test)
      return {"alphas": list(alphas), "train_mse": t, "validation_mse": v, "alpha": alphas[i], "test_mse": test}


  print(fit_ridge(np.array([[1.0, 4], [2, 1], [4, 3], [7, 5]]), np.array([6.0, 5, 9, 14]), 3.0))
- |
  from __future__ import annotations

  from dataclasses import asdict, dataclass
  from typing import Any, Mapping, NamedTuple

  import numpy as np
  from numpy.typing import NDArray

  Array = NDArray[np.float64]


  class Fit(NamedTuple):
      w: Array
      b: float

      def mse(self, X: Array, y: Array) -> float:
          return float(np.square(X @ self.w + self.b - y).mean())


  @dataclass(frozen=True)
  class Scaler:
      mean: Array
      std: Array

      @classmethod
      def of(cls, X: Array) -> Scaler:
          return cls(X.mean(axis=0), X.std(axis=0, ddof=0))

      def __call__(self, X: Array) -> Array:
          return (X - self.mean) / self.std


  @dataclass
  class Selection:
      alphas: list[float]
      train_mse: list[float]
      validation_mse: list[float]
      alpha: float
      test_mse: float


  def fit_ridge(X: Array, y: Array, alpha: float) -> Fit:
      centre = X.mean(axis=0)
      d = X.shape[1]
      lhs = np.vstack([X - centre, np.sqrt(alpha) * np.eye(d)])
      rhs = np.concatenate([y - y.mean(), np.zeros(d)])
      w, *_ = np.linalg.lstsq(lhs, rhs, rcond=None)
      return Fit(w, float(y.mean() - centre @ w))


  def select_alpha(x: Array, y: Array, split: Mapping[str, Any], degree: int, alphas: Array) -> dict[str, Any]:
      raw = np.power.outer(x, np.arange(1, degree + 1))
      scale = Scaler.of(raw[split["train"]])
      train, validation, test = ((scale(raw[split[k]]), y[split[k]]) for k in ("train", "validation", "test"))
      fits = [fit_ridge(*train, float(a)) for a in alphas]
      alpha, best = min(zip(alphas, fits), key=lambda pair: pair[1].mse(*validation))
      return asdict(Selection([float(a) for a in alphas], [f.mse(*train) for f in fits],
                              [f.mse(*validation) for f in fits], float(alpha), best.mse(*test)))
- |
  import numpy as np


  def fit_ridge(X, y, alpha):
      Z = np.c_[X, np.ones(len(X))]
      t = np.linalg.solve(Z.T @ Z + np.diag([alpha] * X.shape[1] + [0]), Z.T @ y)
      return t[:-1], t[-1]


  def select_alpha(x, y, split, degree, alphas):
      V = {k: np.vander(x[i], degree + 1, increasing=True)[:, 1:] for k, i in split.items()}
      Z = {k: (v - V["train"].mean(0)) / V["train"].std(0) for k, v in V.items()}
      fits = {a: fit_ridge(Z["train"], y[split["train"]], a) for a in alphas}
      mse = {k: {a: ((Z[k] @ w + b - y[split[k]]) ** 2).mean() for a, (w, b) in fits.items()} for k in split}
      best = min(mse["validation"], key=mse["validation"].get)
      return {"alphas": alphas, **{f"{k}_mse": [mse[k][a] for a in alphas] for k in ("train", "validation")},
              "alpha": best, "test_mse": mse["test"][best]}
- |
  # -*- coding: utf-8 -*-
  # 第四次作业：岭回归与模型选择
  import numpy as np


  def fit_ridge(X, y, alpha):
      # ŵ* = (X̂ᵀX̂ + λI)⁻¹ X̂ᵀy，其中 ŵ = (w; b)，偏置不参与正则化
      m, d = np.shape(X)
      λ = alpha
      X_hat = np.column_stack((X, np.ones(m)))
      I = np.eye(d + 1)
      I[d][d] = 0
      w_hat = np.linalg.inv(X_hat.T @ X_hat + λ * I) @ X_hat.T @ y.reshape(m, 1)
      return w_hat[:d].flatten(), w_hat[d, 0]


  def 均方误差(D, w, b):
      X, y = D
      return np.sum((X @ w + b - y) ** 2) / len(y)


  def select_alpha(x, y, split, degree, alphas):
      Φ = np.array([x ** j for j in range(1, degree + 1)]).T
      μ = np.mean(Φ[split['train']], axis=0)  # 只用训练集
      σ = np.std(Φ[split['train']], axis=0)
      Φ = (Φ - μ) / σ
      S = Φ[split['train']], y[split['train']]
      V = Φ[split['validation']], y[split['validation']]
      T = Φ[split['test']], y[split['test']]
      E_S, E_V = [], []
      for λ in alphas:
          w, b = fit_ridge(S[0], S[1], λ)
          E_S.append(均方误差(S, w, b))
          E_V.append(均方误差(V, w, b))
      λ_star = alphas[E_V.index(min(E_V))]
      w, b = fit_ridge(S[0], S[1], λ_star)
      return {'alphas': alphas.tolist(), 'train_mse': E_S, 'validation_mse': E_V,
              'alpha': λ_star, 'test_mse': 均方误差(T, w, b)}
