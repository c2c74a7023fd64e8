"""What each page supposes that its reader has, and does by hand between two commands."""

import shutil

import yaml

from tests.manual.pages import blocks
from tests.support import EXAMPLES, HW04, PENALIZED, ROOT, write, zipped


class Scene:
    """The folder that the reference tells a reader with no clone to make."""

    def __init__(self, page, desk):
        self.page, self.desk = page, desk

    def start(self):
        self.shell = self.desk.staff_shell(self.page.stem)
        self.shell.must(blocks(ROOT / "docs/reference.md", "sh")[0])
        self.folder = self.shell.folder / "ridge"
        self.supply()

    def supply(self):
        pass

    def before(self, command):
        pass


class Clone(Scene):
    def start(self):
        self.shell = self.desk.staff_shell("clone")
        self.folder = self.shell.folder
        self.desk.copy_repository(self.folder)
        self.shell.must("export PYTEST_ADDOPTS='--collect-only -q'")  # CI runs the suite itself


class Teacher(Scene):
    def start(self):
        self.shell = self.desk.staff_shell(self.page.stem)
        self.folder = self.shell.folder
        shutil.copytree(ROOT / "docs/example-course", self.folder / "docs/example-course")


class Student(Scene):
    def start(self):
        self.shell = self.desk.student_shell(self.page.stem)
        self.folder = self.shell.folder
        language = "zh" if ".zh" in self.page.name else "en"
        release = (
            f"grader release '{self.folder}' --lang {language} --only hw01,hw02,hw04,hw05,lab1"
        )
        self.desk.staff_shell("releases").must(release)

    def before(self, command):
        if command == "grader check hw04" and (code := blocks(self.page, "python")):
            file = self.folder / "hw04.py"
            body = code[0].partition("\n")[2]
            starter = file.read_text("utf-8")
            file.write_text(starter.replace("    raise NotImplementedError\n", body, 1), "utf-8")
        elif command.startswith("grader pack --only hw04"):
            report = (self.folder / "hw04.md").read_text("utf-8") + "\nThe test set is used once.\n"
            figure = (EXAMPLES / "20260003-svd/hw04.png").read_bytes()
            write(self.folder, {"hw04.py": HW04, "hw04.md": report, "hw04.png": figure})
        elif command.endswith("--pdb"):
            write(self.folder, {"hw04.py": PENALIZED})


class KitReadme(Student):
    def start(self):
        super().start()
        self.page = self.folder / "README.md"

    def before(self, command):
        if command.startswith("grader check"):
            shutil.copy(EXAMPLES / "20260001-plain-lists/hw01.py", self.folder)


class Record(Scene):
    def supply(self):
        work = {"20260001-张三.zip": HW04, "20260001-李四.zip": PENALIZED}
        download = zipped({name: zipped({"hw04.py": code}) for name, code in work.items()})
        week5 = zipped({"20260001-张三/hw04.py": PENALIZED})
        write(self.folder, {"week4.zip": download, "week5.zip": week5})
        workbook(self.folder / "roster.xlsx", "学号,姓名", "20260001,张三", "20260002,李四")


class Policy(Scene):
    def supply(self):
        write(self.folder, {"late/20260002-李四/hw04.py": HW04})
        self.shell.must("grader batch late --out class --only hw04 --at '2026-10-20 08:00'")
        write(self.folder, {"class/policy.yaml": blocks(self.page, "yaml")[0]})


class Lms(Scene):
    def supply(self):
        work = {}
        sheet = "Identifier,Full name,ID number,Grade,Maximum grade\n"
        canvas = "Student,ID,SIS User ID,Section,Homework 4 (55)\n    Points Possible,,,,10\n"
        for n, (name, grade) in enumerate([("张三", ""), ("李四", ""), ("王五", "70.00")], 1):
            work[f"{name}_{n}_assignsubmission_file/hw04.py"] = HW04
            work[f"{name}_{n}_assignsubmission_file/hw04.md"] = "The test set is used once."
            sheet += f"Participant {n},{name},2026000{n},{grade},100.00\n"
            canvas += f"{name},10{n},2026000{n},A,\n"
        files = {"submissions.zip": zipped(work), "worksheet.csv": sheet, "grades.csv": canvas}
        write(self.folder, files)
        workbook(self.folder / "成绩登记表.xlsx", "学号,姓名,平时成绩", "20260001,张三,")

    def before(self, command):
        if command == "grader mark class marks.csv":
            rows = "".join(f"2026000{n},hw04,1.5\n" for n in (1, 2, 3))
            write(self.folder, {"marks.csv": "id,assignment,points\n" + rows})
        elif command.startswith("grader mark class class-from-"):
            shutil.copytree(self.folder / "class", self.folder / command.split()[-1])
        elif command.endswith("--final"):
            write(self.folder, {"class/policy.yaml": "final: {weights: {hw04: 1}}"})


class Similarity(Scene):
    def supply(self):
        samples = ROOT / "benchmarks/samples/written-apart.yaml"
        code = yaml.safe_load(samples.read_text("utf-8"))[:18]
        names = [f"202600{n:02}" for n in range(1, 20)]
        names[6] += "-周强"
        names[18] += "-吴静"
        work = zip(names, [*code, code[6]], strict=True)
        write(self.folder, {f"week4/{n}/hw04.py": f"import numpy as np\n{c}" for n, c in work})
        self.shell.must("grader batch week4 --out class --only hw04")


def workbook(path, *rows):
    from openpyxl import Workbook

    book = Workbook()
    for row in rows:
        book.active.append(row.split(","))
    book.save(path)


SCENES = {
    "README.md": Clone,
    "README.zh.md": Clone,
    "docs/contributing.md": Clone,
    "docs/students.md": Student,
    "docs/students.zh.md": Student,
    "kit": KitReadme,
    "docs/tas.md": Scene,
    "docs/marking.md": Scene,
    "docs/record.md": Record,
    "docs/policy.md": Policy,
    "docs/lms.md": Lms,
    "docs/similarity.md": Similarity,
    "docs/teachers.md": Teacher,
    "docs/specs.md": Teacher,
    "docs/reference.md": Teacher,
}
