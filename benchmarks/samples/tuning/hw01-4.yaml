# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def diagnose_curve(train, validation, noise, tol):
      t = train[-1]
      if validation is None:
          return "undetermined"
      v = validation[-1]
      if v - t > tol:
          return "overfit"
      if noise is None:
          return "undetermined"
      if t - noise > tol:
          return "underfit"
      return "noise_floor"

  def curve(train, val, noise):
      return {"sizes": [10, 20, 40, 80, 160], "train": train, "validation": val, "noise": noise}

  def sketch_curves():
      under = curve([1.5, 2.0, 2.3, 2.4, 2.5], [4.0, 3.2, 2.9, 2.7, 2.6], 1.0)
      over = curve([0.0, 0.1, 0.2, 0.3, 0.4], [5.0, 4.0, 3.0, 2.5, 2.0], 1.0)
      good = curve([0.4, 0.6, 0.8, 0.9, 0.95], [2.5, 1.8, 1.4, 1.2, 1.05], 1.0)
      return {"underfit": under, "overfit": over, "noise_floor": good}

  def lookalike_curves():
      same = [0.5, 0.7, 0.8, 0.9, 1.0]
      result = {}
      result["underfit"] = curve(same, [2.0, 1.6, 1.3, 1.2, 1.05], 0.4)
      result["overfit"] = curve(same, [4.0, 3.5, 3.0, 2.6, 2.4], 1.0)
      result["noise_floor"] = curve(same, [2.0, 1.6, 1.3, 1.2, 1.1], 1.0)
      return result
samples:
- about: gives up on missing noise before testing overfit
  mistakes: []
  edits:
  - old: 'if validation is None:'
    new: 'if validation is None or noise is None:'
  also:
  - gave-up-early
- about: takes the absolute gap to the noise
  mistakes: []
  edits:
  - old: t - noise > tol
    new: abs(t - noise) > tol
  also:
  - absolute-gap
- about: compares validation with the noise for underfit
  mistakes: []
  edits:
  - old: t - noise > tol
    new: v - noise > tol
  also:
  - validation-against-noise
- about: noise-floor validation falls to near zero, below the noise
  mistakes: []
  edits:
  - old: '[0.4, 0.6, 0.8, 0.9, 0.95], [2.5, 1.8, 1.4, 1.2, 1.05]'
    new: '[0.9, 0.6, 0.4, 0.2, 0.1], [2.5, 1.5, 0.8, 0.4, 0.2]'
- about: overfit validation rises, as in a plot against epochs
  mistakes: []
  edits:
  - old: '[5.0, 4.0, 3.0, 2.5, 2.0]'
    new: '[2.0, 1.6, 1.8, 2.5, 3.0]'
- about: label has a space
  mistakes: []
  edits:
  - old: return "noise_floor"
    new: return "noise floor"
- about: takes index 2, the last of the example
  mistakes: []
  edits:
  - old: train[-1]
    new: train[2]
  - old: validation[-1]
    new: validation[2]
- about: tests an array with == None
  mistakes: []
  edits:
  - old: validation is None
    new: validation == None
- about: indexes at len
  mistakes: []
  edits:
  - old: train[-1]
    new: train[len(train)]
- about: result starts as a list
  mistakes: []
  edits:
  - old: result = {}
    new: result = []
