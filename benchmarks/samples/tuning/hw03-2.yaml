# Model-written and model-labelled samples, from the statement alone.
solution: |
  import math


  def mean_loss_alpha(lam, n):
      return lam / n


  def sum_loss_lambda(alpha, n):
      return alpha * n


  def as_sum(objective, n):
      """The coefficient this objective would have with the sum loss."""
      factors = {"sum": 1, "mean": n, "half_mean": 2 * n}
      return objective["coefficient"] * factors[objective["reduction"]]


  def same_problem(first, second, n):
      a = as_sum(first, n)
      b = as_sum(second, n)
      if a == 0 and b == 0:
          return True
      if first["penalize_intercept"] != second["penalize_intercept"]:
          return False
      return math.isclose(a, b, rel_tol=1e-9)
samples:
  - about: both conversions go the wrong way
    mistakes: [conversion-inverted]
    edits:
      - old: lam / n
        new: lam * n
      - old: alpha * n
        new: alpha / n
  - about: the comparison divides by the factor
    mistakes: [conversion-inverted]
    edits:
      - old: '"] * factors'
        new: '"] / factors'
  - about: the second conversion calls the first
    mistakes: [conversion-inverted]
    edits:
      - old: alpha * n
        new: mean_loss_alpha(alpha, n)
  - about: the coefficient is handed back as it came
    mistakes: [coefficient-copied]
    edits:
      - old: lam / n
        new: float(lam)
      - old: alpha * n
        new: float(alpha)
  - about: the raw coefficients are compared
    mistakes: [coefficient-copied]
    edits:
      - old: as_sum(first, n)
        new: first["coefficient"]
      - old: as_sum(second, n)
        new: second["coefficient"]
  - about: the flags are never compared
    mistakes: [penalized-set-ignored]
    edits:
      - old: |2
              if first["penalize_intercept"] != second["penalize_intercept"]:
                  return False
        new: ''
  - about: the first flag is compared with itself
    mistakes: [penalized-set-ignored]
    edits:
      - old: '!= second["pen'
        new: '!= first["pen'
  - about: inverted, and no flags
    mistakes: [conversion-inverted, penalized-set-ignored]
    edits:
      - old: '"] * factors'
        new: '"] / factors'
      - old: |2
              if first["penalize_intercept"] != second["penalize_intercept"]:
                  return False
        new: ''
  - about: raw coefficients, and no flags
    mistakes: [coefficient-copied, penalized-set-ignored]
    edits:
      - old: ' * factors[objective["reduction"]]'
        new: ''
      - old: |2
              if first["penalize_intercept"] != second["penalize_intercept"]:
                  return False
        new: ''
  - about: integer division
    mistakes: [floor-division]
    edits:
      - old: lam / n
        new: lam // n
  - about: n - 1 rows
    mistakes: []
    edits:
      - old: lam / n
        new: lam / (n - 1)
  - about: rounded to four places
    mistakes: []
    edits:
      - old: lam / n
        new: round(lam / n, 4)
  - about: the square root of n
    mistakes: []
    edits:
      - old: alpha * n
        new: alpha * math.sqrt(n)
  - about: a stray 2
    mistakes: []
    edits:
      - old: alpha * n
        new: 2 * alpha * n
  - about: truncated to an integer
    mistakes: []
    edits:
      - old: alpha * n
        new: float(int(alpha * n))
  - about: half_mean is treated as mean
    mistakes: []
    also: [half-ignored]
    edits:
      - old: '"half_mean": 2 * n'
        new: '"half_mean": n'
  - about: the half is on the wrong side
    mistakes: [half-misplaced]
    edits:
      - old: '"half_mean": 2 * n'
        new: '"half_mean": n / 2'
  - about: one zero is enough
    mistakes: [zero-penalty-mishandled]
    edits:
      - old: a == 0 and b == 0
        new: a == 0 or b == 0
  - about: no special case for zeros
    mistakes: [zero-penalty-mishandled]
    edits:
      - old: |2
              if a == 0 and b == 0:
                  return True
        new: ''
  - about: tiny coefficients count as zero
    mistakes: []
    edits:
      - old: a == 0 and b == 0
        new: a < 1e-9 and b < 1e-9
  - about: exact equality
    mistakes: [wrong-tolerance]
    edits:
      - old: math.isclose(a, b, rel_tol=1e-9)
        new: a == b
  - about: an absolute tolerance
    mistakes: [wrong-tolerance]
    edits:
      - old: math.isclose(a, b, rel_tol=1e-9)
        new: abs(a - b) < 1e-9
  - about: a loose relative tolerance
    mistakes: [wrong-tolerance]
    edits:
      - old: rel_tol=1e-9
        new: rel_tol=1e-3
  - about: no abs in the comparison
    mistakes: []
    edits:
      - old: math.isclose(a, b, rel_tol=1e-9)
        new: a - b <= 1e-9 * max(a, b)
  - about: either flag being set makes them differ
    mistakes: []
    edits:
      - old: '"] != second'
        new: '"] or second'
  - about: the flags are compared one way only
    mistakes: []
    also: [penalized-set-ignored]
    edits:
      - old: '"] != second'
        new: '"] and not second'
  - about: different reductions are never the same
    mistakes: []
    also: [coefficient-copied]
    edits:
      - old: return math.isclose(a, b, rel_tol=1e-9)
        new: return first["reduction"] == second["reduction"] and math.isclose(a, b, rel_tol=1e-9)
