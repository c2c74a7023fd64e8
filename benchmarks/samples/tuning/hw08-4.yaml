# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  def audit_registry(entries):
      looks = {}
      choices = []
      evidence = None
      frozen = False
      for i, e in enumerate(entries):
          if e["action"] == "freeze":
              frozen = True
              continue
          name = e["dataset"]
          if e["action"] == "tune":
              frozen = False
              evidence = None
              if e["choice"] not in choices:
                  choices.append(e["choice"])
          elif frozen and name not in looks and evidence is None:
              evidence = i
          looks[name] = looks.get(name, 0) + 1
      return {"looks": looks, "choices": choices, "evidence": evidence}

  def example_registry():
      return [
          {"action": "tune", "dataset": "val", "choice": "features"},
          {"action": "tune", "dataset": "val", "choice": "degree"},
          {"action": "tune", "dataset": "val", "choice": "alpha"},
          {"action": "freeze"},
          {"action": "evaluate", "dataset": "test"},
      ]
samples:
- about: a later tune does not cancel evidence already found
  mistakes:
  - tuned-after-freeze
  edits:
  - old: "            evidence = None\n"
    new: ''
- about: keeps the last evidence
  mistakes: []
  edits:
  - old: ' and evidence is None'
    new: ''
  also:
  - last-evidence
- about: example evaluates before it freezes
  mistakes: []
  edits:
  - old: "        {\"action\": \"freeze\"},\n        {\"action\": \"evaluate\", \"dataset\": \"test\"},"
    new: "        {\"action\": \"evaluate\", \"dataset\": \"test\"},\n        {\"action\": \"freeze\"},"
- about: counts the look before asking whether the set is new
  mistakes: []
  edits:
  - old: "        looks[name] = looks.get(name, 0) + 1\n"
    new: ''
  - old: "        name = e[\"dataset\"]\n"
    new: "        name = e[\"dataset\"]\n        looks[name] = looks.get(name, 0) + 1\n"
- about: stores the entry and not its index
  mistakes: []
  edits:
  - old: evidence = i
    new: evidence = e
- about: return inside the loop
  mistakes: []
  edits:
  - old: '    return {"looks"'
    new: '        return {"looks"'
- about: += spreads a string into letters
  mistakes: []
  edits:
  - old: choices.append(e["choice"])
    new: choices += e["choice"]
- about: counter never initialised
  mistakes: []
  edits:
  - old: looks[name] = looks.get(name, 0) + 1
    new: looks[name] += 1
- about: reads dataset of a freeze
  mistakes: []
  edits:
  - old: "            continue\n"
    new: ''
- about: comma missing between entries
  mistakes: []
  edits:
  - old: '{"action": "freeze"},'
    new: '{"action": "freeze"}'
