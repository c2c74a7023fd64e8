# Model-written with the grader's code in view, and model-labelled. Not real students' work.
solution: |
  def audit_registry(entries):
      looks, choices = {}, set()
      frozen, evidence = False, None
      for i, e in enumerate(entries):
          if e["action"] == "freeze":
              frozen = True
              continue
          name = e["dataset"]
          if e["action"] == "tune":
              choices.add(e["choice"])
              frozen = False
              evidence = None
          elif frozen and name not in looks and evidence is None:
              evidence = i
          looks[name] = looks.get(name, 0) + 1
      return {"looks": looks, "choices": choices, "evidence": evidence}

  def example_registry():
      out = [{"action": "tune", "dataset": "dev", "choice": c} for c in ["features", "degree", "alpha"]]
      out.append({"action": "freeze"})
      out.append({"action": "evaluate", "dataset": "test"})
      return out
samples:
- about: evidence kept after a tune
  mistakes: []
  edits:
  - old: |2
                  evidence = None
    new: ''
  also:
  - tuned-after-freeze
- about: only the name test counts
  mistakes: []
  edits:
  - old: name not in looks
    new: name == "test"
- about: a second freeze resets
  mistakes: []
  edits:
  - old: '            frozen = True'
    new: |2-
                  frozen = True
                  evidence = None
- about: set made with braces
  mistakes: []
  edits:
  - old: '{}, set()'
    new: '{}, {}'
- about: append to a set
  mistakes: []
  edits:
  - old: choices.add(
    new: choices.append(
- about: choices are data sets
  mistakes: []
  edits:
  - old: choices.add(e["choice"])
    new: choices.add(name)
- about: count stays one
  mistakes: []
  edits:
  - old: looks.get(name, 0) + 1
    new: '1'
- about: get without a default
  mistakes: []
  edits:
  - old: looks.get(name, 0)
    new: looks.get(name)
- about: keyed by action
  mistakes: []
  edits:
  - old: looks[name] = looks.get(name, 0) + 1
    new: looks[name] = looks.get(e["action"], 0) + 1
- about: True for evidence
  mistakes: []
  edits:
  - old: evidence = i
    new: evidence = True
- about: the name for evidence
  mistakes: []
  edits:
  - old: evidence = i
    new: evidence = name
- about: index finds an earlier twin
  mistakes: []
  edits:
  - old: evidence = i
    new: evidence = entries.index(e) - 1
- about: break for continue
  mistakes: []
  edits:
  - old: '            continue'
    new: '            break'
- about: evaluation misspelt
  mistakes: []
  edits:
  - old: elif frozen and
    new: elif e["action"] == "evaluation" and frozen and
- about: one tune with a list
  mistakes: []
  edits:
  - old: 'out = [{"action": "tune", "dataset": "dev", "choice": c} for c in ["features", "degree", "alpha"]]'
    new: 'out = [{"action": "tune", "dataset": "dev", "choice": ["features", "degree", "alpha"]}]'
- about: no freeze in the example
  mistakes: []
  edits:
  - old: |2
          out.append({"action": "freeze"})
    new: ''
- about: no evaluation in the example
  mistakes: []
  edits:
  - old: |2
          out.append({"action": "evaluate", "dataset": "test"})
    new: ''
- about: returns the audit
  mistakes: []
  edits:
  - old: '    return out'
    new: '    return audit_registry(out)'
