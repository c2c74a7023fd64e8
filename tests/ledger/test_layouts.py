"""Right code earns full marks however it is laid out, and whichever of its files are sent again."""

import os
import random

import pytest

WEEKS = {
    "hw01": {"double": "2 * x", "square": "x * x"},
    "hw02": {"quadruple": "{double}({double}(x))"},
    "hw03": {"negate": "x - {double}(x)"},
}
FULL_MARKS = "3 4 1.5"
STUDENTS = 12


class Home:
    """One student's own folder, which works as it stands after each week."""

    def __init__(self, rng):
        self.rng, self.files = rng, {}
        self.folder = rng.choice(["", "", "src/", "{}/"])
        self.name = rng.choice(["{}.py", "{}.py", "my_{}.py"])
        self.helper = rng.choice(["helpers", "utils.maths", "lib/tools", None])
        self.sends = rng.choice(["all", "what changed"])
        self.home_of_double = None

    def work_on(self, id):
        """Gives the files that the student hands in."""
        before, rng = dict(self.files), self.rng
        main, lines = self.folder.format(id) + self.name.format(id), []
        for name, body in WEEKS[id].items():
            module = self.helper and self.helper.rpartition("/")[2]
            where = rng.choice(["main", "helper", "wrapped"]) if module else "main"
            file = main if where == "main" else f"{self.helper.replace('.', '/')}.py"
            text = ""
            if "{double}" in body and self.home_of_double[0] != file:
                text, body = self.importing(self.home_of_double[1], "double", body)
            own = f"do_{name}" if where == "wrapped" else name
            text += f"def {own}(x):\n    return {body.format(double='double')}\n"
            if where == "main":
                lines.append(text)
            else:
                self.files[file] = self.files.get(file, "") + text
                if where == "helper":
                    lines.append(f"from {module} import {rng.choice([name, '*'])}\n")
                else:
                    line, call = self.importing(module, own, f"{{{own}}}(x)")
                    lines.append(f"{line}def {name}(x):\n    return {call}\n")
            if name == "double":
                in_main = (main, main.rpartition("/")[2].removesuffix(".py"))
                self.home_of_double = (file, module) if where == "helper" else in_main
                if where != "helper":  # or the helper would import the file that imports it
                    self.helper = None
        self.files[main] = "".join(lines)
        is_sent = (lambda _: True) if self.sends == "all" else (lambda it: it not in before.items())
        return dict(filter(is_sent, self.files.items()))

    def importing(self, module, name, body):
        line, used = self.rng.choice(
            [
                (f"from {module} import {name}\n", name),
                (f"from {module} import *\n", name),
                (f"import {module} as m_{name}\n", f"m_{name}.{name}"),
            ]
        )
        return line, body.replace(f"{{{name}}}", used)


@pytest.mark.parametrize("seed", range(int(os.environ.get("LAYOUTS", 4))))
def test_right_code_in_any_layout_earns_full_marks_and_raises_nothing(term, seed):
    rng = random.Random(seed)
    homes = {str(20260001 + n): Home(rng) for n in range(STUDENTS)}
    for id in WEEKS:
        sent = {student: home.work_on(id) for student, home in homes.items()}
        files = {f"{student}/{name}": own[name] for student, own in sent.items() for name in own}
        term.batch(files, id if seed % 2 else "")
    asked = {student for question in term.questions for student in question.students}
    cells = term.cells(*WEEKS)
    wrong = [id for id in homes if cells[id] != FULL_MARKS or id in asked]
    assert not [(cells[id], term.notes(id), homes[id].sends, homes[id].files) for id in wrong]
