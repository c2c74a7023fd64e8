# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np

  def resample_plan(n, repeats, size, seed):
      if n < repeats * size:
          raise ValueError("not enough rows")
      rng = np.random.default_rng(seed)
      rows = rng.permutation(n)
      return rows[:repeats * size].reshape(repeats, size)

  def stability_report(errors_a, errors_b):
      a = errors_a.mean(axis=1)
      b = errors_b.mean(axis=1)
      R = len(a)
      diff = a - b
      return {"units": R, "mean_a": a.mean(), "mean_b": b.mean(),
              "sd_a": np.std(a, ddof=1), "sd_b": np.std(b, ddof=1),
              "mean_difference": diff.mean(),
              "se_difference": np.std(diff, ddof=1) / np.sqrt(R)}

  def should_adopt(report, max_sd):
      better = report["mean_difference"] < -2 * report["se_difference"]
      stable = report["sd_a"] <= max_sd
      return better and stable
samples:
- about: each sample drawn separately so they overlap
  mistakes: []
  edits:
  - old: "    rows = rng.permutation(n)\n    return rows[:repeats * size].reshape(repeats, size)"
    new: "    plan = []\n    for i in range(repeats):\n        plan.append(rng.choice(n, size, replace=False))\n    return np.array(plan)"
  also:
  - samples-overlap
- about: minus sign lost in the threshold
  mistakes: []
  edits:
  - old: < -2 *
    new: < 2 *
  also:
  - wrong-margin
- about: sd of the raw matrices
  mistakes:
  - reruns-as-units
  edits:
  - old: np.std(a, ddof=1)
    new: np.std(errors_a, ddof=1)
  - old: np.std(b, ddof=1)
    new: np.std(errors_b, ddof=1)
- about: absolute differences
  mistakes: []
  edits:
  - old: diff = a - b
    new: diff = np.abs(a - b)
- about: averages columns
  mistakes: []
  edits:
  - old: errors_a.mean(axis=1)
    new: errors_a.mean(axis=0)
  - old: errors_b.mean(axis=1)
    new: errors_b.mean(axis=0)
  also:
  - columns-as-units
- about: returns the exception
  mistakes: []
  edits:
  - old: raise ValueError
    new: return ValueError
- about: assigns to np.random.seed
  mistakes: []
  also: [unseeded]
  edits:
  - old: "    rng = np.random.default_rng(seed)\n    rows = rng.permutation(n)"
    new: "    np.random.seed = seed\n    rows = np.random.permutation(n)"
- about: uses what shuffle returns
  mistakes: []
  edits:
  - old: rng.permutation(n)
    new: rng.shuffle(np.arange(n))
- about: reshapes all n rows
  mistakes: []
  edits:
  - old: rows[:repeats * size]
    new: rows
- about: mean not called
  mistakes: []
  edits:
  - old: diff.mean()
    new: diff.mean
