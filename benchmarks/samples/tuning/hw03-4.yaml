# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import math

  def mean_loss_alpha(lam, n):
      return lam / n

  def sum_loss_lambda(alpha, n):
      return alpha * n

  def to_sum(obj, n):
      c = obj["coefficient"]
      if obj["reduction"] == "mean":
          c = c * n
      elif obj["reduction"] == "half_mean":
          c = c * 2 * n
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
- about: half mean halves the coefficient
  mistakes: []
  edits:
  - old: c * 2 * n
    new: c * n / 2
  also:
  - half-misplaced
- about: absolute tolerance
  mistakes: []
  edits:
  - old: math.isclose(a, b, rel_tol=1e-9)
    new: abs(a - b) < 1e-9
  also:
  - wrong-tolerance
- about: different reductions are never the same
  mistakes: []
  edits:
  - old: '    if a == 0 and'
    new: "    if first[\"reduction\"] != second[\"reduction\"]:\n        return False\n    if a == 0 and"
- about: divides when converting to sum in the helper
  mistakes:
  - conversion-inverted
  edits:
  - old: c = c * n
    new: c = c / n
  - old: c * 2 * n
    new: c / (2 * n)
- about: rounds like the example, to 3 places
  mistakes: []
  edits:
  - old: return lam / n
    new: return round(lam / n, 3)
- about: pasted line still converts first
  mistakes: []
  edits:
  - old: b = to_sum(second, n)
    new: b = to_sum(first, n)
- about: either coefficient zero counts as the same
  mistakes: []
  edits:
  - old: a == 0 and b == 0
    new: a == 0 or b == 0
  also:
  - zero-penalty-mishandled
- about: attribute access on a dict
  mistakes: []
  edits:
  - old: obj["coefficient"]
    new: obj.coefficient
- about: lower-case true
  mistakes: []
  edits:
  - old: return True
    new: return true
- about: NumPy's keyword to math.isclose
  mistakes: []
  edits:
  - old: rel_tol=
    new: rtol=
