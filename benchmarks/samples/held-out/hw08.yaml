# Model-written from the statement alone, and model-labelled. Not real students' work.
solution: |
  def audit_registry(entries):
      looks = {}
      choices = []
      evidence = None
      frozen = False

      for i, entry in enumerate(entries):
          if entry["action"] == "freeze":
              frozen = True
              continue

          name = entry["dataset"]
          if entry["action"] == "tune":
              if entry["choice"] not in choices:
                  choices.append(entry["choice"])
              # tuning undoes the freeze and anything that relied on it
              frozen = False
              evidence = None
          elif frozen and name not in looks and evidence is None:
              evidence = i
          looks[name] = looks.get(name, 0) + 1

      return {"looks": looks, "choices": choices, "evidence": evidence}


  def example_registry():
      log = []
      for thing in ["features", "degree", "alpha"]:
          log.append({"action": "tune", "dataset": "val", "choice": thing})
      log.append({"action": "freeze"})
      log.append({"action": "evaluate", "dataset": "test"})
      return log
samples:
- about: A tune after the evaluation does not cancel the evidence
  mistakes: []
  also: [tuned-after-freeze]
  edits:
  - old: "            frozen = False\n            evidence = None\n"
    new: "            frozen = False\n"
- about: Returns the last entry that is evidence instead of the earliest
  mistakes: []
  also: [last-evidence]
  edits:
  - old: ' and evidence is None:'
    new: ':'
- about: Reads the dataset of every entry, including a freeze, which is a KeyError
  mistakes: []
  edits:
  - old: "        name = entry[\"dataset\"]\n        if entry[\"action\"] == \"tune\":"
    new: '        if entry["action"] == "tune":'
  - old: '        if entry["action"] == "freeze":'
    new: "        name = entry[\"dataset\"]\n        if entry[\"action\"] == \"freeze\":"
- about: Increments a count that was never initialised, which is a KeyError
  mistakes: []
  edits:
  - old: looks[name] = looks.get(name, 0) + 1
    new: looks[name] += 1
- about: Lists a choice again each time it is tuned
  mistakes: []
  also: [choices-repeated]
  edits:
  - old: "            if entry[\"choice\"] not in choices:\n                choices.append"
    new: '            choices.append'
- about: Counts the look before testing whether the data set is new, so nothing is ever evidence
  mistakes: []
  edits:
  - old: "        looks[name] = looks.get(name, 0) + 1\n"
    new: ''
  - old: "        name = entry[\"dataset\"]\n"
    new: "        name = entry[\"dataset\"]\n        looks[name] = looks.get(name, 0) + 1\n"
- about: Only tunes make a data set used, so one that was evaluated earlier can still give evidence
  mistakes: []
  also: [used-test-set]
  edits:
  - old: "    choices = []\n"
    new: "    choices = []\n    tuned_on = set()\n"
  - old: "        if entry[\"action\"] == \"tune\":\n"
    new: "        if entry[\"action\"] == \"tune\":\n            tuned_on.add(name)\n"
  - old: name not in looks
    new: name not in tuned_on
- about: The example's final evaluation is on the data set used for tuning, so it has no evidence
  mistakes: []
  also: [validation-as-evidence]
  edits:
  - old: '"dataset": "test"'
    new: '"dataset": "val"'
