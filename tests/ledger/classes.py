"""A class of the small course that a test runs in its own process, as a TA would by command."""

import contextlib
import itertools

from grader.gradebook.book import Gradebook
from grader.gradebook.facts import Mark
from grader.gradebook.record import Record
from grader.gradebook.times import read_time
from grader.ledger.batch import Request, run
from grader.ledger.decisions import decide
from grader.ledger.marks import save_marks, standing_uids
from grader.ledger.opening import open_class
from grader.ledger.outputs import close, write_outputs
from tests.ledger.small_course import STARTER, gradebook, write_course
from tests.support import write_tree

ROSTER = "学号,姓名\n20260001,张三\n20260002,李四\n20260003,张三丰\n"
A, B, C = "20260001", "20260002", "20260003"


def write_two_written_parts(root):
    """The small course, with one written point in hw02 as well."""
    spec = write_course(root) / "assignments/hw02/spec.yaml"
    text = spec.read_text().replace("automatic: 4", "automatic: 4, written: 1")
    spec.write_text(f"{text}written: [{{points: 1, en: Says why}}]\n")
    starter = STARTER + STARTER.replace("double", "square")
    return write_tree(root, {"assignments/hw01/starter.en.py": starter})


def assert_nothing_is_stale(ledger):
    """A gradebook that took in new facts row by row is the one that the facts give afresh."""
    kept = ledger.gradebook()
    fresh = Gradebook(Record(ledger.record.facts), kept.policy, kept.grader)
    assert (kept.rows, kept.questions, kept.graded) == (fresh.rows, fresh.questions, fresh.graded)


class Class:
    def __init__(self, folder, course):
        self.folder, self.root, self.course = folder, folder / "class", course
        self._names = (folder / f"given-{n}" for n in itertools.count())

    def batch(self, files, only="", roster=None, at="", **options):
        """Each download lies at a path of its own. Gives the changes that the run lists."""
        source = write_tree(next(self._names), files)
        if roster:
            roster = write_tree(next(self._names), {"roster.csv": roster}) / "roster.csv"
        options.setdefault("course", None if self.root.exists() else self.course)
        at = at and read_time(at)
        return self._run(source=source, only=only.split(), roster=roster, at=at, **options)

    def regrade(self, only="", **options):
        return self._run(only=only.split(), **options)

    def decide(self, *words, reason=""):
        with open_class(self.root) as ledger:
            outcome = decide(ledger, [*map(str, words)], reason)
            assert_nothing_is_stale(ledger)
            return outcome

    def answer(self, question, choice=0, **blanks):
        self.decide(*(blanks.get(word, word) for word in question.all_answers[choice].words))

    def close(self, *ids):
        with self.ledger() as ledger:
            return close(ledger, [*ids], "export")

    def mark(self, student, id, points, kind="written", **fields):
        with self.ledger() as ledger:
            score = ledger.gradebook().row(student).scores[id]
            fields = {"work": score.work, "supersedes": standing_uids(score, kind)} | fields
            save_marks(ledger, [Mark(student, id, kind, points, **fields)])

    def policy(self, text):
        (self.root / "policy.yaml").write_text(text, encoding="utf-8")
        with self.ledger():
            pass

    @contextlib.contextmanager
    def ledger(self):
        with open_class(self.root) as ledger:
            yield ledger
            write_outputs(ledger)

    def cells(self, *columns):
        """From gradebook.csv, each student's as one string, with `-` for an empty one."""
        rows = gradebook(self.root).items()
        return {id: " ".join(row[column] or "-" for column in columns) for id, row in rows}

    def notes(self, student):
        return gradebook(self.root)[student]["notes"]

    @property
    def questions(self):
        with open_class(self.root) as ledger:
            return ledger.numbered().questions

    @property
    def asked(self):
        return [(it.kind, it.assignment, *it.students) for it in self.questions]

    def score(self, student, id):
        with open_class(self.root) as ledger:
            return ledger.numbered().row(student).scores[id]

    def files(self, student, id):
        """The text of each file of the attempt that counts."""
        with open_class(self.root) as ledger:
            files = ledger.read_tree(self.score(student, id).counted.attempt.tree)
        return {name: data.decode() for name, data in files.items()}

    def _run(self, **options):
        options = {"language": None if self.root.exists() else "en"} | options
        with run(Request(self.root, processes=0, **options)) as done:
            assert_nothing_is_stale(done.ledger)
            return [str(change) for change in done.changes if change.before]
