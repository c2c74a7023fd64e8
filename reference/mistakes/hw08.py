from grader.authoring import Variant, mistake
from reference.hw08 import audit_registry, is_frozen, is_untouched, positions
from reference.shapes import Record


def is_new_to(action: str, entries: list[Record], position: int) -> bool:
    earlier = {entries[at]["dataset"] for at in positions(entries[:position], action)}
    return entries[position]["dataset"] not in earlier


@mistake("validation-as-evidence", replaces=is_untouched)
def tunes_forgotten(entries: list[Record], position: int) -> bool:
    return is_new_to("evaluate", entries, position)


@mistake("used-test-set", replaces=is_untouched)
def evaluations_forgotten(entries: list[Record], position: int) -> bool:
    return is_new_to("tune", entries, position)


@mistake("validation-as-evidence", "used-test-set", replaces=is_untouched)
def any_data_set(entries: list[Record], position: int) -> bool:
    return True


@mistake("tuned-after-freeze", replaces=is_frozen)
def any_freeze(entries: list[Record], position: int) -> bool:
    return bool(positions(entries[:position], "freeze"))


@mistake("tuned-after-freeze", replaces=is_frozen)
def frozen_at_the_time(entries: list[Record], position: int) -> bool:
    return is_frozen(entries[:position], position)


@mistake("freeze-not-required", replaces=is_frozen)
def after_the_last_tune(entries: list[Record], position: int) -> bool:
    return not positions(entries[position:], "tune")


def counting_only(action: str) -> Variant:
    @mistake("looks-left-out", replaces=audit_registry)
    def variant(entries: list[Record]) -> Record:
        counted = [entries[at] for at in positions(entries, action)]
        return audit_registry(entries) | {"looks": audit_registry(counted)["looks"]}

    return variant


LOOKS_LEFT_OUT = [counting_only("tune"), counting_only("evaluate")]


@mistake("last-evidence", replaces=audit_registry)
def latest(entries: list[Record]) -> Record:
    evaluations = positions(entries, "evaluate")
    supported = [at for at in evaluations if is_frozen(entries, at) and is_untouched(entries, at)]
    return audit_registry(entries) | {"evidence": max(supported, default=None)}


@mistake("choices-repeated", replaces=audit_registry)
def every_tune(entries: list[Record]) -> Record:
    choices = [entries[at]["choice"] for at in positions(entries, "tune")]
    return audit_registry(entries) | {"choices": choices}
