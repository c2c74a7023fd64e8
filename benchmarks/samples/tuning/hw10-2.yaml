# Model-written and model-labelled samples, from the statement alone.
solution: |
  from itertools import product


  def mean(values):
      return sum(values) / len(values)


  def fit(xs, ys, alpha):
      mx, my = mean(xs), mean(ys)
      sxx = sum((x - mx) ** 2 for x in xs)
      sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
      w = sxy / (sxx + alpha)
      return w, my - w * mx


  def exact_risk(mechanism):
      xs, noise = mechanism["x"], mechanism["noise"]
      slope, intercept = mechanism["slope"], mechanism["intercept"]
      out = {"risk": [], "best": [], "worst": []}
      for alpha in mechanism["alphas"]:
          risks = []
          for es in product(noise, repeat=len(xs)):
              ys = [slope * x + intercept + e for x, e in zip(xs, es)]
              w, b = fit(xs, ys, alpha)
              errors = [(slope * t + intercept + e - (w * t + b)) ** 2 for t in mechanism["test_x"] for e in noise]
              risks.append(mean(errors))
          out["risk"].append(mean(risks))
          out["best"].append(min(risks))
          out["worst"].append(max(risks))
      return out


  def counterexample():
      return {"x": [0, 1, 2, 3], "slope": 3, "intercept": -1,
              "noise": [-0.5, 0.5], "test_x": [0, 4], "alphas": [0, 1, 10]}
