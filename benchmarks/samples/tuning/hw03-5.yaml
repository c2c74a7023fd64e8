# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  def mean_loss_alpha(lam, n):
      return lam / n

  def sum_loss_lambda(alpha, n):
      return alpha * n

  def same_problem(first, second, n):
      factor = {"sum": 1, "mean": n, "half_mean": 2 * n}
      a = first["coefficient"] * factor[first["reduction"]]
      b = second["coefficient"] * factor[second["reduction"]]
      if a == 0 and b == 0:
          return True
      if first["penalize_intercept"] != second["penalize_intercept"]:
          return False
      return abs(a - b) <= 1e-9 * max(a, b)
samples:
- about: root of n
  mistakes: []
  edits:
  - old: |
      lam / n
    new: |
      lam / n ** 0.5
- about: n squared
  mistakes: []
  edits:
  - old: |
      alpha * n
    new: |
      alpha * n * n
- about: n over lam
  mistakes: []
  edits:
  - old: |
      lam / n
    new: |
      n / lam
- about: 2n written bare
  mistakes: []
  edits:
  - old: 2 * n}
    new: 2n}
- about: relative error divides by zero
  mistakes: []
  edits:
  - old: abs(a - b) <= 1e-9 * max(a, b)
    new: abs(a - b) / a <= 1e-9
  - old: |2
          if a == 0 and b == 0:
              return True
    new: ''
- about: compares the dicts
  mistakes: []
  edits:
  - old: return abs(a - b) <= 1e-9 * max(a, b)
    new: return first == second
- about: flags before zeros
  mistakes: []
  edits:
  - old: 'if a == 0 and b == 0:'
    new: 'if a == 0 and b == 0 and first["penalize_intercept"] == second["penalize_intercept"]:'
  also:
  - zero-penalty-mishandled
- about: second's reduction taken from first
  mistakes: []
  edits:
  - old: factor[second["reduction"]]
    new: factor[first["reduction"]]
  also:
  - coefficient-copied
- about: tolerance as 10 ^ -9
  mistakes: []
  edits:
  - old: 1e-9 *
    new: 10 ^ -9 *
- about: tolerance as e - 9
  mistakes: []
  edits:
  - old: 1e-9 *
    new: 1e9 *
- about: returns strings
  mistakes: []
  edits:
  - old: return False
    new: return "False"
- about: returns the difference
  mistakes: []
  edits:
  - old: return abs(a - b) <= 1e-9 * max(a, b)
    new: return abs(a - b)
- about: British key
  mistakes: []
  edits:
  - old: first["penalize_intercept"]
    new: first["penalise_intercept"]
- about: unpacks the dict
  mistakes: []
  edits:
  - old: '    a = first["coefficient"] * factor[first["reduction"]]'
    new: |2-
          red, coef, flag = first
          a = coef * factor[red]
- about: half mean missing
  mistakes: []
  edits:
  - old: ', "half_mean": 2 * n}'
    new: '}'
- about: rounds before comparing
  mistakes: []
  edits:
  - old: abs(a - b) <= 1e-9 * max(a, b)
    new: round(a, 9) == round(b, 9)
  also:
  - wrong-tolerance
