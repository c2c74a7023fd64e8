from grader.sandbox.guest.rehearsal import rehearse
from grader.sandbox.wire import Returned


def test_the_rehearsal_runs_to_its_end():
    """The server ignores its outcome, so a fault in it would only make batches slower."""
    outcome = rehearse()
    assert isinstance(outcome, Returned), outcome
    assert [*outcome.value] == ["a", "b", "c", "d"]