samples:
  - about: the new target has no noise
    mistakes: [noise-left-out]
    edits:
      - old: t + intercept + e -
        new: t + intercept -
  - about: the mean of the noise is added in place of its variance
    mistakes: [noise-left-out]
    edits:
      - old: t + intercept + e -
        new: t + intercept -
      - old: mean(errors))
        new: mean(errors) + mean(noise) ** 2)
  - about: the noise variance is added to risk but not to best and worst
    mistakes: [noise-left-out]
    edits:
      - old: t + intercept + e -
        new: t + intercept -
      - old: append(mean(risks))
        new: append(mean(risks) + mean([e * e for e in noise]))
  - about: Cramer's rule with alpha on both diagonals
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = alpha
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: NumPy with a whole identity
    mistakes: [penalized-intercept]
    edits:
      - old: from itertools import product
        new: |-
          from itertools import product

          import numpy as np
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              B = np.column_stack([xs, np.ones(len(xs))])
              return np.linalg.solve(B.T @ B + alpha * np.eye(2), B.T @ np.array(ys)).tolist()
  - about: no new noise, and the intercept penalised
    mistakes: [noise-left-out, penalized-intercept]
    edits:
      - old: t + intercept + e -
        new: t + intercept -
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = alpha
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: intercept penalised, alpha times n
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = alpha * len(xs)
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: intercept penalised, alpha times 2n
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = 2 * len(xs) * alpha
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: intercept penalised, half of alpha
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = alpha / 2
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: intercept penalised, alpha squared
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = alpha ** 2
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: intercept penalised, 1.7 times alpha
    mistakes: [penalized-intercept]
    also: [alpha-scaled]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: |2-
              a = 1.7 * alpha
              n, sx, sy = len(xs), sum(xs), sum(ys)
              sxx = sum(x * x for x in xs)
              sxy = sum(x * y for x, y in zip(xs, ys))
              det = (sxx + a) * (n + a) - sx * sx
              return (sxy * (n + a) - sx * sy) / det, ((sxx + a) * sy - sx * sxy) / det
  - about: no new noise, and the mean loss
    mistakes: [noise-left-out]
    also: [alpha-scaled]
    edits:
      - old: t + intercept + e -
        new: t + intercept -
      - old: sxx + alpha
        new: sxx + alpha * len(xs)
  - about: the mean loss
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: sxx + alpha
        new: sxx + alpha * len(xs)
  - about: no intercept, half of alpha
    mistakes: []
    also: [alpha-scaled, no-intercept]
    edits:
      - old: |2-
              mx, my = mean(xs), mean(ys)
              sxx = sum((x - mx) ** 2 for x in xs)
              sxy = sum((x - mx) * (y - my) for x, y in zip(xs, ys))
              w = sxy / (sxx + alpha)
              return w, my - w * mx
        new: '    return sum(x * y for x, y in zip(xs, ys)) / (sum(x * x for x in xs) + alpha / 2), 0.0'
  - about: x is standardised and w converted back
    mistakes: []
    also: [alpha-scaled, features-rescaled]
    edits:
      - old: sxx + alpha
        new: sxx + alpha * sxx / len(xs)
  - about: gradient descent stops after 5 steps
    mistakes: []
    also: [alpha-scaled]
    edits:
      - old: '    w = sxy / (sxx + alpha)'
        new: |2-
              w = 0.0
              for _ in range(5):
                  w -= 0.3 * (w - sxy / (sxx + alpha))
  - about: the intercept is the mean of y
    mistakes: [intercept-of-centered-x]
    edits:
      - old: my - w * mx
        new: my
  - about: repeated noise values are merged in training
    mistakes: []
    edits:
      - old: product(noise,
        new: product(set(noise),
  - about: repeated noise values are merged at test time
    mistakes: []
    edits:
      - old: for e in noise]
        new: for e in set(noise)]
  - about: repeated test inputs are merged
    mistakes: [repeats-merged]
    edits:
      - old: in mechanism["test_x"]
        new: in set(mechanism["test_x"])
  - about: only the first test input
    mistakes: []
    edits:
      - old: mechanism["test_x"]
        new: mechanism["test_x"][:1]
  - about: tested on the training inputs
    mistakes: []
    edits:
      - old: in mechanism["test_x"]
        new: in xs
  - about: the training noise is reused for the new observation
    mistakes: []
    edits:
      - old: for e in noise]
        new: for e in es]
  - about: unordered training sets
    mistakes: [training-sets-missed]
    edits:
      - old: import product
        new: import combinations_with_replacement
      - old: product(noise, repeat=len(xs))
        new: combinations_with_replacement(noise, len(xs))
  - about: three rows are assumed
    mistakes: []
    edits:
      - old: repeat=len(xs)
        new: repeat=3
  - about: the alphas are sorted
    mistakes: [candidates-sorted]
    edits:
      - old: in mechanism["alphas"]
        new: in sorted(mechanism["alphas"])
  - about: the risks are kept from one alpha to the next
    mistakes: []
    edits:
      - old: |2-
              for alpha in mechanism["alphas"]:
                  risks = []
        new: |2-
              risks = []
              for alpha in mechanism["alphas"]:
  - about: the median risk
    mistakes: []
    edits:
      - old: append(mean(risks))
        new: append(sorted(risks)[len(risks) // 2])
  - about: the last training set is taken for the worst
    mistakes: []
    edits:
      - old: max(risks)
        new: risks[-1]
  - about: the example's noise is off centre
    mistakes: []
    edits:
      - old: '[-0.5, 0.5]'
        new: '[-0.5, 0.51]'
  - about: the example repeats an alpha
    mistakes: []
    edits:
      - old: '[0, 1, 10]'
        new: '[0, 1, 1, 10]'
  - about: the example has two alphas
    mistakes: []
    edits:
      - old: '[0, 1, 10]'
        new: '[0, 10]'
  - about: the example has no slope, so the risk only falls
    mistakes: []
    edits:
      - old: '"slope": 3'
        new: '"slope": 0'
  - about: the example has 8192 training sets
    mistakes: []
    edits:
      - old: '"x": [0, 1, 2, 3]'
        new: '"x": list(range(13))'
  - about: the example is the test at the mean of x, where the risk is flat
    mistakes: []
    edits:
      - old: '"test_x": [0, 4]'
        new: '"test_x": [1.5]'
