# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import numpy as np


  def resample_plan(n, repeats, size, seed):
      if n < repeats * size:
          raise ValueError("not enough rows")
      rng = np.random.default_rng(seed)
      chosen = rng.choice(n, repeats * size, replace=False)
      return chosen.reshape(repeats, size)


  def stability_report(errors_a, errors_b):
      a = np.mean(errors_a, axis=1)
      b = np.mean(errors_b, axis=1)
      R = len(a)
      diff = a - b
      return {
          "units": R,
          "mean_a": np.mean(a),
          "mean_b": np.mean(b),
          "sd_a": np.std(a, ddof=1),
          "sd_b": np.std(b, ddof=1),
          "mean_difference": np.mean(diff),
          "se_difference": np.std(diff, ddof=1) / np.sqrt(R),
      }


  def should_adopt(report, max_sd):
      better = report["mean_difference"] < -2 * report["se_difference"]
      stable = report["sd_a"] <= max_sd
      if better and stable:
          return True
      return False
samples:
- about: "Draws each sample separately, so rows repeat across samples"
  mistakes: []
  also: [samples-overlap]
  edits:
  - old: "    chosen = rng.choice(n, repeats * size, replace=False)\n    return chosen.reshape(repeats, size)\n"
    new: "    plan = []\n    for i in range(repeats):\n        plan.append(rng.choice(n, size, replace=False))\n    return np.array(plan)\n"
- about: "Uses the return value of shuffle, which is None (TypeError)"
  mistakes: []
  edits:
  - old: "rng.choice(n, repeats * size, replace=False)"
    new: "rng.shuffle(np.arange(n))[:repeats * size]"
- about: "Reshapes the whole permutation without cutting it to the rows needed (ValueError)"
  mistakes: []
  edits:
  - old: "rng.choice(n, repeats * size, replace=False)"
    new: "rng.permutation(n)"
- about: "Seeds the global generator but draws from a new unseeded one"
  mistakes: []
  also: [unseeded]
  edits:
  - old: "    rng = np.random.default_rng(seed)\n"
    new: "    np.random.seed(seed)\n    rng = np.random.default_rng()\n"
- about: "All three standard deviations divide by R instead of R - 1"
  mistakes: []
  also: [population-variance]
  edits:
  - old: "np.std(a, ddof=1)"
    new: "np.std(a)"
  - old: "np.std(b, ddof=1)"
    new: "np.std(b)"
  - old: "np.std(diff, ddof=1)"
    new: "np.std(diff)"
- about: "Averages the columns instead of the rows"
  mistakes: []
  also: [columns-as-units]
  edits:
  - old: "errors_a, axis=1"
    new: "errors_a, axis=0"
  - old: "errors_b, axis=1"
    new: "errors_b, axis=0"
- about: "The spread of each method is taken over all runs instead of the row means"
  mistakes: []
  also: [reruns-as-units]
  edits:
  - old: "np.std(a, ddof=1)"
    new: "np.std(errors_a, ddof=1)"
  - old: "np.std(b, ddof=1)"
    new: "np.std(errors_b, ddof=1)"
- about: "Forgets that the difference is negative when A is better, and adopts A when it is clearly worse"
  mistakes: []
  edits:
  - old: "< -2 * report"
    new: "> 2 * report"
- about: "Uses the absolute difference, so a clearly worse A is adopted too"
  mistakes: []
  also: [direction-ignored]
  edits:
  - old: "report[\"mean_difference\"] < -2"
    new: "abs(report[\"mean_difference\"]) > 2"
- about: "The standard error divides by R instead of its square root"
  mistakes: []
  edits:
  - old: "/ np.sqrt(R)"
    new: "/ R"
