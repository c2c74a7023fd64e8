"""A seeded term, played through the commands. What each cell should hold comes from the story.

After every download, each cell is right or has an open question. After the TA has answered, all
are right. A calm term has late work, resubmissions and whole kits, but no accident.
"""

import random
import re
import shutil
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import pytest

from tests.support import write_tree
from tests.term import world
from tests.term.office import Office, zipped
from tests.term.world import due, name_of

ORDINARY = ["resubmits", "report alone", "late", "extension", "absent"]
ACCIDENTS = [
    "works ahead",
    "tinkers",
    "a week late",
    "classmate's number",
    "nobody's number",
    "pair",
    "broken archive",
    "appeals",
    "appeals in vain",
]
LATENESS = [timedelta(minutes=minutes) for minutes in (0, 10, 16, 1430, 1470, 3000, 15_000)]
SURNAMES, GIVEN_NAMES = "赵钱孙李周吴郑王", ["伟", "芳", "秀英", "敏", "建国", "丽"]


@dataclass
class Work:
    score: int  # as `world.code` takes it
    time: datetime
    written: float = 0
    extension: timedelta = timedelta()
    adjustment: float = 0


@dataclass
class Student:
    id: str
    name: str
    sends_kit: bool  # every file that they have, starters included
    joined: int = 1
    desk: dict = field(default_factory=dict)  # the files on their computer
    work: dict = field(default_factory=dict)  # by week: what should count
    excused: set = field(default_factory=set)
    pledged: int = 0  # a week in which nothing else happens to them


