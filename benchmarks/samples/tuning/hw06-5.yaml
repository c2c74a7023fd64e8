# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  import random
  import numpy as np

  def resample_plan(n, repeats, size, seed):
      if n < repeats * size:
          raise ValueError("too few rows")
      random.seed(seed)
      rows = list(range(n))
      random.shuffle(rows)
      plan = []
      for i in range(repeats):
          plan.append(rows[i * size:(i + 1) * size])
      return plan

  def stability_report(errors_a, errors_b):
      R, S = errors_a.shape
      a = [sum(row) / S for row in errors_a]
      b = [sum(row) / S for row in errors_b]
      d = [p - q for p, q in zip(a, b)]
      def sd(v):
          m = sum(v) / R
          return (sum((u - m) ** 2 for u in v) / (R - 1)) ** 0.5
      return {"units": R, "mean_a": sum(a) / R, "mean_b": sum(b) / R, "sd_a": sd(a), "sd_b": sd(b),
              "mean_difference": sum(d) / R, "se_difference": sd(d) / R ** 0.5}

  def should_adopt(report, max_sd):
      return report["mean_difference"] < -2 * report["se_difference"] and report["sd_a"] <= max_sd
samples:
- about: overlapping slices
  mistakes: []
  edits:
  - old: rows[i * size:(i + 1) * size]
    new: rows[i:i + size]
  also:
  - samples-overlap
- about: slice ends at size
  mistakes: []
  edits:
  - old: rows[i * size:(i + 1) * size]
    new: rows[i * size:size]
- about: range shuffled
  mistakes: []
  edits:
  - old: list(range(n))
    new: range(n)
- about: numpy seeded and random used
  mistakes: []
  edits:
  - old: random.seed(seed)
    new: np.random.seed(seed)
  also:
  - unseeded
- about: seeded after shuffling
  mistakes: []
  edits:
  - old: |2
          random.seed(seed)
    new: ''
  - old: '    plan = []'
    new: |2-
          random.seed(seed)
          plan = []
  also:
  - unseeded
- about: prints the error
  mistakes: []
  edits:
  - old: raise ValueError("too few rows")
    new: print("too few rows")
- about: raises a string
  mistakes: []
  edits:
  - old: raise ValueError("too few rows")
    new: raise "too few rows"
- about: raises Exception
  mistakes: []
  edits:
  - old: raise ValueError(
    new: raise Exception(
- about: extends the plan
  mistakes: []
  edits:
  - old: plan.append(
    new: plan.extend(
- about: no check
  mistakes: []
  edits:
  - old: |2
          if n < repeats * size:
              raise ValueError("too few rows")
    new: ''
- about: shape the wrong way
  mistakes: []
  edits:
  - old: R, S = errors
    new: S, R = errors
- about: first run only
  mistakes: []
  edits:
  - old: '[sum(row) / S for row in errors_a]'
    new: '[row[0] for row in errors_a]'
- about: mean of row deviations
  mistakes: []
  edits:
  - old: '"sd_a": sd(a)'
    new: '"sd_a": errors_a.std(axis=1, ddof=1).mean()'
- about: root of S
  mistakes: []
  edits:
  - old: sd(d) / R ** 0.5
    new: sd(d) / S ** 0.5
- about: lists subtracted
  mistakes: []
  edits:
  - old: '[p - q for p, q in zip(a, b)]'
    new: a - b
- about: deviations not squared
  mistakes: []
  edits:
  - old: (u - m) ** 2
    new: (u - m)
- about: brackets missing in the divisor
  mistakes: []
  edits:
  - old: / (R - 1))
    new: / R - 1)
- about: se not divided
  mistakes: []
  edits:
  - old: sd(d) / R ** 0.5
    new: sd(d)
- about: se against max_sd
  mistakes: []
  edits:
  - old: report["sd_a"] <=
    new: report["se_difference"] <=
- about: sd for the margin
  mistakes: []
  edits:
  - old: -2 * report["se_difference"]
    new: -2 * report["sd_a"]
- about: ampersand
  mistakes: []
  edits:
  - old: '"se_difference"] and report'
    new: '"se_difference"] & report'
