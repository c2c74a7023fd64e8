# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import itertools


  def average(values):
      return sum(values) / len(values)


  def fit_line(x, y, alpha):
      x_bar = average(x)
      y_bar = average(y)
      sxy = 0
      sxx = 0
      for i in range(len(x)):
          sxy += (x[i] - x_bar) * (y[i] - y_bar)
          sxx += (x[i] - x_bar) ** 2
      w = sxy / (sxx + alpha)
      return w, y_bar - w * x_bar


  def exact_risk(mechanism):
      x = mechanism["x"]
      slope = mechanism["slope"]
      intercept = mechanism["intercept"]
      noise = mechanism["noise"]
      draws = list(itertools.product(noise, repeat=len(x)))

      result = {"risk": [], "best": [], "worst": []}
      for alpha in mechanism["alphas"]:
          risks = []
          for e in draws:
              y = [slope * x[i] + intercept + e[i] for i in range(len(x))]
              w, b = fit_line(x, y, alpha)
              errors = []
              for t in mechanism["test_x"]:
                  for new_e in noise:
                      target = slope * t + intercept + new_e
                      errors.append((target - (w * t + b)) ** 2)
              risks.append(average(errors))
          result["risk"].append(average(risks))
          result["best"].append(min(risks))
          result["worst"].append(max(risks))
      return result


  def counterexample():
      return {
          "x": [0, 1, 2, 3],
          "slope": 3,
          "intercept": -1,
          "noise": [-0.5, 0.5],
          "test_x": [0, 4],
          "alphas": [0, 1, 5, 20],
      }
samples:
- about: The new observation has no noise, so every risk lacks the noise variance
  mistakes: []
  also: [noise-left-out]
  edits:
  - old: "                for new_e in noise:\n                    target = slope * t + intercept + new_e\n                    errors.append("
    new: "                target = slope * t + intercept\n                errors.append("
- about: Keeps the product as an iterator, which is empty at the second alpha and causes a ZeroDivisionError
  mistakes: []
  edits:
  - old: list(itertools.product(noise, repeat=len(x)))
    new: itertools.product(noise, repeat=len(x))
- about: Lists noise combinations without regard to order, missing most training sets
  mistakes: []
  also: [training-sets-missed]
  edits:
  - old: itertools.product(noise, repeat=len(x))
    new: itertools.combinations_with_replacement(noise, len(x))
- about: The list of risks is not reset for each alpha, so earlier alphas leak into later results
  mistakes: []
  edits:
  - old: "    for alpha in mechanism[\"alphas\"]:\n        risks = []\n"
    new: "    risks = []\n    for alpha in mechanism[\"alphas\"]:\n"
- about: Treats the plain list x as a NumPy array when building y, which is a TypeError
  mistakes: []
  edits:
  - old: '[slope * x[i] + intercept + e[i] for i in range(len(x))]'
    new: slope * x + intercept + e
- about: Missing brackets add alpha to the slope instead of to the denominator
  mistakes: []
  edits:
  - old: sxy / (sxx + alpha)
    new: sxy / sxx + alpha
- about: The risk is measured at the training inputs instead of test_x
  mistakes: []
  also: [risk-at-training-inputs]
  edits:
  - old: 'for t in mechanism["test_x"]:'
    new: 'for t in x:'
- about: The counterexample tests only at the mean of x, where alpha has no effect, so the risk never rises
  mistakes: []
  edits:
  - old: '"test_x": [0, 4]'
    new: '"test_x": [1.5]'
