"""The grader's side of the trust boundary: it starts, watches and stops students' processes."""
