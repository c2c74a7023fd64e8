import pytest

from grader.course.csv_inputs import read_array, read_frame
from grader.text import UserError

CLEAN = "身高,体重\n1.5,50\n1.75,62\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("gbk"),
        CLEAN.replace(",", "\t").encode(),
        CLEAN.replace(",", ";").replace(".", ",").encode(),
        f"\n{CLEAN},\n\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "people.csv").write_bytes(saved)
    assert read_frame(path).to_dict("list") == {"身高": [1.5, 1.75], "体重": [50, 62]}
    assert read_array(path, "float64").tolist() == [[1.5, 50], [1.75, 62]]


@pytest.mark.parametrize(("text", "values"), [("3\n4\n", [3, 4]), ("a,b\n3,4\n", [[3, 4]])])
def test_an_array_keeps_every_row_of_numbers(tmp_path, text, values):
    (path := tmp_path / "rows.csv").write_text(text)
    assert read_array(path, "int64").tolist() == values


@pytest.mark.parametrize("text", ["", "a,b\n", "a,b\n1,two\n", "a,b\n1,2\n3\n"])
def test_a_file_that_is_no_array_is_named(tmp_path, text):
    (path := tmp_path / "rows.csv").write_text(text)
    with pytest.raises(UserError, match=r"rows\.csv is not a table"):
        read_array(path, "float64")
