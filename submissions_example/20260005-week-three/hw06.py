"""hw06 Lower on average, but unstable

Replace each `raise NotImplementedError` with your code. Keep the names and arguments as they are.

Read the statement:  grader show hw06
Check your work:     grader check . --only hw06

Vectors and matrices arrive as NumPy arrays; if you prefer lists, call `.tolist()` on them.
"""

import numpy as np  # noqa: F401


def resample_plan(n, repeats, size, seed):
    """Return (repeats, size) integer indices into n rows, none used twice, determined by seed.

    Raise ValueError if n < repeats * size.
    """
    raise NotImplementedError


def stability_report(errors_a, errors_b):
    """Return the dict {units, mean_a, mean_b, sd_a, sd_b, mean_difference, se_difference}.

    errors_a, errors_b: (R, S), for R training samples with S runs each. Every result is a number.
    """
    raise NotImplementedError


def should_adopt(report, max_sd):
    """Return whether method A is both clearly better than B and stable enough.

    report: a dict like the one from stability_report. max_sd: a number.
    """
    raise NotImplementedError
