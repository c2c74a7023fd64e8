# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import itertools
  import numpy as np

  def exact_risk(mechanism):
      x = np.array(mechanism["x"], float)
      tx = np.array(mechanism["test_x"], float)
      noise = mechanism["noise"]
      s, c = mechanism["slope"], mechanism["intercept"]
      out = {"risk": [], "best": [], "worst": []}
      for alpha in mechanism["alphas"]:
          risks = []
          for e in itertools.product(noise, repeat=len(x)):
              y = s * x + c + np.array(e)
              w = np.sum((x - x.mean()) * y) / (np.sum((x - x.mean()) ** 2) + alpha)
              b = y.mean() - w * x.mean()
              risks.append(np.mean([(w * t + b - (s * t + c + u)) ** 2 for t in tx for u in noise]))
          out["risk"].append(np.mean(risks))
          out["best"].append(min(risks))
          out["worst"].append(max(risks))
      return out

  def counterexample():
      return {"x": [0, 1, 2], "slope": 4, "intercept": 0, "noise": [-0.1, 0.1], "test_x": [3], "alphas": [0, 1, 2]}
samples:
- about: one noise for all rows
  mistakes: []
  edits:
  - old: itertools.product(noise, repeat=len(x))
    new: noise
- about: permutations
  mistakes: []
  edits:
  - old: itertools.product(noise, repeat=len(x))
    new: itertools.permutations(noise, len(x))
- about: product of x
  mistakes: []
  edits:
  - old: product(noise, repeat=len(x))
    new: product(x, repeat=len(noise))
- about: zip of inputs and noise
  mistakes: []
  edits:
  - old: for t in tx for u in noise
    new: for t, u in zip(tx, noise)
- about: true intercept used
  mistakes: []
  edits:
  - old: b = y.mean() - w * x.mean()
    new: b = c
- about: true slope in b
  mistakes: []
  edits:
  - old: b = y.mean() - w * x.mean()
    new: b = y.mean() - s * x.mean()
- about: b is the mean of y
  mistakes: []
  edits:
  - old: b = y.mean() - w * x.mean()
    new: b = y.mean()
  also:
  - intercept-of-centered-x
- about: intercept missing from the target
  mistakes: []
  edits:
  - old: (s * t + c + u)
    new: (s * t + u)
- about: sampled
  mistakes: []
  edits:
  - old: itertools.product(noise, repeat=len(x))
    new: np.random.choice(noise, (200, len(x)))
- about: variance in the denominator
  mistakes: []
  edits:
  - old: np.sum((x - x.mean()) ** 2)
    new: x.var()
- about: index of the best
  mistakes: []
  edits:
  - old: min(risks)
    new: np.argmin(risks)
- about: best over alphas
  mistakes: []
  edits:
  - old: out["best"].append(min(risks))
    new: out["best"].append(min(out["risk"]))
- about: absolute error
  mistakes: []
  edits:
  - old: (w * t + b - (s * t + c + u)) ** 2
    new: abs(w * t + b - (s * t + c + u))
- about: sum over test inputs
  mistakes: []
  edits:
  - old: np.mean([(w
    new: np.sum([(w
- about: noise variance added twice
  mistakes: []
  edits:
  - old: out["risk"].append(np.mean(risks))
    new: out["risk"].append(np.mean(risks) + np.var(noise))
- about: returns the risks
  mistakes: []
  edits:
  - old: '    return {"x": [0, 1, 2], "slope": 4, "intercept": 0, "noise": [-0.1, 0.1], "test_x": [3],
      "alphas": [0, 1, 2]}'
    new: '    return exact_risk({"x": [0, 1, 2], "slope": 4, "intercept": 0, "noise": [-0.1, 0.1], "test_x":
      [3], "alphas": [0, 1, 2]})'
