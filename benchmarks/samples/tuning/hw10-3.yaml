# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import itertools
  import numpy as np


  def exact_risk(mechanism):
      x = np.array(mechanism["x"])
      slope = mechanism["slope"]
      intercept = mechanism["intercept"]
      noise = mechanism["noise"]
      risk = []
      best = []
      worst = []
      for alpha in mechanism["alphas"]:
          risks = []
          for e in itertools.product(noise, repeat=len(x)):
              y = slope * x + intercept + np.array(e)
              xc = x - x.mean()
              w = np.sum(xc * (y - y.mean())) / (np.sum(xc ** 2) + alpha)
              b = y.mean() - w * x.mean()
              errors = []
              for t in mechanism["test_x"]:
                  for new in noise:
                      target = slope * t + intercept + new
                      errors.append((target - (w * t + b)) ** 2)
              risks.append(np.mean(errors))
          risk.append(np.mean(risks))
          best.append(min(risks))
          worst.append(max(risks))
      return {"risk": risk, "best": best, "worst": worst}


  def counterexample():
      return {"x": [0, 1, 2, 3], "slope": 3, "intercept": 0, "noise": [-0.5, 0.5], "test_x": [0, 4], "alphas": [0, 1, 10, 100]}
samples:
- about: Measures against the noiseless line
  mistakes: [noise-left-out]
  edits:
  - {old: intercept + new, new: intercept}
- about: Enumerates unordered combinations
  mistakes: []
  also: [training-sets-missed]
  edits:
  - {old: 'itertools.product(noise, repeat=len(x))', new: 'itertools.combinations_with_replacement(noise, len(x))'}
- about: Measures risk at the training inputs
  mistakes: [risk-at-training-inputs]
  edits:
  - {old: 'for t in mechanism["test_x"]', new: for t in x}
- about: The counterexample has a flat truth, where more penalty only helps
  mistakes: []
  edits:
  - {old: '"slope": 3', new: '"slope": 0'}
- about: Leaves the denominator without brackets
  mistakes: []
  edits:
  - {old: (np.sum(xc ** 2) + alpha), new: np.sum(xc ** 2) + alpha}
- about: Loses the brackets round the prediction
  mistakes: []
  edits:
  - {old: (target - (w * t + b)), new: (target - w * t + b)}
- about: Takes best as the maximum
  mistakes: []
  edits:
  - {old: best.append(min(, new: best.append(max(}
  - {old: worst.append(max(, new: worst.append(min(}
- about: Records a risk after each test input by indenting too far
  mistakes: []
  edits:
  - {old: '            risks.append(np.mean(errors))', new: '                risks.append(np.mean(errors))'}
- about: Treats the list x as an array
  mistakes: []
  edits:
  - {old: 'np.array(mechanism["x"])', new: 'mechanism["x"]'}
- about: Passes repeat by position
  mistakes: []
  edits:
  - {old: repeat=len(x), new: len(x)}
- about: Forgets to import itertools
  mistakes: []
  edits:
  - old: "import itertools\n"
    new: ''
- about: Shadows min and max with variables
  mistakes: []
  edits:
  - old: "        best.append(min(risks))\n        worst.append(max(risks))\n"
    new: "        min = min(risks)\n        max = max(risks)\n        best.append(min)\n        worst.append(max)\n"
