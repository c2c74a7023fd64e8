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


  def curve(train, validation, noise):
      sizes = [10, 20, 50, 100, 200]
      return {"sizes": sizes, "train": train, "validation": validation, "noise": noise}


  def sketch_curves():
      under = curve([0.8, 1.1, 1.3, 1.4, 1.45], [2.5, 2.0, 1.7, 1.6, 1.5], 0.4)
      over = curve([0.0, 0.02, 0.05, 0.08, 0.1], [3.0, 2.2, 1.7, 1.4, 1.2], 0.4)
      good = curve([0.1, 0.2, 0.3, 0.35, 0.38], [1.5, 0.9, 0.6, 0.5, 0.43], 0.4)
      return {"underfit": under, "overfit": over, "noise_floor": good}


  def lookalike_curves():
      train = [0.5, 0.7, 0.85, 0.95, 1.0]
      close = [2.0, 1.6, 1.3, 1.1, 1.05]
      far = [3.0, 2.7, 2.4, 2.2, 2.0]
      result = {}
      result["underfit"] = curve(train, close, 0.5)
      result["overfit"] = curve(train, far, 0.8)
      result["noise_floor"] = curve(train, close, 1.0)
      return result
samples:
- about: "Returns undetermined as soon as either value is missing, even when step 1 already says overfit"
  mistakes: []
  also: [gave-up-early]
  edits:
  - old: "if validation is None:"
    new: "if validation is None or noise is None:"
- about: "Takes the absolute gap to the noise, so a training error well below the noise counts as underfit"
  mistakes: []
  also: [absolute-gap]
  edits:
  - old: "if t - noise > tol:"
    new: "if abs(t - noise) > tol:"
- about: "Reads the last validation value before checking for None (TypeError)"
  mistakes: []
  edits:
  - old: "    if validation is None:\n        return \"undetermined\"\n    v = validation[-1]\n"
    new: "    v = validation[-1]\n    if validation is None:\n        return \"undetermined\"\n"
- about: "Tests the validation array with == None, whose truth value is ambiguous (ValueError)"
  mistakes: []
  edits:
  - old: "if validation is None:"
    new: "if validation == None:"
- about: "Step 2 compares the validation error with the noise instead of the training error"
  mistakes: []
  also: [validation-against-noise]
  edits:
  - old: "if t - noise > tol:"
    new: "if v - noise > tol:"
- about: "Returns the label with a space instead of an underscore"
  mistakes: []
  edits:
  - old: "return \"noise_floor\""
    new: "return \"noise floor\""
- about: "The noise-floor sketch ends with a validation error below the noise"
  mistakes: []
  edits:
  - old: "0.6, 0.5, 0.43]"
    new: "0.6, 0.5, 0.39]"
- about: "The underfit sketch ends with a gap larger than noise / 4, so the rule calls it overfit"
  mistakes: []
  edits:
  - old: "[2.5, 2.0, 1.7, 1.6, 1.5]"
    new: "[2.5, 2.2, 1.9, 1.7, 1.6]"
- about: "Lowers the underfit lookalike's noise so far that its tol is smaller than the gap, which makes it overfit"
  mistakes: []
  edits:
  - old: "curve(train, close, 0.5)"
    new: "curve(train, close, 0.1)"
- about: "The overfit lookalike has a rising validation error, as in a plot against epochs"
  mistakes: []
  edits:
  - old: "far = [3.0, 2.7, 2.4, 2.2, 2.0]"
    new: "far = [1.5, 1.4, 1.6, 1.8, 2.0]"
