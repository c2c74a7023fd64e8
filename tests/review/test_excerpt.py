from grader.review.excerpt import Module


def test_an_excerpt_follows_what_the_functions_use():
    text = "import a, b\nimport c\n%time 1\n@a\ndef f():\n  g()\ndef other(): c\ndef g(): f\nf()"
    assert Module(text).excerpt(["f"]) == [1, 4, 5, 6, 8]
    assert Module("def f(:\n  pass").excerpt(["f"]) == [1, 2]
    assert Module("f = " + "(" * 5000).excerpt(["f"]) == [1]
