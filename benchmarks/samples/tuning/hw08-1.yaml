# Model-written and model-labelled samples, from the statement alone.
solution: |
  def audit_registry(entries):
      last_tune = -1
      for i, entry in enumerate(entries):
          if entry["action"] == "tune":
              last_tune = i

      looks = {}
      choices = []
      evidence = None
      frozen = False
      for i, entry in enumerate(entries):
          action = entry["action"]
          if action == "freeze":
              frozen = i > last_tune
              continue
          name = entry["dataset"]
          fresh = name not in looks
          looks[name] = looks.get(name, 0) + 1
          if action == "tune":
              if entry["choice"] not in choices:
                  choices.append(entry["choice"])
          elif frozen and fresh and evidence is None:
              evidence = i
      return {"looks": looks, "choices": choices, "evidence": evidence}


  def example_registry():
      return [
          {"action": "tune", "dataset": "dev", "choice": "features"},
          {"action": "tune", "dataset": "dev", "choice": "degree"},
          {"action": "tune", "dataset": "dev", "choice": "alpha"},
          {"action": "freeze"},
          {"action": "evaluate", "dataset": "holdout"},
      ]
samples:
  - about: only earlier evaluations spoil a data set
    mistakes: [validation-as-evidence]
    edits:
      - old: "fresh = name not in looks"
        new: 'fresh = {"action": "evaluate", "dataset": name} not in entries[:i]'
  - about: the example evaluates on the set it tuned on
    mistakes: [validation-as-evidence]
    edits:
      - old: '"holdout"'
        new: '"dev"'
  - about: only the most recently tuned set is spoilt by tuning
    mistakes: [validation-as-evidence]
    edits:
      - old: "fresh = name not in looks"
        new: 'fresh = {"action": "evaluate", "dataset": name} not in entries[:i] and (last_tune < 0 or name != entries[last_tune]["dataset"])'
  - about: only tunes spoil a data set
    mistakes: [used-test-set]
    edits:
      - old: "fresh = name not in looks"
        new: 'fresh = not any(e["action"] == "tune" and e["dataset"] == name for e in entries)'
  - about: the example peeks at the holdout before the freeze
    mistakes: [used-test-set]
    edits:
      - old: '{"action": "freeze"},'
        new: |2-
          {"action": "evaluate", "dataset": "holdout"},
                  {"action": "freeze"},
  - about: a set's first look after the freeze counts unless it was tuned on
    mistakes: [used-test-set]
    edits:
      - old: "fresh = name not in looks"
        new: 'fresh = not any(e["action"] == "tune" and e["dataset"] == name for e in entries) and entry not in entries[last_tune + 1:i]'
  - about: a freeze lasts for ever
    mistakes: [tuned-after-freeze]
    edits:
      - old: "frozen = i > last_tune"
        new: "frozen = True"
  - about: a tune undoes the freeze but not evidence already found
    mistakes: [tuned-after-freeze]
    edits:
      - old: "frozen = i > last_tune"
        new: "frozen = True"
      - old: 'if action == "tune":'
        new: |2-
          if action == "tune":
                      frozen = False
  - about: the example tunes once more at the end
    mistakes: [tuned-after-freeze]
    edits:
      - old: '{"action": "evaluate", "dataset": "holdout"},'
        new: |2-
          {"action": "evaluate", "dataset": "holdout"},
                  {"action": "tune", "dataset": "dev", "choice": "alpha"},
  - about: any evaluation after the final freeze is evidence
    mistakes: [validation-as-evidence, used-test-set]
    edits:
      - old: "frozen and fresh and"
        new: "frozen and"
  - about: a lasting freeze, and only tunes spoil a set
    mistakes: [tuned-after-freeze, used-test-set]
    edits:
      - old: "frozen = i > last_tune"
        new: "frozen = True"
      - old: "fresh = name not in looks"
        new: 'fresh = not any(e["action"] == "tune" and e["dataset"] == name for e in entries)'
  - about: the latest evidence is returned
    mistakes: [last-evidence]
    edits:
      - old: " and evidence is None:"
        new: ":"
  - about: the index counts from one
    mistakes: []
    edits:
      - old: |2-
          evidence = i
              return
        new: |2-
          evidence = i + 1
              return
  - about: no evidence is reported as -1
    mistakes: []
    edits:
      - old: '"evidence": evidence'
        new: '"evidence": evidence or -1'
  - about: a fresh evaluation after the last tune needs no freeze
    also: [freeze-not-required]
    mistakes: []
    edits:
      - old: "elif frozen and"
        new: "elif i > last_tune and"
  - about: a freeze in first place is missed
    mistakes: []
    edits:
      - old: "last_tune = -1"
        new: "last_tune = 0"
  - about: only the last freeze counts
    mistakes: []
    edits:
      - old: "frozen = i > last_tune"
        new: "frozen = i > last_tune and entry not in entries[i + 1:]"
  - about: only the first freeze counts
    mistakes: []
    edits:
      - old: "frozen = i > last_tune"
        new: "frozen = entries.index(entry) > last_tune"
  - about: the evaluation must come straight after the freeze
    mistakes: []
    edits:
      - old: "elif frozen and"
        new: 'elif frozen and entries[i - 1]["action"] == "freeze" and'
  - about: a later look spoils the data set too
    mistakes: []
    edits:
      - old: "fresh = name not in looks"
        new: 'fresh = sum(e.get("dataset") == name for e in entries) == 1'
  - about: looks count tunes only
    mistakes: [looks-left-out]
    edits:
      - old: "looks[name] = looks.get(name, 0) + 1"
        new: 'looks[name] = looks.get(name, 0) + int(action == "tune")'
  - about: a choice is listed again unless it was the last one
    mistakes: []
    edits:
      - old: "not in choices:"
        new: "not in choices[-1:]:"
  - about: the audit stops at the evidence
    mistakes: []
    edits:
      - old: |2-
          evidence = i
              return
        new: |2-
          evidence = i
                      break
              return
  - about: only the first choice tuned on each data set is listed
    mistakes: []
    edits:
      - old: 'if entry["choice"] not in choices:'
        new: 'if entry["choice"] not in choices and fresh:'
  - about: the example tunes alpha on another set
    mistakes: []
    edits:
      - old: '"dev", "choice": "alpha"'
        new: '"dev2", "choice": "alpha"'
  - about: the example freezes after it evaluates
    mistakes: []
    edits:
      - old: |2-
          {"action": "freeze"},
                  {"action": "evaluate", "dataset": "holdout"},
        new: |2-
          {"action": "evaluate", "dataset": "holdout"},
                  {"action": "freeze"},
