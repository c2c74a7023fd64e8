# Model-written and model-labelled samples, from the statement alone.
solution: |
  import itertools

  import numpy as np


  def fit(x, y, alpha):
      xc = x - x.mean()
      w = xc @ (y - y.mean()) / (xc @ xc + alpha)
      return w, y.mean() - w * x.mean()


  def exact_risk(mechanism):
      x = np.array(mechanism["x"], dtype=float)
      test_x = np.array(mechanism["test_x"], dtype=float)
      noise = mechanism["noise"]
      slope, intercept = mechanism["slope"], mechanism["intercept"]
      truth = slope * test_x + intercept
      noise_variance = np.mean(np.square(noise))
      result = {"risk": [], "best": [], "worst": []}
      for alpha in mechanism["alphas"]:
          risks = []
          for e in itertools.product(noise, repeat=len(x)):
              y = slope * x + intercept + np.array(e)
              w, b = fit(x, y, alpha)
              risks.append(np.mean((w * test_x + b - truth) ** 2) + noise_variance)
          result["risk"].append(np.mean(risks))
          result["best"].append(min(risks))
          result["worst"].append(max(risks))
      return result


  def counterexample():
      return {"x": [0, 1, 2, 3], "slope": 3, "intercept": -1,
              "noise": [-0.5, 0.5], "test_x": [0, 4], "alphas": [0, 1, 10]}
samples:
  - about: the risk is measured against the noiseless truth
    mistakes: [noise-left-out]
    edits:
      - old: " + noise_variance)"
        new: ")"
  - about: the mean of the noise stands for its mean square
    mistakes: [noise-left-out]
    edits:
      - old: "np.mean(np.square(noise))"
        new: "np.mean(noise) ** 2"
  - about: the noise is added to the mean risk but not to best and worst
    mistakes: [noise-left-out]
    edits:
      - old: " + noise_variance)"
        new: ")"
      - old: "np.mean(risks)"
        new: "np.mean(risks) + noise_variance"
  - about: a column of ones under a full identity matrix
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
          xc = x - x.mean()
              w = xc @ (y - y.mean()) / (xc @ xc + alpha)
              return w, y.mean() - w * x.mean()
        new: |2-
          Z = np.column_stack([x, np.ones(len(x))])
              return np.linalg.solve(Z.T @ Z + alpha * np.eye(2), Z.T @ y)
  - about: Cramer's rule with alpha on both diagonal entries
    mistakes: [penalized-intercept]
    edits:
      - old: |2-
          xc = x - x.mean()
              w = xc @ (y - y.mean()) / (xc @ xc + alpha)
              return w, y.mean() - w * x.mean()
        new: |2-
          sxx, sx, n = x @ x + alpha, x.sum(), len(x) + alpha
              det = sxx * n - sx ** 2
              return (n * (x @ y) - sx * y.sum()) / det, (sxx * y.sum() - sx * (x @ y)) / det
  - about: the intercept is shrunk like the slope
    mistakes: [penalized-intercept]
    edits:
      - old: "return w, y.mean() - w * x.mean()"
        new: "return w, np.sum(y - w * x) / (len(x) + alpha)"
  - about: a penalised intercept and no test noise
    mistakes: [penalized-intercept, noise-left-out]
    edits:
      - old: |2-
          xc = x - x.mean()
              w = xc @ (y - y.mean()) / (xc @ xc + alpha)
              return w, y.mean() - w * x.mean()
        new: |2-
          Z = np.column_stack([x, np.ones(len(x))])
              return np.linalg.solve(Z.T @ Z + alpha * np.eye(2), Z.T @ y)
      - old: " + noise_variance)"
        new: ")"
  - about: the fit uses the mean loss
    mistakes: [alpha-scaled]
    edits:
      - old: "xc @ xc + alpha"
        new: "xc @ xc + len(x) * alpha"
  - about: the mean loss and no test noise
    mistakes: [alpha-scaled, noise-left-out]
    edits:
      - old: "xc @ xc + alpha"
        new: "xc @ xc + len(x) * alpha"
      - old: " + noise_variance)"
        new: ")"
  - about: the noise variance divides by one less
    mistakes: [sample-variance]
    edits:
      - old: "np.mean(np.square(noise))"
        new: "np.var(noise, ddof=1)"
  - about: repeated noise values are enumerated once
    mistakes: []
    edits:
      - old: "itertools.product(noise, repeat=len(x))"
        new: "itertools.product(set(noise), repeat=len(x))"
  - about: the order of the noise draws is ignored
    mistakes: [training-sets-missed]
    edits:
      - old: "itertools.product(noise, repeat=len(x))"
        new: "itertools.combinations_with_replacement(noise, len(x))"
  - about: the noise's deviation stands for its variance
    mistakes: [noise-not-squared]
    edits:
      - old: "np.mean(np.square(noise))"
        new: "np.std(noise)"
  - about: the training noise is never added
    mistakes: []
    edits:
      - old: " + np.array(e)"
        new: ""
  - about: repeated test inputs count once
    mistakes: [repeats-merged]
    edits:
      - old: 'np.array(mechanism["test_x"], dtype=float)'
        new: 'np.unique(mechanism["test_x"])'
  - about: the inputs are truncated to integers
    mistakes: []
    edits:
      - old: 'mechanism["x"], dtype=float'
        new: 'mechanism["x"], dtype=int'
  - about: the alphas are sorted
    mistakes: [candidates-sorted]
    edits:
      - old: 'in mechanism["alphas"]'
        new: 'in sorted(mechanism["alphas"])'
  - about: the median risk stands for the mean
    mistakes: []
    edits:
      - old: "np.mean(risks)"
        new: "np.median(risks)"
  - about: the intercept is the mean of y
    mistakes: [intercept-of-centered-x]
    edits:
      - old: "y.mean() - w * x.mean()"
        new: "y.mean()"
  - about: the worst risk skips the last training set
    mistakes: []
    edits:
      - old: "max(risks)"
        new: "max(risks[:-1])"
  - about: the counterexample has two alphas
    mistakes: []
    edits:
      - old: "[0, 1, 10]"
        new: "[0, 10]"
  - about: the counterexample repeats an alpha
    mistakes: []
    edits:
      - old: "[0, 1, 10]"
        new: "[0, 1, 1, 10]"
  - about: the counterexample's noise is slightly off centre
    mistakes: []
    edits:
      - old: "[-0.5, 0.5]"
        new: "[-0.5, 0.51]"
  - about: the counterexample's risk only falls
    mistakes: []
    edits:
      - old: '"slope": 3'
        new: '"slope": 0'
  - about: the counterexample has 8192 training sets
    mistakes: []
    edits:
      - old: "[0, 1, 2, 3]"
        new: "list(range(13))"
  - about: the counterexample is tested only at the mean of x
    mistakes: []
    edits:
      - old: "[0, 4]"
        new: "[1.5]"
