# Model-written and model-labelled samples, from the statement alone.
solution: |
  def diagnose_curve(train, validation, noise, tol):
      last_train = train[-1]
      if validation is None:
          return "undetermined"
      gap = validation[-1] - last_train
      if gap > tol:
          return "overfit"
      if noise is None:
          return "undetermined"
      if last_train - noise > tol:
          return "underfit"
      return "noise_floor"


  def curve(sizes, train, validation, noise):
      return {"sizes": sizes, "train": train, "validation": validation, "noise": noise}


  def sketch_curves():
      sizes = [10, 20, 40, 80, 160]
      simple = curve(sizes, [1.5, 1.9, 2.2, 2.3, 2.4], [3.6, 3.0, 2.7, 2.6, 2.5], 1.0)
      flexible = curve(sizes, [0.0, 0.1, 0.2, 0.3, 0.4], [5.0, 4.0, 3.2, 2.6, 2.2], 1.0)
      good = curve(sizes, [0.5, 0.7, 0.8, 0.9, 0.95], [2.0, 1.6, 1.3, 1.15, 1.05], 1.0)
      return {"underfit": simple, "overfit": flexible, "noise_floor": good}


  def lookalike_curves():
      ns = [25, 50, 100, 200, 400]
      shared = [1.2, 1.6, 1.8, 1.9, 2.0]
      under = curve(ns, shared, [3.1, 2.7, 2.4, 2.2, 2.1], 0.8)
      over = curve(ns, shared, [6.0, 5.2, 4.6, 4.2, 4.0], 2.0)
      floor = curve(ns, shared, [3.4, 2.8, 2.5, 2.3, 2.2], 1.9)
      return {"underfit": under, "overfit": over, "noise_floor": floor}
samples:
  - about: a missing validation curve is replaced by the training curve
    mistakes: [guessed-without-evidence]
    edits:
      - old: |2-
          if validation is None:
                  return "undetermined"
        new: |2-
          if validation is None:
                  validation = train
  - about: a missing noise level is taken to be zero
    mistakes: [guessed-without-evidence]
    edits:
      - old: |2-
          if noise is None:
                  return "undetermined"
        new: |2-
          if noise is None:
                  noise = 0.0
  - about: a small gap with unknown noise is called the noise floor
    mistakes: [guessed-without-evidence]
    edits:
      - old: |2-
          if noise is None:
                  return "undetermined"
        new: |2-
          if noise is None:
                  return "noise_floor"
  - about: without validation, a high training error is still called underfit
    mistakes: [guessed-without-evidence]
    edits:
      - old: |2-
          if validation is None:
                  return "undetermined"
        new: |2-
          if validation is None:
                  if noise is not None and last_train - noise > tol:
                      return "underfit"
                  return "undetermined"
  - about: the diagnosis has overfit and underfit the wrong way round
    mistakes: [labels-swapped]
    edits:
      - old: |2-
          gap > tol:
                  return "overfit"
        new: |2-
          gap > tol:
                  return "underfit"
      - old: |2-
          noise > tol:
                  return "underfit"
        new: |2-
          noise > tol:
                  return "overfit"
  - about: the sketches are stored under each other's keys
    mistakes: [labels-swapped]
    edits:
      - old: '"underfit": simple, "overfit": flexible'
        new: '"underfit": flexible, "overfit": simple'
  - about: the lookalikes are stored under each other's keys
    mistakes: [labels-swapped]
    edits:
      - old: '"underfit": under, "overfit": over'
        new: '"underfit": over, "overfit": under'
  - about: the training error is compared with tol alone
    mistakes: [noise-ignored]
    edits:
      - old: "last_train - noise > tol"
        new: "last_train > tol"
  - about: every small gap is the noise floor
    mistakes: [noise-ignored]
    edits:
      - old: |2-
              if last_train - noise > tol:
                  return "underfit"
              return "noise_floor"
        new: '    return "noise_floor"'
  - about: a fixed error of 1 is the bar for underfitting
    mistakes: [noise-ignored]
    edits:
      - old: "last_train - noise > tol"
        new: "last_train > 1.0"
  - about: swapped labels, and unknown noise taken as zero
    mistakes: [labels-swapped, guessed-without-evidence]
    edits:
      - old: |2-
          gap > tol:
                  return "overfit"
        new: |2-
          gap > tol:
                  return "underfit"
      - old: |2-
          noise > tol:
                  return "underfit"
        new: |2-
          noise > tol:
                  return "overfit"
      - old: |2-
          if noise is None:
                  return "undetermined"
        new: |2-
          if noise is None:
                  noise = 0.0
  - about: noise is neither required nor used
    mistakes: [noise-ignored, guessed-without-evidence]
    edits:
      - old: |2-
          if noise is None:
                  return "undetermined"
              if last_train - noise > tol:
        new: "if last_train > tol:"
  - about: the gap is taken in absolute value
    mistakes: [absolute-gap]
    edits:
      - old: "gap = validation[-1] - last_train"
        new: "gap = abs(validation[-1] - last_train)"
  - about: the distance from the noise is taken in absolute value
    mistakes: [absolute-gap]
    edits:
      - old: "last_train - noise > tol"
        new: "abs(last_train - noise) > tol"
  - about: a noise of zero counts as missing
    mistakes: [zero-as-missing]
    edits:
      - old: "if noise is None:"
        new: "if not noise:"
  - about: either missing value stops the diagnosis at once
    also: [gave-up-early]
    mistakes: []
    edits:
      - old: "if validation is None:"
        new: "if validation is None or noise is None:"
  - about: the lowest validation error stands for the last
    mistakes: []
    edits:
      - old: "validation[-1] - last_train"
        new: "min(validation) - last_train"
  - about: the highest training error stands for the last
    mistakes: []
    edits:
      - old: "last_train = train[-1]"
        new: "last_train = max(train)"
  - about: the validation error is compared with the noise
    mistakes: [validation-against-noise]
    edits:
      - old: "last_train - noise > tol"
        new: "validation[-1] - noise > tol"
  - about: underfitting is tested before overfitting
    mistakes: [steps-reordered]
    edits:
      - old: "if gap > tol:"
        new: "if gap > tol and not (noise is not None and last_train - noise > tol):"
  - about: tol is relative to the noise in the second step
    mistakes: []
    edits:
      - old: "last_train - noise > tol"
        new: "last_train > noise * (1 + tol)"
  - about: a sketch's validation error ends just under the noise
    mistakes: []
    edits:
      - old: "1.15, 1.05]"
        new: "1.15, 0.99]"
  - about: a sketch repeats a size
    mistakes: []
    edits:
      - old: "[10, 20, 40, 80, 160]"
        new: "[10, 20, 40, 40, 160]"
  - about: one sketch has a slightly different noise
    mistakes: []
    edits:
      - old: "2.6, 2.2], 1.0)"
        new: "2.6, 2.2], 1.01)"
  - about: a sketch's validation error dips under its training error midway
    mistakes: []
    edits:
      - old: "3.0, 2.7, 2.6, 2.5]"
        new: "3.0, 2.19, 2.6, 2.5]"
  - about: one lookalike has its own first size
    mistakes: []
    edits:
      - old: "over = curve(ns,"
        new: "over = curve([20] + ns[1:],"
  - about: a lookalike's validation curve ends where it began
    mistakes: []
    edits:
      - old: "[6.0, 5.2, 4.6, 4.2, 4.0]"
        new: "[4.0, 5.2, 4.6, 4.2, 4.0]"
