# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  def diagnose_curve(train, validation, noise, tol):
      last_train = train[-1]
      if validation is None:
          return "undetermined"
      last_val = validation[-1]
      if last_val - last_train > tol:
          return "overfit"
      if noise is None:
          return "undetermined"
      if last_train - noise > tol:
          return "underfit"
      return "noise_floor"


  def sketch_curves():
      sizes = [10, 20, 40, 80, 160]
      under = {"sizes": sizes, "train": [2.0, 2.5, 2.8, 2.9, 3.0], "validation": [5.0, 4.0, 3.5, 3.2, 3.1], "noise": 1.0}
      over = {"sizes": sizes, "train": [0.0, 0.1, 0.2, 0.3, 0.4], "validation": [6.0, 5.0, 4.0, 3.0, 2.5], "noise": 1.0}
      good = {"sizes": sizes, "train": [0.5, 0.7, 0.8, 0.9, 0.95], "validation": [2.0, 1.6, 1.3, 1.1, 1.05], "noise": 1.0}
      return {"underfit": under, "overfit": over, "noise_floor": good}


  def lookalike_curves():
      n = [5, 10, 15, 20, 25]
      t = [1.0, 1.4, 1.7, 1.9, 2.0]
      result = {}
      result["underfit"] = {"sizes": n, "train": t, "validation": [4, 3, 2.5, 2.2, 2.1], "noise": 0.8}
      result["overfit"] = {"sizes": n, "train": t, "validation": [8, 7, 6, 5, 4], "noise": 2.0}
      result["noise_floor"] = {"sizes": n, "train": t, "validation": [4, 3, 2.6, 2.3, 2.2], "noise": 2.0}
      return result
samples:
- about: Gives up as soon as either value is missing, even when overfit needs no noise
  mistakes: []
  also: [gave-up-early]
  edits:
  - {old: 'if validation is None:', new: 'if validation is None or noise is None:'}
- about: Takes the absolute gap, so validation far below training is overfit
  mistakes: []
  also: [absolute-gap]
  edits:
  - {old: if last_val - last_train > tol, new: if abs(last_val - last_train) > tol}
- about: Judges underfit by the validation error
  mistakes: []
  also: [validation-against-noise]
  edits:
  - {old: if last_train - noise, new: if last_val - noise}
- about: Draws underfit as high noise, so the sketches do not share one noise
  mistakes: []
  edits:
  - {old: '3.2, 3.1], "noise": 1.0', new: '3.2, 3.1], "noise": 2.0'}
- about: Writes the label with a space
  mistakes: []
  edits:
  - {old: return "noise_floor", new: return "noise floor"}
- about: Reads train[1] for train[-1]
  mistakes: []
  edits:
  - {old: 'train[-1]', new: 'train[1]'}
- about: Draws validation error rising for overfit, as in a plot against epochs
  mistakes: []
  edits:
  - {old: '[6.0, 5.0, 4.0, 3.0, 2.5]', new: '[2.0, 1.5, 1.8, 2.4, 3.0]'}
- about: The lookalike underfit gap is above noise / 4
  mistakes: []
  edits:
  - {old: '2.2, 2.1], "noise": 0.8', new: '2.4, 2.3], "noise": 0.8'}
- about: Tests an array with == None
  mistakes: []
  edits:
  - {old: validation is None, new: validation == None}
- about: Indexes the last element with len
  mistakes: []
  edits:
  - {old: 'validation[-1]', new: 'validation[len(validation)]'}
- about: Reads the last validation value before the None check
  mistakes: []
  edits:
  - old: "    last_val = validation[-1]\n"
    new: ''
  - old: "    last_train = train[-1]\n"
    new: "    last_train = train[-1]\n    last_val = validation[-1]\n"
- about: Starts the result as a list
  mistakes: []
  edits:
  - {old: 'result = {}', new: 'result = []'}
