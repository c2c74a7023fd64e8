# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  import math


  def mean_loss_alpha(lam, n):
      return lam / n


  def sum_loss_lambda(alpha, n):
      return alpha * n


  def to_sum(objective, n):
      c = objective["coefficient"]
      if objective["reduction"] == "sum":
          return c
      elif objective["reduction"] == "mean":
          return c * n
      elif objective["reduction"] == "half_mean":
          return c * 2 * n


  def same_problem(first, second, n):
      a = to_sum(first, n)
      b = to_sum(second, n)
      if a == 0 and b == 0:
          return True
      if first["penalize_intercept"] != second["penalize_intercept"]:
          return False
      return math.isclose(a, b, rel_tol=1e-9)
samples:
- about: Divides the coefficient as the loss is divided
  mistakes: [conversion-inverted]
  edits:
  - {old: return c * n, new: return c / n}
  - {old: c * 2 * n, new: c / (2 * n)}
- about: Thinks half_mean halves the penalty too
  mistakes: []
  also: [half-ignored]
  edits:
  - {old: c * 2 * n, new: c * n}
- about: Thinks different reductions are always different problems
  mistakes: []
  edits:
  - old: "    a = to_sum(first, n)\n"
    new: "    if first[\"reduction\"] != second[\"reduction\"]:\n        return False\n    a = to_sum(first, n)\n"
- about: Uses an absolute tolerance
  mistakes: []
  also: [wrong-tolerance]
  edits:
  - {old: 'math.isclose(a, b, rel_tol=1e-9)', new: abs(a - b) < 1e-9}
- about: Converts first twice
  mistakes: []
  edits:
  - {old: 'b = to_sum(second, n)', new: 'b = to_sum(first, n)'}
- about: Rounds alpha to two places
  mistakes: []
  edits:
  - {old: return lam / n, new: 'return round(lam / n, 2)'}
- about: Returns True when either coefficient is zero
  mistakes: []
  also: [zero-penalty-mishandled]
  edits:
  - {old: a == 0 and b == 0, new: a == 0 or b == 0}
- about: Spells half_mean with a hyphen, so the helper returns None
  mistakes: []
  edits:
  - {old: '"half_mean"', new: '"half-mean"'}
- about: Forgets abs in the relative comparison
  mistakes: []
  edits:
  - {old: 'math.isclose(a, b, rel_tol=1e-9)', new: 'a - b <= 1e-9 * max(a, b)'}
- about: Reads the record with a dot
  mistakes: []
  edits:
  - {old: 'objective["coefficient"]', new: objective.coefficient}
- about: Gives math.isclose NumPy's keyword
  mistakes: []
  edits:
  - {old: rel_tol=, new: rtol=}
- about: Writes true in lower case
  mistakes: []
  edits:
  - {old: return True, new: return true}
