"""hw08 A validation set used again and again

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw08
Check your work:     grader check . --only hw08

No arrays are passed here. Where other assignments pass one, `.tolist()` makes it a list.
"""


def audit_registry(entries):
    """Return the dict {looks, choices, evidence} for entries, a list of dicts, oldest first.

    looks: a dict from data set to number of uses. choices: the distinct things tuned.
    evidence: an index into entries, or None.
    """
    raise NotImplementedError


def example_registry():
    """Return a registry, as a list of dicts, that contains evidence.

    It must tune "features", "degree" and "alpha" on the same data set.
    """
    raise NotImplementedError
