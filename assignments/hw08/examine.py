from typing import Any

from grader.authoring import Text, WrongCall

Entries = list[dict[str, str]]

NO_POSITION = Text(
    "evidence is the position of an entry, counted from 0, or None if there is none.",
    "evidence 应当是某条记录的下标（从 0 数起），没有证据时为 None。",
)
NEVER_FOUND = Text(
    "It finds no evidence in the other fixed registries either. Print each of your conditions at "
    "the entry that should meet them all.",
    "它在其他固定的登记表里也都没有找到证据。请在本应满足全部条件的那条记录上，逐个打印你的条件。",
)


def by_the_entries(call: WrongCall) -> list[Text]:
    """Points at the entries on which the answer goes wrong."""
    field = call.asked[0]
    if field == "evidence" and says_only_whether(call):
        return [NO_POSITION]
    if field == "evidence" and never_finds_any(call):
        return [NEVER_FOUND, supported(call.args["entries"], int(call.want[field]))]
    facts = call.args["entries"], call.answer[field], call.want[field]
    if field == "looks":
        return looks(*facts)
    return choices(*facts) if field == "choices" else evidence(*facts)


def never_finds_any(call: WrongCall) -> bool:
    return bool(call.others) and all(one.answer["evidence"] is None for one in (call, *call.others))


def says_only_whether(call: WrongCall) -> bool:
    """True arrives as 1, so it shows by being the answer wherever there is evidence."""
    found = [one for one in (call, *call.others) if one.want["evidence"] is not None]
    return all(one.answer["evidence"] == 1 for one in found)


def where(entries: Entries, key: str, value: object) -> list[int]:
    return [at for at, entry in enumerate(entries) if key in entry and entry[key] == value]


def looks(entries: Entries, got: dict[str, Any], want: dict[str, int]) -> list[Text]:
    for name in want:
        if got.get(name) != want[name]:
            used = where(entries, "dataset", name)
            actions = ", ".join(f"{at} ({entries[at]['action']})" for at in used)
            return [
                Text(
                    f"Every entry that uses {name!r} counts once. Here they are: {actions}.",
                    f"每条用到 {name!r} 的记录都要计一次。这里是：{actions}。",
                )
            ]
    extra = repr(next(name for name in got if name not in want))[:40]
    return [
        Text(
            f"looks has the key {extra}, and no entry uses a data set of that name.",
            f"looks 里有键 {extra}，但没有哪条记录用到叫这个名字的数据集。",
        )
    ]


def choices(entries: Entries, got: list[Any], want: Any) -> list[Text]:
    for item in got:
        name = repr(item)[:40]
        if not where(entries, "choice", item):
            return [
                Text(
                    f"choices holds {name}, which is not the `choice` of any tune.",
                    f"choices 里有 {name}，但它不是任何一条 tune 的 `choice`。",
                )
            ]
        if got.count(item) > 1:
            return [
                Text(
                    f"{name} is listed {got.count(item)} times. However often it is tuned, it is "
                    "listed once.",
                    f"{name} 列出了 {got.count(item)} 次。无论调过多少次，都只列一次。",
                )
            ]
    missing = next(item for item in want if item not in got)
    at = where(entries, "choice", missing)[0]
    return [
        Text(
            f"Entry {at} tunes {missing!r}, which is not in your choices.",
            f"第 {at} 条记录调了 {missing!r}，但它不在你的 choices 里。",
        )
    ]


def evidence(entries: Entries, got: Any, want: Any) -> list[Text]:
    if got is None:
        return [supported(entries, int(want))]
    if not isinstance(got, int) and not (hasattr(got, "ndim") and got % 1 == 0):
        got = -1
    if isinstance(got, bool) or not 0 <= got < len(entries):
        return [NO_POSITION]
    if want is None:
        return unsupported(entries, int(got))
    return [supported(entries, int(want))] if want < got else unsupported(entries, int(got))


def supported(entries: Entries, at: int) -> Text:
    name = entries[at]["dataset"]
    freeze = max(one for one in where(entries, "action", "freeze") if one < at)
    later = [one for one in where(entries, "dataset", name) if one > at]
    said = Text(
        f"Entry {at} is the earliest evidence: it evaluates {name!r}, which no earlier entry "
        f"used, and no tune follows the freeze at entry {freeze}.",
        f"第 {at} 条记录是最早的证据：它评估的 {name!r} 此前从未用过，"
        f"而第 {freeze} 条的 freeze 之后再没有 tune。",
    )
    harmless = Text(
        f" A later look at {name!r} does not spoil it.", f"之后再用到 {name!r} 并不影响这一点。"
    )
    return said + harmless if later else said


def unsupported(entries: Entries, at: int) -> list[Text]:
    """Why an entry that comes before any evidence is none itself."""
    entry = entries[at]
    freezes = [one for one in where(entries, "action", "freeze") if one < at]
    if entry["action"] != "evaluate":
        why = Text(
            f"it is a {entry['action']}, not an evaluation", f"它是 {entry['action']}，不是评估"
        )
    elif (first := where(entries, "dataset", name := entry["dataset"])[0]) < at:
        why = Text(f"entry {first} had already used {name!r}", f"第 {first} 条已经用过 {name!r}")
    elif not freezes:
        why = Text("no freeze comes before it", "它之前没有 freeze")
    else:
        tune = where(entries, "action", "tune")[-1]
        why = Text(
            f"the tune at entry {tune} undoes the freeze at entry {freezes[-1]}",
            f"第 {tune} 条的 tune 使第 {freezes[-1]} 条的 freeze 失效了",
        )
    return [
        Text(
            f"Entry {at}, counted from 0, is not evidence: {why.en}.",
            f"第 {at} 条记录（从 0 数起）不是证据：{why.zh}。",
        )
    ]
