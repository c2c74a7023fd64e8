# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def resample_plan(n, repeats, size, seed):
      if n < repeats * size:
          raise ValueError("not enough rows")
      rng = np.random.default_rng(seed)
      order = rng.permutation(n)
      plan = []
      for i in range(repeats):
          plan.append(order[i * size:(i + 1) * size])
      return np.array(plan)


  def stability_report(errors_a, errors_b):
      a = np.mean(errors_a, axis=1)
      b = np.mean(errors_b, axis=1)
      R = len(a)
      diff = a - b
      report = {}
      report["units"] = R
      report["mean_a"] = np.mean(a)
      report["mean_b"] = np.mean(b)
      report["sd_a"] = np.std(a, ddof=1)
      report["sd_b"] = np.std(b, ddof=1)
      report["mean_difference"] = np.mean(diff)
      report["se_difference"] = np.std(diff, ddof=1) / np.sqrt(R)
      return report


  def should_adopt(report, max_sd):
      better = report["mean_difference"] < -2 * report["se_difference"]
      stable = report["sd_a"] <= max_sd
      if better and stable:
          return True
      return False
samples:
- about: Draws each sample separately, so indices repeat across samples
  mistakes: []
  also: [samples-overlap]
  edits:
  - old: "    order = rng.permutation(n)\n"
    new: ''
  - old: order[i * size:(i + 1) * size]
    new: rng.choice(n, size, replace=False)
- about: Uses the result of rng.shuffle, which is None, so slicing it crashes
  mistakes: []
  edits:
  - old: rng.permutation(n)
    new: rng.shuffle(np.arange(n))
- about: Shuffles only the first repeats * size rows, so later rows are never drawn
  mistakes: []
  also: [rows-favoured]
  edits:
  - old: rng.permutation(n)
    new: rng.permutation(repeats * size)
- about: All three standard deviations divide by R instead of R - 1
  mistakes: []
  also: [population-variance]
  edits:
  - old: np.std(a, ddof=1)
    new: np.std(a)
  - old: np.std(b, ddof=1)
    new: np.std(b)
  - old: np.std(diff, ddof=1)
    new: np.std(diff)
- about: Averages the columns instead of the rows
  mistakes: []
  also: [columns-as-units]
  edits:
  - old: errors_a, axis=1
    new: errors_a, axis=0
  - old: errors_b, axis=1
    new: errors_b, axis=0
- about: Has the sign of the difference backwards, so it adopts A when A is clearly worse
  mistakes: []
  edits:
  - old: < -2 * report
    new: '> 2 * report'
- about: sd_a and sd_b are taken over all the runs instead of over the row means
  mistakes: []
  also: [reruns-as-units]
  edits:
  - old: np.std(a, ddof=1)
    new: np.std(errors_a, ddof=1)
  - old: np.std(b, ddof=1)
    new: np.std(errors_b, ddof=1)
- about: Calls sqrt without np., which is a NameError
  mistakes: []
  edits:
  - old: np.sqrt(R)
    new: sqrt(R)
