from grader.submission.excerpt import lines_needed


def test_a_shared_file_is_cut_to_what_the_functions_use():
    text = b"import a, b\nimport c\n\n@a\ndef f():\n  g()\ndef other(): c\ndef g(): f\nf()"
    assert lines_needed("all.py", text, ["f"]) == {1, 4, 5, 6, 8}
    assert lines_needed("all.py", b"x = 1\ndef f(:\n  pass", ["f"]) == {2, 3}
