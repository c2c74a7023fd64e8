# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  def audit_registry(entries):
      looks = {}
      choices = []
      for e in entries:
          if e["action"] != "freeze":
              name = e["dataset"]
              looks[name] = looks.get(name, 0) + 1
          if e["action"] == "tune" and e["choice"] not in choices:
              choices.append(e["choice"])

      frozen = False
      seen = []
      evidence = None
      for i, e in enumerate(entries):
          if e["action"] == "freeze":
              frozen = True
          elif e["action"] == "tune":
              frozen = False
              evidence = None
              seen.append(e["dataset"])
          else:
              if frozen and e["dataset"] not in seen and evidence is None:
                  evidence = i
              seen.append(e["dataset"])  # evaluations count too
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
- about: Keeps evidence that a later tune undid
  mistakes: [tuned-after-freeze]
  edits:
  - old: "            evidence = None\n"
    new: ''
- about: Thinks only tuning uses up a data set
  mistakes: [used-test-set]
  edits:
  - old: "            seen.append(e[\"dataset\"])  # evaluations count too\n"
    new: ''
- about: Wants the set used once in the whole registry, later uses included
  mistakes: []
  edits:
  - {old: 'e["dataset"] not in seen', new: 'looks[e["dataset"]] == 1'}
- about: The example evaluates on the set it tuned on
  mistakes: [validation-as-evidence]
  edits:
  - {old: '"dataset": "test"', new: '"dataset": "val"'}
- about: Keeps the last evidence, not the first
  mistakes: []
  also: [last-evidence]
  edits:
  - {old: ' and evidence is None', new: ''}
- about: Lists a choice each time it is tuned
  mistakes: [choices-repeated]
  edits:
  - {old: ' and e["choice"] not in choices', new: ''}
- about: Extends the list with a string's letters
  mistakes: []
  edits:
  - {old: 'choices.append(e["choice"])', new: 'choices += e["choice"]'}
- about: Tests against the looks of the whole registry, so never finds evidence
  mistakes: []
  edits:
  - {old: not in seen, new: not in looks}
- about: Adds to a count that does not exist yet
  mistakes: []
  edits:
  - {old: 'looks[name] = looks.get(name, 0) + 1', new: 'looks[name] += 1'}
- about: Reads the data set of a freeze
  mistakes: []
  edits:
  - old: "        if e[\"action\"] != \"freeze\":\n            name = e[\"dataset\"]\n"
    new: "        name = e[\"dataset\"]\n        if e[\"action\"] != \"freeze\":\n"
- about: Forgets enumerate
  mistakes: []
  edits:
  - {old: in enumerate(entries), new: in entries}
- about: Leaves out a comma between entries
  mistakes: []
  edits:
  - {old: '{"action": "freeze"},', new: '{"action": "freeze"}'}
