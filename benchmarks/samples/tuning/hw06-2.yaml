# Model-written and model-labelled samples, from the statement alone.
solution: |
  import math
  import random

  import numpy as np


  def resample_plan(n, repeats, size, seed):
      if n < repeats * size:
          raise ValueError("not enough rows")
      rng = random.Random(int(seed))
      rows = list(range(n))
      rng.shuffle(rows)
      return [rows[i * size:(i + 1) * size] for i in range(repeats)]


  def sd(values):
      return float(np.std(values, ddof=1))


  def stability_report(errors_a, errors_b):
      a = errors_a.mean(axis=1)
      b = errors_b.mean(axis=1)
      R = len(a)
      diff = a - b
      return {
          "units": R,
          "mean_a": a.mean(),
          "mean_b": b.mean(),
          "sd_a": sd(a),
          "sd_b": sd(b),
          "mean_difference": diff.mean(),
          "se_difference": sd(diff) / math.sqrt(R),
      }


  def should_adopt(report, max_sd):
      better = -report["mean_difference"] > 2 * report["se_difference"]
      stable = report["sd_a"] <= max_sd
      return bool(better and stable)
samples:
  - about: every run is a unit
    mistakes: [reruns-as-units]
    edits:
      - old: errors_a.mean(axis=1)
        new: errors_a.ravel()
      - old: errors_b.mean(axis=1)
        new: errors_b.ravel()
  - about: rows are averaged but all the runs are counted
    mistakes: [reruns-as-units]
    edits:
      - old: R = len(a)
        new: R = errors_a.size
  - about: the deviations are taken over all the runs
    mistakes: [reruns-as-units]
    edits:
      - old: sd(a),
        new: sd(errors_a),
      - old: sd(b),
        new: sd(errors_b),
  - about: the two-sample standard error
    mistakes: [unpaired-difference]
    edits:
      - old: sd(diff) / math.sqrt(R)
        new: math.sqrt(sd(a) ** 2 / R + sd(b) ** 2 / R)
  - about: the units are sorted before subtracting
    mistakes: [unpaired-difference]
    edits:
      - old: diff = a - b
        new: diff = np.sort(a) - np.sort(b)
  - about: NumPy's default deviation
    mistakes: [population-variance]
    edits:
      - old: ', ddof=1'
        new: ''
  - about: the standard error alone divides by R
    mistakes: [population-variance]
    edits:
      - old: sd(diff) /
        new: math.sqrt(sum((diff - diff.mean()) ** 2) / R) /
  - about: the lower mean wins
    mistakes: [mean-only-decision]
    edits:
      - old: bool(better and stable)
        new: report["mean_a"] < report["mean_b"]
  - about: the spread of A is never checked
    mistakes: [mean-only-decision]
    edits:
      - old: bool(better and stable)
        new: bool(better)
  - about: every run is a unit, with the default deviation
    mistakes: [reruns-as-units, population-variance]
    edits:
      - old: errors_a.mean(axis=1)
        new: errors_a.ravel()
      - old: errors_b.mean(axis=1)
        new: errors_b.ravel()
      - old: ', ddof=1'
        new: ''
  - about: unpaired, with the default deviation
    mistakes: [unpaired-difference, population-variance]
    edits:
      - old: sd(diff) / math.sqrt(R)
        new: math.sqrt(sd(a) ** 2 / R + sd(b) ** 2 / R)
      - old: ', ddof=1'
        new: ''
  - about: every run is a unit, and unpaired
    mistakes: [reruns-as-units, unpaired-difference]
    edits:
      - old: errors_a.mean(axis=1)
        new: errors_a.ravel()
      - old: errors_b.mean(axis=1)
        new: errors_b.ravel()
      - old: sd(diff) / math.sqrt(R)
        new: math.sqrt(sd(a) ** 2 / R + sd(b) ** 2 / R)
  - about: default deviation, and the lower mean wins
    mistakes: [population-variance, mean-only-decision]
    edits:
      - old: ', ddof=1'
        new: ''
      - old: bool(better and stable)
        new: report["mean_a"] < report["mean_b"]
  - about: each sample is drawn by itself
    mistakes: []
    also: [samples-overlap]
    edits:
      - old: '[rows[i * size:(i + 1) * size] for i in range(repeats)]'
        new: '[rng.sample(rows, size) for _ in range(repeats)]'
  - about: the slices share one row
    mistakes: []
    also: [samples-overlap]
    edits:
      - old: '[rows[i * size:(i + 1) * size] for i in range(repeats)]'
        new: '[rows[i * (size - 1):i * (size - 1) + size] for i in range(repeats)]'
  - about: a constant seed
    mistakes: []
    also: [seed-ignored]
    edits:
      - old: random.Random(int(seed))
        new: random.Random(42)
  - about: a seed of zero means no seed
    mistakes: []
    also: [unseeded]
    edits:
      - old: random.Random(int(seed))
        new: random.Random(int(seed) or None)
  - about: using all the rows is refused
    mistakes: []
    edits:
      - old: n < repeats * size
        new: n <= repeats * size
  - about: only one sample has to fit
    mistakes: []
    edits:
      - old: n < repeats * size
        new: n < size
  - about: rows are counted from one
    mistakes: []
    edits:
      - old: range(n)
        new: range(1, n + 1)
  - about: the last row is never available
    mistakes: [rows-favoured]
    edits:
      - old: range(n)
        new: range(n - 1)
  - about: the columns are averaged
    mistakes: [columns-as-units]
    also: [reruns-as-units]
    edits:
      - old: errors_a.mean(axis=1)
        new: errors_a.mean(axis=0)
      - old: errors_b.mean(axis=1)
        new: errors_b.mean(axis=0)
  - about: the median of B's runs
    mistakes: []
    edits:
      - old: errors_b.mean(axis=1)
        new: np.median(errors_b, axis=1)
  - about: B minus A
    mistakes: []
    edits:
      - old: diff = a - b
        new: diff = b - a
  - about: the difference is always negative
    mistakes: [direction-ignored]
    edits:
      - old: diff.mean(),
        new: -abs(diff.mean()),
  - about: the root of R - 1
    mistakes: []
    edits:
      - old: math.sqrt(R)
        new: math.sqrt(R - 1)
  - about: sd_b repeats sd_a
    mistakes: []
    edits:
      - old: '"sd_b": sd(b)'
        new: '"sd_b": sd(a)'
  - about: either condition is enough
    mistakes: [either-condition]
    edits:
      - old: better and stable
        new: better or stable
  - about: a clear difference either way
    mistakes: [direction-ignored]
    edits:
      - old: -report["mean_difference"]
        new: abs(report["mean_difference"])
  - about: one standard error
    mistakes: [wrong-margin]
    edits:
      - old: 2 * report
        new: report
  - about: B's spread is checked
    mistakes: [wrong-spread]
    edits:
      - old: report["sd_a"]
        new: report["sd_b"]
  - about: both spreads are checked
    mistakes: [wrong-spread]
    edits:
      - old: report["sd_a"]
        new: max(report["sd_a"], report["sd_b"])
  - about: A need only be not clearly worse
    mistakes: [wrong-margin]
    edits:
      - old: -report["mean_difference"] >
        new: report["mean_difference"] <
