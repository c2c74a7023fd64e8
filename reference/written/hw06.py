"""The report template, filled in from the fixed input."""

from grader.authoring import Text
from reference.hw06 import stability_report
from reference.shapes import Record
from reference.written.common import fixed_input


def figures() -> Record:
    report = stability_report(**fixed_input("hw06"))
    table = [
        ["", Text("mean", "均值"), Text("spread", "波动")],
        ["A", report["mean_a"], f"SD {report['sd_a']:.3g}"],
        ["B", report["mean_b"], f"SD {report['sd_b']:.3g}"],
        ["A - B", report["mean_difference"], f"SE {report['se_difference']:.3g}"],
    ]
    standard_errors = abs(report["mean_difference"]) / report["se_difference"]
    return {"report": table, "units": report["units"], "standard_errors": standard_errors}
