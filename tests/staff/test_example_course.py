"""The second course verifies, releases and grades, and the engine knows nothing of it."""

import csv
import json
import re
import zipfile

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.neighbors import KNeighborsClassifier

from grader.course.compile import CompiledKey
from grader.course.load import load_course
from grader.sandbox.confinement import why_unavailable
from grader.staff.gradescope_zip import write_gradescope_zip
from tests.support import ROOT, command, write

COURSE = ROOT / "docs/example-course"
STUDENTS = COURSE / "submissions_example"
POINTS = {
    "1001": {"gradient": 3, "kmeans": 4, "neighbours": 5, "pca": 4, "rainfall": 4},
    "1002": {"gradient": 0, "kmeans": 0, "neighbours": 0, "pca": 3, "rainfall": 2},
    "1003": {"gradient": 0, "kmeans": 0, "neighbours": 4, "pca": 1, "rainfall": 0},
}
MISTAKES = {"one-sided", "one-round", "city-block", "divided-by-n", "missing-as-zero"}

pytestmark = pytest.mark.xdist_group("example course")


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    out = tmp_path_factory.mktemp("example") / "kit"
    assert "Verified. Assignments: 5." in command("release", out, "--course", COURSE)
    return out


@pytest.mark.parametrize("where", ["full install", "kit"])
def test_check_names_each_mistake(kit, tmp_path, where):
    options = ["--course", COURSE] * (where != "kit") + ["--json", tmp_path / "out.json"]
    path = kit / ".grader" if where == "kit" else ROOT
    command("check", STUDENTS / "1002-mistakes", *options, code=1, cwd=tmp_path, path=path)
    results = json.loads((tmp_path / "out.json").read_text("utf-8"))["assignments"]
    assert {result["id"]: result["earned"] for result in results} == POINTS["1002"]
    assert {id for r in results for check in r["checks"] for id in check["mistakes"]} == MISTAKES


def test_the_kit_passes_right_work_and_starts_a_class_from_its_signatures(kit, tmp_path):
    in_kit = {"cwd": tmp_path, "path": kit / ".grader"}
    command("check", STUDENTS / "1001-right", **in_kit)
    command("init", "mine", **in_kit)
    starter = (tmp_path / "mine/neighbours.py").read_text("utf-8")
    assert re.findall(r"(?:class|def) (.*):", starter) == [
        "NearestNeighbours",
        "__init__(self, k)",
        "fit(self, X, y)",
        "predict(self, queries)",
    ]


def test_batch_grades_the_class_and_no_student_gets_the_worked_answer(kit, tmp_path):
    folder = tmp_path / "class"
    unconfined = ["--unconfined"] * bool(why_unavailable())
    command("batch", STUDENTS, "--out", folder, "--course", COURSE, *unconfined)
    rows = csv.DictReader((folder / "gradebook.csv").read_text("utf-8-sig").splitlines())
    assert {row["id"]: {id: float(row[id] or 0) for id in POINTS["1001"]} for row in rows} == POINTS

    command("feedback", folder)
    pages = [*folder.rglob("feedback.html"), *folder.rglob("result.json"), folder / "class.html"]
    assert len(pages) == 7
    given = [path.read_bytes() for path in (*pages, *kit.rglob("*")) if path.is_file()]
    autograder = write_gradescope_zip(load_course(COURSE), (), tmp_path / "a.zip", 5, "en")
    with zipfile.ZipFile(autograder) as archive:
        given += map(archive.read, archive.namelist())
    private = b"".join(path.read_bytes() for path in COURSE.glob("reference/written/*.*"))
    for secret in (b"is a real dry month", b"would bias the means", b"mean with zeros"):
        assert secret in private and not any(secret in data for data in given)


def drawn(id, function):
    cases = CompiledKey(3).cases(load_course(COURSE).assignments[id])[function]
    return [(case.args, case.want) for case in cases if case.fresh]


def test_the_reference_agrees_with_scikit_learn():
    for args, want in drawn("neighbours", "predict"):
        model = KNeighborsClassifier(args["k"]).fit(args["X"], args["y"])
        assert list(model.predict(args["queries"])) == want
    for args, (components, scores, variances) in drawn("pca", "pca"):
        model = PCA(args["k"]).fit(args["X"])
        assert np.array(scores) @ components == pytest.approx(
            model.transform(args["X"]) @ model.components_
        )
        assert variances == pytest.approx(model.explained_variance_)
    for args, (labels, centres) in drawn("kmeans", "kmeans"):
        model = KMeans(len(centres), init=args["start"], n_init=1, tol=0).fit(args["X"])
        assert list(model.labels_) == labels
        assert model.cluster_centers_ == pytest.approx(np.array(centres))


def test_the_engine_names_nothing_of_this_course():
    words = re.compile(r"(?i)nearest.?neighbou?r|k.?means|\bpca\b|rainfall|numerical_gradient")
    assert [p for p in ROOT.glob("grader/**/*.py") if words.search(p.read_text("utf-8"))] == []


def test_random_labels_with_centres_of_the_wrong_form_get_a_report(tmp_path):
    code = "import random\ndef kmeans(X, *_):\n    return [random.randrange(2) for _ in X], None\n"
    work = write(tmp_path, {"kmeans.py": code})
    assert "centres is None" in command(
        "check", work, "--course", ROOT / "docs/example-course", code=1
    )
