"""hw08 反复使用的验证集"""


def audit_registry(entries):
    looks, choices = {}, []
    frozen, evidence = False, None
    for i, entry in enumerate(entries):
        if entry["action"] == "freeze":
            frozen = True
            continue
        name = entry["dataset"]
        if entry["action"] == "tune":
            # 再次调参，之前的冻结和证据全部作废
            frozen, evidence = False, None
            if entry["choice"] not in choices:
                choices.append(entry["choice"])
        elif frozen and evidence is None and name not in looks:
            evidence = i
        looks[name] = looks.get(name, 0) + 1
    return {"looks": looks, "choices": choices, "evidence": evidence}


def example_registry():
    return [
        {"action": "tune", "dataset": "验证集", "choice": "features"},
        {"action": "tune", "dataset": "验证集", "choice": "degree"},
        {"action": "tune", "dataset": "验证集", "choice": "alpha"},
        {"action": "freeze"},
        {"action": "evaluate", "dataset": "新采集的数据"},
    ]
