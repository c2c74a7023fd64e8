# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import itertools
  import numpy as np

  def exact_risk(mechanism):
      x = np.array(mechanism["x"])
      tx = np.array(mechanism["test_x"])
      noise = mechanism["noise"]
      slope = mechanism["slope"]
      c = mechanism["intercept"]
      result = {"risk": [], "best": [], "worst": []}
      for alpha in mechanism["alphas"]:
          risks = []
          for e in itertools.product(noise, repeat=len(x)):
              y = slope * x + c + np.array(e)
              xc = x - x.mean()
              w = np.sum(xc * (y - y.mean())) / (np.sum(xc ** 2) + alpha)
              b = y.mean() - w * x.mean()
              errs = []
              for t in tx:
                  for new in noise:
                      errs.append((slope * t + c + new - (w * t + b)) ** 2)
              risks.append(np.mean(errs))
          result["risk"].append(np.mean(risks))
          result["best"].append(min(risks))
          result["worst"].append(max(risks))
      return result

  def counterexample():
      return {"x": [0, 1, 2, 3], "slope": 3, "intercept": 1,
              "noise": [-0.5, 0.5], "test_x": [0, 4], "alphas": [0, 1, 10, 100]}
samples:
- about: combinations instead of all sequences
  mistakes: []
  edits:
  - old: itertools.product(noise, repeat=len(x))
    new: itertools.combinations_with_replacement(noise, len(x))
  also:
  - training-sets-missed
- about: slope from cov over var plus alpha
  mistakes: []
  edits:
  - old: np.sum(xc * (y - y.mean())) / (np.sum(xc ** 2) + alpha)
    new: np.mean(xc * (y - y.mean())) / (np.var(x) + alpha)
  also:
  - alpha-scaled
- about: counterexample tests only at the mean of x
  mistakes: []
  edits:
  - old: '"test_x": [0, 4]'
    new: '"test_x": [1.5]'
- about: risk measured at the training inputs
  mistakes: []
  edits:
  - old: 'for t in tx:'
    new: 'for t in x:'
  also:
  - risk-at-training-inputs
- about: alpha outside the denominator
  mistakes: []
  edits:
  - old: (np.sum(xc ** 2) + alpha)
    new: np.sum(xc ** 2) + alpha
- about: product stored once and used up by the first alpha
  mistakes: []
  edits:
  - old: '        for e in itertools.product(noise, repeat=len(x)):'
    new: '        for e in sets:'
  - old: '    for alpha in'
    new: "    sets = itertools.product(noise, repeat=len(x))\n    for alpha in"
- about: errs reset inside the loop over test points
  mistakes: []
  edits:
  - old: "            errs = []\n            for t in tx:\n"
    new: "            for t in tx:\n                errs = []\n"
- about: x left as a list
  mistakes: []
  edits:
  - old: np.array(mechanism["x"])
    new: mechanism["x"]
- about: repeat keyword left out
  mistakes: []
  edits:
  - old: repeat=len(x)
    new: len(x)
- about: itertools not imported
  mistakes: []
  edits:
  - old: "import itertools\n"
    new: ''
