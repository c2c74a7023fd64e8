"""The student's side of the trust boundary. Nothing here ever holds a secret."""
