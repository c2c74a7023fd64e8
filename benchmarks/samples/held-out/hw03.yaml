# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import math


  def mean_loss_alpha(lam, n):
      return float(lam / n)


  def sum_loss_lambda(alpha, n):
      return float(alpha * n)


  def as_sum(objective, n):
      # the coefficient that this objective would have with the sum loss
      c = objective["coefficient"]
      if objective["reduction"] == "mean":
          c = sum_loss_lambda(c, n)
      elif objective["reduction"] == "half_mean":
          c = 2 * n * c
      return c


  def same_problem(first, second, n):
      a = as_sum(first, n)
      b = as_sum(second, n)
      if a == 0 and b == 0:
          return True
      if first["penalize_intercept"] != second["penalize_intercept"]:
          return False
      return math.isclose(a, b, rel_tol=1e-9)
samples:
- about: Converts half_mean with n/2 instead of 2n
  mistakes: []
  also: [half-misplaced]
  edits:
  - old: c = 2 * n * c
    new: c = n * c / 2
- about: Forgets that penalize_intercept does not matter when both coefficients are zero
  mistakes: []
  also: [zero-penalty-mishandled]
  edits:
  - old: "    if a == 0 and b == 0:\n        return True\n"
    new: ''
- about: Uses an absolute tolerance of 1e-9 instead of a relative one
  mistakes: []
  also: [wrong-tolerance]
  edits:
  - old: math.isclose(a, b, rel_tol=1e-9)
    new: abs(a - b) < 1e-9
- about: Calls the wrong conversion for the mean loss, dividing by n where it should multiply
  mistakes: []
  edits:
  - old: c = sum_loss_lambda(c, n)
    new: c = mean_loss_alpha(c, n)
- about: Uses math.isclose without importing math
  mistakes: []
  edits:
  - old: "import math\n\n\n"
    new: ''
- about: Passes NumPy's keyword rtol to math.isclose, which crashes
  mistakes: []
  edits:
  - old: rel_tol=1e-9
    new: rtol=1e-9
- about: Never compares penalize_intercept
  mistakes: []
  also: [penalized-set-ignored]
  edits:
  - old: "    if first[\"penalize_intercept\"] != second[\"penalize_intercept\"]:\n        return False\n"
    new: ''
- about: Says False whenever the reductions differ, even when the converted coefficients match
  mistakes: []
  edits:
  - old: '    return math.isclose'
    new: "    if first[\"reduction\"] != second[\"reduction\"]:\n        return False\n    return math.isclose"
