# Model-written with the grader's code in view, and model-labelled. Not real students' work.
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
      return {"sizes": [10, 20, 30, 40, 50], "train": train, "validation": val, "noise": noise}

  def sketch_curves():
      sizes = np.array([10, 20, 40, 80, 160])
      return {"underfit": curve(3 - 5 / sizes, 3 + 5 / sizes, 1.0),
              "overfit": curve(0.2 - 1 / sizes, 2 + 9 / sizes, 1.0),
              "noise_floor": curve(1 - 4 / sizes, 1 + 4 / sizes, 1.0)}

  def lookalike_curves():
      train = [0.5, 0.7, 0.8, 0.9, 1.0]
      return {"underfit": curve(train, [2, 1.5, 1.2, 1.1, 1.05], 0.5),
              "overfit": curve(train, [4, 3.5, 3, 2.5, 2], 1.0),
              "noise_floor": curve(train, [2, 1.5, 1.2, 1.1, 1.05], 1.0)}
samples:
- about: a ratio for the gap
  mistakes: []
  edits:
  - old: v - t > tol
    new: v / t > 1 + tol
- about: tol worked out from the noise
  mistakes: []
  edits:
  - old: '    t = train[-1]'
    new: |2-
          t = train[-1]
          if noise:
              tol = noise / 4
- about: prints the label
  mistakes: []
  edits:
  - old: return "overfit"
    new: print("overfit")
- about: not validation
  mistakes: []
  edits:
  - old: validation is None
    new: not validation
- about: len of None
  mistakes: []
  edits:
  - old: validation is None
    new: len(validation) == 0
- about: noise check forgotten
  mistakes: []
  edits:
  - old: |2
          if noise is None:
              return "undetermined"
    new: ''
- about: returns None for undetermined
  mistakes: []
  edits:
  - old: |-
      noise is None:
              return "undetermined"
    new: |-
      noise is None:
              return None
- about: whole curves compared
  mistakes: []
  edits:
  - old: v = validation[-1]
    new: v = validation
- about: noise floor only when close
  mistakes: []
  edits:
  - old: return "noise_floor"
    new: return "noise_floor" if abs(v - noise) < tol / 2 else "undetermined"
- about: key val
  mistakes: []
  edits:
  - old: '"validation": val'
    new: '"val": val'
- about: noise as a list
  mistakes: []
  edits:
  - old: '"noise": noise}'
    new: '"noise": [noise] * 5}'
- about: four points in one curve
  mistakes: []
  edits:
  - old: '[4, 3.5, 3, 2.5, 2]'
    new: '[4, 3.5, 3, 2]'
- about: range has four sizes
  mistakes: []
  edits:
  - old: '[10, 20, 30, 40, 50]'
    new: list(range(10, 50, 10))
- about: sizes as a list
  mistakes: []
  edits:
  - old: np.array([10, 20, 40, 80, 160])
    new: '[10, 20, 40, 80, 160]'
- about: returns a list of curves
  mistakes: []
  edits:
  - old: |-
      return {"underfit": curve(train, [2, 1.5, 1.2, 1.1, 1.05], 0.5),
                  "overfit": curve(train, [4, 3.5, 3, 2.5, 2], 1.0),
                  "noise_floor": curve(train, [2, 1.5, 1.2, 1.1, 1.05], 1.0)}
    new: return [curve(train, [2, 1.5, 1.2, 1.1, 1.05], 0.5)] * 3
- about: lookalikes share the noise
  mistakes: []
  edits:
  - old: 1.05], 0.5)
    new: 1.05], 1.0)
- about: labels without quotes
  mistakes: []
  edits:
  - old: return "underfit"
    new: return underfit
