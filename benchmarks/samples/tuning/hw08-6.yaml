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

      evidence = None
      frozen = False
      seen = []
      for i in range(len(entries)):
          entry = entries[i]
          if entry["action"] == "freeze":
              frozen = True
          elif entry["action"] == "tune":
              frozen = False
              evidence = None
              seen.append(entry["dataset"])
          else:
              if frozen and entry["dataset"] not in seen and evidence is None:
                  evidence = i
              seen.append(entry["dataset"])

      return {"looks": looks, "choices": choices, "evidence": evidence}


  def example_registry():
      log = []
      for thing in ["features", "degree", "alpha"]:
          log.append({"action": "tune", "dataset": "val", "choice": thing})
      log.append({"action": "freeze"})
      log.append({"action": "evaluate", "dataset": "test"})
      return log
samples:
- about: "A tune after the evaluation does not take the evidence away"
  mistakes: []
  also: [tuned-after-freeze]
  edits:
  - old: "            frozen = False\n            evidence = None\n"
    new: "            frozen = False\n"
- about: "Only tunes mark a data set as used; an earlier evaluation does not"
  mistakes: []
  also: [used-test-set]
  edits:
  - old: "                evidence = i\n            seen.append(entry[\"dataset\"])\n"
    new: "                evidence = i\n"
- about: "Reports the latest evidence instead of the earliest"
  mistakes: []
  also: [last-evidence]
  edits:
  - old: " and evidence is None:"
    new: ":"
- about: "Reads the data set of freeze entries as well (KeyError)"
  mistakes: []
  edits:
  - old: "        if e[\"action\"] != \"freeze\":\n            name = e[\"dataset\"]\n            looks[name] = looks.get(name, 0) + 1\n"
    new: "        name = e[\"dataset\"]\n        looks[name] = looks.get(name, 0) + 1\n"
- about: "Increments a count that was never initialised (KeyError)"
  mistakes: []
  edits:
  - old: "looks[name] = looks.get(name, 0) + 1"
    new: "looks[name] += 1"
- about: "A thing tuned twice is listed twice"
  mistakes: []
  also: [choices-repeated]
  edits:
  - old: " and e[\"choice\"] not in choices"
    new: ""
- about: "Marks the data set as used before testing it, so nothing is ever evidence"
  mistakes: []
  edits:
  - old: "            if frozen and entry[\"dataset\"] not in seen and evidence is None:\n                evidence = i\n            seen.append(entry[\"dataset\"])\n"
    new: "            seen.append(entry[\"dataset\"])\n            if frozen and entry[\"dataset\"] not in seen and evidence is None:\n                evidence = i\n"
- about: "Demands that the data set is used only once in the whole registry, so a later evaluation spoils the evidence"
  mistakes: []
  edits:
  - old: "entry[\"dataset\"] not in seen"
    new: "looks[entry[\"dataset\"]] == 1"
- about: "looks counts only the tunes"
  mistakes: []
  also: [looks-left-out]
  edits:
  - old: "e[\"action\"] != \"freeze\""
    new: "e[\"action\"] == \"tune\""
- about: "The example evaluates on the data set that it tuned on"
  mistakes: []
  also: [validation-as-evidence]
  edits:
  - old: "\"dataset\": \"test\""
    new: "\"dataset\": \"val\""
