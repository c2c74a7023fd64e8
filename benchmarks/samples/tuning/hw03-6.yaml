# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import math


  def mean_loss_alpha(lam, n):
      return lam / n


  def sum_loss_lambda(alpha, n):
      return float(alpha * n)


  def to_sum(objective, n):
      # the coefficient we would have with the plain SSE loss
      c = objective["coefficient"]
      if objective["reduction"] == "mean":
          return c * n
      elif objective["reduction"] == "half_mean":
          return c * 2 * n
      else:
          return c


  def same_problem(first, second, n):
      a = to_sum(first, n)
      b = to_sum(second, n)
      if a == 0 and b == 0:
          return True
      if first["penalize_intercept"] != second["penalize_intercept"]:
          return False
      return math.isclose(a, b, rel_tol=1e-9)
samples:
- about: "Converts half_mean with n / 2 instead of 2 * n"
  mistakes: []
  also: [half-misplaced]
  edits:
  - old: "c * 2 * n"
    new: "c * n / 2"
- about: "Uses an absolute tolerance instead of a relative one"
  mistakes: []
  also: [wrong-tolerance]
  edits:
  - old: "math.isclose(a, b, rel_tol=1e-9)"
    new: "abs(a - b) < 1e-9"
- about: "Leaves out the case where both coefficients are zero and the flag does not matter"
  mistakes: []
  also: [zero-penalty-mishandled]
  edits:
  - old: "    if a == 0 and b == 0:\n        return True\n"
    new: ""
- about: "Checks the intercept flags before the zero case, so two unpenalised objectives can differ"
  mistakes: []
  also: [zero-penalty-mishandled]
  edits:
  - old: "    if a == 0 and b == 0:\n        return True\n    if first[\"penalize_intercept\"] != second[\"penalize_intercept\"]:\n        return False\n"
    new: "    if first[\"penalize_intercept\"] != second[\"penalize_intercept\"]:\n        return False\n    if a == 0 and b == 0:\n        return True\n"
- about: "Divides the coefficient by the loss's divisor instead of multiplying when converting to the sum loss"
  mistakes: []
  also: [conversion-inverted]
  edits:
  - old: "return c * n\n"
    new: "return c / n\n"
  - old: "c * 2 * n"
    new: "c / (2 * n)"
- about: "Never compares penalize_intercept"
  mistakes: []
  also: [penalized-set-ignored]
  edits:
  - old: "    if first[\"penalize_intercept\"] != second[\"penalize_intercept\"]:\n        return False\n"
    new: ""
- about: "Reads a field of the record as an attribute (AttributeError)"
  mistakes: []
  edits:
  - old: "objective[\"coefficient\"]"
    new: "objective.coefficient"
- about: "Calls np.isclose although NumPy is not imported (NameError)"
  mistakes: []
  edits:
  - old: "import math\n\n\n"
    new: ""
  - old: "math.isclose(a, b, rel_tol=1e-9)"
    new: "np.isclose(a, b, rtol=1e-9, atol=0)"
- about: "Treats half_mean like mean, as if the half applied to the penalty too"
  mistakes: []
  also: [half-ignored]
  edits:
  - old: "c * 2 * n"
    new: "c * n"
- about: "Has the relation between lam and alpha backwards in the two conversion functions"
  mistakes: []
  also: [conversion-inverted]
  edits:
  - old: "lam / n"
    new: "lam * n"
  - old: "float(alpha * n)"
    new: "float(alpha / n)"
