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
      a = errors_a.mean(axis=1)
      b = errors_b.mean(axis=1)
      R = len(a)
      diff = a - b
      return {
          "units": R,
          "mean_a": a.mean(),
          "mean_b": b.mean(),
          "sd_a": np.std(a, ddof=1),
          "sd_b": np.std(b, ddof=1),
          "mean_difference": diff.mean(),
          "se_difference": np.std(diff, ddof=1) / np.sqrt(R),
      }


  def should_adopt(report, max_sd):
      better = report["mean_b"] - report["mean_a"] > 2 * report["se_difference"]
      stable = report["sd_a"] <= max_sd
      return better and stable
samples:
- about: Draws each sample separately, so samples overlap
  mistakes: []
  also: [samples-overlap]
  edits:
  - {old: 'order[i * size:(i + 1) * size]', new: 'rng.choice(n, size, replace=False)'}
- about: Uses NumPy's default standard deviation
  mistakes: [population-variance]
  edits:
  - {old: 'np.std(a, ddof=1)', new: np.std(a)}
  - {old: 'np.std(b, ddof=1)', new: np.std(b)}
  - {old: 'np.std(diff, ddof=1)', new: np.std(diff)}
- about: Compares A minus B with plus two standard errors
  mistakes: []
  also: [wrong-margin]
  edits:
  - {old: 'report["mean_b"] - report["mean_a"] >', new: 'report["mean_difference"] <'}
- about: Takes the difference of the deviations for the deviation of the differences
  mistakes: [difference-of-deviations]
  edits:
  - {old: 'np.std(diff, ddof=1)', new: 'abs(np.std(a, ddof=1) - np.std(b, ddof=1))'}
- about: Averages the columns
  mistakes: []
  also: [columns-as-units]
  edits:
  - {old: errors_a.mean(axis=1), new: errors_a.mean(axis=0)}
  - {old: errors_b.mean(axis=1), new: errors_b.mean(axis=0)}
- about: Returns the ValueError
  mistakes: []
  edits:
  - {old: raise ValueError, new: return ValueError}
- about: Seeds Python's random but shuffles with NumPy
  mistakes: []
  also: [unseeded]
  edits:
  - old: import numpy as np
    new: "import random\nimport numpy as np"
  - {old: rng = np.random.default_rng(seed), new: random.seed(seed)}
  - {old: rng.permutation, new: np.random.permutation}
- about: Divides by R, not its root
  mistakes: []
  edits:
  - {old: / np.sqrt(R), new: / R}
- about: Keeps the None that shuffle returns
  mistakes: []
  edits:
  - {old: rng.permutation(n), new: rng.shuffle(np.arange(n))}
- about: Calls shape
  mistakes: []
  edits:
  - {old: R = len(a), new: R = errors_a.shape(0)}
- about: Uses math without importing it
  mistakes: []
  edits:
  - {old: np.sqrt(R), new: math.sqrt(R)}
- about: Takes np.random.seed for a generator
  mistakes: []
  edits:
  - {old: np.random.default_rng(seed), new: np.random.seed(seed)}
