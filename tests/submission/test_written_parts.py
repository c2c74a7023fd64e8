import json

import pytest

from grader.student.starters import starter_files
from grader.submission.written_parts import WrittenParts

DRAWN = {"cell_type": "code", "source": "", "outputs": [{"data": {"image/png": "AAAA"}}]}
NOTEBOOK = json.dumps({"cells": [DRAWN, {"cell_type": "markdown", "source": "Mine."}]})


@pytest.mark.parametrize(
    ("files", "text", "figure"),
    [
        ({}, "template", "missing"),
        ({"hw04.md": ""}, "missing", "missing"),
        ({"hw04.md": "Mine.", "HW04.PNG": ""}, "there", "there"),
        ({"hw04.md": "Mine. ![](gone.png)"}, "there", "missing"),
        ({"hw04.md": "Mine. ![](a/b.jpg)", "a/b.jpg": ""}, "there", "there"),
        ({"hw04.ipynb": NOTEBOOK}, "there", "there"),
        ({"answers.md": "# hw03\nThree\n# 作业四\nFour"}, "there", "missing"),
        ({"answers.md": "# hw03\nThree\n# hw04\n"}, "template", "missing"),
        ({"hw03.md": "Three ![](a.png)", "a.png": "", "hw03.docx": ""}, "template", "missing"),
        ({"第四次作业.docx": ""}, "there", "perhaps"),
        ({"实验四报告.docx": ""}, "perhaps", "perhaps"),
        ({"hw04.txt": "Mine."}, "there", "missing"),
        ({"requirements.txt": "numpy"}, "template", "missing"),
        ({"报告.txt": "Mine."}, "perhaps", "missing"),
        ({"k.txt": "2", "hw04.py": "K = open('k.txt').read()"}, "template", "missing"),
        ({"hw04.md": "Mine. ![](fig1.png)", "1.png": ""}, "there", "perhaps"),
        ({"notes.md": "Anything."}, "perhaps", "missing"),
    ],
)
def test_where_the_written_part_and_its_figure_are(course, files, text, figure):
    hw04 = course.assignments["hw04"]
    files = {name: data.encode() for name, data in (starter_files(hw04, "zh") | files).items()}
    part = WrittenParts(files, course).of(hw04, "hw04.py")
    assert (part.text.state, part.figures["hw04.png"].state) == (text, figure)
