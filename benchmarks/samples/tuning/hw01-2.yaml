# Model-written and model-labelled samples, from the statement alone.
solution: |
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


  def curve(train, validation, noise, sizes=(10, 20, 40, 80, 160)):
      return {"sizes": list(sizes), "train": train, "validation": validation, "noise": noise}


  def sketch_curves():
      stiff = curve([1.5, 2.2, 2.6, 2.8, 2.9], [4.5, 3.7, 3.3, 3.1, 3.0], 1.0)
      wiggly = curve([0.0, 0.1, 0.2, 0.3, 0.4], [6.0, 4.4, 3.2, 2.6, 2.2], 1.0)
      good = curve([0.4, 0.6, 0.8, 0.9, 0.95], [2.5, 1.7, 1.3, 1.15, 1.05], 1.0)
      return {"underfit": stiff, "overfit": wiggly, "noise_floor": good}


  def lookalike_curves():
      shared = [1.0, 1.4, 1.7, 1.9, 2.0]
      under = curve(shared, [3.6, 2.9, 2.4, 2.2, 2.05], 0.8)
      over = curve(shared, [7.0, 6.0, 5.0, 4.5, 4.0], 1.9)
      floor = curve(shared, [3.8, 3.0, 2.5, 2.3, 2.1], 2.0)
      return {"underfit": under, "overfit": over, "noise_floor": floor}
samples:
  - about: a missing validation curve is replaced by the training curve
    mistakes: [guessed-without-evidence]
    edits:
      - old: |-
          if validation is None:
                  return "undetermined"
        new: |-
          if validation is None:
                  validation = train
  - about: a missing noise level is taken to be zero
    mistakes: [guessed-without-evidence]
    also: [noise-ignored]
    edits:
      - old: |-
          if noise is None:
                  return "undetermined"
        new: |-
          if noise is None:
                  noise = 0.0
  - about: with no noise level and no gap it answers noise_floor
    mistakes: [guessed-without-evidence]
    edits:
      - old: |-
          if noise is None:
                  return "undetermined"
        new: |-
          if noise is None:
                  return "noise_floor"
  - about: overfit and underfit change places
    mistakes: [labels-swapped]
    edits:
      - old: |-
          v - t > tol:
                  return "overfit"
        new: |-
          v - t > tol:
                  return "underfit"
      - old: |-
          noise > tol:
                  return "underfit"
        new: |-
          noise > tol:
                  return "overfit"
  - about: a table of names is in the wrong order
    mistakes: [labels-swapped]
    edits:
      - old: '    t = train[-1]'
        new: |2-
              names = ["underfit", "overfit"]
              t = train[-1]
      - old: return "overfit"
        new: return names[0]
      - old: return "underfit"
        new: return names[1]
  - about: the sketches are stored under each other's keys
    mistakes: [labels-swapped]
    edits:
      - old: '"underfit": stiff, "overfit": wiggly'
        new: '"underfit": wiggly, "overfit": stiff'
  - about: the training error is compared with tol alone
    mistakes: [noise-ignored]
    edits:
      - old: t - noise > tol
        new: t > tol
  - about: no gap always means the noise floor
    mistakes: [noise-ignored]
    edits:
      - old: |2
              if t - noise > tol:
                  return "underfit"
        new: ''
  - about: swapped labels and a guessed validation curve
    mistakes: [labels-swapped, guessed-without-evidence]
    edits:
      - old: |-
          v - t > tol:
                  return "overfit"
        new: |-
          v - t > tol:
                  return "underfit"
      - old: |-
          noise > tol:
                  return "underfit"
        new: |-
          noise > tol:
                  return "overfit"
      - old: |-
          if validation is None:
                  return "undetermined"
        new: |-
          if validation is None:
                  validation = train
  - about: noise is never looked at, even when it is missing
    mistakes: [noise-ignored, guessed-without-evidence]
    edits:
      - old: |2
              if noise is None:
                  return "undetermined"
        new: ''
      - old: t - noise > tol
        new: t > tol
  - about: gives up as soon as either value is missing
    mistakes: []
    also: [gave-up-early]
    edits:
      - old: 'if validation is None:'
        new: 'if validation is None or noise is None:'
  - about: the first training error
    mistakes: []
    edits:
      - old: train[-1]
        new: train[0]
  - about: the lowest validation error
    mistakes: []
    edits:
      - old: validation[-1]
        new: min(validation)
  - about: the highest training error
    mistakes: []
    edits:
      - old: train[-1]
        new: max(train)
  - about: the last but one validation error
    mistakes: []
    edits:
      - old: validation[-1]
        new: validation[len(validation) - 2]
  - about: the gap is taken in absolute value
    mistakes: [absolute-gap]
    edits:
      - old: v - t > tol
        new: abs(v - t) > tol
  - about: the distance to the noise is taken in absolute value
    mistakes: [absolute-gap]
    edits:
      - old: t - noise > tol
        new: abs(t - noise) > tol
  - about: a noise of zero counts as missing
    mistakes: [zero-as-missing]
    edits:
      - old: 'if noise is None:'
        new: 'if not noise:'
  - about: step 2 uses the validation error
    mistakes: [validation-against-noise]
    edits:
      - old: t - noise > tol
        new: v - noise > tol
  - about: tol is relative in step 2
    mistakes: []
    edits:
      - old: t - noise > tol
        new: t > noise * (1 + tol)
  - about: underfit is tested first
    mistakes: [steps-reordered]
    edits:
      - old: 'if v - t > tol:'
        new: 'if v - t > tol and (noise is None or t - noise <= tol):'
  - about: step 2 forgets tol
    mistakes: []
    edits:
      - old: t - noise > tol
        new: t > noise
  - about: one sketch has its own noise
    mistakes: []
    edits:
      - old: 2.6, 2.2], 1.0
        new: 2.6, 2.2], 0.9
  - about: a validation error dips below the noise
    mistakes: []
    edits:
      - old: 1.3, 1.15, 1.05]
        new: 1.3, 0.97, 1.05]
  - about: a size is repeated
    mistakes: []
    edits:
      - old: (10, 20, 40, 80, 160)
        new: (10, 20, 40, 40, 160)
  - about: one lookalike has a different first training error
    mistakes: []
    edits:
      - old: over = curve(shared,
        new: over = curve([0.9] + shared[1:],
  - about: one lookalike has different sizes
    mistakes: []
    edits:
      - old: 4.0], 1.9)
        new: 4.0], 1.9, (10, 20, 40, 80, 200))
  - about: a validation curve ends higher than it starts
    mistakes: []
    edits:
      - old: '[7.0, 6.0, 5.0, 4.5, 4.0]'
        new: '[3.9, 6.0, 5.0, 4.5, 4.0]'
  - about: the underfit lookalike's gap is more than a quarter of its noise
    mistakes: []
    edits:
      - old: 2.05], 0.8
        new: 2.05], 0.1
