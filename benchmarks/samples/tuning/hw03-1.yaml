# Model-written and model-labelled samples, from the statement alone.
solution: |
  import math


  def mean_loss_alpha(lam, n):
      return lam / n


  def sum_loss_lambda(alpha, n):
      return alpha * n


  def strength(objective, n):
      factor = {"sum": 1, "mean": n, "half_mean": 2 * n}
      return objective["coefficient"] * factor[objective["reduction"]]


  def same_problem(first, second, n):
      a = strength(first, n)
      b = strength(second, n)
      if a == 0 and b == 0:
          return True
      if first["penalize_intercept"] != second["penalize_intercept"]:
          return False
      return math.isclose(a, b, rel_tol=1e-9)
samples:
  - about: both conversions go the wrong way
    mistakes: [conversion-inverted]
    edits:
      - old: "lam / n"
        new: "lam * n"
      - old: "alpha * n"
        new: "alpha / n"
  - about: the way back reuses the way there
    mistakes: [conversion-inverted]
    edits:
      - old: "return alpha * n"
        new: "return mean_loss_alpha(alpha, n)"
  - about: the comparison divides by the reduction's factor
    mistakes: [conversion-inverted]
    edits:
      - old: "] * factor["
        new: "] / factor["
  - about: both conversions return the coefficient
    mistakes: [coefficient-copied]
    edits:
      - old: "lam / n"
        new: "float(lam)"
      - old: "alpha * n"
        new: "float(alpha)"
  - about: the comparison looks at the raw coefficients
    mistakes: [coefficient-copied]
    edits:
      - old: "math.isclose(a, b, rel_tol=1e-9)"
        new: 'math.isclose(first["coefficient"], second["coefficient"], rel_tol=1e-9)'
  - about: only the mean loss's alpha is left unconverted
    mistakes: [coefficient-copied]
    edits:
      - old: "lam / n"
        new: "lam"
  - about: the intercept flags are never compared
    mistakes: [penalized-set-ignored]
    edits:
      - old: |2-
              if first["penalize_intercept"] != second["penalize_intercept"]:
                  return False
              return math
        new: "    return math"
  - about: the first flag is compared with itself
    mistakes: [penalized-set-ignored]
    edits:
      - old: 'first["penalize_intercept"] != second["penalize_intercept"]'
        new: 'first["penalize_intercept"] != first["penalize_intercept"]'
  - about: the flags only count when the reductions match
    mistakes: [penalized-set-ignored]
    edits:
      - old: 'first["penalize_intercept"] != second["penalize_intercept"]'
        new: 'first["reduction"] == second["reduction"] and first["penalize_intercept"] != second["penalize_intercept"]'
  - about: an inverted comparison that also ignores the flags
    mistakes: [conversion-inverted, penalized-set-ignored]
    edits:
      - old: "] * factor["
        new: "] / factor["
      - old: 'first["penalize_intercept"] != second["penalize_intercept"]'
        new: "False"
  - about: raw coefficients and nothing else are compared
    mistakes: [coefficient-copied, penalized-set-ignored]
    edits:
      - old: 'objective["coefficient"] * factor[objective["reduction"]]'
        new: 'objective["coefficient"]'
      - old: 'first["penalize_intercept"] != second["penalize_intercept"]'
        new: "False"
  - about: floor division in the conversion
    mistakes: [floor-division]
    edits:
      - old: "lam / n"
        new: "lam // n"
  - about: the conversion divides by n - 1
    mistakes: []
    edits:
      - old: "lam / n"
        new: "lam / (n - 1)"
  - about: alpha is rounded to six decimals like the example
    mistakes: []
    edits:
      - old: "lam / n"
        new: "round(lam / n, 6)"
  - about: the way back assumes a half mean
    mistakes: []
    edits:
      - old: "alpha * n"
        new: "alpha * 2 * n"
  - about: the half mean is treated as the mean
    also: [half-ignored]
    mistakes: []
    edits:
      - old: '"half_mean": 2 * n'
        new: '"half_mean": n'
  - about: the half mean's factor is n / 2
    mistakes: [half-misplaced]
    edits:
      - old: '"half_mean": 2 * n'
        new: '"half_mean": n / 2'
  - about: one zero coefficient is enough
    mistakes: [zero-penalty-mishandled]
    edits:
      - old: "a == 0 and b == 0"
        new: "a == 0 or b == 0"
  - about: two zero coefficients still need equal flags
    mistakes: [zero-penalty-mishandled]
    edits:
      - old: "a == 0 and b == 0"
        new: "False"
  - about: tiny coefficients count as zero
    mistakes: []
    edits:
      - old: "a == 0 and b == 0"
        new: "a < 1e-9 and b < 1e-9"
  - about: strengths are compared with ==
    mistakes: [wrong-tolerance]
    edits:
      - old: "math.isclose(a, b, rel_tol=1e-9)"
        new: "a == b"
  - about: the tolerance is absolute
    mistakes: [wrong-tolerance]
    edits:
      - old: "math.isclose(a, b, rel_tol=1e-9)"
        new: "abs(a - b) < 1e-9"
  - about: the relative tolerance is 1e-6
    mistakes: [wrong-tolerance]
    edits:
      - old: "rel_tol=1e-9"
        new: "rel_tol=1e-6"
  - about: the difference has no absolute value
    mistakes: []
    edits:
      - old: "math.isclose(a, b, rel_tol=1e-9)"
        new: "a - b <= 1e-9 * max(a, b)"
  - about: any penalised intercept makes the problems differ
    mistakes: []
    edits:
      - old: 'first["penalize_intercept"] != second["penalize_intercept"]'
        new: 'first["penalize_intercept"] or second["penalize_intercept"]'
  - about: the flags differ in one direction only
    mistakes: []
    edits:
      - old: 'first["penalize_intercept"] != second["penalize_intercept"]'
        new: 'first["penalize_intercept"] and not second["penalize_intercept"]'
