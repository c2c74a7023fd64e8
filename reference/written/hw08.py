"""The fixed registry, audited."""

from grader.authoring import Text
from reference.hw08 import audit_registry
from reference.shapes import Record
from reference.written.common import fixed_input


def figures() -> Record:
    entries = fixed_input("hw08")["entries"]
    audit = audit_registry(entries)
    looks = [
        [Text("data set", "数据集"), Text("looks", "使用次数")],
        *map(list, audit["looks"].items()),
    ]
    evidence = audit["evidence"]
    return {"looks": looks, "evidence": evidence, "fresh": entries[evidence]["dataset"]}
