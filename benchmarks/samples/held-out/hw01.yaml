# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def diagnose_curve(train, validation, noise, tol):
      if validation is None:
          return "undetermined"
      last_train = train[-1]
      last_val = validation[-1]
      if last_val - last_train > tol:
          return "overfit"
      if noise is None:
          return "undetermined"
      if last_train - noise > tol:
          return "underfit"
      return "noise_floor"


  def make_curve(train, validation, noise):
      sizes = [10, 20, 50, 100, 200]
      return {"sizes": sizes, "train": train, "validation": validation, "noise": noise}


  def sketch_curves():
      under = make_curve([1.5, 2.0, 2.3, 2.4, 2.5], [4.0, 3.3, 2.9, 2.7, 2.6], 1.0)
      over = make_curve([0.0, 0.1, 0.2, 0.3, 0.4], [5.0, 4.0, 3.2, 2.6, 2.2], 1.0)
      floor = make_curve([0.4, 0.6, 0.8, 0.9, 0.95], [2.5, 1.8, 1.4, 1.2, 1.05], 1.0)
      return {"underfit": under, "overfit": over, "noise_floor": floor}


  def lookalike_curves():
      train = [0.8, 1.3, 1.7, 1.9, 2.0]
      close = [4.0, 3.0, 2.5, 2.2, 2.1]
      far = [6.0, 5.2, 4.6, 4.2, 4.0]
      return {
          "underfit": make_curve(train, close, 1.0),
          "overfit": make_curve(train, far, 1.8),
          "noise_floor": make_curve(train, close, 2.0),
      }
samples:
- about: Returns undetermined as soon as noise is None, even when step 1 already says overfit
  mistakes: []
  also: [gave-up-early]
  edits:
  - old: '    if validation is None:'
    new: '    if validation is None or noise is None:'
- about: Takes the absolute gap in step 2, so a training error far below the noise counts as underfit
  mistakes: []
  also: [absolute-gap]
  edits:
  - old: last_train - noise > tol
    new: abs(last_train - noise) > tol
- about: Tests for a missing validation curve with == None, which crashes on an array
  mistakes: []
  edits:
  - old: validation is None
    new: validation == None
- about: Reads validation[-1] before checking for None, so it crashes when validation is missing
  mistakes: []
  edits:
  - old: "    if validation is None:\n        return \"undetermined\"\n    last_train = train[-1]\n    last_val = validation[-1]\n"
    new: "    last_train = train[-1]\n    last_val = validation[-1]\n    if validation is None:\n        return \"undetermined\"\n"
- about: Step 2 compares the validation error with the noise instead of the training error
  mistakes: []
  also: [validation-against-noise]
  edits:
  - old: last_train - noise
    new: last_val - noise
- about: The noise_floor sketch lets the validation error end below the noise
  mistakes: []
  edits:
  - old: '[2.5, 1.8, 1.4, 1.2, 1.05]'
    new: '[2.5, 1.8, 1.3, 1.05, 0.98]'
- about: The underfit lookalike has so small a noise that its final gap exceeds noise/4 and it is diagnosed overfit
  mistakes: []
  edits:
  - old: make_curve(train, close, 1.0)
    new: make_curve(train, close, 0.2)
- about: The overfit lookalike is given its own lower training curve, so the three do not share train
  mistakes: []
  edits:
  - old: make_curve(train, far, 1.8)
    new: make_curve([0.1, 0.2, 0.3, 0.4, 0.5], far, 1.8)