class Term:
    def __init__(self, root, seed, *, only, calm=False, weeks=5, size=8, check_pages=None):
        self.rng = rng = random.Random(seed)
        self.office, self.only, self.calm, self.weeks = Office(root), only, calm, weeks
        self.check_pages = check_pages
        self.grows = rng.random() < 0.3  # one folder, to which each week's files are added
        self.has_policy = rng.random() < 0.75
        self.is_fixed = calm or rng.random() < 0.6
        self.students = [self._student(number) for number in range(size)]
        self.week = self.downloads = self.versions = 0
        self.answers = []  # what the TA will do about the accidents so far
        self.owed = []  # students whose work comes with next week's
        self.history = []  # each batch's words, to be repeated
        self.happened = []

    def play(self):
        write_tree(self.office.root / "course", world.course(self.weeks, self.is_fixed))
        try:
            while self.week < self.weeks:
                self.week += 1
                self._play_week()
            self._end()
        except AssertionError as error:
            error.add_note("\n".join([*map(str, self.happened), *self.office.log[-12:]]))
            raise

    def _student(self, number):
        name = SURNAMES[number % 8] + GIVEN_NAMES[number // 8 % 6]
        return Student(f"2026{number + 1:04}", name, sends_kit=self.rng.random() < 0.4)

    def _play_week(self):
        rng, week = self.rng, self.week
        if week > 1 and self._chance(0.2):
            self.students.append(self._student(len(self.students)))
            self.students[-1].joined = self.students[-1].pledged = week
        free = [student for student in self.students if student.pledged != week]
        kinds = ORDINARY + ACCIDENTS * (not self.calm)
        events = [(who, rng.choice(kinds)) for who in rng.sample(free, len(free) // 3)]
        bystanders = [who for who in free if all(who is not other for other, _ in events)]
        self.happened.append((week, [(who.id, kind) for who, kind in events]))

        self.download, self.later, self.after_export = {}, [], []
        self.in_time = due(week) - timedelta(hours=10)
        self._arrive_owed()
        for student in self.students:
            self._hand_in(student, self._solve(student), self.download)
        for student, kind in events:
            getattr(self, "_" + kind.replace("'", "").replace(" ", "_"))(student, bystanders)
        self._batch(self.download, self.in_time, is_main=True)
        for step in self.later:
            step()
        self._upheavals()
        if week == self.weeks or not self._chance(0.3):  # else the questions wait for a week
            self._answer()
            self._mark()
            self._export(week)
            for step in self.after_export:
                step()

    def _chance(self, odds):
        return self.rng.random() < odds and not self.calm

    # What students do

    def _solve(self, student, week=None, time=None, counts=True):
        """Writes a new version of a week's work, and gives the files to hand in."""
        week = week or self.week
        score, self.versions = self.rng.randrange(8), self.versions + 1
        id, imports = name_of(week), week % 2 == 0 and week - 1 in student.work
        files = {f"{id}.py": world.code(week, score, imports, self.versions)}
        files[f"{id}.md"] = f"The answer of {student.id} for week {week}.\n"
        student.desk |= files
        if counts:
            student.work[week] = Work(score, time or self.in_time)
        return files

    def _hand_in(self, student, files, download, name=None):
        if student.sends_kit:
            weeks = range(1, self.weeks + 1)
            files = {f"{name_of(week)}.py": world.starter(week) for week in weeks} | student.desk
        self._withdraw(student, download, forget=False)
        name = name or f"{student.id}-{student.name}"
        if self.grows or int(student.id) % 2:
            download[student.id] = {f"{name}/{file}": text for file, text in files.items()}
            return name
        download[student.id] = {f"{name}.zip": zipped(files)}
        return f"{name}.zip"

    def _withdraw(self, student, download, forget=True):
        download.pop(student.id, None)
        if forget:
            del student.work[self.week]
            for suffix in (".py", ".md"):
                del student.desk[name_of(self.week) + suffix]

    def _this_week(self, student):
        return {name: text for name, text in student.desk.items() if name_of(self.week) in name}

    def _sends_again(self, student, time, counts=True):
        before, download = student.work.get(self.week), {}
        self._hand_in(student, self._solve(student, time=time, counts=counts), download)
        if before:
            now = student.work[self.week]
            now.written, now.adjustment = before.written, before.adjustment
        self._batch(download, time)

    def _resubmits(self, student, _):
        time = due(self.week) + self.rng.choice(LATENESS)
        self.later.append(lambda: self._sends_again(student, time))

    def _late(self, student, _):
        self._withdraw(student, self.download)
        self._resubmits(student, _)

    def _extension(self, student, _):
        def grant():
            student.work[self.week].extension = extra = timedelta(days=1)
            until = world.in_new_york(due(self.week) + extra)
            self._decide("extend", student.id, name_of(self.week), until)

        self._late(student, _)
        self.later += [grant] * self.has_policy

    def _absent(self, student, _):
        self._withdraw(student, self.download)

    def _report_alone(self, student, _):
        def send():
            report = f"{name_of(self.week)}.md"
            student.desk[report] += "On second thoughts, this is why.\n"
            files = {f"{student.id}-{student.name}/{report}": student.desk[report]}
            self._batch({student.id: files}, due(self.week) - timedelta(hours=1))

        self.later.append(send)

    def _works_ahead(self, student, _):
        if self.week < self.weeks:
            ahead = self._solve(student, self.week + 1, counts=False)
            self._hand_in(student, self._this_week(student) | ahead, self.download)
            student.pledged = self.week + 1

    def _tinkers(self, student, _):
        """Last week's file comes again, changed, only because this week's may import it."""
        if self.week - 1 in student.work:
            changed = self._solve(student, self.week - 1, counts=False)
            self._hand_in(student, self._this_week(student) | changed, self.download)

    def _a_week_late(self, student, _):
        self._withdraw(student, self.download)
        if self.week < self.weeks:
            self.owed.append(student)
            student.pledged = self.week + 1

    def _arrive_owed(self):
        for student in self.owed:
            self._solve(student, self.week - 1)
            student.sends_kit = True
            self.answers.append(partial(self._accept_late, student, self.week - 1))
        self.owed = []

    def _misnamed(self, student, name):
        name = self._hand_in(student, self._this_week(student), self.download, name)
        self.answers.append(partial(self._decide, "assign", name, student.id))

    def _classmates_number(self, student, bystanders):
        name = f"{self.rng.choice(bystanders).id}-{student.name}-作业{self.week}"
        self._misnamed(student, name)

    def _nobodys_number(self, student, _):
        self._misnamed(student, f"2027{student.id[4:]}-{student.name}-作业{self.week}")

    def _pair(self, student, bystanders):
        partner = bystanders.pop()
        self._withdraw(partner, self.download)
        self.versions, score = self.versions + 1, student.work[self.week].score
        student.desk[f"{name_of(self.week)}.py"] = world.code(
            self.week, score, False, self.versions
        )
        partner.desk |= self._this_week(student)
        partner.work[self.week] = Work(score, self.in_time)
        name = f"{student.id}{student.name}_{partner.id}{partner.name}_作业{self.week}"
        self.download[student.id] = {f"{name}.zip": zipped(self._this_week(student))}
        self.answers.append(partial(self._decide, "assign", f"{name}.zip", student.id, partner.id))

    def _broken_archive(self, student, _):
        name, files = f"{student.id}-{student.name}-作业{self.week}", self._this_week(student)
        self.download[student.id] = {f"{name}.zip": zipped(files)[:-30]}
        self.answers.append(
            partial(self._take_resent, {f"{name}.zip": zipped(files)}, self.week, self.in_time)
        )

    def _appeals(self, student, _, heard=True):
        def send():
            self._sends_again(student, due(self.week) + timedelta(hours=60), counts=heard)
            if heard:
                self._decide("count", student.id, name_of(self.week), 2)
            self._answer()

        self.after_export.append(send)

    def _appeals_in_vain(self, student, _):
        self._appeals(student, _, heard=False)

    # What TAs do

    def _batch(self, download, time, is_main=False):
        root, week, self.downloads = self.office.root, self.week, self.downloads + 1
        files = {name: text for hand_in in download.values() for name, text in hand_in.items()}
        source = write_tree(root / ("inbox" if self.grows else f"download{self.downloads}"), files)
        words = self._options(week, time)
        self.history.append((source, words))
        if is_main:  # a joiner reaches the roster a week after their first hand-in
            listed = [who for who in self.students if who.joined == 1 or who.joined < week]
            roster = "学号,姓名\n" + "".join(f"{who.id},{who.name}\n" for who in listed)
            words = [*words, "--roster", write_tree(root, {"roster.csv": roster}) / "roster.csv"]
        words += ["--course", root / "course"] * (self.downloads == 1)
        command = ["batch", source, "--out", self.office.folder, *words]
        if is_main and week > 1 and self._chance(0.15):
            self.office.kill_during(command, self.rng.uniform(0, 0.4))
            self.office.on_class("status", codes=(0, 1))
            self._export(week, codes=(0, 2), probing=True)
        self.office.run(*command)
        if self.downloads == 1 and self.has_policy:
            write_tree(self.office.folder, {"policy.yaml": world.policy(self.weeks)})
        self._hold_to_the_story()

    def _upheavals(self):
        office = self.office
        if self._chance(0.3):
            source, words = self.history[-1] if self.grows else self.rng.choice(self.history)
            again = shutil.copytree(source, office.root / f"again{len(office.log)}")
            office.run("batch", again, "--out", office.folder, *words)
            self._hold_to_the_story()
        if self._chance(0.15):
            office.move()
            shutil.rmtree(office.root / "course", ignore_errors=True)
            self._hold_to_the_story()
        if not self.is_fixed and self.week > world.SPEC_FIX_WEEK:
            self.is_fixed = True
            course = write_tree(office.root / "course", world.course(self.weeks, fixed=True))
            source, words = self.history[-1]
            office.run("batch", source, "--out", office.folder, *words, "--course", course)
            self._hold_to_the_story()
            self.answers.append(partial(office.on_class, "regrade", "--unconfined"))

    def _decide(self, *words):
        self.office.on_class("decide", *words, "--reason", "as agreed", "--unconfined")

    def _answer(self):
        """The TA mends what they know to be amiss, and dismisses whatever else was asked."""
        answers, self.answers = self.answers, []
        for answer in answers:
            answer()
        for question in self.office.questions():
            self._decide("dismiss", question["id"])
        self._hold_to_the_story(answered=True)

    def _accept_late(self, student, week):
        for question in self.office.questions():
            if (question["students"], question["assignment"]) == ([student.id], name_of(week)):
                hand_in = re.search(r"hand-in (\d+)", question["text"])[1]
                self._decide("assign", hand_in, student.id, "--as", name_of(week))

    def _take_resent(self, files, week, time):
        source = write_tree(self.office.root / f"resent{len(self.office.log)}", files)
        self.office.run("batch", source, "--out", self.office.folder, *self._options(week, time))

    def _options(self, week, time):
        words = ["--at", world.in_new_york(time), "--jobs", 1, "--unconfined"]
        return words + ["--only", name_of(week)] * self.only

    def _mark(self):
        """Two TAs share the marking, one of them in a copy of the folder."""
        office = self.office
        copy = shutil.copytree(office.folder, office.root / f"copy{len(office.log)}")
        for share, folder in enumerate([office.folder, copy]):
            rows = []
            for student in self.students[share::2]:
                for week, work in student.work.items():
                    if not work.written:
                        work.written = self.rng.choice([0.5, 1, 2])
                        rows.append(f"{student.id},{name_of(week)},{work.written}\n")
            sheet = write_tree(office.root, {"marks.csv": "id,assignment,points\n" + "".join(rows)})
            if rows:
                office.run("mark", folder, sheet / "marks.csv")
        for _ in range(self.rng.randint(1, 2)):
            office.on_class("mark", copy)
        student = self.rng.choice(self.students)
        if (work := student.work.get(self.week)) and 3 <= self._points(student, self.week) <= 8:
            work.adjustment = self.rng.choice([-2, 0.5])
            self._decide("adjust", student.id, name_of(self.week), "--by", work.adjustment)
        self._hold_to_the_story(answered=True)

    def _export(self, week, codes=(0,), probing=False):
        office = Office(self.office.root) if probing else self.office
        if probing:  # in a copy, since an export that succeeds closes the assignment
            office.folder = shutil.copytree(self.office.folder, office.root / f"probe{week}")
        column = office.export([who.id for who in self.students], name_of(week), codes=codes)
        for student in self.students if column else ():
            if column[student.id] or not probing:
                assert self._is_right(student, week, column[student.id]), f"export: {student.id}"

    def _end(self):
        for student in self.students:
            for week in range(1, student.joined):
                student.excused.add(week)
                self._decide("excuse", student.id, name_of(week))
        self._hold_to_the_story(answered=True)
        rows = self.office.gradebook()
        assert rows.keys() == {student.id for student in self.students}
        for student in self.students if self.has_policy else ():
            weeks = set(range(1, self.weeks + 1)) - student.excused
            final = world.final_percent({week: self._points(student, week) for week in weeks})
            assert float(rows[student.id]["final_percent"]) == pytest.approx(final, abs=0.011)

    # What should be true

    def _points(self, student, week):
        if not (work := student.work.get(week)):
            return None
        unfixed = week == world.SPEC_FIX_WEEK and not self.is_fixed and work.score >= 4
        kept = world.share_kept(work.time - due(week) - work.extension) if self.has_policy else 1
        return max(0, (work.score - unfixed + work.written) * kept + work.adjustment)

    def _is_right(self, student, week, cell):
        points = self._points(student, week)
        if week in student.excused or points is None:
            return cell == ("EX" if week in student.excused else "")
        return cell != "" and float(cell) == pytest.approx(points, abs=0.006)

    def _hold_to_the_story(self, answered=False):
        if self.check_pages:  # in a copy, since `feedback` closes what it covers
            copy = shutil.copytree(self.office.folder, self.office.root / "for-feedback")
            self.office.run("feedback", copy)
            self.check_pages(copy)
            shutil.rmtree(copy)
        questions, rows = self.office.questions(), self.office.gradebook()
        assert not (questions and (answered or self.calm)), questions
        for student in self.students:
            for week in range(1, self.week + 1):
                cell = rows.get(student.id, {}).get(name_of(week), "")
                assert self._is_right(student, week, cell) or any(
                    student.id in (question["students"] or [student.id])
                    and question["assignment"] in (None, "", name_of(week))
                    for question in questions
                ), f"{student.id} {name_of(week)} is {cell!r}, not {self._points(student, week)}"
