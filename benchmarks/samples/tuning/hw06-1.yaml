# Model-written and model-labelled samples, from the statement alone.
solution: |
  import numpy as np


  def resample_plan(n, repeats, size, seed):
      if n < repeats * size:
          raise ValueError("not enough rows")
      rng = np.random.default_rng(seed)
      rows = rng.permutation(n)[:repeats * size]
      return rows.reshape(repeats, size)


  def stability_report(errors_a, errors_b):
      a = errors_a.mean(axis=1)
      b = errors_b.mean(axis=1)
      R = len(a)
      diff = a - b
      return {
          "units": R,
          "mean_a": a.mean(),
          "mean_b": b.mean(),
          "sd_a": a.std(ddof=1),
          "sd_b": b.std(ddof=1),
          "mean_difference": diff.mean(),
          "se_difference": diff.std(ddof=1) / np.sqrt(R),
      }


  def should_adopt(report, max_sd):
      better = report["mean_difference"] < -2 * report["se_difference"]
      stable = report["sd_a"] <= max_sd
      return bool(better and stable)
samples:
  - about: every run is a unit
    mistakes: [reruns-as-units]
    edits:
      - old: "errors_a.mean(axis=1)"
        new: "errors_a.ravel()"
      - old: "errors_b.mean(axis=1)"
        new: "errors_b.ravel()"
  - about: the standard error divides by the root of all runs
    mistakes: [reruns-as-units]
    edits:
      - old: "np.sqrt(R)"
        new: "np.sqrt(errors_a.size)"
  - about: the deviations are taken over the whole tables
    mistakes: [reruns-as-units]
    edits:
      - old: "a.std(ddof=1)"
        new: "errors_a.std(ddof=1)"
      - old: "b.std(ddof=1)"
        new: "errors_b.std(ddof=1)"
  - about: the two variances are added
    mistakes: [unpaired-difference]
    edits:
      - old: "diff.std(ddof=1) / np.sqrt(R)"
        new: "np.sqrt(a.var(ddof=1) / R + b.var(ddof=1) / R)"
  - about: the two standard errors are added
    mistakes: [unpaired-difference]
    edits:
      - old: "diff.std(ddof=1) / np.sqrt(R)"
        new: "(a.std(ddof=1) + b.std(ddof=1)) / np.sqrt(R)"
  - about: the units are sorted before they are subtracted
    mistakes: [unpaired-difference]
    edits:
      - old: "diff = a - b"
        new: "diff = np.sort(a) - np.sort(b)"
  - about: NumPy's default deviation throughout
    mistakes: [population-variance]
    edits:
      - old: "a.std(ddof=1)"
        new: "a.std()"
      - old: "b.std(ddof=1)"
        new: "b.std()"
      - old: "diff.std(ddof=1)"
        new: "diff.std()"
  - about: ddof is forgotten in the standard error alone
    mistakes: [population-variance]
    edits:
      - old: "diff.std(ddof=1)"
        new: "np.std(diff)"
  - about: B's deviation is a root mean square
    mistakes: [population-variance]
    edits:
      - old: "b.std(ddof=1)"
        new: "np.sqrt(np.mean((b - b.mean()) ** 2))"
  - about: the lower mean decides
    mistakes: [mean-only-decision]
    edits:
      - old: "bool(better and stable)"
        new: 'report["mean_a"] < report["mean_b"]'
  - about: a clear gain decides, whatever the spread
    mistakes: [mean-only-decision]
    edits:
      - old: "better and stable"
        new: "better"
  - about: any gain will do if A is stable
    mistakes: [mean-only-decision]
    edits:
      - old: 'report["mean_difference"] < -2 * report["se_difference"]'
        new: 'report["mean_difference"] < 0'
  - about: every run is a unit, with population deviations
    mistakes: [reruns-as-units, population-variance]
    edits:
      - old: "errors_a.mean(axis=1)"
        new: "errors_a.ravel()"
      - old: "errors_b.mean(axis=1)"
        new: "errors_b.ravel()"
      - old: "a.std(ddof=1)"
        new: "a.std()"
      - old: "b.std(ddof=1)"
        new: "b.std()"
      - old: "diff.std(ddof=1)"
        new: "diff.std()"
  - about: unpaired population variances
    mistakes: [unpaired-difference, population-variance]
    edits:
      - old: "diff.std(ddof=1) / np.sqrt(R)"
        new: "np.sqrt((a.var() + b.var()) / R)"
      - old: "a.std(ddof=1)"
        new: "a.std()"
      - old: "b.std(ddof=1)"
        new: "b.std()"
  - about: the generator gets no seed
    mistakes: [unseeded]
    edits:
      - old: "default_rng(seed)"
        new: "default_rng()"
  - about: a seed of zero means no seed
    mistakes: [unseeded]
    edits:
      - old: "default_rng(seed)"
        new: "default_rng(seed or None)"
  - about: using every row is refused
    mistakes: []
    edits:
      - old: "n < repeats * size"
        new: "n <= repeats * size"
  - about: samples may overlap one another
    also: [samples-overlap]
    mistakes: []
    edits:
      - old: "rng.permutation(n)[:repeats * size]"
        new: "np.array([rng.choice(n, size, replace=False) for _ in range(repeats)])"
  - about: indices are counted from one
    mistakes: []
    edits:
      - old: "rng.permutation(n)[:repeats * size]"
        new: "rng.permutation(n)[:repeats * size] + 1"
  - about: the seed is a constant
    also: [seed-ignored]
    mistakes: []
    edits:
      - old: "default_rng(seed)"
        new: "default_rng(42)"
  - about: too few rows fail an assertion
    mistakes: []
    edits:
      - old: "raise ValueError("
        new: "raise AssertionError("
  - about: the columns are averaged
    mistakes: [columns-as-units]
    edits:
      - old: "errors_a.mean(axis=1)"
        new: "errors_a.mean(axis=0)"
      - old: "errors_b.mean(axis=1)"
        new: "errors_b.mean(axis=0)"
  - about: the difference is B minus A
    mistakes: []
    edits:
      - old: "diff = a - b"
        new: "diff = b - a"
  - about: the mean difference loses its sign
    mistakes: [direction-ignored]
    edits:
      - old: "diff.mean()"
        new: "-abs(diff.mean())"
  - about: the standard error divides by the root of R - 1
    mistakes: []
    edits:
      - old: "np.sqrt(R)"
        new: "np.sqrt(R - 1)"
  - about: a row's median is its unit
    mistakes: []
    edits:
      - old: "errors_b.mean(axis=1)"
        new: "np.median(errors_b, axis=1)"
  - about: either condition is enough
    mistakes: [either-condition]
    edits:
      - old: "better and stable"
        new: "better or stable"
  - about: a clear difference in either direction counts
    mistakes: [direction-ignored]
    edits:
      - old: 'report["mean_difference"] < -2 * report["se_difference"]'
        new: 'abs(report["mean_difference"]) > 2 * report["se_difference"]'
  - about: the margin is 1.96 standard errors
    mistakes: [wrong-margin]
    edits:
      - old: "-2 *"
        new: "-1.96 *"
  - about: both methods have to be stable
    mistakes: [wrong-spread]
    edits:
      - old: 'report["sd_a"] <='
        new: 'max(report["sd_a"], report["sd_b"]) <='
  - about: the margin has the wrong sign
    mistakes: [wrong-margin]
    edits:
      - old: "-2 *"
        new: "2 *"
