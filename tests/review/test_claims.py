from grader.review.claims import Claims


def test_an_answer_is_one_tas_until_they_leave_it_or_fall_silent(tmp_path):
    now = [0]
    ours, theirs = Claims(tmp_path, lambda: now[0]), Claims(tmp_path)
    assert [ours.take("a"), ours.take("a"), theirs.take("a")] == [True, False, False]
    ours.hold("a", "reloaded page")
    ours.release("a", "old page")
    assert not theirs.take("a")
    ours.release("a", "reloaded page")
    assert [theirs.take("a"), ours.take("b")] == [True, True]
    now[0] = 91
    assert ours.take("b")
