# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import itertools


  def average(values):
      return sum(values) / len(values)


  def fit(x, y, alpha):
      mx = average(x)
      my = average(y)
      sxy = 0
      sxx = 0
      for i in range(len(x)):
          sxy += (x[i] - mx) * (y[i] - my)
          sxx += (x[i] - mx) ** 2
      w = sxy / (sxx + alpha)
      b = my - w * mx
      return w, b


  def exact_risk(mechanism):
      x = mechanism["x"]
      slope = mechanism["slope"]
      intercept = mechanism["intercept"]
      noise = mechanism["noise"]
      risk, best, worst = [], [], []
      for alpha in mechanism["alphas"]:
          risks = []
          for e in itertools.product(noise, repeat=len(x)):
              y = [slope * x[i] + intercept + e[i] for i in range(len(x))]
              w, b = fit(x, y, alpha)
              errors = []
              for t in mechanism["test_x"]:
                  for new in noise:
                      target = slope * t + intercept + new
                      errors.append((w * t + b - target) ** 2)
              risks.append(average(errors))
          risk.append(average(risks))
          best.append(min(risks))
          worst.append(max(risks))
      return {"risk": risk, "best": best, "worst": worst}


  def counterexample():
      return {"x": [0, 1, 2, 3], "slope": 3, "intercept": 1, "noise": [-0.5, 0.5],
              "test_x": [0, 4], "alphas": [0, 1, 10, 100]}
samples:
- about: "The new observation has no noise, so the risk lacks the noise variance"
  mistakes: []
  also: [noise-left-out]
  edits:
  - old: "slope * t + intercept + new"
    new: "slope * t + intercept"
- about: "The list of training sets is an iterator made once, and is empty from the second alpha on (ZeroDivisionError)"
  mistakes: []
  edits:
  - old: "    for alpha in mechanism[\"alphas\"]:\n"
    new: "    draws = itertools.product(noise, repeat=len(x))\n    for alpha in mechanism[\"alphas\"]:\n"
  - old: "for e in itertools.product(noise, repeat=len(x)):"
    new: "for e in draws:"
- about: "Enumerates unordered combinations of the noise instead of all sequences"
  mistakes: []
  also: [training-sets-missed]
  edits:
  - old: "itertools.product(noise, repeat=len(x))"
    new: "itertools.combinations_with_replacement(noise, len(x))"
- about: "Passes the length to product without repeat= (TypeError)"
  mistakes: []
  edits:
  - old: "repeat=len(x)"
    new: "len(x)"
- about: "Multiplies the plain list x as if it were an array (TypeError)"
  mistakes: []
  edits:
  - old: "[slope * x[i] + intercept + e[i] for i in range(len(x))]"
    new: "slope * x + intercept + e"
- about: "The list of risks is not reset between alphas"
  mistakes: []
  edits:
  - old: "    for alpha in mechanism[\"alphas\"]:\n        risks = []\n"
    new: "    risks = []\n    for alpha in mechanism[\"alphas\"]:\n"
- about: "The fit leaves out the slope's part of the intercept"
  mistakes: []
  also: [intercept-of-centered-x]
  edits:
  - old: "b = my - w * mx"
    new: "b = my"
- about: "Missing brackets add alpha to the slope instead of to its denominator"
  mistakes: []
  edits:
  - old: "sxy / (sxx + alpha)"
    new: "sxy / sxx + alpha"
- about: "Pools all squared errors, so best and worst are single errors instead of risks of fits"
  mistakes: []
  edits:
  - old: "risks.append(average(errors))"
    new: "risks.extend(errors)"
- about: "The counterexample gives only two alphas"
  mistakes: []
  edits:
  - old: "[0, 1, 10, 100]"
    new: "[0, 100]"
