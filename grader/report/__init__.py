"""One submission's result, for a terminal, a file or a CI system."""
