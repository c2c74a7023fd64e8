import numpy as np

from assignments.wrong_fits import Fit, explain_fits
from grader.authoring import Diagnosis, Sample

ABOUT_THE_INTERCEPT = ("penalized-intercept", "no-intercept")


def explain_line(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """A constant x shows no strength, and a detail may quote the first sample only."""
    if not np.ptp(samples[0].args["x"]):
        return []
    fits = [
        Fit(args["x"][:, None], args["y"], args["alpha"], answer["w"].reshape(1), answer["b"])
        for args, answer, *_ in samples
        if np.ptp(args["x"])
    ]
    found = explain_fits(fits) or []
    named = {item.mistake for item in found}
    # A lone weight suits any scaling of x at some strength, so only b can show a second mistake.
    is_guess = "alpha-scaled" in named and named - {"alpha-scaled", *ABOUT_THE_INTERCEPT}
    return [] if is_guess else found
