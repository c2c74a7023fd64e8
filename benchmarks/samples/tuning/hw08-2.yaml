# Model-written and model-labelled samples, from the statement alone.
solution: |
  def audit_registry(entries):
      looks = {}
      choices = []
      for e in entries:
          if e["action"] != "freeze":
              looks[e["dataset"]] = looks.get(e["dataset"], 0) + 1
          if e["action"] == "tune" and e["choice"] not in choices:
              choices.append(e["choice"])

      tunes = [i for i, e in enumerate(entries) if e["action"] == "tune"]
      last_tune = max(tunes, default=-1)
      freezes = [i for i, e in enumerate(entries) if e["action"] == "freeze" and i > last_tune]

      found = []
      for i, e in enumerate(entries):
          if e["action"] != "evaluate":
              continue
          used = [p.get("dataset") for p in entries[:i]]
          frozen = any(f < i for f in freezes)
          if frozen and e["dataset"] not in used:
              found.append(i)
      evidence = found[0] if found else None
      return {"looks": looks, "choices": choices, "evidence": evidence}


  def example_registry():
      log = [{"action": "tune", "dataset": "val", "choice": c} for c in ("features", "degree", "alpha")]
      log.append({"action": "freeze"})
      log.append({"action": "evaluate", "dataset": "holdout"})
      return log
samples:
  - about: only earlier evaluations use a set up
    mistakes: [validation-as-evidence]
    edits:
      - old: for p in entries[:i]]
        new: for p in entries[:i] if p["action"] == "evaluate"]
  - about: the history starts again at the final freeze
    mistakes: [validation-as-evidence, used-test-set]
    edits:
      - old: for p in entries[:i]]
        new: for p in entries[min(freezes, default=0):i]]
  - about: the choices are remembered in place of the tuned sets
    mistakes: [validation-as-evidence]
    edits:
      - old: p.get("dataset") for
        new: p.get("choice", p.get("dataset")) for
  - about: only tunes use a set up
    mistakes: [used-test-set]
    edits:
      - old: for p in entries[:i]]
        new: for p in entries[:i] if p["action"] == "tune"]
  - about: evaluations before the freeze are forgiven
    mistakes: [used-test-set]
    edits:
      - old: for p in entries[:i]]
        new: for j, p in enumerate(entries[:i]) if p["action"] == "tune" or any(f < j for f in freezes)]
  - about: any freeze will do
    mistakes: [tuned-after-freeze]
    edits:
      - old: ' and i > last_tune'
        new: ''
  - about: tunes after the evaluation are not seen
    mistakes: [tuned-after-freeze]
    edits:
      - old: any(f < i for f in freezes)
        new: '[p["action"] for p in entries[:i] if p["action"] != "evaluate"][-1:] == ["freeze"]'
  - about: the first tune in place of the last
    mistakes: [tuned-after-freeze]
    edits:
      - old: max(tunes,
        new: min(tunes,
  - about: any evaluation after the freeze
    mistakes: [validation-as-evidence, used-test-set]
    edits:
      - old: ' and e["dataset"] not in used'
        new: ''
  - about: any freeze, and only tunes use a set up
    mistakes: [tuned-after-freeze, used-test-set]
    edits:
      - old: ' and i > last_tune'
        new: ''
      - old: for p in entries[:i]]
        new: for p in entries[:i] if p["action"] == "tune"]
  - about: any freeze, and only evaluations use a set up
    mistakes: [tuned-after-freeze, validation-as-evidence]
    edits:
      - old: ' and i > last_tune'
        new: ''
      - old: for p in entries[:i]]
        new: for p in entries[:i] if p["action"] == "evaluate"]
  - about: being after the last tune is enough
    mistakes: []
    also: [freeze-not-required]
    edits:
      - old: any(f < i for f in freezes)
        new: i > last_tune
  - about: the freeze may come later
    mistakes: []
    also: [freeze-not-required]
    edits:
      - old: any(f < i for f in freezes)
        new: bool(freezes)
  - about: the freeze must come just before
    mistakes: []
    edits:
      - old: f < i for
        new: f == i - 1 for
  - about: only the last freeze counts
    mistakes: []
    edits:
      - old: for f in freezes)
        new: for f in freezes[-1:])
  - about: a freeze at index 0 is falsy
    mistakes: []
    edits:
      - old: any(f < i for f in freezes)
        new: any(f for f in freezes if f < i)
  - about: a registry with no tunes starts at 0
    mistakes: []
    edits:
      - old: default=-1
        new: default=0
  - about: the last evidence
    mistakes: [last-evidence]
    edits:
      - old: found[0]
        new: found[-1]
  - about: counted from one
    mistakes: []
    edits:
      - old: found.append(i)
        new: found.append(i + 1)
  - about: -1 for no evidence
    mistakes: []
    edits:
      - old: if found else None
        new: if found else -1
  - about: the set may never be used again
    mistakes: []
    edits:
      - old: e["dataset"] not in used
        new: looks[e["dataset"]] == 1
  - about: names are matched as substrings
    mistakes: []
    edits:
      - old: e["dataset"] not in used
        new: not any(e["dataset"] in u for u in used if u)
  - about: looks count tunes only
    mistakes: [looks-left-out]
    edits:
      - old: 'if e["action"] != "freeze":'
        new: 'if e["action"] == "tune":'
  - about: looks stop at two
    mistakes: []
    edits:
      - old: looks.get(e["dataset"], 0) + 1
        new: 2 if e["dataset"] in looks else 1
  - about: choices are repeated
    mistakes: []
    edits:
      - old: ' and e["choice"] not in choices'
        new: ''
  - about: only a neighbouring repeat of a choice is dropped
    mistakes: []
    edits:
      - old: 'not in choices:'
        new: 'not in choices[-1:]:'
  - about: the example tunes alpha on another set
    mistakes: []
    edits:
      - old: '"dataset": "val",'
        new: '"dataset": "val2" if c == "alpha" else "val",'
  - about: the example says feature
    mistakes: []
    edits:
      - old: ("features",
        new: ("feature",
  - about: the example peeks at its holdout first
    mistakes: []
    also: [used-test-set]
    edits:
      - old: '    log.append({"action": "freeze"})'
        new: |2-
              log.append({"action": "evaluate", "dataset": "holdout"})
              log.append({"action": "freeze"})
  - about: the example tunes once more at the end
    mistakes: []
    also: [tuned-after-freeze]
    edits:
      - old: '    return log'
        new: '    return log + [{"action": "tune", "dataset": "val", "choice": "alpha"}]'
